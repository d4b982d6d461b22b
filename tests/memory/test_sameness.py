import pytest

from balcao.memory.sameness import is_repeat

KNOWN = [
    ("Entrega", "O cliente prefere receber as entregas na portaria do prédio pela manhã."),
    ("Frete grátis", "Vale para compras acima de R$ 199,00."),
    ("Alergia", "A cliente é alérgica a amendoim."),
    ("Pagamento", "Não aceitamos cheque nem boleto. Aceitamos Pix."),
    ("Prazos", "Troca em 7 dias, devolução em 30 dias."),
    ("Cores", "Gosta de azul, não de verde."),
    ("Idade", "42"),
]


@pytest.mark.parametrize(
    "body",
    [
        "A cliente é alérgica a amendoim.",
        "CLIENTE ALERGICO A AMENDOIM",
        "A cliente informou que é alérgica a amendoim!",
        "Prefere receber entregas pela manhã, na portaria.",
        "O cliente gosta de receber a entrega na portaria do prédio de manhã",
        "Frete grátis para compras acima de 199 reais",
        "A loja nunca aceita boleto.",
        "Troca em sete dias.",
        "Aceita Pix. É alérgica a amendoim.",
    ],
)
def test_a_rewording_is_a_repeat(body):
    assert is_repeat("Nota", body, KNOWN)


@pytest.mark.parametrize(
    "body",
    [
        "A cliente não é alérgica a amendoim.",
        "A cliente é alérgica a amendoim e camarão.",
        "O cliente prefere receber as entregas na portaria do prédio pela tarde.",
        "O cliente não prefere mais receber as entregas na portaria do prédio pela manhã.",
        "Frete grátis para compras acima de R$ 249.",
        "Frete grátis para compras abaixo de R$ 199.",
        "Aceitamos boleto.",
        "Não aceitamos Pix.",
        "Troca em 30 dias, devolução em 7 dias.",
        "Troca em 30 dias.",
        "Devolução em 7 dias.",
        "Gosta de verde, não de azul.",
        "Aceita Pix. Calça 38.",
    ],
)
def test_a_correction_or_an_addition_is_new(body):
    assert not is_repeat("Nota", body, KNOWN)


def test_a_bare_value_is_read_with_its_title():
    assert is_repeat("Idade", "42", KNOWN)
    assert not is_repeat("Tamanho do calçado", "42", KNOWN)

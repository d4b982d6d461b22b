import pytest

from balcao.knowledge.disagreements import sentence_against

POLICY = """A troca pode ser pedida em até 30 (trinta) dias.
O reembolso sai em 10 dias úteis.
Frete grátis acima de R$ 199,00.
Aceitamos Pix, boleto e cartão.
A garantia é de 12 meses."""


@pytest.mark.parametrize(
    ("memory", "against"),
    [
        ("O prazo de troca agora é de sete dias", "30 (trinta) dias"),
        ("Reembolso em 30 dias", "10 dias"),
        ("Frete grátis a partir de 299 reais", "R$ 199,00"),
        ("Não aceitamos boleto", "Aceitamos Pix"),
        ("Trocas em até 30 dias", None),
        ("Frete grátis acima de R$ 199", None),
        ("A garantia é de 1 ano", None),
        ("O fornecedor entrega em 5 dias", None),
        ("Não aceitamos cheque", None),
    ],
)
def test_a_memory_disagrees_only_with_a_sentence_on_its_subject(memory, against):
    found = sentence_against(memory, POLICY)
    assert against in found if against else found is None

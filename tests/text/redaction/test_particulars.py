import pytest

from balcao.text.redaction import redact, redact_conversation


@pytest.mark.parametrize(
    ("said", "left"),
    [
        ("nasci em 14/03/1988", "nasci em [NASCIMENTO]"),
        ("Data de nascimento: 5 de março de 2001.", "Data de nascimento: [NASCIMENTO]."),
        ("Itaú ag 0341 conta 12345-6", "Itaú ag [CONTA] conta [CONTA]"),
        ("agência 1234-5, c/c 98765432-1", "agência [CONTA], c/c [CONTA]"),
        ("a placa é ABC-1234", "a placa é [PLACA]"),
        ("vou num gol prata BRA2E19", "vou num gol prata [PLACA]"),
        ("me acha em @carla.nunes88", "me acha em [PERFIL]"),
        ("meu insta é bia_m.2", "meu insta é [PERFIL]"),
        ("fica na via anchieta 1500", "fica na [ENDEREÇO]"),
        ("1 2 3 " * 30_000, "[NÚMEROS] "),
    ],
    ids=lambda text: text[:20],
)
def test_particulars_are_hidden(said, left):
    assert redact(said) == left


@pytest.mark.parametrize(
    "text",
    [
        "chega em 14/03/2027",
        "a conta deu 1500 reais",
        "tem placa de vídeo RTX 3060?",
        "o SKU é TEN1A40",
        "siga a gente em @lojaaurora",
        "paguei via pix 150",
    ],
)
def test_what_only_looks_like_them_stays(text):
    assert redact(text) == text


def test_a_question_tells_what_a_bare_answer_is():
    said = ["Qual a sua data de nascimento?", "02/11/2003", "E a placa do carro?", "KLM 4821"]
    assert redact_conversation(said).messages[1::2] == ["[NASCIMENTO]", "[PLACA]"]

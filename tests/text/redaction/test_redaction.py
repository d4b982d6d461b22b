import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from balcao.text.redaction import find_personal_data, redact, redact_conversation
from tests.text.redaction.labelled import FOLDER, outcomes


@pytest.mark.parametrize(
    ("said", "left"),
    [
        ("cpf 529.982.247-25, tel (11) 98765-4321", "cpf [CPF], tel [TELEFONE]"),
        ("é 52998224725 ou 11987654321", "é [CPF] ou [TELEFONE]"),
        ("11.222.333/0001-81 e 12.ABC.345/01DE-35", "[CNPJ] e [CNPJ]"),
        ("12ABC34501DE35", "[CNPJ]"),
        ("RG 12.345.678-X", "RG [RG]"),
        ("\u202a+55\xa011\xa098765\u20114321\u202c", "[TELEFONE]"),
        ("escreva a joão.s@exemplo.com.br.", "escreva a [EMAIL]."),
        ("Rua Açaí, 12, apto 3, 01310-100. Chega quando?", "[ENDEREÇO], [CEP]. Chega quando?"),
        ("pix 123e4567-e89b-42d3-a456-426614174000", "pix [PIX]"),
        ("4111 1111 1111 1111 cvv 123", "[CARTÃO] cvv [CARTÃO]"),
        ("meu nome é Conceição Brum e quero trocar", "meu nome é [NOME] e quero trocar"),
    ],
)
def test_each_kind_gets_its_label_however_accents_are_stored(said, left):
    assert redact(said) == redact(unicodedata.normalize("NFD", said)) == left


@pytest.mark.parametrize(
    "text",
    [
        "O CAD-ERG-01 sai de R$ 1.299,90 por R$ 999,00 até 25/12/2026, às 18:00.",
        "Pedido 20261231, EAN 7891234567895, rastreio AA123456789BR, SKU 12345-678.",
        "Deixaram na rua por 2 dias. Siga @lojadaana.",
    ],
)
def test_prices_dates_and_codes_stay(text):
    assert redact(text) == text


def test_a_conversation_is_read_as_a_whole():
    redacted = redact_conversation(
        ["Oi, Zuleica! Qual o RG?", "123456789", "Tem blusa rosa? Aqui é a Zuleica", "Sim, Rosa."],
        known_names=["Rosa 🌹"],
    )

    assert redacted.messages == [
        "Oi, [NOME]! Qual o RG?",
        "[RG]",
        "Tem blusa rosa? Aqui é a [NOME]",
        "Sim, [NOME].",
    ]
    assert redacted.counts == {"name": 3, "rg": 1}


def test_an_answer_may_come_late_or_in_pieces():
    said = ["Qual o RG?", "só um minuto", "1234567", "rua guarani", "e o número?", "612"]
    left = ["Qual o RG?", "só um minuto", "[RG]", "[ENDEREÇO]", "e o número?", "[ENDEREÇO]"]
    assert redact_conversation(said).messages == left
    assert redact_conversation(["e o número?", "38"]).messages == ["e o número?", "38"]


def test_every_identifier_of_the_tuning_set_is_caught_and_every_code_kept():
    results = outcomes(FOLDER / "tuning.txt")
    assert [text for label, right, text in results if not right and label != "name"] == []


PIECES = [
    "rua ",
    "cpf ",
    "meu nome é ",
    "Ana ",
    "da ",
    "11",
    "98765",
    "-",
    ".",
    " ",
    "@",
    "İ",
    "\0",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join))
def test_spans_lie_within_the_text_and_never_overlap(text):
    [message] = find_personal_data([text])

    edges = [edge for span in sorted(message.spans) for edge in (span.start, span.end)]
    assert edges == sorted(edges) and all(0 <= edge <= len(message.text) for edge in edges)

import unicodedata

import pytest

from balcao.text.analysis import compounds, terms


@pytest.mark.parametrize(
    "forms",
    [
        ["devolucao", "DEVOLUÇÃO", "devoluções", unicodedata.normalize("NFD", "devolução")],
        ["promoção", "promoções", "pro\u00admoção"],
        ["azul", "azuis"],
        ["fácil", "fáceis"],
        ["útil", "úteis"],
        ["papel", "papéis"],
        ["pão", "pães"],
        ["cupom", "cupons"],
        ["lençol", "lençóis"],
        ["disponível", "disponíveis"],
        ["entrega", "entregamos", "entregas"],
        ["100ml", "100 ML"],
    ],
)
def test_forms_of_one_word_give_the_same_terms(forms):
    assert terms(forms[0])
    assert {tuple(terms(form)) for form in forms} == {tuple(terms(forms[0]))}


def test_only_words_that_carry_meaning_are_kept():
    assert terms("Qual é o prazo da troca?") == terms("prazo troca")
    assert terms("sem juros") != terms("juros")


def test_codes_are_also_read_as_one_word():
    assert compounds("Cadeira CAD-ERG-01, por R$ 1.299,90.") == ["caderg01", "129990"]

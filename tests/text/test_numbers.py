from decimal import Decimal

import pytest

from balcao.text.numbers import Figure, figures_in, is_ambiguous, readings, spelt_figures_in


@pytest.mark.parametrize(
    ("number", "values"),
    [
        ("1.299,90", {"1299.90"}),
        ("-1,299.90", {"-1299.90"}),
        ("1299", {"1299"}),
        ("0,500", {"0.5"}),
        ("1.299", {"1299", "1.299"}),
        ("1.2.3", set()),
        ("-", set()),
        ("", set()),
    ],
)
def test_a_number_has_a_reading_for_each_notation_that_fits(number, values):
    found = readings(number)

    assert set(found.values()) == set(map(Decimal, values))
    assert is_ambiguous(found) == (len(values) == 2)


def test_a_sentence_gives_its_amounts_and_percentages_but_not_its_dates_or_codes():
    sentence = "Um CAD-01 sai por **R$ 1.299,90** até 12/03, com 15% acima de 2 mil reais [1]."

    assert figures_in(sentence) == {
        Figure(Decimal("1299.90"), "R$"),
        Figure(Decimal(15), "%"),
        Figure(Decimal(2000), "R$"),
    }
    assert spelt_figures_in(sentence) == {Figure(Decimal(1), "")}

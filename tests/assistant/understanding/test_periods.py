from datetime import date

import pytest

from balcao.assistant.understanding.amounts import find_amounts
from balcao.assistant.understanding.date_ranges import looking_ahead, looking_back
from balcao.assistant.understanding.names import StoreNames
from balcao.assistant.understanding.periods import find_periods
from balcao.assistant.understanding.spelling import Speller
from balcao.assistant.understanding.tokens import tokenise

WEDNESDAY = date(2026, 3, 11)


def words(text):
    return [token.text for token in tokenise(text, {}, StoreNames())]


def whens(text):
    return [when for _places, when in find_periods(words(text), WEDNESDAY)]


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("anteontem", "2026-03-09 2026-03-09"),
        ("sexta passada", "2026-03-06 2026-03-06"),
        ("no sábado e domingo", "2026-03-07 2026-03-08"),
        ("semana retrasada", "2026-02-23 2026-03-01"),
        ("em novembro", "2025-11-01 2025-11-30"),
        ("março do ano passado", "2025-03-01 2025-03-31"),
        ("de 10 a 20 de fevereiro", "2026-02-10 2026-02-20"),
        ("de 25/12 até 05/01", "2025-12-25 2026-01-05"),
        ("desde segunda", "2026-03-09 2026-03-11"),
        ("nos últimos quinze dias", "2026-02-25 2026-03-11"),
        ("na black friday", "2025-11-28 2025-11-28"),
        ("na semana da black", "2025-11-24 2025-11-30"),
        ("entre o natal e o ano novo", "2025-12-25 2025-12-31"),
        ("out-dez", "2025-10-01 2025-12-31"),
        ("last quarter", "2025-10-01 2025-12-31"),
        ("amanhã", None),
        ("mês que vem", None),
        ("dia 31/02", None),
    ],
)
def test_a_report_looks_back(text, days):
    found = looking_back(whens(text), WEDNESDAY)
    assert (found and " ".join(str(day) for when in found for day in when.past)) == days


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("até sexta", None, "2026-03-13"),
        ("de sexta a segunda", "2026-03-13", "2026-03-16"),
        ("por 3 dias", None, "2026-03-13"),
        ("em novembro", "2026-11-01", "2026-11-30"),
        ("amanhã das 9h às 12h30", "2026-03-12T09:00", "2026-03-12T12:30"),
        ("a partir do dia 5", "2026-04-05", None),
        ("until the end of the month", None, "2026-03-31"),
        ("do dia 20 até 5 de abril", "2026-03-20", "2026-04-05"),
        ("validade 30/06", None, "2026-06-30"),
        ("tomorrow from 2pm to 6pm", "2026-03-12T14:00", "2026-03-12T18:00"),
    ],
)
def test_an_offer_looks_ahead(text, start, end):
    found = looking_ahead(whens(text), WEDNESDAY)
    assert (found.get("starts_at"), found.get("ends_at")) == (start, end)
    assert looking_ahead(whens("ontem"), WEDNESDAY) is None


def test_amounts_are_read_as_people_write_them():
    text = "de R$ 1.299,90 por 999, doze por cento, cento e vinte reais, menos de 5 peças, 2 mil"
    assert [(str(a.value), a.unit, a.relation) for _at, a in find_amounts(words(text))] == [
        ("1299.90", "money", "of"),
        ("999", "", "to"),
        ("12", "percent", ""),
        ("120", "money", ""),
        ("5", "units", "under"),
        ("2000", "", ""),
    ]


def test_a_slip_is_mended_and_another_word_is_not():
    speller = Speller(["caneca", "bolso", "olympikus", "vestido", "cola"])
    typed = ["olimpicus", "vestdo", "vesitdo", "caneta", "bolsa", "colar"]
    assert list(map(speller.mend, typed)) == ["olympikus", "vestido", "vestido", None, None, None]


def test_on_a_saturday_the_next_weekend_is_a_week_away():
    [(_places, when)] = find_periods(words("fim de semana que vem"), date(2026, 3, 14))
    assert when.ahead == (date(2026, 3, 21), date(2026, 3, 22))

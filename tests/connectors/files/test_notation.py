from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from balcao.connectors.files.notation import Ambiguous, Dates, Numbers

ZONE = ZoneInfo("America/Sao_Paulo")


@given(st.integers(0, 10**11), st.sampled_from([",.", ".,", " ,"]), st.sampled_from(["", "R$ "]))
def test_an_amount_with_cents_is_exact_in_any_notation(cents, marks, sign):
    text = sign + f"{cents // 100:,}".replace(",", marks[0]) + f"{marks[1]}{cents % 100:02}"

    assert Numbers([]).read(text) * 100 == cents


@pytest.mark.parametrize(
    ("cell", "others", "expected"),
    [
        ("1.299", ["19,90"], "1299"),
        ("1.299", ["1.000.000"], "1299"),
        ("1,299", ["19.90"], "1299"),
        ("1,299", ["0,500"], "1.299"),
        (19.9 * 3, [], "59.7"),
    ],
)
def test_the_rest_of_the_file_settles_an_amount(cell, others, expected):
    assert Numbers([cell, *others]).read(cell) == Decimal(expected)


@pytest.mark.parametrize(
    ("cell", "others"),
    [
        ("1.299", []),
        ("1.299", ["2.500", "10"]),
        ("1.299", ["19.90"]),
        ("1.299", ["19.90", "19,90"]),
        (1.299, ["19,90"]),
    ],
)
def test_an_amount_that_the_file_leaves_open_is_not_guessed(cell, others):
    with pytest.raises(Ambiguous):
        Numbers([cell, *others]).read(cell)


@pytest.mark.parametrize(
    "cell", ["R$", "1.2.3", "1,29,90", "US$ 5", "10%", "1e3", "NaN", "١٢", 1e300]
)
def test_what_is_no_amount(cell):
    with pytest.raises(ValueError) as refusal:
        Numbers([]).read(cell)

    assert not isinstance(refusal.value, Ambiguous)


@pytest.mark.parametrize(
    ("cell", "others", "day_first", "expected"),
    [
        ("03/04/2026 22:30", [], True, "2026-04-04 01:30"),
        ("3/4/26 10:30 PM", ["3/25/26"], True, "2026-03-05 01:30"),
        ("03/04/2026", ["25/03/2026"], False, "2026-04-03 03:00"),
        ("2026/03/04", ["25/03/2026"], True, "2026-03-04 03:00"),
        ("2026-03-04 10:00:00 -0500", [], True, "2026-03-04 15:00"),
        ("2026/03/04 10:00:00 AM GMT-3", [], True, "2026-03-04 13:00"),
        ("4 de março de 2026 às 22:30", [], True, "2026-03-05 01:30"),
        ("04/fev./26", ["3/25/26"], False, "2026-02-04 03:00"),
        ("04-DEZ-2026 10:00", [], False, "2026-12-04 13:00"),
        ("Mar 4, 2026 10:30 PM", [], True, "2026-03-05 01:30"),
        ("46085", [], False, "2026-03-04 03:00"),
        ("46085,4375", [], False, "2026-03-04 13:30"),
        ("4 de março de 2026 10:02 hs.", [], False, "2026-03-04 13:02"),
        ("Mar 4, 26", [], True, "2026-03-04 03:00"),
    ],
)
def test_dates(cell, others, day_first, expected):
    moment = Dates([cell, *others], ZONE, day_first=day_first).read(cell)

    assert f"{moment:%Y-%m-%d %H:%M}" == expected


@pytest.mark.parametrize("cell", ["04/mar", "04 mar 10:30", "mar/26", "4 sun 2026", "2026"])
def test_a_date_with_a_part_missing_is_not_filled_in(cell):
    with pytest.raises(ValueError):
        Dates([], ZONE, day_first=True).read(cell)


@pytest.mark.parametrize(("others", "day_first"), [([], False), (["25/03/26", "03/25/26"], True)])
def test_a_date_that_the_file_leaves_open_is_not_guessed(others, day_first):
    with pytest.raises(Ambiguous):
        Dates(others, ZONE, day_first=day_first).read("03/04/2026")

from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

import pytest

from balcao.commerce.reports.periods import Period, business_days_back


def span(period):
    return f"{period.first} {period.last}"


@pytest.mark.parametrize(
    ("today", "name", "expected", "previous"),
    [
        ("2026-03-01", "today", "2026-03-01 2026-03-01", "2026-02-28 2026-02-28"),
        ("2026-03-01", "yesterday", "2026-02-28 2026-02-28", "2026-02-27 2026-02-27"),
        ("2026-11-04", "weekend", "2026-10-31 2026-11-01", "2026-10-24 2026-10-25"),
        ("2026-11-01", "weekend", "2026-10-31 2026-11-01", "2026-10-24 2026-10-25"),
        ("2026-11-04", "last_week", "2026-10-26 2026-11-01", "2026-10-19 2026-10-25"),
        ("2026-03-10", "last_month", "2026-02-01 2026-02-28", "2026-01-01 2026-01-31"),
        ("2026-11-04", "last_7_days", "2026-10-29 2026-11-04", "2026-10-22 2026-10-28"),
        (
            "2026-03-30",
            "this_month",
            "2026-03-01 2026-03-30",
            "2026-02-01 2026-02-28",
        ),
        (
            "2026-11-04",
            "this_week",
            "2026-11-02 2026-11-04",
            "2026-10-26 2026-10-28",
        ),
    ],
)
def test_named_periods_and_those_before_them(today, name, expected, previous):
    period = Period.named(name, date.fromisoformat(today))
    assert span(period) == expected
    assert span(period.before("previous")) == previous


def test_whole_months_are_compared_with_whole_months():
    quarter = Period.between(date(2026, 4, 1), date(2026, 6, 30))
    february = Period.between(date(2025, 2, 1), date(2025, 2, 28))
    assert span(quarter.before("previous")) == "2026-01-01 2026-03-31"
    assert span(february.before("year_before")) == "2024-02-01 2024-02-29"
    last_day = Period.named("today", date(2025, 2, 28))
    assert span(last_day.before("year_before")) == "2024-02-28 2024-02-28"


def test_a_part_of_a_period_is_compared_up_to_the_same_point():
    march = Period.between(date(2026, 3, 1), date(2026, 3, 31))
    midway = march.through(datetime(2026, 3, 10, 18, tzinfo=UTC)).before("previous")
    late = march.through(datetime(2026, 3, 30, 18, tzinfo=UTC)).before("previous")
    assert (span(midway), midway.until) == ("2026-02-01 2026-02-10", time(18))
    assert (span(late), late.until) == ("2026-02-01 2026-02-28", None)


def test_the_clocks_offsets_change_with_summer_time():
    summer = Period.between(date(2017, 10, 1), date(2018, 3, 1))
    starts = ["2017-10-01T00:00-03:00", "2017-10-15T00:00-03:00", "2018-02-18T00:00-02:00"]
    assert summer.utc_offsets(ZoneInfo("America/Sao_Paulo")) == [
        (datetime.fromisoformat(start).timestamp(), hours * 3600)
        for start, hours in zip(starts, (-3, -2, -3), strict=True)
    ]


def test_a_split_keeps_the_periods_own_ends():
    parts = Period.between(date(2026, 1, 15), date(2026, 3, 2)).split("month", 10)
    assert [span(part) for part in parts] == [
        "2026-01-15 2026-01-31",
        "2026-02-01 2026-02-28",
        "2026-03-01 2026-03-02",
    ]


def test_carnival_is_no_business_day_and_christmas_eve_is():
    assert business_days_back(date(2026, 2, 18), 2) == date(2026, 2, 13)
    assert business_days_back(date(2026, 12, 28), 2) == date(2026, 12, 24)

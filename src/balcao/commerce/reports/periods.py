"""Spans of days on the store's calendar."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any, Literal
from zoneinfo import ZoneInfo

from dateutil.relativedelta import SA, relativedelta
from sqlalchemy import ColumnElement
from sqlalchemy.orm import InstrumentedAttribute

DAY = timedelta(days=1)

NamedPeriod = Literal[
    "today",
    "yesterday",
    "weekend",
    "this_week",
    "last_week",
    "this_month",
    "last_month",
    "this_year",
    "last_year",
    "last_7_days",
    "last_30_days",
    "last_12_months",
]
Comparison = Literal["previous", "previous_same_days", "year_before"]
TimeUnit = Literal["day", "week", "month", "year"]

_STEPS: dict[TimeUnit, relativedelta] = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}
#: The calendar's own periods: the unit, and whether it is the one before today's.
_CALENDAR: dict[NamedPeriod, tuple[TimeUnit, bool]] = {
    "today": ("day", False),
    "yesterday": ("day", True),
    "this_week": ("week", False),
    "last_week": ("week", True),
    "this_month": ("month", False),
    "last_month": ("month", True),
    "this_year": ("year", False),
    "last_year": ("year", True),
}


def midnight(day: date, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time(), zone)


def _start_of(unit: TimeUnit, day: date) -> date:
    """Weeks start on Monday."""
    starts = {"week": day - day.weekday() * DAY, "month": day.replace(day=1), "day": day}
    return starts.get(unit, day.replace(month=1, day=1))


@dataclass(frozen=True)
class Period:
    first: date
    last: date
    #: How far back the one before it lies.
    step: relativedelta

    @classmethod
    def between(cls, first: date, last: date) -> "Period":
        after = last + DAY
        whole_months = first.day == 1 and after.day == 1
        step = (
            relativedelta(after, first)
            if whole_months
            else relativedelta(days=(after - first).days)
        )
        return cls(first, last, step)

    @classmethod
    def named(cls, name: NamedPeriod, today: date) -> "Period":
        if name in _CALENDAR:
            unit, is_past = _CALENDAR[name]
            so_far = cls(_start_of(unit, today), today, _STEPS[unit])
            return so_far.before("previous") if is_past else so_far
        if name == "weekend":
            saturday = today + relativedelta(weekday=SA(-1))
            return cls(saturday, saturday + DAY, _STEPS["week"])
        if name == "last_12_months":
            return cls(_start_of("month", today) - 11 * _STEPS["month"], today, _STEPS["year"])
        days = {"last_7_days": 7, "last_30_days": 30}[name]
        return cls.between(today - (days - 1) * DAY, today)

    def before(self, comparison: Comparison) -> "Period":
        """`previous` is the whole earlier one, even when this one has only begun."""
        step = _STEPS["year"] if comparison == "year_before" else self.step
        is_weekend = self.step.days == 7 and self.first.weekday() == 5 and self.days == 2
        if comparison == "previous" and not is_weekend:
            return Period(self.first - step, self.first - DAY, self.step)
        ends_month = self.first.day == (self.last + DAY).day == 1 and not step.days
        last = (self.last + DAY) - step - DAY if ends_month else self.last - step
        return Period(self.first - step, last, self.step)

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    def split(self, unit: TimeUnit, most: int) -> list["Period"]:
        """Its days, weeks, months or years, stopping at one more than `most`."""
        parts: list[Period] = []
        first = self.first
        while first <= self.last and len(parts) <= most:
            after = _start_of(unit, first) + _STEPS[unit]
            parts.append(Period(first, min(after - DAY, self.last), _STEPS[unit]))
            first = after
        return parts

    def bounds(self, zone: ZoneInfo) -> tuple[datetime, datetime]:
        """Its first moment, and the first one after it."""
        return midnight(self.first, zone), midnight(self.last + DAY, zone)

    def holds(self, moment: InstrumentedAttribute[Any], zone: ZoneInfo) -> ColumnElement[bool]:
        start, end = self.bounds(zone)
        return (moment >= start) & (moment < end)


def business_days_back(today: date, count: int) -> date:
    """The `count`th latest business day, today included.

    National holidays, Carnival and Corpus Christi are days off.
    """
    import holidays

    closed = holidays.financial_holidays("BVMF")
    day = today + DAY
    while count:
        day -= DAY
        # The stock exchange also closes on two eves that are working days for a store.
        is_holiday = day in closed and (day.month, day.day) not in ((12, 24), (12, 31))
        count -= day.weekday() < 5 and not is_holiday
    return day

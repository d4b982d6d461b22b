"""Spans of days on the store's calendar."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import Any, Literal
from zoneinfo import ZoneInfo

from dateutil.relativedelta import SA, relativedelta
from sqlalchemy import ColumnElement
from sqlalchemy.orm import InstrumentedAttribute

DAY = timedelta(days=1)
_WEEK_SECONDS = 7 * 24 * 3600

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
Comparison = Literal["previous", "year_before"]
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
    #: The last time of the last day that it holds. None is the whole day.
    until: time | None = None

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
            first, step = _start_of(unit, today), _STEPS[unit]
            return cls(first - step, first - DAY, step) if is_past else cls(first, today, step)
        if name == "weekend":
            saturday = today + relativedelta(weekday=SA(-1))
            return cls(saturday, saturday + DAY, _STEPS["week"])
        if name == "last_12_months":
            return cls(_start_of("month", today) - 11 * _STEPS["month"], today, _STEPS["year"])
        days = {"last_7_days": 7, "last_30_days": 30}[name]
        return cls.between(today - (days - 1) * DAY, today)

    def through(self, local: datetime) -> "Period":
        """Its part up to a moment on the store's clock, which is included."""
        return replace(self, last=local.date(), until=local.time())

    def before(self, comparison: Comparison) -> "Period":
        """The earlier period, up to the same point as this one."""
        step = _STEPS["year"] if comparison == "year_before" else self.step
        first, last = self.first - step, self.last - step
        if self.until is None and not step.days and self.first.day == (self.last + DAY).day == 1:
            last = (self.last + DAY) - step - DAY  # Whole months may differ in length.
        # A month that has no such day had ended by then.
        return Period(first, last, self.step, self.until if last + step == self.last else None)

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    def split(self, unit: TimeUnit, most: int) -> list["Period"]:
        """Its days, weeks, months or years, stopping at one more than `most`."""
        parts: list[Period] = []
        first = self.first
        while first <= self.last and len(parts) <= most:
            after = _start_of(unit, first) + _STEPS[unit]
            until = self.until if after > self.last else None
            parts.append(Period(first, min(after - DAY, self.last), _STEPS[unit], until))
            first = after
        return parts

    def bounds(self, zone: ZoneInfo) -> tuple[datetime, datetime]:
        """Its first moment, and the first one after it."""
        if self.until is None:
            return midnight(self.first, zone), midnight(self.last + DAY, zone)
        last = datetime.combine(self.last, self.until, zone)
        return midnight(self.first, zone), last + timedelta.resolution

    def utc_offsets(self, zone: ZoneInfo) -> list[tuple[int, int]]:
        """Each second since 1970 from which the clock has some offset, and that offset."""

        def offset(second: int) -> int:
            ahead = datetime.fromtimestamp(second, zone).utcoffset() or timedelta()
            return int(ahead.total_seconds())

        start, end = (int(each.timestamp()) for each in self.bounds(zone))
        offsets = [(start, offset(start))]
        for first in range(start, end, _WEEK_SECONDS):
            week = range(first, first + _WEEK_SECONDS + 1)
            if offset(week[-1]) != offset(first):
                change = week[bisect_left(week, True, key=lambda at: offset(at) != offsets[-1][1])]
                offsets.append((change, offset(change)))
        return offsets

    def holds(self, moment: InstrumentedAttribute[Any], zone: ZoneInfo) -> ColumnElement[bool]:
        start, end = self.bounds(zone)
        return (moment >= start) & (moment < end)


def is_holiday(day: date) -> bool:
    """National holidays, Carnival and Corpus Christi are days off."""
    # The stock exchange also closes on two eves that are working days for a store.
    return day in _exchange_holidays(day.year) and (day.month, day.day) not in ((12, 24), (12, 31))


@cache
def _exchange_holidays(year: int) -> frozenset[date]:
    import holidays

    return frozenset(holidays.financial_holidays("BVMF", years=year))


def business_days_back(today: date, count: int) -> date:
    """The `count`th latest business day, today included."""
    day = today + DAY
    while count:
        day -= DAY
        count -= day.weekday() < 5 and not is_holiday(day)
    return day

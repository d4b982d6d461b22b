"""Numbers and dates as a file writes them. What one cell leaves open, the others may settle."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from decimal import Decimal
from functools import cached_property

from babel.dates import get_month_names
from dateutil import parser

from balcao.text.documents import Cell
from balcao.text.folding import fold
from balcao.text.numbers import is_ambiguous, readings

_NOISE = re.compile(r"(?i)r\$|brl|reais|\s")
_WITH_CENTS = re.compile(r"[0-9]{1,12}[.,][0-9]{2}")
_SHORT_DATE = re.compile(r"([0-9]{1,2})[/.-]([0-9]{1,2})[/.-]([0-9]{4}|[0-9]{2})\b")
_YEAR_FIRST = re.compile(r"[0-9]{4}[/.-][0-9]{1,2}[/.-][0-9]{1,2}")
#: `March 4, 2026`, or else `4 de março de 2026` and `04-mar-26`.
_MONTH_FIRST = re.compile(r"([A-Za-z]+)\.? ([0-9]{1,2}),? ")
_MONTH_NAMED = re.compile(
    r"(?i)([0-9]{1,2})[ /-](?:de )?([a-zç]+)\.?,?[ /-](?:de )?([0-9]{4}|[0-9]{2})(?![0-9:h])"
)
_MONTHS = {
    fold(name).rstrip("."): number
    for language in ("pt_BR", "en")
    for width in ("wide", "abbreviated")
    for number, name in get_month_names(width, locale=language).items()
}
#: Words around a time. dateutil would take `GMT-3` for three hours ahead, as POSIX does.
_TIME_WORDS = re.compile(r"(?:GMT|UTC)(?=[+-])|\b(?:às|hs|hrs)\b\.? ?")
#: Days since Excel's epoch, from 1982 to 2064, as a date shows once it has lost its format.
_SERIAL = re.compile(r"[3-5][0-9]{4}(?:[.,][0-9]+)?")
_EPOCH = date(1899, 12, 30)
_CLOCK = re.compile(r"(?: [0-9]{2}:[0-9]{2}(?::[0-9]{2})?)?")


class Ambiguous(ValueError):
    pass


def _bare(text: str) -> str:
    bare = _NOISE.sub("", text[:60]).replace("−", "-")
    return f"-{bare[1:-1]}" if bare.startswith("(") and bare.endswith(")") else bare


class Numbers:
    def __init__(self, cells: Iterable[Cell]) -> None:
        """`cells` are all the file's amounts. They are read only if one amount needs them."""
        self._cells = cells

    @cached_property
    def _habits(self) -> tuple[set[str], bool]:
        """The decimal marks in use, and whether any amount has three decimals."""
        marks, long_decimals = set(), False
        for text in {_bare(cell) for cell in set(self._cells) if isinstance(cell, str)}:
            if len(found := readings(text)) == 1:
                ((mark, number),) = found.items()
                marks.add(mark)
                long_decimals |= number.as_tuple().exponent == -3
        return marks, long_decimals

    def read(self, cell: Cell) -> Decimal:
        """Raises `Ambiguous` or `ValueError`."""
        if not isinstance(cell, str):
            number = Decimal(f"{cell:.15g}")  # As many digits as a spreadsheet keeps.
            if not number.is_finite() or abs(number) >= 10**15:
                raise ValueError
            if is_ambiguous(readings(str(number))):
                raise Ambiguous  # Typed as thousands in a spreadsheet set to another country.
            return number
        if _WITH_CENTS.fullmatch(cell):
            return Decimal(cell.replace(",", "."))
        text = _bare(cell)
        found = readings(text)
        if not found:
            raise ValueError
        if not is_ambiguous(found):
            return next(iter(found.values()))
        marks, long_decimals = self._habits
        if len(marks) != 1:
            raise Ambiguous
        (mark,) = marks
        if mark in text and not long_decimals:
            raise Ambiguous
        return found[mark]


def is_date(cell: Cell) -> bool:
    return bool(_SHORT_DATE.match(str(cell)) or _YEAR_FIRST.match(str(cell)))


def has_day_first(cell: Cell) -> bool | None:
    """None when this date does not tell."""
    found = _SHORT_DATE.match(str(cell))
    return int(found[1]) > 12 if found and (int(found[1]) > 12) != (int(found[2]) > 12) else None


class Dates:
    def __init__(self, cells: Iterable[Cell], zone: tzinfo, *, day_first: bool) -> None:
        """`day_first` is what the file's language implies, for dates that settle nothing."""
        told = {first for first in map(has_day_first, cells) if first is not None}
        #: Whether the day comes first. A file that is sure has one answer.
        self.orders = told or ({True} if day_first else set())
        self._zone = zone

    def read(self, cell: Cell, *, end_of_day: bool = False) -> datetime:
        """Raises `Ambiguous` or `ValueError`. A time with no offset is in the store's zone."""
        text = self._year_first(str(cell)[:60])
        try:
            moment = _parse(text)
            if end_of_day and ":" not in text:
                moment += timedelta(days=1)
            moment = moment if moment.tzinfo else moment.replace(tzinfo=self._zone)
            return moment.astimezone(UTC)
        except OverflowError as error:
            raise ValueError from error

    def _year_first(self, text: str) -> str:
        if short := _SHORT_DATE.match(text):
            day, month, year = short.groups()
            if int(day) <= 12 and int(day) != int(month):
                if int(month) <= 12 and len(self.orders) != 1:
                    raise Ambiguous
                if int(month) > 12 or False in self.orders:
                    day, month = month, day
            text = f"{year:>04}-{month:0>2}-{day:0>2}{text[short.end() :]}"
            text = text if len(year) == 4 else f"20{text[2:]}"
        elif _SERIAL.fullmatch(text):
            seconds = round(float(text.replace(",", ".")) * 86_400)
            moment = datetime.combine(_EPOCH, time()) + timedelta(seconds=seconds)
            return str(moment).removesuffix(" 00:00:00")
        elif not _YEAR_FIRST.match(text := _with_month_numbered(text)):
            raise ValueError
        return text if _CLOCK.fullmatch(text, 10) else _TIME_WORDS.sub("", text).strip()


def _with_month_numbered(text: str) -> str:
    found = _MONTH_NAMED.match(_MONTH_FIRST.sub(r"\2 \1 ", text) if text[:1].isalpha() else text)
    if not found or fold(found[2]) not in _MONTHS:
        return text
    day, month, year = found.groups()
    century = "20" if len(year) == 2 else ""
    return f"{century}{year}-{_MONTHS[fold(month)]:02}-{day:0>2}{found.string[found.end() :]}"


def _parse(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        return parser.parse(text, yearfirst=True, dayfirst=False)

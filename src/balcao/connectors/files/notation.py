"""Numbers and dates as a file writes them. What one cell leaves open, the others may settle."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta, tzinfo
from decimal import Decimal

from babel.dates import get_month_names
from dateutil import parser

from balcao.text.documents import Cell
from balcao.text.folding import fold
from balcao.text.numbers import is_ambiguous, readings

_NOISE = re.compile(r"(?i)r\$|brl|reais|\s")
_SHORT_DATE = re.compile(r"([0-9]{1,2})[/.-]([0-9]{1,2})[/.-](?:[0-9]{4}|[0-9]{2})\b")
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
#: dateutil would take `GMT-3` for three hours ahead, as POSIX does.
_GMT = re.compile(r"(?:GMT|UTC)(?=[+-])")


class Ambiguous(ValueError):
    pass


def _bare(text: str) -> str:
    bare = _NOISE.sub("", text[:60]).replace("−", "-")
    return f"-{bare[1:-1]}" if bare.startswith("(") and bare.endswith(")") else bare


class Numbers:
    def __init__(self, cells: Iterable[Cell]) -> None:
        self._marks: set[str] = set()
        self._long_decimals = False
        for text in {_bare(cell) for cell in set(cells) if isinstance(cell, str)}:
            if len(found := readings(text)) == 1:
                ((mark, number),) = found.items()
                self._marks.add(mark)
                self._long_decimals |= number.as_tuple().exponent == -3

    def read(self, cell: Cell) -> Decimal:
        """Raises `Ambiguous` or `ValueError`."""
        if not isinstance(cell, str):
            number = Decimal(f"{cell:.15g}")  # As many digits as a spreadsheet keeps.
            if not number.is_finite() or abs(number) >= 10**15:
                raise ValueError
            if is_ambiguous(readings(str(number))):
                raise Ambiguous  # Typed as thousands in a spreadsheet set to another country.
            return number
        text = _bare(cell)
        found = readings(text)
        if not found:
            raise ValueError
        if not is_ambiguous(found):
            return next(iter(found.values()))
        if len(self._marks) != 1:
            raise Ambiguous
        (mark,) = self._marks
        if mark in text and not self._long_decimals:
            raise Ambiguous
        return found[mark]


class Dates:
    def __init__(self, cells: Iterable[Cell], zone: tzinfo, *, day_first: bool) -> None:
        """`day_first` is what the layout's language implies, for a file that settles nothing."""
        pairs = [found for cell in cells if (found := _SHORT_DATE.match(str(cell)))]
        orders = {int(at[1]) > 12 for at in pairs if (int(at[1]) > 12) != (int(at[2]) > 12)}
        self._orders = orders or ({True} if day_first else set())
        self._zone = zone

    def read(self, cell: Cell, *, end_of_day: bool = False) -> datetime:
        """Raises `Ambiguous` or `ValueError`. A time with no offset is in the store's zone."""
        text = _with_month_numbered(_GMT.sub("", str(cell)[:60].replace(" às ", " ")))
        short = _SHORT_DATE.match(text)
        if short:
            first, second = int(short[1]), int(short[2])
            if max(first, second) <= 12 and first != second and len(self._orders) != 1:
                raise Ambiguous
        elif not _YEAR_FIRST.match(text):
            raise ValueError
        try:
            moment = _parse(text, day_first=bool(short) and True in self._orders)
            if end_of_day and ":" not in text:
                moment += timedelta(days=1)
            moment = moment if moment.tzinfo else moment.replace(tzinfo=self._zone)
            return moment.astimezone(UTC)
        except OverflowError as error:
            raise ValueError from error


def _with_month_numbered(text: str) -> str:
    found = _MONTH_NAMED.match(_MONTH_FIRST.sub(r"\2 \1 ", text) if text[:1].isalpha() else text)
    if not found or fold(found[2]) not in _MONTHS:
        return text
    day, month, year = found.groups()
    century = "20" if len(year) == 2 else ""
    return f"{century}{year}-{_MONTHS[fold(month)]:02}-{day:0>2}{found.string[found.end() :]}"


def _parse(text: str, *, day_first: bool) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        return parser.parse(text, dayfirst=day_first)

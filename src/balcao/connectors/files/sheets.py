"""A sheet whose header was recognised, and typed access to its rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, tzinfo
from decimal import ROUND_HALF_UP, Decimal
from functools import cached_property
from itertools import islice

from balcao.connectors.files.fields import WORD_LISTS
from balcao.connectors.files.layouts import (
    Layout,
    Mapping,
    header_key,
    key,
    known_headers,
    meaning_of,
    vocabulary,
)
from balcao.connectors.files.notation import Ambiguous, Dates, Numbers, has_day_first
from balcao.connectors.files.row_errors import Code, Fault
from balcao.connectors.files.schemas import Rejection, SheetRead
from balcao.connectors.files.tables import MOST_COLUMNS, Table, cell_text, joined_rows
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.pacing import paced
from balcao.text.documents import Cell, NumberedRow
from balcao.text.documents.markup import is_number

#: For each field, the known word that the merchant gave for an unknown one.
Words = dict[str, dict[str, str]]

_MOST_WORDS = 50
_MONEY = ("price", "sale_price", "compare_at", "cost", "subtotal", "discount", "shipping", "total")
_MONEY_SIGNS = (*_MONEY, "currency")
_REAIS = re.compile(r"BRL|R\$|\d,\d\d$")
_FIGURES = ("price", "total", "cost", "stock", "sale_price")
_LINK = re.compile(r"https?://(?:(?!,https?:|,\s)[^\s|])+")
_LONGEST_LINK = 2_000
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?[eE]\+\d\d")
#: What a failed formula shows in Excel, LibreOffice and Google Sheets, in either language.
_FORMULA_ERROR = re.compile(
    r"#(?:N/(?:A|D|DISP)|N[AO]ME\?|#{2,}"
    r"|(?:DIV/0|REF|VALUE|VALOR|N[UÚ]M|NULL|NULO|SPILL|DESPEJAR|CALC|ERROR)!)|Erro?:5\d\d"
)


def whole(number: Decimal) -> int:
    return int(number.to_integral_value(ROUND_HALF_UP))


class Sheet:
    def __init__(
        self, table: Table, found: tuple[Layout, Mapping], zone: tzinfo, words: Words
    ) -> None:
        """Goes through every row once, and raises `Invalid` if they do not belong together."""
        self.table, self.name, self.header = table, table.name, table.header
        (self.layout, self.mapping), self.words, self.zone = found, words, zone
        self.size, self.remembered = 0, False
        self._header_rows: set[int] = set()
        self._said: dict[str, set[Cell]] = {field: set() for field in WORD_LISTS if self.has(field)}
        #: The first row that has each day.
        days: dict[str, int] = {}
        for block in self.padded_blocks():
            self._survey(block, days)
        self.numbers = Numbers(self._cells(*_MONEY))
        self.dates = Dates(days, zone, day_first=self.layout.day_first or self._is_brazilian())
        if len(self.dates.orders) > 1:
            raise self._mixed_dates(days)
        self._refuse_repeated_columns()

    @cached_property
    def rows(self) -> list["Row"]:
        return [row for block in self.blocks() for row in block]

    def blocks(self) -> Iterator[list["Row"]]:
        """The rows, a few at a time."""
        for block in self.padded_blocks():
            yield [Row(self, number, cells) for number, cells in block]

    def has(self, field: str) -> bool:
        return field in self.mapping.columns

    def column(self, field: str) -> str:
        if self.has(field):
            return self.header[self.mapping.columns[field]]
        return self.layout.columns.get(field, [field])[0]

    def meaning(self, field: str, text: str) -> str | None:
        chosen = self.words.get(field, {}).get(key(text))
        return meaning_of(chosen or text, WORD_LISTS[field], self.layout)

    def summary(self) -> SheetRead:
        used = self.mapping.used
        ignored = [name[:100] for at, name in enumerate(self.header) if name and at not in used]
        unknown = {
            field: [text for text in self.foreign_words(field) if not self.meaning(field, text)]
            for field in filter(self.has, WORD_LISTS)
        }
        return SheetRead(
            name=self.name or None,
            platform=self.layout.platform,
            kind=self.layout.kind,
            rows=self.size,
            columns={field: self.column(field) for field in self.mapping.columns},
            ignored_columns=ignored[:200],
            unknown_words={field: words for field, words in unknown.items() if words},
            remembered=self.remembered,
        )

    def foreign_words(self, field: str) -> list[str]:
        """The first words in this column that the layout does not know by itself."""
        texts = sorted({cell_text(cell)[:100] for cell in self._said[field]} - {""})
        foreign = (text for text in texts if not meaning_of(text, WORD_LISTS[field], self.layout))
        return list(islice(foreign, _MOST_WORDS))

    def padded_blocks(self) -> Iterator[list[NumberedRow]]:
        """Every row is at least as wide as the header."""
        width, first, repeats = len(self.header), self.table.header_row, self._header_rows
        for block in paced(self.table.grid.blocks()):
            yield [
                (number, cells if len(cells) >= width else cells + [""] * (width - len(cells)))
                for number, cells in block
                if number > first and number not in repeats
            ]

    def _survey(self, block: list[NumberedRow], days: dict[str, int]) -> None:
        columns = self.mapping.columns
        figure = next((columns[field] for field in _FIGURES if field in columns), 0)
        for number, cells in block:
            if isinstance(cell := cells[figure], str) and not cell[-1:].isdigit():
                self._check_wordy_row(number, cells)
        if self._header_rows:
            block = [row for row in block if row[0] not in self._header_rows]
        self.size += len(block)
        for field, at in columns.items():
            if field in self._said:
                self._said[field].update(cells[at] for _number, cells in block)
            elif field.endswith(("_at", "starts", "ends")):
                for number, cells in block:
                    days.setdefault(str(cells[at]).lstrip()[:10], number)

    def _check_wordy_row(self, number: int, cells: list[Cell]) -> None:
        """A row with no figure where one belongs may be a header, or a whole row in one cell."""
        texts = [text for text in map(cell_text, cells[:MOST_COLUMNS]) if text]
        # Excel quotes whole only the rows that hold quotes, so the others would still be read.
        if len(texts) == 1 and ',"' in texts[0] and texts[0].count(",") >= len(self.header) - 1:
            raise joined_rows()
        if any(text[0].isdigit() for text in texts[:10]):
            return
        keys = [header_key(cell_text(cell)) for cell in cells[: len(self.header)]]
        if keys == list(map(header_key, self.header)):
            self._header_rows.add(number)
        elif 2 * len(known_headers().intersection(map(header_key, texts))) > max(len(texts), 2):
            raise self.table.refusal(
                _("another table starts here. Put each table in a sheet or file of its own."),
                "mixed_tables",
                number,
            )

    def _is_brazilian(self) -> bool:
        """Whether it was saved with semicolons and is in reais, as by a Brazilian spreadsheet."""
        columns = (at for field, at in self.mapping.columns.items() if field in _MONEY_SIGNS)
        texts = (text for at in columns for text in self.table.examples(at))
        return self.table.grid.separator == ";" and any(map(_REAIS.search, texts))

    def _mixed_dates(self, days: dict[str, int]) -> Invalid:
        (row, day), (later_row, later_day) = sorted(
            min((row, day) for day, row in days.items() if has_day_first(day) is order)
            for order in (True, False)
        )
        cause = _(
            "{date} has its day and month in another order than {other}, in row {row}. "
            "Write all dates the same way.",
            date=later_day,
            other=day,
            row=row,
        )
        return self.table.refusal(cause, "mixed_dates", later_row)

    def _cells(self, *fields: str) -> Iterator[Cell]:
        had = list(filter(self.has, fields))
        return (row.cell(field) for block in self.blocks() for row in block for field in had)

    def _refuse_repeated_columns(self) -> None:
        keys = [header_key(name) for name in self.header]
        for field, at in () if self.layout.repeats_headers else self.mapping.columns.items():
            twins = [other for other, name in enumerate(keys) if name == keys[at]][:5]
            rows = (row for block in self.blocks() for row in block)
            if len(twins) > 1 and any(len({*map(row.at, twins)}) > 1 for row in rows):
                raise Invalid(
                    _(
                        "Two columns are called {name}. Remove or rename one.",
                        name=self.column(field),
                    )
                )


@dataclass(slots=True)
class Row:
    """Each reader gives None for an empty cell, and raises `Fault` for a bad one."""

    sheet: Sheet
    #: As a spreadsheet numbers it.
    number: int
    cells: list[Cell]

    def at(self, column: int) -> str:
        return cell_text(self.cells[column]) if column < len(self.cells) else ""

    def text(self, field: str) -> str:
        column = self.sheet.mapping.columns.get(field)
        return "" if column is None else cell_text(self.cells[column])

    def sound(self, field: str) -> str:
        """The text, unless it is the error of a formula."""
        if _FORMULA_ERROR.fullmatch(text := self.text(field)):
            raise self.fault("formula_error", field)
        return text

    def label(self, field: str) -> str:
        return " ".join(self.text(field).split())

    def cell(self, field: str) -> Cell:
        text = self.text(field)
        cell = self.cells[self.sheet.mapping.columns[field]] if text else ""
        return text if isinstance(cell, str) else cell

    def code(self, field: str) -> str:
        if self.is_damaged(field):
            raise self.fault("damaged_code", field)
        return self.label(field)

    def is_damaged(self, field: str) -> bool:
        return _SCIENTIFIC.fullmatch(self.text(field)) is not None

    def link(self, field: str) -> str | None:
        """The first web address, since a cell may list several pictures."""
        found = _LINK.match(self.text(field))
        return found[0] if found and len(found[0]) <= _LONGEST_LINK else None

    def amount(self, field: str, unit: str = "") -> Decimal | None:
        if (text := self.text(field)) in ("", "-", "R$ -"):
            return None
        try:
            cell = self.cells[self.sheet.mapping.columns[field]]
            return self.sheet.numbers.read(text.removesuffix(unit) if type(cell) is str else cell)
        except Ambiguous:
            raise self.fault("ambiguous_amount", field) from None
        except ValueError:
            raise self.fault("invalid_amount", field) from None

    def cents(self, field: str, *, signed: bool = False) -> int | None:
        if (amount := self.amount(field)) is None:
            return None
        if amount < 0 and not signed:
            raise self.fault("not_positive", field)
        return whole(amount * 100)

    def moment(self, field: str, *, end_of_day: bool = False) -> datetime | None:
        # An ERP writes 00/00/0000 for a date that nobody entered.
        if not (text := self.text(field)).strip("-0/: "):
            return None
        try:
            return self.sheet.dates.read(text, end_of_day=end_of_day)
        except Ambiguous:
            raise self.fault("ambiguous_date", field) from None
        except ValueError:
            raise self.fault("invalid_date", field) from None

    def meaning(self, field: str) -> str | None:
        if not (text := self.text(field)):
            return None
        if meaning := self.sheet.meaning(field, text):
            return meaning
        raise self.fault("unknown_word", field)

    def is_total(self) -> bool:
        """Whether this is the line on which a person adds up the columns."""
        filled = filter(None, map(cell_text, self.cells))
        return key(next(filled, "")) in vocabulary("totals") and all(map(is_number, filled))

    def check_width(self) -> None:
        """In a CSV, a separator that was not quoted shifts every later cell."""
        extra = self.cells[len(self.sheet.header) :]
        if extra and not self.sheet.name and any(map(cell_text, extra)):
            raise Fault("extra_cells")

    def check_formulas(self) -> None:
        """A look-up that failed is neither an empty cell nor a brand called `#N/A`."""
        for at, cell in enumerate(self.cells):
            failed = isinstance(cell, str) and _FORMULA_ERROR.fullmatch(cell)
            if failed and at in self.sheet.mapping.used:
                raise Fault("formula_error", self.sheet.header[at], cell)

    def fault(self, code: Code, field: str) -> Fault:
        return Fault(code, self.sheet.column(field), self.text(field), field)

    def rejected(self, fault: Fault) -> Rejection:
        item = next(filter(None, map(self.label, ("number", "sku", "name", "handle", "id"))), "")
        return Rejection(
            sheet=self.sheet.name or None,
            row=self.number,
            item=item[:100],
            code=fault.code,
            reason=fault.reason(),
        )

"""A sheet whose header was recognised, and typed access to its rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, tzinfo
from decimal import ROUND_HALF_UP, Decimal

from balcao.connectors.files.layouts import Layout, Mapping, key, recognise, vocabulary
from balcao.connectors.files.notation import Ambiguous, Dates, Numbers
from balcao.connectors.files.row_errors import Code, Fault
from balcao.connectors.files.schemas import Rejection, SheetRead
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.text.documents import Cell
from balcao.text.documents.markup import is_number

_HEADER_WITHIN = 50
_MOST_COLUMNS = 1_000
_MONEY = ("price", "sale_price", "compare_at", "cost", "subtotal", "discount", "shipping", "total")
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?[eE]\+\d\d")
#: What a failed formula shows in Excel, LibreOffice and Google Sheets, in either language.
_FORMULA_ERROR = re.compile(
    r"#(?:N/(?:A|D|DISP)|N[AO]ME\?|#{2,}"
    r"|(?:DIV/0|REF|VALUE|VALOR|N[UÚ]M|NULL|NULO|SPILL|DESPEJAR|CALC|ERROR)!)|Erro?:5\d\d"
)
#: What exports put before a cell so that a spreadsheet keeps it as text.
_GUARD = re.compile(r"""'(?=[-=+@\d])(.*)|="(.*)\"""", re.DOTALL)


def cell_text(cell: Cell) -> str:
    if not isinstance(cell, str):
        return f"{cell:.15g}"
    text = cell.strip()
    if text.startswith(("'", "=")) and (guarded := _GUARD.fullmatch(text)):
        return guarded[1] or guarded[2] or ""
    return text


class Sheet:
    def __init__(
        self,
        name: str,
        grid: list[list[Cell]],
        at: int,
        found: tuple[Layout, Mapping],
        zone: tzinfo,
    ) -> None:
        self.name, (self.layout, self.mapping) = name, found
        self.header = [cell_text(cell) for cell in grid[at][:_MOST_COLUMNS]]
        self.rows = [
            Row(self, number, cells)
            for number, cells in enumerate(grid[at + 1 :], at + 2)
            if any(map(cell_text, cells)) and cells != grid[at]
        ]
        self.numbers = Numbers(self._cells(*_MONEY))
        dated = (
            field for field in self.mapping.columns if field.endswith(("_at", "starts", "ends"))
        )
        self.dates = Dates(self._cells(*dated), zone, day_first=self.layout.day_first)
        self._refuse_repeated_columns()

    def has(self, field: str) -> bool:
        return field in self.mapping.columns

    def column(self, field: str) -> str:
        if self.has(field):
            return self.header[self.mapping.columns[field]]
        return self.layout.columns[field][0]

    def summary(self) -> SheetRead:
        used = self.mapping.used
        ignored = [name[:100] for at, name in enumerate(self.header) if name and at not in used]
        return SheetRead(
            name=self.name or None,
            platform=self.layout.platform,
            kind=self.layout.kind,
            rows=len(self.rows),
            columns={field: self.column(field) for field in self.mapping.columns},
            ignored_columns=ignored[:200],
        )

    def _cells(self, *fields: str) -> Iterator[Cell]:
        return (row.cell(field) for field in fields if self.has(field) for row in self.rows)

    def _refuse_repeated_columns(self) -> None:
        keys = [key(name) for name in self.header]
        for field, at in self.mapping.columns.items():
            twins = [other for other, name in enumerate(keys) if name == keys[at]][:5]
            if len(twins) > 1 and any(len({*map(row.at, twins)}) > 1 for row in self.rows):
                raise Invalid(
                    _(
                        "Two columns are called {name}. Remove or rename one.",
                        name=self.column(field),
                    )
                )


@dataclass(frozen=True, slots=True)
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
        return "" if column is None else self.at(column)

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

    def amount(self, field: str) -> Decimal | None:
        if self.text(field) in ("", "-", "R$ -"):
            return None
        try:
            return self.sheet.numbers.read(self.cell(field))
        except Ambiguous:
            raise self.fault("ambiguous_amount", field) from None
        except ValueError:
            raise self.fault("invalid_amount", field) from None

    def cents(self, field: str, *, signed: bool = False) -> int | None:
        if (amount := self.amount(field)) is None:
            return None
        if amount < 0 and not signed:
            raise self.fault("not_positive", field)
        return int((amount * 100).to_integral_value(ROUND_HALF_UP))

    def moment(self, field: str, *, end_of_day: bool = False) -> datetime | None:
        if not (text := self.text(field).strip("-")):
            return None
        try:
            return self.sheet.dates.read(text, end_of_day=end_of_day)
        except Ambiguous:
            raise self.fault("ambiguous_date", field) from None
        except ValueError:
            raise self.fault("invalid_date", field) from None

    def meaning(self, field: str, words: str | None = None) -> str | None:
        if not (text := self.text(field)):
            return None
        if meaning := vocabulary(words or field).get(key(text).removeprefix("wc ")):
            return meaning
        raise self.fault("unknown_word", field)

    def is_total(self) -> bool:
        """Whether this is the line on which a person adds up the columns."""
        filled = filter(None, map(cell_text, self.cells))
        return key(next(filled)) in vocabulary("totals") and all(map(is_number, filled))

    def check_width(self) -> None:
        """In a CSV, a separator that was not quoted shifts every later cell."""
        if not self.sheet.name and any(map(cell_text, self.cells[len(self.sheet.header) :])):
            raise Fault("extra_cells")

    def check_formulas(self) -> None:
        """A look-up that failed is neither an empty cell nor a brand called `#N/A`."""
        for at, cell in enumerate(self.cells):
            failed = isinstance(cell, str) and _FORMULA_ERROR.fullmatch(cell)
            if failed and at in self.sheet.mapping.used:
                raise Fault("formula_error", self.sheet.header[at], cell)

    def fault(self, code: Code, field: str) -> Fault:
        return Fault(code, self.sheet.column(field), self.text(field))

    def rejected(self, fault: Fault) -> Rejection:
        item = next(filter(None, map(self.label, ("number", "sku", "name", "handle", "id"))), "")
        return Rejection(
            sheet=self.sheet.name or None,
            row=self.number,
            item=item[:100],
            code=fault.code,
            reason=fault.reason(),
        )


def _has_joined_header(grid: list[list[Cell]]) -> bool:
    first = cell_text(grid[0][0]) if grid and grid[0] else ""
    return recognise(first.split(",")[:_MOST_COLUMNS]) is not None


def _has_joined_rows(sheet: Sheet) -> bool:
    """Excel quotes whole only the rows that hold quotes, so the others would still be read."""
    alone = (row.at(0) for row in sheet.rows if len(row.cells) == 1 or not any(row.cells[1:]))
    return any(',"' in text and text.count(",") >= len(sheet.header) - 1 for text in alone)


def find_sheets(grids: dict[str, list[list[Cell]]], zone: tzinfo) -> list[Sheet]:
    """The sheets that have a known header near their top. Raises `Invalid` when none has."""
    sheets = []
    for name, grid in grids.items():
        for at, cells in enumerate(grid[:_HEADER_WITHIN]):
            if found := recognise([cell_text(cell) for cell in cells[:_MOST_COLUMNS]]):
                sheets.append(Sheet(name, grid, at, found, zone))
                break
    if any(map(_has_joined_rows, sheets)) or (
        not sheets and any(map(_has_joined_header, grids.values()))
    ):
        raise Invalid(
            _(
                "Whole rows of this file are in one cell, as when Excel opens and saves a CSV "
                "that is separated by commas. Send the export as it was downloaded."
            ),
            code="joined_rows",
        )
    if not sheets:
        raise Invalid(
            _(
                "No known header was found. Products need a name or SKU column, and one for price, "
                "cost or stock. Orders need a number and a date, as in Pedido and Data."
            ),
            code="unknown_layout",
        )
    return sheets

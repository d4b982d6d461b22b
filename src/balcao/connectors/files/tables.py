"""Finding the header of a sheet, before it is known what the sheet holds."""

import re
from dataclasses import dataclass
from itertools import islice

from balcao.connectors.files.layouts import header_key, known_headers, recognise
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.text.documents import Cell, SheetRows

MOST_COLUMNS = 1_000
_HEADER_WITHIN = 50
_SAMPLE_ROWS = 200
#: What exports put before a cell so that a spreadsheet keeps it as text.
_GUARD = re.compile(r"""'(?=[-=+@\d])(.*)|="(.*)\"""", re.DOTALL)


def cell_text(cell: Cell) -> str:
    if not isinstance(cell, str):
        # A spreadsheet keeps 15 digits of what is typed, and puts zeros in place of the others.
        is_whole_code = 10**15 < cell < 2**53 and cell % 10
        return f"{cell:.0f}" if is_whole_code else f"{cell:.15g}"
    text = cell.strip()
    if text.startswith(("'", "=")) and (guarded := _GUARD.fullmatch(text)):
        return guarded[1] or guarded[2] or ""
    return text


@dataclass(frozen=True)
class Table:
    """A sheet and the row that is taken for its header."""

    name: str
    grid: SheetRows
    header: list[str]
    header_row: int
    #: The first rows below the header.
    sample: list[list[Cell]]

    def examples(self, column: int) -> list[str]:
        cells = (cell_text(row[column]) for row in self.sample if column < len(row))
        return list(filter(None, cells))

    def refusal(self, cause: str, code: str, row: int | None = None) -> Invalid:
        row = row or self.header_row
        place = (
            _("Sheet {name}, row {row}", name=self.name, row=row)
            if self.name
            else _("Row {row}", row=row)
        )
        header = [name[:100] for name in self.header if name]
        return Invalid(
            f"{place}: {cause}", code=code, sheet=self.name or None, row=row, header=header
        )


def joined_rows() -> Invalid:
    return Invalid(
        _(
            "Whole rows of this file are in one cell, as when Excel opens and saves a CSV "
            "that is separated by commas. Send the export as it was downloaded."
        ),
        code="joined_rows",
    )


def find_table(name: str, grid: SheetRows) -> Table | None:
    """Its header is the first that a layout fits, or else the row that is most like a header."""
    rows = list(islice(grid.rows(), _HEADER_WITHIN + _SAMPLE_ROWS))
    texts = [list(map(cell_text, cells[:MOST_COLUMNS])) for _number, cells in rows[:_HEADER_WITHIN]]
    at = next((at for at, header in enumerate(texts) if recognise(header)), None)
    if at is None:
        if texts and recognise(texts[0][0].split(",")[:MOST_COLUMNS]):
            raise joined_rows()
        worded = [at for at, header in enumerate(texts) if _likeness(header)[1] > 1]
        if not worded:
            return None
        at = max(worded, key=lambda at: _likeness(texts[at]))
    return Table(name, grid, texts[at], rows[at][0], [cells for _number, cells in rows[at + 1 :]])


def _likeness(header: list[str]) -> tuple[bool, int]:
    """Whether several cells are known headers, and how many more cells are words than figures."""
    known = known_headers().intersection(map(header_key, header))
    return len(known) > 1, sum(-1 if text[0].isdigit() else 1 for text in header if text)

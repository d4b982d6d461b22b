"""A spreadsheet's cells as values, for importing. This runs in the child process."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from datetime import date, time, timedelta
from typing import Any
from unicodedata import is_normalized

from python_calamine import CellError

from balcao.text.documents.errors import Unreadable
from balcao.text.documents.formats import Format
from balcao.text.documents.limits import MAX_CELLS, MAX_ROWS
from balcao.text.documents.markup import clean
from balcao.text.documents.sheet_rows import Cell, NumberedRow, SheetRows


def read_cells(data: bytes, format: Format) -> dict[str, dict[str, Any]]:
    """The fields of each sheet's `SheetRows`, by the sheet's name."""
    counter = _Counter()
    return {
        name: asdict(SheetRows.of(counter.filled(rows), separator))
        for name, rows, separator in _sheets(data, format)
    }


def _sheets(data: bytes, format: Format) -> Iterator[tuple[str, Iterable[Sequence[Any]], str]]:
    """Each sheet's name, rows and separator."""
    if format == "sheet":
        from balcao.text.documents.workbook_cells import workbook_rows

        yield from ((name, rows, "") for name, rows in workbook_rows(data))
    elif format == "html":
        from balcao.text.documents.webpages import parse_html, table_grid

        tables = parse_html(data).select("table:not(:has(table))")
        yield "", (row for table in tables for row in table_grid(table)), ""
    else:
        from balcao.text.documents.delimited import separated_rows

        yield "", *separated_rows(data)


class _Counter:
    """Stops a file at the first row that is past a limit."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def filled(self, rows: Iterable[Sequence[Any]]) -> Iterator[NumberedRow]:
        for number, row in enumerate(rows, 1):
            if row.count("") < len(row) and (cells := _values(row)):
                self._rows += 1
                self._cells += len(cells)
                if self._rows > MAX_ROWS:
                    raise Unreadable("too_many_rows")
                if self._cells > MAX_CELLS:
                    raise Unreadable("document_too_complex")
                yield number, cells


def _values(row: Sequence[Any]) -> list[Cell]:
    """Nothing, if the row is blank."""
    try:
        text = "".join(row)
    except TypeError:
        return list(map(_value, row))
    if text.isprintable() and is_normalized("NFC", text):
        return list(row) if text.strip() else []
    return list(map(clean, row)) if clean(text).strip() else []


def _value(cell: object) -> Cell:
    if isinstance(cell, str):
        return cell if cell.isascii() and cell.isprintable() else clean(cell)
    if isinstance(cell, bool | date | time | timedelta):
        return str(cell)
    if isinstance(cell, CellError):
        return cell.value
    assert isinstance(cell, int | float)
    return cell

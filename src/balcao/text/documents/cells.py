"""A spreadsheet's cells as values, for importing. This runs in the child process."""

from collections.abc import Iterable
from datetime import date, time, timedelta

from python_calamine import CellError

from balcao.text.documents.errors import Unreadable
from balcao.text.documents.formats import Format
from balcao.text.documents.limits import MAX_CELLS
from balcao.text.documents.markup import clean
from balcao.text.documents.reading import Cell


def read_cells(data: bytes, format: Format) -> dict[str, list[list[Cell]]]:
    sheets = _sheets(data, format)
    if sum(len(row) + 1 for rows in sheets.values() for row in rows) > MAX_CELLS:
        raise Unreadable("document_too_complex")
    return sheets


def _sheets(data: bytes, format: Format) -> dict[str, list[list[Cell]]]:
    if format == "sheet":
        from balcao.text.documents.office import workbook_grids

        return {name: _values(rows) for name, rows in workbook_grids(data).items()}
    if format == "html":
        from balcao.text.documents.webpages import parse_html, table_grid

        tables = parse_html(data).select("table:not(:has(table))")
        return {"": _values(row for table in tables for row in table_grid(table))}
    from balcao.text.documents.delimited import csv_rows

    return {"": _values(csv_rows(data))}


def _values(rows: Iterable[Iterable[object]]) -> list[list[Cell]]:
    return [list(map(_value, row)) for row in rows]


def _value(cell: object) -> Cell:
    if isinstance(cell, str):
        return cell if cell.isascii() and cell.isprintable() else clean(cell)
    if isinstance(cell, bool | date | time | timedelta):
        return str(cell)
    if isinstance(cell, CellError):
        return cell.value
    assert isinstance(cell, int | float)
    return cell

"""Rows to a file in which every text stays text."""

import csv
import io
import re
from dataclasses import dataclass

from balcao.connectors.files.layouts import Dialect
from balcao.core.workbooks import XLSX, write_text
from balcao.text.documents import Cell

_FORMULA = re.compile(r"\s*[-=+@]|[\t\r]")
_HARMLESS = re.compile(r"[-+]?[0-9.,]*")


@dataclass(frozen=True)
class Download:
    content: bytes
    extension: str
    media_type: str


def guarded(text: str) -> str:
    """With an apostrophe before it, if a spreadsheet would run it as a formula."""
    return f"'{text}" if _FORMULA.match(text) and not _HARMLESS.fullmatch(text) else text


def write_csv(rows: list[list[Cell]], dialect: Dialect, *, guard: bool = True) -> Download:
    file = io.StringIO()
    writer = csv.writer(
        file, delimiter=dialect.separator, lineterminator="\n", quoting=csv.QUOTE_ALL
    )
    writer.writerows([guarded(str(cell)) if guard else str(cell) for cell in row] for row in rows)
    try:
        content = file.getvalue().encode(dialect.encoding)
    except UnicodeEncodeError:  # The platform's usual encoding has no emoji.
        content = file.getvalue().encode("utf-8-sig")
    return Download(content, "csv", "text/csv")


def write_xlsx(rows: list[list[Cell]]) -> Download:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            for at, cell in enumerate(row):
                if not isinstance(cell, str):
                    sheet.write_number(number, at, cell)
                elif cell:
                    write_text(sheet, number, at, cell)
    return Download(file.getvalue(), "xlsx", XLSX)

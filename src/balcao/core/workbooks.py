"""Writing a workbook of any length in flat memory. Text is never read as a formula or a number."""

from collections.abc import Iterable, Sequence
from tempfile import TemporaryDirectory
from typing import IO, Any, Self

from balcao.core.errors import TooLarge
from balcao.core.i18n import _, format_number

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
#: What a sheet holds below its header.
MAX_ROWS = 1_048_575

#: For each unit: what its values are divided by, and their format. Money is in cents.
_UNITS = {
    "text": (1, "@"),
    "number": (1, "#,##0"),
    "money": (100, '"R$" #,##0.00'),
    "percent": (100, "0.0%"),
}


def write_text(sheet: Any, row: int, column: int, text: str) -> None:
    """XlsxWriter takes a string between `<r>` and `</r>` for XML, unless it comes in pieces."""
    if text.startswith("<r>") and text.endswith("</r>"):
        sheet.write_rich_string(row, column, text[0], text[1], text[2:])
    else:
        sheet.write_string(row, column, text)


class Workbook:
    """One sheet of rows, under a header of each column's label and unit, and one of notes."""

    def __init__(self, file: IO[bytes], columns: Sequence[tuple[str, str]]) -> None:
        import xlsxwriter

        self._folder = TemporaryDirectory()
        self._book = xlsxwriter.Workbook(
            file, {"constant_memory": True, "tmpdir": self._folder.name}
        )
        self._sheet, self._rows = self._book.add_worksheet(_("Rows")), 0
        self._divisors = [_UNITS[unit][0] for _label, unit in columns]
        for at, (label, unit) in enumerate(columns):
            style = self._book.add_format({"num_format": _UNITS[unit][1]})
            self._sheet.set_column(at, at, max(len(label) + 2, 26 if unit == "text" else 14), style)
        self._sheet.set_row(0, cell_format=self._book.add_format({"bold": True}))
        for at, (label, _unit) in enumerate(columns):
            write_text(self._sheet, 0, at, label)
        self._sheet.freeze_panes(1, 0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        try:
            if not self._book.fileclosed:
                self._book.close()
        finally:
            self._folder.cleanup()

    def add_rows(self, rows: Sequence[Sequence[str | float | None]]) -> None:
        if self._rows + len(rows) > MAX_ROWS:
            most = format_number(MAX_ROWS)
            raise TooLarge(_("A workbook holds {most} rows. Ask for fewer.", most=most))
        for row in rows:
            self._rows += 1
            for at, cell in enumerate(row):
                if isinstance(cell, str):
                    write_text(self._sheet, self._rows, at, cell)
                elif cell is not None:
                    self._sheet.write_number(self._rows, at, cell / self._divisors[at])

    def finish(self, notes: Iterable[str]) -> None:
        about = self._book.add_worksheet(_("About this file"))
        for number, note in enumerate(filter(None, notes)):
            write_text(about, number, 0, note)
        self._book.close()

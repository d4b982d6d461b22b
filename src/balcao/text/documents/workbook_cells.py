"""A workbook's cells for importing, with the number formats that change what a value means.

Calamine reads no formats, so 000711 would be 711, and 10% would be 0.1.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from typing import Any

import xlrd
from lxml import etree
from xlsxwriter.utility import xl_cell_to_rowcol

from balcao.text.documents.errors import Unreadable
from balcao.text.documents.formats import ZIP
from balcao.text.documents.limits import MAX_ROWS, MIB
from balcao.text.documents.office import check_package, failures, workbook_grids

#: A format that pads a code, such as `000000`, `00000\-000` or `"SKU-"0000`.
_CODE = re.compile(r'(?=.*0[^0]*0)(?:0|"[^"]*"|\\.|[-/ ])+')
_TOKEN = re.compile(r'"([^"]*)"|\\?(.)')
_PERCENT = re.compile(r"[0#,.]+ ?%(?:;.*)?")
_BUILT_IN = {"9": "0%", "10": "0.00%"}
_FILLED = re.compile(rb"<v>[^<]|<t(?: [^>]*)?>[^<]")

#: A cell's row and column, counted from zero, and its format.
_Formatted = Iterator[tuple[int, int, str]]


def workbook_rows(data: bytes) -> Iterator[tuple[str, list[list[Any]]]]:
    """Each visible sheet's name and rows."""
    check_package(data, "xlsx")
    with failures():
        book = _Xlsx(data) if data.startswith(ZIP) else None
        if book and book.has_too_many_rows():
            raise Unreadable("too_many_rows")
        for name, rows in workbook_grids(data).items():
            for row, column, format in book.formats(name) if book else _xls_formats(data, name):
                if row < len(rows) and column < len(rows[row]):
                    rows[row][column] = _shown(rows[row][column], format)
            yield name, rows


def _matters(format: str) -> bool:
    return len(format) < 100 and bool(_CODE.fullmatch(format) or _PERCENT.fullmatch(format))


def _shown(value: Any, format: str) -> Any:
    if type(value) not in (int, float):
        return value
    if _PERCENT.fullmatch(format):
        return f"{value * 100:.4f}".rstrip("0").removesuffix(".") + "%"
    if not 0 <= value < 10**15 or value != int(value):
        return value
    digits, shown = list(str(int(value))), []
    tokens = list(_TOKEN.finditer(format))
    first = next((token for token in tokens if token[0] == "0"), None)
    for token in reversed(tokens):
        if token is first:
            shown.append("".join(digits) or "0")
        elif token[0] == "0":
            shown.append(digits.pop() if digits else "0")
        else:
            shown.append(token[1] or token[2] or "")
    return "".join(reversed(shown)) if first else value


def _xls_formats(data: bytes, name: str) -> _Formatted:
    try:
        book = xlrd.open_workbook(file_contents=data, formatting_info=True, on_demand=True)
        formats = [book.format_map.get(style.format_key) for style in book.xf_list]
        codes = {at: each.format_str or "" for at, each in enumerate(formats) if each}
        sheet = book.sheet_by_name(name)
    except (xlrd.XLRDError, xlrd.compdoc.CompDocError):
        return  # Some ERPs write workbooks that only calamine opens. They set no formats.
    wanted = {at: code for at, code in codes.items() if _matters(code)}
    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row(row)):
            if cell.xf_index in wanted:
                yield row, column, wanted[cell.xf_index]


class _Xlsx:
    def __init__(self, data: bytes) -> None:
        self._package = zipfile.ZipFile(io.BytesIO(data))
        relations = self._part("xl/_rels/workbook.xml.rels")
        paths = {
            each.get("Id"): posixpath.join("/xl", each.get("Target", "")).lstrip("/")
            for each in relations
        }
        #: The visible sheets' parts, by name.
        self._sheets = {
            sheet.get("name"): paths[id]
            for sheet in self._part("xl/workbook.xml").iterfind("{*}sheets/{*}sheet")
            for attribute, id in sheet.items()
            if attribute.endswith("}id") and paths.get(id) in self._package.namelist()
            if sheet.get("state", "visible") == "visible"
        }
        styles = self._part("xl/styles.xml")
        codes = _BUILT_IN | {
            each.get("numFmtId"): each.get("formatCode", "")
            for each in styles.iterfind("{*}numFmts/{*}numFmt")
        }
        self._formats = {
            str(at): code
            for at, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
            if _matters(code := codes.get(style.get("numFmtId"), ""))
        }

    def has_too_many_rows(self) -> bool:
        """Counted as the sheets are unpacked, since calamine loads a whole sheet at once."""
        count = 0
        for path in self._sheets.values():
            with self._package.open(path) as sheet:
                while count <= MAX_ROWS and (piece := sheet.read(MIB)):
                    count += sum(1 for row in piece.split(b"</row>")[:-1] if _FILLED.search(row))
        return count > MAX_ROWS

    def formats(self, name: str) -> _Formatted:
        if not self._formats or name not in self._sheets:
            return
        with self._package.open(self._sheets[name]) as sheet:
            number = 0
            for _event, row in etree.iterparse(sheet, tag="{*}row", resolve_entities=False):
                number = int(row.get("r", number + 1))
                for at, cell in enumerate(row):
                    if format := self._formats.get(cell.get("s", "0")):
                        place = cell.get("r")
                        yield number - 1, xl_cell_to_rowcol(place)[1] if place else at, format
                row.clear()

    def _part(self, path: str) -> Any:
        xml = self._package.read(path) if path in self._package.namelist() else b"<none/>"
        return etree.fromstring(xml, etree.XMLParser(resolve_entities=False))

"""Word documents and workbooks."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import anydoc
import python_calamine
from lxml import etree

from balcao.text.documents import word
from balcao.text.documents.errors import Unreadable
from balcao.text.documents.formats import ZIP
from balcao.text.documents.limits import MAX_UNPACKED_BYTES
from balcao.text.documents.markup import Row, grid_markdown

#: A code's mask, as in the tax class `8471.30.12`, does not match.
_FORMATTED_NUMBER = re.compile(r"(\D{0,40})(\d[\d,]*(?:\.\d+)?)(\D{0,40}(?:(?<=m)[23])?)")
_SWAP_SEPARATORS = str.maketrans(",.", ".,")


def read_docx(data: bytes) -> str:
    _check_package(data, "docx")
    contacts: list[str] = []
    with _failures():
        if data.startswith(ZIP):
            with zipfile.ZipFile(io.BytesIO(data)) as package:
                data, contacts = word.as_shown(package), list(word.contacts(package))
        document = anydoc.to_document(data, "docx")
    notes = [block for note in document.notes for block in note.blocks]
    return "\n\n".join([_blocks([*document.blocks, *notes]), *dict.fromkeys(contacts)])


def read_workbook(data: bytes) -> str:
    """Cells as Excel shows them in Brazil: `R$ 1.899,90`, `15%`, `01310-100`."""
    sheets = workbook_grids(data).values()
    with _failures():
        document = anydoc.to_document(data, "xlsx")
    typed = {cell.strip() for rows in sheets for row in rows for cell in row if type(cell) is str}

    def localised(cell: str) -> str:
        parts = cell.strip() not in typed and _FORMATTED_NUMBER.fullmatch(cell)
        return parts[1] + parts[2].translate(_SWAP_SEPARATORS) + parts[3] if parts else cell

    return "\n\n".join(
        grid_markdown([localised(cell) for cell in row] for row in _grid(block.table))
        if block.table
        else _block(block)
        for block in document.blocks
    )


def workbook_grids(data: bytes) -> dict[str, list[list[Any]]]:
    """The visible sheets by name, with numbers, dates and errors as such."""
    _check_package(data, "xlsx")
    with _failures():
        book = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = (
            book.get_sheet_by_name(sheet.name, load_merged_cells=True)
            for sheet in book.sheets_metadata
            if sheet.visible == python_calamine.SheetVisibleEnum.Visible
            and sheet.typ == python_calamine.SheetTypeEnum.WorkSheet
        )
        return {sheet.name: _rows(sheet) for sheet in sheets}


def _rows(sheet: python_calamine.CalamineSheet) -> list[list[Any]]:
    """A cell that spans rows is repeated in each that holds something of its own."""
    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    for (top, column), (bottom, _right) in sheet.merged_cell_ranges:
        for row in rows[top + 1 : bottom + 1]:
            if column < len(row) and row.count("") < len(row):
                row[column] = rows[top][column]
    return rows


def _check_package(data: bytes, format: anydoc.Format) -> None:
    if data.startswith(ZIP):
        with _failures(), zipfile.ZipFile(io.BytesIO(data)) as package:
            if sum(part.file_size for part in package.infolist()) > MAX_UNPACKED_BYTES:
                raise Unreadable("document_too_complex")
    if anydoc.format_from_bytes(data) not in (format, None):
        raise Unreadable("type_mismatch")


@contextmanager
def _failures() -> Iterator[None]:
    try:
        yield
    except (anydoc.EncryptedError, python_calamine.PasswordError) as error:
        raise Unreadable("encrypted_document") from error
    except anydoc.ResourceLimitError as error:
        raise Unreadable("document_too_complex") from error
    except (
        anydoc.ConvertError,
        python_calamine.CalamineError,
        zipfile.BadZipFile,
        etree.XMLSyntaxError,
    ) as error:
        raise Unreadable("corrupt_document") from error


def _blocks(blocks: list[anydoc.Block], separator: str = "\n\n") -> str:
    return separator.join(filter(None, map(_block, blocks)))


def _block(block: anydoc.Block) -> str:
    if block.table and block.table.kind == "data":
        return grid_markdown(_grid(block.table))
    if block.table:
        cells = (slot.cell for row in block.table.grid for slot in row if slot.cell)
        return _blocks([inner for cell in cells for inner in cell.blocks])
    if block.list:
        return "\n".join(_items(block.list))
    text = _inlines(block.content or []).strip() or block.text or _blocks(block.blocks or [])
    if block.kind == "heading" and text:
        return "#" * (block.level or 1) + " " + " ".join(text.split())
    return text


def _items(items: anydoc.List) -> Iterator[str]:
    for number, item in enumerate(items.items, items.start):
        marker = item.marker_label or ("-" if items.marker == "bullet" else f"{number}.")
        yield f"{marker} " + _blocks(item.blocks, "\n").replace("\n", "\n  ")


def _inlines(inlines: list[anydoc.Inline]) -> str:
    return "".join(map(_inline, inlines))


def _inline(inline: anydoc.Inline) -> str:
    if inline.text:
        # A price that was struck out must not read as the current one.
        return f"~~{inline.text}~~" if inline.style and inline.style.strike else inline.text
    if inline.kind == "checkbox":
        return "[x] " if inline.checked else "[ ] "
    text = _inlines(inline.content or [])
    if inline.target and inline.target.kind == "external" and inline.target.value != text:
        return f"[{text}]({inline.target.value})"
    return "\n" if inline.kind == "line_break" else text


def _grid(table: anydoc.Table) -> list[Row]:
    """A cell that spans rows is repeated in each, so that every row stands alone."""
    rows: list[Row] = []
    for slots in table.grid:
        row: Row = []
        for at, slot in enumerate(slots):
            if slot.cell:
                row.append(_blocks(slot.cell.blocks, " "))
            else:
                row.append(rows[-1][at] if slot.origin_col == at else "")
        rows.append(row)
    return rows

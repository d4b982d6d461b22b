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

from balcao.text.documents import cell_marks, word
from balcao.text.documents.errors import Unreadable
from balcao.text.documents.formats import ZIP
from balcao.text.documents.grids import grid_markdown
from balcao.text.documents.limits import MAX_UNPACKED_BYTES
from balcao.text.documents.markup import Merged, Row, linked, set_changes_apart, struck

#: A code's mask, as in the tax class `8471.30.12`, does not match.
_FORMATTED_NUMBER = re.compile(r"(\D{0,40})(\d[\d,]*(?:\.\d+)?)(\D{0,40}(?:(?<=m)[23])?)")
_SWAP_SEPARATORS = str.maketrans(",.", ".,")


def read_docx(data: bytes) -> str:
    check_package(data, "docx")
    contacts: list[str] = []
    with failures():
        if data.startswith(ZIP):
            with zipfile.ZipFile(io.BytesIO(data)) as package:
                data, contacts = word.as_shown(package), list(word.contacts(package))
        document = anydoc.to_document(data, "docx")
    notes = [block for note in document.notes for block in note.blocks]
    body = set_changes_apart(_blocks([*document.blocks, *notes]))
    return "\n\n".join([body, *dict.fromkeys(contacts)])


def read_workbook(data: bytes) -> str:
    """Cells as Excel shows them in Brazil: `R$ 1.899,90`, `15%`, `01310-100`."""
    sheets = workbook_grids(data).values()
    with failures():
        copy = cell_marks.marked_copy(data) if data.startswith(ZIP) else None
        blocks = anydoc.to_document(copy, "xlsx").blocks if copy else []
        marked = (block.table for block in blocks if block.table)
        document = anydoc.to_document(data, "xlsx")
    typed = {cell.strip() for rows in sheets for row in rows for cell in row if type(cell) is str}

    def localised(cell: str) -> str:
        parts = cell.strip() not in typed and _FORMATTED_NUMBER.fullmatch(cell)
        return parts[1] + parts[2].translate(_SWAP_SEPARATORS) + parts[3] if parts else cell

    def sheet(table: anydoc.Table, marked: anydoc.Table | None) -> str:
        rows = [[localised(cell) for cell in row] for row in _texts(table)]
        if marked:
            rows = [
                [cell_marks.with_value(*cell) for cell in zip(marks, row, strict=True)]
                for marks, row in zip(_texts(marked), rows, strict=True)
            ]
        return grid_markdown(_spread(table, rows))

    return "\n\n".join(
        sheet(block.table, next(marked, None)) if block.table else _block(block)
        for block in document.blocks
    )


def workbook_grids(data: bytes) -> dict[str, list[list[Any]]]:
    """The visible sheets by name, with numbers, dates and errors as such."""
    check_package(data, "xlsx")
    with failures():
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


def check_package(data: bytes, format: anydoc.Format) -> None:
    if data.startswith(ZIP):
        with failures(), zipfile.ZipFile(io.BytesIO(data)) as package:
            if sum(part.file_size for part in package.infolist()) > MAX_UNPACKED_BYTES:
                raise Unreadable("document_too_complex")
    if anydoc.format_from_bytes(data) not in (format, None):
        raise Unreadable("type_mismatch")


@contextmanager
def failures() -> Iterator[None]:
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
        return grid_markdown(_spread(block.table, _texts(block.table)))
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
        return struck(inline.text) if inline.style and inline.style.strike else inline.text
    if inline.kind == "checkbox":
        return "[x] " if inline.checked else "[ ] "
    text = _inlines(inline.content or [])
    if inline.target and inline.target.kind == "external":
        return linked(text, inline.target.value)
    return "\n" if inline.kind == "line_break" else text


def _texts(table: anydoc.Table) -> list[Row]:
    return [
        [_blocks(slot.cell.blocks, " ") if slot.cell else "" for slot in slots]
        for slots in table.grid
    ]


def _spread(table: anydoc.Table, rows: list[Row]) -> list[Row]:
    """A merged cell is repeated in each row and column that it spans."""
    for row, slots in zip(rows, table.grid, strict=True):
        for at, slot in enumerate(slots):
            if slot.origin_row is not None and slot.origin_col is not None:
                text = rows[slot.origin_row][slot.origin_col]
                row[at] = text if slot.origin_col == at else Merged(text)
    return rows

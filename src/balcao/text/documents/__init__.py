"""Turns files into Markdown, and Markdown into passages. It uses no database."""

from balcao.text.documents.errors import Unreadable, explain
from balcao.text.documents.formats import EXTENSIONS, check_file, check_name
from balcao.text.documents.limits import MAX_BYTES
from balcao.text.documents.passages import Passage, split_passages
from balcao.text.documents.reading import (
    Reading,
    ocr_available,
    ocr_pages,
    read_file,
    read_sheets,
    render_pages,
)
from balcao.text.documents.sheet_rows import Cell, NumberedRow, SheetRows

__all__ = [
    "EXTENSIONS",
    "MAX_BYTES",
    "Cell",
    "NumberedRow",
    "Passage",
    "Reading",
    "SheetRows",
    "Unreadable",
    "check_file",
    "check_name",
    "explain",
    "ocr_available",
    "ocr_pages",
    "read_file",
    "read_sheets",
    "render_pages",
    "split_passages",
]

"""Turns files into Markdown, and Markdown into passages. It uses no database."""

from balcao.documents.errors import Unreadable, explain
from balcao.documents.formats import EXTENSIONS, check_file, check_name
from balcao.documents.limits import MAX_BYTES
from balcao.documents.passages import Passage, split_passages
from balcao.documents.reading import (
    Cell,
    Reading,
    ocr_available,
    ocr_pages,
    read_file,
    read_sheets,
    render_pages,
)

__all__ = [
    "EXTENSIONS",
    "MAX_BYTES",
    "Cell",
    "Passage",
    "Reading",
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

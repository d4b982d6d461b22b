"""Any accepted file to Markdown. This runs in the child process."""

import pkgutil
from typing import Any

from balcao.documents.errors import Unreadable
from balcao.documents.formats import Format
from balcao.documents.limits import MAX_CHARACTERS
from balcao.documents.markup import clean, join_pages

#: Named, not imported, so that a child loads only the one parser that it needs.
_READERS = {
    "text": "balcao.documents.decoding:decode",
    "html": "balcao.documents.webpages:read_html",
    "csv": "balcao.documents.delimited:read_csv",
    "docx": "balcao.documents.office:read_docx",
    "sheet": "balcao.documents.office:read_workbook",
}


def convert(data: bytes, format: Format) -> dict[str, Any]:
    """The fields of a `Reading`."""
    if format == "pdf":
        from balcao.documents.pdf.reader import read_pdf

        pages, scanned = read_pdf(data)
        text, empty = join_pages(map(clean, pages)), not scanned and not any(pages)
    else:
        pages, scanned = [], []
        text = clean(pkgutil.resolve_name(_READERS[format])(data)).strip()
        empty = not text
    if empty:
        raise Unreadable("empty_document")
    if len(text) > MAX_CHARACTERS:
        raise Unreadable("document_too_complex")
    return {"text": text, "page_count": len(pages) or None, "scanned_pages": scanned}

"""Any accepted file to Markdown. This runs in the child process."""

import pkgutil
from typing import Any

from balcao.text.documents.errors import Unreadable
from balcao.text.documents.formats import Format
from balcao.text.documents.limits import MAX_CHARACTERS
from balcao.text.documents.markup import clean, join_pages

#: Named, not imported, so that a child loads only the one parser that it needs.
_READERS = {
    "text": "balcao.text.documents.decoding:decode",
    "html": "balcao.text.documents.webpages:read_html",
    "csv": "balcao.text.documents.delimited:read_csv",
    "docx": "balcao.text.documents.office:read_docx",
    "sheet": "balcao.text.documents.office:read_workbook",
}


def convert(data: bytes, format: Format) -> dict[str, Any]:
    """The fields of a `Reading`."""
    if format == "pdf":
        from balcao.text.documents.pdf.reader import read_pdf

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

"""Which files are accepted, judged without parsing them."""

import codecs
from pathlib import PurePath
from typing import Literal

from balcao.text.documents.decoding import open_text
from balcao.text.documents.errors import Unreadable
from balcao.text.documents.limits import MAX_BYTES

Format = Literal["text", "csv", "html", "pdf", "docx", "sheet"]

EXTENSIONS: dict[str, Format] = {
    ".txt": "text",
    ".md": "text",
    ".markdown": "text",
    ".csv": "csv",
    ".tsv": "csv",
    ".html": "html",
    ".htm": "html",
    ".pdf": "pdf",
    ".docx": "docx",
    ".xlsx": "sheet",
    ".xls": "sheet",
}

_OFFICE = "application/vnd.openxmlformats-officedocument"
#: Prefixes of media types. Windows declares a CSV as an Excel file.
_MEDIA_TYPES: dict[Format, tuple[str, ...]] = {
    "text": ("text/",),
    "csv": ("text/", "application/csv", "application/vnd.ms-excel"),
    "html": ("text/", "application/xhtml+xml"),
    "pdf": ("application/pdf", "application/x-pdf"),
    "docx": (f"{_OFFICE}.wordprocessingml.document", "application/msword"),
    "sheet": (f"{_OFFICE}.spreadsheetml.sheet", "application/vnd.ms-excel"),
}
ZIP = b"PK\x03\x04"
#: The container of `.xls`, and of any Office file that has a password.
_OLE = b"\xd0\xcf\x11\xe0"


def check_name(file_name: str, mime_type: str | None = None) -> Format:
    """The format that a name promises, if the declared media type agrees."""
    format = EXTENSIONS.get(PurePath(file_name.strip()).suffix.lower())
    if format is None:
        raise Unreadable("unsupported_format")
    declared = (mime_type or "").strip().lower()
    if declared and not declared.startswith(("application/octet-stream", *_MEDIA_TYPES[format])):
        raise Unreadable("type_mismatch")
    return format


def check_file(file_name: str, data: bytes, mime_type: str | None = None) -> Format:
    """The format of a file whose name, size, first bytes and text encoding are acceptable."""
    format = _format(file_name, data, mime_type)
    if format in ("text", "csv", "html"):
        # Refused here, the sender is told the line. A failed job keeps only a code.
        open_text(data)
    return format


def _format(file_name: str, data: bytes, mime_type: str | None) -> Format:
    format = check_name(file_name, mime_type)
    if len(data) > MAX_BYTES:
        raise Unreadable("file_too_large")
    if not data:
        raise Unreadable("empty_document")
    head = data[:4096]
    if format == "pdf":
        fits = b"%PDF-" in head[:1024]
    elif format in ("docx", "sheet"):
        fits = head.startswith((ZIP, _OLE))
    else:
        fits = _is_text(head)
    if fits:
        return format
    if file_name.strip().lower().endswith(".xls") and _is_text(head):
        # Many ERPs write a web page or tab-separated text, and name it so that Excel opens it.
        return "html" if b"<" in head[:16] else "csv"
    raise Unreadable("type_mismatch")


def _is_text(head: bytes) -> bool:
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return True
    return b"\0" not in head and not head.startswith((b"%PDF-", b"{\\rtf"))

"""Why a file cannot be read."""

from typing import Literal

from balcao.core.errors import Invalid
from balcao.core.i18n import _, format_number
from balcao.text.documents.limits import MAX_BYTES, MAX_PAGES, MIB

Cause = Literal[
    "unsupported_format",
    "type_mismatch",
    "file_too_large",
    "empty_document",
    "unreadable_encoding",
    "corrupt_document",
    "encrypted_document",
    "document_too_complex",
    "too_many_rows",
]


class Unreadable(Invalid):
    """The fault is in the file, so reading it again will not help."""

    def __init__(self, cause: Cause, *, line: int | None = None) -> None:
        message = explain(cause) or cause
        if line:
            message += " " + _("Line {line} is the first that is not in UTF-8.", line=line)
        super().__init__(message, code=cause)
        if cause == "file_too_large":
            self.status = 413


def explain(code: str) -> str | None:
    """What a stored code means and what to do about it, if it is one of `Cause`."""
    return {
        "unsupported_format": _(
            "This kind of file is not supported. Send txt, md, csv, pdf, docx, xlsx, xls or html."
        ),
        "type_mismatch": _(
            "The file's content or type does not match its extension. "
            "Open it and save it again in the right format."
        ),
        "file_too_large": _(
            "The file is larger than {size} MiB. Split it into smaller files.",
            size=MAX_BYTES // MIB,
        ),
        "empty_document": _("The file has no readable text."),
        "unreadable_encoding": _(
            "The file mixes text encodings or uses an unknown one, so its accents would be "
            "garbled. Correct them and save it as UTF-8."
        ),
        "too_many_rows": _("The file has over 300,000 rows. Split it."),
        "corrupt_document": _("The file is damaged or incomplete. Save or export it again."),
        "encrypted_document": _("The file is protected by a password. Send a copy without one."),
        "document_too_complex": _(
            "The file has over {pages} pages, or takes too much time or memory to open. "
            "Split it into smaller files.",
            pages=format_number(MAX_PAGES),
        ),
    }.get(code)

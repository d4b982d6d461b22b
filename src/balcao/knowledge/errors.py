"""What a source's `last_error` means."""

from balcao.core.i18n import _
from balcao.llm import errors as providers
from balcao.text import documents

INDEXING_FAILED = "indexing_failed"


def explain(code: str) -> str:
    """The cause and what to do about it, in the reader's language."""
    fallback = _("Reading failed several times. Have the source read again, or see the log.")
    return documents.explain(code) or providers.explain(code) or fallback

"""The errors whose words Venddor's API fixes. Services raise them by code, worded for people."""

from balcao.core.errors import AppError, Conflict, Forbidden, NotFound
from balcao.core.i18n import _


def in_api_words(error: AppError) -> AppError:
    """`error` as programs are told it, with the text and the general code that they match."""
    match error.code:
        case "session_not_found":
            return NotFound("session not found")
        case "chat_disabled":
            return Forbidden("chat widget disabled for this store")
        case "memory_limit_reached":
            limit, advice = error.details["limit"], _("archive or delete one first")
            return Conflict(f"intelligence: active memory limit reached ({limit}); {advice}")
    return error

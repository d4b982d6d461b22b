"""Refusing a JSON body that is past a limit, before its values fill the memory."""

from collections.abc import Mapping

from annotated_types import MaxLen
from pydantic import BaseModel
from pydantic_core import from_json

from balcao.core.i18n import _, format_number

#: Well above the largest batch that a route takes. An object or a list counts as three more.
MAX_VALUES = 3_000_000
_FIRST_PART = 128 * 1024


def list_limits(shape: object) -> dict[str, int]:
    """The most entries that each list at the top of a request's body may have."""
    fields = shape.model_fields if isinstance(shape, type) and issubclass(shape, BaseModel) else {}
    return {
        name: rule.max_length
        for name, field in fields.items()
        for rule in field.metadata
        if isinstance(rule, MaxLen) and getattr(field.annotation, "__origin__", None) is list
    }


def excess(body: bytes, limits: Mapping[str, int]) -> str | None:
    """The limit that the body is past. Raises `ValueError` if it does not start as JSON.

    Ever longer beginnings are parsed, so a list that is far too long is never read whole.
    """
    size = _FIRST_PART
    while size < len(body):
        if _values(body, 2 * size) > MAX_VALUES:
            return _("The body has too many values. Split it.")
        part = from_json(body[:size], allow_partial=True) if limits else None
        for name, most in limits.items() if isinstance(part, dict) else ():
            if isinstance(entries := part and part.get(name), list) and len(entries) > most:
                limit = format_number(most)
                return _("{name} may have at most {limit} entries.", name=name, limit=limit)
        size *= 2
    return None


def _values(body: bytes, end: int) -> int:
    """At least as many as there are, since signs within strings count too."""
    return body.count(b",", 0, end) + 3 * (body.count(b"{", 0, end) + body.count(b"[", 0, end))

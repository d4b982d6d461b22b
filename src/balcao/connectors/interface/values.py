"""Reading and writing the values that every platform's API has."""

import html
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from decimal import ROUND_HALF_UP, Decimal
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar

import httpx2
from pydantic_core import from_json

from balcao.commerce.models import PaymentMethod
from balcao.connectors.interface.shapes import LeftOut, LeftOutReason, Page, PlatformError
from balcao.core.models import now
from balcao.text.folding import fold

T = TypeVar("T")
Json = dict[str, Any]

CURRENCY = "BRL"
#: What a value of an unexpected kind raises on its way into our shapes.
UNREADABLE = (ValueError, ArithmeticError, LookupError, TypeError, AttributeError)

#: Each gateway names its own methods. The first word found wins, so that a card which may be
#: either, as in "Cartão de crédito e débito", counts as the far more common credit.
_METHOD_WORDS: dict[str, PaymentMethod] = {
    "pix": "pix",
    **dict.fromkeys(("boleto", "ticket", "billet"), "boleto"),
    "credit": "credit_card",
    "debit": "debit_card",
    **dict.fromkeys(("cartao", "card"), "credit_card"),
}


def is_id(value: str) -> bool:
    return re.fullmatch(r"[1-9][0-9]{0,17}", value) is not None


def json_of(content: bytes) -> Any:
    with suppress(ValueError):
        return from_json(content)
    return None


def ids_in(given: object) -> list[str]:
    return list(filter(is_id, map(str, given))) if isinstance(given, list) else []


def cents(amount: object) -> int:
    return int((Decimal(str(amount or 0)) * 100).quantize(Decimal(1), ROUND_HALF_UP))


def money(amount: int) -> str:
    return f"{amount // 100}.{amount % 100:02}"


def instant(iso: str | None) -> datetime | None:
    """A time with no offset is in UTC."""
    if not iso or not 1970 <= (moment := datetime.fromisoformat(iso)).year < 8999:
        return None
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def text(value: object, limit: int = 200) -> str:
    """One line. Platforms may store `&` in a name as `&amp;`."""
    return " ".join(html.unescape(str(value or "")).replace("\0", "").split())[:limit]


def link(value: object) -> str | None:
    """A web address that fits our shapes, or nothing."""
    is_web = isinstance(value, str) and value.startswith(("https://", "http://"))
    return str(value) if is_web and len(str(value)) <= 2000 else None


def variant_name(group_name: str, options: dict[str, str]) -> str:
    return " - ".join(filter(None, [group_name, " / ".join(options.values())]))[:500]


def payment_method(*names: object) -> PaymentMethod | None:
    """From a gateway's names for it, the most telling first."""
    folded = [fold(text(name)) for name in names]
    for name in folded:
        for word, method in _METHOD_WORDS.items():
            if word in name:
                return method
    return "other" if any(folded) else None


@contextmanager
def reading(page: Page, id: object, name: object) -> Iterator[None]:
    """One odd row is left out and reported, and the rest of the page is kept."""
    try:
        yield
    except UNREADABLE:
        leave_out(page, id, name, "unreadable")


def leave_out(page: Page, id: object, name: object, reason: LeftOutReason) -> None:
    page.left_out.append(LeftOut(str(id), text(name), reason))


def readable(read: Callable[[Any], T], reply: object) -> T:
    """What `read` makes of a reply. One of another shape fails the request."""
    try:
        return read(reply)
    except UNREADABLE as error:
        raise PlatformError("bad_reply", "200") from error


def _http_date(header: str) -> datetime | None:
    with suppress(ValueError):
        moment = parsedate_to_datetime(header)
        return moment.replace(tzinfo=moment.tzinfo or UTC)
    return None


def platform_time(reply: httpx2.Response) -> datetime:
    """The platform's own clock, for `Pulled.as_of`."""
    return _http_date(reply.headers.get("date", "")) or now()


def asked_wait(reply: httpx2.Response) -> int:
    """The seconds of its `Retry-After`."""
    asked = reply.headers.get("retry-after", "")
    if until := _http_date(asked):
        return int((until - now()).total_seconds())
    return int(asked[:9]) if asked.isascii() and asked.isdecimal() else 0

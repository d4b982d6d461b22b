"""Numbers as merchants type and read them."""

import re
from decimal import Decimal

from babel.numbers import format_decimal

from balcao.core.i18n import _, locale

_WHOLE = {
    ",": r"\d{1,15}|[1-9]\d{0,2}(?:\.\d{3}){1,4}",
    ".": r"\d{1,15}|[1-9]\d{0,2}(?:,\d{3}){1,4}",
}


def read_number(text: str, *, whole: bool = False) -> Decimal:
    """`1.299,90`, `1,299.90`, `R$ 50` or `15%`. Raises `ValueError` unless it has one meaning."""
    bare = text.strip().upper().removeprefix("R$").removesuffix("%").strip()
    readings = set()
    for mark, digits in _WHOLE.items():
        fraction = "" if whole else rf"(?:\{mark}\d{{1,4}})?"
        if re.fullmatch(f"-?(?:{digits}){fraction}", bare, re.ASCII):
            readings.add(Decimal(re.sub(rf"[^\d{mark}-]", "", bare).replace(",", ".")))
    if not readings:
        raise ValueError(_("Use a whole number.") if whole else _("Use a number."))
    if len(readings) > 1:
        raise ValueError(_("This can be read in two ways. Write it like 1299 or 1299.90."))
    return readings.pop()


def read_cents(text: str) -> int:
    cents = read_number(text) * 100
    if cents % 1:
        raise ValueError(_("Use at most two decimals."))
    return int(cents)


def as_typed(number: Decimal | int) -> str:
    """For a field: `read_number` gives the same number back."""
    text = format_decimal(number, "0.####", locale=locale())
    return text + "0" if re.search(r"[.,]\d{3}$", text) else text


def cents_as_typed(cents: int) -> str:
    return format_decimal(Decimal(cents) / 100, "0.00", locale=locale())

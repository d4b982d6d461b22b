"""Fields that take a number: what each accepts, and how it shows the saved value."""

import re
from decimal import Decimal

from babel.numbers import format_decimal, get_group_symbol

from balcao.commerce.rules.amounts import MAX_CENTS
from balcao.core.i18n import _, format_money, locale
from balcao.text.numbers import is_ambiguous, readings

_REAIS = re.compile(r"^\s*R?\$|(?:R\$|reais|real)\s*$", re.IGNORECASE)


def read_number(text: str, *, whole: bool = False) -> Decimal:
    """`1.299,90`, `1,299.90` or `15%`. Raises `ValueError` unless it has one meaning."""
    if not whole and _REAIS.search(text):
        raise ValueError(_("This takes a percentage, not an amount in reais."))
    bare = text.strip().removesuffix("%").strip()
    found = readings(bare, max_decimals=0 if whole else 4)
    if not found or bare.lstrip("-").startswith((",", ".")):
        raise ValueError(_("Use a whole number.") if whole else _("Use a number."))
    if is_ambiguous(found):
        raise ValueError(_("This can be read in two ways. Write it like 1299 or 1299.90."))
    return next(iter(found.values()))


def read_cents(text: str) -> int:
    """`R$ 1.299,90` or `50 reais`. Money has no third decimal, so in Portuguese `1.299` is 1299."""
    if "%" in text:
        raise ValueError(_("This takes an amount in reais, not a percentage."))
    bare = _REAIS.sub("", text).strip()
    thousands = re.fullmatch(rf"[1-9]\d{{0,2}}\{get_group_symbol(locale())}\d{{3}}", bare)
    cents = read_number(bare, whole=bool(thousands)) * 100
    if cents % 1:
        raise ValueError(_("Use at most two decimals."))
    if cents < 0:
        raise ValueError(_("Use {limit} or more.", limit=0))
    if cents > MAX_CENTS:
        raise ValueError(_("Use {limit} or less.", limit=format_money(MAX_CENTS)))
    return int(cents)


def as_typed(number: Decimal | int) -> str:
    """For a field: `read_number` gives the same number back."""
    text = format_decimal(number, "0.####", locale=locale())
    return text + "0" if re.search(r"[.,]\d{3}$", text) else text


def cents_as_typed(cents: int) -> str:
    return format_decimal(Decimal(cents) / 100, "0.00", locale=locale())

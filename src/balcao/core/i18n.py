"""Text for merchants, written in English and translated in each feature's `locale/pt_BR.po`."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Literal

from babel.messages.pofile import read_po
from babel.numbers import format_currency, format_decimal

Language = Literal["pt-BR", "en"]

_language: ContextVar[Language | None] = ContextVar("language", default=None)


def parse_language(tag: str | None) -> Language | None:
    """The supported language nearest to a tag such as `pt`, `pt_BR` or `en-US`."""
    languages: dict[str, Language] = {"pt": "pt-BR", "en": "en"}
    return languages.get((tag or "").strip()[:2].lower())


def language() -> Language:
    return _language.get() or "en"


def locale() -> str:
    """The current language as Babel names it."""
    return language().replace("-", "_")


@contextmanager
def use_language(chosen: Language | None) -> Iterator[None]:
    token = _language.set(chosen)
    try:
        yield
    finally:
        _language.reset(token)


def default_language(fallback: Language) -> None:
    """Speak `fallback` for the rest of this request or job, unless a language was asked for."""
    if _language.get() is None:
        _language.set(fallback)


@cache
def portuguese() -> dict[str, tuple[str, ...]]:
    """Every feature's translations: the singular, then any plural."""
    forms = {}
    for path in sorted(Path(__file__).parents[1].glob("**/locale/*.po")):
        with path.open("rb") as file:
            for entry in read_po(file):
                if entry.id and entry.string:
                    key = entry.id if isinstance(entry.id, str) else entry.id[0]
                    text = entry.string
                    forms[key] = (text,) if isinstance(text, str) else tuple(text)
    return forms


def _(text: str, /, **values: object) -> str:
    """Translate `text`, then fill its `{placeholders}`."""
    if language() == "pt-BR":
        text = portuguese().get(text, (text,))[0]
    return text.format(**values)


@cache
def _english() -> dict[str, str]:
    return {forms[0]: text for text, forms in portuguese().items()}


def retranslate(text: str) -> str:
    """A whole text of ours, written in either language, in the current one. Others are kept."""
    if language() == "pt-BR":
        return portuguese().get(text, (text,))[0]
    return _english().get(text, text)


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Translate a text that depends on a count, which fills `{n}`."""
    forms: tuple[str, ...] = (singular, plural)
    if language() == "pt-BR":
        forms = portuguese().get(singular, forms)
    return forms[0 if n == 1 else -1].format(n=format_number(n), **values)


def format_number(number: int) -> str:
    return format_decimal(number, locale=locale())


def format_money(cents: int) -> str:
    """`R$ 1.299,90` in Portuguese and `R$1,299.90` in English."""
    return format_currency(Decimal(cents) / 100, "BRL", locale=locale()).replace("\xa0", " ")


def format_micros(micros: int) -> str:
    """Millionths of a real, for a price with parts of a cent: `R$ 0,035`."""
    amount = Decimal(micros) / 1_000_000
    text = format_currency(amount, "BRL", locale=locale(), decimal_quantization=False)
    return text.replace("\xa0", " ")

"""Reads an order's number, and what proves its buyer, from a shopper's message."""

import re

_EMAIL = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_CNPJ_OR_CPF = re.compile(
    r"\b(?:\d\d\.?\d{3}\.?\d{3}/\d{4}|\d{3}\.\d{3}\.\d{3})-?\d\d\b|\b\d{9}-\d\d\b"
)
_PHONE = re.compile(
    r"(?<![\w#])(?:\+?55 ?)?\(?\d\d\)?[ .-]?(?:9[ .]?)?\d{4}[ .-]?\d{4}\b|\b\d{11}\b|\b\d{14}\b"
)
_CODE = r"[A-Za-z]{0,4}-?\d[\w-]{0,30}"
_ANNOUNCED = re.compile(
    rf"(?:(?:pedido|order)(?: (?:n[º°o.]?|n[uú]mero|number|[eé]|is|o))*:? *#?|# ?)({_CODE})\b"
    r"(?! (?:dias?|days?|semanas?|vezes))",
    re.IGNORECASE,
)
_BARE = re.compile(r"(?<![\w$/.,-])(?<!\$ )\d{3,9}(?![\w/-]|[.,]\d| (?:reais|dias))")


def order_details(message: str) -> dict[str, str]:
    """The arguments of `orders.status` that the message gives."""
    found = {}
    for name, pattern in (
        ("email", _EMAIL),
        ("number", _ANNOUNCED),
        ("document", _CNPJ_OR_CPF),
        ("phone", _PHONE),
        ("number", _BARE),
    ):
        if name not in found and (match := pattern.search(message)):
            found[name] = match[match.lastindex or 0]
            message = f"{message[: match.start()]} ; {message[match.end() :]}"
    # Eleven bare digits may be a phone or a CPF, and fourteen a CNPJ.
    if found.get("phone", "").isdigit() and len(found["phone"]) in (11, 14):
        found.setdefault("document", found["phone"])
    return found

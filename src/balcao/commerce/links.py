"""Addresses that are passed on to shoppers."""

from urllib.parse import quote


def web_link(address: str | None) -> str | None:
    """The address, if it is one that a shopper can open, with any spaces in it encoded."""
    if address and address.lower().startswith(("https://", "http://")):
        return "".join(quote(letter) if letter.isspace() else letter for letter in address)
    return None


def product_link(permalink: str | None, handle: str, pattern: str | None) -> str | None:
    """A product's own address or, when it came with none, the store's pattern with its handle."""
    return web_link(permalink or (pattern or "").replace("{handle}", quote(handle, safe="")))

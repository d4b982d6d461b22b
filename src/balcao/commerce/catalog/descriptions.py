"""A platform's HTML description of a product, as text, and the reverse."""

import html
import re
import zlib

_HIDDEN_HTML = re.compile(r"(?is)<(script|style)\b.*?(?:</\1>|$)")
_BLOCK_TAG = re.compile(r"(?i)</?(?:p|div|br|li|ul|ol|tr|td|h\d)\b[^<>]*>|\\n")
_TAG = re.compile(r"</?[a-zA-Z!][^<>]*>")
_LONGEST_DESCRIPTION = 100_000


def plain_description(description: str) -> str:
    text = _HIDDEN_HTML.sub("", description[:_LONGEST_DESCRIPTION])
    lines = html.unescape(_TAG.sub("", _BLOCK_TAG.sub("\n", text))).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def html_description(text: str) -> str:
    """Each line as a paragraph. Whatever looks like a tag stays text."""
    lines = (line.strip() for line in text.splitlines())
    return "".join(f"<p>{html.escape(line, quote=False)}</p>" for line in lines if line)


def description_digest(text: str | None) -> int:
    """Equal for a text and for the same text read back from a platform."""
    return zlib.crc32(plain_description(html_description(text or "")).encode())

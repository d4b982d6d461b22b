"""A platform's HTML description of a product, as text."""

import html
import re

_HIDDEN_HTML = re.compile(r"(?is)<(script|style)\b.*?(?:</\1>|$)")
_BLOCK_TAG = re.compile(r"(?i)</?(?:p|div|br|li|ul|ol|tr|td|h\d)\b[^<>]*>|\\n")
_TAG = re.compile(r"</?[a-zA-Z!][^<>]*>")
_LONGEST_DESCRIPTION = 100_000


def plain_description(description: str) -> str:
    text = _HIDDEN_HTML.sub("", description[:_LONGEST_DESCRIPTION])
    lines = html.unescape(_TAG.sub("", _BLOCK_TAG.sub("\n", text))).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())

"""Comparing names the way people type them."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")


def fold(text: str) -> str:
    """`text` without case, accents or repeated spaces."""
    return " ".join(_ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold().split())

"""Symbol fonts, which draw a tick where the file holds a letter such as `ü`."""

import re
from functools import lru_cache

#: The symbols that carry meaning in a store's documents, by their codes in each font.
_FONTS = {
    "wingdings": {
        **dict.fromkeys(b"\x6f\x70\x71\x72\xa8", "☐"),
        **dict(zip(b"\xfb\xfc\xfd\xfe\x78", "✗✓☒☑☒", strict=True)),
        **dict(zip(b"\x6c\x6d\x6e\x9f\xa1\xa4\xa7\xab\xd8", "●○■•○◉▪★➢", strict=True)),
        **dict(zip(b"\xdf\xe0\xe1\xe2\xe7\xe8", "←→↑↓←→", strict=True)),
        **dict(zip(b"\x28\x2a\x43\x44\x4a\x4c", "☎✉👍👎☺☹", strict=True)),
    },
    "wingdings2": dict(zip(b"\x4f\x50\x51\x52\x53\x54\xa3", "✗✓☒☑☒☒☐", strict=True)),
    "webdings": dict(zip(b"\x61\x63\x72", "✓☐✗", strict=True)),
    "symbol": dict(
        zip(b"\x57\x6d\xa3\xae\xb0\xb1\xb3\xb4\xb7\xb9\xbb\xc6\xd6", "Ωµ≤→°±≥×•≠≈∅√", strict=True)
    ),
}
#: Windows also gives each code a place in Unicode's private area.
_TABLES = {
    name: symbols | {0xF000 + code: symbol for code, symbol in symbols.items()}
    for name, symbols in _FONTS.items()
}
#: A PDF writes `ABCDEF+Wingdings-Regular` or `SymbolMT`.
_NAME = re.compile(r"(?:[a-z]{6}\+)?(wingdings2?|webdings|symbol)(?:mt|-?regular)?")


@lru_cache(256)
def symbol_table(font: str) -> dict[int, str]:
    """The table for `str.translate`, which is empty for an ordinary font."""
    name = _NAME.fullmatch(font.lower().replace(" ", ""))
    return _TABLES[name[1]] if name else {}


def as_drawn(text: str, font: str) -> str:
    return text.translate(symbol_table(font))

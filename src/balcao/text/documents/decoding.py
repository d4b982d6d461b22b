"""Bytes to text."""

import re

from bs4 import UnicodeDammit

from balcao.text.documents.errors import Unreadable

#: What UTF-8's accents, signs and emoji, and UTF-16's zeros, look like when they are read as
#: Windows-1252. `Ã` before closing punctuation is left out, as it is real text in “MAÇÃ”.
_GARBLED = re.compile(
    rb"\xc2[\xa0-\xbf]|\xc3(?![\x85\x92\x94\x96\x99\xae\xbb])[\x80-\xbf]|\xc3\x94[A-Za-z]"
    rb"|\xe2[\x80-\xaf][\x80-\xbf]|\xf0\x9f|\xef\xbb\xbf|\0"
)


def decode(data: bytes) -> str:
    """Text that is wholly UTF-8, UTF-16 with a byte-order mark, or Windows-1252.

    Anything else is refused. Nearly any bytes are valid Windows-1252, so a UTF-8 file with one
    foreign row would otherwise pass as that, with every other accent garbled.
    """
    read = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    if read.original_encoding == "windows-1252":
        sound = not _GARBLED.search(data)
    else:
        sound = read.original_encoding in ("utf-8", "utf-16le", "utf-16be", "utf-32le", None)
    if not sound or read.contains_replacement_characters:
        raise Unreadable("unreadable_encoding", line=_first_foreign_line(data))
    return read.unicode_markup or ""


def _first_foreign_line(data: bytes) -> int | None:
    for number, line in enumerate(data.splitlines(), 1):
        if line.decode(errors="ignore").encode() != line:
            return number
    return None

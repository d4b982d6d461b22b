"""Bytes to text. A file is checked a piece at a time, so that a large one is never copied."""

import codecs
import io
import re
from collections import deque
from collections.abc import Iterator

from balcao.text.documents.errors import Unreadable

_PIECE_BYTES = 256 * 1024
_UTF8_START = re.compile(rb"[\xc2-\xf4][\x80-\xbf]")


def decode(data: bytes) -> str:
    return open_text(data).read()


def open_text(data: bytes) -> io.TextIOWrapper:
    """Text that is wholly UTF-8, UTF-16 with a byte-order mark, or Windows-1252."""
    file = io.BytesIO(data)
    file.seek(len(codecs.BOM_UTF8) if data.startswith(codecs.BOM_UTF8) else 0)
    return io.TextIOWrapper(file, _encoding(data), newline="")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        wide = "utf-32" if data.startswith(codecs.BOM_UTF32_LE) else "utf-16"
        if _decodes(data, wide):
            return wide
    elif _decodes(data, "utf-8"):
        return "utf-8"
    elif _decodes(data, "cp1252") and not _has_unicode(data):
        return "cp1252"
    before, foreign, _rest = data.decode(errors="replace").partition("\ufffd")
    raise Unreadable("unreadable_encoding", line=len((before + foreign).splitlines()))


def _pieces(data: bytes) -> Iterator[bytes]:
    """Each ends with a line."""
    file = io.BytesIO(data)
    while piece := file.read(_PIECE_BYTES):
        yield piece + file.readline()


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        deque(codecs.iterdecode(_pieces(data), encoding), maxlen=0)
    except UnicodeError:
        return False
    return True


def _has_unicode(data: bytes) -> bool:
    suspects = (piece for piece in _pieces(data) if b"\0" in piece or _UTF8_START.search(piece))
    return any(any(map(_is_unicode, set(piece.split()))) for piece in suspects)


def _is_unicode(word: bytes) -> bool:
    """Whether it has UTF-8's accents or emoji, or UTF-16's zeros, which Windows-1252 garbles."""
    text = word.decode(errors="replace")
    western = not text.encode("cp1252", "ignore").isascii()
    return "\0" in text or ("\ufffd" not in text and (western or max(text) > "\uffff"))

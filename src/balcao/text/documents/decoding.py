"""Bytes to text."""

from bs4 import UnicodeDammit

from balcao.text.documents.errors import Unreadable

_ACCEPTED = ("utf-8", "utf-16le", "utf-16be", "utf-32le", "windows-1252", None)


def decode(data: bytes) -> str:
    """Text that is wholly UTF-8, UTF-16 with a byte-order mark, or Windows-1252."""
    read = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    mixed = read.original_encoding == "windows-1252" and any(map(_is_unicode, set(data.split())))
    if mixed or read.original_encoding not in _ACCEPTED or read.contains_replacement_characters:
        before, foreign, _rest = data.decode(errors="replace").partition("\ufffd")
        raise Unreadable("unreadable_encoding", line=len((before + foreign).splitlines()))
    return read.unicode_markup or ""


def _is_unicode(word: bytes) -> bool:
    """Whether it has UTF-8's accents or emoji, or UTF-16's zeros, which Windows-1252 garbles."""
    text = word.decode(errors="replace")
    western = not text.encode("cp1252", "ignore").isascii()
    return "\0" in text or ("\ufffd" not in text and (western or max(text) > "\uffff"))

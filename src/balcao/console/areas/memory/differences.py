"""What changed between two texts."""

import re
from typing import Literal, NamedTuple

from rapidfuzz.distance import Indel

_WORD = re.compile(r"\w+[ \t]*|[^\w\n][ \t]*|\n")


class DiffSegment(NamedTuple):
    change: Literal["equal", "delete", "insert"]
    text: str


def differences(before: str, after: str) -> list[DiffSegment]:
    """Line by line, and word by word within the lines that were rewritten."""
    pieces = []
    for old, new in _aligned(before.splitlines(keepends=True), after.splitlines(keepends=True)):
        words = [(old, new)] if old == new else _aligned(_WORD.findall(old), _WORD.findall(new))
        for removed, added in words:
            if removed == added:
                pieces.append(DiffSegment("equal", added))
            else:
                pieces += [DiffSegment("delete", removed), DiffSegment("insert", added)]
    return [piece for piece in pieces if piece.text]


def _aligned(old: list[str], new: list[str]) -> list[tuple[str, str]]:
    """Both sides, cut into stretches that are alternately different and the same."""
    stretches = []
    a = b = 0
    for same in Indel.opcodes(old, new).as_matching_blocks():
        stretches.append(("".join(old[a : same.a]), "".join(new[b : same.b])))
        a, b = same.a + same.size, same.b + same.size
        stretches.append(("".join(old[same.a : a]), "".join(new[same.b : b])))
    return stretches

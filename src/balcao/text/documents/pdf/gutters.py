"""Columns that are hardly more than a space apart, as when text follows right-aligned figures."""

from itertools import pairwise

from balcao.text.documents.headers import is_value
from balcao.text.documents.pdf.geometry import CURRENCIES, Line, Span

#: In points. Words that line up by chance do not do so this exactly.
_ALIGNED = 0.3


def with_narrow_gutters(band: list[Line], lefts: list[float]) -> tuple[list[Line], list[float]]:
    """A table's lines and the left edges of its columns, with those that its rows line up on."""
    words = [[word for phrase in line.phrases for word in phrase.words] for line in band]
    edges = [word.x0 - _ALIGNED for word in words[0][1:] if _opens_column(word.x0, words, band)]
    edges = [edge for edge in edges if all(abs(edge - left) > 2 for left in lefts)]
    if not edges:
        return band, lefts
    lines = [Line([part for p in line.phrases for part in _cut(p, edges)]) for line in band]
    return lines, sorted(lefts + edges)


def _opens_column(x: float, words: list[list[Span]], band: list[Line]) -> bool:
    """Whether a word starts at `x` in most rows, no word crosses it, and a phrase does."""
    pairs = [pair for row in words for pair in pairwise(row)]
    if any(word.x0 < x - _ALIGNED < word.x1 for row in words if len(row) > 1 for word in row):
        return False
    aligned = [(left, right) for left, right in pairs if abs(right.x0 - x) <= _ALIGNED]
    if len(aligned) < max(3, len(words) / 2) or any(left.text in CURRENCIES for left, _ in aligned):
        return False
    # Digits are all equally wide, so `3 dias` and `5 dias` line up too, but only a space apart.
    size, gap = words[0][0].size, min(right.x0 - left.x1 for left, right in aligned)
    space = min((b.x0 - a.x1 for a, b in pairs if b.x0 - a.x1 > 0.2 * size), default=gap)
    named = not any(is_value(word.text) for word in words[0])
    wide = gap > 0.3 * size and (named or gap > 1.2 * space)
    return wide and any(p.x0 < x - _ALIGNED < p.x1 for line in band for p in line.phrases)


def _cut(phrase: Span, edges: list[float]) -> list[Span]:
    first, *rest = phrase.words
    parts = [first]
    for word in rest:
        if any(parts[-1].x0 < edge <= word.x0 for edge in edges):
            parts.append(word)
        else:
            parts[-1] = parts[-1].followed_by(word)
    return parts

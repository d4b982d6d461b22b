"""Columns that are hardly more than a space apart, as when text follows right-aligned figures."""

from itertools import pairwise, takewhile
from math import inf

from balcao.text.documents.headers import is_value
from balcao.text.documents.markup import is_number
from balcao.text.documents.pdf.geometry import CURRENCIES, Line, Span, Stretch, cover

#: In points. Words that line up by chance do not do so this exactly.
_ALIGNED = 0.3


def tight_table(lines: list[Line], start: int) -> list[Line]:
    """The lines from `start` on, cut into cells, if they are a header over rows with figures."""
    header = lines[start]
    if not 1 < len(header.words) <= 20 or any(is_value(word.text) for word in header.words):
        return []
    rows = takewhile(lambda at: _is_row(lines[at - 1], lines[at]), range(start + 1, len(lines)))
    band, lefts = with_narrow_gutters([header, *(lines[at] for at in rows)], [])
    return band if lefts else []


def _is_row(above: Line, line: Line) -> bool:
    close = line.y - above.y < 2.5 * line.phrases[0].size
    return close and any(is_number(word.text) for word in line.words)


def with_narrow_gutters(band: list[Line], lefts: list[float]) -> tuple[list[Line], list[float]]:
    """A table's lines and the left edges of its columns, with those that its rows line up on."""
    rows = [line.words for line in band]
    # A section's name may cross the gutters.
    full = rows[:1] + [row for line, row in zip(band, rows, strict=True) if not _is_name(line)]
    stretches = cover([], [word for row in full for word in row], slack=1)
    edges: list[float] = []
    for (_x0, end), right in pairwise(stretches):
        start = max((left for left in lefts + edges if left <= right[0]), default=-inf)
        if start < end and _is_gutter((start, end), right, rows):
            edges.append(right[0])
    if not edges:
        return band, lefts
    lines = [Line([part for p in line.phrases for part in _cut(p, edges)]) for line in band]
    return lines, sorted(lefts + edges)


def _is_name(line: Line) -> bool:
    return len(line.phrases) == 1 and not any(is_value(word.text) for word in line.words)


def _is_gutter(left: Stretch, right: Stretch, rows: list[list[Span]]) -> bool:
    """Whether the white between two stretches of words, which no word crosses, is a gutter."""
    pairs = [pair for row in rows for pair in pairwise(row)]
    around = [(a, b) for a, b in pairs if left[0] < a.x1 <= left[1] and right[0] <= b.x0 < right[1]]
    if len(around) < max(3, len(rows) / 2) or any(a.text in CURRENCIES for a, _b in around):
        return False
    size, gaps = rows[0][0].size, [b.x0 - a.x1 for a, b in around]
    if max(gaps) > 0.9 * size and any(_line_up([p[side].x1 for p in around]) for side in (0, 1)):
        return True
    if not _line_up([b.x0 for _a, b in around]):
        return False
    # Digits are all equally wide, so `3 dias` and `5 dias` line up too, but only a space apart.
    space = min((b.x0 - a.x1 for a, b in pairs if b.x0 - a.x1 > 0.2 * size), default=size)
    if around[0][0] in rows[0] and not any(is_value(word.text) for word in rows[0]):
        return max(gaps) > 0.3 * size or not _line_up([a.x0 for a, _b in around])
    return min(gaps) > max(0.3 * size, 1.2 * space)


def _line_up(places: list[float]) -> bool:
    return max(places) - min(places) <= _ALIGNED


def _cut(phrase: Span, edges: list[float]) -> list[Span]:
    first, *rest = phrase.words
    parts = [first]
    for word in rest:
        if any(parts[-1].x0 < edge <= word.x0 for edge in edges):
            parts.append(word)
        else:
            parts[-1] = parts[-1].followed_by(word)
    return parts

"""Labels over several columns of a table without rules, as `PAC` over `Capital` and `Interior`."""

from balcao.text.documents.headers import MOST_HEADER_ROWS
from balcao.text.documents.markup import Merged, Row, is_number
from balcao.text.documents.pdf.geometry import Line, Span, Stretch


def label_lines(band: list[Line]) -> int:
    """How many lines of labels stand over the line that names each column."""
    for at, line in enumerate(band[: MOST_HEADER_ROWS + 1]):
        names = [phrase.text for phrase in line.phrases]
        if any(map(is_number, names)):
            break
        above = [phrase for upper in band[:at] for phrase in upper.phrases]
        fullest = len(names) >= max(len(other.phrases) for other in band) - 1
        # The first line of a wrapped name stands over that name alone.
        spans = any(sum(_overlap(label, name) for name in line.phrases) != 1 for label in above[1:])
        if above and fullest and len(names) > len(band[0].phrases):
            return at if spans or len(set(names)) < len(names) else 0
    return 0


def _overlap(a: Span, b: Span) -> bool:
    return a.x0 < b.x1 and b.x0 < a.x1


def label_rows(lines: list[Line], columns: list[Stretch]) -> list[Row]:
    """The first column's name may have a line of its own, halfway down the header."""
    rows = [_spread(line, columns) for line in lines]
    corner = " ".join(row[0] for row in rows if row[0])
    return [[corner, *row[1:]] for row in rows if any(row[1:])] or [[corner, *rows[0][1:]]]


def _spread(line: Line, columns: list[Stretch]) -> Row:
    """A line of labels as a row, with each label in every column that it stands over."""
    row = [""] * len(columns)
    free = 1
    limits = [*(label.x0 for label in line.phrases[1:]), float("inf")]
    for label, limit in zip(line.phrases, limits, strict=True):
        if label.x1 < columns[1][0] and label.x0 < columns[0][1]:
            row[0] = label.text
            continue
        end = max(free + 1, sum(x1 <= limit for _x0, x1 in columns))
        if free < len(columns):
            first, last = _span(label, columns, range(free, end))
            row[first : last + 1] = [label.text, *[Merged(label.text)] * (last - first)]
            free = last + 1
        else:
            row[-1] = f"{row[-1]} {label.text}"
    return row


def _span(label: Span, columns: list[Stretch], free: range) -> tuple[int, int]:
    """The most columns that `label` is centred over, or all from the one where it starts."""
    for first in free:
        if abs(columns[first][0] - label.x0) < 1:
            return first, free[-1]

    def off_centre(span: tuple[int, int]) -> tuple[float, int]:
        distance = abs(columns[span[0]][0] + columns[span[1]][1] - label.x0 - label.x1) / 2
        return max(distance, label.size), span[0] - span[1]

    return min(((first, last) for first in free for last in free if first <= last), key=off_centre)

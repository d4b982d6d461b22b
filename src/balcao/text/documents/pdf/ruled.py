"""Tables whose cells are drawn with lines."""

from bisect import bisect_right
from collections import defaultdict
from itertools import pairwise
from statistics import median

from balcao.text.documents.headers import own_cells
from balcao.text.documents.markup import Merged, Row, is_number
from balcao.text.documents.pdf.geometry import Box, Line, Span, Table, lines_of
from balcao.text.documents.pdf.wrapping import unwrap

_TOLERANCE = 3
#: More lines than any table has make a drawing, and finding cells among them is slow.
_MOST_EDGES = 600


def ruled_tables(words: list[Span], rules: list[Box]) -> tuple[list[Table], list[Span]]:
    """The tables, and the words outside them."""
    tables = []
    for cells in _grids(rules) if words else []:
        rows, outside = _fill(cells, words)
        if sum(len(own_cells(row)) > 1 for row in rows) >= min(2, len(rows) or 1):
            size = median(word.size for word in set(words) - set(outside))
            tables.append(Table(rows, min(cell[1] for cell in cells), size))
            words = outside
    return tables, words


def _grids(rules: list[Box]) -> list[list[Box]]:
    edges = [
        {
            "x0": x0,
            "top": top,
            "x1": x1,
            "bottom": bottom,
            "doctop": top,
            "width": x1 - x0,
            "height": bottom - top,
            "object_type": "line",
            "orientation": "h" if x1 - x0 > bottom - top else "v",
        }
        for x0, top, x1, bottom in set(rules)
    ]
    if len({round(x0) for x0, _top, x1, _bottom in rules if x1 - x0 < 1}) < 3:
        return []
    from pdfplumber import table

    merged = table.merge_edges(edges, _TOLERANCE, _TOLERANCE, _TOLERANCE, _TOLERANCE)
    if len(merged) > _MOST_EDGES:
        return []
    crossings = table.edges_to_intersections(merged, _TOLERANCE, _TOLERANCE)
    return table.cells_to_tables(table.intersections_to_cells(crossings))


def _fill(cells: list[Box], words: list[Span]) -> tuple[list[Row], list[Span]]:
    """A merged cell is repeated in each row and column that it spans."""
    lefts, tops = sorted({cell[0] for cell in cells}), sorted({cell[1] for cell in cells})
    cell_at = {
        (row, column): cell
        for cell in cells
        for row in range(tops.index(cell[1]), bisect_right(tops, cell[3] - 0.1))
        for column in range(lefts.index(cell[0]), bisect_right(lefts, cell[2] - 0.1))
    }
    inside: dict[Box, list[Span]] = defaultdict(list)
    outside: list[Span] = []
    for word in words:
        # By its start, since a spreadsheet lets long text run on under the next cell.
        x, y = min(word.x0 + word.size / 2, (word.x0 + word.x1) / 2), word.y - word.size / 3
        cell = cell_at.get((bisect_right(tops, y) - 1, bisect_right(lefts, x) - 1))
        (inside[cell] if cell and x <= cell[2] and y <= cell[3] else outside).append(word)
    rows = []
    for row in range(len(tops)):
        owners = [cell_at.get((row, column)) for column in range(len(lefts))]
        firsts = [cell and cell[0] == left for cell, left in zip(owners, lefts, strict=True)]
        lines = [
            lines_of(inside[cell]) if cell and first else []
            for cell, first in zip(owners, firsts, strict=True)
        ]
        for texts in _rows(lines):
            for at in range(1, len(texts)):
                if owners[at] and not firsts[at]:
                    texts[at] = Merged(texts[at - 1])
            rows.append(texts)
    return [row for row in rows if any(row)], outside


def _rows(cells: list[list[Line]]) -> list[Row]:
    """One row, or several where only the columns are ruled and a cell holds a stack of prices."""
    stack = max(
        ([line for line in cell if is_number(line.whole.text)] for cell in cells[1:]),
        key=len,
        default=[],
    )
    stacked = len(stack) > 1 and all(len(cell) >= len(stack) for cell in cells[:1])
    starts = [line.y - line.whole.size / 2 for line in stack] if stacked else []
    return [
        [unwrap([line.whole.text for line in cell if top <= line.y < bottom]) for cell in cells]
        for top, bottom in pairwise([float("-inf"), *starts, float("inf")])
    ]

"""Reading order: which lines are columns of text, and which are tables without rules."""

from bisect import bisect_right
from dataclasses import replace
from itertools import pairwise

from balcao.text.documents.headers import is_value
from balcao.text.documents.markup import Row, is_number
from balcao.text.documents.pdf.geometry import (
    BULLETS,
    CURRENCIES,
    Line,
    Span,
    Stretch,
    Table,
    cover,
    lines_of,
)
from balcao.text.documents.pdf.groups import label_lines, label_rows
from balcao.text.documents.pdf.gutters import tight_table, with_narrow_gutters
from balcao.text.documents.pdf.wrapping import unwrap

Item = Line | Table

#: How many lines a band may take to show its gutters.
_SETTLING_LINES = 3


def arrange(words: list[Span], ruled: list[Table]) -> list[Item]:
    """A page's lines and tables in reading order."""
    lines, items = lines_of(words), []
    margin = max((word.x1 for word in words), default=0)
    for table in sorted(ruled, key=lambda table: table.y):
        above = bisect_right(lines, table.y, key=lambda line: line.y)
        items += [*_flow(lines[:above], margin), table]
        lines = lines[above:]
    return items + _flow(lines, margin)


def _flow(lines: list[Line], margin: float) -> list[Item]:
    items: list[Item] = []
    at = 0
    while at < len(lines):
        band, columns = _band(lines, at)
        found = _read_band(band, columns) if len(band) > 1 and len(columns) > 1 else None
        if not found and (band := tight_table(lines, at)):
            found = _read_band(band, _columns(band))
        used, read = found or (1, [replace(lines[at], margin=margin)])
        items += read
        at += used
    return items


def _band(lines: list[Line], start: int) -> tuple[list[Line], list[Stretch]]:
    """The lines from `start` on that leave the same gutters clear, and the columns between."""
    band, columns = [lines[start]], cover([], lines[start].phrases)
    for at in range(start + 1, len(lines)):
        line = lines[at]
        if _divides(band, columns, line, lines[at + 1 : at + 2]):
            band.append(line)
            continue
        wider = cover(columns, line.phrases)
        settling = len(band) < _SETTLING_LINES
        if len(wider) < len(columns) and (
            len(wider) == 1 or (not settling and _joins(band, columns, wider))
        ):
            break
        if len(wider) == 1 and not settling:
            break
        beside = len(line.phrases) == 1 and line.phrases[0].x1 < columns[0][0]
        if beside and not settling and any(is_number(p.text) for p in band[-1].phrases[1:]):
            break
        if _sets_apart(band[-1], line, lines[at + 1 : at + 2]):
            break
        band.append(line)
        columns = wider
    return band, _under_headers(band, columns)


def _divides(band: list[Line], columns: list[Stretch], line: Line, below: list[Line]) -> bool:
    """Whether `line` names a section between rows of figures, so that it may cross the gutters."""
    if not below or len(line.phrases) > 1 or len(band[-1].phrases) < 2:
        return False
    name, row = line.phrases[0], below[0]
    full = len(row.phrases) >= len(band[0].phrases)
    fits = full and len(cover(columns, row.phrases)) >= len(columns)
    close = max(line.y - band[-1].y, row.y - line.y) < 3.5 * name.size
    figures = any(is_number(phrase.text) for phrase in row.phrases[1:])
    crosses = len(cover(columns, line.phrases)) < len(columns) or name.x1 < columns[0][0]
    return fits and close and figures and crosses and len(name.text) < 80 and name.text[0].isupper()


def _places(line: Line, columns: list[Stretch]) -> set[int]:
    return {bisect_right(columns, p.x0, key=lambda column: column[0]) - 1 for p in line.phrases}


def _joins(band: list[Line], columns: list[Stretch], wider: list[Stretch]) -> bool:
    """Whether the wider columns would run two cells of some line together."""
    return any(len(_places(line, wider)) < len(_places(line, columns)) for line in band)


def _under_headers(band: list[Line], columns: list[Stretch]) -> list[Stretch]:
    """A header aligned to the left may not overlap its figures, which are aligned to the right."""
    named = _places(band[0], columns)
    filled = set().union(*(_places(line, columns) for line in band[1:]))
    merged = columns[:1]
    for at in range(1, len(columns)):
        if len(named) > 1 and at - 1 not in filled and at not in named:
            merged[-1] = (merged[-1][0], columns[at][1])
        else:
            merged.append(columns[at])
    return merged


def _sets_apart(above: Line, line: Line, below: list[Line]) -> bool:
    """Whether wide white space comes before `line`, or it is a heading with nothing beside it."""
    size, usual = line.phrases[0].size, above.phrases[0].size
    if line.y - above.y > 3.5 * min(size, usual):
        return True
    clear = line.y - above.y > 1.5 * size and all(other.y - line.y > 1.3 * usual for other in below)
    return clear and len(line.phrases) == 1 and size > 1.12 * usual


def _read_band(band: list[Line], columns: list[Stretch]) -> tuple[int, list[Item]] | None:
    """How many lines were used and what they hold, unless the first is an ordinary line."""
    lefts = [left for left, _right in columns]
    grid = [_cells(line, lefts) for line in band]
    texts = [[row[at] for row in grid if row[at]] for at in range(len(columns))]
    if _is_text_in_columns(texts, grid):
        phrases = [phrase for line in band for phrase in line.phrases]
        return len(band), [
            item
            for left, right in columns
            for item in _flow(lines_of(p for p in phrases if left <= p.x0 <= right), right)
        ]
    full = [at for at, row in enumerate(grid) if sum(map(bool, row)) > 1]
    figures = _last_figures(texts)
    if not full or full[0] > 0 or len(full) < (3 if figures is None else 2):
        return None
    end = full[-1] + 1
    while end < len(band) and _hangs_from(band[end - 1], band[end], grid[end]):
        end += 1
    top = label_lines(band[:end])
    labels, band = band[:top], band[top:end]
    if labels:
        columns = _columns(band)
    band, lefts = with_narrow_gutters(band, [left for left, _right in columns])
    grid = [_cells(line, lefts) for line in band]
    texts = [[cell for cell in column if cell] for column in zip(*grid, strict=True)]
    rows = _rows(band, grid, _last_figures(texts) or 0, lefts)
    if labels:
        rows[:0] = label_rows(labels, _columns(band))
    return end, [Table(rows, band[0].y, band[0].whole.size)]


def _columns(lines: list[Line]) -> list[Stretch]:
    rows = [line for line in lines if len(line.phrases) > 1]
    return cover([], (phrase for line in rows for phrase in line.phrases), slack=1)


def _last_figures(texts: list[list[str]]) -> int | None:
    return next((at for at in reversed(range(len(texts))) if _are_figures(texts[at])), None)


def _cells(line: Line, lefts: list[float]) -> Row:
    row = [""] * len(lefts)
    for phrase in line.phrases:
        at = max(bisect_right(lefts, phrase.x0) - 1, 0)
        row[at] = f"{row[at]} {phrase.text}".strip()
    return row


def _is_text_in_columns(texts: list[list[str]], grid: list[Row]) -> bool:
    if all(map(_is_prose, texts)):
        return True
    abreast = sum(sum(map(bool, row)) > 1 for row in grid)
    staggered = abreast < 0.5 * min(map(len, texts)) and min(map(len, texts)) > 1
    return staggered and not any(map(_are_figures, texts))


def _is_prose(lines: list[str]) -> bool:
    runs_on = sum(line[0].islower() or line[0] in BULLETS for line in lines)
    return runs_on >= 0.25 * len(lines) and sum(map(len, lines)) >= 18 * len(lines)


def _are_figures(cells: list[str]) -> bool:
    return sum(is_number(cell) or cell in CURRENCIES for cell in cells) >= 0.5 * len(cells)


def _hangs_from(above: Line, line: Line, row: Row) -> bool:
    """Whether a line after a table's last full row is the rest of a wrapped cell."""
    close = line.y - above.y <= 1.5 * line.phrases[0].size
    return close and (not row[0] or row[0][0].islower())


def _rows(band: list[Line], grid: list[Row], key: int, lefts: list[float]) -> list[Row]:
    """A row has one value in the `key` column. The lines of wrapped cells join the nearest."""
    gaps = [below.y - above.y for above, below in pairwise(band)]
    longest = max(len(row[0]) for row in grid)
    sections = _section_lines(band, grid, lefts)
    for at in sections:
        grid[at] = [band[at].whole.text, *[""] * (len(lefts) - 1)]
    groups, keyed = [[grid[0]]], bool(grid[0][key])
    for at in range(1, len(band)):
        row, above, gap = grid[at], grid[at - 1], gaps[at - 1]
        leads = at < len(gaps) and gaps[at] < 0.8 * gap
        apart = gap > 1.6 * band[at].phrases[0].size
        # A cell with room to spare did not wrap.
        fresh = row[0][:1].isupper() and 0 < len(above[0]) < 0.5 * longest
        if apart or fresh or sections & {at, at - 1} or (keyed and (row[key] or leads)):
            groups.append([])
            keyed = False
        groups[-1].append(row)
        keyed = keyed or row[key] not in ("", *CURRENCIES)
    return [
        [unwrap([cell for cell in column if cell]) for column in zip(*group, strict=True)]
        for group in groups
    ]


def _section_lines(band: list[Line], grid: list[Row], lefts: list[float]) -> set[int]:
    """The lines that stand alone among the rows and are not the rest of a wrapped cell."""
    found = set()
    for at in range(1, len(band) - 1):
        above, line, below = band[at - 1 : at + 2]
        name = line.phrases[0]
        if len(line.phrases) > 1 or len(below.phrases) < 2 or not name.text[0].isupper():
            continue
        crosses = any(name.x0 < left < name.x1 for left in lefts[1:])
        bolder = name.bold and not below.phrases[0].bold
        # A cell wraps only when its next word does not fit.
        fitted = all(
            upper.phrases[0].x1 + lower.words[0].x1 - lower.x0 + name.size < lefts[1]
            for upper, lower in ((above, name), (line, below.phrases[0]))
        )
        even = min(line.y - above.y, below.y - line.y) > 0.9 * _row_pitch(band)
        column = next(place for place, cell in enumerate(grid[at]) if cell)
        among_figures = is_value(grid[at + 1][column]) and not is_value(name.text)
        if crosses or bolder or (even and (among_figures if column else fitted)):
            found.add(at)
    return found


def _row_pitch(band: list[Line]) -> float:
    full = (b.y - a.y for a, b in pairwise(band) if len(a.phrases) > 1 and len(b.phrases) > 1)
    return min(full, default=0)

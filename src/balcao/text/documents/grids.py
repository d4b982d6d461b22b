"""A grid as people lay it out, with titles, margins and maybe several tables, as Markdown."""

from collections.abc import Iterable
from itertools import takewhile

from balcao.text.documents.headers import (
    MOST_HEADER_ROWS,
    header_depth,
    is_value,
    joined_header,
    names_values,
    own_cells,
)
from balcao.text.documents.markup import Merged, Row, is_header, write_table


def grid_markdown(grid: Iterable[Row]) -> str:
    rows = [[type(cell)(cell.strip()) for cell in cells] for cells in grid]
    return "\n\n".join(map(_titled_table, split_tables(rows)))


def split_tables(rows: list[Row]) -> list[list[Row]]:
    """The rows of each table, with its titles and without empty ones."""
    tables: list[list[Row]] = [[]]
    last = None  # Where the latest row with several cells is.
    for at, row in enumerate(rows):
        if len(own_cells(row)) < 2:
            continue
        between = rows[0 if last is None else last + 1 : at]
        if last is not None and between and _opens_table(rows[at : at + 8], between, tables[-1]):
            # What hangs from the table above, with a gap after it, is that table's note.
            notes = list(takewhile(any, between))
            notes = notes if any(map(any, between[len(notes) :])) else []
            tables[-1] += notes
            tables.append([])
            between = between[len(notes) :]
        tables[-1] += [*filter(any, between), row]
        last = at
    tables[-1] += filter(any, rows[0 if last is None else last + 1 :])
    return [table for table in tables if table]


def _opens_table(ahead: list[Row], between: list[Row], table: list[Row]) -> bool:
    """Whether the first row `ahead`, which comes after a gap or a title, is a new header."""
    row, *below = takewhile(any, ahead)
    earlier = [other for other in table[:12] if len(own_cells(other)) > 1]
    above = [other for other in table[-4:] if len(own_cells(other)) > 1 and other is not earlier[0]]
    if not below or not above:
        return False
    if row == earlier[0] or header_depth([row, *below]) > 1:
        return True
    titled, gap = any(map(any, between)), not all(map(any, between))
    reshaped = _extent(row) != _extent(earlier[0]) and _extent(row) == _extent(below[0])
    figures = any(is_value(cell) for other in above for cell in other)
    if any(map(is_value, row)):
        unlike = names_values(row, below[:3]) and names_values(row, above)
        return unlike and (titled or (reshaped and not any("$" in cell for cell in row)))
    if names_values(row, below[:3]) or (figures and names_values(row, above)):
        return True
    # Among words alone, a title is one more section if the table began with one.
    sectioned = any(len(own_cells(other)) == 1 for other in table[table.index(earlier[0]) :][:2])
    return gap and titled and (reshaped or not sectioned)


def _extent(row: Row) -> tuple[int, int]:
    filled = [at for at, cell in enumerate(row) if cell]
    return filled[0], filled[-1]


def _titled_table(rows: list[Row]) -> str:
    start = _header_start(rows)
    titles = "\n".join(dict.fromkeys(" ".join(own_cells(row)) for row in rows[:start]))
    if start == len(rows):
        return titles
    rows = rows[start:]
    used = sorted({at for row in rows for at, cell in enumerate(row) if own_cells([cell])})
    rows = with_section_rows([[row[at] if at < len(row) else "" for at in used] for row in rows])
    depth = header_depth(rows[: MOST_HEADER_ROWS + 3])
    below = [row for row in rows[1:8] if len(own_cells(row)) > 1]
    if depth > 1:
        table = write_table(joined_header(rows[:depth]), rows[depth:])
    elif len(rows) > 1 and is_header(rows[0], below):
        table = write_table(rows[0], rows[1:])
    else:
        table = write_table(None, rows)
    return f"{titles}\n\n{table}".strip()


def _header_start(rows: list[Row]) -> int:
    """Titles, and lines such as `Vendedor: | Ana`, are much emptier than the table's own rows."""
    usual = max(len(own_cells(row)) for row in rows[:30])
    for at, row in enumerate(rows):
        filled = len(own_cells(row))
        if filled < 2:
            continue
        ahead = rows[at : at + MOST_HEADER_ROWS + 3]
        if header_depth(ahead) > 1:
            return at
        fuller = next((n for n, other in enumerate(ahead) if len(own_cells(other)) > filled), 0)
        over_header = fuller and names_values(ahead[fuller], ahead[fuller + 1 :][:3])
        if sum(map(bool, row)) > usual // 3 and not (over_header and filled < usual - 1):
            return at
    return len(rows)


def with_section_rows(rows: list[Row]) -> list[Row]:
    """A cell that is merged across its whole row is written once, in bold."""
    return [
        [f"**{row[0]}**", *[""] * (len(row) - 1)]
        if len(own_cells(row)) == 1 and row[0] and row[1:] and isinstance(row[1], Merged)
        else row
        for row in rows
    ]

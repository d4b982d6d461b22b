"""Cuts a table at its section rows, such as `Região Nordeste`, which become titles."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from balcao.text.documents.headers import MOST_HEADER_ROWS, header_depth, is_value, joined_header
from balcao.text.documents.markup import Row, is_number, read_row, write_table
from balcao.text.documents.outline import Section

_LONGEST_NAME = 200
_MOST_LEVELS = 3


def with_table_parts(sections: Iterable[Section]) -> Iterator[Section]:
    """The sections, with each table whole across its pages and then cut into its parts."""
    joined: list[Section] = []
    for section in sections:
        if section.runs_on and joined and joined[-1].kind == "table":
            joined[-1].lines += section.lines
        else:
            joined.append(section)
    for section in joined:
        if section.kind != "table":
            yield section
            continue
        for part in _parts(_with_whole_header(section)):
            for _page, lines in groupby(part.lines, lambda line: line.page):
                yield replace(part, lines=list(lines))


def _with_whole_header(table: Section) -> Section:
    """Markdown has room for one header row, so people write the others as rows."""
    below = [line.text for line in table.lines[: MOST_HEADER_ROWS + 3]]
    rows = [read_row(line) for line in [table.label.partition("\n")[0], *below]]
    depth = header_depth(rows) if table.label else 1
    if depth == 1:
        return table
    label = write_table(joined_header(rows[:depth]), [])
    return replace(table, label=label, lines=table.lines[depth - 1 :])


def _parts(table: Section) -> Iterator[Section]:
    rows = [read_row(line.text) for line in table.lines]
    starts = _section_rows(rows, table.titles)
    # The first section's name may stand above the header, where it looks like the table's title.
    displaced = min(starts, default=0) > 0 and _is_sibling(rows, min(starts), table.titles)
    titles, names = table.titles, list[str]()
    for is_name, run in groupby(range(len(rows)), starts.__contains__):
        if is_name:
            new = [_name(rows[at]) for at in run]
            names = names[: -len(new)] + new
            titles = table.titles[:-1] if displaced else table.titles
        else:
            lines = [table.lines[at] for at in run]
            yield replace(table, titles=tuple(dict.fromkeys([*titles, *names])), lines=lines)


def _section_rows(rows: list[Row], titles: tuple[str, ...]) -> set[int]:
    """A row with one cell may also be a product with no price, so it takes a second sign."""
    runs = [
        list(run) for alone, run in groupby(range(len(rows)), lambda at: _alone(rows[at])) if alone
    ]
    runs = [run for run in runs if run[-1] + 1 < len(rows)]
    if not runs:
        return set()
    from_the_top = runs[0][0] == 0
    levels = min(len(runs[0]), _MOST_LEVELS) if from_the_top else 1
    bold = {at for run in runs for at in run[-_MOST_LEVELS:] if "".join(rows[at]).startswith("**")}
    if bold:
        return bold
    return {
        at
        for run in runs
        if from_the_top or _stands_out(rows, run[-1], titles)
        for at in run[-levels:]
    }


def _alone(row: Row) -> bool:
    """Whether the row holds one name and nothing else."""
    if len(row) < 2 or row.count("") != len(row) - 1:
        return False
    name = _name(row)
    figure = is_number(name) if row[0] else is_value(name)
    return 0 < len(name) <= _LONGEST_NAME and not figure and "~~" not in name


def _name(row: Row) -> str:
    return "".join(row).strip("*")


def _stands_out(rows: list[Row], at: int, titles: tuple[str, ...]) -> bool:
    name, following = _name(rows[at]), "".join(rows[at + 1])
    capitals = name.isupper() and following != following.upper()
    return capitals or name.endswith(":") or _is_sibling(rows, at, titles)


def _is_sibling(rows: list[Row], at: int, titles: tuple[str, ...]) -> bool:
    """Whether the rows start over after this one, or it opens with the same word as the title."""
    word = _name(rows[at]).split()[:1]
    again = any(rows[0][:1]) and rows[at + 1][:1] == rows[0][:1]
    return again or (bool(titles) and titles[-1].split()[:1] == word)

"""Lines and tables to Markdown, with paragraphs and tables carried over page breaks."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from balcao.text.documents.grids import split_tables, with_section_rows
from balcao.text.documents.headers import header_depth, joined_header, own_cells
from balcao.text.documents.markup import (
    ARTICLE,
    Row,
    is_header,
    is_number,
    set_changes_apart,
    write_table,
)
from balcao.text.documents.pdf.geometry import BULLETS, TICKS, Line, Span, Table
from balcao.text.documents.pdf.layout import Item
from balcao.text.documents.pdf.wrapping import unwrap

_ITEM = re.compile(rf"[{BULLETS}]|[-–] |§ ?\d|\d{{1,2}}[.)] |[a-z]\) |[IVXL]{{1,6}} ?[-–] ")
_BULLET = re.compile(rf"^(?![{TICKS}])[{BULLETS}] *")
_CAPITALS = re.compile("[^a-zà-ÿ]+")
_LONGEST_HEADING = 160


@dataclass
class _Paragraph:
    lines: list[Span]
    margin: float
    #: Whether white space parts it from the one before.
    spaced: bool


def compose(pages: list[list[Item]], *, headings: bool = True) -> list[str]:
    blocks = _blocks(pages)
    if headings:
        _join_cover(blocks)
    levels = _heading_levels(blocks) if headings else {}
    texts: list[list[str]] = [[] for _page in pages]
    header: Row | None = None
    previous = None
    for at, (page, block) in enumerate(blocks):
        if isinstance(block, Table):
            continued = isinstance(previous, Table) and blocks[at - 1][0] < page
            tables: list[str] = []
            for rows in split_tables(block.rows):
                header, table = _table(rows, header, continued=continued and not tables)
                tables.append(table)
            text = "\n\n".join(tables)
        else:
            text = _BULLET.sub("- ", _text(block))
            text = f"{'#' * levels[at]} {text}" if at in levels else text
        close = isinstance(block, _Paragraph) and not block.spaced
        close = close and isinstance(previous, _Paragraph) and not levels.keys() & {at, at - 1}
        texts[page] += ["\n" if close else "\n\n", text]
        previous = block
    return [set_changes_apart("".join(parts).strip()) for parts in texts]


def _blocks(pages: list[list[Item]]) -> list[tuple[int, _Paragraph | Table]]:
    """Each block, with the page on which it starts."""
    blocks: list[tuple[int, _Paragraph | Table]] = []
    for page, items in enumerate(pages):
        # A page with no text may be a scan, which nothing runs across.
        last = blocks[-1][1] if blocks and pages[page - 1] else None
        for at, item in enumerate(items):
            if at == 0 and isinstance(last, Table) and isinstance(item, Line):
                item = _last_row(item, last)
            if at and isinstance(item, Table) and isinstance(last, Table) and _heads(last, item):
                last.rows.extend(item.rows)
                continue
            if isinstance(item, Table):
                last = item
            elif isinstance(last, _Paragraph) and _continues(last, item.whole, new_page=at == 0):
                last.lines.append(item.whole)
                last.margin = item.margin
                continue
            else:
                spaced = not isinstance(last, _Paragraph) or _spaced(last.lines[-1], item.whole)
                last = _Paragraph([item.whole], item.margin, spaced)
            blocks.append((page, last))
    return blocks


def _join_cover(blocks: list[tuple[int, _Paragraph | Table]]) -> None:
    """A first page with nothing but a few words in large type holds one title."""
    count = sum(page == 0 for page, _block in blocks)
    parts = [block for _page, block in blocks[:count] if isinstance(block, _Paragraph)]
    lines = [line for part in parts for line in part.lines]
    short = sum(len(line.text) for line in lines) <= _LONGEST_HEADING / 2
    if 1 < len(parts) == count and short and _heading_levels(blocks).keys() >= set(range(count)):
        size = max(line.size for line in lines)
        blocks[:count] = [(0, _Paragraph([replace(line, size=size) for line in lines], 0, True))]


def _heads(above: Table, below: Table) -> bool:
    """A header may be drawn as a box of its own."""
    return len(above.rows) == 1 and len(above.rows[0]) == len(below.rows[0])


def _last_row(line: Line, table: Table) -> Item:
    """A single row that ran over to a new page looks like an ordinary line."""
    cells = [phrase.text for phrase in line.phrases]
    return Table([cells], line.y, table.size) if len(cells) == len(table.rows[-1]) else line


def _spaced(above: Span, below: Span) -> bool:
    return not 0 < below.y - above.y < 1.9 * max(above.size, below.size)


def _continues(paragraph: _Paragraph, line: Span, *, new_page: bool) -> bool:
    last = paragraph.lines[-1]
    if abs(last.size - line.size) > 0.2 * line.size:
        return False
    if _ITEM.match(line.text) or ARTICLE.match(line.text):
        return False
    jumped = new_page or line.y < last.y
    if not jumped and _spaced(last, line):
        return False
    finished = last.text.endswith((".", "!", "?", ":", ";"))
    if line.text[0].islower() and not finished:
        return True
    if last.bold != line.bold:
        return False
    if last.bold and _CAPITALS.fullmatch(last.text + line.text):
        return not jumped and abs(last.size - line.size) < 0.5
    first_word = (line.x1 - line.x0) * (len(line.text.split()[0]) + 2) / len(line.text)
    wrapped = last.x1 + first_word > paragraph.margin and len(last.text) > 25
    return wrapped and not finished and not is_number(last.text.split()[-1])


def _text(paragraph: _Paragraph) -> str:
    return unwrap([line.text for line in paragraph.lines])


def _heading_levels(blocks: list[tuple[int, _Paragraph | Table]]) -> dict[int, int]:
    """Headings are short, and larger or bolder than most of the text. Larger ones rank higher."""
    paragraphs = {at: b for at, (_page, b) in enumerate(blocks) if isinstance(b, _Paragraph)}
    styles: Counter[tuple[int, bool]] = Counter()
    for line in (line for paragraph in paragraphs.values() for line in paragraph.lines):
        styles[round(line.size), line.bold] += len(line.text)
    for _page, table in blocks:
        if isinstance(table, Table):
            styles[round(table.size), False] += sum(len(cell) for row in table.rows for cell in row)
    if not styles:
        return {}
    body = styles.most_common(1)[0][0]
    found = {}
    for at, paragraph in paragraphs.items():
        style = min((round(line.size), line.bold) for line in paragraph.lines)
        text = _text(paragraph)
        stands_out = style[0] > 1.12 * body[0] or (style[1] > body[1] and style[0] >= body[0])
        titular = len(text) <= _LONGEST_HEADING and "$" not in text and text[0] not in BULLETS
        if stands_out and titular and not is_number(text):
            found[at] = style
    ranked = sorted(set(found.values()), reverse=True)
    return {at: min(6, ranked.index(style) + 1) for at, style in found.items()}


def _table(rows: list[Row], earlier: Row | None, *, continued: bool) -> tuple[Row | None, str]:
    """The table's header and Markdown. One that runs on from the last page keeps that header."""
    start = 0
    while start < len(rows) - 1 and len(own_cells(rows[start])) == 1:
        start += 1
    titles, rows = rows[:start], rows[start:]
    depth = header_depth(rows)
    first, rest = joined_header(rows[:depth]), rows[depth:]
    runs_on = continued and earlier is not None and len(earlier) == len(first)
    figures = any(is_number(cell) for row in rest[:3] for cell in row)
    header: Row | None
    named = figures or not runs_on
    if first == earlier or depth > 1 or (rest and is_header(first, rest) and named):
        header, rows = first, rest
    elif runs_on:
        header, rows, titles = earlier, titles + rows, []
    else:
        header = None
    table = write_table(header, with_section_rows(rows))
    return header, "\n\n".join([*(own_cells(title)[0] for title in titles), table])

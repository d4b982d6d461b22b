"""The Markdown that readers write and the passage splitter reads."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import pairwise, zip_longest

PAGE_MARK = re.compile(r"^<!-- page (\d{1,6}) -->$", re.MULTILINE)
#: How an article of a law or a clause of a contract opens.
ARTICLE = re.compile(
    r"[*_]{0,3}((?:Art\.?|ART\.?|Artigo|ARTIGO|Article) ?\d[\d.]{0,5}(?<!\.)[º°o]?(?:-[A-Z])?"
    r"|(?:Cláusula|CLÁUSULA) (?:\d{1,3}[ªa]?|[A-ZÉ]\w{2,20}))"
)
#: An email address, a web address or a phone number.
CONTACT = re.compile(r"\w@\w|www\.|\d{4}[- ]\d{4}")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\ufeff\ufffe\ud800-\udfff]")
_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_NUMBER = re.compile(r"[-+−]?(?:R\$|US\$|\$|€)? ?-?\d[\d.,]{0,24} ?%?")
_YEAR = re.compile(r"(?:19|20)\d\d")
_LONGEST_COLUMN_NAME = 120

Row = list[str]


def clean(text: str) -> str:
    """`text` with composed accents, one kind of line break and no control characters."""
    text = _INVISIBLE.sub("", _LINE_BREAK.sub("\n", text)).replace("\xa0", " ")
    return unicodedata.normalize("NFC", text)


def set_off(raised: str, before: str) -> str:
    """Raised text as it is written after `before`, so that 19⁹⁰ does not become 1990."""
    return raised.translate(_RAISED) if before[-1:].isdigit() and raised[:1].isdigit() else raised


def join_pages(pages: Iterable[str]) -> str:
    return "\n\n".join(
        f"<!-- page {number} -->\n\n{PAGE_MARK.sub('', page).strip()}".rstrip()
        for number, page in enumerate(pages, 1)
    )


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def is_header(row: Row, below: Sequence[Row]) -> bool:
    """Whether `row` names the columns. It may hold numbers, such as weights or years."""
    if any(len(cell) > _LONGEST_COLUMN_NAME for cell in row):
        return False
    kinds = [(at, _kind_of_number(cell)) for at, cell in enumerate(row) if is_number(cell)]
    return not any(
        kind == "amount" if not below else kind == _kind_of_number("".join(other[at : at + 1]))
        for at, kind in kinds
        for other in below[:3] or [row]
    )


def _kind_of_number(cell: str) -> str | None:
    if not is_number(cell):
        return None
    return "year" if _YEAR.fullmatch(cell) else "count" if cell.isdigit() else "amount"


def write_table(header: Row | None, rows: Iterable[Row]) -> str:
    """Rows may be shorter than the header. A table with no header gets an empty one."""
    rows = list(rows)
    width = max(len(row) for row in [header or [], *rows])
    header = (header or []) + [""] * (width - len(header or []))
    return "\n".join(_write_row(row) for row in [header, ["---"] * width, *rows])


def _write_row(row: Row) -> str:
    return "| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in row) + " |"


def grid_markdown(grid: Iterable[Row]) -> str:
    """A grid as people lay it out: maybe titles and margins, maybe several tables."""
    tables: list[list[Row]] = [[]]
    after_gap = False
    for cells in grid:
        row = [cell.strip() for cell in cells]
        if any(row):
            if after_gap and tables[-1] and _opens_table(row, tables[-1][-1]):
                tables.append([])
            tables[-1].append(row)
        after_gap = not any(row) or (after_gap and _filled(row) == 1)
    for table, following in pairwise(tables):
        while table and _filled(table[-1]) == 1:
            following.insert(0, table.pop())
    return "\n\n".join(_titled_table(rows) for rows in tables if rows)


def _filled(row: Row) -> int:
    return len(set(row) - {""})


def _opens_table(row: Row, last: Row) -> bool:
    """After an empty row, only words under rows of figures are a new header."""
    if _filled(row) < 2 or any(map(is_number, row)):
        return False
    return _filled(last) == 1 or any(map(is_number, last))


def _titled_table(rows: list[Row]) -> str:
    usual = max(map(_filled, rows[:30]))
    start = next((at for at, row in enumerate(rows) if _filled(row) > max(1, usual // 3)), None)
    titles = [" ".join(dict.fromkeys(filter(None, row))) for row in rows[:start]]
    if start is None:
        return "\n".join(titles)
    rows = rows[start:]
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell})
    rows = [[row[at] for at in used if at < len(row)] for row in rows]
    if _groups_columns(rows):
        rows[:2] = [_joined_header(*rows[:2])]
    headed = len(rows) > 1 and is_header(rows[0], rows[1:4])
    table = write_table(rows[0], rows[1:]) if headed else write_table(None, rows)
    return "\n\n".join([*titles, table])


def _groups_columns(rows: list[Row]) -> bool:
    """Whether the first row's labels span the second's, as `Preço` over `Varejo` and `Atacado`."""
    if len(rows) < 3 or any(map(is_number, rows[0] + rows[1])):
        return False
    columns = list(zip_longest(*rows[:5], fillvalue=""))
    spans = any(left[0] and not top and name for left, (top, name, *_) in pairwise(columns))
    return spans and any(name and any(map(is_number, cells)) for _top, name, *cells in columns)


def _joined_header(groups: Row, names: Row) -> Row:
    header, group = [], ""
    for top, name in zip_longest(groups, names, fillvalue=""):
        group = top or group
        header.append(top if name in ("", top) else f"{group} {name}".strip())
        group = group if name not in ("", top) else ""
    return header

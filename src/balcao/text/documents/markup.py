"""The Markdown that readers write and the passage splitter reads."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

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
_CELL_BORDER = re.compile(r"(?<!\\)\|")
_LONGEST_COLUMN_NAME = 120

#: These enclose an inserted text until `set_changes_apart` has seen it. No real text has them.
INSERTED = "\ufdd0{}\ufdd1"
_CHANGED_FIGURE = re.compile(
    r"(?<![\d.,])(?P<start>\d[\d.,]{0,20})?(?:\ufdd0(?P<first>[\d.,]{1,20})\ufdd1)?"
    r"~~(?P<old>[\d.,]{1,20})~~(?(first)|\ufdd0(?P<new>[\d.,]{1,20})\ufdd1)(?P<end>(?:[.,]?\d)*)"
)
_STRUCK = re.compile(r"(?P<before>\d?)~~[^~\n]+~~(?=(?P<after>\d?))")
_STRUCK_AGAIN = re.compile(r"(?<=\S)~~( ?)~~(?=\S)")

Row = list[str]


class Merged(str):
    """The text of a merged cell, in a column to the right of its first."""

    __slots__ = ()


def clean(text: str) -> str:
    """`text` with composed accents, one kind of line break and no control characters."""
    text = _INVISIBLE.sub("", _LINE_BREAK.sub("\n", text)).replace("\xa0", " ")
    return unicodedata.normalize("NFC", text)


def set_off(raised: str, before: str) -> str:
    """Raised text as it is written after `before`, so that 19⁹⁰ does not become 1990."""
    return raised.translate(_RAISED) if before[-1:].isdigit() and raised[:1].isdigit() else raised


def struck(text: str) -> str:
    """A price that was struck out must not read as the current one."""
    words = text.strip()
    return text.replace(words, f"~~{words}~~") if words else text


def linked(text: str, address: str) -> str:
    words = text.strip()
    spelled_out = address.removeprefix("mailto:").rstrip("/").endswith(words.rstrip("/"))
    if not words or (spelled_out and CONTACT.search(words)) or address.rstrip("/") in words:
        return text
    return text.replace(words, f"[{words}]({address})")


def set_changes_apart(text: str) -> str:
    """Old and new figures as two whole ones, so that 30 corrected to 7 does not read as 307."""

    def both(figure: re.Match[str]) -> str:
        start, end = figure["start"] or "", figure["end"]
        return f"~~{start}{figure['old']}{end}~~ {start}{figure['first'] or figure['new']}{end}"

    def spaced(old: re.Match[str]) -> str:
        if old["before"] and old["after"]:
            return old[0]
        return (
            f"{old['before']} {old[0][1:]}" if old["before"] else old[0] + " " * len(old["after"])
        )

    if "~~" in text:
        text = _CHANGED_FIGURE.sub(both, _STRUCK_AGAIN.sub(r"\1", text.replace("\ufdd1\ufdd0", "")))
    return _STRUCK.sub(spaced, text.replace("\ufdd0", "").replace("\ufdd1", ""))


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
    return "\n".join(write_row(row) for row in [header, ["---"] * width, *rows])


def write_row(row: Row) -> str:
    return "| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in row) + " |"


def read_row(line: str) -> Row:
    cells = _CELL_BORDER.split(line.removeprefix("|"))
    if not cells[-1].strip():
        cells.pop()
    return [cell.strip().replace("\\|", "|") for cell in cells]

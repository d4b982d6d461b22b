"""Which rows of a table name its columns."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from balcao.text.documents.markup import Merged, Row

MOST_HEADER_ROWS = 4
_LONGEST_NAME = 120
_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")
#: What stands in a column of figures in the place of one.
_ANSWER = re.compile(
    r"(?i)[-–—✓✔✗✘☐☑☒✅❌]|gr[aá]tis|gratuit[oa]|isent[oa]|sim|n[aã]o(?: .*)?|n/?[ad]|esgotad[oa]"
    r"|indispon[ií]vel|sob (?:consulta|encomenda)|a combinar|consulte|free|yes|no"
)


def own_cells(row: Row) -> list[str]:
    """The cells that hold something, with a merged one counted once."""
    return [cell for cell in row if cell and not isinstance(cell, Merged)]


def is_value(cell: str) -> bool:
    return bool(_FIGURE.search(cell) or _ANSWER.fullmatch(cell))


def names_values(row: Row, others: Sequence[Row]) -> bool:
    """Whether `row` is unlike the others: words over figures, or `Até 5 kg` over prices."""
    if any(len(cell) > _LONGEST_NAME or _ANSWER.fullmatch(cell) for cell in row):
        return False
    differs = False
    for name, *cells in zip_longest(row, *others, fillvalue=""):
        shapes = {_shape(cell) for cell in cells if cell}
        if is_value(name) and _shape(name) in shapes:
            return False
        differs = differs or bool(name and shapes and "" not in shapes)
    return differs


def _shape(cell: str) -> str:
    """`R$ 19,90` and `R$ 1.250,00` have one shape. Words have none."""
    if not is_value(cell):
        return ""
    return _FIGURE.sub(lambda figure: "9" if figure[0].isdigit() else "9,9", cell)


def header_depth(rows: Sequence[Row]) -> int:
    """How many rows the header takes, as `Correios` over `PAC` over `Capital` takes three."""
    for depth in range(min(MOST_HEADER_ROWS, len(rows) - 1), 1, -1):
        last, body = rows[depth - 1], rows[depth : depth + 3]
        grouped = all(_groups(rows[at], rows[at + 1 : depth]) for at in range(depth - 1))
        # The first column's name covers every row of the header.
        name, under, first = ("".join(row[:1]) for row in (rows[0], last, body[0]))
        corner = name and under in ("", name) and first not in ("", name)
        if grouped and (corner or names_values(last, body)):
            return depth
    return 1


def _groups(labels: Row, below: Sequence[Row]) -> bool:
    """Whether some label spans several of the names below it."""
    names = below[-1]
    if len(own_cells(names)) < 2 or not own_cells(labels[1:]):
        return False
    labels = labels + [""] * (len(names) - len(labels))
    columns = list(zip_longest(labels, _filled_right(labels), names, fillvalue=""))
    spanned = [label for label, group, name in columns if name and group and not own_cells([label])]
    if not spanned or any(_shape(label) == "9,9" or "$" in label for label in labels):
        return False
    if any(spanned) or len(set(names)) < len(names):
        return True
    # With no merged cell to go by, a title with a date beside it must not pass for two labels.
    following = [*labels[1:], labels[-1]]
    return all(
        not after or name in ("", label)
        for label, after, name in zip(labels, following, names, strict=False)
        if label
    )


def _filled_right(labels: Row) -> Row:
    filled: Row = []
    for label in labels:
        filled.append(label or "".join(filled[-1:]))
    return filled


def joined_header(rows: Sequence[Row]) -> Row:
    """One name a column, as `Correios SEDEX Interior`. A gap continues the label on its left."""
    header: Row = []
    left: list[str] = []
    for cells in zip_longest(*rows, fillvalue=""):
        column = list(cells)
        for level in range(len(column) - 1):
            spans = left and set(left[level + 1 :]) - {"", left[level]}
            if (
                spans
                and not column[level]
                and any(column[level:])
                and column[:level] == left[:level]
            ):
                column[level] = left[level]
        header.append(" ".join(dict.fromkeys(filter(None, column))))
        left = column
    return header

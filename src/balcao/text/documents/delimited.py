"""CSV and its relatives."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise

import anydoc

from balcao.text.documents.decoding import open_text
from balcao.text.documents.errors import Unreadable
from balcao.text.documents.grids import grid_markdown
from balcao.text.documents.limits import MAX_BYTES
from balcao.text.documents.markup import Row

#: The comma is last, as it splits `Caneca;19,90` just as evenly.
_SEPARATORS = ";\t|,"
_SAMPLE_ROWS = 20
_SAMPLE_LINES = 2_000
_SAMPLE_CHARS = 500_000


def read_csv(data: bytes) -> str:
    rows = list(csv_rows(data))
    # An empty line parts two tables, unless the file has one after every row.
    double_spaced = not any(above and below for above, below in pairwise(rows))
    return grid_markdown(row for row in rows if row or not double_spaced)


def csv_rows(data: bytes) -> Iterator[Row]:
    """Every record as it is written, empty ones included."""
    return separated_rows(data)[0]


def separated_rows(data: bytes) -> tuple[Iterator[Row], str]:
    """The records, and their separator."""
    csv.field_size_limit(MAX_BYTES)
    file = open_text(data)
    start = file.read(_SAMPLE_CHARS) + file.readline()
    if start.startswith("sep="):  # Excel's hint, which is not a row.
        start = start.partition("\n")[2]
    separator = _separator("\n".join(start[:_SAMPLE_CHARS].split("\n")[:_SAMPLE_LINES]))
    return _records(chain(_lines(start), file), separator), separator


def _lines(text: str) -> Iterable[str]:
    return io.StringIO(text, newline="")


def _records(lines: Iterable[str], separator: str) -> Iterator[Row]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _separator(sample: str) -> str:
    """The one that anydoc finds. It reads only the sample, as its cells take too much memory."""
    try:
        blocks = anydoc.to_document(sample.encode(errors="replace"), "csv").blocks
    except anydoc.ConvertError as error:
        raise Unreadable("corrupt_document") from error
    widths = [len(row) for block in blocks if block.table for row in block.table.grid]

    def agreement(separator: str) -> int:
        rows = islice(filter(None, _records(_lines(sample), separator)), _SAMPLE_ROWS)
        return sum(len(row) == width for row, width in zip(rows, widths, strict=False))

    return max(_SEPARATORS, key=agreement)

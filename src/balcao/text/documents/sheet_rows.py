"""A sheet's rows, kept in compressed blocks so that a large file takes little memory."""

import base64
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from pydantic_core import from_json, to_json

#: A workbook's numbers stay numbers. Its dates become ISO 8601 text.
Cell = str | int | float
#: A row's number, as a spreadsheet shows it, and its cells.
NumberedRow = tuple[int, list[Cell]]

BLOCK_ROWS = 2_000


@dataclass(frozen=True)
class SheetRows:
    """The rows that are not blank."""

    packed: list[str]
    #: Of a CSV.
    separator: str = ""

    @classmethod
    def of(cls, rows: Iterable[NumberedRow], separator: str = "") -> "SheetRows":
        remaining, packed = iter(rows), []
        while block := list(islice(remaining, BLOCK_ROWS)):
            columns = to_json(list(zip(*block, strict=True)))
            packed.append(base64.b64encode(zlib.compress(columns, 1)).decode())
        return cls(packed, separator)

    def blocks(self) -> Iterator[Iterator[NumberedRow]]:
        for text in self.packed:
            numbers, rows = from_json(zlib.decompress(base64.b64decode(text)))
            yield zip(numbers, rows, strict=True)

    def rows(self) -> Iterator[NumberedRow]:
        for block in self.blocks():
            yield from block

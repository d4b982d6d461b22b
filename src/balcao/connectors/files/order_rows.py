"""Which rows of an order sheet make up each order."""

import re
from collections import defaultdict
from collections.abc import Iterator

from balcao.connectors.files.sheets import Row, Sheet
from balcao.text.documents import Cell

_FORMATTED = re.compile(r"([1-9]\d{0,2}(?:[., ]\d{3})+|\d+)(?:[.,]0{1,2})?")
_PACKAGE = re.compile(r"Pacote de (\d{1,3}) produtos")
#: In place of a number: a row that adds up the columns, and one that belongs to no order.
TOTALS, NO_NUMBER = "\0", ""


def grouped_rows(sheet: Sheet) -> Iterator[dict[str, list[Row]]]:
    """The rows of a few whole orders at a time, by number. An order's rows may be far apart."""
    numbers = list(_numbers(sheet))
    last_block = {number: at for at, block in enumerate(numbers) for number in block}
    waiting: dict[str, list[Row]] = defaultdict(list)
    for at, (block, own) in enumerate(zip(sheet.blocks(), numbers, strict=True)):
        for row, number in zip(block, own, strict=True):
            waiting[number].append(row)
        yield {each: waiting.pop(each) for each in dict.fromkeys(own) if last_block[each] == at}


def is_package(row: Row) -> re.Match[str] | None:
    """The row that sums up a cart, whose items follow under numbers of their own."""
    return _PACKAGE.match(row.text("status")) if row.sheet.layout.packages else None


def _numbers(sheet: Sheet) -> Iterator[list[str]]:
    last, packed, has_packages = NO_NUMBER, 0, sheet.layout.packages
    own, date = sheet.mapping.columns["number"], sheet.mapping.columns["placed_at"]
    for block in sheet.padded_blocks():
        numbers = []
        for at, cells in block:
            if not has_packages and cells[date] and _is_plain(cell := cells[own]):
                numbers.append(last := str(cell))
                continue
            row = Row(sheet, at, cells)
            if has_packages and (package := is_package(row)):
                last, packed = _number(row), int(package[1])
            elif packed and not row.text("subtotal"):
                packed -= 1
            else:
                last, packed = _own_or_last(row, last), 0
            numbers.append(last)
        yield numbers


def _is_plain(cell: Cell) -> bool:
    """Whether the cell is a number as it stands, such as `1001`, `#1001` or `2612AB`."""
    return isinstance(cell, str) and cell.lstrip("#").isalnum() and not cell.isalpha()


def _own_or_last(row: Row, last: str) -> str:
    if row.is_total():
        return TOTALS
    # An item's row may leave even the number blank, as merged cells do.
    is_item = any(map(row.text, ("name", "sku", "price"))) and not row.text("placed_at")
    return _number(row) or (last if is_item and last != TOTALS else NO_NUMBER)


def _number(row: Row) -> str:
    """Order 1001 stays the same order when a spreadsheet has formatted it as `1.001`."""
    found = _FORMATTED.fullmatch(text := row.label("number"))
    return re.sub("[., ]", "", found[1]) if found else text

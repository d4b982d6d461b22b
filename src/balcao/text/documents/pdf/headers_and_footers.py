"""Running headers, footers and page numbers."""

import re
from collections import Counter
from itertools import pairwise

from balcao.text.documents.markup import CONTACT
from balcao.text.documents.pdf.geometry import Line
from balcao.text.documents.pdf.layout import Item

_MARGIN = 0.12
_NUMBER = re.compile(r"(?<![\d.,])\d{1,4}(?![\d.,])")


def in_margin(y: float, height: float) -> bool:
    return not _MARGIN * height < y < (1 - _MARGIN) * height


def without_headers_and_footers(pages: list[list[Item]], heights: list[float]) -> list[list[Item]]:
    """Drop what most pages repeat in their margins. A way to reach the store is kept once."""
    marks = [
        _page_marks(items, number, height)
        for number, (items, height) in enumerate(zip(pages, heights, strict=True))
    ]
    counts = Counter(mark for page in marks for mark in set().union(*page))
    # Less than half, since facing pages may take turns.
    enough = max(2, 0.4 * sum(map(bool, pages)))
    kept: list[list[Item]] = []
    contacts: dict[str, Line] = {}
    for items, page in zip(pages, marks, strict=True):
        kept.append([])
        for item, own in zip(items, page, strict=True):
            repeated = [mark for mark in own if counts[mark] >= enough]
            if not repeated:
                kept[-1].append(item)
            elif isinstance(item, Line) and CONTACT.search(item.whole.text):
                contacts.setdefault(min(repeated), item)
    kept[-1] += contacts.values()
    return kept


def _page_marks(items: list[Item], page: int, height: float) -> list[set[str]]:
    """Each item's marks. Only a line that stands apart in a margin has any."""
    lines = sorted((item for item in items if isinstance(item, Line)), key=lambda line: line.y)
    body = {line.y for line in lines if not in_margin(line.y, height)}
    for outward in (lines, lines[::-1]):
        for inner, outer in pairwise(outward):
            if inner.y in body and abs(outer.y - inner.y) < 2.5 * outer.whole.size:
                body.add(outer.y)
    return [
        _marks(item.whole.text, page, top=item.y < height / 2)
        if isinstance(item, Line) and item.y not in body
        else set()
        for item in items
    ]


def _marks(text: str, page: int, *, top: bool) -> set[str]:
    """A line's text, also with each number taken as one that counts the pages."""
    counted = {
        f"{text[: number.start()]}<{int(number[0]) - page}>{text[number.end() :]}"
        for number in _NUMBER.finditer(text)
    }
    return {f"{top} {mark}" for mark in {text, *counted}}

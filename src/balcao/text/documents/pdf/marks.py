"""What a page says about its words with strokes and links."""

import ctypes
import re
from bisect import bisect
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from balcao.text.documents.markup import INSERTED, linked, set_changes_apart
from balcao.text.documents.pdf.geometry import Box, Span, Stretch

_PRICE = re.compile(r"\d[.,]\d\d")
#: Between which shares of the type's size, above the baseline, each kind of stroke runs.
_THROUGH, _UNDER = (0.5, 0.15), (0.05, -0.3)


class Strokes:
    """A page's level strokes, which may strike words out or underline a tracked insertion."""

    def __init__(self, lines: list[Box], words: list[Span]) -> None:
        self._level = sorted((y0, x0, x1) for x0, y0, x1, y1 in lines if y1 - y0 < 1)
        self._words = sorted(words, key=lambda word: word.y)

    def marked(self, word: Span, middles: Callable[[], list[float]]) -> Span:
        """`middles` gives the middle of each letter, as a stroke may cover only some."""
        through = self._crossing(word, _THROUGH)
        if not _PRICE.search(word.text):
            through = [stroke for stroke in through if self._follows_text(stroke, word)]
        if not through:
            return word
        under = self._crossing(word, _UNDER)
        marks = (
            "~~{}~~" if _covers(through, x) else INSERTED if _covers(under, x) else "{}"
            for x in middles()
        )
        runs = groupby(zip(word.text, marks, strict=True), lambda letter: letter[1])
        text = "".join(mark.format("".join(letter for letter, _ in run)) for mark, run in runs)
        return replace(word, text=set_changes_apart(text))

    def _crossing(self, word: Span, shares: Stretch) -> list[Stretch]:
        top, bottom = (bisect(self._level, (word.y - share * word.size,)) for share in shares)
        return [(x0, x1) for _y, x0, x1 in self._level[top:bottom] if x0 < word.x1 and x1 > word.x0]

    def _follows_text(self, stroke: Stretch, word: Span) -> bool:
        """A line that runs on past the text is part of a drawing."""
        top, bottom = (
            bisect(self._words, word.y + share * word.size, key=lambda other: other.y)
            for share in (-0.3, 0.3)
        )
        slack = word.size / 2
        reach = [(other.x0 - slack, other.x1 + slack) for other in self._words[top:bottom]]
        return all(_covers(reach, end) for end in stroke)


def _covers(stretches: list[Stretch], x: float) -> bool:
    return any(x0 <= x <= x1 for x0, x1 in stretches)


def struck_by_notes(page: pdfium.PdfPage) -> Iterator[Box]:
    """The strokes that a reviewer added with a PDF reader's strike-out tool."""
    corners = raw.FS_QUADPOINTSF()
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, index)
        if raw.FPDFAnnot_GetSubtype(note) == raw.FPDF_ANNOT_STRIKEOUT:
            for at in range(raw.FPDFAnnot_CountAttachmentPoints(note)):
                raw.FPDFAnnot_GetAttachmentPoints(note, at, corners)
                xs = (corners.x1, corners.x2, corners.x3, corners.x4)
                y = (corners.y1 + corners.y2 + corners.y3 + corners.y4) / 4
                yield min(xs), y, max(xs), y
        raw.FPDFPage_CloseAnnot(note)


def links(page: pdfium.PdfPage) -> Iterator[tuple[Box, str]]:
    """Each link that leads out of the file, with the box that it covers."""
    position, link, box = ctypes.c_int(), raw.FPDF_LINK(), raw.FS_RECTF()
    while raw.FPDFLink_Enumerate(page, position, ctypes.byref(link)):
        action = raw.FPDFLink_GetAction(link)
        size = raw.FPDFAction_GetURIPath(page.pdf, action, None, 0) if action else 0
        buffer = ctypes.create_string_buffer(size + 1)
        if size and raw.FPDFLink_GetAnnotRect(link, box):
            raw.FPDFAction_GetURIPath(page.pdf, action, buffer, size)
            address = buffer.value.decode(errors="replace").strip().replace(" ", "%20")
            if address.startswith(("http", "mailto:", "tel:")):
                yield (box.left, box.bottom, box.right, box.top), address


def with_links(words: list[Span], boxes: list[tuple[Box, str]]) -> list[Span]:
    """The words, with the first and last of each link's line carrying its marks."""
    words = list(words)
    order = sorted(range(len(words)), key=lambda at: _middle(words[at]))
    for (left, top, right, bottom), address in dict.fromkeys(boxes):
        first, last = (bisect(order, y, key=lambda at: _middle(words[at])) for y in (top, bottom))
        inside = sorted(at for at in order[first:last] if _is_between(words[at], left, right))
        text = " ".join(words[at].text for at in inside)
        name = text.rstrip(".,;:!?")
        if not inside or not name or linked(name, address) == name:
            continue
        start, end = inside[0], inside[-1]
        if words[end].y - words[start].y > words[start].size:
            start = end  # Brackets around several lines would enclose their neighbours too.
        words[start] = replace(words[start], text=f"[{words[start].text}")
        name = words[end].text.rstrip(".,;:!?")
        words[end] = replace(
            words[end], text=words[end].text.replace(name, f"{name}]({address})", 1)
        )
    return words


def _middle(word: Span) -> float:
    return word.y - word.size / 3


def _is_between(word: Span, left: float, right: float) -> bool:
    return min(word.x1, right) - max(word.x0, left) > min(word.x1 - word.x0, right - left) / 2

"""What a page draws: its visible words, straight lines and pictures."""

import ctypes
import math
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, pairwise
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from balcao.text.documents.errors import Unreadable
from balcao.text.documents.limits import MAX_PAGES
from balcao.text.documents.markup import set_off
from balcao.text.documents.pdf.geometry import Box, Span
from balcao.text.documents.pdf.marks import Strokes, links, struck_by_notes, with_links
from balcao.text.documents.symbols import as_drawn, symbol_table

#: PDFium's code for a hyphen that ends a line.
_LINE_END_HYPHEN = "\x02"
_WORD = re.compile(rf"[^\s{_LINE_END_HYPHEN}]+{_LINE_END_HYPHEN}?|{_LINE_END_HYPHEN}")
_PRIVATE = re.compile("[\uf020-\uf0ff]")
_DIGITS = re.compile(r"\d\d")

_Point = tuple[float, float]


@dataclass
class Content:
    height: float = 0
    words: list[Span] = field(default_factory=list)
    #: Horizontal and vertical strokes and edges.
    rules: list[Box] = field(default_factory=list)
    #: The share of the page under pictures.
    pictured: float = 0
    #: Text that was converted to outlines is made of many. Counted only where there are no words.
    curves: int = 0


@dataclass(frozen=True)
class _Style:
    size: float
    bold: bool
    angle: int
    font: str


@contextmanager
def open_pdf(data: bytes) -> Iterator[pdfium.PdfDocument]:
    try:
        with pdfium.PdfDocument(data) as document:
            if len(document) > MAX_PAGES:
                raise Unreadable("document_too_complex")
            yield document
    except pdfium.PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise Unreadable("encrypted_document" if locked else "corrupt_document") from error


def read_content(page: pdfium.PdfPage) -> Content:
    drawing = _Drawing(page)
    letters = page.get_textpage()
    words = list(_words(letters, drawing.visible_text))
    angles = Counter(style.angle for _text, _corners, _origin, style, _place in words)
    angle = angles.most_common(1)[0][0] if angles else 0
    # Turn the page so that most of its text is level, with the origin at its top left.
    turn = pdfium.PdfMatrix().rotate(angle, ccw=True).scale(1, -1)
    left, top, right, bottom = turn.on_rect(*page.get_bbox())
    turn = turn.translate(-left, -top)
    area = max((right - left) * (bottom - top), 1)
    content = Content(bottom - top, pictured=drawing.pictured / area)
    content.rules = [turn.on_rect(*rule) for rule in drawing.rules]
    places = []
    for text, corners, origin, style, place in words:
        # Slanted text is a watermark.
        if min((style.angle - angle) % 90, (angle - style.angle) % 90) <= 10:
            x0, *_between, x1 = sorted([turn.on_point(x, y)[0] for x, y in corners])
            content.words.append(
                Span(text, x0, x1, turn.on_point(*origin)[1], style.size, style.bold)
            )
            places.append(place)
    if not content.words:
        content.curves = sum(map(_curves, drawing.paths))

    def middles(place: range) -> list[float]:
        boxes = (turn.on_rect(*letters.get_charbox(at, loose=True)) for at in place)
        return [(x0 + x1) / 2 for x0, _top, x1, _bottom in boxes]

    lines = [*drawing.rules, *drawing.dashes, *struck_by_notes(page)]
    strokes = Strokes([turn.on_rect(*line) for line in lines], content.words)
    content.words = with_links(
        [
            strokes.marked(word, partial(middles, place))
            for word, place in zip(content.words, places, strict=True)
        ],
        [(turn.on_rect(*box), address) for box, address in links(page)],
    )
    return content


class _Drawing:
    """A walk through the objects of a page, in the page's own coordinates."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self.visible_text: set[int] = set()
        self.rules: list[Box] = []
        #: Strokes too short for a table, which may strike out one digit.
        self.dashes: list[Box] = []
        self.pictured = 0.0
        self.paths: list[Any] = []
        self._clip_boxes: dict[int, Box] = {}
        matrix, window = pdfium.PdfMatrix(), page.get_bbox()
        for index in range(raw.FPDFPage_CountObjects(page)):
            self._visit(raw.FPDFPage_GetObject(page, index), matrix, window)

    def _visit(self, item: Any, matrix: pdfium.PdfMatrix, window: Box) -> None:
        for clip in self._clips(item):
            window = _overlap(window, matrix.on_rect(*clip))
        sides = [ctypes.c_float() for _side in range(4)]
        raw.FPDFPageObj_GetBounds(item, *sides)
        x0, y0, x1, y1 = _overlap(window, matrix.on_rect(*(side.value for side in sides)))
        if x0 > x1 + 1 or y0 > y1 + 1:
            return
        kind = raw.FPDFPageObj_GetType(item)
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            self.visible_text.add(ctypes.addressof(item.contents))
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            self.pictured += (x1 - x0) * (y1 - y0)
        elif kind == raw.FPDF_PAGEOBJ_PATH and not _is_shading(item, min(x1 - x0, y1 - y0)):
            self.paths.append(item)
            # More than a segment to the square point is lettering or a logo, and slow to trace.
            if raw.FPDFPath_CountSegments(item) <= (x1 - x0 + 1) * (y1 - y0 + 1):
                self._trace(item, _matrix(item).multiply(matrix))
        elif kind == raw.FPDF_PAGEOBJ_FORM:
            inner = _matrix(item).multiply(matrix)
            for index in range(raw.FPDFFormObj_CountObjects(item)):
                self._visit(raw.FPDFFormObj_GetObject(item, index), inner, window)

    def _trace(self, path: Any, matrix: pdfium.PdfMatrix) -> None:
        for start, end in pairwise(_segments(path)):
            if raw.FPDFPathSegment_GetType(end) == raw.FPDF_SEGMENT_LINETO:
                rule = _bounds([matrix.on_point(*_point(start)), matrix.on_point(*_point(end))])
                thickness, length = sorted((rule[2] - rule[0], rule[3] - rule[1]))
                if thickness < 1 and length > 2:
                    (self.rules if length > 6 else self.dashes).append(rule)

    def _clips(self, item: Any) -> Iterator[Box]:
        clip = raw.FPDFPageObj_GetClipPath(item)
        for path in range(raw.FPDFClipPath_CountPaths(clip)):
            count = raw.FPDFClipPath_CountPathSegments(clip, path)
            if 0 < count <= 20:
                segment = partial(raw.FPDFClipPath_GetPathSegment, clip, path)
                address = ctypes.addressof(segment(0).contents)  # Objects share their clips.
                if address not in self._clip_boxes:
                    points = [_point(segment(at)) for at in range(count)]
                    self._clip_boxes[address] = _bounds(points)
                yield self._clip_boxes[address]


def _segments(path: Any) -> list[Any]:
    return [raw.FPDFPath_GetPathSegment(path, at) for at in range(raw.FPDFPath_CountSegments(path))]


def _curves(path: Any) -> int:
    return [*map(raw.FPDFPathSegment_GetType, _segments(path))].count(raw.FPDF_SEGMENT_BEZIERTO)


def _matrix(item: Any) -> pdfium.PdfMatrix:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(item, matrix)
    return pdfium.PdfMatrix.from_raw(matrix)


def _is_shading(path: Any, thickness: float) -> bool:
    """A filled rectangle, such as a row's stripe, is a background and not a cell's border."""
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, fill, stroke)
    return thickness > 4 and not stroke.value and raw.FPDFPath_CountSegments(path) <= 5


def _point(segment: Any) -> _Point:
    x, y = ctypes.c_float(), ctypes.c_float()
    raw.FPDFPathSegment_GetPoint(segment, x, y)
    return x.value, y.value


def _bounds(points: list[_Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _overlap(a: Box, b: Box) -> Box:
    return max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])


def _words(
    text: pdfium.PdfTextPage, visible: set[int]
) -> Iterator[tuple[str, list[_Point], _Point, _Style, range]]:
    """Each word, the corners of its first and last letters, its origin, style and place."""
    styles: dict[int, _Style] = {}
    x, y = ctypes.c_double(), ctypes.c_double()
    for word, owner in _runs(text, visible):
        first, last = word.start(), word.end() - 1
        if owner not in styles:
            styles[owner] = _style(text, first)
        start, end = text.get_charbox(first, loose=True), text.get_charbox(last, loose=True)
        raw.FPDFText_GetCharOrigin(text.raw, first, x, y)
        corners = [start[:2], start[2:], end[:2], end[2:]]
        spelled = word[0]
        if _DIGITS.search(spelled) and _owner(text.raw, last) != owner:
            spelled = _with_small_digits(text, word)
        if symbol_table(styles[owner].font) or _PRIVATE.search(spelled):
            spelled = "".join(
                as_drawn(letter, _style(text, at).font) for at, letter in enumerate(spelled, first)
            )
        spelled = spelled.replace(_LINE_END_HYPHEN, "-")
        yield spelled, corners, (x.value, y.value), styles[owner], range(first, last + 1)


def _with_small_digits(text: pdfium.PdfTextPage, word: re.Match[str]) -> str:
    """Cents or a note's number, drawn smaller than the figure that they follow."""
    spelled, size_before = "", 0.0
    for size, run in groupby(range(*word.span()), lambda at: _style(text, at).size):
        part = "".join(word.string[at] for at in run)
        spelled += set_off(part, spelled) if size < 0.85 * size_before else part
        size_before = size
    return spelled


def _runs(text: pdfium.PdfTextPage, visible: set[int]) -> Iterator[tuple[re.Match[str], int]]:
    """Each visible word among the page's characters, and the object that draws its first."""
    codes = map(partial(raw.FPDFText_GetUnicode, text.raw), range(text.count_chars()))
    letters = "".join([chr(code) if code <= sys.maxunicode else "\ufffd" for code in codes])
    owner_of = partial(_owner, text.raw)
    for word in _WORD.finditer(letters):
        owner = owner_of(word.start())
        if owner in visible and owner == owner_of(word.end() - 1):
            yield word, owner
            continue
        for shown, run in groupby(range(*word.span()), lambda at: owner_of(at) in visible):
            if shown:
                places = list(run)
                for part in _WORD.finditer(letters, places[0], places[-1] + 1):
                    yield part, owner_of(part.start())


def _owner(text: Any, index: int) -> int:
    item = raw.FPDFText_GetTextObject(text, index)
    return ctypes.addressof(item.contents) if item else 0


def _style(text: pdfium.PdfTextPage, index: int) -> _Style:
    matrix, name = raw.FS_MATRIX(), ctypes.create_string_buffer(256)
    raw.FPDFText_GetMatrix(text, index, matrix)
    raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
    return _Style(
        size=abs(raw.FPDFText_GetFontSize(text, index)) * math.hypot(matrix.c, matrix.d),
        bold=any(weight in name.value.lower() for weight in (b"bold", b"black")),
        angle=round(-math.degrees(math.atan2(matrix.b, matrix.a))) % 360,
        font=name.value.decode("latin-1"),
    )

"""What a page draws: its visible words, straight lines and pictures."""

import ctypes
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from balcao.documents.errors import Unreadable
from balcao.documents.limits import MAX_PAGES
from balcao.documents.pdf.geometry import Box, Span

#: PDFium's code for a hyphen that ends a line.
_LINE_END_HYPHEN = 2

_Point = tuple[float, float]


@dataclass
class Content:
    height: float = 0
    words: list[Span] = field(default_factory=list)
    #: Horizontal and vertical strokes and edges.
    rules: list[Box] = field(default_factory=list)
    #: The share of the page under pictures.
    pictured: float = 0
    #: Text that was converted to outlines is made of many curves.
    curves: int = 0


@dataclass(frozen=True)
class _Style:
    size: float
    bold: bool
    angle: int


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
    words = list(_words(page.get_textpage(), drawing.visible_text))
    angles = Counter(style.angle for _text, _corners, _origin, style in words)
    angle = angles.most_common(1)[0][0] if angles else 0
    # Turn the page so that most of its text is level, with the origin at its top left.
    turn = pdfium.PdfMatrix().rotate(angle, ccw=True).scale(1, -1)
    left, top, right, bottom = turn.on_rect(*page.get_bbox())
    turn = turn.translate(-left, -top)
    area = max((right - left) * (bottom - top), 1)
    content = Content(bottom - top, pictured=drawing.pictured / area, curves=drawing.curves)
    content.rules = [turn.on_rect(*rule) for rule in drawing.rules]
    for text, corners, origin, style in words:
        # Slanted text is a watermark.
        if min((style.angle - angle) % 90, (angle - style.angle) % 90) <= 10:
            x0, *_between, x1 = sorted([turn.on_point(x, y)[0] for x, y in corners])
            content.words.append(
                Span(text, x0, x1, turn.on_point(*origin)[1], style.size, style.bold)
            )
    return content


class _Drawing:
    """A walk through the objects of a page, in the page's own coordinates."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self.visible_text: set[int] = set()
        self.rules: list[Box] = []
        self.pictured = 0.0
        self.curves = 0
        count = raw.FPDFPage_CountObjects(page)
        for index in range(count):
            self._visit(raw.FPDFPage_GetObject(page, index), pdfium.PdfMatrix(), page.get_bbox())

    def _visit(self, item: Any, matrix: pdfium.PdfMatrix, window: Box) -> None:
        for clip in _clips(item):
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
            self._trace(item, _matrix(item).multiply(matrix))
        elif kind == raw.FPDF_PAGEOBJ_FORM:
            inner = _matrix(item).multiply(matrix)
            for index in range(raw.FPDFFormObj_CountObjects(item)):
                self._visit(raw.FPDFFormObj_GetObject(item, index), inner, window)

    def _trace(self, path: Any, matrix: pdfium.PdfMatrix) -> None:
        segments = [
            raw.FPDFPath_GetPathSegment(path, index)
            for index in range(raw.FPDFPath_CountSegments(path))
        ]
        for start, end in pairwise(segments):
            kind = raw.FPDFPathSegment_GetType(end)
            self.curves += kind == raw.FPDF_SEGMENT_BEZIERTO
            if kind == raw.FPDF_SEGMENT_LINETO:
                rule = _bounds([matrix.on_point(*_point(start)), matrix.on_point(*_point(end))])
                thickness, length = sorted((rule[2] - rule[0], rule[3] - rule[1]))
                if thickness < 1 and length > 6:
                    self.rules.append(rule)


def _matrix(item: Any) -> pdfium.PdfMatrix:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(item, matrix)
    return pdfium.PdfMatrix.from_raw(matrix)


def _is_shading(path: Any, thickness: float) -> bool:
    """A filled rectangle, such as a row's stripe, is a background and not a cell's border."""
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, fill, stroke)
    return thickness > 4 and not stroke.value and raw.FPDFPath_CountSegments(path) <= 5


def _clips(item: Any) -> Iterator[Box]:
    clip = raw.FPDFPageObj_GetClipPath(item)
    for path in range(raw.FPDFClipPath_CountPaths(clip)):
        count = raw.FPDFClipPath_CountPathSegments(clip, path)
        if 0 < count <= 20:
            yield _bounds(
                [_point(raw.FPDFClipPath_GetPathSegment(clip, path, at)) for at in range(count)]
            )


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
) -> Iterator[tuple[str, list[_Point], _Point, _Style]]:
    """Each word, the corners of its first and last letters, its origin and its style."""
    styles: dict[int, _Style] = {}
    x, y = ctypes.c_double(), ctypes.c_double()
    for word, first, last in _runs(text, visible):
        owner = _owner(text, first)
        if owner not in styles:
            styles[owner] = _style(text, first)
        start, end = text.get_charbox(first, loose=True), text.get_charbox(last, loose=True)
        raw.FPDFText_GetCharOrigin(text, first, x, y)
        yield word, [start[:2], start[2:], end[:2], end[2:]], (x.value, y.value), styles[owner]


def _runs(text: pdfium.PdfTextPage, visible: set[int]) -> Iterator[tuple[str, int, int]]:
    """Each word, with the indexes of its first and last characters."""
    letters: list[str] = []
    count, handle = text.count_chars(), text.raw
    for at in range(count + 1):
        code = raw.FPDFText_GetUnicode(handle, at) if at < count else 32
        letter = "-" if code == _LINE_END_HYPHEN else chr(min(code, 0x10FFFF))
        shown = not letter.isspace() and _owner(handle, at) in visible
        if shown:
            letters.append(letter)
        if letters and (not shown or code == _LINE_END_HYPHEN):
            last = at if shown else at - 1
            yield "".join(letters), last - len(letters) + 1, last
            letters = []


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
    )

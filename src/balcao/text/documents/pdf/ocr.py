"""Local OCR, from the `ocr` extra. Its models come inside the package."""

import math
from statistics import median
from typing import Any

from rapidocr import RapidOCR

from balcao.text.documents.pdf.compose import compose
from balcao.text.documents.pdf.geometry import Span
from balcao.text.documents.pdf.images import page_images
from balcao.text.documents.pdf.layout import arrange


def recognise(data: bytes, pages: list[int]) -> list[str]:
    engine = RapidOCR(params={"EngineConfig.onnxruntime.intra_op_num_threads": 1})
    return [
        # The height of a box is too rough a measure of type to tell headings by.
        compose([arrange(_spans(engine(image)), [])], headings=False)[0]
        for image in page_images(data, pages)
    ]


def _spans(found: Any) -> list[Span]:
    """The recognised phrases, turned level: paper is rarely straight on a scanner."""
    if not found.txts:
        return []
    boxes = [[complex(*corner) for corner in box] for box in found.boxes.tolist()]
    edges = sorted((box[1] - box[0] for box in boxes), key=abs)
    tilt = median(math.atan2(edge.imag, edge.real) for edge in edges[len(edges) // 2 :])
    level = complex(math.cos(tilt), -math.sin(tilt))
    spans = []
    for box, text in zip(boxes, found.txts, strict=True):
        top_left, top_right, bottom_right, bottom_left = (corner * level for corner in box)
        height, middle = abs(bottom_left - top_left), (top_left + bottom_right).imag / 2
        if text.strip():
            spans.append(Span(text.strip(), top_left.real, top_right.real, middle, 0.8 * height))
    return spans

"""Pages as images."""

import base64
import io
from collections.abc import Iterator

from PIL.Image import Image

from balcao.text.documents.limits import next_step
from balcao.text.documents.pdf.content import open_pdf

#: About 150 dots an inch on A4, whatever size the page claims to have.
_LONGEST_SIDE = 1_750


def page_images(data: bytes, pages: list[int]) -> Iterator[Image]:
    with open_pdf(data) as document:
        for number in pages:
            next_step()
            page = document[number - 1]
            yield page.render(scale=_LONGEST_SIDE / max(*page.get_size(), 1)).to_pil()
            page.close()


def render(data: bytes, pages: list[int]) -> list[str]:
    """PNG files, in base 64."""
    encoded = []
    for image in page_images(data, pages):
        file = io.BytesIO()
        image.save(file, "PNG")
        encoded.append(base64.b64encode(file.getvalue()).decode())
    return encoded

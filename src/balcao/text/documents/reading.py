"""Reading a file from async code. Each call parses in a child process."""

import asyncio
import base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec

from balcao.text.documents.errors import Unreadable
from balcao.text.documents.formats import check_file
from balcao.text.documents.isolation import run_isolated
from balcao.text.documents.limits import MIB, Limits
from balcao.text.documents.markup import PAGE_MARK, clean, join_pages
from balcao.text.documents.sheet_rows import SheetRows

_OCR_SECONDS_A_PAGE = 90


@dataclass(frozen=True)
class Reading:
    #: Markdown. Each page of a PDF starts with a line such as `<!-- page 3 -->`.
    text: str
    page_count: int | None
    #: The pages, counted from 1, that show something but have no text layer.
    scanned_pages: list[int]

    def with_pages(self, transcriptions: Mapping[int, str]) -> str:
        """The text of a PDF, with these pages' transcriptions in their places."""
        pages = PAGE_MARK.split(self.text)[2::2]
        return join_pages(
            clean(transcriptions.get(number, page)) for number, page in enumerate(pages, 1)
        )


async def read_file(data: bytes, file_name: str) -> Reading:
    """Raises `Unreadable`."""
    format = await asyncio.to_thread(check_file, file_name, data)
    return Reading(
        **await run_isolated("balcao.text.documents.convert:convert", data, Limits(), format=format)
    )


async def read_sheets(data: bytes, file_name: str) -> dict[str, SheetRows]:
    """The rows of each sheet of a workbook, by name. A CSV is one sheet whose name is empty."""
    format = await asyncio.to_thread(check_file, file_name, data)
    if format in ("pdf", "docx"):
        raise Unreadable("unsupported_format")
    sheets = await run_isolated(
        "balcao.text.documents.cells:read_cells", data, Limits(), format=format
    )
    return {name: SheetRows(**fields) for name, fields in sheets.items()}


async def render_pages(data: bytes, pages: Sequence[int]) -> list[bytes]:
    """These pages of a PDF as PNG images."""
    images = await run_isolated(
        "balcao.text.documents.pdf.images:render", data, Limits(), pages=list(pages)
    )
    return [base64.b64decode(image) for image in images]


def ocr_available() -> bool:
    """Whether the `ocr` extra is installed."""
    return all(find_spec(name) for name in ("rapidocr", "onnxruntime"))


async def ocr_pages(data: bytes, pages: Sequence[int]) -> dict[int, str]:
    """These pages of a PDF as Markdown, read on this machine. Needs `ocr_available()`."""
    limits = Limits(
        memory=3072 * MIB,
        step_seconds=_OCR_SECONDS_A_PAGE,
        seconds=_OCR_SECONDS_A_PAGE * (len(pages) + 1),
    )
    texts = await run_isolated(
        "balcao.text.documents.pdf.ocr:recognise", data, limits, pages=list(pages)
    )
    return dict(zip(pages, texts, strict=True))

"""Reading the pages of a PDF that have no text layer."""

from collections.abc import AsyncIterator, Sequence

from balcao.core.runtime import Tenant
from balcao.llm.errors import ProviderError
from balcao.llm.vision import read_page
from balcao.text import documents

_OCR_PAGES_AT_ONCE = 4


async def transcribe(
    tenant: Tenant, data: bytes, pages: Sequence[int]
) -> AsyncIterator[dict[int, str]]:
    """The pages' texts, a few at a time: by the store's vision model, or else by local OCR."""
    unread = list(pages)
    try:
        while unread:
            [image] = await documents.render_pages(data, unread[:1])
            yield {unread[0]: await read_page(tenant, image)}
            del unread[0]
    except ProviderError as error:
        if error.code != "vision_unavailable" or not documents.ocr_available():
            raise
    for start in range(0, len(unread), _OCR_PAGES_AT_ONCE):
        yield await documents.ocr_pages(data, unread[start : start + _OCR_PAGES_AT_ONCE])

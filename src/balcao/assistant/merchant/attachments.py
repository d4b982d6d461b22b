"""Reading a file into the text or the image that goes with a message."""

import asyncio
from pathlib import PureWindowsPath

from balcao.assistant.merchant.schemas import MAX_ATTACHMENT_CHARS, Attachment
from balcao.core.errors import Invalid, TooLarge
from balcao.core.i18n import _, format_number
from balcao.core.routing import MIB
from balcao.llm.pictures import as_picture
from balcao.text.documents import MAX_BYTES, Reading, read_file

_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif")


async def read_attachment(file_name: str, content: bytes) -> Attachment:
    name = PureWindowsPath(file_name).name[-255:]  # Takes either kind of slash.
    if len(content) > MAX_BYTES:
        raise TooLarge(_("The file is larger than {size} MiB.", size=MAX_BYTES // MIB))
    if name.lower().endswith(_IMAGE_SUFFIXES):
        image = await asyncio.to_thread(as_picture, content)
        return Attachment(attachment_filename=name, attachment_image=image.data_url)
    text = _whole_text(await read_file(content, name))
    if len(text) > MAX_ATTACHMENT_CHARS:
        raise TooLarge(
            _(
                "This document has more than {limit} characters, too many for one message. "
                "Add it to the knowledge base instead.",
                limit=format_number(MAX_ATTACHMENT_CHARS),
            )
        )
    return Attachment(attachment_filename=name, attachment_text=text)


def _whole_text(reading: Reading) -> str:
    if not reading.scanned_pages:
        return reading.text
    if len(reading.scanned_pages) == reading.page_count:
        raise Invalid(
            _(
                "This PDF is a scan, with no text to read. Add it to the knowledge base, "
                "or attach a page as an image."
            )
        )
    unread = _("(This page is a scan, and was not read.)")
    return reading.with_pages(dict.fromkeys(reading.scanned_pages, unread))

"""An inbox message as the requests that carry it."""

from typing import Any
from urllib.parse import urlsplit

from balcao.channels.whatsapp.choices import interactive, without_choices
from balcao.channels.whatsapp.formatting import MAX_CAPTION, for_whatsapp, length, pieces
from balcao.inbox.models import Message

#: WhatsApp shows only JPEG and PNG.
_OTHER_PICTURES = (".webp", ".gif", ".svg", ".avif")


def text_payload(text: str) -> dict[str, Any]:
    return {"type": "text", "text": {"body": text, "preview_url": "http" in text}}


def payloads(message: Message, *, plain: bool) -> list[dict[str, Any]]:
    """Meta charges for each, so a reply with cards is the caption of the first one's picture."""
    if template := (message.details or {}).get("template"):
        return [{"type": "template", "template": template}]
    text = for_whatsapp(message.body)
    body, choices = without_choices(text)
    if choices and not plain:
        return [{"type": "interactive", "interactive": interactive(body, choices)}]
    if not plain and (link := picture_of(message)) and length(text) <= MAX_CAPTION:
        return [{"type": "image", "image": {"link": link, "caption": text}}]
    return [text_payload(piece) for piece in pieces(text)]


def picture_of(message: Message) -> str | None:
    link: str = next((card.get("image_url") for card in message.cards or ()), None) or ""
    usable = link.startswith(("https://", "http://"))
    return link if usable and not urlsplit(link).path.lower().endswith(_OTHER_PICTURES) else None

"""What each kind of WhatsApp message says, as the inbox keeps it."""

from dataclasses import dataclass
from typing import Any

from pydantic import Field, TypeAdapter, ValidationError

from balcao.channels.whatsapp.choices import choice_tapped
from balcao.channels.whatsapp.events import Shape, Text

_MEDIA = ("image", "audio", "video", "document", "sticker")


@dataclass(frozen=True)
class Content:
    type: str
    body: str = ""
    media_id: str | None = None
    media_type: str | None = None
    file_name: str | None = None


class _Media(Shape):
    #: It goes into an address.
    id: str = Field(pattern=r"^[\w-][\w.-]{0,199}$")
    mime_type: Text = "application/octet-stream"
    caption: Text = ""
    filename: Text | None = None


class _Words(Shape):
    """A text, a tap on a template's button, a reaction or a place."""

    body: Text = ""
    text: Text = ""
    emoji: Text = ""
    name: Text = ""
    address: Text = ""
    latitude: float | None = None
    longitude: float | None = None

    def __str__(self) -> str:
        place = "" if self.latitude is None else f"{self.latitude}, {self.longitude}"
        said = (self.body, self.text, self.emoji, self.name, self.address, place)
        return "\n".join(filter(None, said))


class _Tapped(Shape):
    id: Text = ""
    title: Text = ""


class _Tap(Shape):
    button_reply: _Tapped | None = None
    list_reply: _Tapped | None = None


class _Name(Shape):
    formatted_name: Text = ""


class _Phone(Shape):
    phone: Text = ""


class _Card(Shape):
    name: _Name = _Name()
    phones: tuple[_Phone, ...] = ()


class _Item(Shape):
    product_retailer_id: Text
    quantity: int = 1


class _Order(Shape):
    text: Text = ""
    product_items: tuple[_Item, ...] = ()


class _Edited(Shape, extra="allow"):
    type: Text


class _Edit(Shape):
    message: _Edited


_CARDS = TypeAdapter(list[_Card])


def read_content(kind: str, content: Any) -> Content:
    """A kind or a shape that is not known is kept as `unsupported`."""
    try:
        if kind == "edit":  # It stands as a new message, so that the correction is answered.
            edited = _Edit.model_validate(content).message
            return read_content(edited.type, (edited.model_extra or {}).get(edited.type))
        if kind in _MEDIA:
            media = _Media.model_validate(content)
            media_type = media.mime_type.partition(";")[0].strip().lower()
            return Content(kind, media.caption, media.id, media_type, media.filename)
        words = _words(kind, content).strip()
    except ValidationError:
        words = ""
    return Content(kind if words or kind == "reaction" else "unsupported", words)


def _words(kind: str, content: Any) -> str:
    match kind:
        case "text" | "button" | "reaction" | "location":
            return str(_Words.model_validate(content))
        case "interactive":
            tap = _Tap.model_validate(content)
            tapped = tap.button_reply or tap.list_reply or _Tapped()
            return choice_tapped(tapped.id) or tapped.title
        case "contacts":
            return "\n".join(
                " ".join([card.name.formatted_name, *(each.phone for each in card.phones)])
                for card in _CARDS.validate_python(content)
            )
        case "order":
            order = _Order.model_validate(content)
            lines = (
                f"{item.quantity} × {item.product_retailer_id}" for item in order.product_items
            )
            return "\n".join([order.text, *lines])
    return ""

"""A message's attachment stays with it, for later turns and for the message that replaces it."""

from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import bindparam, select

from balcao.assistant.merchant.models import ChatMessage
from balcao.assistant.merchant.schemas import MAX_ATTACHMENT_CHARS, MessageSend
from balcao.core.db import TenantDb, prepared
from balcao.llm.pictures import Picture

#: How many of a session's earlier attachments a turn is given.
MAX_EARLIER = 5
#: In a message's details: the provider refused the turn that brought its attachment.
REFUSED = "attachment_refused"

_ATTACHED = select(
    ChatMessage.details,
    ChatMessage.attachment_text,
    ChatMessage.attachment_image,
    ChatMessage.attachment_image_type,
).where(ChatMessage.attachment_text.is_not(None) | ChatMessage.attachment_image_type.is_not(None))
_LATEST = prepared(
    _ATTACHED.filter_by(session_id=bindparam("session"))
    .where(ChatMessage.position < bindparam("before"))
    .order_by(ChatMessage.position.desc())
    .limit(MAX_EARLIER)
)


class Document(NamedTuple):
    name: str | None
    text: str
    is_cut: bool = False


@dataclass
class Earlier:
    """What was attached to earlier messages, oldest first."""

    documents: list[Document] = field(default_factory=list)
    images: list[tuple[str | None, Picture]] = field(default_factory=list)


async def earlier_attachments(db: TenantDb, session_id: UUID, *, before: int, used: int) -> Earlier:
    """The documents share one message's room, less the `used` characters. The newest go first."""
    found, room = Earlier(), MAX_ATTACHMENT_CHARS - used
    rows = await db.execute(_LATEST, {"session": session_id, "before": before})
    for details, text, image, image_type in rows:
        if details.get(REFUSED):
            continue
        name = details.get("attachment_filename")
        if text:
            found.documents.insert(0, Document(name, text[:room], is_cut=len(text) > room))
            room = max(0, room - len(text))
        if image and image_type:
            found.images.insert(0, (name, Picture(image_type, image)))
    return found


async def keep_attachment(
    db: TenantDb, session_id: UUID, replaced_id: UUID, request: MessageSend
) -> None:
    """Give `request` the file of the message that it replaces, unless it brings its own."""
    if request.attachment_text or request.attachment_image:
        return
    rows = await db.execute(_ATTACHED.filter_by(id=replaced_id, session_id=session_id))
    for details, text, image, image_type in rows:
        request.attachment_filename = details.get("attachment_filename")
        request.attachment_text = text
        if image and image_type:
            request.attachment_image = Picture(image_type, image).data_url


async def mark_refused(db: TenantDb, message_id: UUID) -> None:
    """Leave its attachment out of later turns, which a model that cannot take it would fail."""
    for message in await db.scalars(select(ChatMessage).filter_by(id=message_id)):
        message.details = {**message.details, REFUSED: True}

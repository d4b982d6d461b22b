"""What a turn answers: one message or a burst of them, with their voice notes and photos."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from sqlalchemy import select

from balcao.assistant.engine.prompts import as_data, shorten
from balcao.assistant.shopper.models import Execution
from balcao.core.db import TenantDb
from balcao.core.i18n import _
from balcao.inbox.models import Message

MAX_CHARS = 20_000


@dataclass(frozen=True)
class Asked:
    #: The shopper's own words or, with none, what their photos show.
    words: str
    #: The same for a model, which is also told of each file.
    prompt: str
    #: The kinds of message that could not be read.
    unread: Sequence[str] = ()

    @classmethod
    def of(cls, messages: Sequence[Message]) -> Self:
        words = [each.body for each in messages if each.body]
        words = words or [each.media_description for each in messages if each.media_description]
        prompt = "\n".join(filter(None, map(for_model, messages)))
        unread = [each.type for each in messages if _is_unread(each)]
        return cls(shorten("\n".join(words), MAX_CHARS), shorten(prompt, MAX_CHARS), unread)

    def request_for_text(self) -> str:
        if "audio" in self.unread:
            return _("I couldn't listen to your audio. Could you write your message?")
        if "image" in self.unread:
            return _("I couldn't see your photo. Could you describe it in writing?")
        return _("I can't open this kind of message. Could you write what you need?")


async def messages_asked(db: TenantDb, execution: Execution) -> list[Message]:
    """In the order in which they were written, which a channel may not have kept."""
    if execution.burst_from is None:
        return [await db.require(Message, execution.message_id)]
    burst = select(Message).filter_by(conversation_id=execution.conversation_id, author="contact")
    found = await db.scalars(
        burst.where(Message.position.between(execution.burst_from, execution.position))
    )
    return sorted(found, key=lambda each: (each.sent_at or each.created_at, each.position))


def _is_unread(message: Message) -> bool:
    return message.type == "unsupported" or message.media_state not in (None, "read")


def for_model(message: Message) -> str:
    if message.author != "contact":
        return message.body
    if message.media_description:
        note = "(The shopper sent a photo.)\n" + as_data(message.media_description, "photo")
    elif _is_unread(message):
        note = f"(The shopper sent a message that you cannot open, of the kind {message.type}.)"
    else:
        return message.body
    return f"{note}\n{message.body}".strip()

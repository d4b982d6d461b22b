"""A conversation's messages with the personal data taken out."""

import asyncio
from collections.abc import Sequence

from balcao.inbox.models import Contact, Message
from balcao.text.redaction import Redacted, redact_conversation


def names_of(contact: Contact) -> list[str]:
    return [name for name in (contact.profile_name, contact.display_name) if name]


async def anonymise(messages: Sequence[Message], names: Sequence[str]) -> Redacted:
    bodies = [message.body for message in messages]
    return await asyncio.to_thread(redact_conversation, bodies, known_names=names)

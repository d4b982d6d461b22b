"""Erasing a contact and their conversations."""

from uuid import UUID

from sqlalchemy import delete, select

from balcao.accounts.access import Actor
from balcao.accounts.permissions import Permission
from balcao.erasure.models import Receipt
from balcao.erasure.service import Erasure, erase, erasure_transaction
from balcao.inbox.contacts import require_contact
from balcao.inbox.models import Contact, Conversation, Message
from balcao.text.redaction import redact

#: How many of a contact's messages the receipt's scan looks for.
_SOUGHT_MESSAGES = 500
_SMALL_TALK_CHARS = 40


async def delete_contact(actor: Actor, id: UUID) -> Receipt:
    """Erase the contact, all that they said, and all that was drawn from it."""
    actor.require(Permission.ADMIN)
    async with erasure_transaction(actor) as db:
        return await erase(db, "contact", (await require_contact(db, id, lock=True)).id)


def _is_their_own(message: str) -> bool:
    """Everyone says "obrigada" and "qual o prazo de entrega?", so finding those shows nothing."""
    return len(message) > _SMALL_TALK_CHARS or redact(message) != message


async def erase_contacts(erasure: Erasure) -> None:
    db = erasure.db
    theirs = select(Conversation.id).where(Conversation.contact_id.in_(erasure.ids))
    for contact in await db.scalars(select(Contact).where(Contact.id.in_(erasure.ids))):
        erasure.look_for(contact.wa_id, contact.phone, contact.profile_name, contact.display_name)
    said = select(Message.body).where(Message.conversation_id.in_(theirs))
    latest = said.filter_by(author="contact").order_by(Message.created_at.desc())
    erasure.look_for(*filter(_is_their_own, await db.scalars(latest.limit(_SOUGHT_MESSAGES))))

    await erasure.bury(await db.scalars(theirs))
    await erasure.run(delete(Message).where(Message.conversation_id.in_(theirs)))
    await erasure.run(delete(Conversation).where(Conversation.contact_id.in_(erasure.ids)))
    await erasure.run(delete(Contact).where(Contact.id.in_(erasure.ids)))

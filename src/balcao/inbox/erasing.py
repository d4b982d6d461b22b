"""Erasing a contact and their conversations."""

from itertools import groupby
from operator import attrgetter
from uuid import UUID

from sqlalchemy import delete, select

from balcao.accounts.access import Actor
from balcao.accounts.permissions import Permission
from balcao.erasure.models import Receipt
from balcao.erasure.service import Erasure, erase, erasure_transaction
from balcao.erasure.sought import Line
from balcao.inbox.contacts import identifiers_of, require_contact
from balcao.inbox.models import Contact, Conversation, Identity, Message, media_key


async def delete_contact(actor: Actor, id: UUID) -> Receipt:
    """Erase the contact, all that they said, and all that was drawn from it."""
    actor.require(Permission.ADMIN)
    async with erasure_transaction(actor) as db:
        return await erase(db, "contact", (await require_contact(db, id, lock=True)).id)


async def erase_contacts(erasure: Erasure) -> None:
    db = erasure.db
    theirs = select(Conversation.id).where(Conversation.contact_id.in_(erasure.ids))
    for contact in await db.scalars(select(Contact).where(Contact.id.in_(erasure.ids))):
        erasure.sought.identifiers += identifiers_of(contact)
    said = select(Message.conversation_id, Message.body, Message.author)
    said = said.where(Message.conversation_id.in_(theirs))
    rows = await db.execute(said.order_by(Message.conversation_id, Message.position))
    for _id, thread in groupby(rows, attrgetter("conversation_id")):
        erasure.sought.conversations.append([Line(m.body, m.author == "contact") for m in thread])

    ids = list(await db.scalars(theirs))
    # A channel may deliver a message again for days, and must find that it was erased.
    repeatable = select(Message.id).where(
        Message.conversation_id.in_(theirs), Message.external_id.is_not(None)
    )
    await erasure.bury([*ids, *await db.scalars(repeatable)])
    erasure.remove_files(*map(media_key, ids))
    await erasure.run(delete(Message).where(Message.conversation_id.in_(theirs)))
    await erasure.run(delete(Conversation).where(Conversation.contact_id.in_(erasure.ids)))
    await erasure.run(delete(Identity).where(Identity.contact_id.in_(erasure.ids)))
    await erasure.run(delete(Contact).where(Contact.id.in_(erasure.ids)))

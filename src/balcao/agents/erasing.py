"""What an erasure does to contacts, executions and proposals."""

from uuid import UUID

from sqlalchemy import case, delete, select, update

from balcao.agents.contacts.people import require_contact
from balcao.agents.models import UNFINISHED, Contact, Conversation, Execution, Message, Proposal
from balcao.assistant.models import Checkpoint, Trace
from balcao.assistant.running import stop_thread
from balcao.assistant.traces import traces_quoting
from balcao.erasure.models import Receipt
from balcao.erasure.service import ERASED_MEMORY, Erasure, erase, erasure_transaction
from balcao.identity.access import Actor
from balcao.identity.permissions import Permission
from balcao.knowledge.models import Source
from balcao.redaction import redact

#: How many of a contact's messages the receipt's scan looks for.
_SOUGHT_MESSAGES = 500
_SMALL_TALK_CHARS = 40


async def delete_contact(actor: Actor, id: UUID) -> Receipt:
    """Erase the contact, all that they said, and all that was drawn from it."""
    actor.require(Permission.ADMIN)
    async with erasure_transaction(actor) as db:
        return await erase(db, "contact", (await require_contact(db, id, lock=True)).id)


async def erase_copies(erasure: Erasure) -> None:
    """An unsent reply may repeat, in any words, whatever its turn had read."""
    readers = await traces_quoting(erasure.db, erasure.ids)
    waiting = Execution.status == "awaiting_approval"
    await erasure.run(
        update(Execution)
        .where(Execution.id.in_(readers), Execution.draft.is_not(None))
        .values(
            draft=ERASED_MEMORY,
            status=case((waiting, "superseded"), else_=Execution.status),
            error_code=case((waiting, "context_erased"), else_=Execution.error_code),
        )
    )
    await erasure.run(
        update(Proposal)
        .where(Proposal.memory_entry_id.in_(erasure.ids))
        .values(
            content=ERASED_MEMORY,
            reason=ERASED_MEMORY,
            decision_reason=None,
            memory_entry_id=None,
            status=case((Proposal.status == "pending", "rejected"), else_=Proposal.status),
            revision=Proposal.revision + 1,
        )
    )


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

    imported = select(Source.id).where(Source.conversation_id.in_(theirs))
    await erasure.include("source", await db.scalars(imported))
    learned = select(Proposal.memory_entry_id).where(Proposal.conversation_id.in_(theirs))
    await erasure.include("entry", filter(None, await db.scalars(learned)))

    turns = select(Execution.id).where(Execution.conversation_id.in_(theirs))
    for id in list(await db.scalars(turns.where(Execution.status.in_(UNFINISHED)))):
        await stop_thread(db, id)
    await erasure.bury([*await db.scalars(theirs), *await db.scalars(turns)])
    await erasure.run(delete(Trace).where(Trace.thread_id.in_(theirs)))
    await erasure.run(delete(Checkpoint).where(Checkpoint.thread_id.in_(theirs)))
    for model in (Proposal, Execution, Message):
        await erasure.run(delete(model).where(model.conversation_id.in_(theirs)))
    await erasure.run(delete(Conversation).where(Conversation.contact_id.in_(erasure.ids)))
    await erasure.run(delete(Contact).where(Contact.id.in_(erasure.ids)))

"""What an erasure does to agents' executions and to what they learned."""

from uuid import UUID

from sqlalchemy import Select, case, delete, select, update
from sqlalchemy.orm import aliased

from balcao.assistant.engine.models import Checkpoint, Trace
from balcao.assistant.engine.running import stop_thread
from balcao.assistant.engine.traces import traces_naming, traces_quoting
from balcao.assistant.shopper.models import (
    UNFINISHED,
    Execution,
    FailedLookup,
    LearningProposal,
    StockNotice,
)
from balcao.assistant.shopper.selling.orders import buyer_of
from balcao.commerce.buyers import bought_by, erase_buyer
from balcao.commerce.models import Order
from balcao.erasure.leftovers import Findings, batches
from balcao.erasure.service import ERASED_MEMORY, Erasure
from balcao.inbox.models import Contact, Conversation, Message
from balcao.knowledge.models import Source


async def erase_drafts(erasure: Erasure, executions: Select[UUID] | list[UUID]) -> None:
    noted = Execution.id.in_(executions), Execution.handoff_note.is_not(None)
    await erasure.run(update(Execution).where(*noted).values(handoff_note=ERASED_MEMORY))
    waiting = Execution.status == "awaiting_approval"
    await erasure.run(
        update(Execution)
        .where(Execution.id.in_(executions), Execution.draft.is_not(None))
        .values(
            draft=ERASED_MEMORY,
            status=case((waiting, "superseded"), else_=Execution.status),
            error_code=case((waiting, "context_erased"), else_=Execution.error_code),
        )
    )


async def erase_copies(erasure: Erasure) -> None:
    """An unsent reply may repeat, in any words, whatever its turn had read."""
    await erase_drafts(erasure, await traces_quoting(erasure.db, erasure.ids))
    await erasure.run(
        update(LearningProposal)
        .where(LearningProposal.memory_entry_id.in_(erasure.ids))
        .values(
            content=ERASED_MEMORY,
            reason=ERASED_MEMORY,
            decision_reason=None,
            memory_entry_id=None,
            status=case(
                (LearningProposal.status == "pending", "rejected"), else_=LearningProposal.status
            ),
            revision=LearningProposal.revision + 1,
        )
    )


async def erase_contacts(erasure: Erasure) -> None:
    """Erase what was drawn from their conversations. The inbox then erases the conversations."""
    db = erasure.db
    theirs = select(Conversation.id).where(Conversation.contact_id.in_(erasure.ids))
    imported = select(Source.id).where(Source.conversation_id.in_(theirs))
    await erasure.include("source", await db.scalars(imported))
    learned = select(LearningProposal.memory_entry_id).where(
        LearningProposal.conversation_id.in_(theirs)
    )
    await erasure.include("entry", filter(None, await db.scalars(learned)))

    turns = select(Execution.id).where(Execution.conversation_id.in_(theirs))
    for id in list(await db.scalars(turns.where(Execution.status.in_(UNFINISHED)))):
        await stop_thread(db, id)
    await erasure.bury(await db.scalars(turns))
    await erasure.run(delete(Trace).where(Trace.thread_id.in_(theirs)))
    await erasure.run(delete(Checkpoint).where(Checkpoint.thread_id.in_(theirs)))
    for model in (LearningProposal, Execution):
        await erasure.run(delete(model).where(model.conversation_id.in_(theirs)))
    await _erase_purchases(erasure)


async def _erase_purchases(erasure: Erasure) -> None:
    """The orders stay, as the store's records, with nothing that ties them to the contact."""
    db = erasure.db
    for model in (StockNotice, FailedLookup):
        await erasure.run(delete(model).where(model.contact_id.in_(erasure.ids)))
    for contact in (await db.scalars(select(Contact).where(Contact.id.in_(erasure.ids)))).all():
        if await db.scalar(select(Order.id).where(bought_by(db, buyer_of(contact))).limit(1)):
            await erase_buyer(db, buyer_of(contact))


async def find_readers(findings: Findings) -> None:
    """Add the replies that agents sent after reading the subjects."""
    db, table, earlier = findings.db, Message.__tablename__, aliased(Message)
    replies = select(Message.id).join(Execution, Execution.reply_message_id == Message.id)
    by_model = replies.where(Execution.provider != "builtin")
    for subjects in batches(findings.subject_ids):
        read = replies.where(Execution.id.in_(traces_naming(subjects)))
        findings.add(table, await db.scalars(read), "read")
    for ids in batches(findings.in_table(table)):
        later = by_model.join(earlier, earlier.conversation_id == Execution.conversation_id).where(
            earlier.id.in_(ids), earlier.position < Message.position
        )
        findings.add(table, await db.scalars(later.distinct()), "exposed")
    for subjects in batches(findings.subject_ids):
        told = by_model.where(Execution.id.in_(await traces_quoting(db, subjects)))
        findings.add(table, await db.scalars(told), "exposed")

"""The messages that a receipt lists, and erasing them under that receipt."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from sqlalchemy import Row, Select, and_, case, delete, func, or_, select, update

from balcao.accounts.access import Actor
from balcao.accounts.permissions import Permission
from balcao.assistant.engine.models import Checkpoint, Trace, TraceQuote
from balcao.assistant.engine.summary import ERASED_SUMMARY
from balcao.assistant.merchant.jobs import compact_session
from balcao.assistant.merchant.models import ChatMessage, ChatSession, reply_id_for
from balcao.assistant.merchant.readers import sessions_opened_by
from balcao.assistant.shopper.erasing import erase_drafts
from balcao.assistant.shopper.learning.compaction import compact_conversation
from balcao.assistant.shopper.models import Execution
from balcao.core.db import TenantDb
from balcao.core.errors import NotFound
from balcao.core.i18n import _, use_language
from balcao.core.jobs import queue
from balcao.erasure.jobs import finish_on_disk
from balcao.erasure.leftovers import strike_off
from balcao.erasure.models import Leftover, Receipt
from balcao.erasure.service import Erasure, resumed_erasure
from balcao.inbox.media import erase_files
from balcao.inbox.models import Conversation, Message
from balcao.webhooks.models import Delivery

CHATS, CONVERSATIONS = ChatMessage.__tablename__, Message.__tablename__
#: What is made from messages, holds nothing of its own, and so is cleaned along with them.
_RECORDS = (Trace, Checkpoint, ChatSession, Execution, Delivery)
ERASABLE = frozenset({CHATS, CONVERSATIONS, *(model.__tablename__ for model in _RECORDS)})
_BATCH = 200


def select_listed(receipt_id: UUID) -> Select[*tuple[Any, ...]]:
    """The listed messages that still exist: the surest first, and then the oldest."""
    sent_at = func.coalesce(ChatMessage.created_at, Message.created_at)
    surest = case({"repeats": 0, "read": 1}, value=Leftover.reason, else_=2)
    return (
        select(
            Leftover.row_id.label("id"),
            Leftover.reason,
            Leftover.receipt_id,
            ChatMessage.session_id,
            ChatSession.user_id,
            Message.conversation_id,
            sent_at.label("created_at"),
            func.coalesce(ChatMessage.position, Message.position).label("position"),
        )
        .select_from(Leftover)
        .outerjoin(ChatMessage, and_(Leftover.place == CHATS, ChatMessage.id == Leftover.row_id))
        .outerjoin(ChatSession, ChatSession.id == ChatMessage.session_id)
        .outerjoin(Message, and_(Leftover.place == CONVERSATIONS, Message.id == Leftover.row_id))
        .where(Leftover.receipt_id == receipt_id, sent_at.is_not(None))
        .order_by(surest, sent_at, Leftover.row_id)
    )


async def erase_listed(
    actor: Actor, receipt_id: UUID, *, ids: Collection[UUID] | None = None, exposed: bool = False
) -> Receipt:
    """Erase the messages named or, by default, all that repeat the subject or drew on it.

    Someone who is not an administrator erases only the messages of their own chats.
    """
    wanted = select(Leftover.place, Leftover.row_id).filter_by(receipt_id=receipt_id)
    if ids is not None:
        wanted = wanted.where(Leftover.row_id.in_(ids))
    elif not exposed:
        wanted = wanted.where(Leftover.reason != "exposed")
    if not actor.can(Permission.ADMIN):
        own = select(ChatMessage.id).join(ChatSession).where(ChatSession.user_id == actor.user.id)
        own = own.where(ChatSession.delegated) if actor.delegated else own
        wanted = wanted.where(Leftover.row_id.in_(own))
    with use_language(actor.store.language):
        notice = _("Message erased")
    wanted = wanted.where(Leftover.place.in_(ERASABLE))
    while True:
        async with resumed_erasure(actor, receipt_id) as erasure:
            batch = (await erasure.db.execute(wanted.limit(_BATCH))).all()
            for table in {table for table, _id in batch}:
                await _erase(erasure, table, [id for place, id in batch if place == table], notice)
        if len(batch) < _BATCH:
            await finish_on_disk(actor, erasure.receipt)
            return erasure.receipt


async def _erase(erasure: Erasure, table: str, ids: list[UUID], notice: str) -> None:
    if table == CHATS:
        await _erase_chat_messages(erasure, ids, notice)
    elif table == CONVERSATIONS:
        await _erase_conversation_messages(erasure, ids, notice)
    else:
        await _clean_records(erasure, table, ids)


async def _erase_chat_messages(erasure: Erasure, ids: list[UUID], notice: str) -> None:
    db, chosen = erasure.db, ChatMessage.id.in_(ids)
    blank: dict[str, Any] = {"content": notice, "details": {}, "attachment_text": None}
    await erasure.run(update(ChatMessage).where(chosen).values(blank))
    await strike_off(db, CHATS, ids)
    await db.execute(delete(TraceQuote).where(TraceQuote.trace_id.in_(ids)))
    await _clean_records(erasure, Trace.__tablename__, [*ids, *map(reply_id_for, ids)])
    earliest = select(ChatMessage.session_id, func.min(ChatMessage.position)).where(chosen)
    threads = dict((await db.execute(earliest.group_by(ChatMessage.session_id))).all())
    await _clean_summaries(erasure, threads, compact_session.name)
    named_after = await db.scalars(sessions_opened_by(ids))
    await _clean_records(erasure, ChatSession.__tablename__, list(named_after))


async def _erase_conversation_messages(erasure: Erasure, ids: list[UUID], notice: str) -> None:
    db, chosen = erasure.db, Message.id.in_(ids)
    await erase_files(erasure, ids)
    await erasure.run(update(Message).where(chosen).values(body=notice))
    await strike_off(db, CONVERSATIONS, ids)
    authors = select(Message.execution_id).where(chosen, Message.author == "agent")
    await db.execute(delete(TraceQuote).where(TraceQuote.trace_id.in_(authors)))
    earliest = select(Message.conversation_id, func.min(Message.position)).where(chosen)
    threads = dict((await db.execute(earliest.group_by(Message.conversation_id))).all())
    await _clean_summaries(erasure, threads, compact_conversation.name)
    turns = select(Execution.id).where(
        Execution.conversation_id.in_(threads),
        Execution.message_id.in_(ids) | Execution.reply_message_id.in_(ids),
    )
    turn_ids = list(await db.scalars(turns))
    await _clean_records(erasure, Trace.__tablename__, turn_ids)
    await _clean_records(erasure, Execution.__tablename__, turn_ids)
    unsent = await _deliveries_of(db, threads, ids)
    await _clean_records(erasure, Delivery.__tablename__, unsent)


async def _deliveries_of(db: TenantDb, threads: Collection[UUID], ids: list[UUID]) -> list[UUID]:
    contacts = select(Conversation.contact_id).where(Conversation.id.in_(threads))
    unsent = select(Delivery.id, Delivery.body).where(
        Delivery.subject_id.in_(contacts), Delivery.body.is_not(None)
    )
    names = list(map(str, ids))
    return [id for id, body in await db.execute(unsent) if body and any(n in body for n in names)]


async def _clean_summaries(erasure: Erasure, threads: dict[UUID, int], job_name: str) -> None:
    """`threads` gives the position of each thread's first erased message."""
    if threads:
        await queue.drop(erasure.db, subject_ids=threads, name=job_name)
        covering = [
            and_(Checkpoint.thread_id == id, Checkpoint.through_position >= position)
            for id, position in threads.items()
        ]
        ids = await erasure.db.scalars(select(Checkpoint.id).where(or_(*covering)))
        await _clean_records(erasure, Checkpoint.__tablename__, list(ids))


async def _clean_records(erasure: Erasure, table: str, ids: list[UUID]) -> None:
    if table == Trace.__tablename__:
        await erasure.run(update(Trace).where(Trace.id.in_(ids)).values(calls=[], citations=[]))
    elif table == Checkpoint.__tablename__:
        summary = ERASED_SUMMARY.model_dump()
        await erasure.run(update(Checkpoint).where(Checkpoint.id.in_(ids)).values(summary=summary))
    elif table == ChatSession.__tablename__:
        await erasure.run(update(ChatSession).where(ChatSession.id.in_(ids)).values(title=""))
    elif table == Execution.__tablename__:
        await erase_drafts(erasure, ids)
    else:
        await erasure.run(delete(Delivery).where(Delivery.id.in_(ids)))
    await strike_off(erasure.db, table, ids)


async def find_listed(db: TenantDb, receipt_id: UUID, id: UUID) -> Row[*tuple[Any, ...]]:
    """One row of `select_listed`."""
    for row in await db.execute(select_listed(receipt_id).where(Leftover.row_id == id)):
        return row
    raise NotFound(_("Message not found."))


async def count_later(db: TenantDb, conversation_id: UUID, position: int) -> int:
    return (await db.require(Conversation, conversation_id)).message_count - position


async def chat_message_after(
    db: TenantDb, session_id: UUID, position: int, gap: int
) -> UUID | None:
    """The message that comes `gap` places after that position, if the chat goes on so long."""
    later = select(ChatMessage.id).filter_by(session_id=session_id)
    later = later.where(ChatMessage.position > position).order_by(ChatMessage.position)
    return await db.scalar(later.offset(gap - 1).limit(1))

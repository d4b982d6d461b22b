"""Sessions and their messages. A session is private to its user."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from uuid import UUID

from sqlalchemy import bindparam, delete, func, select

from balcao.accounts.access import Actor
from balcao.assistant.engine.models import Checkpoint, Trace
from balcao.assistant.engine.reply import Call
from balcao.assistant.engine.running import is_busy, stop_thread
from balcao.assistant.engine.traces import forget_thread, load_traces
from balcao.assistant.merchant.models import ChatMessage, ChatSession, reply_id_for
from balcao.assistant.merchant.proposals import withdraw
from balcao.assistant.merchant.schemas import (
    MAX_PAGE,
    MessageList,
    MessageOut,
    SessionDetail,
    SessionList,
    SessionOut,
)
from balcao.core.db import TenantDb, prepared
from balcao.core.errors import NotFound
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.erasure.service import hold_off_erasures
from balcao.llm.cost import to_centavos

_LATEST_MESSAGES = prepared(
    select(ChatMessage)
    .filter_by(session_id=bindparam("session"))
    .where(ChatMessage.position > bindparam("after"), ChatMessage.position < bindparam("before"))
    .order_by(ChatMessage.position.desc())
    .limit(bindparam("limit"))
)


async def create_session(db: TenantDb, actor: Actor, title: str | None = None) -> ChatSession:
    session = ChatSession(user_id=actor.user.id, title=title or "", delegated=actor.delegated)
    return await db.create(session)


async def get_session(db: TenantDb, actor: Actor, id: UUID, *, lock: bool = False) -> ChatSession:
    """Lock a session to write in it. Once its own user does, no delegated token sees it."""
    session = await session_of_user(db, actor.user.id, id, lock=lock)
    if actor.delegated and not session.delegated:
        raise _not_found()
    if lock:
        session.delegated = actor.delegated
    return session


async def session_of_user(
    db: TenantDb, user_id: UUID | None, id: UUID, *, lock: bool = False
) -> ChatSession:
    """Another user's session is refused like one that does not exist."""
    with suppress(NotFound):
        session = await db.require(ChatSession, id, lock=lock)
        if session.user_id == user_id:
            return session
    raise _not_found()


def _not_found() -> NotFound:
    return NotFound(_("Not found."), code="session_not_found")


async def describe_session(db: TenantDb, actor: Actor, id: UUID) -> SessionDetail:
    session = SessionOut.model_validate(await get_session(db, actor, id))
    return SessionDetail(**dict(session), busy=await is_busy(db, id))


async def list_sessions(
    db: TenantDb, actor: Actor, *, limit: int = 50, offset: int = 0
) -> SessionList:
    """The user's sessions, the latest used first."""
    own = ChatSession.user_id == actor.user.id
    if actor.delegated:
        own &= ChatSession.delegated
    latest = select(ChatSession).where(own).order_by(ChatSession.updated_at.desc(), ChatSession.id)
    page = await db.scalars(latest.limit(min(limit, MAX_PAGE)).offset(offset))
    total = await db.scalar(select(func.count(ChatSession.id)).where(own))
    return SessionList(sessions=list(map(SessionOut.model_validate, page)), total=total or 0)


async def rename_session(db: TenantDb, actor: Actor, id: UUID, title: str) -> ChatSession:
    session = await get_session(db, actor, id, lock=True)
    session.title = title
    return session


async def delete_session(db: TenantDb, actor: Actor, id: UUID) -> None:
    await hold_off_erasures(db)  # An erasure may be rewriting the same traces.
    session = await get_session(db, actor, id, lock=True)
    await stop_thread(db, id)
    await withdraw(db, id, None)
    await forget_thread(db, id)
    await db.delete(session)


async def truncate(db: TenantDb, actor: Actor, id: UUID, from_message_id: UUID) -> None:
    """Remove that message and the later ones, with all that was made from them."""
    await hold_off_erasures(db)
    await get_session(db, actor, id, lock=True)
    position = await _position(db, id, from_message_id)
    if position is None:
        return
    await stop_thread(db, id)
    removed = (ChatMessage.session_id == id) & (ChatMessage.position >= position)
    await db.execute(delete(Trace).where(Trace.id.in_(select(ChatMessage.id).where(removed))))
    ids = set(await db.scalars(delete(ChatMessage).where(removed).returning(ChatMessage.id)))
    await withdraw(db, id, ids | set(map(reply_id_for, ids)))
    await db.execute(
        delete(Checkpoint).filter_by(thread_id=id).where(Checkpoint.through_position >= position)
    )


async def _position(db: TenantDb, session_id: UUID, message_id: UUID) -> int | None:
    return await db.scalar(
        select(ChatMessage.position).filter_by(session_id=session_id, id=message_id)
    )


async def append(db: TenantDb, session: ChatSession, message: ChatMessage) -> ChatMessage:
    """Add a message to a session that is locked."""
    session.last_position += 1
    session.updated_at = now()
    message.session_id, message.position = session.id, session.last_position
    return await db.create(message)


async def latest_messages(
    db: TenantDb, session_id: UUID, limit: int, *, after: int = 0, before: int | None = None
) -> Sequence[ChatMessage]:
    """The last `limit` between those positions, oldest first."""
    page = {"session": session_id, "after": after, "before": before or sys.maxsize, "limit": limit}
    return (await db.scalars(_LATEST_MESSAGES, page)).all()[::-1]


async def last_message_id(db: TenantDb, session_id: UUID) -> UUID | None:
    return next((last.id for last in await latest_messages(db, session_id, 1)), None)


async def list_messages(
    db: TenantDb, actor: Actor, id: UUID, *, limit: int = 50, before: UUID | None = None
) -> MessageList:
    await get_session(db, actor, id)
    limit = min(limit, MAX_PAGE)
    end = None
    if before and (end := await _position(db, id, before)) is None:
        raise NotFound(_("Message not found."))
    found = await latest_messages(db, id, limit + 1, before=end)
    page = found[-limit:]
    traces = await load_traces(db, [message.id for message in page])
    return MessageList(
        messages=[_message_out(message, traces.get(message.id)) for message in page],
        total=len(page),
        has_more=len(found) > limit,
    )


def _message_out(message: ChatMessage, trace: Trace | None) -> MessageOut:
    metadata: dict[str, Any] = dict(message.details)
    if trace:
        metadata["tool_calls"] = [Call(**call).model_dump(mode="json") for call in trace.calls]
        metadata["citations"] = trace.citations
    return MessageOut(
        id=message.id,
        session_id=message.session_id,
        role=message.role,
        content=message.content,
        metadata=metadata,
        tokens_input=message.tokens_input,
        tokens_output=message.tokens_output,
        cost_centavos=to_centavos(message.cost_micros or 0),
        created_at=message.created_at,
    )

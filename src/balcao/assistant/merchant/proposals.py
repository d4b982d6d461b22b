"""What becomes of the changes and memories that a session proposed."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple
from uuid import UUID

from pydantic_core import to_json
from sqlalchemy import bindparam, func, select

from balcao.assistant.engine.prompts import as_data, shorten
from balcao.assistant.merchant.models import ChatMessage
from balcao.changes.conversation import withdraw_changes
from balcao.changes.models import Change
from balcao.changes.views import summary_of
from balcao.core.db import TenantDb, prepared
from balcao.memory import suggestions
from balcao.memory.models import Suggestion

_LATEST = 10
_LATEST_CHANGES = prepared(
    select(Change)
    .filter_by(session_id=bindparam("session"))
    .where(Change.status != "draft")
    .order_by(Change.created_at.desc())
    .limit(_LATEST)
)
_LATEST_SUGGESTIONS = prepared(
    select(Suggestion)
    .filter_by(session_id=bindparam("session"))
    .where(Suggestion.status != "withdrawn")
    .order_by(Suggestion.created_at.desc())
    .limit(_LATEST)
)
_LAST_REPLY_AT = (
    select(ChatMessage.created_at)
    .filter_by(session_id=bindparam("session"), role="assistant")
    .order_by(ChatMessage.position.desc())
    .limit(1)
    .scalar_subquery()
)
_SETTLED = prepared(
    select(Change.id)
    .filter_by(session_id=bindparam("session"))
    .where(Change.confirmed_at.is_not(None))
    .where(Change.finished_at > func.coalesce(_LAST_REPLY_AT, Change.created_at))
    .order_by(Change.finished_at)
)


class ProposalNotes(NamedTuple):
    text: str
    quotes: list[UUID]


async def withdraw(db: TenantDb, session_id: UUID, reply_ids: Collection[UUID] | None) -> None:
    """Nothing that these replies proposed, or with None the session, can be confirmed any more."""
    await suggestions.withdraw(db, session_id, reply_ids)
    if reply_ids is not None:
        proposing = await db.scalars(select(Change.message_id).filter_by(session_id=session_id))
        reply_ids = {id for id in proposing if id and id in reply_ids}
    await withdraw_changes(db, session_id, reply_ids)


async def proposal_notes(db: TenantDb, session_id: UUID) -> ProposalNotes:
    """A part of the prompt. People decide with buttons, which leave no message."""
    changes = await db.scalars(_LATEST_CHANGES, {"session": session_id})
    memories = (await db.scalars(_LATEST_SUGGESTIONS, {"session": session_id})).all()
    records = [*map(describe_change, changes), *map(_describe_memory, memories)]
    if not records:
        return ProposalNotes("", [])
    lines = as_data("\n".join(to_json(record).decode() for record in records), "proposals")
    heading = "# This conversation's proposals as they stand now, newest first"
    return ProposalNotes(f"{heading}\n{lines}", [memory.id for memory in memories])


def describe_change(change: Change) -> dict[str, Any]:
    counts = ("total", "applied", "blocked", "skipped", "failed")
    return {
        "change_id": change.id,
        "summary": summary_of(change),
        "status": "expired" if change.is_overdue else change.status,
        **{name: getattr(change, name) for name in counts},
    }


def _describe_memory(memory: Suggestion) -> dict[str, Any]:
    about = memory.replaces_id.hex[:8] if memory.replaces_id and not memory.content else None
    return {memory.action: about or shorten(memory.content, 200), "status": memory.status}


async def newly_settled(db: TenantDb, session_id: UUID) -> Sequence[UUID]:
    """The session's confirmed changes that have ended since its last reply."""
    return (await db.scalars(_SETTLED, {"session": session_id})).all()


async def has_follow_up(db: TenantDb, session_id: UUID) -> bool:
    waiting = select(Change.id).filter_by(session_id=session_id, status="applied")
    return await db.scalar(waiting.where(Change.follow_up.is_not(None)).limit(1)) is not None


async def has_more(db: TenantDb, session_id: UUID) -> bool:
    """Whether a change of the session still runs, or waits for its continuation."""
    running = select(Change.id).filter_by(session_id=session_id, status="running").limit(1)
    return await db.scalar(running) is not None or await has_follow_up(db, session_id)

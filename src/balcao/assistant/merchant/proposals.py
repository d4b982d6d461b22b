"""What becomes of the changes and memories that a session proposed."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple
from uuid import UUID

from pydantic_core import to_json
from sqlalchemy import bindparam, func, select

from balcao.assistant.engine.blocks import Confirm
from balcao.assistant.engine.prompts import as_data, shorten
from balcao.assistant.merchant.models import ChatMessage
from balcao.assistant.merchant.routines.service import withdraw_routines
from balcao.changes.conversation import withdraw_changes
from balcao.changes.history import undone_among
from balcao.changes.models import Change
from balcao.changes.views import summary_of
from balcao.commerce.waiting import count_waiting
from balcao.core.db import TenantDb, prepared
from balcao.core.i18n import _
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
_WITHOUT_MESSAGE = prepared(
    select(Change)
    .filter_by(session_id=bindparam("session"))
    .where(Change.applied > 0, Change.message_id.is_not(None))
    .where(~select(ChatMessage.id).where(ChatMessage.id == Change.message_id).exists())
    .order_by(Change.created_at)
)
_NOT_IN_SHOP = "The merchant must still take it to the shop, with the file or steps in its card."
_STILL_APPLIED = (
    "Its message was edited, but it stays applied, and a new change would add to it. If the "
    "merchant is correcting it, propose its undo, with the new request in follow_up."
)


class ProposalNotes(NamedTuple):
    text: str
    quotes: list[UUID]


async def withdraw(db: TenantDb, session_id: UUID, reply_ids: Collection[UUID] | None) -> None:
    """Nothing that these replies proposed, or with None the session, can be confirmed any more."""
    await suggestions.withdraw(db, session_id, reply_ids)
    await withdraw_routines(db, session_id, reply_ids)
    if reply_ids is not None:
        proposing = await db.scalars(select(Change.message_id).filter_by(session_id=session_id))
        reply_ids = {id for id in proposing if id and id in reply_ids}
    await withdraw_changes(db, session_id, reply_ids)


async def proposal_notes(db: TenantDb, session_id: UUID) -> ProposalNotes:
    """A part of the prompt. People decide with buttons, which leave no message."""
    changes = (await db.scalars(_LATEST_CHANGES, {"session": session_id})).all()
    memories = (await db.scalars(_LATEST_SUGGESTIONS, {"session": session_id})).all()
    records = [*await _as_they_stand(db, session_id, changes), *map(_describe_memory, memories)]
    if not records:
        return ProposalNotes("", [])
    lines = as_data("\n".join(to_json(record).decode() for record in records), "proposals")
    heading = "# This conversation's proposals as they stand now, newest first"
    return ProposalNotes(f"{heading}\n{lines}", [memory.id for memory in memories])


async def _as_they_stand(
    db: TenantDb, session_id: UUID, changes: Sequence[Change]
) -> list[dict[str, Any]]:
    records = {change.id: describe_change(change) for change in changes}
    if applied := [change for change in changes if change.applied]:
        for id, undone in (await undone_among(db, applied)).items():
            records[id]["undone"] = undone
        for id, count in (await count_waiting(db, [change.id for change in applied])).items():
            if count:
                records[id]["not_in_shop_yet"] = _NOT_IN_SHOP
        for change in await left_without_message(db, session_id):
            records.setdefault(change.id, describe_change(change))["note"] = _STILL_APPLIED
    return list(records.values())


async def left_without_message(db: TenantDb, session_id: UUID) -> list[Change]:
    """The changes that stay applied although the reply that proposed them was removed."""
    changes = (await db.scalars(_WITHOUT_MESSAGE, {"session": session_id})).all()
    undone = await undone_among(db, changes) if changes else {}
    return [change for change in changes if undone.get(change.id) != "wholly"]


async def adopt_changes(db: TenantDb, session_id: UUID, reply_id: UUID) -> str:
    """Move those changes to a new reply. Gives the text that shows them at its end."""
    blocks = []
    for change in await left_without_message(db, session_id):
        change.message_id = reply_id
        block = Confirm(
            change_id=change.id,
            summary=summary_of(change),
            status=change.status,
            total=change.total,
            blocked=change.blocked,
        )
        blocks.append(block.fenced())
    note = _("This change came from a message that was edited, and it is still applied:")
    return "\n\n".join(["", note, *blocks]) if blocks else ""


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

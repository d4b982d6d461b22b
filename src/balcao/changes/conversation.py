"""The ties between changes and the chat sessions in which they were proposed."""

from collections.abc import Collection
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import select, update

from balcao.changes.models import Change
from balcao.core.db import TenantDb
from balcao.core.models import now


class Continuation(NamedTuple):
    change: Change
    follow_up: str


async def withdraw_changes(
    db: TenantDb, session_id: UUID, message_ids: Collection[UUID] | None = None
) -> None:
    """Cancel the unconfirmed changes of removed messages, or of a whole removed session.

    Confirmed ones stay in the history, without their follow-up.
    """
    removed = update(Change).where(Change.session_id == session_id)
    if message_ids is not None:
        removed = removed.where(Change.message_id.in_(message_ids))
    unconfirmed = removed.where(Change.status.in_(["draft", "pending", "blocked"]))
    await db.execute(unconfirmed.values(status="cancelled", finished_at=now()))
    await db.execute(removed.values(follow_up=None))


async def claim_continuation(db: TenantDb, session_id: UUID) -> Continuation | None:
    """The oldest applied change of the session that has a follow-up. Each is given out once."""
    waiting = (
        select(Change)
        .where(Change.session_id == session_id, Change.status == "applied")
        .where(Change.follow_up.is_not(None))
        .order_by(Change.finished_at)
        .limit(1)
    )
    change = await db.scalar(waiting.with_for_update(key_share=True))
    if change is None or change.follow_up is None:
        return None
    follow_up, change.follow_up = change.follow_up, None
    return Continuation(change, follow_up)

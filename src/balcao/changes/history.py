"""Finding changes."""

from uuid import UUID

from sqlalchemy import ColumnElement, func, select, tuple_

from balcao.changes.models import Change
from balcao.changes.schemas import HistoryQuery
from balcao.core.db import TenantDb
from balcao.core.errors import NotFound
from balcao.core.i18n import _


async def get_change(db: TenantDb, id: UUID, *, lock: bool = False) -> Change:
    change = await db.require(Change, id, lock=lock, missing=_("Change not found."))
    if change.status == "draft":
        raise NotFound(_("Change not found."))
    return change


async def find_changes(db: TenantDb, query: HistoryQuery) -> tuple[list[Change], int]:
    """One page of the history, newest first, and how many changes match in all."""
    conditions: list[ColumnElement[bool]] = [Change.status != "draft"]
    for name in ("status", "action", "session_id"):
        if value := getattr(query, name):
            conditions.append(getattr(Change, name) == value)
    if query.since:
        conditions.append(Change.created_at >= query.since)
    if query.until:
        conditions.append(Change.created_at < query.until)
    total = await db.scalar(select(func.count(Change.id)).where(*conditions)) or 0
    if query.after:
        last = await get_change(db, query.after)
        conditions.append(tuple_(Change.created_at, Change.id) < (last.created_at, last.id))
    page = select(Change).where(*conditions).order_by(Change.created_at.desc(), Change.id.desc())
    return list(await db.scalars(page.limit(query.limit))), total

"""Finding changes."""

from collections.abc import Collection
from typing import Literal
from uuid import UUID

from sqlalchemy import ColumnElement, Select, func, select

from balcao.changes.models import Change, ChangeItem, ItemState
from balcao.changes.schemas import HistoryQuery, Undone
from balcao.commerce.waiting import waiting_change_ids
from balcao.core.db import TenantDb
from balcao.core.errors import NotFound
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.paging import KeyedList, Slice

Outcome = Literal["pending", "applied", "blocked", "waiting"]


async def get_change(db: TenantDb, id: UUID, *, lock: bool = False) -> Change:
    change = await db.require(Change, id, lock=lock, missing=_("Change not found."))
    if change.status == "draft":
        raise NotFound(_("Change not found."))
    return change


async def find_changes(db: TenantDb, query: HistoryQuery) -> tuple[Slice[Change], int]:
    """One page of the history, newest first, and how many changes match in all."""
    conditions: list[ColumnElement[bool]] = [Change.status != "draft"]
    for name in ("status", "action", "session_id"):
        if value := getattr(query, name):
            conditions.append(getattr(Change, name) == value)
    if query.waiting:
        conditions.append(Change.id.in_(waiting_change_ids()))
    if query.since:
        conditions.append(Change.created_at >= query.since)
    if query.until:
        conditions.append(Change.created_at < query.until)
    total = await db.scalar(select(func.count(Change.id)).where(*conditions)) or 0
    last = await get_change(db, query.after) if query.after else None
    order = (Change.created_at, Change.id)
    listed = KeyedList(select(Change).where(*conditions), order, descending=True)
    return await listed.page(db, (last.created_at, last.id) if last else None, query.limit), total


def _is_pending() -> ColumnElement[bool]:
    return (Change.status == "pending") & (Change.expires_at > now())


def select_changes(outcome: Outcome | None = None) -> Select[Change]:
    """Newest first: all, those to confirm, or those with any item applied or blocked."""
    if outcome == "waiting":
        return awaiting_upload()
    wanted = {
        None: Change.status != "draft",
        "pending": _is_pending(),
        "applied": Change.applied > 0,
        "blocked": Change.blocked > 0,
    }[outcome]
    return select(Change).where(wanted).order_by(Change.created_at.desc(), Change.id)


def awaiting_confirmation() -> Select[Change]:
    """Oldest first."""
    return select(Change).where(_is_pending()).order_by(Change.created_at)


def awaiting_upload() -> Select[Change]:
    """The changes that wait for the shop, in the order in which to take them there."""
    return select(Change).where(Change.id.in_(waiting_change_ids())).order_by(Change.confirmed_at)


def items_of(change_id: UUID, state: ItemState | None = None) -> KeyedList[ChangeItem]:
    items = select(ChangeItem).filter_by(change_id=change_id)
    return KeyedList(items.filter_by(state=state) if state else items, (ChangeItem.id,))


async def undone_among(db: TenantDb, changes: Collection[Change]) -> dict[UUID, Undone]:
    """Those of these changes that were undone, and how far."""
    undos = select(Change.undo_of, func.sum(Change.applied)).group_by(Change.undo_of)
    ids = [change.id for change in changes]
    counts = dict((await db.execute(undos.where(Change.undo_of.in_(ids)))).all())
    return {
        change.id: "wholly"
        if change.action.endswith(".create") or n >= change.applied
        else "partly"
        for change in changes
        if (n := counts.get(change.id))
    }


async def undo_by_button(db: TenantDb, change: Change) -> Change | None:
    """The latest undo that was asked for with a button, and so has no message of its own."""
    undos = (
        select(Change).filter_by(undo_of=change.id, message_id=None).where(Change.status != "draft")
    )
    undo = await db.scalar(undos.order_by(Change.created_at.desc()).limit(1))
    dropped = (
        undo and not undo.applied and (undo.is_overdue or undo.status in ("cancelled", "expired"))
    )
    return None if dropped else undo

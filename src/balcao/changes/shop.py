"""Whether an applied change has reached the shop."""

from uuid import UUID

from sqlalchemy import func, select

from balcao.accounts.access import Actor
from balcao.accounts.permissions import Permission
from balcao.changes.history import get_change
from balcao.changes.models import Change
from balcao.commerce.catalog.batches import in_batches
from balcao.commerce.waiting import count_waiting, note_uploaded, waiting_change_ids, waiting_ids
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict
from balcao.core.i18n import _


async def count_awaiting_upload(db: TenantDb) -> int:
    waiting = select(func.count(Change.id)).where(Change.id.in_(waiting_change_ids()))
    return await db.scalar(waiting) or 0


async def mark_uploaded(actor: Actor, id: UUID) -> Change:
    """Record that the shop now has the change. A repeat does nothing, or finishes the first."""
    actor.require(Permission.MANAGE_SETTINGS)
    async with actor.read() as db:
        change = await get_change(db, id)
        if change.status == "running" or not change.applied:
            raise Conflict(_("Only a change that was applied can be in the shop."))
        if await count_waiting(db, [id]) == {id: 0}:
            raise Conflict(_("This change was taken back before it reached the shop."))
        ids = await waiting_ids(db, id)
    for batch in in_batches(ids):
        async with actor.write() as db:
            await note_uploaded(db, id, batch)
    return change

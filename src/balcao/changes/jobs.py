from uuid import UUID

from sqlalchemy import select

from balcao.changes.applying import advance, finish, stop
from balcao.changes.models import Change
from balcao.core.jobs import Lane, job
from balcao.core.runtime import Tenant


@job("changes.apply")
async def apply_change(tenant: Tenant, id: UUID) -> None:
    async with tenant.read() as db:
        status = await db.scalar(select(Change.status).filter_by(id=id))
    while status == "running":
        status = (await advance(tenant, id)).status


@apply_change.on_give_up
async def _fail(tenant: Tenant, id: UUID) -> None:
    async with tenant.write() as db:
        running = select(Change).filter_by(id=id, status="running").with_for_update(key_share=True)
        if change := await db.scalar(running):
            await stop(db, change, "failed")


@job("changes.expire", lane=Lane.QUICK)
async def expire_change(tenant: Tenant, id: UUID) -> None:
    """Expire a change that nobody confirmed, or drop one whose preview never ended."""
    async with tenant.write() as db:
        change = await db.scalar(select(Change).filter_by(id=id).with_for_update())
        if change and change.status == "draft":
            await db.delete(change)
        elif change and change.status == "pending":
            await finish(db, change, "expired")

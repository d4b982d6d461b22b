from collections.abc import Collection
from uuid import UUID

from sqlalchemy import update

from balcao.changes.models import Change
from balcao.commerce.events import stopped_waiting
from balcao.core.db import TenantDb
from balcao.core.models import now


@stopped_waiting.connect
async def note_arrival_in_shop(db: TenantDb, ids: Collection[UUID]) -> None:
    """A running change is left alone: its worker holds it and may be waiting for the catalogue."""
    ended = update(Change).where(Change.id.in_(ids), Change.status != "running")
    await db.execute(ended.values(reached_shop_at=now()))

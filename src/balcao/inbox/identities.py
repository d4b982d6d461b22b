"""The ids by which channels know contacts."""

from uuid import UUID

from sqlalchemy import bindparam, select

from balcao.core.db import TenantDb, prepared
from balcao.inbox.models import Channel, Identity

_KNOWN_AS = prepared(
    select(Identity.contact_id).filter_by(
        channel=bindparam("channel"), external_id=bindparam("external_id")
    )
)


async def contact_known_as(db: TenantDb, channel: Channel, external_id: str) -> UUID | None:
    return await db.scalar(_KNOWN_AS, {"channel": channel, "external_id": external_id})


async def know_as(db: TenantDb, contact_id: UUID, channel: Channel, external_id: str) -> None:
    """From now on, this id of the channel's means this contact."""
    row = {"channel": channel, "external_id": external_id, "contact_id": contact_id}
    await db.upsert_many(Identity, [row], update=["contact_id"])

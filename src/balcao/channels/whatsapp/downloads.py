"""Fetching the files that shoppers send. Meta keeps each one for seven days."""

from datetime import timedelta
from uuid import UUID

from sqlalchemy import select

from balcao.channels.whatsapp.faults import IN_DOUBT, PASSING, PAUSING
from balcao.channels.whatsapp.graph import Graph, GraphError
from balcao.channels.whatsapp.models import Number
from balcao.channels.whatsapp.pausing import note_fault
from balcao.core.db import TenantDb
from balcao.core.jobs import Lane, job
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.inbox import media
from balcao.inbox.models import Message

KEPT_BY_META = timedelta(days=7)


@job("whatsapp.fetch_media", lane=Lane.QUICK, attempts=4)
async def fetch_media(tenant: Tenant, id: UUID) -> None:
    async with tenant.read() as db:
        message = await db.scalar(select(Message).filter_by(id=id, media_state="pending"))
        number = await db.scalar(select(Number))
    if message is None or message.details is None:
        return
    try:
        if number is None:
            raise GraphError("not_connected")
        graph = Graph.of(tenant, number)
        content = await graph.download(message.details["media_id"], limit=media.MAX_BYTES)
    except GraphError as error:
        if error.code in PASSING + IN_DOUBT:
            raise
        if number and error.code in PAUSING:
            async with tenant.write() as db:
                await note_fault(db, error.code, token=number.encrypted_token)
        await media.give_up(tenant, id, "too_large" if error.code == "too_large" else "unavailable")
    else:
        await media.keep_file(tenant, message, content)


@fetch_media.on_give_up
async def leave_unavailable(tenant: Tenant, id: UUID) -> None:
    await media.give_up(tenant, id, "unavailable")


async def fetch_again(db: TenantDb) -> None:
    """After a new token, try again for the files that Meta may still hold."""
    missed = select(Message).filter_by(channel="whatsapp", media_state="unavailable")
    for message in await db.scalars(missed.where(Message.created_at > now() - KEPT_BY_META)):
        message.media_state = "pending"
        await fetch_media.enqueue(db, message.id)

"""In a rush, events are saved as they came and read into the inbox afterwards, in order.

Reading one takes several times as long as saving it, and Meta repeats a webhook that is slow.
"""

import asyncio
import json
from uuid import UUID

from sqlalchemy import delete, select

from balcao.accounts.stores import get_store
from balcao.channels.whatsapp.events import Value
from balcao.channels.whatsapp.models import Number, WaitingEvent
from balcao.channels.whatsapp.receiving import take_value
from balcao.core.i18n import use_language
from balcao.core.jobs import Lane, RunAgain, job
from balcao.core.models import now
from balcao.core.pacing import Pacing
from balcao.core.runtime import Runtime, Tenant

BATCH = 20
GATHER_SECONDS = 0.025

_OLDEST = select(WaitingEvent).order_by(WaitingEvent.created_at)


class _Group:
    """A store's events that arrive close together, and so share one transaction."""

    def __init__(self, tenant: Tenant) -> None:
        self.events: list[WaitingEvent] = []
        self.saved = asyncio.create_task(self._save(tenant))

    async def _save(self, tenant: Tenant) -> None:
        async with tenant.write() as db:
            try:
                await asyncio.sleep(GATHER_SECONDS)  # No connection is taken until the next line.
                await db.connection()  # More may join while it waits for SQLite's one writer.
            finally:
                del tenant.runtime.shared(_Rush).gathering[tenant.store_id]
            db.add_all(self.events)
            await read_backlog.enqueue(db, tenant.store_id)


class _Rush:
    def __init__(self, runtime: Runtime) -> None:
        self.gathering: dict[UUID, _Group] = {}
        #: Each event that is read starts a turn, so reading steps aside while messages pour in.
        self.pacing = Pacing()


async def put_off(tenant: Tenant, values: list[Value]) -> None:
    """Returns once they are saved."""
    rush = tenant.runtime.shared(_Rush)
    if any(value.messages for value in values):
        rush.pacing.note_use()
    group = rush.gathering[tenant.store_id] = rush.gathering.get(tenant.store_id) or _Group(tenant)
    for value in values:
        encrypted = tenant.runtime.keys.encrypt(json.dumps(value.model_dump()))
        group.events.append(WaitingEvent(encrypted_value=encrypted, created_at=now()))
    await asyncio.shield(group.saved)


@job("whatsapp.read_backlog", lane=Lane.QUICK, attempts=1000)
async def read_backlog(tenant: Tenant, _store_id: UUID) -> None:
    """An event that fails stays to be tried again, and does not hold up the others."""
    async with tenant.read() as db:
        events = list(await db.scalars(_OLDEST.limit(BATCH)))
        number, store = await db.scalar(select(Number)), await get_store(db)
    failed: dict[UUID, Exception] = {}
    for event in events:
        await tenant.runtime.shared(_Rush).pacing.give_way()
        try:
            value = json.loads(tenant.runtime.keys.decrypt(event.encrypted_value))
            if number:
                with use_language(store.language):
                    await take_value(tenant, number, Value.model_validate(value))
        except Exception as error:
            failed[event.id] = error
    done = [event.id for event in events if event.id not in failed]
    async with tenant.write() as db:
        await db.execute(delete(WaitingEvent).where(WaitingEvent.id.in_(done)))
    if done and len(events) == BATCH:
        raise RunAgain
    for failure in failed.values():
        raise failure

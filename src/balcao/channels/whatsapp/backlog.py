"""In a rush, events are saved as they came and read into the inbox afterwards, in order.

Reading one takes several times as long as saving it, and Meta repeats a webhook that is slow.
"""

import json
from uuid import UUID

from sqlalchemy import delete, select

from balcao.accounts.stores import get_store
from balcao.channels.whatsapp.events import Value
from balcao.channels.whatsapp.models import Number, WaitingEvent
from balcao.channels.whatsapp.receiving import take_value
from balcao.core.i18n import use_language
from balcao.core.jobs import Lane, RunAgain, job
from balcao.core.pacing import Pacing
from balcao.core.runtime import Runtime, Tenant

BATCH = 20

_OLDEST = select(WaitingEvent).order_by(WaitingEvent.created_at)


def _pacing(runtime: Runtime) -> Pacing:
    """Each event that is read starts a turn, so reading steps aside while messages pour in."""
    return Pacing()


async def put_off(tenant: Tenant, value: Value) -> None:
    if value.messages:
        tenant.runtime.shared(_pacing).note_use()
    encrypted = tenant.runtime.keys.encrypt(json.dumps(value.model_dump()))
    async with tenant.write() as db:
        db.add(WaitingEvent(encrypted_value=encrypted))
        await read_backlog.enqueue(db, tenant.store_id)


@job("whatsapp.read_backlog", lane=Lane.QUICK, attempts=1000)
async def read_backlog(tenant: Tenant, _store_id: UUID) -> None:
    """An event that fails stays to be tried again, and does not hold up the others."""
    async with tenant.read() as db:
        events = list(await db.scalars(_OLDEST.limit(BATCH)))
        number, store = await db.scalar(select(Number)), await get_store(db)
    failed: dict[UUID, Exception] = {}
    for event in events:
        await tenant.runtime.shared(_pacing).give_way()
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

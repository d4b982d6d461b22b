"""What Meta later says of a message: that it was sent, delivered, read or failed, and its price."""

from sqlalchemy import select, update

from balcao.channels.whatsapp.costs import price_micros
from balcao.channels.whatsapp.events import StatusEvent
from balcao.channels.whatsapp.faults import fault_of
from balcao.channels.whatsapp.models import Number
from balcao.channels.whatsapp.progress import TEST_TRACKER, Progress, Tracker, advance
from balcao.channels.whatsapp.sending import record_failure, send_replies
from balcao.core.db import TenantDb
from balcao.erasure.service import hold_off_erasures
from balcao.inbox.models import Message, Status

_STATUSES: dict[str, Status] = {
    "sent": "sent",
    "delivered": "delivered",
    "read": "read",
    "played": "read",
    "failed": "failed",
}


async def take_status(db: TenantDb, event: StatusEvent) -> None:
    if (status := _STATUSES.get(event.status)) is None:
        return
    await hold_off_erasures(db)
    code = fault_of(event.errors[0].code) if event.errors else "undeliverable"
    if event.biz_opaque_callback_data == TEST_TRACKER:
        await _take_test_status(db, status, code)
    elif (tracker := await _tracker_of(db, event)) is None:
        return
    elif status == "failed":
        if (wait := await record_failure(db, tracker, code)) is not None:
            message = await db.require(Message, tracker.message_id)
            await send_replies.enqueue(db, message.conversation_id, delay=wait)
    elif found := await db.scalar(
        select(Message).filter_by(id=tracker.message_id).with_for_update()
    ):
        advance(found, tracker, event.id, status)
        if event.pricing and found.status != "failed":
            found.cost_micros = price_micros(event.pricing) * Progress.of(found).pieces
        if found.status == "queued":
            await send_replies.enqueue(db, found.conversation_id)


async def _tracker_of(db: TenantDb, event: StatusEvent) -> Tracker | None:
    """A message that staff sent from their own phone has none, and is found by its id."""
    if tracker := Tracker.parse(event.biz_opaque_callback_data):
        return tracker
    outgoing = select(Message).filter_by(external_id=event.id).where(Message.author != "contact")
    for message in await db.scalars(outgoing):
        progress = Progress.of(message)
        return Tracker(message.id, progress.attempt, progress.pieces - 1)
    return None


async def _take_test_status(db: TenantDb, status: Status, code: str) -> None:
    earlier = ["sent", "delivered"] if status == "read" else ["sent"]
    change = update(Number).where(Number.test_status.in_(earlier))
    error = code if status == "failed" else None
    await db.execute(change.values(test_status=status, test_error=error))

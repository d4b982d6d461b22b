"""Sending a conversation's replies, in order and never twice.

Meta has no idempotency key. So a message is marked as `sending` before the request, and one whose
request got no answer becomes `unconfirmed` and is not repeated: its statuses settle the doubt.
"""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from uuid import UUID

from sqlalchemy import select

from balcao.accounts.stores import get_store
from balcao.channels.whatsapp.faults import PAUSING
from balcao.channels.whatsapp.graph import Graph, GraphError
from balcao.channels.whatsapp.models import Number, WaitingEvent
from balcao.channels.whatsapp.opting_out import record_wish
from balcao.channels.whatsapp.pausing import note_fault, pause_left
from balcao.channels.whatsapp.payloads import payloads
from balcao.channels.whatsapp.people import address_of
from balcao.channels.whatsapp.progress import Progress, Tracker, advance, fall_short, queue_again
from balcao.channels.whatsapp.templates import use_notice_template
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, NotFound
from balcao.core.i18n import _, use_language
from balcao.core.jobs import Lane, RunAgain, job
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.erasure.service import hold_off_erasures
from balcao.inbox.conversations import lock_conversation, require_open_window
from balcao.inbox.models import Conversation, Message
from balcao.inbox.states import answered, wait_for_team

#: After a longer outage, Meta may take hours to repeat the statuses that we missed.
BRIEF_OUTAGE = timedelta(minutes=2)
STATUS_WAIT = timedelta(minutes=5)
_BAD_PARAMETER = ("meta_100", "meta_131009")


@dataclass(frozen=True)
class _Request:
    number: Number
    address: str
    payload: dict[str, Any]
    tracker: Tracker
    is_last: bool


async def queue_message(db: TenantDb, message: Message) -> None:
    if message.channel == "whatsapp":
        message.status = "queued"
        await send_replies.enqueue(db, message.conversation_id)


@job("whatsapp.send", lane=Lane.QUICK, attempts=20)
async def send_replies(tenant: Tenant, conversation_id: UUID) -> None:
    while True:
        async with tenant.write() as db:
            request = await _take_next(db, conversation_id)
        if request is None:
            return
        if isinstance(request, timedelta):
            raise RunAgain(request)
        if (wait := await _send(tenant, request)) is not None:
            raise RunAgain(wait)
        if request.is_last:
            return


async def _take_next(db: TenantDb, conversation_id: UUID) -> _Request | timedelta | None:
    """Mark the next message as being sent. While the number is paused, give the wait instead."""
    try:
        conversation = await lock_conversation(db, conversation_id)
    except NotFound:  # The contact was erased.
        return None
    owed = select(Message).where(
        Message.conversation_id == conversation_id, Message.status.in_(("queued", "sending"))
    )
    messages = list(await db.scalars(owed.order_by(Message.position).with_for_update()))
    if not messages:
        return None
    number = await db.scalar(select(Number))
    for message in messages:
        if message.status == "sending":
            await _leave_in_doubt(db, message)
        elif number is None:
            _fail(conversation, message, "not_connected")
        elif obstacle := _obstacle(number, conversation, message):
            _fail(conversation, message, obstacle)
        elif wait := pause_left(number):
            message.error_code = number.fault
            return wait
        else:
            with use_language((await get_store(db)).language):
                return _begin(number, conversation, message, is_last=message is messages[-1])
    return None


def _obstacle(number: Number, conversation: Conversation, message: Message) -> str | None:
    is_notice = "back_in_stock" in (message.details or {})
    if conversation.contact.opted_out_at and (is_notice or message.type == "template"):
        return "opted_out"
    if message.type == "template" or not conversation.window_closed:
        return None
    return None if is_notice and use_notice_template(number, message) else "window_closed"


def _begin(
    number: Number, conversation: Conversation, message: Message, *, is_last: bool
) -> _Request:
    progress = Progress.of(message)
    pieces = payloads(message, plain=progress.plain)
    progress.pieces, piece = len(pieces), min(progress.pieces_sent, len(pieces) - 1)
    progress.save(message)
    message.status, message.sent_at = "sending", now()
    tracker = Tracker(message.id, progress.attempt, piece)
    address = address_of(conversation.contact)
    return _Request(number, address, pieces[piece], tracker, is_last and piece + 1 == len(pieces))


async def _send(tenant: Tenant, request: _Request) -> timedelta | None:
    """Gives the wait when it has to be tried again."""
    number, tracker = request.number, request.tracker
    try:
        wamid = await Graph.of(tenant, number).send(request.address, request.payload, str(tracker))
    except GraphError as error:
        code = error.code
        if request.payload["type"] in ("image", "interactive") and code in _BAD_PARAMETER:
            code = "form_refused"
        async with tenant.write() as db:
            return await record_failure(db, tracker, code, token=number.encrypted_token)
    async with tenant.write() as db:
        await hold_off_erasures(db)
        if number.fault in PAUSING:
            await note_fault(db, None)
        if message := await _locked(db, tracker.message_id):
            advance(message, tracker, wamid, "sent")
    return None


async def _locked(db: TenantDb, id: UUID) -> Message | None:
    return await db.scalar(select(Message).filter_by(id=id).with_for_update())


async def _locked_with_conversation(db: TenantDb, id: UUID) -> Message | None:
    conversation_id = await db.scalar(select(Message.conversation_id).filter_by(id=id))
    try:
        conversation = conversation_id and await lock_conversation(db, conversation_id)
    except NotFound:  # The contact was erased.
        return None
    if conversation and (message := await _locked(db, id)):
        message.conversation = conversation
        return message
    return None


async def record_failure(
    db: TenantDb, tracker: Tracker, code: str, *, token: str | None = None
) -> timedelta | None:
    """Gives the wait when the message is to be sent again."""
    await hold_off_erasures(db)
    if code in PAUSING:
        await note_fault(db, code, token=token)
    if (message := await _locked_with_conversation(db, tracker.message_id)) is None:
        return None
    if code == "opted_out":
        record_wish(message.conversation.contact, "stop")
    before, wait = message.status, fall_short(message, tracker, code)
    if message.status == "unconfirmed":
        await settle_doubt.enqueue(db, message.id, delay=STATUS_WAIT)
    elif message.status == "failed" != before:
        _fail(message.conversation, message, code)
    return wait


def _fail(conversation: Conversation, message: Message, code: str) -> None:
    """The shopper did not get it, so the conversation is now the team's to look at."""
    message.status, message.error_code = "failed", code
    if code != "opted_out":
        wait_for_team(conversation)


async def _leave_in_doubt(db: TenantDb, message: Message) -> None:
    """A process died while it was sending this, perhaps before the request had left."""
    is_recent = message.sent_at and now() - message.sent_at < BRIEF_OUTAGE
    message.status, message.error_code = "unconfirmed", "interrupted" if is_recent else "no_answer"
    await settle_doubt.enqueue(db, message.id, delay=STATUS_WAIT)


@job("whatsapp.settle_doubt", lane=Lane.QUICK)
async def settle_doubt(tenant: Tenant, id: UUID) -> None:
    """For a message that no status has named.

    If it was cut off by a crash and other webhooks have arrived since, Meta never got it.
    Any other is left to a person.
    """
    async with tenant.write() as db:
        message = await _locked_with_conversation(db, id)
        if message is None or message.status != "unconfirmed":
            return
        if await db.scalar(select(WaitingEvent.id).limit(1)):  # Its status may be among them.
            raise RunAgain(STATUS_WAIT)
        heard_since = select(Number.id).where(Number.heard_at > message.sent_at)
        if message.error_code == "interrupted" and await db.scalar(heard_since):
            message.status, message.error_code = "queued", None
            await send_replies.enqueue(db, message.conversation_id)
        else:
            wait_for_team(message.conversation)


async def send_again(db: TenantDb, id: UUID) -> Message:
    """A person's decision to repeat a message that failed or was never confirmed."""
    conversation = await lock_conversation(db, (await db.require(Message, id)).conversation_id)
    message = await db.require(Message, id, lock=True)
    if message.status not in ("failed", "unconfirmed"):
        raise Conflict(_("This message has not failed."), code="not_failed")
    if message.type != "template" and "back_in_stock" not in (message.details or {}):
        require_open_window(conversation)
    progress = Progress.of(message)
    progress.refusals = 0
    if message.status == "failed":  # Any of its pieces may be the one that failed.
        progress.pieces_sent = 0
    queue_again(message, progress)
    message.conversation, message.error_code = conversation, None
    answered(conversation, conversation.answered_through)  # The team has now dealt with it.
    await send_replies.enqueue(db, conversation.id)
    return message


async def release_waiting(db: TenantDb) -> None:
    """Try at once the replies that a pause has held back."""
    waiting = select(Message.conversation_id).filter_by(status="queued").distinct()
    for conversation_id in list(await db.scalars(waiting)):
        await send_replies.enqueue(db, conversation_id)

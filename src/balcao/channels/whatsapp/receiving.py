"""Reading an event into the inbox. Each item has a transaction of its own, and may be repeated."""

import asyncio
from contextlib import suppress
from uuid import UUID, uuid5

from sqlalchemy import select

from balcao.assistant.shopper.executions.bursts import join_burst, will_answer
from balcao.channels.whatsapp import people
from balcao.channels.whatsapp.contents import Content, read_content
from balcao.channels.whatsapp.delivery import take_status
from balcao.channels.whatsapp.downloads import fetch_media
from balcao.channels.whatsapp.events import (
    Deletion,
    Incoming,
    Person,
    Preference,
    StatusEvent,
    Value,
    each,
)
from balcao.channels.whatsapp.graph import Graph, GraphError
from balcao.channels.whatsapp.models import Number
from balcao.channels.whatsapp.opting_out import follow_wish, record_wish, wish_in
from balcao.core.db import TenantDb
from balcao.core.runtime import Runtime, Tenant
from balcao.erasure.service import erased_among, hold_off_erasures
from balcao.inbox import conversations
from balcao.inbox.models import Message


async def take_value(tenant: Tenant, number: Number, value: Value) -> None:
    known = list(each(Person, value.contacts))
    said = [(item, False) for item in each(Incoming, value.messages)]
    said += [(item, True) for item in each(Incoming, value.message_echoes)]
    for item, is_echo in sorted(said, key=lambda pair: pair[0].timestamp):
        ids = (item.to, item.to_user_id) if is_echo else (item.sender, item.from_user_id)
        person = _person(known, *ids)
        if item.group_id or person is None:
            continue
        async with tenant.write() as db:
            typing = await _take_message(tenant, db, number, item, person, is_echo=is_echo)
        if typing:
            tenant.runtime.shared(_Typing).show(Graph.of(tenant, number), item.id)
    for status in each(StatusEvent, value.statuses):
        async with tenant.write() as db:
            await take_status(db, status)
    for wish in each(Preference, value.user_preferences):
        async with tenant.write() as db:
            await _take_preference(db, number, wish)


def _person(known: list[Person], wa_id: str | None, user_id: str | None) -> Person | None:
    """The item's own ids, with what the event's list of contacts adds to them."""
    if not (wa_id or user_id):
        return known[0] if len(known) == 1 and (known[0].wa_id or known[0].user_id) else None
    for person in known:
        if (wa_id and person.wa_id == wa_id) or (user_id and person.user_id == user_id):
            ids = {"wa_id": wa_id or person.wa_id, "user_id": user_id or person.user_id}
            return person.model_copy(update=ids)
    return Person(wa_id=wa_id, user_id=user_id)


async def _take_message(
    tenant: Tenant, db: TenantDb, number: Number, item: Incoming, person: Person, *, is_echo: bool
) -> bool:
    """Store it once, and say whether the agent is about to answer."""
    id = uuid5(db.store_id, item.id)
    if await erased_among(db, [id]):
        return False
    if item.type in ("system", "revoke"):
        await _take_notice(db, number, item, person)
        return False
    await db.lock(f"message {id}")
    if await db.scalar(select(Message.id).filter_by(external_id=item.id).limit(1)):
        return False
    contact = await people.contact_of(db, number, person)
    conversation = await conversations.open_conversation(
        db, number.agent_id, contact.id, None, channel="whatsapp"
    )
    content = read_content(item.type, item.content)
    fields = _fields_of(id, item, content)
    if content.media_id:
        await fetch_media.enqueue(db, id)
    if is_echo:
        await conversations.take_over(db, conversation)
        await conversations.conversation_moved_on.send(db, conversation)
        await conversations.add_message(db, conversation, "person", content.body, **fields)
        return False
    contact.last_seen_at = max(item.timestamp, contact.last_seen_at or item.timestamp)
    wish = None if content.media_id else wish_in(content.body, contact)
    asks = wish is None and content.type != "reaction"
    message = await conversations.add_message(
        db, conversation, "contact", content.body, needs_answer=asks, **fields
    )
    if wish:
        await follow_wish(db, conversation, wish)
    if asks:
        await join_burst(tenant, db, message)
    return asks and await will_answer(db, conversation)


def _fields_of(id: UUID, item: Incoming, content: Content) -> conversations.MessageFields:
    details = {
        "media_id": content.media_id,
        "file_name": content.file_name,
        "reply_to": item.context and item.context.id,
    }
    return {
        "id": id,
        "type": content.type,
        "external_id": item.id,
        "sent_at": item.timestamp,
        "details": {name: value for name, value in details.items() if value} or None,
        "media_state": "pending" if content.media_id else None,
        "media_type": content.media_type,
    }


async def _take_notice(db: TenantDb, number: Number, item: Incoming, person: Person) -> None:
    """The sender has a new number, or has deleted a message on their phone."""
    if item.type == "system":
        for after in each(Person, [item.content]):
            if after.wa_id or after.user_id:
                await people.change_number(db, number, person, after)
        return
    for deletion in each(Deletion, [item.content]):
        deleted = select(Message).filter_by(external_id=deletion.original_message_id)
        for message in await db.scalars(deleted.with_for_update()):
            message.details = (message.details or {}) | {"revoked_at": item.timestamp.isoformat()}


async def _take_preference(db: TenantDb, number: Number, wish: Preference) -> None:
    await hold_off_erasures(db)
    if wish.value == "stop" and (wish.wa_id or wish.user_id):
        record_wish(await people.contact_of(db, number, wish), "stop")
    elif wish.value == "resume" and (known := await people.find_contact(db, wish)):
        record_wish(known, "resume")


class _Typing:
    """Shows the typing indicator without holding up the webhook. Losing one costs nothing."""

    def __init__(self, runtime: Runtime) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        runtime.closing.callback(lambda: [task.cancel() for task in self._tasks])

    def show(self, graph: Graph, wamid: str) -> None:
        async def call() -> None:
            with suppress(GraphError):
                await graph.show_typing(wamid)

        self._tasks.add(task := asyncio.create_task(call()))
        task.add_done_callback(self._tasks.discard)

"""Conversations and their messages."""

from datetime import datetime, timedelta
from typing import Any, TypedDict, Unpack
from uuid import UUID, uuid4, uuid5

from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import immediateload, joinedload, selectinload

from balcao.core.db import TenantDb, locking, prepared
from balcao.core.errors import Conflict, NotFound
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.signals import Signal
from balcao.erasure.service import hold_off_erasures
from balcao.inbox import states
from balcao.inbox.contacts import ids_of_contacts, require_contact
from balcao.inbox.models import (
    Author,
    Channel,
    Contact,
    Conversation,
    HandoffReason,
    MediaState,
    Message,
    Rating,
)
from balcao.inbox.schemas import ConversationChanges, ConversationQuery, MessageQuery
from balcao.inbox.search import conversations_holding
from balcao.webhooks.models import EventType
from balcao.webhooks.service import emit

#: A reply was sent or the conversation ended, so drafts written before that no longer fit.
conversation_moved_on: Signal[[TenantDb, Conversation]] = Signal()
#: A channel that has to push its replies queues this one. The others' readers fetch it as `sent`.
message_outgoing: Signal[[TenantDb, Message]] = Signal()

_BY_ID = select(Conversation).filter_by(id=bindparam("id"))
_WITH_CONTACT = prepared(_BY_ID.options(joinedload(Conversation.contact)))
#: Takes a contact that the transaction already holds, and reads one only if it does not.
_HELD_CONTACT = immediateload(Conversation.contact)
_ACTIVE = prepared(
    select(Conversation)
    .filter_by(contact_id=bindparam("contact"), closed_at=None)
    .options(_HELD_CONTACT)
)
_LOCKED = prepared(locking(_BY_ID.options(_HELD_CONTACT)))
_CONTACT_ID = select(Conversation.contact_id).filter_by(id=bindparam("id")).scalar_subquery()
_LOCKED_CONTACT = prepared(locking(select(Contact).filter_by(id=_CONTACT_ID)))


def conversations(where: ConversationQuery) -> Select[Conversation]:
    query = select(Conversation)
    if where.status:
        query = query.where(Conversation.closed_at.is_(None) == (where.status == "active"))
    if where.handed_off is not None:
        query = query.where(Conversation.handed_off_at.is_not(None) == where.handed_off)
    if where.owed_by:
        query = query.where(states.owed_by(where.owed_by))
    if where.q:
        query = query.where(conversations_holding(where.q))
    if where.agent_id:
        query = query.where(Conversation.agent_id == where.agent_id)
    if named := where.contact or where.phone_number:
        query = query.where(Conversation.contact_id.in_(ids_of_contacts(named)))
    return query


def messages(where: MessageQuery) -> Select[Message]:
    query = select(Message).options(selectinload(Message.conversation))
    if where.conversation_id:
        query = query.where(Message.conversation_id == where.conversation_id)
    if where.direction:
        query = query.where((Message.author == "contact") == (where.direction == "inbound"))
    if where.status:
        query = query.where(Message.status == where.status)
    if where.message_type:
        query = query.where(Message.type == where.message_type)
    if where.has_media is not None:
        query = query.where(Message.media_state.is_not(None) == where.has_media)
    return query


async def require_conversation(db: TenantDb, id: UUID) -> Conversation:
    return _found(await db.scalar(_WITH_CONTACT, {"id": id}))


def _found(conversation: Conversation | None) -> Conversation:
    if conversation is None:
        raise NotFound(_("Conversation not found."))
    return conversation


async def require_message(db: TenantDb, id: UUID) -> Message:
    """With its conversation."""
    if message := await db.get(Message, id, options=[selectinload(Message.conversation)]):
        return message
    raise NotFound(_("Not found."))


async def lock_conversation(db: TenantDb, id: UUID) -> Conversation:
    """Locks are taken in one order everywhere: erasure, contact, conversation, execution."""
    await hold_off_erasures(db)
    contact = await db.scalar(_LOCKED_CONTACT, {"id": id})
    return _found(await db.scalar(_LOCKED, {"id": id}) if contact else None)


async def open_conversation(
    db: TenantDb,
    agent_id: UUID,
    contact_id: UUID,
    conversation_id: UUID | None,
    *,
    channel: Channel | None = None,
) -> Conversation:
    """That conversation of the contact's, or else their active one, or else a new one.

    With no `channel`, it stays on the one that the contact last used.
    """
    contact = await require_contact(db, contact_id, lock=True)
    if conversation_id:
        conversation = await require_conversation(db, conversation_id)
        if conversation.contact_id != contact_id:
            raise NotFound(_("Conversation not found."))
        require_active(conversation)
    else:
        conversation = await active_conversation(db, contact_id) or await _new(db, contact)
    conversation.agent_id, conversation.channel = agent_id, channel or conversation.channel
    return await db.create(conversation)


async def _new(db: TenantDb, contact: Contact) -> Conversation:
    used = select(Conversation.channel).filter_by(contact_id=contact.id)
    last = await db.scalar(used.order_by(Conversation.created_at.desc()).limit(1))
    return Conversation(contact=contact, channel=last or "api")


async def active_conversation(db: TenantDb, contact_id: UUID) -> Conversation | None:
    return await db.scalar(_ACTIVE, {"contact": contact_id})


async def is_with_team(db: TenantDb, contact_id: UUID | None) -> bool:
    conversation = await active_conversation(db, contact_id) if contact_id else None
    return bool(conversation and conversation.is_with_team)


def require_active(conversation: Conversation) -> None:
    if conversation.closed_at:
        raise Conflict(_("This conversation has ended."), code="conversation_ended")


def require_open_window(conversation: Conversation) -> None:
    if conversation.window_closed:
        raise Conflict(
            _(
                "More than 24 hours have passed since this shopper last wrote, so WhatsApp takes "
                "only an approved template."
            ),
            code="window_closed",
        )


class MessageFields(TypedDict, total=False):
    id: UUID | None
    user_id: UUID | None
    execution_id: UUID | None
    type: str
    external_id: str
    sent_at: datetime
    details: dict[str, Any] | None
    cards: list[dict[str, Any]] | None
    media_state: MediaState | None
    media_type: str | None


async def add_message(
    db: TenantDb,
    conversation: Conversation,
    author: Author,
    body: str,
    *,
    needs_answer: bool = True,
    **fields: Unpack[MessageFields],
) -> Message:
    """Append to a locked conversation."""
    moment = now()
    if conversation.last_message_at:  # Replicas' clocks differ, and pages are ordered by time.
        moment = max(moment, conversation.last_message_at + timedelta(microseconds=1))
    conversation.message_count += 1
    conversation.last_message_at = moment
    if needs_answer:
        states.message_added(conversation, author)
    fields["id"] = fields.get("id") or uuid4()
    message = Message(
        conversation=conversation,
        position=conversation.message_count,
        channel=conversation.channel,
        author=author,
        status="received" if author == "contact" else "sent",
        body=body,
        created_at=moment,
        **fields,
    )
    return await db.create(message)


async def send_message(
    db: TenantDb,
    conversation: Conversation,
    author: Author,
    body: str,
    **fields: Unpack[MessageFields],
) -> Message:
    """Append a reply to a locked conversation, and pass it to its channel and to webhooks."""
    await conversation_moved_on.send(db, conversation)
    message = await add_message(db, conversation, author, body, **fields)
    await message_outgoing.send(db, message)
    said = {"message_id": message.id, "position": message.position, "content": body}
    said |= {"cards": message.cards} if message.cards else {}
    await _announce(db, conversation, "agent.replied", message.execution_id, author=author, **said)
    return message


async def hand_off(
    db: TenantDb,
    conversation: Conversation,
    reason: HandoffReason = "other",
    *,
    execution_id: UUID | None = None,
) -> None:
    """Call the team to a locked conversation. The agent keeps helping until a person writes."""
    states.wait_for_team(conversation)
    await _note_handoff(db, conversation, reason, execution_id)


async def take_over(db: TenantDb, conversation: Conversation) -> None:
    """A person answers from now on, and the agent stays silent."""
    await _note_handoff(db, conversation, "taken_over", None)
    states.take_over(conversation)


async def _note_handoff(
    db: TenantDb, conversation: Conversation, reason: HandoffReason, execution_id: UUID | None
) -> None:
    """The first call is announced. A later one only gives a reason that says more."""
    if conversation.handed_off_at is None:
        conversation.handed_off_at, conversation.handoff_reason = now(), reason
        facts = {
            "reason": reason,
            "order_number": conversation.order_number,
            "order_proved": conversation.order_proved,
        }
        await _announce(db, conversation, "conversation.handoff", execution_id, **facts)
    elif reason in ("cancel", "exchange", "address", "complaint"):
        conversation.handoff_reason = reason


async def _announce(
    db: TenantDb,
    conversation: Conversation,
    event: EventType,
    execution_id: UUID | None,
    **fields: object,
) -> None:
    payload = {
        "conversation_id": conversation.id,
        "contact_id": conversation.contact_id,
        "wa_id": conversation.contact.wa_id,
        "channel": conversation.channel,
        "agent_id": conversation.agent_id,
        "execution_id": execution_id,
        **fields,
    }
    await emit(db, event, payload, subject_id=conversation.contact_id)


async def update_conversation(db: TenantDb, id: UUID, changes: ConversationChanges) -> Conversation:
    conversation = await lock_conversation(db, id)
    if changes.status == "active" and conversation.closed_at:
        if await active_conversation(db, conversation.contact_id):
            raise Conflict(_("This contact already has an active conversation."))
        states.reopen(conversation)
    if changes.handed_off:
        require_active(conversation)
        await take_over(db, conversation)
    elif changes.handed_off is False:
        states.give_back(conversation)
    if changes.status == "ended" and not conversation.closed_at:
        states.end(conversation)
        await conversation_moved_on.send(db, conversation)
    return conversation


async def reply_as_person(
    db: TenantDb,
    id: UUID,
    body: str,
    *,
    user_id: UUID,
    operation_key: UUID | None = None,
    template: dict[str, Any] | None = None,
) -> Message:
    """Answer the contact. The agent then stays silent until the conversation is given back.

    With a `template`, in the channel's own form, `body` is what it says and no window is needed.
    """
    message_id = uuid5(id, f"reply {operation_key}") if operation_key else None
    conversation = await lock_conversation(db, id)
    with_conversation = [selectinload(Message.conversation)]
    if message_id and (first := await db.get(Message, message_id, options=with_conversation)):
        if first.body != body:
            raise key_reused()
        return first
    require_active(conversation)
    fields: MessageFields = {"id": message_id, "user_id": user_id}
    if template:
        fields["type"], fields["details"] = "template", {"template": template}
    else:
        require_open_window(conversation)
    await take_over(db, conversation)
    return await send_message(db, conversation, "person", body, **fields)


async def rate_reply(db: TenantDb, contact_id: UUID, id: UUID, rating: Rating | None) -> None:
    """Keep a contact's thumb on a reply that an agent sent them. None takes it back."""
    await hold_off_erasures(db)
    theirs = select(Conversation.id).filter_by(contact_id=contact_id)
    replies = select(Message).where(Message.conversation_id.in_(theirs), Message.author == "agent")
    if (reply := await db.scalar(replies.filter_by(id=id))) is None:
        raise NotFound(_("Not found."))
    reply.rating = rating


def key_reused() -> Conflict:
    return Conflict(
        _("This operation_key was already used for a request with other data."),
        code="idempotency_conflict",
    )


def latest_messages(conversation_id: UUID, *, after: int | None = None) -> Select[Message]:
    """Newest first: all of a conversation's, or those past the position `after`."""
    query = select(Message).filter_by(conversation_id=conversation_id)
    if after is not None:
        query = query.where(Message.position > after)
    return query.order_by(Message.position.desc())

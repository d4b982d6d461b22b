"""The review that an ended conversation passes before it becomes a knowledge source."""

import asyncio
from collections import defaultdict
from uuid import UUID

from sqlalchemy import func, select

from balcao.accounts.access import Actor
from balcao.accounts.models import User
from balcao.accounts.stores import get_store
from balcao.assistant.shopper.learning.schemas import (
    ImportableConversation,
    ImportPreview,
    PermissionChange,
)
from balcao.assistant.shopper.learning.transcript import names_of
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, Invalid, check_revision
from balcao.core.i18n import _, use_language
from balcao.inbox.conversations import lock_conversation, require_conversation
from balcao.inbox.models import Conversation, Message
from balcao.knowledge.catalog.schemas import ConversationImport
from balcao.knowledge.models import Source
from balcao.knowledge.sources import update_source
from balcao.memory.entries import digest
from balcao.text.redaction.hiding import with_hidden
from balcao.text.redaction.redactor import Found, as_redacted, find_personal_data

MAX_MESSAGES = 1000
MAX_CHARS = 500_000


async def importable(db: TenantDb, *, limit: int, offset: int = 0) -> list[ImportableConversation]:
    """Ended conversations, the latest first."""
    ended = select(Conversation).where(Conversation.closed_at.is_not(None))
    latest = ended.order_by(Conversation.closed_at.desc(), Conversation.id)
    rows = list(await db.scalars(latest.limit(limit).offset(offset)))
    imported = await db.execute(
        select(Source.conversation_id, Source.id)
        .where(Source.conversation_id.is_not(None))
        .order_by(Source.created_at)
    )
    sources = dict(imported.all())
    return [
        ImportableConversation(
            id=row.id,
            contact_name=row.contact.name or row.contact.wa_id or _("Site visitor"),
            closed_at=row.closed_at,
            allowed=row.import_allowed,
            revision=row.import_revision,
            source_id=sources.get(row.id),
        )
        for row in rows
    ]


async def set_permission(
    db: TenantDb, actor: Actor, id: UUID, change: PermissionChange
) -> Conversation:
    """Withdrawing the permission switches off the sources already made from the conversation."""
    actor.require_reviewer()
    conversation = await lock_conversation(db, id)
    check_revision(conversation.import_revision, change.expected_revision)
    if change.allowed:
        _require_ended(conversation)
    else:
        # Those that are off are locked too, so that none is switched on meanwhile.
        made = select(Source.id, Source.active).filter_by(conversation_id=id).with_for_update()
        for source_id, active in (await db.execute(made)).all():
            if active:
                await update_source(db, source_id, None, active=False)
    conversation.import_allowed = change.allowed
    conversation.import_revision += 1
    conversation.import_decided_by_user_id = actor.user.id
    conversation.import_decided_by_token_id = actor.token_id
    return conversation


async def read_for_import(
    db: TenantDb, conversation: Conversation
) -> tuple[list[Message], list[Found]]:
    """Its messages, and in each what the redactor found and what reviewers hid."""
    messages = await _messages(db, conversation)
    staff = select(User.name).where(User.id.in_({m.user_id for m in messages if m.user_id}))
    names = [*names_of(conversation.contact), *await db.scalars(staff)]
    found = await asyncio.to_thread(find_personal_data, [m.body for m in messages], names)
    hidden = defaultdict(list)
    for place in conversation.import_hidden or ():
        hidden[place["position"]].append((place["start"], place["end"]))
    pairs = zip(messages, found, strict=True)
    return messages, [with_hidden(each, hidden[message.position]) for message, each in pairs]


async def speakers_of(db: TenantDb) -> dict[str, str]:
    with use_language((await get_store(db)).language):  # The hash must not follow the reader.
        return {"inbound": _("Customer"), "outbound": _("Store")}


async def preview_import(db: TenantDb, id: UUID) -> ImportPreview:
    conversation = await require_conversation(db, id)
    _require_ended(conversation)
    messages, found = await read_for_import(db, conversation)
    redacted, speakers = as_redacted(found), await speakers_of(db)
    text = "\n".join(
        f"{speakers[message.direction]}: {body}"
        for message, body in zip(messages, redacted.messages, strict=True)
    )
    fingerprint = digest(id, conversation.closed_at, [(m.id, m.body) for m in messages])
    return ImportPreview(
        conversation_id=id,
        allowed=conversation.import_allowed,
        permission_revision=conversation.import_revision,
        preview_hash=digest(fingerprint, conversation.import_revision, text),
        source_fingerprint=fingerprint,
        text=text,
        message_count=len(messages),
        redactions=redacted.counts,
    )


async def require_permission(db: TenantDb, id: UUID) -> None:
    if not await db.scalar(select(Conversation.import_allowed).filter_by(id=id)):
        raise _review_required(_("An administrator has to allow the use of this conversation."))


async def reviewed_text(db: TenantDb, request: ConversationImport) -> str:
    """The text to index, provided that it is allowed and is just what a person was shown."""
    id = request.conversation_id
    await lock_conversation(db, id)
    await require_permission(db, id)
    preview = await preview_import(db, id)
    reviewed = (request.permission_revision, request.preview_hash)
    if reviewed != (preview.permission_revision, preview.preview_hash):
        raise _review_required(
            _("The conversation or its permission changed since the preview. Review it again.")
        )
    return preview.text


async def _messages(db: TenantDb, conversation: Conversation) -> list[Message]:
    theirs = Message.conversation_id == conversation.id
    size = select(func.sum(func.length(Message.body))).where(theirs)
    if conversation.message_count > MAX_MESSAGES or (await db.scalar(size) or 0) > MAX_CHARS:
        raise Invalid(_("A conversation may have at most 1,000 messages and 500,000 characters."))
    return list(await db.scalars(select(Message).where(theirs).order_by(Message.position)))


def _require_ended(conversation: Conversation) -> None:
    if conversation.closed_at is None:
        raise _review_required(_("Only a conversation that has ended can be imported."))


def _review_required(message: str) -> Conflict:
    return Conflict(message, code="conversation_review_required")

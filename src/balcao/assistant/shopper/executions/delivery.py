"""Sending an agent's reply: at once, or when a person approves it."""

from uuid import UUID

from sqlalchemy import bindparam, select

from balcao.assistant.shopper.executions.reading import require_execution
from balcao.assistant.shopper.learning.compaction import compact_if_long
from balcao.assistant.shopper.models import Execution
from balcao.core.db import TenantDb, prepared
from balcao.core.errors import Conflict
from balcao.core.i18n import _
from balcao.inbox import states
from balcao.inbox.conversations import lock_conversation, require_open_window, send_message
from balcao.inbox.models import Conversation, Message, Stage

_DRAFTS = prepared(
    select(Execution).filter_by(
        conversation_id=bindparam("conversation"), status="awaiting_approval"
    )
)


async def deliver(
    db: TenantDb,
    conversation: Conversation,
    execution: Execution,
    text: str,
    *,
    user_id: UUID | None = None,
) -> None:
    cards = execution.cards if text == execution.draft else None  # An edit may have dropped them.
    execution.status, execution.draft, execution.cards = "completed", None, cards
    states.answered(conversation, execution.position)
    message = await send_message(
        db, conversation, "agent", text, user_id=user_id, execution_id=execution.id, cards=cards
    )
    execution.reply_message_id = message.id
    if execution.stage_id:
        await db.lock("stages")
        if stage := await db.get(Stage, execution.stage_id):
            conversation.contact.stage = stage
    await compact_if_long(db, conversation)


async def approve(db: TenantDb, id: UUID, *, user_id: UUID, text: str | None = None) -> Execution:
    """Send the draft, or `text` in its place. A repeat sends nothing."""
    conversation, execution = await _lock(db, id)
    if execution.reply_message_id is None:
        _require_awaiting(execution)
        require_open_window(conversation)
        assert execution.draft
        await deliver(db, conversation, execution, text or execution.draft, user_id=user_id)
    elif text and text != (await db.require(Message, execution.reply_message_id)).body:
        message = _("Someone has already sent this reply, in other words.")
        raise Conflict(message, code="not_awaiting_approval")
    return execution


async def reject(db: TenantDb, id: UUID) -> Execution:
    _conversation, execution = await _lock(db, id)
    if execution.status != "rejected":
        _require_awaiting(execution)
        execution.status = "rejected"
    return execution


async def _lock(db: TenantDb, id: UUID) -> tuple[Conversation, Execution]:
    execution = await require_execution(db, id)
    if execution.conversation_id is None:
        raise _not_awaiting()
    conversation = await lock_conversation(db, execution.conversation_id)
    return conversation, await require_execution(db, id, lock=True)


def _require_awaiting(execution: Execution) -> None:
    if execution.status != "awaiting_approval":
        raise _not_awaiting()


def _not_awaiting() -> Conflict:
    return Conflict(_("This reply is not waiting for approval."), code="not_awaiting_approval")


async def supersede_drafts(db: TenantDb, conversation: Conversation) -> None:
    """Replies that wait for approval no longer fit once the conversation has moved on."""
    for draft in await db.scalars(_DRAFTS, {"conversation": conversation.id}):
        draft.status = "superseded"

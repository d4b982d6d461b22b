"""Conversations as the team sees them: with their agent, and whether they need a person."""

from typing import Literal
from uuid import UUID

from sqlalchemy import ColumnElement, Select, select, true, tuple_

from balcao.assistant.shopper.models import Agent, Execution
from balcao.core.db import TenantDb
from balcao.core.paging import RowQuery
from balcao.inbox.models import Conversation, Message

ConversationState = Literal["waiting", "active", "ended"]


def _has_draft() -> ColumnElement[bool]:
    waiting = select(Execution.conversation_id).filter_by(status="awaiting_approval")
    return Conversation.id.in_(waiting)


def _left_unanswered() -> ColumnElement[bool]:
    """The agent's reply to the last message failed, as when a key or the budget runs out."""
    failed = select(Execution.conversation_id, Execution.position).where(
        Execution.status == "failed", Execution.mode != "preview"
    )
    last = tuple_(Conversation.id, Conversation.message_count)
    return Conversation.closed_at.is_(None) & last.in_(failed)


def _needs_person() -> ColumnElement[bool]:
    return Conversation.handed_off_at.is_not(None) | _has_draft() | _left_unanswered()


def needing_person() -> Select[UUID]:
    return select(Conversation.id).where(_needs_person())


async def is_left_unanswered(db: TenantDb, id: UUID) -> bool:
    return bool(await db.scalar(select(_left_unanswered()).where(Conversation.id == id)))


def conversation_summaries(
    *, state: ConversationState | None = None, contact_id: UUID | None = None
) -> RowQuery:
    """Each with its agent's name, its last message, and whether a reply waits or has failed."""
    last = select(Message.body).where(
        Message.conversation_id == Conversation.id, Message.position == Conversation.message_count
    )
    agent = select(Agent.name).where(Agent.id == Conversation.agent_id)
    wanted = {
        None: true(),
        "waiting": _needs_person(),
        "active": Conversation.closed_at.is_(None),
        "ended": Conversation.closed_at.is_not(None),
    }[state]
    query = select(
        Conversation,
        agent.scalar_subquery(),
        last.scalar_subquery(),
        _has_draft(),
        _left_unanswered(),
    ).where(wanted)
    if contact_id:
        query = query.where(Conversation.contact_id == contact_id)
    return query.order_by(Conversation.last_message_at.desc(), Conversation.id)

"""Conversations as the team sees them: with their agent, last message and any draft."""

from collections.abc import Sequence
from typing import Literal
from uuid import UUID

from sqlalchemy import Select, select, true

from balcao.assistant.shopper.models import Agent, Execution
from balcao.core.db import TenantDb
from balcao.core.paging import RowQuery
from balcao.inbox.models import Conversation, Message
from balcao.inbox.search import conversations_holding
from balcao.inbox.states import owed_by

ConversationState = Literal["waiting", "active", "ended"]
NOTES_SHOWN = 5


def conversation_summaries(
    *,
    state: ConversationState | None = None,
    contact_id: UUID | None = None,
    text: str = "",
    among: Select[UUID] | None = None,
) -> RowQuery:
    """The latest first, but those that wait for the team start with the longest wait."""
    last = select(Message.body).where(
        Message.conversation_id == Conversation.id, Message.position == Conversation.message_count
    )
    agent = select(Agent.name).where(Agent.id == Conversation.agent_id)
    drafts = select(Execution.conversation_id).filter_by(status="awaiting_approval")
    wanted = {
        None: true(),
        "waiting": owed_by("team"),
        "active": Conversation.closed_at.is_(None),
        "ended": Conversation.closed_at.is_not(None),
    }[state]
    query = select(
        Conversation, agent.scalar_subquery(), last.scalar_subquery(), Conversation.id.in_(drafts)
    ).where(wanted)
    if contact_id:
        query = query.where(Conversation.contact_id == contact_id)
    if text.strip():
        query = query.where(conversations_holding(text))
    if among is not None:
        query = query.where(Conversation.id.in_(among))
    if state == "waiting":
        return query.order_by(Conversation.waiting_since, Conversation.id)
    return query.order_by(Conversation.last_message_at.desc(), Conversation.id)


async def handoff_notes(db: TenantDb, conversation: Conversation) -> Sequence[str]:
    """What the agent has gathered for the team since it called them, oldest first."""
    if conversation.handed_off_at is None:
        return []
    calls = select(Execution.handoff_note, Execution.position).where(
        Execution.conversation_id == conversation.id, Execution.handoff_note.is_not(None)
    )
    earlier = select(Message.position).where(
        Message.conversation_id == conversation.id,
        Message.author == "person",
        Message.created_at < conversation.handed_off_at,
    )
    dealt_with = await db.scalar(earlier.order_by(Message.position.desc()).limit(1)) or 0
    calls = calls.where(Execution.position > dealt_with).order_by(Execution.position.desc())
    notes = [note for note in await db.scalars(calls.limit(NOTES_SHOWN)) if note]
    return list(dict.fromkeys(reversed(notes)))

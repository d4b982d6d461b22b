"""What the pages under one set of tabs share."""

from typing import Any
from uuid import UUID

from fastapi import Response
from sqlalchemy import ColumnElement, select, tuple_

from balcao.assistant.shopper.editing import versions
from balcao.assistant.shopper.models import Execution
from balcao.console.paging import count_waiting
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.inbox.models import Conversation

router = console_router("/agents")


def has_draft() -> ColumnElement[bool]:
    waiting = select(Execution.conversation_id).filter_by(status="awaiting_approval")
    return Conversation.id.in_(waiting)


def left_unanswered() -> ColumnElement[bool]:
    """The agent's reply to the last message failed, as when a key or the budget runs out."""
    failed = select(Execution.conversation_id, Execution.position).where(
        Execution.status == "failed", Execution.mode != "preview"
    )
    last = tuple_(Conversation.id, Conversation.message_count)
    return Conversation.closed_at.is_(None) & last.in_(failed)


def needs_person() -> ColumnElement[bool]:
    return Conversation.handed_off_at.is_not(None) | has_draft() | left_unanswered()


@router.get("/waiting")
async def waiting(visit: SignedIn) -> str:
    async with visit.actor.read() as db:
        return await count_waiting(db, select(Conversation.id).where(needs_person()))


async def area_page(visit: Visit, template: str, **context: Any) -> Response:
    return visit.render(template, waiting=await waiting(visit), **context)


async def agent_page(visit: Visit, id: UUID, template: str, **context: Any) -> Response:
    async with visit.actor.read() as db:
        agent = await versions.require_agent(db, id)
    return visit.render(template, agent=agent, **context)

"""What the pages under one set of tabs share."""

from typing import Any
from uuid import UUID

from fastapi import Response
from sqlalchemy import ColumnElement, func, select

from balcao.agents.editing import versions
from balcao.agents.models import Conversation, Execution
from balcao.console.visit import Visit

#: Counting stops here, so that a long backlog slows no page.
MOST_COUNTED = 99


def has_draft() -> ColumnElement[bool]:
    waiting = select(Execution.conversation_id).filter_by(status="awaiting_approval")
    return Conversation.id.in_(waiting)


def needs_person() -> ColumnElement[bool]:
    return Conversation.handed_off_at.is_not(None) | has_draft()


async def area_page(visit: Visit, template: str, **context: Any) -> Response:
    queue = select(Conversation.id).where(needs_person()).limit(MOST_COUNTED + 1)
    async with visit.actor.read() as db:
        waiting = await db.scalar(select(func.count()).select_from(queue.subquery())) or 0
    shown = f"{MOST_COUNTED}+" if waiting > MOST_COUNTED else waiting
    return visit.render(template, waiting=shown, **context)


async def agent_page(visit: Visit, id: UUID, template: str, **context: Any) -> Response:
    async with visit.actor.read() as db:
        agent = await versions.require_agent(db, id)
    return visit.render(template, agent=agent, **context)

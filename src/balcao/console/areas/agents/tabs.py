"""What the pages under one set of tabs share."""

from typing import Any
from uuid import UUID

from fastapi import Response

from balcao.assistant.shopper.editing import versions
from balcao.console.paging import count_waiting
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.inbox.states import waiting_for_team

router = console_router("/agents")


@router.get("/waiting")
async def waiting(visit: SignedIn) -> str:
    async with visit.actor.read() as db:
        return await count_waiting(db, waiting_for_team())


async def area_page(visit: Visit, template: str, **context: Any) -> Response:
    return visit.render(template, waiting=await waiting(visit), **context)


async def agent_page(visit: Visit, id: UUID, template: str, **context: Any) -> Response:
    async with visit.actor.read() as db:
        agent = await versions.require_agent(db, id)
        obstacle = await versions.model_obstacle(db, visit.runtime, agent)
    return visit.render(template, agent=agent, obstacle=obstacle, **context)

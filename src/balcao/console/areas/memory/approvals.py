"""Everything that waits for a person's approval."""

from typing import Any

from fastapi import Response

from balcao.assistant.shopper.executions.review import awaiting_approval
from balcao.assistant.shopper.learning.proposals import pending_lessons
from balcao.changes.history import awaiting_confirmation
from balcao.console.paging import count_waiting
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.paging import RowQuery
from balcao.knowledge.lookup import awaiting_review
from balcao.memory.audience import awaiting_permission
from balcao.memory.entries import pending_entries
from balcao.memory.suggestions import list_suggestions

router = console_router("/memory")


def queues() -> dict[str, RowQuery]:
    """Oldest first. A proposed memory entry is also a learning proposal, and is listed once."""
    return {
        "changes": awaiting_confirmation(),
        "replies": awaiting_approval(),
        "scans": awaiting_review(),
        "lessons": pending_lessons(),
        "entries": pending_entries(),
    }


@router.get("/waiting")
async def waiting(visit: SignedIn) -> str:
    async with visit.actor.read() as db:
        suggested = await list_suggestions(db, visit.actor)
        withheld = await awaiting_permission(db)
        return await count_waiting(db, *queues().values(), more=len(suggested) + len(withheld))


async def memory_page(visit: Visit, template: str, **context: Any) -> Response:
    """A page under the area's tabs, one of which counts what waits."""
    return visit.render(template, waiting=await waiting(visit), **context)

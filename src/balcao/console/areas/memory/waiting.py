"""Everything that waits for a person's approval."""

from typing import Any

from fastapi import Response
from sqlalchemy import Select, select

from balcao.assistant.shopper.models import Execution, LearningProposal
from balcao.changes.models import Change
from balcao.console.paging import count_waiting
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.models import now
from balcao.knowledge.models import Source
from balcao.memory.models import Entry
from balcao.memory.suggestions import list_suggestions

router = console_router("/memory")


def queues() -> dict[str, Select[Any]]:
    """Oldest first. A proposed memory entry is also a learning proposal, and is listed once."""
    waiting: dict[str, Any] = {
        "changes": (Change, (Change.status == "pending") & (Change.expires_at > now())),
        "replies": (Execution, Execution.status == "awaiting_approval"),
        "scans": (Source, Source.status == "review"),
        "lessons": (
            LearningProposal,
            (LearningProposal.status == "pending") & (LearningProposal.type == "playbook_bullet"),
        ),
        "entries": (Entry, Entry.status == "pending"),
    }
    return {
        name: select(model).where(condition).order_by(model.created_at)
        for name, (model, condition) in waiting.items()
    }


@router.get("/waiting")
async def waiting(visit: SignedIn) -> str:
    async with visit.actor.read() as db:
        suggested = await list_suggestions(db, visit.actor)
        return await count_waiting(db, *queues().values(), more=len(suggested))


async def memory_page(visit: Visit, template: str, **context: Any) -> Response:
    """A page under the area's tabs, one of which counts what waits."""
    return visit.render(template, waiting=await waiting(visit), **context)

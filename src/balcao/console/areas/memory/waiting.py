"""Everything that waits for a person's approval."""

from typing import Any

from fastapi import Response
from sqlalchemy import Select, func, select

from balcao.agents.models import Execution, Proposal
from balcao.changes.models import Change
from balcao.console.visit import Visit
from balcao.core.models import now
from balcao.knowledge.models import Source
from balcao.memory.models import Entry
from balcao.memory.suggestions import list_suggestions

#: Counting stops here, so that a long backlog slows no page.
MOST_COUNTED = 99


def queues() -> dict[str, Select[Any]]:
    """Oldest first. A proposed memory entry is also a learning proposal, and is listed once."""
    waiting: dict[str, Any] = {
        "changes": (Change, (Change.status == "pending") & (Change.expires_at > now())),
        "replies": (Execution, Execution.status == "awaiting_approval"),
        "scans": (Source, Source.status == "review"),
        "lessons": (
            Proposal,
            (Proposal.status == "pending") & (Proposal.type == "playbook_bullet"),
        ),
        "entries": (Entry, Entry.status == "pending"),
    }
    return {
        name: select(model).where(condition).order_by(model.created_at)
        for name, (model, condition) in waiting.items()
    }


async def memory_page(visit: Visit, template: str, **context: Any) -> Response:
    """A page under the area's tabs, one of which counts what waits."""
    counts = [
        select(func.count()).select_from(queue.limit(MOST_COUNTED + 1).subquery()).scalar_subquery()
        for queue in queues().values()
    ]
    async with visit.actor.read() as db:
        waiting = sum((await db.execute(select(*counts))).one())
        waiting += len(await list_suggestions(db, visit.actor))
    shown = f"{MOST_COUNTED}+" if waiting > MOST_COUNTED else waiting
    return visit.render(template, waiting=shown, **context)

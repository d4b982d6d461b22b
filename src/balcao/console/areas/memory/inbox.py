from typing import Literal
from uuid import UUID

from fastapi import Response

from balcao.assistant.shopper.editing.usages import affected_by_memory
from balcao.assistant.shopper.editing.versions import agent_names
from balcao.assistant.shopper.learning import proposals
from balcao.assistant.shopper.learning.schemas import Decision
from balcao.changes.views import summary_of
from balcao.console import decisions
from balcao.console.affected_agents import saved_message
from balcao.console.areas.memory.approvals import memory_page, queues
from balcao.console.areas.memory.entries import with_contacts
from balcao.console.paging import PageNumber, numbered, page_of, paged
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.i18n import _
from balcao.core.paging import Slice
from balcao.memory import business, suggestions
from balcao.memory.audience import awaiting_permission
from balcao.memory.business_schemas import MemoryChanges
from balcao.memory.models import BusinessMemory
from balcao.memory.read_back import show_suggestion

PATH = "/memory/inbox"
#: Of each kind, on one page.
SHOWN = 10

router = console_router(PATH)


@router.get("")
async def show_inbox(visit: SignedIn, page: PageNumber = 1) -> Response:
    async with visit.actor.read() as db:
        found = {name: await paged(db, queue, page, SHOWN) for name, queue in queues().items()}
        suggested = page_of(await suggestions.list_suggestions(db, visit.actor), page, SHOWN)
        withheld = page_of(await awaiting_permission(db), page, SHOWN)
        entries = await with_contacts(db, found["entries"].rows)
        names = await agent_names(db)
        agents = await affected_by_memory(db)
    more = any([suggested.next, withheld.next, *(each.next for each in found.values())])
    return await memory_page(
        visit,
        "memory/inbox.html",
        found={name: each.rows for name, each in found.items()},
        entries=entries,
        withheld=withheld.rows,
        may_write=business.may_write,
        suggestions=[
            await show_suggestion(visit.actor, each, breaches=False) for each in suggested.rows
        ],
        pages=numbered(Slice([], more), page),
        agent_names=names,
        agents=agents,
        summary_of=summary_of,
    )


@router.post("/suggestions/{id}/{decision}")
async def decide_suggestion(
    visit: SignedIn, id: UUID, decision: decisions.SuggestionDecision
) -> Response:
    with visit.form:
        await decisions.decide_suggestion(visit.actor, id, decision)
        if decision == "reject":
            return visit.redirect(PATH, _("Dismissed"))
        async with visit.actor.read() as db:
            if (await suggestions.get_suggestion(db, visit.actor, id)).action == "forget":
                return visit.redirect(PATH, _("Archived. The assistant no longer uses it."))
            memory = await db.require(BusinessMemory, id)  # It takes its suggestion's id.
            return visit.redirect(PATH, await saved_message(db, memory))
    return await show_inbox(visit)


@router.post("/withheld/{id}/{audience}")
async def choose_audience(
    visit: SignedIn, id: UUID, audience: Literal["team", "shoppers"]
) -> Response:
    """Settle a memory that was kept from shoppers, unless it was settled meanwhile."""
    async with visit.actor.write() as db:
        await business.lock_memories(db)
        memory = await business.get_memory(db, visit.actor, id)
        if not memory.surfaces_chosen:
            surfaces = memory.surfaces if audience == "shoppers" else ["admin"]
            await business.update_memory(db, visit.actor, id, MemoryChanges(surfaces=surfaces))
        return visit.redirect(PATH, await saved_message(db, memory))


@router.post("/lessons/{id}")
async def decide_lesson(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        decision = form.parse(Decision, customer_id=visit.actor.store_id)
        async with visit.actor.write() as db:
            await proposals.decide(db, visit.actor, id, decision)
        return visit.redirect(PATH, _("Saved.") if decision.decision == "apply" else _("Dismissed"))
    return await show_inbox(visit)

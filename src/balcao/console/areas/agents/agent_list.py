"""The list of agents, and putting one in or out of service."""

from uuid import UUID

from fastapi import Response

from balcao.assistant.shopper.editing import versions
from balcao.assistant.shopper.editing.schemas import AgentConfig, AgentDraft, OperationChange
from balcao.assistant.shopper.learning import lessons
from balcao.channels.widget.storefront import storefront_path
from balcao.console.areas.agents.agent_settings import edit_agent
from balcao.console.areas.agents.tabs import area_page
from balcao.console.paging import PageNumber, paged
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.i18n import _, ngettext

LESSON_CONVERSATIONS = 10

router = console_router("/agents")


@router.get("")
async def list_agents(visit: SignedIn, archived: bool = False, page: PageNumber = 1) -> Response:
    async with visit.actor.read() as db:
        found = await paged(db, versions.agents(archived=archived), page)
        obstacles = {a.id: await versions.model_obstacle(db, visit.runtime, a) for a in found.rows}
    return await area_page(
        visit, "agents/list.html", found=found, archived=archived, obstacles=obstacles
    )


@router.post("")
async def add_agent(visit: SignedIn) -> Response:
    with visit.form as form:
        config = form.parse(AgentConfig, tool_ids=versions.FIRST_TOOLS)
        draft = form.parse(AgentDraft, customer_id=visit.actor.store_id, config=config)
        async with visit.actor.write() as db:
            version = await versions.create_agent(db, draft, user_id=visit.actor.user.id)
        return visit.redirect(f"/agents/{version.agent_id}")
    return await list_agents(visit)


@router.post("/storefront")
async def open_storefront(visit: SignedIn) -> Response:
    async with visit.actor.write() as db:
        path = await storefront_path(db)
    if path is None:
        return visit.redirect("/agents", _("Publish an agent first."))
    return visit.redirect(path)


@router.post("/{id:uuid}/operation")
async def operate_agent(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        change = form.parse(OperationChange, customer_id=visit.actor.store_id)
        async with visit.actor.write() as db:
            await versions.set_operation(db, id, change)
        return visit.redirect(f"/agents/{id}", _("Saved."))
    return await edit_agent(visit, id)


@router.post("/{id:uuid}/archive")
async def archive_agent(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.write() as db:
        await versions.archive_agent(db, id)
    return visit.redirect("/agents", _("Agent archived."))


@router.post("/{id:uuid}/learn")
async def learn(visit: SignedIn, id: UUID) -> Response:
    with visit.form:
        made = await lessons.analyse(visit.actor, id, limit=LESSON_CONVERSATIONS)
        if not made:
            return visit.redirect(f"/agents/{id}", _("Nothing new to learn."))
        message = ngettext("{n} suggestion to review.", "{n} suggestions to review.", len(made))
        return visit.redirect("/memory/inbox", message)
    return await edit_agent(visit, id)

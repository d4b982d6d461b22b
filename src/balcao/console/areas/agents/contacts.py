"""The people whom agents talk to, and their rights over their data."""

from uuid import UUID

from fastapi import Response

from balcao.accounts.permissions import Permission
from balcao.assistant.shopper.conversation_lists import conversation_summaries
from balcao.console.areas.agents.tabs import area_page
from balcao.console.paging import PageNumber, SearchText, paged
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.i18n import _
from balcao.inbox import contacts
from balcao.inbox.erasing import delete_contact
from balcao.inbox.schemas import ContactChanges
from balcao.inbox.stages import list_stages
from balcao.privacy.export import export_contact

PATH = "/agents/contacts"

router = console_router(PATH)


@router.get("")
async def list_contacts(
    visit: SignedIn, stage: UUID | None = None, q: SearchText = "", page: PageNumber = 1
) -> Response:
    async with visit.actor.read() as db:
        found = await paged(db, contacts.search_contacts(q, stage_id=stage), page)
        stages = {each.id: each.label for each in await list_stages(db)}
    return await area_page(
        visit, "agents/contacts.html", found=found, stages=stages, stage=stage, q=q
    )


@router.get("/{id:uuid}")
async def show_contact(visit: SignedIn, id: UUID, page: PageNumber = 1) -> Response:
    async with visit.actor.read() as db:
        contact = await contacts.require_contact(db, id)
        found = await paged(db, conversation_summaries(contact_id=id), page)
        stages = {stage.id: stage.label for stage in await list_stages(db)}
    return visit.render("agents/contact.html", contact=contact, found=found, stages=stages)


@router.post("/{id:uuid}")
async def save_contact(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        typed = form.parse(ContactChanges).model_dump(exclude={"profile_name"})
        async with visit.actor.write() as db:
            await contacts.update_contact(db, id, ContactChanges(**typed))  # A blank field clears.
        return visit.redirect(f"{PATH}/{id}", _("Saved."))
    return await show_contact(visit, id)


@router.get("/{id:uuid}/export")
async def export(visit: SignedIn, id: UUID) -> Response:
    visit.actor.require(Permission.ADMIN)
    held = await export_contact(visit.actor, id)
    return Response(
        held.model_dump_json(indent=2),
        media_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="contact-{id}.json"'},
    )


@router.post("/{id:uuid}/erase")
async def erase(visit: SignedIn, id: UUID) -> Response:
    receipt = await delete_contact(visit.actor, id)
    return visit.redirect(f"/memory/receipts/{receipt.id}")

"""The stages of the sales funnel."""

from uuid import UUID

from fastapi import Response

from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.i18n import _
from balcao.inbox import stages
from balcao.inbox.schemas import StageChanges, StageCreate

PATH = "/agents/stages"

router = console_router(PATH)


@router.get("")
async def list_stages(visit: SignedIn) -> Response:
    async with visit.actor.read() as db:
        return visit.render("agents/stages.html", stages=await stages.list_stages(db))


@router.post("")
async def add_stage(visit: SignedIn) -> Response:
    with visit.form as form:
        new = form.parse(StageCreate)
        async with visit.actor.write() as db:
            await stages.create_stage(db, new)
        return visit.redirect(PATH, _("Saved."))
    return await list_stages(visit)


@router.post("/{id}")
async def change_stage(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        changes = form.parse(StageChanges)
        async with visit.actor.write() as db:
            await stages.update_stage(db, id, changes)
        return visit.redirect(PATH, _("Saved."))
    return await list_stages(visit)


@router.post("/{id}/delete")
async def delete_stage(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.write() as db:
        await stages.delete_stage(db, id)
    return visit.redirect(PATH, _("Stage deleted."))

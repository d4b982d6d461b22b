"""Correcting what was read from a scan, beside each page's image."""

from uuid import UUID

from fastapi import Response

from balcao.assistant.shopper.editing.usages import affected_by_source
from balcao.console.affected_agents import saved_message
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.errors import NotFound
from balcao.core.i18n import _
from balcao.knowledge.files import file_key
from balcao.knowledge.review import Draft, approve_draft, get_draft
from balcao.text.documents import Reading, render_pages
from balcao.text.documents.markup import PAGE_MARK

router = console_router("/knowledge/sources/{id}")


def _scanned(draft: Draft) -> list[int]:
    return sorted(draft.transcribed_pages + draft.blank_pages)


@router.get("/review")
async def show_draft(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.read() as db:
        draft = await get_draft(db, id)
        agents = await affected_by_source(db, id) if draft.source.active else []
    pages = enumerate(PAGE_MARK.split(draft.text)[2::2], 1)
    saved = {f"page-{number}": text.strip() for number, text in pages}
    return visit.render(
        "knowledge/review.html", draft=draft, numbers=_scanned(draft), saved=saved, agents=agents
    )


@router.post("/review")
async def approve(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        revision = form.revision
        async with visit.actor.write() as db:
            draft = await get_draft(db, id)
            corrected = {number: form.text(f"page-{number}") for number in _scanned(draft)}
            text = Reading(draft.text, None, []).with_pages(corrected)
            message = await saved_message(db, await approve_draft(db, id, revision, text))
        return visit.redirect(f"/knowledge/sources/{id}", message)
    return await show_draft(visit, id)


@router.get("/pages/{number}")
async def show_page_image(visit: SignedIn, id: UUID, number: int) -> Response:
    async with visit.actor.read() as db:
        draft = await get_draft(db, id)
    if draft.file_id is None or number not in _scanned(draft):
        raise NotFound(_("Not found."))
    [image] = await render_pages(await visit.actor.files.get(file_key(draft.file_id)), [number])
    return Response(image, media_type="image/png")

"""The document that every agent reads, and its versions."""

import asyncio
from uuid import UUID

from fastapi import Response

from balcao.console.affected_agents import saved_message, use_of
from balcao.console.areas.memory.approvals import memory_page
from balcao.console.areas.memory.differences import differences
from balcao.console.paging import PageNumber, paged
from balcao.console.receipts import go_to_receipt
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.db import TenantDb
from balcao.core.i18n import _
from balcao.memory import document
from balcao.memory.schemas import DocumentPublish

router = console_router("/memory/document")


@router.get("")
async def show_document(visit: SignedIn, page: PageNumber = 1) -> Response:
    async with visit.actor.read() as db:
        current = await document.get_document(db)
        versions = await paged(db, document.version_dates(), page, 8)
        use = await use_of(db, current)
    return await memory_page(
        visit, "memory/document.html", document=current, versions=versions, use=use
    )


async def _publish(visit: Visit, db: TenantDb, content: str, revision: int) -> Response:
    if content.splitlines() == (await document.get_document(db)).content.splitlines():
        return visit.redirect("/memory/document", _("Nothing changed, so no version was added."))
    saved = await document.publish(db, content, expected_revision=revision)
    return visit.redirect("/memory/document", await saved_message(db, saved))


@router.post("")
async def publish(visit: SignedIn) -> Response:
    with visit.form as form:
        new = form.parse(
            DocumentPublish, customer_id=visit.actor.store_id, content=form.text("content")
        )
        async with visit.actor.write() as db:
            return await _publish(visit, db, new.content, new.expected_revision)
    return await show_document(visit)


@router.post("/switch")
async def switch(visit: SignedIn) -> Response:
    with visit.form as form:
        async with visit.actor.write() as db:
            enabled = form.text("enabled") == "true"
            saved = await document.switch(db, enabled=enabled, expected_revision=form.revision)
            return visit.redirect("/memory/document", await saved_message(db, saved))
    return await show_document(visit)


@router.get("/versions/{id}")
async def show_version(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.read() as db:
        version = await document.get_version(db, id)
        earlier = await document.list_versions(db, limit=1, before=version.revision)
        current = await document.get_document(db)
    before = earlier[0].content if earlier else ""
    pieces = await asyncio.to_thread(differences, before, version.content)
    return visit.render("memory/version.html", version=version, pieces=pieces, document=current)


@router.post("/versions/{id}/restore")
async def restore_version(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        async with visit.actor.write() as db:
            version = await document.get_version(db, id)
            return await _publish(visit, db, version.content, form.revision)
    return await show_version(visit, id)


@router.post("/versions/{id}/erase")
async def erase_version(visit: SignedIn, id: UUID) -> Response:
    await document.erase_version(visit.actor, id)
    return await go_to_receipt(visit, id)

"""Turning a conversation that went well into a source, once a person has read what goes in."""

from functools import partial
from uuid import UUID

from fastapi import Response

from balcao.assistant.shopper.learning import hiding, importing
from balcao.assistant.shopper.learning.schemas import Passages, PermissionChange
from balcao.console.paging import PageNumber, paged_from
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.knowledge.catalog.schemas import ConversationImport
from balcao.knowledge.importing import import_conversation
from balcao.knowledge.lookup import latest_text, source_from_conversation

PATH = "/knowledge/conversations"

router = console_router(PATH)


@router.get("")
async def list_conversations(visit: SignedIn, page: PageNumber = 1) -> Response:
    async with visit.actor.read() as db:
        listed = await paged_from(partial(importing.importable, db), page)
    return visit.render("knowledge/conversations.html", conversations=listed)


@router.get("/{id}")
async def show_preview(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.read() as db:
        preview = await importing.preview_import(db, id)
        source = await source_from_conversation(db, id)
        outdated = source and await latest_text(db, source.id) != preview.text
    return visit.render(
        "knowledge/conversation.html", preview=preview, source=source, outdated=outdated
    )


@router.post("/{id}/hidden")
async def hide_passages(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        typed = form.parse(Passages, customer_id=visit.actor.store_id)
        hidden = await hiding.hide_passages(visit.actor, id, typed.passages)
        if hidden.receipt_ids:
            return visit.redirect(f"/memory/receipts/{hidden.receipt_ids[-1]}")
        return visit.redirect(f"{PATH}/{id}", _("Hidden."))
    return await show_preview(visit, id)


@router.post("/{id}/hidden/undo")
async def show_hidden_passages(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.write() as db:
        await hiding.show_again(db, id)
    return visit.redirect(f"{PATH}/{id}", _("Saved."))


@router.post("/{id}/permission")
async def set_permission(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        allowed = form.text("allowed") == "true"
        change = form.parse(PermissionChange, customer_id=visit.actor.store_id, allowed=allowed)
        async with visit.actor.write() as db:
            await importing.set_permission(db, visit.actor, id, change)
        return visit.redirect(f"{PATH}/{id}", _("Saved."))
    return await show_preview(visit, id)


@router.post("/{id}")
async def save_as_source(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        if form.text("reviewed") != "true":
            raise Invalid(_("Read the text, then tick this."), field="reviewed")
        request = form.parse(
            ConversationImport,
            customer_id=visit.actor.store_id,
            kind="conversation",
            conversation_id=id,
            reviewed=True,
        )
        async with visit.actor.write() as db:
            source = await import_conversation(db, request, importing.reviewed_text)
        return visit.redirect(f"/knowledge/sources/{source.id}", _("Saved."))
    return await show_preview(visit, id)

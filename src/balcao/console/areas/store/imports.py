"""Loading a platform's export: its preview, the merchant's choices, and its report."""

from dataclasses import replace

from fastapi import Response
from pydantic import BaseModel

from balcao.accounts.permissions import Permission
from balcao.assistant.merchant.tools.store.wording import state_text
from balcao.connectors.files import held_files, service
from balcao.connectors.files.fields import field_labels, word_labels
from balcao.connectors.files.recognition import Export
from balcao.connectors.files.schemas import CHOICES
from balcao.connectors.sync.link import get_connection
from balcao.console.areas.store.import_form import read_choices, sheet_form
from balcao.console.routing import console_router
from balcao.console.visit import STORE_COOKIE, SignedIn, Visit
from balcao.core.api_shapes import Name
from balcao.core.errors import Conflict, Invalid
from balcao.core.routing import MIB
from balcao.text.documents import MAX_BYTES

SHOWN_REJECTIONS = 200

router = console_router("/store/import")


class NewStore(BaseModel):
    new_store: Name


@router.get("")
async def show_import(visit: SignedIn) -> Response:
    async with visit.actor.read() as db:
        connected = bool(await get_connection(db))
    return visit.render(
        "store/import.html", extensions=service.EXTENSIONS, max_bytes=MAX_BYTES, connected=connected
    )


@router.post("", max_body_size=MAX_BYTES + MIB)
async def import_file(visit: SignedIn) -> Response:
    """A file gets a preview. The preview's form then asks for another, or for the import."""
    with visit.form as form:
        visit.actor.require(Permission.MANAGE_SETTINGS)
        if visit.actor.store.demo and not visit.actor.whole_account:
            raise service.DemoStore
        store_name = form.parse(NewStore).new_store if visit.actor.store.demo else None
        if ticket := form.text("ticket"):
            return await _continue(visit, ticket, store_name)
        with form.about("file"):
            file = form.file("file")
            data, name = await file.read(), file.filename or ""
            export = await service.read_export(visit.actor, data, name)
            if export.refusal and not export.parts:
                raise export.refusal
        return await _preview(visit, export, name, await held_files.hold(visit.actor, data))
    return await show_import(visit)


async def _continue(visit: Visit, ticket: str, store_name: str | None) -> Response:
    data, name = await held_files.held(visit.actor, ticket), visit.form.text("file_name")
    shown = service.parse_mapping(visit.form.text("mapping"))
    chosen = read_choices(visit.form, shown)
    try:
        export = await service.read_export(visit.actor, data, name, chosen)
    except Invalid as error:
        export = await service.read_export(visit.actor, data, name, shown)
        return await _preview(visit, export, name, ticket, problem=error.message)
    # What is imported is always what the last preview showed.
    if chosen != shown or export.refusal or visit.form.text("step") != "import":
        return await _preview(visit, export, name, ticket)
    there = await _in_new_store(visit, store_name) if store_name else visit
    report = await service.import_export(there.actor, export)
    await held_files.release(visit.actor, ticket)
    page = there.render(
        "store/imported.html", report=report, file_name=name, shown=SHOWN_REJECTIONS
    )
    there.set_cookie(page, STORE_COOKIE, str(report.store_id))
    return page


async def _preview(
    visit: Visit, export: Export, file_name: str, ticket: str, problem: str | None = None
) -> Response:
    actor, report, refusal = visit.actor, None, export.refusal
    if refusal:
        problem = problem or refusal.message
    else:
        try:
            report = await service.preview_export(actor, export, in_new_store=actor.store.demo)
        except Conflict as error:
            problem = problem or error.message
    chosen = [part.choices for part in export.parts if part.is_chosen]
    return visit.render(
        "store/import_preview.html",
        report=report,
        problem=problem,
        sheets=list(map(sheet_form, export.parts)),
        kept={
            "ticket": ticket,
            "file_name": file_name,
            "mapping": CHOICES.dump_json(chosen).decode(),
            "new_store": visit.form.text("new_store"),
        },
        shown=SHOWN_REJECTIONS,
        field_labels=field_labels,
        word_labels=word_labels,
        state_text=state_text,
    )


async def _in_new_store(visit: Visit, name: str) -> Visit:
    actor = await visit.caller.at((await service.add_store(visit.actor, name)).store_id)
    return replace(visit, actor=actor, stores=[*visit.stores, actor.store])

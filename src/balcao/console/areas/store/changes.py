"""The history of changes, and what a person decides about one."""

from dataclasses import replace
from typing import Literal
from uuid import UUID

from fastapi import Response
from pydantic import BaseModel

from balcao.accounts.permissions import Permission
from balcao.accounts.users import user_names
from balcao.changes import preview, views
from balcao.changes.history import Outcome, get_change, items_of, select_changes, undone_among
from balcao.changes.models import ItemState
from balcao.changes.results import results_of
from balcao.changes.schemas import ChangeSettings, ItemQuery
from balcao.changes.shop import count_awaiting_upload
from balcao.commerce.waiting import count_waiting
from balcao.connectors.files.change_files import change_file, patched_export
from balcao.connectors.files.layouts import Platform
from balcao.connectors.files.routes import attachment
from balcao.connectors.files.service import open_export
from balcao.connectors.sync.link import get_connection
from balcao.connectors.sync.views import show_sales
from balcao.console import decisions
from balcao.console.paging import PAGE_SIZE, After, PageNumber, paged, paged_after
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.i18n import _
from balcao.core.routing import MIB
from balcao.text.documents import MAX_BYTES

PATH = "/store/changes"

router = console_router(PATH)


class FileChoice(BaseModel):
    platform: Platform | Literal["export"]
    reverse: bool = False


@router.get("")
async def list_changes(
    visit: SignedIn,
    show: Outcome | None = None,
    page: PageNumber = 1,
) -> Response:
    async with visit.actor.read() as db:
        found = await paged(db, select_changes(show), page)
        undone = await undone_among(db, found.rows)
        waiting = await count_waiting(db, [change.id for change in found.rows])
        waiting_in_all = await count_awaiting_upload(db)
        people = {id for each in found.rows for id in (each.proposed_by, each.confirmed_by)}
        names = await user_names(db, people)
    return visit.render(
        "store/history.html",
        found=found,
        show=show,
        undone=undone,
        waiting=waiting,
        waiting_in_all=waiting_in_all,
        names=names,
        summary_of=views.summary_of,
    )


@router.post("/settings")
async def save_settings(visit: SignedIn) -> Response:
    with visit.form as form:
        await preview.save_settings(visit.actor, form.parse(ChangeSettings))
        return visit.redirect(PATH, _("Saved."))
    return await list_changes(visit)


@router.get("/{id:uuid}")
async def show_change(
    visit: SignedIn, id: UUID, state: ItemState | None = None, after: After = ""
) -> Response:
    async with visit.actor.read() as db:
        change = await get_change(db, id)
        place = await paged_after(db, items_of(id, state), after)
        query = ItemQuery(state=state, limit=PAGE_SIZE, after=after)
        found = replace(place, rows=(await views.list_items(db, change, query)).items)
        shown, connection = await views.show_change(db, change), await get_connection(db)
        original = await views.show_original(db, change)
        results = await results_of(db, change) if shown.in_shop else None
    return visit.render(
        "store/change.html",
        change=shown,
        found=found,
        state=state,
        original=original,
        results=results,
        connected=bool(connection),
        sales=connection and show_sales(connection),
    )


@router.post("/{id:uuid}/file", max_body_size=MAX_BYTES + MIB)
async def download_change(visit: SignedIn, id: UUID) -> Response:
    actor = visit.actor
    with visit.form as form:
        actor.require(Permission.MANAGE_SETTINGS)
        choice = form.parse(FileChoice)
        if choice.platform == "export":
            with form.about("file"):
                sent = form.file("file")
                export = await open_export(actor, await sent.read(), sent.filename or "")
                file = await patched_export(actor, id, export, reverse=choice.reverse)
        else:
            file = await change_file(actor, id, choice.platform, reverse=choice.reverse)
        return attachment(file, id, choice.reverse)
    return await show_change(visit, id)


@router.post("/{id:uuid}/{decision}")
async def decide_change(visit: SignedIn, id: UUID, decision: decisions.ChangeDecision) -> Response:
    with visit.form:
        return visit.redirect(f"{PATH}/{await decisions.decide_change(visit.actor, id, decision)}")
    return await show_change(visit, id)

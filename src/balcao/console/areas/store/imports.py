"""Loading a platform's export, and its report."""

from dataclasses import replace

from fastapi import Response
from pydantic import BaseModel

from balcao.accounts.permissions import Permission
from balcao.connectors.files import service
from balcao.connectors.sync.link import get_connection
from balcao.console.routing import console_router
from balcao.console.visit import STORE_COOKIE, SignedIn, Visit
from balcao.core.api_shapes import Name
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
    with visit.form as form:
        visit.actor.require(Permission.MANAGE_SETTINGS)
        leaving_demo = visit.actor.store.demo and visit.actor.whole_account
        name = form.parse(NewStore).new_store if leaving_demo else None
        with form.about("file"):
            file = form.file("file")
            export = await service.open_export(visit.actor, await file.read(), file.filename or "")
        there = await _in_new_store(visit, name) if name else visit
        report = await service.import_export(there.actor, export)
        page = there.render(
            "store/imported.html", report=report, file_name=file.filename, shown=SHOWN_REJECTIONS
        )
        there.set_cookie(page, STORE_COOKIE, str(report.store_id))
        return page
    return await show_import(visit)


async def _in_new_store(visit: Visit, name: str) -> Visit:
    actor = await visit.caller.at((await service.add_store(visit.actor, name)).store_id)
    return replace(visit, actor=actor, stores=[*visit.stores, actor.store])

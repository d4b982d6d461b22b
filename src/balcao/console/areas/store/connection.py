"""The store's connection to its platform."""

from fastapi import Response

from balcao.accounts.permissions import Permission
from balcao.commerce import browsing
from balcao.connectors.interface import platforms
from balcao.connectors.sync import service
from balcao.connectors.sync.link import get_connection
from balcao.connectors.sync.schemas import ConnectionIn
from balcao.connectors.sync.views import show_connection
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.i18n import _

PATH = "/store/connection"

router = console_router(PATH)


@router.get("")
async def show_page(visit: SignedIn) -> Response:
    async with visit.actor.read() as db:
        found = await get_connection(db)
        counts = await browsing.count_store_data(db) if found else None
        has_data = await browsing.has_products_or_offers(db)
    return visit.render(
        "store/connection.html",
        connection=found and show_connection(found),
        counts=counts,
        has_data=has_data,
        platforms=platforms(),
    )


@router.post("/to/{platform}")
async def connect(visit: SignedIn, platform: str) -> Response:
    with visit.form as form:
        keys = {name: form.text(name) for name in service.platform_named(platform).key_labels()}
        await service.connect(visit.actor, form.parse(ConnectionIn, platform=platform, keys=keys))
        return visit.redirect(PATH, _("Connected."))
    return await show_page(visit)


@router.post("/sync")
async def sync(visit: SignedIn) -> Response:
    visit.actor.require(Permission.MANAGE_SETTINGS)
    async with visit.actor.write() as db:
        await service.request_sync(db, full=visit.form.text("full") == "true")
    return visit.redirect(PATH)


@router.post("/disconnect")
async def disconnect(visit: SignedIn) -> Response:
    with visit.form:
        await service.disconnect(visit.actor)
        return visit.redirect(PATH, _("Disconnected. The data that was synced stays here."))
    return await show_page(visit)

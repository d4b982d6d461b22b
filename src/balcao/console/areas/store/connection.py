"""The store's connection to its platform."""

from fastapi import Response

from balcao.accounts.permissions import Permission
from balcao.changes.shop import count_awaiting_upload
from balcao.commerce import browsing
from balcao.connectors.interface import platforms
from balcao.connectors.sync import privacy, service
from balcao.connectors.sync.link import get_connection
from balcao.connectors.sync.schemas import ConnectionIn
from balcao.connectors.sync.views import show_connection
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.errors import NotFound
from balcao.core.i18n import _

PATH = "/store/connection"

router = console_router(PATH)


@router.get("")
async def show_page(visit: SignedIn) -> Response:
    async with visit.actor.read() as db:
        found = await get_connection(db)
        counts = await browsing.count_store_data(db) if found else None
        requests = await privacy.list_requests(db) if visit.actor.can(Permission.ADMIN) else []
    return visit.render(
        "store/connection.html",
        connection=found and show_connection(found),
        counts=counts,
        requests=requests,
        platforms=platforms(),
    )


@router.get("/to/{platform}")
async def show_forms(visit: SignedIn, platform: str) -> Response:
    """A platform may send the merchant back here, with a code in the query string."""
    visit.actor.require(Permission.ADMIN)
    if platform not in platforms():
        raise NotFound(_("Page not found"))
    async with visit.actor.read() as db:
        found = await get_connection(db)
        has_data = await browsing.has_products_or_offers(db)
        waiting = await count_awaiting_upload(db)
    return visit.render(
        "store/connect.html",
        name=platform,
        platform=platforms()[platform],
        ways=service.forms_of(visit.runtime.settings, platform).values(),
        given=dict(visit.request.query_params),
        connection=found if found and found.platform == platform else None,
        has_data=has_data,
        waiting=waiting,
    )


@router.post("/to/{platform}")
@router.post("/to/{platform}/{way}")
async def connect(visit: SignedIn, platform: str, way: str = "keys") -> Response:
    with visit.form as form:
        if (asked := service.forms_of(visit.runtime.settings, platform).get(way)) is None:
            raise NotFound(_("Page not found"))
        keys = {key.name: form.text(key.name) for key in asked.keys}
        await service.connect(visit.actor, form.parse(ConnectionIn, platform=platform, keys=keys))
        return visit.redirect(PATH, _("Connected."))
    return await show_forms(visit, platform)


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

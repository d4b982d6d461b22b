from babel.core import get_global
from babel.dates import get_timezone_location
from fastapi import Response

from balcao.accounts import stores
from balcao.accounts.permissions import Permission
from balcao.accounts.schemas import StoreChanges, time_zones
from balcao.console.routing import console_router
from balcao.console.visit import GuestVisit, SignedIn
from balcao.core.errors import Invalid
from balcao.core.i18n import _, locale
from balcao.privacy.stores import delete_store
from balcao.text.folding import fold

router = console_router("/settings")


def _time_zones(current: str) -> dict[str, str]:
    """Each country's zones, Brazil's first."""
    countries = get_global("zone_territories")
    names = (countries.keys() & time_zones()) | {current}
    cities = {name: get_timezone_location(name, locale(), return_city=True) for name in names}
    ordered = sorted(names, key=lambda name: (countries.get(name) != "BR", fold(cities[name])))
    return {name: cities[name] for name in ordered}


@router.get("")
async def show_store(visit: SignedIn) -> Response:
    if not visit.actor.can(Permission.MANAGE_SETTINGS):
        return visit.redirect("/account")
    return visit.render("settings/general.html", zones=_time_zones(visit.actor.store.timezone))


@router.post("")
async def save_store(visit: SignedIn) -> Response:
    visit.actor.require(Permission.MANAGE_SETTINGS)
    with visit.form as form:
        changes = form.parse(StoreChanges, name=form.text("name"))
        async with visit.actor.write() as db:
            await stores.update_store(db, changes)
        return visit.redirect("/settings", _("Saved."))
    return await show_store(visit)


@router.post("/delete")
async def delete_this_store(visit: SignedIn) -> Response:
    visit.actor.require(Permission.ADMIN)
    with visit.form as form:
        if fold(form.text("store_name")) != fold(visit.actor.store.name):
            raise Invalid(_("That is not this store's name."), field="store_name")
        receipt = await delete_store(visit.actor)
        outside = GuestVisit(visit.request, visit.runtime, form)
        return outside.render("settings/deleted.html", receipt=receipt, name=visit.actor.store.name)
    return await show_store(visit)

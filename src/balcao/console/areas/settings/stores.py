"""The overview of a person's stores, and adding one."""

from fastapi import Response

from balcao.agency.copying import StoreWanted, add_store
from balcao.agency.overview import OUTCOME_DAYS, overview
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.i18n import _

router = console_router("/settings/stores")


@router.get("")
async def list_stores(visit: SignedIn) -> Response:
    stores = await overview(visit.caller)
    stores.sort(
        key=lambda each: (-each.waiting.shoppers, not (each.connection and each.connection.error))
    )
    return visit.render("settings/stores.html", stores=stores, days=OUTCOME_DAYS)


@router.post("")
async def add_a_store(visit: SignedIn) -> Response:
    visit.caller.require_owner()
    with visit.form as form:
        added = await add_store(visit.caller, form.parse(StoreWanted))
        message = _("You are now in the new store.")
        if added.not_copied:
            names = "; ".join(each.name[:60] for each in added.not_copied[:5])
            left = _("Not copied ({count}): {names}", count=len(added.not_copied), names=names)
            message = f"{message} {left}"
        return visit.redirect("/settings", message, store=added.id)
    return await list_stores(visit)

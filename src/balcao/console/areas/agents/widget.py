"""The keys that put an agent's chat on a shop's site."""

from typing import Any
from uuid import UUID

from fastapi import Response

from balcao.accounts.permissions import Permission
from balcao.channels.widget import keys
from balcao.channels.widget.schemas import DAILY_LIMIT, KeyChanges, KeyCreate, origin_of
from balcao.console.areas.agents.tabs import agent_page
from balcao.console.forms import Submission
from balcao.console.number_fields import read_number
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.errors import Invalid
from balcao.core.i18n import _

router = console_router("/agents")


def _origins_meant(address: str) -> list[str]:
    """With `https://`, just that site. A bare name also means its twin, with or without www."""
    origin = origin_of(address)
    if "://" in address:
        return [origin]
    host = origin.removeprefix("https://").removeprefix("www.")
    if "." not in host:
        raise ValueError(address)
    return [f"https://{host}", f"https://www.{host}"]


def _origins(form: Submission) -> list[str]:
    origins = []
    for address in form.text("origins").replace(",", " ").split():
        try:
            origins += _origins_meant(address)
        except ValueError as error:
            message = _("{text} is not a site's address.", text=address[:80])
            raise Invalid(message, field="origins") from error
    return list(dict.fromkeys(origins))


def _read_key(visit: Visit) -> dict[str, Any]:
    visit.actor.require(Permission.ADMIN)
    form = visit.form
    limit = form.read("daily_limit", lambda text: int(read_number(text, whole=True)))
    return {
        "customer_id": visit.actor.store_id,
        "origins": _origins(form),
        "greeting": form.text("greeting"),
        "daily_limit": DAILY_LIMIT if limit is None else limit,
    }


@router.get("/{id:uuid}/widget")
async def show_keys(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.read() as db:
        found = [keys.describe_key(visit.runtime.settings, k) for k in await keys.list_keys(db, id)]
    return await agent_page(visit, id, "agents/widget.html", keys=found, daily_limit=DAILY_LIMIT)


@router.post("/{id:uuid}/widget")
async def add_key(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        new = form.parse(KeyCreate, agent_id=id, **_read_key(visit))
        async with visit.actor.write() as db:
            await keys.create_key(db, new)
        return visit.redirect(f"/agents/{id}/widget", _("Saved."))
    return await show_keys(visit, id)


@router.post("/{id:uuid}/widget/{key_id}")
async def change_key(visit: SignedIn, id: UUID, key_id: UUID) -> Response:
    with visit.form as form:
        changes = form.parse(KeyChanges, **_read_key(visit))
        async with visit.actor.write() as db:
            await keys.update_key(db, key_id, changes)
        return visit.redirect(f"/agents/{id}/widget", _("Saved."))
    return await show_keys(visit, id)


@router.post("/{id:uuid}/widget/{key_id}/revoke")
async def revoke_key(visit: SignedIn, id: UUID, key_id: UUID) -> Response:
    visit.actor.require(Permission.ADMIN)
    async with visit.actor.write() as db:
        await keys.revoke_key(db, key_id)
    return visit.redirect(f"/agents/{id}/widget", _("The chat is off those sites."))

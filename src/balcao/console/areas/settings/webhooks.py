from uuid import UUID

from fastapi import Response

from balcao.accounts.permissions import Permission
from balcao.console.paging import PageNumber, paged
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.i18n import _
from balcao.webhooks import service
from balcao.webhooks.schemas import EndpointChanges, EndpointCreate

PATH = "/settings/webhooks"

router = console_router(PATH, Permission.ADMIN)


async def _endpoint_page(
    visit: Visit, id: UUID, page: int = 1, secret: str | None = None
) -> Response:
    async with visit.actor.read() as db:
        endpoint = await service.get_endpoint(db, id)
        deliveries = await paged(db, service.deliveries_of(endpoint), page)
    return visit.render(
        "settings/webhook.html", endpoint=endpoint, deliveries=deliveries, secret=secret
    )


@router.get("")
async def list_endpoints(visit: SignedIn) -> Response:
    async with visit.actor.read() as db:
        endpoints = await service.list_endpoints(db)
    return visit.render("settings/webhooks.html", endpoints=endpoints)


@router.post("")
async def add_endpoint(visit: SignedIn) -> Response:
    with visit.form as form, form.about("url"):
        new = form.parse(EndpointCreate, customer_id=visit.actor.store_id)
        made = await service.create_endpoint(visit.actor, new)
        return await _endpoint_page(visit, made.id, secret=made.secret)
    return await list_endpoints(visit)


@router.get("/{id}")
async def show_endpoint(visit: SignedIn, id: UUID, page: PageNumber = 1) -> Response:
    return await _endpoint_page(visit, id, page)


@router.post("/{id}")
async def save_endpoint(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form, form.about("url"):
        changes = form.parse(
            EndpointChanges, customer_id=visit.actor.store_id, events=form.texts("events")
        )
        await service.update_endpoint(visit.actor, id, changes)
        return visit.redirect(f"{PATH}/{id}", _("Saved."))
    return await _endpoint_page(visit, id)


@router.post("/{id}/secret")
async def replace_secret(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.write() as db:
        replaced = await service.replace_secret(db, visit.runtime.keys, id)
    return await _endpoint_page(visit, id, secret=replaced.secret)


@router.post("/{id}/test")
async def send_test(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.write() as db:
        await service.send_test(db, id)
    return visit.redirect(f"{PATH}/{id}", _("On its way."))


@router.post("/{id}/delete")
async def delete_endpoint(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.write() as db:
        await service.delete_endpoint(db, id)
    return visit.redirect(PATH, _("Webhook deleted."))


@router.post("/deliveries/{id}/retry")
async def retry_delivery(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.write() as db:
        delivery = await service.retry_delivery(db, id)
    return visit.redirect(f"{PATH}/{delivery.endpoint_id}", _("On its way."))

from typing import Annotated
from uuid import UUID

from fastapi import Query

from balcao.accounts.auth import Admin
from balcao.core.api_shapes import Data, ForCustomer, Page
from balcao.core.routing import botozap_router
from balcao.webhooks import service
from balcao.webhooks.schemas import (
    DeliveryOut,
    DeliveryQuery,
    EndpointChanges,
    EndpointCreate,
    EndpointOut,
    EndpointWithSecret,
)

router = botozap_router("/webhooks", tag="Webhooks")


@router.get("")
async def list_webhooks(caller: Admin, customer_id: UUID) -> Data[list[EndpointOut]]:
    async with (await caller.at(customer_id)).read() as db:
        endpoints = await service.list_endpoints(db)
        return Data(data=[EndpointOut.model_validate(endpoint) for endpoint in endpoints])


@router.post("", status_code=201)
async def create_webhook(caller: Admin, body: EndpointCreate) -> Data[EndpointWithSecret]:
    """Register an address. The reply holds the signing secret, which is not shown again."""
    return Data(data=await service.create_endpoint(await caller.at(body.customer_id), body))


@router.get("/{id}")
async def get_webhook(caller: Admin, id: UUID, customer_id: UUID) -> Data[EndpointOut]:
    async with (await caller.at(customer_id)).read() as db:
        return Data(data=EndpointOut.model_validate(await service.get_endpoint(db, id)))


@router.patch("/{id}")
async def update_webhook(caller: Admin, id: UUID, body: EndpointChanges) -> Data[EndpointOut]:
    endpoint = await service.update_endpoint(await caller.at(body.customer_id), id, body)
    return Data(data=EndpointOut.model_validate(endpoint))


@router.delete("/{id}", status_code=204)
async def delete_webhook(caller: Admin, id: UUID, body: ForCustomer) -> None:
    async with (await caller.at(body.customer_id)).write() as db:
        await service.delete_endpoint(db, id)


@router.post("/{id}/secret")
async def replace_webhook_secret(
    caller: Admin, id: UUID, body: ForCustomer
) -> Data[EndpointWithSecret]:
    """Sign with a new secret from now on."""
    async with (await caller.at(body.customer_id)).write() as db:
        return Data(data=await service.replace_secret(db, caller.runtime.keys, id))


@router.post("/{id}/test", status_code=202)
async def send_test_event(caller: Admin, id: UUID, body: ForCustomer) -> Data[DeliveryOut]:
    """Queue a `webhook.test` event."""
    async with (await caller.at(body.customer_id)).write() as db:
        return Data(data=DeliveryOut.model_validate(await service.send_test(db, id)))


@router.get("/{id}/deliveries")
async def list_deliveries(
    caller: Admin, id: UUID, query: Annotated[DeliveryQuery, Query()]
) -> Page[DeliveryOut]:
    async with (await caller.at(query.customer_id)).read() as db:
        deliveries = service.deliveries_of(await service.get_endpoint(db, id), query.status)
        return await Page[DeliveryOut].fetch(db, deliveries, query)


@router.post("/deliveries/{id}/retry", status_code=202)
async def retry_delivery(caller: Admin, id: UUID, body: ForCustomer) -> Data[DeliveryOut]:
    async with (await caller.at(body.customer_id)).write() as db:
        return Data(data=DeliveryOut.model_validate(await service.retry_delivery(db, id)))

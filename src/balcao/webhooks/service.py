"""A store's endpoints, and the events queued for them."""

import base64
import secrets
from collections.abc import Mapping
from typing import Any
from uuid import UUID

from pydantic_core import to_json
from sqlalchemy import Select, select

from balcao.core.db import TenantDb, prepared
from balcao.core.errors import Conflict
from balcao.core.i18n import _
from balcao.core.keys import Keys
from balcao.core.models import now
from balcao.core.outbound import check_url
from balcao.core.runtime import Tenant
from balcao.webhooks.jobs import deliver
from balcao.webhooks.models import Delivery, DeliveryStatus, Endpoint, EventType
from balcao.webhooks.schemas import EndpointChanges, EndpointCreate, EndpointOut, EndpointWithSecret

MAX_ENDPOINTS = 10

#: The lock keeps an endpoint that is being deleted from failing the caller's transaction.
_ACTIVE = prepared(
    select(Endpoint).where(Endpoint.active).with_for_update(read=True, key_share=True)
)


async def emit(
    db: TenantDb, type: EventType, payload: Mapping[str, Any], *, subject_id: UUID | None = None
) -> None:
    """Send the event to each endpoint that wants it, once this transaction commits.

    A payload that holds someone's words names as `subject_id` what they are erased with,
    such as the contact.
    """
    for endpoint in (await db.scalars(_ACTIVE)).all():
        if not endpoint.events or type in endpoint.events:
            await _queue(db, endpoint, type, payload, subject_id)


async def _queue(
    db: TenantDb, endpoint: Endpoint, type: str, data: Mapping[str, Any], subject_id: UUID | None
) -> Delivery:
    event = {"type": type, "timestamp": now(), "customer_id": db.store_id, "data": dict(data)}
    delivery = Delivery(
        endpoint_id=endpoint.id,
        type=type,
        subject_id=subject_id,
        body=to_json(event).decode(),
        next_attempt_at=now(),
    )
    await db.create(delivery)
    await deliver.enqueue(db, delivery.id)
    return delivery


async def list_endpoints(db: TenantDb) -> list[Endpoint]:
    return list(await db.scalars(select(Endpoint).order_by(Endpoint.created_at, Endpoint.id)))


async def get_endpoint(db: TenantDb, id: UUID, *, lock: bool = False) -> Endpoint:
    return await db.require(Endpoint, id, lock=lock, missing=_("Webhook not found."))


def _new_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()


def _with_secret(endpoint: Endpoint, secret: str) -> EndpointWithSecret:
    return EndpointWithSecret(**EndpointOut.model_validate(endpoint).model_dump(), secret=secret)


async def create_endpoint(tenant: Tenant, new: EndpointCreate) -> EndpointWithSecret:
    await check_url(tenant.runtime.settings, new.url)
    secret = _new_secret()
    endpoint = Endpoint(
        url=new.url,
        events=sorted(set(new.events)),
        encrypted_secret=tenant.runtime.keys.encrypt(secret),
    )
    async with tenant.write() as db:
        await db.lock("webhooks")
        if len(await list_endpoints(db)) >= MAX_ENDPOINTS:
            raise Conflict(
                _("A store can have {limit} webhooks. Delete one first.", limit=MAX_ENDPOINTS),
                code="limit_reached",
            )
        return _with_secret(await db.create(endpoint), secret)


async def update_endpoint(tenant: Tenant, id: UUID, changes: EndpointChanges) -> Endpoint:
    if changes.url:
        await check_url(tenant.runtime.settings, changes.url)
    async with tenant.write() as db:
        endpoint = await get_endpoint(db, id, lock=True)
        endpoint.url = changes.url or endpoint.url
        if changes.events is not None:
            endpoint.events = sorted(set(changes.events))
        if changes.active is not None:
            endpoint.active = changes.active
        return endpoint


async def replace_secret(db: TenantDb, keys: Keys, id: UUID) -> EndpointWithSecret:
    endpoint, secret = await get_endpoint(db, id, lock=True), _new_secret()
    endpoint.encrypted_secret = keys.encrypt(secret)
    return _with_secret(endpoint, secret)


async def delete_endpoint(db: TenantDb, id: UUID) -> None:
    await db.delete(await get_endpoint(db, id, lock=True))


async def send_test(db: TenantDb, id: UUID) -> Delivery:
    return await _queue(db, await get_endpoint(db, id, lock=True), "webhook.test", {}, None)


def deliveries_of(endpoint: Endpoint, status: DeliveryStatus | None = None) -> Select[Delivery]:
    """Newest first."""
    query = select(Delivery).filter_by(endpoint_id=endpoint.id)
    query = query.filter_by(status=status) if status else query
    return query.order_by(Delivery.created_at.desc(), Delivery.id)


async def retry_delivery(db: TenantDb, id: UUID) -> Delivery:
    """Make one more attempt now."""
    delivery = await db.require(Delivery, id, lock=True)
    if delivery.status == "delivered":
        raise Conflict(_("This event has already been delivered."))
    delivery.status, delivery.next_attempt_at = "pending", now()
    await deliver.enqueue(db, delivery.id)
    return delivery

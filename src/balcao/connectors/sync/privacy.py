"""The requests about personal data that a platform passes on."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from sqlalchemy import delete, or_, select, update

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.buyers import bought_by, erase_buyer, plain_phone
from balcao.commerce.catalog.products import delete_products
from balcao.commerce.models import Coupon, Order, Product, Promotion
from balcao.commerce.orders import delete_orders
from balcao.commerce.schemas import MAX_BATCH
from balcao.connectors.interface import PrivacyNotice
from balcao.connectors.sync.link import get_connection
from balcao.connectors.sync.models import Connection, PrivacyRequest
from balcao.connectors.sync.sending import forget_connection
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.jobs import job
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.erasure.service import erase, erasure_transaction
from balcao.inbox.models import Contact

#: A platform repeats a webhook for about this long, when it thinks that we did not get it.
REPEATS_FOR = timedelta(hours=48)
MAX_SHOWN = 100


async def list_requests(db: TenantDb) -> Sequence[PrivacyRequest]:
    newest = select(PrivacyRequest).order_by(PrivacyRequest.created_at.desc())
    return (await db.scalars(newest.limit(MAX_SHOWN))).all()


async def take_request(
    db: TenantDb, connection: Connection, notice: PrivacyNotice, body: bytes
) -> None:
    """Only ids are kept of it. What takes longer than the platform waits is left to a job."""
    digest = db.keyed_hash("privacy request", hashlib.sha256(body).hexdigest())
    repeated = select(PrivacyRequest.id).filter_by(digest=digest)
    if await db.scalar(repeated.where(PrivacyRequest.created_at > now() - REPEATS_FOR).limit(1)):
        return
    theirs = bought_by(db, notice.buyer) | one_of(db, Order.id, notice.order_ids)
    numbers = list(await db.scalars(select(Order.number).where(theirs).order_by(Order.placed_at)))
    request = PrivacyRequest(
        kind=notice.kind,
        digest=digest,
        order_numbers=numbers,
        contact_ids=await _contacts_with(db, notice.buyer.phone or ""),
        done_at=now() if notice.kind == "report_buyer" else None,
    )
    await db.create(request)
    if notice.kind == "erase_shop":
        await forget_connection(db, connection)
    elif notice.kind == "erase_buyer":
        with suppress(Invalid):  # It names nobody who could be here.
            await erase_buyer(db, notice.buyer, order_ids=notice.order_ids)
    if not request.done_at:
        await finish_request.enqueue(db, request.id)


async def _contacts_with(db: TenantDb, phone: str) -> list[str]:
    if not (plain := plain_phone(phone)):
        return []
    ending, numbers = plain[-2:], (Contact.wa_id, Contact.phone)
    alike = select(Contact.id, *numbers).where(or_(*(each.contains(ending) for each in numbers)))
    rows = await db.execute(alike)
    return [str(id) for id, *own in rows if plain in {plain_phone(each or "") for each in own}]


@job("connectors.privacy")
async def finish_request(tenant: Tenant, id: UUID) -> None:
    async with tenant.read() as db:
        request = await db.scalar(select(PrivacyRequest).filter_by(id=id))
    if request is None or request.done_at:
        return
    for contact_id in map(UUID, request.contact_ids):
        async with erasure_transaction(tenant) as db:
            if await db.scalar(select(Contact.id).filter_by(id=contact_id).with_for_update()):
                await erase(db, "contact", contact_id)
    while request.kind == "erase_shop" and await _erase_some_shop_data(tenant):
        pass
    async with tenant.write() as db:
        done = {"done_at": now(), "order_numbers": [], "contact_ids": []}
        await db.execute(update(PrivacyRequest).filter_by(id=id).values(done))


async def _erase_some_shop_data(tenant: Tenant) -> bool:
    """What the merchant wrote here stays, and so do the categories that their rules name."""
    async with tenant.write() as db:
        if await get_connection(db, lock=True):  # The merchant has connected it again.
            return False
        if ids := (await db.scalars(select(Order.id).limit(MAX_BATCH))).all():
            await delete_orders(db, ids)
        elif ids := (await db.scalars(select(Product.id).limit(MAX_BATCH))).all():
            await delete_products(db, ids)
        else:
            await db.execute(delete(Promotion))
            await db.execute(delete(Coupon))
        return bool(ids)

"""An order's status, for its buyer alone."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Literal
from uuid import UUID

from sqlalchemy import delete, select

from balcao.accounts.stores import get_store
from balcao.assistant.shopper.models import FailedLookup
from balcao.commerce.buyers import bought_by, is_buyer
from balcao.commerce.freshness import freshness
from balcao.commerce.models import (
    FulfilmentStatus,
    Order,
    OrderStatus,
    PaymentMethod,
    PaymentStatus,
)
from balcao.commerce.reports.orders import order_lines
from balcao.commerce.schemas import Buyer, Shipment
from balcao.commerce.terms import selling_terms
from balcao.core.db import TenantDb
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.erasure.service import hold_off_erasures
from balcao.inbox.contacts import require_contact
from balcao.inbox.models import Contact, Conversation

MAX_FAILURES = 5
FAILURES_COUNT_FOR = timedelta(days=1)
RECENT_ORDERS = 3


@dataclass(frozen=True)
class BoughtItem:
    name: str
    quantity: int
    price_cents: int


@dataclass(frozen=True)
class BuyersOrder:
    """All that a buyer is told. Each field is named here, so costs and hashes never leave."""

    id: str
    number: str
    status: OrderStatus
    payment_status: PaymentStatus
    payment_method: PaymentMethod | None
    fulfilment_status: FulfilmentStatus
    placed_at: datetime
    payment_due_at: datetime | None
    paid_at: datetime | None
    shipped_at: datetime | None
    estimated_delivery_at: datetime | None
    delivered_at: datetime | None
    shipping_cents: int
    total_cents: int
    refunded_cents: int
    items: list[BoughtItem]
    shipments: list[Shipment]
    #: Whether it is still awaited after the day of its estimate.
    late: bool
    #: The last day on which it may be returned. Both are None until it is delivered.
    return_by: date | None
    days_left_to_return: int | None


@dataclass(frozen=True)
class OrderLookup:
    #: `not_found` is an unknown order or a wrong proof. `stopped` means that a person is needed.
    result: Literal["found", "needs_number", "needs_proof", "not_found", "stopped"]
    orders: list[BuyersOrder] = field(default_factory=list)
    #: Where the store's data ends, when what happened since is not known.
    as_of: datetime | None = None


async def look_up_order(
    tenant: Tenant, contact: Contact | None, number: str | None, proof: Buyer
) -> OrderLookup:
    """The order with that number, or with none the latest that were bought with the `wa_id`.

    A contact's `wa_id` is a proof, and their `phone` is not. With no contact, as in a preview,
    failures are not counted. Call it outside any transaction.
    """
    number = (number or "").strip().lstrip("#").strip().upper()
    async with tenant.read() as db:
        if own := await _own_orders(db, contact, number):
            return await _found(db, own)
    if not number:
        return OrderLookup("needs_number")
    if not (proof.email or proof.phone or proof.document):
        return OrderLookup("needs_proof")
    async with tenant.write() as db:
        await hold_off_erasures(db)
        if contact:
            await require_contact(db, contact.id, lock=True)
        await db.lock("order look-ups")  # Tries made at the same moment all count.
        return await _prove(db, contact.id if contact else None, number, proof)


def _spellings(number: str) -> list[str]:
    return [mark + text for mark in ("", "#") for text in (number, number.lower())]


async def _own_orders(db: TenantDb, contact: Contact | None, number: str) -> list[Order]:
    if not (contact and contact.wa_id):
        return []
    query = select(Order).where(bought_by(db, buyer_of(contact)))
    if number:
        query = query.where(Order.number.in_(_spellings(number)))
    return list(await db.scalars(query.order_by(Order.placed_at.desc()).limit(RECENT_ORDERS)))


async def orders_for_team(
    db: TenantDb, conversation: Conversation
) -> list[tuple[BuyersOrder, bool]]:
    """The order that was spoken of, or else the contact's latest, and whether it is theirs."""
    number = (conversation.order_number or "").upper()
    orders, proved = await _own_orders(db, conversation.contact, number), True
    if number and not orders:
        named = select(Order).where(Order.number.in_(_spellings(number))).limit(RECENT_ORDERS)
        orders = list(await db.scalars(named))
        proved = conversation.order_proved and len(orders) == 1
    return [(await buyers_order(db, order), proved) for order in orders[: None if number else 1]]


def buyer_of(contact: Contact) -> Buyer:
    """A `wa_id` starts with its country's code, so a foreign one is never read as Brazilian."""
    return Buyer(phone=f"+{contact.wa_id}" if contact.wa_id else None)


async def _prove(db: TenantDb, contact_id: UUID | None, number: str, proof: Buyer) -> OrderLookup:
    number_hash = db.keyed_hash("order number", number)
    old = FailedLookup.created_at <= now() - FAILURES_COUNT_FOR
    await db.execute(delete(FailedLookup).where(old))
    related = (FailedLookup.contact_id == contact_id) | (FailedLookup.number_hash == number_hash)
    earlier = (await db.scalars(select(FailedLookup).where(related))).all()
    failures = max(
        sum(each.contact_id == contact_id for each in earlier),
        sum(each.number_hash == number_hash for each in earlier),
    )
    if failures >= MAX_FAILURES:
        return OrderLookup("stopped")
    numbered = await db.scalars(select(Order).where(Order.number.in_(_spellings(number))))
    if proved := [order for order in numbered if is_buyer(db, order, proof)]:
        return await _found(db, proved[:RECENT_ORDERS])
    if contact_id is None:
        return OrderLookup("not_found")
    db.add(FailedLookup(contact_id=contact_id, number_hash=number_hash))
    return OrderLookup("stopped" if failures + 1 >= MAX_FAILURES else "not_found")


async def _found(db: TenantDb, orders: list[Order]) -> OrderLookup:
    moment = now()
    end = (await freshness(db)).orders_end(moment)
    shown = [await buyers_order(db, order) for order in orders]
    return OrderLookup("found", shown, None if end == moment else end)


async def buyers_order(db: TenantDb, order: Order) -> BuyersOrder:
    zone = (await get_store(db)).zone
    today, is_open = now().astimezone(zone).date(), order.status != "cancelled"
    items = [
        BoughtItem(line.name or line.sku or "—", line.quantity, line.price_cents)
        for line in await order_lines(db, [Order.id == order.id], limit=None)
    ]
    return_by = None
    if order.delivered_at and order.fulfilment_status == "delivered" and is_open:
        days = timedelta(days=(await selling_terms(db)).return_days)
        return_by = order.delivered_at.astimezone(zone).date() + days
    estimate = order.estimated_delivery_at
    awaited = is_open and order.fulfilment_status in ("unfulfilled", "shipped")
    awaited = awaited and order.payment_status == "paid"
    return BuyersOrder(
        id=order.id,
        number=order.number,
        status=order.status,
        payment_status=order.payment_status,
        payment_method=order.payment_method,
        fulfilment_status=order.fulfilment_status,
        placed_at=order.placed_at,
        payment_due_at=order.payment_due_at,
        paid_at=order.paid_at,
        shipped_at=order.shipped_at,
        estimated_delivery_at=estimate,
        delivered_at=order.delivered_at,
        shipping_cents=order.shipping_cents,
        total_cents=order.total_cents,
        refunded_cents=order.refunded_cents,
        items=items,
        shipments=[Shipment.model_validate(each) for each in order.shipments],
        late=bool(awaited and estimate and estimate.astimezone(zone).date() < today),
        return_by=return_by,
        days_left_to_return=None if return_by is None else max(0, (return_by - today).days),
    )

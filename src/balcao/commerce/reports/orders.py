"""Which orders are in some state."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import func, select, true

from balcao.commerce.catalog.selection import Conditions
from balcao.commerce.models import Order, OrderItem
from balcao.commerce.reports.periods import business_days_back
from balcao.commerce.reports.sales import PAID, total
from balcao.core.api_shapes import Out
from balcao.core.db import TenantDb

OrderDate = Literal["placed", "paid", "payment_due", "shipped", "delivered"]

DATES = {
    "placed": Order.placed_at,
    "paid": Order.paid_at,
    "payment_due": Order.payment_due_at,
    "shipped": Order.shipped_at,
    "delivered": Order.delivered_at,
}
#: The orders that should have each date. A file may give the state alone.
_HAVE_REACHED = {
    "paid": PAID,
    "shipped": Order.fulfilment_status.in_(["shipped", "delivered"]),
    "delivered": Order.fulfilment_status == "delivered",
}
MAX_ITEMS = 30


class Line(Out):
    name: str | None
    sku: str | None
    quantity: int
    price_cents: int


class OrderRow(Out):
    number: str
    status: str
    placed_at: datetime
    payment_method: str | None
    payment_status: str
    payment_due_at: datetime | None
    paid_at: datetime | None
    fulfilment_status: str
    shipped_at: datetime | None
    delivered_at: datetime | None
    coupon_code: str | None
    total_cents: int
    #: Only when one order was found.
    items: list[Line] | None = None


class MethodTotal(BaseModel):
    payment_method: str | None
    count: int
    total_cents: int


class FoundOrders(BaseModel):
    count: int
    total_cents: int
    by_payment_method: list[MethodTotal]
    orders: list[OrderRow]


def awaiting_shipment(local_now: datetime, business_days: int) -> Conditions:
    """Paid and not shipped, with more than that many business days after the day of payment."""
    waiting = [PAID, Order.fulfilment_status == "unfulfilled", Order.status != "completed"]
    if business_days:
        day = business_days_back(local_now.date(), business_days + 1)
        cutoff = local_now.replace(day.year, day.month, day.day, 0, 0, 0, 0)
        waiting.append(func.coalesce(Order.paid_at, Order.placed_at) < cutoff)
    return waiting


async def count_orders(db: TenantDb, conditions: Conditions) -> int:
    return await db.scalar(select(func.count()).select_from(Order).where(*conditions)) or 0


async def count_undated(db: TenantDb, conditions: Conditions, date: OrderDate) -> int:
    """The orders that no period can find by that date, since they lack it."""
    if date == "placed":
        return 0
    lacking = [DATES[date].is_(None), _HAVE_REACHED.get(date, true())]
    return await count_orders(db, [*conditions, *lacking])


async def latest_order_at(db: TenantDb) -> datetime | None:
    return await db.scalar(select(func.max(Order.placed_at)))


async def find_orders(
    db: TenantDb,
    conditions: Conditions,
    *,
    sort: Literal["newest", "oldest", "largest"],
    limit: int,
) -> FoundOrders:
    grouped = await db.execute(
        select(Order.payment_method, func.count(), total(Order.total_cents))
        .where(*conditions)
        .group_by(Order.payment_method)
        .order_by(func.count().desc())
    )
    methods = [MethodTotal(payment_method=a, count=b, total_cents=c) for a, b, c in grouped]
    column = Order.total_cents if sort == "largest" else Order.placed_at
    order = column.asc() if sort == "oldest" else column.desc()
    found = (await db.scalars(select(Order).where(*conditions).order_by(order).limit(limit))).all()
    rows = [OrderRow.model_validate(each) for each in found]
    if len(found) == 1:
        items = select(OrderItem).filter_by(order_id=found[0].id).order_by(OrderItem.position)
        rows[0].items = [Line.model_validate(i) for i in await db.scalars(items.limit(MAX_ITEMS))]
    return FoundOrders(
        count=sum(method.count for method in methods),
        total_cents=sum(method.total_cents for method in methods),
        by_payment_method=methods,
        orders=rows,
    )

"""Which orders are in some state."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel
from sqlalchemy import ColumnElement, and_, func, select, true

from balcao.commerce.catalog.selection import Conditions
from balcao.commerce.models import Order, OrderItem, Product
from balcao.commerce.reports.coverage import Coverage
from balcao.commerce.reports.definition import ITEMS_OF_ORDER, PAID, total
from balcao.commerce.reports.periods import Period, business_days_back, midnight
from balcao.commerce.reports.rows import Rows
from balcao.core.api_shapes import Out
from balcao.core.db import TenantDb

OrderDate = Literal["placed", "paid", "payment_due", "shipped", "delivered"]
Sort = Literal["newest", "oldest", "largest", "smallest"]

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
    estimated_delivery_at: datetime | None
    shipments: list[dict[str, Any]]
    channel: str | None
    region: str | None
    coupon_code: str | None
    shipping_cents: int
    total_cents: int
    refunded_cents: int


class MethodTotal(BaseModel):
    payment_method: str | None
    count: int
    total_cents: int


class OrderTotals(BaseModel):
    count: int
    total_cents: int
    refunded_cents: int | None
    by_payment_method: list[MethodTotal]


#: Paid, and still to be shipped.
UNSHIPPED = and_(
    PAID,
    Order.payment_status == "paid",
    Order.fulfilment_status == "unfulfilled",
    Order.status != "completed",
)


def awaiting_shipment(coverage: Coverage, business_days: int) -> Conditions:
    """Paid and not shipped, with more than that many business days after the day of payment.

    The days are counted to where the data ends, since an order may have shipped after that.
    """
    if not business_days:
        return [UNSHIPPED]
    last_known = (coverage.end or coverage.moment).astimezone(coverage.zone).date()
    cutoff = midnight(business_days_back(last_known, business_days + 1), coverage.zone)
    return [UNSHIPPED, func.coalesce(Order.paid_at, Order.placed_at) < cutoff]


async def count_orders(db: TenantDb, conditions: Conditions) -> int:
    return await db.scalar(select(func.count()).select_from(Order).where(*conditions)) or 0


def dated_in(period: Period, zone: ZoneInfo, date: OrderDate) -> ColumnElement[bool]:
    """Many exports give no due dates. Such a payment belongs to the day of its order."""
    held = period.holds(DATES[date], zone)
    if date != "payment_due":
        return held
    return held | (Order.payment_due_at.is_(None) & period.holds(Order.placed_at, zone))


async def count_undated(db: TenantDb, conditions: Conditions, date: OrderDate) -> int:
    """The orders that should have that date, and lack it."""
    if date == "placed":
        return 0
    lacking = [DATES[date].is_(None), _HAVE_REACHED.get(date, true())]
    return await count_orders(db, [*conditions, *lacking])


async def order_totals(db: TenantDb, conditions: Conditions) -> OrderTotals:
    """The orders' own totals, in whatever state they are. These are not sales."""
    sums = (func.count(), total(Order.total_cents), total(Order.refunded_cents))
    grouped = select(Order.payment_method, *sums).where(*conditions).group_by(Order.payment_method)
    found = (await db.execute(grouped.order_by(func.count().desc()))).all()
    methods = [MethodTotal(payment_method=a, count=b, total_cents=c) for a, b, c, _d in found]
    return OrderTotals(
        count=sum(method.count for method in methods),
        total_cents=sum(method.total_cents for method in methods),
        refunded_cents=sum(row[-1] for row in found) or None,
        by_payment_method=methods,
    )


def list_orders(db: TenantDb, conditions: Conditions, sort: Sort = "newest") -> Rows[OrderRow]:
    column = Order.total_cents if sort in ("largest", "smallest") else Order.placed_at
    is_rising = sort in ("oldest", "smallest")
    order = (column.asc(), Order.id) if is_rising else (column.desc(), Order.id.desc())
    columns = (getattr(Order, name) for name in OrderRow.model_fields)

    async def read(rows: Sequence[Any]) -> list[OrderRow]:
        return [OrderRow.model_validate(row) for row in rows]

    return Rows(db, select(*columns).where(*conditions).order_by(*order), read)


async def order_lines(
    db: TenantDb, conditions: Conditions, limit: int | None = MAX_ITEMS
) -> list[Line]:
    """The items of the one order that matches. One that gave only an id has its product's name."""
    labels = (
        func.coalesce(getattr(OrderItem, label), getattr(Product, label)).label(label)
        for label in ("name", "sku")
    )
    items = (
        select(*labels, OrderItem.quantity, OrderItem.price_cents)
        .select_from(OrderItem)
        .join(Order, ITEMS_OF_ORDER)
        .outerjoin(Product, Product.id == OrderItem.product_id)
        .where(*conditions)
    )
    found = await db.execute(items.order_by(OrderItem.position).limit(limit))
    return [Line.model_validate(item) for item in found]

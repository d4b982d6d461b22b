"""How many people bought, and how many of them came back. They are known only by hashes."""

from typing import Any

from pydantic import BaseModel
from sqlalchemy import ColumnElement, case, func, select

from balcao.commerce.models import Order
from balcao.commerce.reports.definition import SALE, total
from balcao.commerce.reports.sales import Sales
from balcao.core.db import TenantDb

_EMAIL, _DOCUMENT = Order.buyer_email_hash, Order.buyer_document_hash
_CONTACT = func.coalesce(_EMAIL, _DOCUMENT, Order.buyer_phone_hash)
#: One person is one document. An order with none takes that of another order with its e-mail.
BUYER: ColumnElement[Any] = func.coalesce(
    _DOCUMENT, func.max(_DOCUMENT).over(partition_by=_CONTACT), _CONTACT
)


class Buyers(BaseModel):
    buyers: int
    #: Those of them who had bought twice or more by the end of the period, in it or before it.
    repeat_buyers: int
    repeat_pct: float | None
    orders_with_unknown_buyer: int


async def count_buyers(db: TenantDb, sales: Sales) -> Buyers:
    _start, end = sales.period.bounds(sales.zone)
    orders = (
        select(BUYER.label("buyer"), case((sales.holds_order, 1), else_=0).label("is_held"))
        .where(SALE, Order.placed_at < end)
        .subquery()
    )
    held = func.sum(orders.c.is_held)
    people = (
        select(orders.c.buyer, func.count().label("ever"), held.label("held"))
        .group_by(orders.c.buyer)
        .having(held > 0)
        .subquery()
    )
    known = people.c.buyer.is_not(None)
    counts = select(
        func.count().filter(known),
        func.count().filter(known, people.c.ever > 1),
        total(people.c.held, ~known),
    )
    buyers, repeating, unknown = (await db.execute(counts)).one()
    return Buyers(
        buyers=buyers,
        repeat_buyers=repeating,
        repeat_pct=round(repeating * 100 / buyers, 1) if buyers else None,
        orders_with_unknown_buyer=unknown,
    )

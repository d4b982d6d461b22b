"""What counts as a sale, and what it is worth. Every report takes both from here.

Sales leave out cancelled orders, failed or expired payments and orders that were refunded in
full. They are net of partial refunds, and include orders that await payment.
"""

from typing import Any

from sqlalchemy import ColumnElement, Double, Select, Text, case, cast, func, literal_column

from balcao.commerce.models import Order, OrderItem

Query = Select[*tuple[Any, ...]]

#: Written into the SQL: PostgreSQL does not match a bound value in GROUP BY with one in SELECT.
NO_VALUE = literal_column("''", Text)
ITEMS_OF_ORDER = OrderItem.order_id == Order.id

HAS_REFUND = Order.refunded_cents > 0
_KEPT_SOME = (Order.refunded_cents == 0) | (Order.refunded_cents < Order.total_cents)
_LAPSED = (Order.payment_status == "failed") | (Order.payment_status == "expired")

# An order is exactly one of these four.
REFUNDED_IN_FULL = ~_KEPT_SOME
CANCELLED = (Order.status == "cancelled") & _KEPT_SOME
PAYMENT_FAILED = _LAPSED & (Order.status != "cancelled") & _KEPT_SOME
SALE = (Order.status != "cancelled") & ~_LAPSED & _KEPT_SOME

AWAITING_PAYMENT = (Order.payment_status == "pending") & SALE
PAID = (Order.payment_status != "pending") & SALE

NET_CENTS = Order.total_cents - Order.refunded_cents
#: A refund comes off the goods first, and off the freight only when it is larger than they are.
FREIGHT_CENTS = case((Order.shipping_cents < NET_CENTS, Order.shipping_cents), else_=NET_CENTS)

_GOODS = Order.subtotal_cents - Order.discount_cents
_LINE_CENTS = OrderItem.quantity * OrderItem.price_cents


def _lines_part_of(cents: ColumnElement[int]) -> ColumnElement[Any]:
    return cast(_LINE_CENTS, Double) * cents / cast(Order.subtotal_cents, Double)


# Orders do not say which item a discount or a refund was for, so the items share both by value.
ITEM_NET_CENTS = case(
    (Order.discount_cents + Order.refunded_cents == 0, _LINE_CENTS),
    (Order.refunded_cents < _GOODS, _lines_part_of(_GOODS - Order.refunded_cents)),
    else_=0,
)
ITEM_REFUNDED_CENTS = case(
    (Order.refunded_cents < _GOODS, _lines_part_of(Order.refunded_cents.expression)),
    (_GOODS > 0, _lines_part_of(_GOODS)),
    else_=0,
)


def total(column: Any, condition: ColumnElement[bool] | None = None) -> ColumnElement[Any]:
    summed = func.sum(column)
    return func.coalesce(summed if condition is None else summed.filter(condition), 0)

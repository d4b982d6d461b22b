"""The figures of some sales, and the SQL that adds them up."""

from collections.abc import Collection, Mapping
from typing import Any, Literal, Self

from pydantic import BaseModel
from sqlalchemy import ColumnElement, and_, case, func

from balcao.commerce.models import Order, OrderItem
from balcao.commerce.reports.definition import (
    FREIGHT_CENTS,
    HAS_REFUND,
    ITEM_NET_CENTS,
    ITEM_REFUNDED_CENTS,
    NET_CENTS,
    REFUNDED_IN_FULL,
    total,
)

#: Figures that take longer to work out, and are given only when asked for.
Measure = Literal["profit", "freight", "refunds", "discounts"]
Condition = ColumnElement[bool] | None
Sums = dict[str, ColumnElement[Any]]

_HAS_COST = OrderItem.cost_cents.is_not(None)
#: With its items joined to it, an order has one such row, even when it has no items.
_FIRST_ROW = func.coalesce(OrderItem.position, 0) == 0


class Figures(BaseModel):
    """A figure is None when it was not asked for, or has no meaning for these sales."""

    orders: int | None = None
    units: int | None = None
    revenue_cents: int = 0
    average_order_cents: int | None = None
    average_price_cents: int | None = None
    #: What shoppers were charged, which is part of the revenue.
    freight_charged_cents: int | None = None
    revenue_without_freight_cents: int | None = None
    #: Coupons and other discounts on whole orders. A sale price is in its item's price instead.
    discounts_cents: int | None = None
    #: Already taken off the revenue.
    refunded_cents: int | None = None
    orders_with_refunds: int | None = None
    #: Those of orders that were refunded in full.
    refunded_units: int | None = None
    #: These four cover only the items whose cost is known, and leave freight out.
    revenue_with_known_cost_cents: int | None = None
    cost_cents: int | None = None
    gross_profit_cents: int | None = None
    margin_pct: float | None = None
    revenue_with_unknown_cost_cents: int | None = None

    @property
    def quantity(self) -> int:
        """Units when the sales are narrowed or grouped by product, and orders otherwise."""
        return (self.orders or 0) if self.units is None else self.units

    @classmethod
    def of(cls, sums: Mapping[str, Any], **others: Any) -> Self:
        found = cls(**{name: round(value or 0) for name, value in sums.items()}, **others)
        revenue, costed = found.revenue_cents, found.revenue_with_known_cost_cents
        found.average_order_cents = _average(revenue, found.orders)
        found.average_price_cents = _average(revenue, found.units)
        if found.freight_charged_cents is not None:
            found.revenue_without_freight_cents = revenue - found.freight_charged_cents
        if costed or found.cost_cents:
            found.gross_profit_cents = profit = (costed or 0) - (found.cost_cents or 0)
            found.margin_pct = round(profit * 100 / costed, 1) if costed else None
        else:  # With no known cost there is no profit to give, not a profit of zero.
            found.cost_cents = None
        return found


def _average(cents: int, count: int | None) -> int | None:
    return (2 * cents + count) // (2 * count) if count else None


def _both(*conditions: Condition) -> Condition:
    given = [each for each in conditions if each is not None]
    return and_(*given) if given else None


def count_orders(condition: Condition, *, among_items: bool) -> ColumnElement[int]:
    counted = func.count(Order.id.distinct()) if among_items else func.count()
    return counted if condition is None else counted.filter(condition)


def order_sums(measures: Collection[Measure], sale: Condition) -> Sums:
    """Whole orders. For the profit, the query must have an outer join to their items.

    `sale` says which rows are sales, and is None when all of them are.
    """
    once = _FIRST_ROW if "profit" in measures else None
    sums: Sums = {
        "orders": count_orders(_both(once, sale), among_items=False),
        "revenue_cents": total(NET_CENTS, _both(once, sale)),
    }
    if "freight" in measures:
        sums["freight_charged_cents"] = total(FREIGHT_CENTS, _both(once, sale))
    if "discounts" in measures:
        sums["discounts_cents"] = total(Order.discount_cents, _both(once, sale))
    if "refunds" in measures:
        sums["refunded_cents"] = total(Order.refunded_cents, once)
        sums["orders_with_refunds"] = count_orders(_both(once, HAS_REFUND), among_items=False)
    if "profit" in measures:
        goods = case(
            (OrderItem.position.is_(None), NET_CENTS - FREIGHT_CENTS), else_=ITEM_NET_CENTS
        )
        sums |= _cost_sums(goods, sale)
    return sums


def item_sums(measures: Collection[Measure], sale: Condition) -> Sums:
    """Items joined to their orders. Freight belongs to no item."""
    sums: Sums = {
        "units": total(OrderItem.quantity, sale),
        "revenue_cents": total(ITEM_NET_CENTS, sale),
    }
    if "refunds" in measures:
        sums["refunded_cents"] = total(ITEM_REFUNDED_CENTS, HAS_REFUND)
        sums["refunded_units"] = total(OrderItem.quantity, REFUNDED_IN_FULL)
    if "profit" in measures:
        sums |= _cost_sums(ITEM_NET_CENTS, sale)
    return sums


def _cost_sums(goods: ColumnElement[Any], sale: Condition) -> Sums:
    return {
        "revenue_with_known_cost_cents": total(goods, _both(_HAS_COST, sale)),
        "cost_cents": total(OrderItem.quantity * OrderItem.cost_cents, sale),
        "revenue_with_unknown_cost_cents": total(goods, _both(~_HAS_COST, sale)),
    }

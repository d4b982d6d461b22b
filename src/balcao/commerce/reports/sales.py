"""Which sales a report is about, and their totals."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, and_, bindparam, func, select, true
from sqlalchemy.orm import InstrumentedAttribute

from balcao.commerce.catalog.selection import Conditions
from balcao.commerce.models import Order, OrderItem, PaymentMethod, Product
from balcao.commerce.reports.definition import (
    AWAITING_PAYMENT,
    CANCELLED,
    ITEM_NET_CENTS,
    ITEMS_OF_ORDER,
    NET_CENTS,
    NO_VALUE,
    PAYMENT_FAILED,
    REFUNDED_IN_FULL,
    SALE,
    Query,
    total,
)
from balcao.commerce.reports.figures import (
    Condition,
    Figures,
    Measure,
    Sums,
    count_orders,
    item_sums,
    order_sums,
)
from balcao.commerce.reports.periods import Period
from balcao.core.db import TenantDb, prepared

_UNMATCHED = OrderItem.product_id.is_(None)
_ANY_UNMATCHED = prepared(select(OrderItem.order_id).where(_UNMATCHED).limit(1))
#: On SQLite, reaching an item from its product costs as much as reading this many orders in turn.
_ORDERS_AN_ITEM = 7
_MOST_ITEMS_COUNTED = 100_000


async def has_unmatched_items(db: TenantDb) -> bool:
    return await db.scalar(_ANY_UNMATCHED) is not None


class Totals(Figures):
    #: These four divide the orders and the revenue in two.
    paid_orders: int = 0
    paid_revenue_cents: int = 0
    awaiting_payment_orders: int
    awaiting_payment_cents: int
    #: These three are not sales.
    cancelled_orders: int
    failed_payment_orders: int
    fully_refunded_orders: int


@cache
def _total_columns(measures: frozenset[Measure], of_items: bool) -> list[ColumnElement[Any]]:
    if of_items:
        sums = item_sums({*measures, "refunds"}, SALE)
        sums["orders"] = count_orders(SALE, among_items=True)
    else:
        sums = order_sums({*measures, "refunds"}, SALE)
    cents = ITEM_NET_CENTS if of_items else NET_CENTS
    sums["awaiting_payment_cents"] = total(cents, AWAITING_PAYMENT)
    for name, condition in {
        "awaiting_payment_orders": AWAITING_PAYMENT,
        "cancelled_orders": CANCELLED,
        "failed_payment_orders": PAYMENT_FAILED,
        "fully_refunded_orders": REFUNDED_IN_FULL,
    }.items():
        sums[name] = count_orders(condition, among_items=of_items)
    return labelled(sums)


def labelled(sums: Sums) -> list[ColumnElement[Any]]:
    return [column.label(name) for name, column in sums.items()]


#: The commonest question, such as "Quantos pedidos entraram hoje?".
_PERIOD_TOTALS = prepared(
    select(*_total_columns(frozenset(), False)).where(
        Order.placed_at >= bindparam("start"), Order.placed_at < bindparam("end")
    )
)


def placed_in(channel: str | None, region: str | None) -> Conditions:
    pairs = ((Order.channel, channel), (Order.region, region))
    return [func.lower(column) == func.lower(name) for column, name in pairs if name]


@dataclass(frozen=True)
class Sales:
    """The orders of a period. With `products`, only those items count."""

    zone: ZoneInfo
    period: Period
    by_payment_date: bool = False
    paid_only: bool = False
    payment_methods: Collection[PaymentMethod] = ()
    coupon_code: str | None = None
    channel: str | None = None
    region: str | None = None
    products: Conditions | None = None
    measures: frozenset[Measure] = frozenset()
    #: Whether to go through the period's orders, not through all that those products ever sold.
    from_orders: bool = False

    def during(self, period: Period) -> "Sales":
        return replace(self, period=period, from_orders=False)

    @property
    def moment(self) -> InstrumentedAttribute[Any]:
        """The date that puts an order in the period."""
        return Order.paid_at if self.by_payment_date else Order.placed_at

    @cached_property
    def in_period(self) -> ColumnElement[bool]:
        return self.period.holds(self.moment, self.zone)

    @cached_property
    def _filters(self) -> Conditions:
        filters: Conditions = []
        if self.paid_only:
            filters.append(Order.payment_status.in_(["paid", "refunded"]))
        if self.payment_methods:
            filters.append(Order.payment_method.in_(self.payment_methods))
        if self.coupon_code:
            filters.append(Order.coupon_code == self.coupon_code.upper())
        return [*filters, *placed_in(self.channel, self.region)]

    @cached_property
    def _is_chosen(self) -> ColumnElement[bool]:
        # No index serves an expression, which leaves only the way through the orders.
        id = OrderItem.product_id
        chosen = select(Product.id).where(*self.products or ())
        return (func.coalesce(id, NO_VALUE) if self.from_orders else id).in_(chosen)

    @property
    def holds_order(self) -> ColumnElement[bool]:
        """Whether an order is among these, for a query that does not join its items."""
        with_item = select(OrderItem.order_id).where(self._is_chosen)
        narrowed = Order.id.in_(with_item) if self.products else true()
        return and_(self.in_period, *self._filters, narrowed)

    async def with_cheaper_plan(self, db: TenantDb, parts: int = 1) -> "Sales":
        """SQLite has no statistics to choose by, and would always start from the products."""
        if self.from_orders or not (self.products and db.is_sqlite):
            return self
        sold = select(OrderItem.product_id).where(self._is_chosen).limit(_MOST_ITEMS_COUNTED)
        even = select(func.count() * (_ORDERS_AN_ITEM * parts)).select_from(sold.subquery())
        beyond = select(Order.id).where(self.in_period).offset(even.scalar_subquery())
        return self if await db.scalar(beyond.limit(1)) else replace(self, from_orders=True)

    def select(self, *columns: Any, items: bool = False) -> Query:
        """The orders in any state, joined to their items where the figures need those."""
        query = select(*columns).select_from(Order).where(self.in_period, *self._filters)
        if self.products:
            return query.join(OrderItem, ITEMS_OF_ORDER).where(self._is_chosen)
        if items or "profit" in self.measures:
            return query.join(OrderItem, ITEMS_OF_ORDER, isouter=not items)
        return query

    def sums(self, sale: Condition) -> Sums:
        """The figures of a set of these orders."""
        if not self.products:
            return order_sums(self.measures, sale)
        return {"orders": count_orders(sale, among_items=True), **item_sums(self.measures, sale)}

    async def totals(self, db: TenantDb) -> Totals:
        # The profit joins each order to its items, which the other totals must not count twice.
        joined = "profit" in self.measures and not self.products
        plain = replace(self, measures=self.measures - {"profit"}) if joined else self
        sums = await plain._total_sums(db)
        if joined:
            costs = self.select(*labelled(order_sums({"profit"}, None))).where(SALE)
            sums |= (await db.execute(costs)).one()._asdict()
        totals = Totals.of(sums)
        totals.paid_orders = (totals.orders or 0) - totals.awaiting_payment_orders
        totals.paid_revenue_cents = totals.revenue_cents - totals.awaiting_payment_cents
        return totals

    async def _total_sums(self, db: TenantDb) -> dict[str, Any]:
        has_more_sums = not self.measures.isdisjoint(["freight", "discounts"])
        if self.products or self._filters or self.by_payment_date or has_more_sums:
            columns = _total_columns(self.measures, bool(self.products))
            return (await db.execute(self.select(*columns))).one()._asdict()
        start, end = self.period.bounds(self.zone)
        return (await db.execute(_PERIOD_TOTALS, {"start": start, "end": end})).one()._asdict()

    async def unknown_units(self, db: TenantDb) -> int:
        """Units of items that were matched to no product, and so to no brand or category."""
        if not await has_unmatched_items(db):
            return 0
        units = replace(self, products=None).select(total(OrderItem.quantity), items=True)
        return int(await db.scalar(units.where(SALE, _UNMATCHED)) or 0)

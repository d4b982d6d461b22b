"""How much was sold. Cancelled orders are counted apart, and never as sales."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel
from sqlalchemy import (
    ColumnElement,
    Function,
    Select,
    Text,
    bindparam,
    case,
    func,
    literal,
    literal_column,
    select,
    union_all,
)

from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.catalog.selection import Conditions
from balcao.commerce.models import Order, OrderItem, PaymentMethod, Product, ProductCategory
from balcao.commerce.reports.periods import Period
from balcao.core.db import TenantDb, prepared

OrderGroup = Literal["payment_method", "region", "coupon"]
ItemGroup = Literal["product", "variant", "brand", "category"]
Ranking = Literal["quantity", "revenue"]
Query = Select[*tuple[Any, ...]]

NOT_CANCELLED = Order.status != "cancelled"
PAID = NOT_CANCELLED & (Order.payment_status == "paid")
ITEMS_OF_ORDER = OrderItem.order_id == Order.id
_LINE_CENTS = OrderItem.quantity * OrderItem.price_cents
_UNMATCHED = OrderItem.product_id.is_(None)
_ANY_UNMATCHED = prepared(select(OrderItem.order_id).where(_UNMATCHED).limit(1))
# Written into the SQL: PostgreSQL does not match a bound value in GROUP BY with one in SELECT.
NO_VALUE = literal_column("''", Text)
_GROUP = literal_column("'group:'", Text)
_UNKNOWN = literal_column("'unknown:'", Text)
#: On SQLite, reaching an item from its product costs as much as reading this many orders in turn.
_ORDERS_AN_ITEM = 7
_MOST_ITEMS_COUNTED = 100_000


class Totals(BaseModel):
    orders: int
    revenue_cents: int
    average_order_cents: int | None
    paid_orders: int
    paid_revenue_cents: int
    cancelled_orders: int
    units: int | None = None


class Group(BaseModel):
    key: str
    label: str
    #: Units when the sales are narrowed or grouped by product, and orders otherwise.
    quantity: int
    revenue_cents: int


def total(column: Any, condition: ColumnElement[bool] | None = None) -> ColumnElement[Any]:
    summed = func.sum(column)
    return func.coalesce(summed if condition is None else summed.filter(condition), 0)


def _totals(count: Function[int], cents: Any) -> list[ColumnElement[Any]]:
    summed = func.sum(cents)
    standing = [count.filter(NOT_CANCELLED), summed.filter(NOT_CANCELLED)]
    return [*standing, count.filter(PAID), summed.filter(PAID), count]


_ORDER_TOTALS = _totals(func.count(), Order.total_cents)
#: The commonest question, such as "Quantos pedidos entraram hoje?".
_PERIOD_TOTALS = prepared(
    select(*_ORDER_TOTALS).where(
        Order.placed_at >= bindparam("start"), Order.placed_at < bindparam("end")
    )
)
_ITEM_TOTALS = [
    *_totals(func.count(Order.id.distinct()), _LINE_CENTS),
    total(OrderItem.quantity, NOT_CANCELLED),
]


@dataclass(frozen=True)
class Sales:
    """The orders of a period. With `products`, only those items count, at their own prices."""

    zone: ZoneInfo
    period: Period
    by_payment_date: bool = False
    paid_only: bool = False
    payment_methods: Collection[PaymentMethod] = ()
    coupon_code: str | None = None
    products: Conditions | None = None
    #: Whether to go through the period's orders, not through all that those products ever sold.
    from_orders: bool = False

    def during(self, period: Period) -> "Sales":
        return replace(self, period=period, from_orders=False)

    @cached_property
    def _in_period(self) -> ColumnElement[bool]:
        moment = Order.paid_at if self.by_payment_date else Order.placed_at
        return self.period.holds(moment, self.zone)

    @cached_property
    def _is_chosen(self) -> ColumnElement[bool]:
        # No index serves an expression, which leaves only the way through the orders.
        id = OrderItem.product_id
        chosen = select(Product.id).where(*self.products or ())
        return (func.coalesce(id, NO_VALUE) if self.from_orders else id).in_(chosen)

    async def with_cheaper_plan(self, db: TenantDb, parts: int = 1) -> "Sales":
        """SQLite has no statistics to choose by, and would always start from the products."""
        if not (self.products and db.is_sqlite):
            return self
        sold = select(OrderItem.product_id).where(self._is_chosen).limit(_MOST_ITEMS_COUNTED)
        even = select(func.count() * (_ORDERS_AN_ITEM * parts)).select_from(sold.subquery())
        beyond = select(Order.id).where(self._in_period).offset(even.scalar_subquery())
        return self if await db.scalar(beyond.limit(1)) else replace(self, from_orders=True)

    def _select(self, *columns: Any, items: bool = False) -> Query:
        query = select(*columns).select_from(Order).where(self._in_period)
        if self.paid_only:
            query = query.where(Order.payment_status == "paid")
        if self.payment_methods:
            query = query.where(Order.payment_method.in_(self.payment_methods))
        if self.coupon_code:
            query = query.where(Order.coupon_code == self.coupon_code.upper())
        if items or self.products:
            query = query.join(OrderItem, ITEMS_OF_ORDER)
        if self.products:
            query = query.where(self._is_chosen)
        return query

    def _measures(self) -> tuple[ColumnElement[Any], ColumnElement[Any]]:
        if self.products:
            return total(OrderItem.quantity), total(_LINE_CENTS)
        return func.count(), total(Order.total_cents)

    async def totals(self, db: TenantDb) -> Totals:
        if self.products:
            found = await db.execute(self._select(*_ITEM_TOTALS))
        elif self.by_payment_date or self.paid_only or self.payment_methods or self.coupon_code:
            found = await db.execute(self._select(*_ORDER_TOTALS))
        else:
            start, end = self.period.bounds(self.zone)
            found = await db.execute(_PERIOD_TOTALS, {"start": start, "end": end})
        orders, revenue, paid, paid_revenue, placed, *units = (
            int(each or 0) for each in found.one()
        )
        return Totals(
            orders=orders,
            revenue_cents=revenue,
            average_order_cents=(2 * revenue + orders) // (2 * orders) if orders else None,
            paid_orders=paid,
            paid_revenue_cents=paid_revenue,
            cancelled_orders=placed - orders,
            units=units[0] if units else None,
        )

    async def unknown_units(self, db: TenantDb) -> int:
        """Units of items that were matched to no product, and so to no brand or category."""
        if not await db.scalar(_ANY_UNMATCHED):
            return 0
        units = replace(self, products=None)._select(total(OrderItem.quantity), items=True)
        return int(await db.scalar(units.where(NOT_CANCELLED, _UNMATCHED)) or 0)

    async def over_time(self, db: TenantDb, parts: list[Period]) -> list[Group]:
        """One group for each part, named by its first day.

        Each is its own range of the index, which is exact across changes of summer time.
        """
        # From the products, each part reads all that they ever sold, so the choice may differ.
        sales = self if self.from_orders else await self.with_cheaper_plan(db, len(parts))
        ranges = [
            replace(sales, period=part)
            ._select(literal(index), *self._measures())
            .where(NOT_CANCELLED)
            for index, part in enumerate(parts)
        ]
        rows = sorted(map(tuple, await db.execute(union_all(*ranges))))
        return [
            Group(
                key=str(index), label=str(parts[index].first), quantity=count, revenue_cents=cents
            )
            for index, count, cents in rows
        ]

    async def ranked(
        self,
        db: TenantDb,
        by: OrderGroup | ItemGroup,
        ranking: Ranking,
        limit: int,
        *,
        keys: Collection[str] | None = None,
    ) -> list[Group]:
        """The largest groups, or those named by `keys`. What has no value has the key ""."""
        columns = {
            "payment_method": Order.payment_method,
            "region": Order.region,
            "coupon": Order.coupon_code,
        }
        if by in columns:
            value = func.coalesce(columns[by], NO_VALUE)
            query = self._select(value, value.label("name"), *self._measures()).where(NOT_CANCELLED)
        else:
            query = self._by_item(by)
        key, _label, quantity, cents = query.selected_columns
        if keys is not None:
            query = query.where(key.in_(keys))
        order = (quantity, cents) if ranking == "quantity" else (cents, quantity)
        rows = await db.execute(
            query.group_by(key).order_by(order[0].desc(), order[1].desc(), key).limit(limit)
        )
        groups = [Group(key=a, label=b or a, quantity=c, revenue_cents=d) for a, b, c, d in rows]
        if by == "category":
            tree = await category_tree(db)
            for group in groups:
                group.label = tree.path(group.key)
        return groups

    def _by_item(self, by: str) -> Query:
        # Summing by product first leaves one row a product to join with the catalogue.
        # The prefix keeps an unknown item's SKU from being taken for some product's id.
        unknown = _UNKNOWN.concat(func.coalesce(OrderItem.sku, OrderItem.name, NO_VALUE))
        item = func.coalesce(OrderItem.product_id, unknown)
        sold = (
            self._select(
                item.label("item"),
                func.min(func.coalesce(OrderItem.name, OrderItem.sku)).label("name"),
                func.sum(OrderItem.quantity).label("units"),
                func.sum(_LINE_CENTS).label("cents"),
                items=True,
            )
            .where(NOT_CANCELLED)
            .group_by(item)
            .subquery()
        )
        name = func.coalesce(Product.name, sold.c.name)
        grouped = Product.group_id.is_not(None)
        key, label = {
            "variant": (sold.c.item, name),
            "product": (
                case((grouped, _GROUP.concat(Product.group_id)), else_=sold.c.item),
                func.coalesce(Product.group_name, name),
            ),
            "brand": (func.coalesce(Product.brand_key, NO_VALUE), Product.brand),
            "category": (func.coalesce(ProductCategory.category_id, NO_VALUE), NO_VALUE),
        }[by]
        query = (
            select(key, func.min(label), total(sold.c.units), total(sold.c.cents))
            .select_from(sold)
            .outerjoin(Product, Product.id == sold.c.item)
        )
        if by == "category":
            query = query.outerjoin(ProductCategory, ProductCategory.product_id == Product.id)
        return query

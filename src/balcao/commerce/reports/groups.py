"""Sales in groups: over time, by something about the order, or by something about the product."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, cast, get_args

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Text,
    case,
    extract,
    func,
    literal,
    literal_column,
    null,
    select,
    union_all,
)

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.attributes import MODEL_ID, option_value
from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.models import Order, OrderItem, Product, ProductCategory
from balcao.commerce.reports.buyers import BUYER
from balcao.commerce.reports.definition import HAS_REFUND, NO_VALUE, SALE, Query, total
from balcao.commerce.reports.figures import Condition, Figures, item_sums
from balcao.commerce.reports.periods import TimeUnit
from balcao.commerce.reports.rows import Rows
from balcao.commerce.reports.sales import Sales, labelled
from balcao.core.db import TenantDb

MAX_PARTS = 62

ItemGroup = Literal["product", "variant", "option", "brand", "category", "supplier"]
OrderGroup = Literal["channel", "payment_method", "region", "coupon", "buyer"]
Cycle = Literal["weekday", "hour"]
GroupBy = Literal[TimeUnit, Cycle, ItemGroup, OrderGroup]
Ranking = Literal["quantity", "revenue", "profit", "refunds"]

_UNKNOWN = literal_column("'unknown:'", Text)
_ORDER_COLUMNS = {
    "channel": Order.channel,
    "payment_method": Order.payment_method,
    "region": Order.region,
    "coupon": Order.coupon_code,
}


@dataclass(frozen=True)
class Grouping:
    by: GroupBy
    #: Which groups come first. Times are always in their own order. To rank by the profit or the
    #: refunds, the sales must have that measure.
    rank_by: Ranking = "quantity"
    #: The option to group by, such as Tamanho.
    option: str = ""

    @property
    def time_unit(self) -> TimeUnit | None:
        return cast(TimeUnit, self.by) if self.by in get_args(TimeUnit) else None

    @property
    def is_ranked(self) -> bool:
        return self.by not in (*get_args(TimeUnit), *get_args(Cycle))


class Group(Figures):
    #: What has no value has the key "". A weekday counts from 0 for Monday, and a part of a
    #: series from 0 for the first.
    key: str
    #: For a part of a series it is the first day, and for a buyer the number of one of the orders.
    label: str
    #: What selects this product, model or category, when it is still in the catalogue.
    id: str | None = None
    sku: str | None = None
    #: The same group in the period that this one is compared with.
    earlier: Figures | None = None


async def sales_in_groups(
    db: TenantDb, sales: Sales, grouping: Grouping, keys: Collection[str] | None = None
) -> Rows[Group]:
    """All the groups, or those with these keys."""
    grouped = (await _grouped(db, sales, grouping)).subquery()
    query = select(grouped).order_by(*_order(grouped.c, grouping))
    if keys is not None:
        query = query.where(one_of(db, grouped.c.group_key, keys))
    names = [column.name for column in grouped.c if column.name in Figures.model_fields]
    tree = await category_tree(db) if grouping.by == "category" else None

    async def read(rows: Sequence[Any]) -> list[Group]:
        return [
            Group.of(
                {name: row[name] for name in names},
                key=row["group_key"],
                label=tree.path(row["group_key"])
                if tree
                else row["group_label"] or row["group_key"],
                id=row.get("group_selector"),
                sku=row.get("group_sku") or None,
            )
            for row in (each._mapping for each in rows)
        ]

    return Rows(db, query, read)


def _order(columns: Any, grouping: Grouping) -> list[ColumnElement[Any]]:
    if not grouping.is_ranked:
        return [columns.group_key.cast(BigInteger)]
    quantity = columns.units if "units" in columns else columns.orders
    first = []
    if grouping.rank_by == "profit":
        known = columns.revenue_with_known_cost_cents
        first = [known + columns.cost_cents > 0, known - columns.cost_cents]
    elif grouping.rank_by == "refunds":
        first = [columns.refunded_cents]
    elif grouping.rank_by == "quantity":
        first = [quantity]
    return [*(each.desc() for each in (*first, columns.revenue_cents, quantity)), columns.group_key]


def _counted(sales: Sales) -> tuple[ColumnElement[bool], Condition]:
    """Which orders to read, and which of those are sales. An order refunded in full is none."""
    return (SALE | HAS_REFUND, SALE) if "refunds" in sales.measures else (SALE, None)


async def _grouped(db: TenantDb, sales: Sales, grouping: Grouping) -> Query:
    if grouping.time_unit:
        return await _over_time(db, sales, grouping.time_unit)
    if grouping.by in get_args(ItemGroup):
        return await _by_item(db, sales, grouping)
    if grouping.by == "buyer":
        return _by_buyer(sales)
    if grouping.by in _ORDER_COLUMNS:
        return _by_order(sales, func.coalesce(_ORDER_COLUMNS[grouping.by], NO_VALUE))
    return _by_order(sales, _cycle(db, sales, cast(Cycle, grouping.by)).cast(Text))


def _by_order(sales: Sales, key: Any, label: Any = NO_VALUE) -> Query:
    read, sale = _counted(sales)
    named = (key.label("group_key"), label.label("group_label"))
    return sales.select(*named, *labelled(sales.sums(sale))).where(read).group_by("group_key")


def _by_buyer(sales: Sales) -> Query:
    who = select(Order.id, BUYER.label("buyer")).where(sales.in_period).subquery()
    query = _by_order(sales, who.c.buyer, func.max(Order.number))
    return query.join(who, who.c.id == Order.id).where(who.c.buyer.is_not(None))


def _cycle(db: TenantDb, sales: Sales, cycle: Cycle) -> ColumnElement[int]:
    """The weekday or the hour on the store's clock. SQLite knows no time zones."""
    epoch = extract("epoch", sales.moment)
    second = (epoch if db.is_sqlite else func.floor(epoch)).cast(BigInteger)
    (_start, first), *changes = sales.period.utc_offsets(sales.zone)
    later = [(second >= since, offset) for since, offset in reversed(changes)]
    local = second + (case(*later, else_=first) if later else first)
    # The first day of 1970 was a Thursday.
    return local // 3600 % 24 if cycle == "hour" else (local // 86_400 + 3) % 7


async def _over_time(db: TenantDb, sales: Sales, unit: TimeUnit) -> Query:
    """Each part is its own range of the index, which is exact across changes of summer time."""
    parts = sales.period.split(unit, MAX_PARTS)
    # From the products, each part reads all that they ever sold, so the choice may differ.
    sales = await sales.with_cheaper_plan(db, len(parts))
    read, sale = _counted(sales)
    sums = labelled(sales.sums(sale))
    ranges = [
        replace(sales, period=part)
        .select(literal(str(at)).label("group_key"), literal(str(part.first)).label("group_label"))
        .add_columns(*sums)
        .where(read)
        for at, part in enumerate(parts)
    ]
    return select(union_all(*ranges).subquery())


async def _by_item(db: TenantDb, sales: Sales, grouping: Grouping) -> Query:
    # Summing by product first leaves one row a product to join with the catalogue.
    # The prefix keeps an unknown item's SKU from being taken for some product's id.
    unknown = _UNKNOWN.concat(func.coalesce(OrderItem.sku, OrderItem.name, NO_VALUE))
    item = func.coalesce(OrderItem.product_id, unknown)
    read, sale = _counted(sales)
    sums = item_sums(sales.measures, sale)
    sold_as = func.min(func.coalesce(OrderItem.name, OrderItem.sku, item)).label("name")
    each = sales.select(item.label("item"), sold_as, *labelled(sums), items=True)
    sold = each.where(read).group_by(item).subquery()
    name, by = func.coalesce(Product.name, sold.c.name), grouping.by
    option = await option_value(db, grouping.option) if by == "option" else NO_VALUE
    nothing = null().cast(Text)
    choices: dict[str, tuple[Any, Any, Any]] = {
        # What tells the groups apart, what names one, and what selects it.
        "variant": (sold.c.item, name, Product.id),
        "product": (
            func.coalesce(MODEL_ID, sold.c.item),
            func.coalesce(Product.group_name, name),
            MODEL_ID,
        ),
        "option": (option, option, nothing),
        "brand": (Product.brand_key, Product.brand, nothing),
        "supplier": (Product.supplier, Product.supplier, nothing),
        "category": (ProductCategory.category_id, NO_VALUE, ProductCategory.category_id),
    }
    key, label, selector = choices[by]
    query = (
        select(
            func.coalesce(key, NO_VALUE).label("group_key"),
            func.min(label).label("group_label"),
            func.min(selector).label("group_selector"),
            func.min(Product.sku if by == "variant" else nothing).label("group_sku"),
            *(total(sold.c[figure]).label(figure) for figure in sums),
        )
        .select_from(sold)
        .outerjoin(Product, Product.id == sold.c.item)
        .group_by("group_key")
    )
    if by == "category":
        query = query.outerjoin(ProductCategory, ProductCategory.product_id == Product.id)
    return query

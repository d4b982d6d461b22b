"""Stock, prices and margins."""

import json
import math
from collections import Counter
from collections.abc import AsyncIterator, Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Subquery, Text, cast, func, select

from balcao.commerce.bulk_sql import fetch_values, one_of
from balcao.commerce.catalog.batches import in_batches
from balcao.commerce.catalog.selection import Conditions
from balcao.commerce.models import Order, OrderItem, Product
from balcao.commerce.pricing import PaidPrice, paid_prices
from balcao.commerce.reports.sales import ITEMS_OF_ORDER, NO_VALUE, NOT_CANCELLED, Query, total
from balcao.commerce.rules.amounts import WHOLE
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.text.folding import fold

Sort = Literal["name", "least_stock", "most_stock", "cheapest", "dearest"]

RATE_DAYS = 30
MAX_OPTION_VALUES = 40

_SORTS: dict[Sort, ColumnElement[Any]] = {
    "name": Product.search_text.asc(),
    "least_stock": Product.stock.asc().nulls_last(),
    "most_stock": Product.stock.desc().nulls_last(),
    "cheapest": Product.price_cents.asc(),
    "dearest": Product.price_cents.desc(),
}


class ProductRow(BaseModel):
    id: str
    sku: str
    name: str
    options: dict[str, Any]
    brand: str | None
    active: bool
    list_price_cents: int
    paid_price_cents: int
    cost_cents: int | Literal["unknown"]
    margin_pct: float | None
    stock: int | Literal["untracked"]
    recently_sold: int
    days_of_stock: int | None


class OptionTotal(BaseModel):
    value: str
    variants: int
    stock: int


class FoundProducts(BaseModel):
    count: int
    stock: int
    #: The days that `recently_sold` covers.
    sales_days: int
    products: list[ProductRow]
    by_option: list[OptionTotal] | None = None


async def _with_paid_prices(db: TenantDb, conditions: Conditions) -> AsyncIterator[tuple[Any, int]]:
    """Each matching product, with what a shopper with no coupon pays for it now."""
    columns = (Product.id, Product.price_cents, Product.brand_key, Product.category_ids)
    for ids in in_batches(await fetch_values(db, Product.id, *conditions)):
        query = select(*columns, Product.cost_cents).where(one_of(db, Product.id, ids))
        batch = (await db.execute(query)).all()
        prices = await paid_prices(db, batch)
        for row in batch:
            yield row, prices[row.id].cents


async def low_margin(db: TenantDb, conditions: Conditions, percent: float) -> list[str]:
    """The products whose margin on today's paid price is under `percent`, among known costs."""
    floor = round(percent * 10_000)
    priced = _with_paid_prices(db, [*conditions, Product.cost_cents.is_not(None)])
    return [row.id async for row, paid in priced if (paid - row.cost_cents) * WHOLE < floor * paid]


async def on_sale(db: TenantDb, conditions: Conditions, wanted: bool) -> list[str]:
    """The products whose price a promotion lowers now, or the others."""
    priced = _with_paid_prices(db, conditions)
    return [row.id async for row, paid in priced if (paid < row.price_cents) == wanted]


async def unsold(db: TenantDb, days: int) -> ColumnElement[bool]:
    """Whether a product sold nothing in those days. Missing orders must not read as no sales."""
    moment = now()
    sold = select(_recent_sales(moment, days).c.product_id)
    if not await db.scalar(sold.where(sold.selected_columns.product_id != NO_VALUE).limit(1)):
        raise Invalid(_("No sale of any product is on record in the last {days} days.", days=days))
    if (known := await _sales_days(db, moment, days)) < days:
        raise Invalid(_("The orders on record go back only {days} days.", days=known))
    # An order that came before its product, or whose SKU variants share, is matched to none.
    skus = await db.scalars(
        select(OrderItem.sku)
        .join(Order, ITEMS_OF_ORDER)
        .where(_stands_within(moment, days), OrderItem.product_id.is_(None))
        .distinct()
    )
    return Product.id.not_in(sold) & ~one_of(db, Product.sku_key, [fold(s) for s in skus if s])


async def unmatched_units(db: TenantDb, moment: datetime, days: int) -> int:
    """Units sold in those days that match no product, and so are missing from its sales."""
    recent = _recent_sales(moment, days)
    return int(await db.scalar(select(recent.c.units).where(recent.c.product_id == NO_VALUE)) or 0)


async def count_products(db: TenantDb, conditions: Conditions) -> int:
    return await db.scalar(select(func.count()).select_from(Product).where(*conditions)) or 0


async def _sales_days(db: TenantDb, moment: datetime, most: int = RATE_DAYS) -> int:
    """A young store's sales are taken over the days that it has had."""
    first = await db.scalar(select(func.min(Order.placed_at)))
    age = math.ceil((moment - first) / timedelta(days=1)) if first else most
    return max(1, min(most, age))


def _stands_within(moment: datetime, days: int) -> ColumnElement[bool]:
    return NOT_CANCELLED & Order.placed_at.between(moment - timedelta(days=days), moment)


def _recent_sales(moment: datetime, days: int = RATE_DAYS) -> Subquery:
    # Grouping by an expression keeps SQLite from reading every item ever sold in product order.
    product_id = func.coalesce(OrderItem.product_id, NO_VALUE)
    return (
        select(product_id.label("product_id"), func.sum(OrderItem.quantity).label("units"))
        .select_from(Order)
        .join(OrderItem, ITEMS_OF_ORDER)
        .where(_stands_within(moment, days))
        .group_by(product_id)
        .subquery()
    )


async def find_products(
    db: TenantDb,
    conditions: Conditions,
    moment: datetime,
    *,
    runs_out_within_days: int | None = None,
    by_option: str | None = None,
    sort: Sort = "name",
    limit: int,
) -> FoundProducts:
    """With `runs_out_within_days`, what runs out first comes first, whatever `sort` says."""
    days, recent = await _sales_days(db, moment), _recent_sales(moment)
    matching: Query = select(Product).select_from(Product).where(*conditions)
    order = _SORTS[sort]
    if runs_out_within_days is not None:
        matching = matching.join(recent, recent.c.product_id == Product.id)
        matching = matching.where(Product.stock * days <= recent.c.units * runs_out_within_days)
        order = (Product.stock * 1.0 / recent.c.units).asc()
    on_hand = total(Product.stock, Product.stock > 0)
    count, stock = (await db.execute(matching.with_only_columns(func.count(), on_hand))).one()
    page = (await db.scalars(matching.order_by(order, Product.id).limit(limit))).all()
    prices = await paid_prices(db, page)
    of_page = select(recent).where(recent.c.product_id.in_(prices))
    sold = {id: int(units) for id, units in await db.execute(of_page)}
    found = FoundProducts(
        count=count,
        stock=stock,
        sales_days=days,
        products=[_row(each, prices[each.id], sold.get(each.id, 0), days) for each in page],
    )
    if by_option:
        options = cast(Product.options, Text)
        grouped = await db.execute(
            matching.with_only_columns(options, func.count(), on_hand).group_by(options)
        )
        found.by_option = _option_totals(by_option, grouped.all())
    return found


def _row(product: Product, price: PaidPrice, sold: int, days: int) -> ProductRow:
    cost, stock, paid = product.cost_cents, product.stock, price.cents
    return ProductRow(
        id=product.id,
        sku=product.sku,
        name=product.name,
        options=product.options,
        brand=product.brand,
        active=product.active,
        list_price_cents=product.price_cents,
        paid_price_cents=paid,
        cost_cents="unknown" if cost is None else cost,
        margin_pct=round((paid - cost) * 100 / paid, 1) if cost is not None and paid else None,
        stock="untracked" if stock is None else stock,
        recently_sold=sold,
        days_of_stock=max(stock, 0) * days // sold if stock is not None and sold else None,
    )


def _option_totals(option: str, combinations: Iterable[Sequence[Any]]) -> list[OptionTotal]:
    variants: Counter[str] = Counter()
    stock: Counter[str] = Counter()
    for options, count, units in combinations:
        values = {fold(name): value for name, value in json.loads(options).items()}
        value = values.get(fold(option), "")
        variants[value] += count
        stock[value] += int(units)
    largest = sorted(variants, key=lambda value: (-variants[value], value))[:MAX_OPTION_VALUES]
    return [OptionTotal(value=each, variants=variants[each], stock=stock[each]) for each in largest]

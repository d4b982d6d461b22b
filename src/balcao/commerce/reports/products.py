"""Products one by one, with their prices, margins, stock and sales."""

from collections.abc import AsyncIterator, Sequence
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import ColumnElement, func, select

from balcao.commerce.bulk_sql import fetch_values, one_of
from balcao.commerce.catalog.attributes import MODEL_ID
from balcao.commerce.catalog.batches import in_batches
from balcao.commerce.catalog.selection import Conditions
from balcao.commerce.links import product_link
from balcao.commerce.models import Product
from balcao.commerce.pricing import ShopPrice, paid_prices, shop_prices
from balcao.commerce.reports.rows import Rows
from balcao.commerce.reports.stock import STOCK_COST, Stock
from balcao.commerce.rules.amounts import WHOLE
from balcao.commerce.terms import selling_terms
from balcao.commerce.waiting import load_steps
from balcao.core.db import TenantDb

MarginSort = Literal["least_margin", "most_margin"]
Sort = Literal[
    "name", "least_stock", "most_stock", "stock_cost", "cheapest", "dearest", "supplier", MarginSort
]
#: The margin is that of the list price, since only code can work out what promotions leave.
_COST_SHARE = Product.cost_cents * 1.0 / func.nullif(Product.price_cents, 0)

_SORTS: dict[Sort, ColumnElement[Any]] = {
    "name": Product.search_text.asc(),
    "least_stock": Product.stock.asc().nulls_last(),
    "most_stock": Product.stock.desc().nulls_last(),
    "stock_cost": STOCK_COST.desc().nulls_last(),
    "cheapest": Product.price_cents.asc(),
    "dearest": Product.price_cents.desc(),
    "supplier": Product.supplier.asc().nulls_last(),
    "least_margin": _COST_SHARE.desc().nulls_last(),
    "most_margin": _COST_SHARE.asc().nulls_last(),
}
_PRICED = (Product.id, Product.price_cents, Product.brand_key, Product.category_ids)
_NAMED = (Product.sku, Product.name, Product.options, Product.brand, Product.supplier)


class ProductRow(BaseModel):
    id: str
    sku: str
    name: str
    options: dict[str, Any]
    brand: str | None
    supplier: str | None
    active: bool
    list_price_cents: int
    paid_price_cents: int
    cost_cents: int | Literal["unknown"]
    margin_pct: float | None
    stock: int | Literal["untracked"]
    stock_cost_cents: int | None
    #: In the days of the stock's `pace`.
    recently_sold: int
    days_of_stock: int | None
    to_order: int | None
    order_cost_cents: int | None
    #: Each is given only where a confirmed change has yet to reach the shop.
    shop_still_charges_cents: int | None = None
    shop_still_has_stock: int | None = None
    shop_still_active: bool | None = None


class ProductPage(BaseModel):
    """What the shop shows of a model, for all its variants."""

    name: str
    link: str | None
    description: str | None


async def _with_paid_prices(db: TenantDb, conditions: Conditions) -> AsyncIterator[tuple[Any, int]]:
    """Each matching product, with what a shopper with no coupon pays for it now."""
    for ids in in_batches(await fetch_values(db, Product.id, *conditions)):
        query = select(*_PRICED, Product.cost_cents).where(one_of(db, Product.id, ids))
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


async def product_pages(db: TenantDb, conditions: Conditions, most: int) -> list[ProductPage]:
    """The page of each model that matches, or none when there are more models than `most`."""
    firsts = select(func.min(Product.id)).where(*conditions).group_by(MODEL_ID).limit(most + 1)
    if len(ids := (await db.scalars(firsts)).all()) > most:
        return []
    pattern = (await selling_terms(db)).product_url
    found = await db.scalars(
        select(Product).where(one_of(db, Product.id, ids)).order_by(Product.id)
    )
    return [
        ProductPage(
            name=product.group_name or product.name,
            link=product_link(product.permalink, product.group_id or product.id, pattern),
            description=product.description,
        )
        for product in found
    ]


async def count_products(db: TenantDb, conditions: Conditions) -> int:
    return await db.scalar(select(func.count()).select_from(Product).where(*conditions)) or 0


def list_products(db: TenantDb, stock: Stock, sort: Sort | None = None) -> Rows[ProductRow]:
    """With no `sort`, what runs out comes soonest first, and anything else by name."""
    order = [_SORTS[sort]] if sort else []
    if stock.cover_days is not None:
        order.append((Product.stock * 1.0 / stock.sold).asc())
    columns = (*_PRICED, *_NAMED, Product.active, Product.cost_cents)
    query = stock.select(
        *columns,
        Product.stock,
        STOCK_COST.label("stock_cost"),
        stock.to_order.label("to_order"),
    )

    async def read(rows: Sequence[Any]) -> list[ProductRow]:
        prices = await paid_prices(db, rows)
        sold, days = await stock.pace.units_of(db, prices), stock.pace.days
        found = {row.id: _row(row, prices[row.id].cents, sold.get(row.id, 0), days) for row in rows}
        if waiting := {place.id for place in await load_steps(db, prices)}:
            in_shop = await shop_prices(db, [row for row in rows if row.id in waiting])
            for id, shop in in_shop.items():
                _add_what_differs(found[id], shop)
        return list(found.values())

    return Rows(db, query.order_by(*order, _SORTS["name"], Product.id), read)


def _add_what_differs(row: ProductRow, shop: ShopPrice) -> None:
    row.shop_still_charges_cents = shop.cents if shop.cents != row.paid_price_cents else None
    row.shop_still_has_stock = shop.stock if shop.stock != row.stock else None
    row.shop_still_active = shop.active if shop.active != row.active else None


def _row(row: Any, paid: int, sold: int, days: int) -> ProductRow:
    cost, stock = row.cost_cents, row.stock
    return ProductRow(
        **{column.key: getattr(row, column.key) for column in _NAMED},
        id=row.id,
        active=row.active,
        list_price_cents=row.price_cents,
        paid_price_cents=paid,
        cost_cents="unknown" if cost is None else cost,
        margin_pct=round((paid - cost) * 100 / paid, 1) if cost is not None and paid else None,
        stock="untracked" if stock is None else stock,
        stock_cost_cents=row.stock_cost and round(row.stock_cost),
        recently_sold=sold,
        days_of_stock=max(stock, 0) * days // sold if stock is not None and sold else None,
        to_order=row.to_order,
        order_cost_cents=None if row.to_order is None or cost is None else row.to_order * cost,
    )

"""Pages of a store's data, in the order of their ids."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, TypeVar

from pydantic import BaseModel
from sqlalchemy import func, select

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.catalog.selection import Conditions, offer_conditions, product_conditions
from balcao.commerce.models import Category, Order, OrderItem, PriceChange, Product, Promotion
from balcao.commerce.offers import OfferModel, listed_products, product_prices
from balcao.commerce.pricing import paid_prices
from balcao.commerce.schemas import CategoryIn, Listing, OfferIn, OrderIn, Selection
from balcao.connectors.pushed.schemas import (
    ListQuery,
    OrderQuery,
    PriceMove,
    ProductDetail,
    ProductOut,
)
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid, NotFound
from balcao.core.i18n import _
from balcao.core.paging import KeyedList
from balcao.text.folding import fold

S = TypeVar("S", bound=BaseModel)
F = TypeVar("F", bound=OfferIn)

PRICE_MOVES = 100


async def _page(
    db: TenantDb, model: type[Any], conditions: Conditions, query: ListQuery
) -> tuple[Sequence[Any], dict[str, Any]]:
    """The rows, and the `total` and `next` of their listing."""
    total = await db.scalar(select(func.count(model.id)).where(*conditions))
    listed = KeyedList(select(model).where(*conditions), (model.id,))
    page = await listed.page(db, (query.after,), query.limit)
    return page.rows, {"total": total, "next": page.rows[-1].id if page.has_next else None}


def _shaped(shape: type[S], row: object, **extra: object) -> S:
    stored = {name: getattr(row, name) for name in shape.model_fields if name not in extra}
    return shape.model_validate(stored | extra)


def _refuse(query: Selection, *names: str) -> None:
    for name in names:
        if getattr(query, name) is not None:
            raise Invalid(_("This list cannot be filtered by `{name}`.", name=name))


def only(listing: Listing[S]) -> S:
    if not listing.items:
        raise NotFound(_("Not found."))
    return listing.items[0]


def by_id(id: str) -> OrderQuery:
    return OrderQuery.model_construct(ids=[id])


async def list_products(db: TenantDb, query: ListQuery) -> Listing[ProductOut]:
    rows, paging = await _page(db, Product, await product_conditions(db, query), query)
    prices = await paid_prices(db, rows)
    items = []
    for row in rows:
        cents, promotion, _changes_at = prices[row.id]
        promotion_id = promotion.id if promotion else None
        items.append(_shaped(ProductOut, row, paid_cents=cents, promotion_id=promotion_id))
    return Listing(items=items, **paging)


async def read_product(db: TenantDb, id: str) -> ProductDetail:
    product = only(await list_products(db, by_id(id)))
    latest = select(PriceChange).filter_by(product_id=id).order_by(PriceChange.changed_at.desc())
    moves = map(PriceMove.model_validate, await db.scalars(latest.limit(PRICE_MOVES)))
    return _shaped(ProductDetail, product, price_history=list(moves))


async def list_offers(
    db: TenantDb, model: OfferModel, shape: type[F], query: ListQuery
) -> Listing[F]:
    rows, paging = await _page(db, model, await offer_conditions(db, model, query), query)
    lists = await listed_products(db, model, [row.id for row in rows])
    prices = await product_prices(db, lists if model is Promotion else ())
    # An offer that a change made can list more products than one request may send.
    items = [
        _shaped(shape, row, product_ids=None, product_prices=_own_prices(row, prices)).model_copy(
            update={"product_ids": lists[row.id] if row.listed else None}
        )
        for row in rows
    ]
    return Listing(items=items, **paging)


def _own_prices(row: object, prices: defaultdict[str, dict[str, int]]) -> dict[str, int] | None:
    if isinstance(row, Promotion) and not (row.discount_ppm or row.amount_cents or row.price_cents):
        return prices[row.id]
    return None


async def list_categories(db: TenantDb, query: ListQuery) -> Listing[CategoryIn]:
    _refuse(query, "skus", "brand", "tag", "supplier", "expired", "active")
    tree = await category_tree(db)
    ids = set(tree.names if query.ids is None else query.ids)
    if query.category_id:
        ids &= set(tree.with_descendants(query.category_id))
    if query.text:
        ids &= {id for id, name in tree.names.items() if fold(query.text) in fold(name)}
    rows, paging = await _page(db, Category, [one_of(db, Category.id, ids)], query)
    return Listing(items=[_shaped(CategoryIn, row) for row in rows], **paging)


async def list_orders(db: TenantDb, query: OrderQuery) -> Listing[OrderIn]:
    rows, paging = await _page(db, Order, await _order_conditions(db, query), query)
    of_page = select(OrderItem).where(one_of(db, OrderItem.order_id, [row.id for row in rows]))
    lines = defaultdict(list)
    for line in await db.scalars(of_page.order_by(OrderItem.order_id, OrderItem.position)):
        lines[line.order_id].append(line)
    orders = [_shaped(OrderIn, row, items=lines[row.id], buyer=None) for row in rows]
    return Listing(items=orders, **paging)


async def _order_conditions(db: TenantDb, query: OrderQuery) -> Conditions:
    _refuse(query, "expired", "active")
    conditions: Conditions = []
    if query.ids is not None:
        conditions.append(one_of(db, Order.id, query.ids))
    if query.text:
        conditions.append((Order.number == query.text) | (Order.coupon_code == query.text.upper()))
    if query.since:
        conditions.append(Order.placed_at >= query.since)
    if query.until:
        conditions.append(Order.placed_at < query.until)
    bought = Selection(
        **query.model_dump(include={"skus", "brand", "category_id", "tag", "supplier"})
    )
    if matching := await product_conditions(db, bought):
        products = select(Product.id).where(*matching)
        holding = select(OrderItem.order_id).where(OrderItem.product_id.in_(products))
        conditions.append(Order.id.in_(holding))
    return conditions

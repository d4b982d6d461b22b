"""Writing promotions and coupons, which are both offers."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import delete, select

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.words import search_text
from balcao.commerce.events import lock_catalogue, products_changed
from balcao.commerce.models import Coupon, CouponProduct, Promotion, PromotionProduct
from balcao.commerce.rules.amounts import to_ppm
from balcao.commerce.schemas import CouponIn, OfferIn, PromotionIn, Upserted
from balcao.core.db import TenantDb
from balcao.core.models import now
from balcao.text.folding import fold

OfferModel = type[Promotion] | type[Coupon]
#: The table that lists each kind of offer's products.
LISTS: dict[OfferModel, type[PromotionProduct] | type[CouponProduct]] = {
    Promotion: PromotionProduct,
    Coupon: CouponProduct,
}


IS_SALE = Promotion.id.startswith("sale:")


def sale_id(product_id: str) -> str:
    """The promotion that stands for a product's own sale price."""
    return f"sale:{product_id}"


async def upsert_promotions(db: TenantDb, items: Sequence[PromotionIn]) -> Upserted:
    return await upsert_offers(db, Promotion, items)


async def upsert_coupons(db: TenantDb, items: Sequence[CouponIn]) -> Upserted:
    return await upsert_offers(db, Coupon, items)


async def upsert_offers(db: TenantDb, model: OfferModel, items: Sequence[OfferIn]) -> Upserted:
    await lock_catalogue(db)
    latest = {item.id: item for item in items}
    rows = await asyncio.to_thread(lambda: {id: _row(item) for id, item in latest.items()})
    if not rows:
        return Upserted()
    names = list(rows[items[0].id])
    query = select(*(getattr(model, name) for name in names)).where(one_of(db, model.id, rows))
    stored = {row.id: row._asdict() for row in await db.execute(query)}
    lists = await listed_products(db, model, stored)
    prices = await product_prices(db, stored if model is Promotion else ())
    changed = {
        id: item
        for id, item in latest.items()
        if rows[id] != stored.get(id)
        or set(item.product_ids or ()) != set(lists[id])
        or _prices_of(item) != prices[id]
    }
    if changed:
        await announce_offers(db, model, changed.keys() & stored.keys())
        stamp = {"updated_at": now()}
        await db.upsert_many(model, [rows[id] | stamp for id in changed], update=[*names, *stamp])
        await _replace_lists(db, model, changed)
        await announce_offers(db, model, changed)
    created = len(rows) - len(stored)
    return Upserted(
        created=created, updated=len(changed) - created, unchanged=len(rows) - len(changed)
    )


def _prices_of(item: OfferIn) -> dict[str, int]:
    return (item.product_prices or {}) if isinstance(item, PromotionIn) else {}


def _row(item: OfferIn) -> dict[str, Any]:
    row = item.model_dump(exclude={"discount_pct", "product_ids", "product_prices"})
    row["discount_ppm"] = item.discount_pct and to_ppm(item.discount_pct)
    row["brand"], row["category_id"] = item.brand or None, item.category_id or None
    row["brand_key"] = fold(item.brand) if item.brand else None
    row["listed"] = item.product_ids is not None
    row["search_text"] = search_text(row.get("name"), row.get("code"))
    if isinstance(item, CouponIn):
        row["code_key"] = fold(item.code)
    return row


async def _replace_lists(db: TenantDb, model: OfferModel, items: Mapping[str, OfferIn]) -> None:
    link = LISTS[model]
    await db.execute(delete(link).where(one_of(db, link.offer_id, items)))
    await db.insert_many(
        link,
        (
            {"offer_id": id, "product_id": product_id}
            | ({"price_cents": _prices_of(item).get(product_id)} if model is Promotion else {})
            for id, item in items.items()
            for product_id in dict.fromkeys(item.product_ids or ())
        ),
    )


async def listed_products(
    db: TenantDb, model: OfferModel, ids: Collection[str]
) -> defaultdict[str, list[str]]:
    """The product ids on each offer's list."""
    link = LISTS[model]
    query = select(link.offer_id, link.product_id).where(one_of(db, link.offer_id, ids))
    lists = defaultdict(list)
    for id, product_id in await db.execute(query.order_by(link.offer_id, link.product_id)):
        lists[id].append(product_id)
    return lists


async def product_prices(db: TenantDb, ids: Collection[str]) -> defaultdict[str, dict[str, int]]:
    """By promotion and then by product, the prices of those that have one for each product."""
    link, prices = PromotionProduct, defaultdict[str, dict[str, int]](dict)
    query = select(link.offer_id, link.product_id, link.price_cents).where(
        one_of(db, link.offer_id, ids), link.price_cents.is_not(None)
    )
    for id, product_id, cents in await db.execute(query) if ids else ():
        prices[id][product_id] = cents or 0
    return prices


async def announce_offers(db: TenantDb, model: OfferModel, ids: Collection[str]) -> None:
    """Send `products_changed` for what these offers reach. A coupon moves no shelf price."""
    if model is Coupon or not ids:
        return
    broad = select(model.id).where(one_of(db, model.id, ids), ~model.listed).limit(1)
    if await db.scalar(broad):
        await products_changed.send(db, None)
    elif lists := await listed_products(db, model, ids):
        await products_changed.send(db, list({id for each in lists.values() for id in each}))


async def delete_offers(db: TenantDb, model: OfferModel, ids: Collection[str]) -> None:
    await lock_catalogue(db)
    await announce_offers(db, model, ids)
    await db.execute(delete(model).where(one_of(db, model.id, ids)))

"""Promotions as a platform holds them: one sale price on each product."""

from collections.abc import Collection, Mapping
from datetime import datetime

from sqlalchemy import ColumnElement, delete, select, true

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.events import products_changed
from balcao.commerce.models import Product, Promotion, PromotionProduct
from balcao.commerce.offer_coverage import load_reach
from balcao.commerce.offers import delete_offers, sale_id, upsert_promotions
from balcao.commerce.rules.prices import Offer
from balcao.commerce.schemas import PromotionIn
from balcao.connectors.interface import Sale
from balcao.core.db import TenantDb
from balcao.core.models import now


def names_its_products() -> ColumnElement[bool]:
    """A sale price cannot follow a brand, a category or the whole store."""
    unaimed = Promotion.brand_key.is_(None) & Promotion.category_id.is_(None)
    return (Promotion.listed == true()) & unaimed


async def promotions_on(
    db: TenantDb, product_ids: Collection[str], condition: ColumnElement[bool]
) -> dict[str, list[Offer]]:
    reach = await load_reach(db, product_ids, {Promotion: names_its_products() & condition})
    return {id: reach.of(id, None, ()) for id in product_ids}


def has_ended(offer: Offer) -> bool:
    return offer.ends_at is not None and offer.ends_at <= now()


def sale_under(offer: Offer, list_cents: int) -> Sale:
    cents = offer.discount.price_cents or offer.discount.apply(list_cents)
    return Sale(cents, offer.starts_at, offer.ends_at)


def fits(sale: Sale, list_cents: int) -> bool:
    """Platforms erase or ignore any other sale price."""
    return 0 < sale.cents < list_cents


def to_the_second(moment: datetime | None) -> datetime | None:
    return moment and moment.replace(microsecond=0)


def same_sale(one: Sale | None, other: Sale | None) -> bool:
    """Platforms keep whole seconds, and may drop a start that has passed."""
    if one is None or other is None:
        return one is other
    moment = now()
    starts = {to_the_second(max(sale.starts_at or moment, moment)) for sale in (one, other)}
    ends = {to_the_second(sale.ends_at) for sale in (one, other)}
    return one.cents == other.cents and len(starts) == len(ends) == 1


async def save_own_sales(db: TenantDb, sales: Mapping[str, Sale | None]) -> None:
    """Keep the sale price that each product has on the platform as a promotion, or delete that."""
    if ended := [sale_id(id) for id, sale in sales.items() if sale is None]:
        await delete_offers(db, Promotion, ended)
    if running := {id: sale for id, sale in sales.items() if sale}:
        names = select(Product.id, Product.name).where(one_of(db, Product.id, running))
        promotions = [_as_promotion(id, name, running[id]) for id, name in await db.execute(names)]
        await upsert_promotions(db, promotions)


def _as_promotion(product_id: str, name: str, sale: Sale) -> PromotionIn:
    return PromotionIn.model_validate(
        {"id": sale_id(product_id), "name": name, "product_ids": [product_id]}
        | ({"price_cents": sale.cents} if sale.cents else {"discount_pct": 100})
        | {"starts_at": sale.starts_at, "ends_at": sale.ends_at}
    )


async def drop_from_promotions(db: TenantDb, lost: Mapping[str, list[str]]) -> None:
    """Take these products off each promotion's list."""
    for offer_id, ids in lost.items():
        links = delete(PromotionProduct).filter_by(offer_id=offer_id)
        await db.execute(links.where(one_of(db, PromotionProduct.product_id, ids)))
        await products_changed.send(db, ids)

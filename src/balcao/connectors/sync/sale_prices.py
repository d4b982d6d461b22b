"""Promotions as a platform holds them: one sale price on each product."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import ColumnElement, true

from balcao.commerce.models import Promotion
from balcao.commerce.offer_coverage import load_reach
from balcao.commerce.rules.prices import Offer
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

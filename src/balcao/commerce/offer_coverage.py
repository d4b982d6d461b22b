"""Which offers reach which products."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, false, null, select, true

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.categories import category_tree, in_category
from balcao.commerce.models import Coupon, Product, Promotion, PromotionProduct
from balcao.commerce.offers import LISTS, OfferModel
from balcao.commerce.rules.prices import Discount, Offer
from balcao.commerce.rules.targets import ByTarget
from balcao.core.db import TenantDb
from balcao.core.models import now


class AimedOffer(NamedTuple):
    brand_key: str | None
    category_id: str | None
    offer: Offer


class Reach:
    """Offers, ready to be matched with one batch of products."""

    def __init__(self, broad: Sequence[AimedOffer], listed: Mapping[str, list[AimedOffer]]) -> None:
        #: Those with no list of products, and the others by each product that they list.
        self.broad, self.listed = broad, listed
        self._by_target = ByTarget(broad)

    def of(self, id: str, brand_key: str | None, categories: Collection[str]) -> list[Offer]:
        """`categories` holds the product's categories and their ancestors."""
        offers = self._by_target.find(brand_key, categories)
        for brand, category, offer in self.listed.get(id, ()):
            if brand in (None, brand_key) and (category is None or category in categories):
                offers.append(offer)
        return offers


def not_ended(model: OfferModel, moment: datetime) -> ColumnElement[bool]:
    return model.ends_at.is_(None) | (model.ends_at > moment)


def is_live(model: OfferModel, moment: datetime) -> ColumnElement[bool]:
    """Running, or still to start."""
    return (model.active == true()) & not_ended(model, moment)


async def load_offers(
    db: TenantDb, model: OfferModel, *conditions: ColumnElement[bool]
) -> dict[str, AimedOffer]:
    found = await db.execute(_terms(model).where(*conditions))
    return {row.id: _aimed(row, is_coupon=model is Coupon) for row in found}


def _terms(model: OfferModel) -> Select[*tuple[Any, ...]]:
    own: Sequence[Any] = (Promotion.price_cents, null(), false())
    if model is Coupon:
        own = (null(), Coupon.min_order_cents, Coupon.stacks)
    aim, dates = (model.brand_key, model.category_id), (model.starts_at, model.ends_at)
    return select(*aim, model.id, model.discount_ppm, model.amount_cents, *own, *dates)


def _aimed(row: Sequence[Any], *, is_coupon: bool) -> AimedOffer:
    brand, category, id, ppm, amount, price, min_order, stacks, starts_at, ends_at = row
    if ppm is amount is price is None:  # Free shipping alone, or a price for each product.
        ppm = 0
    discount = Discount(ppm, amount, price, min_order or 0)
    return AimedOffer(
        brand, category, Offer(id, is_coupon, discount, starts_at, ends_at, bool(stacks))
    )


async def load_reach(
    db: TenantDb, product_ids: Collection[str], wanted: Mapping[OfferModel, ColumnElement[bool]]
) -> Reach:
    """The offers of each kind that meet its condition."""
    broad: list[AimedOffer] = []
    listed = defaultdict(list)
    for model, condition in wanted.items():
        broad += (await load_offers(db, model, model.listed == false(), condition)).values()
        if await db.scalar(select(model.id).where(model.listed == true(), condition).limit(1)):
            for product_id, offer in await _listings(db, model, product_ids, condition):
                listed[product_id].append(offer)
    return Reach(broad, listed)


async def _listings(
    db: TenantDb, model: OfferModel, product_ids: Collection[str], condition: ColumnElement[bool]
) -> list[tuple[str, AimedOffer]]:
    link = LISTS[model]
    price = PromotionProduct.price_cents if model is Promotion else null()
    query = select(link.product_id, link.offer_id, price)
    links = (await db.execute(query.where(one_of(db, link.product_id, product_ids)))).all()
    ids = {offer_id for _product_id, offer_id, _cents in links}
    offers = await load_offers(db, model, one_of(db, model.id, ids), condition)
    return [
        (product_id, aimed._replace(offer=aimed.offer.at_price(cents)) if cents else aimed)
        for product_id, id, cents in links
        if (aimed := offers.get(id))
    ]


async def taken_codes(db: TenantDb, keys: Collection[str]) -> set[str]:
    """Those of these folded codes that a live coupon has."""
    query = select(Coupon.code_key).where(one_of(db, Coupon.code_key, keys), is_live(Coupon, now()))
    return set(await db.scalars(query))


async def reached_products(
    db: TenantDb, model: OfferModel, condition: ColumnElement[bool]
) -> list[str]:
    """The ids of the products that the offers which meet the condition reach."""
    link = LISTS[model]
    listed = link.offer_id.in_(select(model.id).where(condition))
    ids = set(await db.scalars(select(link.product_id).where(listed)))
    aims = select(model.brand_key, model.category_id).where(condition, ~model.listed).distinct()
    tree = await category_tree(db)
    for brand_key, category_id in (await db.execute(aims)).all():
        query = select(Product.id)
        if brand_key:
            query = query.where(Product.brand_key == brand_key)
        if category_id:
            query = query.where(in_category(db, tree, category_id))
        ids.update(await db.scalars(query))
    return sorted(ids)

"""Which offers reach which products."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, false, null, select, true

from balcao.core.db import TenantDb
from balcao.rules.prices import Discount, Offer
from balcao.store.bulk import one_of
from balcao.store.models import Coupon, Promotion
from balcao.store.offers import LISTS, OfferModel


class AimedOffer(NamedTuple):
    offer: Offer
    brand_key: str | None
    category_id: str | None
    updated_at: datetime

    def reaches(self, brand_key: str | None, categories: Collection[str]) -> bool:
        """`categories` holds a product's categories and their ancestors."""
        return self.brand_key in (None, brand_key) and (
            self.category_id is None or self.category_id in categories
        )


class Reach(NamedTuple):
    """The offers that have not ended, for one batch of products."""

    #: Those with no list of products.
    broad: list[AimedOffer]
    #: Those that list each product, by its id.
    listed: dict[str, tuple[AimedOffer, ...]]

    def of(
        self, product_id: str, brand_key: str | None, categories: Collection[str]
    ) -> list[Offer]:
        candidates = (*self.broad, *self.listed.get(product_id, ()))
        return [aimed.offer for aimed in candidates if aimed.reaches(brand_key, categories)]


def not_ended(model: OfferModel, moment: datetime) -> ColumnElement[bool]:
    return model.ends_at.is_(None) | (model.ends_at > moment)


async def load_offers(
    db: TenantDb, model: OfferModel, *conditions: ColumnElement[bool]
) -> dict[str, AimedOffer]:
    found = await db.execute(_terms(model).where(*conditions).order_by(model.id))
    return {row[0]: _aimed(row, is_coupon=model is Coupon) for row in found}


def _terms(model: OfferModel) -> Select[*tuple[Any, ...]]:
    own: Sequence[Any] = (Promotion.price_cents, null(), false())
    if model is Coupon:
        own = (null(), Coupon.min_order_cents, Coupon.stacks)
    dates = (model.starts_at, model.ends_at)
    aim = (model.brand_key, model.category_id, model.updated_at)
    return select(model.id, model.discount_ppm, model.amount_cents, *own, *dates, *aim)


def _aimed(row: Sequence[Any], *, is_coupon: bool) -> AimedOffer:
    id, ppm, amount, price, min_order, stacks, starts_at, ends_at, *aim = row
    discount = Discount(ppm, amount, price, min_order or 0)
    return AimedOffer(Offer(id, is_coupon, discount, starts_at, ends_at, bool(stacks)), *aim)


async def load_reach(
    db: TenantDb,
    product_ids: Collection[str],
    moment: datetime,
    models: Iterable[OfferModel] = (Promotion, Coupon),
) -> Reach:
    broad: list[AimedOffer] = []
    listed: defaultdict[str, tuple[AimedOffer, ...]] = defaultdict(tuple)
    for model in models:
        live, link = (model.active == true(), not_ended(model, moment)), LISTS[model]
        broad += (await load_offers(db, model, model.listed == false(), *live)).values()
        query = select(link.product_id, link.offer_id)
        links = (await db.execute(query.where(one_of(db, link.product_id, product_ids)))).all()
        if links:
            ids = {offer_id for _product_id, offer_id in links}
            offers = await load_offers(db, model, one_of(db, model.id, ids), *live)
            for product_id, offer_id in links:
                if offer_id in offers:
                    listed[product_id] += (offers[offer_id],)
    return Reach(broad, dict(listed))

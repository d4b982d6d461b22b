"""The price on the shelf, as the catalogue has it and as the shop charges it."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple, Protocol

from sqlalchemy import ColumnElement, select

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.models import Coupon, Product, Promotion, WaitingValue
from balcao.commerce.offer_coverage import is_live, load_offers, load_reach, not_ended
from balcao.commerce.offers import OfferModel, product_prices
from balcao.commerce.rules.prices import Offer, best_promotion
from balcao.commerce.waiting import IS_WAITING, Place, load_steps
from balcao.core.db import TenantDb
from balcao.core.models import now


class Priced(Protocol):
    """A `Product`, or a row with these of its columns."""

    @property
    def id(self) -> str: ...
    @property
    def price_cents(self) -> int: ...
    @property
    def brand_key(self) -> str | None: ...
    @property
    def category_ids(self) -> list[str]: ...


class Stocked(Priced, Protocol):
    @property
    def stock(self) -> int | None: ...
    @property
    def active(self) -> bool: ...


class PaidPrice(NamedTuple):
    #: What a shopper with no coupon pays now.
    cents: int
    promotion: Offer | None
    #: When one of the product's promotions next starts or ends.
    changes_at: datetime | None


class ShopPrice(NamedTuple):
    """A product as shoppers find it now, without the changes that have not reached the shop."""

    #: What a shopper with no coupon pays.
    cents: int
    list_cents: int
    promotion: Offer | None
    changes_at: datetime | None
    stock: int | None
    active: bool

    @property
    def available(self) -> bool:
        return self.active and (self.stock is None or self.stock > 0)


async def paid_prices(db: TenantDb, products: Sequence[Priced]) -> dict[str, PaidPrice]:
    """Each product's price with every applied change. Shoppers are told `shop_prices` instead."""
    moment = now()
    promotions = await _promotions(db, products, moment)
    return {each.id: _paid(each.price_cents, promotions[each.id], moment) for each in products}


async def shop_prices(db: TenantDb, products: Sequence[Stocked]) -> dict[str, ShopPrice]:
    """What a shopper pays in the shop now. Pass a few thousand products at a time."""
    moment = now()
    promotions = await _promotions(db, products, moment)
    shop = {place: steps[0].before for place, steps in (await load_steps(db, promotions)).items()}
    switched_off = await _still_on_in_shop(db, shop, moment)
    prices = {}
    for product in products:
        id = product.id
        offers = [
            offer.at_price(shop.get(Place(id, "sale_price", offer.id)))
            for offer in (*promotions[id], *switched_off[id])
            if shop.get(Place(id, "promotion", offer.id), True)
        ]
        list_cents = shop.get(Place(id, "price_cents")) or product.price_cents
        cents, promotion, changes_at = _paid(list_cents, offers, moment)
        stock = shop.get(Place(id, "stock"), product.stock)
        active = bool(shop.get(Place(id, "active"), product.active))
        prices[id] = ShopPrice(cents, list_cents, promotion, changes_at, stock, active)
    return prices


def active_in_shop(model: type[Product] | OfferModel) -> ColumnElement[bool]:
    """The products that the shop shows, or the offers that it has switched on."""
    if model is Promotion:
        key, field = WaitingValue.offer_id, "promotion"
    else:
        key, field = WaitingValue.id, "coupon" if model is Coupon else "active"
    first = select(key).where(WaitingValue.field == field, WaitingValue.position == 0, IS_WAITING)
    return (model.active & model.id.not_in(first.where(WaitingValue.before == 0))) | model.id.in_(
        first.where(WaitingValue.before == 1)
    )


async def offers_not_in_shop(db: TenantDb, model: OfferModel, ids: Collection[str]) -> set[str]:
    """Those of these offers that were made, or switched on or off, only here so far."""
    differs = model.active != active_in_shop(model)
    return set(await db.scalars(select(model.id).where(one_of(db, model.id, ids), differs)))


async def _promotions(
    db: TenantDb, products: Sequence[Priced], moment: datetime
) -> dict[str, list[Offer]]:
    tree, ids = await category_tree(db), [product.id for product in products]
    reach = await load_reach(db, ids, {Promotion: is_live(Promotion, moment)})
    return {
        each.id: reach.of(each.id, each.brand_key, tree.with_ancestors(each.category_ids))
        for each in products
    }


async def _still_on_in_shop(
    db: TenantDb, shop: dict[Place, int | None], moment: datetime
) -> defaultdict[str, list[Offer]]:
    """By product, the promotions that are switched off only here."""
    found = defaultdict[str, list[Offer]](list)
    if places := [place for place, value in shop.items() if place.field == "promotion" and value]:
        named = one_of(db, Promotion.id, {place.offer_id for place in places})
        offers = await load_offers(db, Promotion, named, not_ended(Promotion, moment))
        prices = await product_prices(db, offers)
        for id, _field, offer_id in places:
            if offer_id in offers:
                found[id].append(offers[offer_id].offer.at_price(prices[offer_id].get(id)))
    return found


def _paid(list_cents: int, offers: Sequence[Offer], moment: datetime) -> PaidPrice:
    best = best_promotion(list_cents, offers, moment)
    edges = [at for o in offers for at in (o.starts_at, o.ends_at) if at and at > moment]
    cents = best.discount.apply(list_cents) if best else list_cents
    return PaidPrice(cents, best, min(edges, default=None))

"""The promotions and coupons that a shopper may be told about."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Literal

from sqlalchemy import ColumnElement, func, select

from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.models import Coupon, Order, Product, Promotion
from balcao.commerce.offer_coverage import not_ended
from balcao.commerce.offers import IS_SALE, LISTS, OfferModel
from balcao.commerce.pricing import active_in_shop
from balcao.core.db import TenantDb
from balcao.core.models import now
from balcao.text.folding import fold

SHOWN = 10
_NAMED_PRODUCTS = 5

CouponState = Literal["valid", "not_started", "ended", "used_up"]


@dataclass(frozen=True)
class Scope:
    """The products that an offer reaches. With nothing set, it is the whole store."""

    brand: str | None
    category: str | None
    #: The first few of its list of products, or None when it has no list.
    products: list[str] | None


@dataclass(frozen=True)
class CouponTerms:
    id: str
    code: str
    state: CouponState
    public: bool
    discount_pct: Decimal | None
    amount_cents: int | None
    free_shipping: bool
    min_order_cents: int | None
    per_customer: int | None
    #: Whether it applies to products that are on sale.
    stacks: bool
    ends_at: datetime | None
    scope: Scope


@dataclass(frozen=True)
class PromotionTerms:
    name: str
    discount_pct: Decimal | None
    amount_cents: int | None
    ends_at: datetime | None
    scope: Scope


@dataclass(frozen=True)
class RunningOffers:
    #: Without fixed sale prices, which a search for products on sale shows.
    promotions: list[PromotionTerms]
    coupons: list[CouponTerms]


async def check_coupon(db: TenantDb, code: str) -> CouponTerms | None:
    """None when the shop has no such coupon switched on."""
    query = select(Coupon).where(Coupon.code_key == fold(code.strip()), active_in_shop(Coupon))
    latest = query.order_by(Coupon.ends_at.desc().nulls_first(), Coupon.id).limit(SHOWN)
    found = [await _coupon_terms(db, coupon) for coupon in (await db.scalars(latest)).all()]
    return min(found, key=lambda terms: terms.state != "valid", default=None)


async def running_offers(db: TenantDb) -> RunningOffers:
    """What anyone may use now. An offer that is yet to start is the store's to announce."""
    promotions = select(Promotion).where(
        _is_running(Promotion), ~IS_SALE, Promotion.price_cents.is_(None)
    )
    coupons = select(Coupon).where(_is_running(Coupon), Coupon.public).order_by(Coupon.code)
    widest = promotions.order_by(Promotion.listed, Promotion.id).limit(SHOWN)
    public = [await _coupon_terms(db, c) for c in (await db.scalars(coupons.limit(SHOWN))).all()]
    return RunningOffers(
        [
            PromotionTerms(p.name, p.discount_pct, p.amount_cents, p.ends_at, await _scope(db, p))
            for p in (await db.scalars(widest)).all()
        ],
        [terms for terms in public if terms.state == "valid"],
    )


def _is_running(model: OfferModel) -> ColumnElement[bool]:
    moment = now()
    started = model.starts_at.is_(None) | (model.starts_at <= moment)
    return active_in_shop(model) & started & not_ended(model, moment)


async def _coupon_terms(db: TenantDb, coupon: Coupon) -> CouponTerms:
    return CouponTerms(
        id=coupon.id,
        code=coupon.code,
        state=await _state(db, coupon),
        public=coupon.public,
        discount_pct=coupon.discount_pct,
        amount_cents=coupon.amount_cents,
        free_shipping=coupon.free_shipping,
        min_order_cents=coupon.min_order_cents,
        per_customer=coupon.per_customer,
        stacks=coupon.stacks,
        ends_at=coupon.ends_at,
        scope=await _scope(db, coupon),
    )


async def _state(db: TenantDb, coupon: Coupon) -> CouponState:
    if coupon.starts_at and coupon.starts_at > now():
        return "not_started"
    if coupon.ends_at and coupon.ends_at <= now():
        return "ended"
    if coupon.max_uses is None:
        return "valid"
    uses = select(func.count(Order.id)).where(
        Order.coupon_code == coupon.code.upper(), Order.status != "cancelled"
    )
    if coupon.starts_at:
        uses = uses.where(Order.placed_at >= coupon.starts_at)
    return "used_up" if (await db.scalar(uses) or 0) >= coupon.max_uses else "valid"


async def _scope(db: TenantDb, offer: Promotion | Coupon) -> Scope:
    category = offer.category_id and (await category_tree(db)).path(offer.category_id)
    if not offer.listed:
        return Scope(offer.brand, category, None)
    link = LISTS[Coupon if isinstance(offer, Coupon) else Promotion]
    name = func.coalesce(Product.group_name, Product.name)
    listed = Product.id.in_(select(link.product_id).where(link.offer_id == offer.id))
    left_out = select(Product.id).where(~listed, active_in_shop(Product)).limit(1)
    if not await db.scalar(left_out):  # A change lists its products, even when it takes them all.
        return Scope(offer.brand, category, None)
    names = select(name).where(listed, active_in_shop(Product)).distinct().order_by(name)
    return Scope(offer.brand, category, list(await db.scalars(names.limit(_NAMED_PRODUCTS))))

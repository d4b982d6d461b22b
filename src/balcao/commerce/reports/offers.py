"""Promotions and coupons, with their state today."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any, Literal

from sqlalchemy import ColumnElement, case, func, select
from sqlalchemy.orm import InstrumentedAttribute

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.catalog.selection import Conditions, product_conditions
from balcao.commerce.models import Coupon, Order, Product, Promotion
from balcao.commerce.offer_coverage import load_offers
from balcao.commerce.offers import LISTS, OfferModel, product_prices
from balcao.commerce.pricing import offers_not_in_shop
from balcao.commerce.reports.definition import SALE
from balcao.commerce.reports.rows import Rows
from balcao.commerce.schemas import Selection
from balcao.core.api_shapes import Out
from balcao.core.db import TenantDb

State = Literal["running", "scheduled", "expired", "switched_off"]


class OfferRow(Out):
    id: str
    name: str | None = None
    code: str | None = None
    state: State = "running"
    #: True while the shop has yet to get that state.
    not_in_shop_yet: bool | None = None
    discount_pct: Decimal | None
    amount_cents: int | None
    price_cents: int | None = None
    starts_at: datetime | None
    ends_at: datetime | None
    brand: str | None
    category: str | None = None
    listed_products: int | None = None
    #: True for a promotion in which each product has its own sale price.
    price_per_product: bool | None = None
    min_order_cents: int | None = None
    per_customer: int | None = None
    stacks: bool | None = None
    public: bool | None = None
    free_shipping: bool | None = None
    max_uses: int | None = None
    times_used: int | None = None


def state_of(model: OfferModel, moment: datetime) -> ColumnElement[State]:
    return case(
        (~model.active, "switched_off"),
        (model.ends_at <= moment, "expired"),
        (model.starts_at > moment, "scheduled"),
        else_="running",
    )


async def priced_above(
    db: TenantDb, model: OfferModel, conditions: Conditions, cents: int
) -> list[str]:
    """The offers under which some product still costs more than `cents`."""
    offers = await load_offers(db, model, *conditions)
    listed = set(await db.scalars(select(model.id).where(model.listed, *conditions)))
    link, dearest = LISTS[model], dict[str, int]()
    aims = defaultdict(list)
    for id, (brand, category, _offer) in offers.items():
        aims[brand, category, id in listed].append(id)
    for (brand, category, has_list), ids in aims.items():
        reached = await product_conditions(db, Selection(brand=brand, category_id=category))
        highest = select(func.max(Product.price_cents)).where(Product.active, *reached)
        if has_list:
            each = highest.add_columns(link.offer_id).join(link, link.product_id == Product.id)
            each = each.where(one_of(db, link.offer_id, ids)).group_by(link.offer_id)
            dearest |= {id: price for price, id in await db.execute(each)}
        elif price := await db.scalar(highest):
            dearest |= dict.fromkeys(ids, price)
    for id, prices in (await product_prices(db, listed if model is Promotion else ())).items():
        dearest[id] = max(prices.values())
    return [id for id, price in dearest.items() if offers[id].offer.discount.apply(price) > cents]


async def count_by_state(
    db: TenantDb, model: OfferModel, conditions: Conditions, moment: datetime
) -> dict[State, int]:
    counted = select(state_of(model, moment).label("state"), func.count()).select_from(model)
    return dict((await db.execute(counted.where(*conditions).group_by("state"))).all())


def list_offers(
    db: TenantDb, model: OfferModel, conditions: Conditions, moment: datetime
) -> Rows[OfferRow]:
    """Those that are running come first."""
    state = state_of(model, moment)

    async def read(found: Sequence[Any]) -> list[OfferRow]:
        link, tree = LISTS[model], await category_tree(db)
        sizes = await _count_by(db, link.offer_id, [offer.id for offer, _state in found])
        waiting = await offers_not_in_shop(db, model, [offer.id for offer, _state in found])
        rows = []
        for offer, offer_state in found:
            row = OfferRow.model_validate(offer)
            row.state, row.not_in_shop_yet = offer_state, offer.id in waiting or None
            row.category = offer.category_id and tree.path(offer.category_id)
            row.listed_products = sizes.get(offer.id, 0) if offer.listed else None
            if model is Promotion and not (row.discount_pct or row.amount_cents or row.price_cents):
                row.price_per_product = True
            rows.append(row)
        if model is Coupon:
            codes = [(row.code or "").upper() for row in rows]
            uses = await _count_by(db, Order.coupon_code, codes, SALE)
            for row, code in zip(rows, codes, strict=True):
                row.times_used = uses.get(code, 0)
        return rows

    query = select(model, state).where(*conditions)
    return Rows(db, query.order_by((state == "running").desc(), model.id), read)


async def _count_by(
    db: TenantDb,
    column: InstrumentedAttribute[Any],
    values: Collection[str],
    *conditions: ColumnElement[bool],
) -> dict[str, int]:
    query = select(column, func.count()).where(column.in_(values), *conditions).group_by(column)
    return dict((await db.execute(query)).all())

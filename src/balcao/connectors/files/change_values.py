"""What a change sets on each product, or what its reversal sets."""

import asyncio
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from sqlalchemy import ColumnElement, select

from balcao.changes.models import Change, ChangeItem
from balcao.commerce.bulk_sql import one_of, read_in_parts
from balcao.commerce.catalog.categories import CategoryTree, category_tree
from balcao.commerce.models import Product, Promotion
from balcao.commerce.offer_coverage import Reach, is_live, load_reach, not_ended, reached_products
from balcao.commerce.offers import sale_id
from balcao.commerce.rules.prices import Discount, Offer, best_promotion
from balcao.connectors.files.products import Sale
from balcao.connectors.sync.link import get_connection
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict
from balcao.core.i18n import _
from balcao.core.models import now

Aspect = Literal["price", "sale", "stock", "active", "description"]


@dataclass(frozen=True, slots=True)
class ProductValues:
    """One product as the platform should have it."""

    id: str
    sku: str
    name: str
    group_id: str | None
    group_name: str | None
    options: dict[str, str]
    brand_key: str | None
    category_ids: list[str]
    price_cents: int
    stock: int | None
    active: bool
    sale: Sale | None = None
    #: Only where the change sets it.
    description: str | None = None


@dataclass(frozen=True)
class Effect:
    aspects: frozenset[Aspect]
    changed: dict[str, ProductValues]
    #: The other variants of the same products, as they are now.
    siblings: list[ProductValues]
    #: The products whose sale price moves with their list price.
    moved_sales: set[str]
    #: By product, the units to add to whatever stock the shop has.
    adds_stock: dict[str, int]
    #: The products whose stock it sets or adds to.
    moves_stock: set[str]


class NotAsFile(Conflict):
    code = "not_as_file"


async def effect_of(db: TenantDb, change: Change, *, reverse: bool) -> Effect:
    if await get_connection(db):
        raise NotAsFile(_("This store is connected, so changes go straight to its platform."))
    if change.action.startswith("coupon."):
        raise NotAsFile(_("Platforms do not import coupons from a file."))
    if change.status == "running" or not change.applied:
        raise NotAsFile(_("A change can be downloaded once it has been applied."))
    applied = select(ChangeItem).filter_by(change_id=change.id, state="applied")
    items = {item.id: item async for (item,) in read_in_parts(db, applied)}
    switched: Collection[str] = ()
    ids: Collection[str] = items
    if change.action == "promotion.create":
        switched = [str(change.id)]
    elif change.action.startswith("promotion."):
        switched = items
        ids = await reached_products(db, Promotion, one_of(db, Promotion.id, items))
    products = await _load(db, one_of(db, Product.id, ids))
    groups = {product.group_id for product in products.values() if product.group_id}
    products = await _load(db, one_of(db, Product.group_id, groups)) | products
    on = (change.action != "promotion.deactivate") != reverse
    sales = await _load_sales(db, products, switched, on=on)
    changed = products.keys() & set(ids)
    return await asyncio.to_thread(_effect, change, items, products, changed, sales, reverse)


def _effect(
    change: Change,
    items: Mapping[str, ChangeItem],
    products: dict[str, ProductValues],
    changed: set[str],
    sales: "_Sales",
    reverse: bool,
) -> Effect:
    aspects = _aspects(change, items.values())
    for id in changed if change.action.startswith("product.") else ():
        products[id] = _set(products[id], items[id], aspects, reverse=reverse)
    repriced = [items[id] for id in changed] if "price" in aspects else []
    fixed = {item.id: item.before_sale if reverse else item.after_sale for item in repriced}
    promotions = sales.add_to(products, fixed)
    moved_sales = {item.id for item in repriced if _moves_sale(item, promotions[item.id])}
    if moved_sales:
        aspects |= {"sale"}
    deltas = {id: items[id].stock_delta for id in changed & items.keys()}
    ordered = sorted(
        products.values(), key=lambda product: (product.group_id or product.id, product.id)
    )
    return Effect(
        aspects,
        {product.id: product for product in ordered if product.id in changed},
        [product for product in ordered if product.id not in changed],
        moved_sales,
        {id: -delta if reverse else delta for id, delta in deltas.items() if delta},
        {id for id, item in items.items() if item.before_stock != item.after_stock},
    )


async def _load(db: TenantDb, condition: ColumnElement[bool]) -> dict[str, ProductValues]:
    stored = (name for name in ProductValues.__slots__ if name not in ("sale", "description"))
    columns = [getattr(Product, name) for name in stored]
    rows = read_in_parts(db, select(*columns).where(condition))
    return {row.id: ProductValues(*row) async for row in rows}


def _aspects(change: Change, items: Collection[ChangeItem]) -> frozenset[Aspect]:
    if change.action != "product.update":
        return frozenset(["price" if change.action == "product.reprice" else "sale"])
    moved: dict[Aspect, bool] = {
        "stock": any(item.before_stock != item.after_stock for item in items),
        "active": any(item.before_active != item.after_active for item in items),
        "description": any(item.before_text != item.after_text for item in items),
    }
    return frozenset(aspect for aspect in moved if moved[aspect])


def _set(
    product: ProductValues, item: ChangeItem, aspects: Collection[Aspect], *, reverse: bool
) -> ProductValues:
    if "price" in aspects:
        return replace(
            product, price_cents=(item.before_cents if reverse else item.after_cents) or 0
        )
    stock, active, text = item.after_stock, item.after_active, item.after_text
    if reverse:
        stock, active, text = item.before_stock, item.before_active, item.before_text
    described = item.before_text != item.after_text
    return replace(
        product, stock=stock, active=bool(active), description=(text or "") if described else None
    )


def _moves_sale(item: ChangeItem, promotions: list[Offer]) -> bool:
    """Whether a sale price follows the list price, or the list price passes under a fixed one."""
    if item.after_sale:
        return True
    lowest = min(item.before_cents or 0, item.after_cents or 0)
    return any((offer.discount.price_cents or lowest) >= lowest for offer in promotions)


@dataclass(frozen=True)
class _Sales:
    """The promotions that count at `moment`, once the change's own are switched on or off."""

    reach: Reach
    tree: CategoryTree
    switched: Collection[str]
    moment: datetime

    def add_to(
        self, products: dict[str, ProductValues], fixed: Mapping[str, int | None]
    ) -> dict[str, list[Offer]]:
        """Give each product its sale price, and return the promotions that were counted for each.

        `fixed` has the fixed sale prices that the change gives, in place of today's.
        """
        promotions = {}
        for id, product in products.items():
            categories = self.tree.with_ancestors(product.category_ids)
            offers = self.reach.of(id, product.brand_key, categories)
            if cents := fixed.get(id):
                sale = Discount(price_cents=cents)
                offers = [
                    o._replace(discount=sale) if o.discount.price_cents else o for o in offers
                ]
            when = _when(offers, self.switched, self.moment)
            if best := best_promotion(product.price_cents, offers, when):
                cents = best.discount.apply(product.price_cents)
                products[id] = replace(product, sale=Sale(cents, best.starts_at, best.ends_at))
            promotions[id] = offers
        return promotions


async def _load_sales(
    db: TenantDb, product_ids: Collection[str], switched: Collection[str], *, on: bool
) -> _Sales:
    moment, own = now(), one_of(db, Promotion.id, switched)
    live = is_live(Promotion, moment)
    if on:
        counted = live | (own & not_ended(Promotion, moment))
    else:
        counted = live & ~own & ~one_of(db, Promotion.id, await _left_by(db, switched))
    reach = await load_reach(db, product_ids, {Promotion: counted})
    return _Sales(reach, await category_tree(db), switched, moment)


async def _left_by(db: TenantDb, switched: Collection[str]) -> list[str]:
    """The sale prices that these promotions left on the platform, and an import brought back."""
    made = select(Change.id, Change.confirmed_at).filter_by(action="promotion.create")
    left, wanted = [], set(switched)
    for id, confirmed_at in (await db.execute(made.where(Change.applied > 0))).all():
        if str(id) in wanted:
            priced = select(ChangeItem.id, ChangeItem.after_cents).filter_by(
                change_id=id, state="applied"
            )
            given = {sale_id(product): cents for product, cents in await db.execute(priced)}
            later = select(Promotion.id, Promotion.price_cents).where(
                one_of(db, Promotion.id, given), Promotion.updated_at > confirmed_at
            )
            left += [sale for sale, cents in await db.execute(later) if cents == given[sale]]
    return left


def _when(offers: list[Offer], switched: Collection[str], moment: datetime) -> datetime:
    """A platform holds one sale price: the change's own, else the running one, else the next."""
    wanted = [offer for offer in offers if offer.id in switched] or offers
    return max(moment, min((offer.starts_at or moment for offer in wanted), default=moment))

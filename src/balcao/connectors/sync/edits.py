"""What each item of a change sets on the platform's products, or why it cannot be set."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from balcao.changes.actions import action_of
from balcao.changes.actions.create import CreatePromotion
from balcao.changes.items import Item, Refusal, Refusals
from balcao.changes.models import Change
from balcao.commerce.bulk_sql import fetch_rows, one_of
from balcao.commerce.models import Product, Promotion
from balcao.commerce.offer_coverage import is_live, load_offers
from balcao.commerce.offers import listed_products
from balcao.commerce.rules.prices import Offer
from balcao.connectors.interface import Edit, Sale, Shelf
from balcao.connectors.sync.sale_prices import (
    has_ended,
    names_its_products,
    promotions_on,
    sale_under,
    same_sale,
)
from balcao.core.db import TenantDb
from balcao.core.models import now

SALE_TAKEN = Refusal("blocked", "sale_taken")
SALE_NOT_LOWER = Refusal("blocked", "sale_not_lower")


@dataclass
class Plan:
    #: By item.
    edits: dict[str, list[Edit]] = field(default_factory=dict)
    refusals: Refusals = field(default_factory=dict)


class _Product(NamedTuple):
    id: str
    group_id: str | None
    price_cents: int
    #: Those that have not ended.
    promotions: list[Offer]

    def edit(self, **values: object) -> Edit:
        return Edit.model_validate({"id": self.id, "group_id": self.group_id} | values)


def holds(edit: Edit, shelf: Shelf | None) -> bool:
    """Whether the platform has the values that the edit asks for."""
    if shelf is None:
        return False
    plain = all(getattr(edit, name) == getattr(shelf, name) for name in edit.fields - {"sale"})
    return plain and ("sale" not in edit.fields or same_sale(edit.sale, shelf.sale))


async def products_of(db: TenantDb, change: Change, items: Sequence[Item]) -> list[str]:
    ids = [item.id for item in items]
    if action_of(change).subject is Product:
        return ids
    return list(
        {id for each in (await listed_products(db, Promotion, ids)).values() for id in each}
    )


async def plan_edits(
    db: TenantDb, change: Change, items: Sequence[Item], shelves: Mapping[str, Shelf]
) -> Plan:
    """`shelves` is the platform's present state. A preview has none, and uses only the refusals."""
    action, products = action_of(change), await _load(db, await products_of(db, change, items))
    if action.subject is Promotion:
        return await _switch(db, change, items, products, shelves)
    plan = Plan()
    for item in items:
        if change.action == "product.reprice":
            outcome = _reprice(products[item.id], item.after_cents, item.after_sale)
        elif isinstance(action, CreatePromotion):
            outcome = _put_on_sale(products[item.id], action.offer)
        else:
            outcome = _update(products[item.id], item)
        if isinstance(outcome, Edit):
            plan.edits[item.id] = [outcome]
        else:
            plan.refusals[item.id] = outcome
    return plan


async def _load(db: TenantDb, ids: Collection[str]) -> dict[str, _Product]:
    columns = (Product.id, Product.group_id, Product.price_cents)
    rows = await fetch_rows(db, columns, one_of(db, Product.id, ids))
    promotions = await promotions_on(db, ids, is_live(Promotion, now()))
    return {id: _Product(id, group, cents, promotions[id]) for id, group, cents in rows}


def _fits(sale: Sale, list_cents: int) -> bool:
    return 0 < sale.cents < list_cents


def _reprice(product: _Product, cents: int, sale_cents: int | None) -> Edit | Refusal:
    """A list price at or below the sale price would erase the sale, past any undo."""
    if not product.promotions:
        return product.edit(price_cents=cents)
    sale = sale_under(product.promotions[0], cents)
    sale = Sale(sale_cents or sale.cents, sale.starts_at, sale.ends_at)
    return product.edit(price_cents=cents, sale=sale) if _fits(sale, cents) else SALE_NOT_LOWER


def _update(product: _Product, item: Item) -> Edit:
    values: dict[str, object] = {}
    if item.before_stock != item.after_stock:
        values["stock"] = item.after_stock
    if item.before_active != item.after_active:
        values["active"] = bool(item.after_active)
    return product.edit(**values)


def _put_on_sale(product: _Product, offer: Offer) -> Edit | Refusal:
    if any(other.id != offer.id for other in product.promotions):
        return SALE_TAKEN
    sale = sale_under(offer, product.price_cents)
    return product.edit(sale=sale) if _fits(sale, product.price_cents) else SALE_NOT_LOWER


async def _switch(
    db: TenantDb,
    change: Change,
    items: Sequence[Item],
    products: Mapping[str, _Product],
    shelves: Mapping[str, Shelf],
) -> Plan:
    ids = [item.id for item in items]
    offers = await load_offers(db, Promotion, one_of(db, Promotion.id, ids), names_its_products())
    lists = await listed_products(db, Promotion, ids)
    plan, activates = Plan(), change.action.endswith(".activate")
    for id in ids:
        if id not in offers:
            plan.edits[id] = []
            if activates:
                plan.refusals[id] = Refusal("blocked", "not_on_platform")
            continue
        offer = offers[id].offer
        listed = [products[each] for each in lists[id] if each in products]
        outcome = (_activate if activates else _deactivate)(offer, listed, shelves)
        if isinstance(outcome, Refusal):
            plan.refusals[id] = outcome
        else:
            plan.edits[id] = outcome
    return plan


def _deactivate(
    offer: Offer, products: Sequence[_Product], shelves: Mapping[str, Shelf]
) -> list[Edit]:
    """A promotion that has ended may have given its place to another, which must stay."""
    return [
        product.edit(sale=None)
        for product in products
        if (shelf := shelves.get(product.id))
        and same_sale(shelf.sale, sale_under(offer, product.price_cents))
    ]


def _activate(
    offer: Offer, products: Sequence[_Product], shelves: Mapping[str, Shelf]
) -> list[Edit] | Refusal:
    if has_ended(offer):  # It changes no price, and goes back only where its place is empty.
        empty = [each for each in products if each.id in shelves and not shelves[each.id].sale]
        outcomes = [_put_on_sale(product, offer) for product in empty]
        return [edit for edit in outcomes if isinstance(edit, Edit)]
    edits = []
    for product in products:
        if isinstance(outcome := _put_on_sale(product, offer), Refusal):
            return outcome
        edits.append(outcome)
    for product in products:  # Later items of the batch find the place taken.
        product.promotions.append(offer)
    return edits

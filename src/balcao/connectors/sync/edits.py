"""What each item of a change sets on the platform's products, or why it cannot be set."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from balcao.changes.actions import action_of
from balcao.changes.actions.promotion import CreatePromotion
from balcao.changes.items import Item, Refusal, Refusals
from balcao.changes.models import Change
from balcao.commerce.bulk_sql import fetch_rows, one_of
from balcao.commerce.catalog.descriptions import html_description
from balcao.commerce.models import Product, Promotion
from balcao.commerce.offer_coverage import is_live, load_offers
from balcao.commerce.offers import listed_products, product_prices
from balcao.commerce.rules.prices import Discount, Offer
from balcao.connectors.interface import Capabilities, Edit, Shelf
from balcao.connectors.sync.sale_prices import (
    fits,
    has_ended,
    names_its_products,
    promotions_on,
    sale_under,
    same_sale,
)
from balcao.connectors.sync.sale_slots import Filling, best_filling
from balcao.core.db import TenantDb
from balcao.core.models import now

SALE_TAKEN = Refusal("blocked", "sale_taken")
SALE_NOT_LOWER = Refusal("blocked", "sale_not_lower")


@dataclass
class Plan:
    #: By item.
    edits: dict[str, list[Edit]] = field(default_factory=dict)
    refusals: Refusals = field(default_factory=dict)
    #: By product, where sale prices have no dates: whose sale price its edit writes.
    fillings: dict[str, Filling] = field(default_factory=dict)


class _Product(NamedTuple):
    id: str
    group_id: str | None
    price_cents: int
    #: Those that have not ended.
    promotions: list[Offer]
    #: By promotion that is being switched, the price of its own that it has there.
    prices: dict[str, int]

    def under(self, offer: Offer) -> Offer:
        return offer.at_price(self.prices.get(offer.id))

    def edit(self, **values: object) -> Edit:
        return Edit.model_validate({"id": self.id, "group_id": self.group_id} | values)

    def repriced(self, item: Item) -> "_Product":
        """With the fixed sale price that moves along with its list price, if one does."""
        before, after = (
            Discount(price_cents=item.before_sale),
            Discount(price_cents=item.after_sale),
        )
        moved = [
            offer._replace(discount=after)
            if item.after_sale and offer.discount == before
            else offer
            for offer in self.promotions
        ]
        return self._replace(promotions=moved)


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
    db: TenantDb,
    capabilities: Capabilities,
    change: Change,
    items: Sequence[Item],
    shelves: Mapping[str, Shelf],
) -> Plan:
    """`shelves` is the platform's present state. A preview has none, and uses only the refusals."""
    action, products = action_of(change), await _load(db, await products_of(db, change, items))
    plan = Plan()
    sales = _DatedSales(shelves) if capabilities.dated_sales else _UndatedSales(plan.fillings)
    if action.subject is Promotion:
        await _switch(db, change, items, products, sales, plan)
        return plan
    for item in items:
        if change.action == "product.reprice":
            outcome = sales.reprice(products[item.id], item)
        elif isinstance(action, CreatePromotion):
            outcome = sales.put_on_sale(products[item.id], action.offer_on(item))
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
    return {id: _Product(id, group, cents, promotions[id], {}) for id, group, cents in rows}


def _update(product: _Product, item: Item) -> Edit:
    values: dict[str, object] = {}
    if item.before_stock != item.after_stock:
        values["stock"] = item.after_stock
    if item.before_active != item.after_active:
        values["active"] = bool(item.after_active)
    if item.before_text != item.after_text:
        values["description"] = html_description(item.after_text or "")
    return product.edit(**values)


class _DatedSales:
    """The platform holds one sale price with its dates, so a product can be in one promotion."""

    def __init__(self, shelves: Mapping[str, Shelf]) -> None:
        self._shelves = shelves

    def reprice(self, product: _Product, item: Item) -> Edit | Refusal:
        """A list price at or below the sale price would erase the sale, past any undo."""
        cents, promotions = item.after_cents, product.repriced(item).promotions
        if not promotions:
            return product.edit(price_cents=cents)
        sale = sale_under(promotions[0], cents)
        return product.edit(price_cents=cents, sale=sale) if fits(sale, cents) else SALE_NOT_LOWER

    def put_on_sale(self, product: _Product, offer: Offer) -> Edit | Refusal:
        if any(other.id != offer.id for other in product.promotions):
            return SALE_TAKEN
        sale = sale_under(product.under(offer), product.price_cents)
        return product.edit(sale=sale) if fits(sale, product.price_cents) else SALE_NOT_LOWER

    def deactivate(self, offer: Offer, products: Sequence[_Product]) -> list[Edit]:
        """A promotion that has ended may have given its place to another, which must stay."""
        return [
            product.edit(sale=None)
            for product in products
            if (shelf := self._shelves.get(product.id))
            and same_sale(shelf.sale, sale_under(product.under(offer), product.price_cents))
        ]

    def activate(self, offer: Offer, products: Sequence[_Product]) -> list[Edit] | Refusal:
        if has_ended(offer):  # It changes no price, and goes back only where its place is empty.
            shelves = self._shelves
            empty = [each for each in products if each.id in shelves and not shelves[each.id].sale]
            outcomes = [self.put_on_sale(product, offer) for product in empty]
            return [edit for edit in outcomes if isinstance(edit, Edit)]
        edits = []
        for product in products:
            if isinstance(outcome := self.put_on_sale(product, offer), Refusal):
                return outcome
            edits.append(outcome)
        for product in products:  # Later items of the batch find the place taken.
            product.promotions.append(product.under(offer))
        return edits


class _UndatedSales:
    """The platform shows the lowest of the promotions that run now. See `sale_slots`."""

    def __init__(self, fillings: dict[str, Filling]) -> None:
        self._fillings = fillings
        self._edits: dict[str, Edit] = {}

    def _show(self, product: _Product, list_cents: int) -> Edit:
        """Items that share a product share its edit, which ends up with what they all leave."""
        filling = best_filling(product.id, list_cents, product.promotions)
        edit = self._edits.setdefault(product.id, product.edit())
        self._fillings[product.id], edit.sale = filling, filling.sale
        return edit

    def reprice(self, product: _Product, item: Item) -> Edit | Refusal:
        cents, product = item.after_cents, product.repriced(item)
        if not all(fits(sale_under(offer, cents), cents) for offer in product.promotions):
            return SALE_NOT_LOWER
        edit = self._show(product, cents) if product.promotions else product.edit()
        edit.price_cents = cents
        return edit

    def put_on_sale(self, product: _Product, offer: Offer) -> Edit | Refusal:
        outcome = self.activate(offer, [product])
        return outcome if isinstance(outcome, Refusal) else outcome[0]

    def deactivate(self, offer: Offer, products: Sequence[_Product]) -> list[Edit]:
        for product in products:
            product.promotions[:] = [each for each in product.promotions if each.id != offer.id]
        return [self._show(product, product.price_cents) for product in products]

    def activate(self, offer: Offer, products: Sequence[_Product]) -> list[Edit] | Refusal:
        prices = {(product.under(offer), product.price_cents) for product in products}
        if not (has_ended(offer) or all(fits(sale_under(own, full), full) for own, full in prices)):
            return SALE_NOT_LOWER
        for product in products:
            product.promotions.append(product.under(offer))
        return [self._show(product, product.price_cents) for product in products]


async def _switch(
    db: TenantDb,
    change: Change,
    items: Sequence[Item],
    products: Mapping[str, _Product],
    sales: _DatedSales | _UndatedSales,
    plan: Plan,
) -> None:
    ids = [item.id for item in items]
    offers = await load_offers(db, Promotion, one_of(db, Promotion.id, ids), names_its_products())
    lists = await listed_products(db, Promotion, ids)
    for id, prices in (await product_prices(db, ids)).items():
        for product_id in prices.keys() & products.keys():
            products[product_id].prices[id] = prices[product_id]
    activates = change.action.endswith(".activate")
    for id in ids:
        if id not in offers:
            plan.edits[id] = []
            if activates:
                plan.refusals[id] = Refusal("blocked", "not_on_platform")
            continue
        listed = [products[each] for each in lists[id] if each in products]
        outcome = (sales.activate if activates else sales.deactivate)(offers[id].offer, listed)
        if isinstance(outcome, Refusal):
            plan.refusals[id] = outcome
        else:
            plan.edits[id] = outcome

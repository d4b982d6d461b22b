"""A new promotion: one discount for all its products, or a sale price for each."""

import asyncio
from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import cached_property
from typing import Any

from balcao.changes.actions.create import CreateOffer
from balcao.changes.items import Item, Refusal
from balcao.changes.params import NewPromotion
from balcao.commerce.models import Promotion
from balcao.commerce.rule_inputs import Inspector
from balcao.commerce.rules.amounts import format_percent, to_ppm
from balcao.commerce.rules.deepest import deepest_price
from balcao.commerce.rules.prices import Discount, Offer, with_ending
from balcao.commerce.rules.rule import Rule
from balcao.commerce.schemas import PromotionIn
from balcao.commerce.shelves import Shelf
from balcao.commerce.waiting import Place, Step
from balcao.core.db import TenantDb
from balcao.core.i18n import _, format_money


def _asked_price(params: NewPromotion, list_cents: int) -> int:
    """It is zero for `up_to` with no cap. An ending rounds up, so the discount never grows."""
    if params.discount_pct or params.amount_cents:
        ppm = to_ppm(params.discount_pct) if params.discount_pct else None
        cents = Discount(ppm, params.amount_cents).apply(list_cents)
    else:
        cents = params.price_cents or 0
    return with_ending(cents, params.ending) if cents and params.ending is not None else cents


class CreatePromotion(CreateOffer[NewPromotion]):
    shape = NewPromotion
    model = Promotion
    offer_shape = PromotionIn

    @cached_property
    def _terms(self) -> dict[str, Any]:
        each = self.params.prices_each
        names = ("name", "starts_at", "ends_at", *(() if each else NewPromotion.alternatives))
        terms = {name: value for name, value in self.change.params.items() if name in names}
        return terms | {"product_prices": {}} if each else terms

    def offer_on(self, item: Item) -> Offer:
        return self.offer.at_price(item.after_cents) if self.params.prices_each else self.offer

    def inspector(self, rules: Collection[Rule]) -> Inspector:
        if (margin := self.params.min_margin_pct) is None:
            return Inspector(rules)
        own = Rule(entity="product", field="margin_pct", operator="min", value=margin)
        return Inspector([*rules, own])

    def plan(self, present: Shelf) -> Item:
        if not self.params.prices_each:
            return super().plan(present)
        cents = _asked_price(self.params_of(present.figures.id), present.figures.price_cents)
        return self._item(present, self.offer.at_price(cents))

    async def fit_to_rules(
        self, db: TenantDb, inspector: Inspector, items: list[Item], present: Mapping[str, Shelf]
    ) -> list[Item]:
        if not any(self.params_of(item.id).up_to for item in items):
            return items
        await inspector.load(db, present)
        return await asyncio.to_thread(self._deepest, inspector, items, present)

    def _deepest(
        self, inspector: Inspector, items: Sequence[Item], present: Mapping[str, Shelf]
    ) -> list[Item]:
        fitted, known = [], dict[Hashable, int]()
        for item in items:
            shelf, params, cents = present[item.id], self.params_of(item.id), item.after_cents
            if params.up_to and cents < item.before_cents:
                key = inspector.likeness(shelf.figures), cents, params.ending
                if key not in known:
                    known[key] = self._lowest(inspector, shelf, cents, params.ending)
                cents = known[key]
            same = cents == item.after_cents
            fitted.append(item if same else self._item(shelf, self.offer.at_price(cents)))
        return fitted

    def _lowest(self, inspector: Inspector, shelf: Shelf, asked: int, ending: int | None) -> int:
        product = shelf.figures
        limits, routes = inspector.limits(product), inspector.routes(product, self.offer)
        cents = deepest_price(limits, routes, product.standing, range(asked, product.price_cents))
        if ending is None or not cents:
            return cents
        # When no price with that ending is left, the one below it shows which rule is in the way.
        cents = with_ending(cents, ending)
        return cents - 100 if cents >= product.price_cents and cents > 100 else cents

    def _refusal(self, inspector: Inspector, item: Item, shelf: Shelf) -> Refusal | None:
        if self.offer_on(item).discount.price_cents and item.after_cents >= item.before_cents:
            return Refusal("blocked", "not_lower")
        refusal = super()._refusal(inspector, item, shelf)
        if refusal and refusal.reason == "not_positive" and self.params_of(item.id).up_to:
            return Refusal("blocked", "no_limit")
        return refusal

    async def steps(self, db: TenantDb, items: Sequence[Item]) -> dict[Place, Step]:
        step = Step(self.change.id, 0, 1)
        return {Place(item.id, "promotion", self.offer.id): step for item in items}

    def _opening(self, discount: str, products: str) -> list[str]:
        params = self.params
        price = format_money(params.price_cents or 0)
        if params.items:
            what = _("a price for each of {products}", products=products)
        elif params.up_to:
            what = _("the deepest discount that the rules allow on {products}", products=products)
            if params.price_cents:
                what += ", " + _("down to {price}", price=price)
            elif params.discount_pct or params.amount_cents:
                what += ", " + _("up to {discount} off", discount=discount)
        elif params.price_cents:
            what = _("{products} at {price}", products=products, price=price)
        else:
            what = _("{discount} off {products}", discount=discount, products=products)
        text = _("Create the promotion “{name}”: {what}", name=params.name, what=what)
        if params.ending is not None:
            text = _("{change}, ending in .{ending}", change=text, ending=f"{params.ending:02}")
        if params.min_margin_pct is None:
            return [text]
        margin = format_percent(params.min_margin_pct)
        return [text, _("keeping a margin of {margin}", margin=margin)]

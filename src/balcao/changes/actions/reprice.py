"""Moving list prices."""

import asyncio
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime
from functools import cached_property

from sqlalchemy import Uuid, insert, literal, select, update

from balcao.changes.actions.base import Action, Values, blocked_by
from balcao.changes.items import UNCHANGED, Item, Refusal, Refusals, of_change, span
from balcao.changes.models import Change, ChangeItem
from balcao.changes.params import Reprice
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.events import products_changed
from balcao.commerce.models import PriceChange, Product
from balcao.commerce.offer_coverage import Reach
from balcao.commerce.rule_inputs import Figures, Inspector, live_reach, load_figures
from balcao.commerce.rules.amounts import MAX_CENTS, format_percent, to_ppm
from balcao.commerce.rules.check import Limit, Standing, all_hold, check_reprice
from balcao.commerce.rules.prices import Route, move_by_ppm, with_ending
from balcao.commerce.rules.rule import Rule
from balcao.core.db import TenantDb
from balcao.core.i18n import _, format_money, ngettext
from balcao.core.models import UtcDateTime


class _Past:
    """Tells the rules and offers from before the change that is being undone from later ones."""

    def __init__(self, rules: Collection[Rule], original: Change, later_offers: Reach) -> None:
        then = set(original.rules_then)
        self._rules = {id(rule) for rule in rules if rule.fingerprint in then}
        self._later_offers = later_offers

    def restored_by(
        self, item: Item, product: Figures, inspector: Inspector, after: Standing
    ) -> Callable[[Limit, Route, int], bool]:
        """Whether a breach only comes back: same rule, same offers, and no worse than it was."""

        def restores(limit: Limit, route: Route, paid: int) -> bool:
            later_routes = (
                opened.terms
                for offer in inspector.offers(product, self._later_offers)
                for opened in inspector.routes(product, offer)
            )
            then = after._replace(cost_cents=item.cost_cents)
            return (
                id(limit.rule) in self._rules
                and route.terms not in later_routes
                and not limit.worsens(route, then, after, paid)
            )

        return restores


class RepriceProducts(Action[Reprice, Figures]):
    shape = Reprice
    columns = ("before_cents", "after_cents", "high_cents", "cost_cents")

    async def load(self, db: TenantDb, ids: Collection[str]) -> dict[str, Figures]:
        return await load_figures(db, ids)

    @cached_property
    def _new_price(self) -> Callable[[int], int]:
        params = self.params
        ppm, amount = to_ppm(params.percent) if params.percent else 0, params.amount_cents or 0
        fixed, ending, is_cut = params.price_cents, params.ending, ppm + amount < 0

        def new_price(old: int) -> int:
            cents = min(fixed or move_by_ppm(old, ppm) + amount, MAX_CENTS + 1)
            if ending is None or cents <= 0:
                return cents
            # The ending must not turn a cut into a rise.
            return min(with_ending(cents, ending), old) if is_cut else with_ending(cents, ending)

        return new_price

    def plan(self, present: Figures) -> Item:
        price = present.price_cents
        new_price = self._new_price(price)
        return Item(present.id, price, new_price, present.high_cents, present.cost_cents)

    def is_as_previewed(self, item: Item, present: Figures) -> bool:
        return item.before_cents == present.price_cents

    async def check(
        self,
        db: TenantDb,
        inspector: Inspector,
        items: Sequence[Item],
        present: Mapping[str, Figures],
    ) -> Refusals:
        await inspector.load(db, present)
        past = None
        if self.change.undo_of:
            original = await db.require(Change, self.change.undo_of)
            reach = await live_reach(db, present, written_after=original.confirmed_at)
            past = _Past(inspector.rules, original, reach)
        return await asyncio.to_thread(_refusals, inspector, past, items, present)

    async def write(self, db: TenantDb, items: Sequence[Item], moment: datetime) -> None:
        change, ids, connection = self.change, [item.id for item in items], await db.connection()
        await connection.execute(
            update(Product)
            .where(Product.store_id == db.store_id, one_of(db, Product.id, ids))
            .values(price_cents=self.item_value(ChangeItem.after_cents), updated_at=moment)
        )
        moves = select(
            ChangeItem.store_id,
            ChangeItem.id,
            literal(moment, UtcDateTime),
            ChangeItem.before_cents,
            ChangeItem.after_cents,
            literal(change.id, Uuid),
            literal(False),
        ).where(span(change, ids[0], ids[-1], "applied"))
        names = ["store_id", "product_id", "changed_at", "old_cents", "new_cents", "change_id"]
        await connection.execute(insert(PriceChange).from_select([*names, "undone"], moves))
        if change.undo_depth % 2:  # Undoing an undo takes away a price that was meant.
            await self._strike_undone_prices(db, ids)
        await products_changed.send(db, ids)

    async def _strike_undone_prices(self, db: TenantDb, ids: Sequence[str]) -> None:
        """Take each undone price out of the 30-day high, each time that it ended since then."""
        original = await db.require(Change, self.change.undo_of)
        undone = select(ChangeItem.before_cents).where(
            of_change(self.change), ChangeItem.id == PriceChange.product_id
        )
        strike = update(PriceChange).where(
            PriceChange.store_id == db.store_id,
            one_of(db, PriceChange.product_id, ids),
            PriceChange.changed_at >= original.confirmed_at,
            PriceChange.old_cents == undone.correlate(PriceChange).scalar_subquery(),
        )
        await (await db.connection()).execute(strike.values(undone=True))

    def values(self, item: ChangeItem) -> tuple[Values, Values]:
        return {"price_cents": item.before_cents}, {"price_cents": item.after_cents}

    def summary(self) -> str:
        products = ngettext("{n} product", "{n} products", self.size)
        if self.change.undo_of:
            return _("Put back the earlier price of {products}", products=products)
        text = self._movement(products)
        if self.params.ending is not None:
            ending = f"{self.params.ending:02}"
            text = _("{change}, ending in .{ending}", change=text, ending=ending)
        return text

    def _movement(self, products: str) -> str:
        percent, amount = self.params.percent, self.params.amount_cents
        if self.params.price_cents:
            price = format_money(self.params.price_cents)
            return _("Set the price of {products} to {price}", products=products, price=price)
        if not (signed := percent or amount):
            return _("Round up the price of {products}", products=products)
        by = format_percent(abs(percent)) if percent else format_money(abs(int(signed)))
        if signed > 0:
            return _("Raise the price of {products} by {amount}", products=products, amount=by)
        return _("Lower the price of {products} by {amount}", products=products, amount=by)


def _refusals(
    inspector: Inspector, past: _Past | None, items: Sequence[Item], present: Mapping[str, Figures]
) -> Refusals:
    refusals: Refusals = {}
    for item in items:
        product, price = present[item.id], item.after_cents
        if price == item.before_cents:
            refusals[item.id] = UNCHANGED
        elif not 0 < price <= MAX_CENTS:
            refusals[item.id] = Refusal("blocked", "too_high" if price > 0 else "not_positive")
        elif inspector.rules:
            limits, routes = inspector.limits_and_routes(product)
            high = item.high_cents if past else product.high_cents
            after = Standing(price, high if high > price else price, product.cost_cents)
            if all_hold(limits, routes, after):
                continue
            restores = past.restored_by(item, product, inspector, after) if past else None
            if breach := check_reprice(limits, routes, product.standing, after, restores):
                refusals[item.id] = blocked_by(breach)
    return refusals

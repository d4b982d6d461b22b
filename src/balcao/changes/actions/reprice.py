"""Moving list prices, and the fixed sale prices that go with them."""

import asyncio
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime
from decimal import ROUND_HALF_UP
from functools import cached_property

from babel.numbers import format_decimal
from sqlalchemy import Uuid, insert, literal, select, update

from balcao.changes.actions.base import Action, Values, blocked_by
from balcao.changes.items import UNCHANGED, Item, Refusal, Refusals, of_change, span
from balcao.changes.models import Change, ChangeItem
from balcao.changes.params import Reprice
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.price_history import strike_brief_rises
from balcao.commerce.events import products_changed
from balcao.commerce.models import PriceChange, Product
from balcao.commerce.offer_coverage import Reach
from balcao.commerce.rule_inputs import Figures, Inspector, live_reach
from balcao.commerce.rules.amounts import MAX_CENTS, format_percent, to_ppm
from balcao.commerce.rules.check import Breach, Limit, Standing, all_hold, check_reprice
from balcao.commerce.rules.prices import Discount, Route, lowest_price, move_by_ppm, with_ending
from balcao.commerce.rules.rule import Rule
from balcao.commerce.shelves import Shelf, load_shelves, set_sale_prices
from balcao.commerce.waiting import Place, Step
from balcao.core.db import TenantDb
from balcao.core.i18n import _, format_money, locale, ngettext
from balcao.core.models import UtcDateTime, now

#: The new price, from the old one and the cost.
Pricing = Callable[[int, int | None], int]


def _pricing(params: Reprice) -> Pricing:
    ppm, amount = to_ppm(params.percent) if params.percent else 0, params.amount_cents or 0
    fixed, ending, is_cut = params.price_cents, params.ending, ppm + amount < 0
    markup = params.markup

    def new_price(old: int, cost: int | None) -> int:
        if markup and not cost:
            return old
        target = int((cost * markup).to_integral(ROUND_HALF_UP)) if markup and cost else fixed
        cents = min(move_by_ppm(old, ppm) + amount if target is None else target, MAX_CENTS + 1)
        if ending is None or cents <= 0:
            return cents
        # The ending must not turn a cut into a rise.
        return min(with_ending(cents, ending), old) if is_cut else with_ending(cents, ending)

    return new_price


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
                # The sale price that goes back was written by the change itself.
                if (offer.id, item.after_sale) != after.moved_sale
                for opened in inspector.routes(product, offer)
            )
            then = after._replace(cost_cents=item.cost_cents)
            return (
                id(limit.rule) in self._rules
                and route.terms not in later_routes
                and not limit.worsens(route, then, after, paid)
            )

        return restores


class RepriceProducts(Action[Reprice, Shelf]):
    shape = Reprice
    columns = (
        "before_cents",
        "after_cents",
        "high_cents",
        "cost_cents",
        "before_paid",
        "after_paid",
        "before_sale",
        "after_sale",
        "recent_cents",
        "overwrites",
    )

    async def load(self, db: TenantDb, ids: Collection[str]) -> dict[str, Shelf]:
        return await load_shelves(db, ids)

    def _moves_sale(self, id: str) -> bool:
        """An undo moves only the sale prices that its items name."""
        return self.params_of(id).moves_sale and not self.change.undo_of

    @cached_property
    def _common_pricing(self) -> Pricing:
        return _pricing(self.params)

    def plan(self, present: Shelf) -> Item:
        id, price, cost, high, _brand, _categories = present.figures
        pricing = _pricing(self.params_of(id)) if self.params.items else self._common_pricing
        new_price = pricing(price, cost)
        item = Item(id, price, new_price, high, cost, price, new_price)
        if not present.promotions:
            return item
        if (sale := present.sale_cents) and self._moves_sale(id):
            item = item._replace(before_sale=sale, after_sale=pricing(sale, cost))
        item = _with_paid(item, present)
        only_struck_out_price_rises = new_price > price and item.after_paid == item.before_paid
        return item._replace(recent_cents=item.before_paid) if only_struck_out_price_rises else item

    @property
    def follows_the_store(self) -> bool:
        return self.change.undo_of is not None

    def follow(self, item: Item, present: Shelf) -> Item:
        """A sale that has ended since the change does not keep its list price from going back."""
        if not present.sale:
            item = item._replace(before_sale=None, after_sale=None)
        return _with_paid(item, present)

    def overwriting(self, item: Item, present: Shelf) -> Item:
        product = present.figures
        item = item._replace(
            before_cents=product.price_cents,
            before_sale=item.before_sale and present.sale_cents,
            high_cents=product.high_cents,
            cost_cents=product.cost_cents,
            overwrites=1,
        )
        return _with_paid(item, present)

    def is_as_previewed(self, item: Item, present: Shelf) -> bool:
        matters = present.sale and (item.before_sale or self._moves_sale(item.id))
        sale = present.sale_cents if matters else None
        return item.before_cents == present.figures.price_cents and item.before_sale == sale

    async def check(
        self,
        db: TenantDb,
        inspector: Inspector,
        items: Sequence[Item],
        present: Mapping[str, Shelf],
    ) -> Refusals:
        await inspector.load(db, present)
        past = None
        if self.change.undo_of:
            original = await db.require(Change, self.change.undo_of)
            reach = await live_reach(db, present, written_after=original.confirmed_at)
            past = _Past(inspector.rules, original, reach)
        refusals = await asyncio.to_thread(
            _refusals, inspector, past, items, present, self._moves_sale
        )
        if past is None and (self.params.markup or self.params.items):
            uncosted = (i.id for i in items if not i.cost_cents and self.params_of(i.id).markup)
            refusals |= dict.fromkeys(uncosted, Refusal("blocked", "unknown_cost"))
        return refusals

    async def _sale_ids(self, db: TenantDb, items: Sequence[Item]) -> dict[str, str]:
        """By product, the promotion whose fixed price moves."""
        ids = [item.id for item in items if item.after_sale]
        shelves = await load_shelves(db, ids) if ids else {}
        return {id: shelf.sale.id for id, shelf in shelves.items() if shelf.sale}

    async def steps(self, db: TenantDb, items: Sequence[Item]) -> dict[Place, Step]:
        id, sales, steps = self.change.id, await self._sale_ids(db, items), {}
        for item in items:
            if item.before_cents != item.after_cents:
                steps[Place(item.id, "price_cents")] = Step(id, item.before_cents, item.after_cents)
            if item.id in sales and item.before_sale != item.after_sale:
                place = Place(item.id, "sale_price", sales[item.id])
                steps[place] = Step(id, item.before_sale, item.after_sale)
        return steps

    async def write(self, db: TenantDb, items: Sequence[Item], moment: datetime) -> None:
        change, ids, connection = self.change, [item.id for item in items], await db.connection()
        sales = await self._sale_ids(db, items)
        prices = {(sales[i.id], i.id): i.after_sale for i in items if i.id in sales}
        await set_sale_prices(db, prices, moment)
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
            await self._strike_undone_prices(db, [item.id for item in items if not item.overwrites])
        fallen = [item.id for item in items if item.after_cents < item.before_cents]
        await strike_brief_rises(db, fallen, moment)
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
        before: Values = {"price_cents": item.before_cents}
        after: Values = {"price_cents": item.after_cents}
        if item.after_sale is not None:
            before["sale_price_cents"] = item.before_sale
            after["sale_price_cents"] = item.after_sale
        return before, after

    def summary(self) -> str:
        products = ngettext("{n} product", "{n} products", self.size)
        if self.change.undo_of:
            return _("Put back the earlier price of {products}", products=products)
        text = self._movement(products)
        if self.params.ending is not None:
            ending = f"{self.params.ending:02}"
            text = _("{change}, ending in .{ending}", change=text, ending=ending)
        if self.params.sale == "keep":
            text = _("{change}, keeping sale prices", change=text)
        return text

    def _movement(self, products: str) -> str:
        percent, amount = self.params.percent, self.params.amount_cents
        if self.params.items:
            return _("Change the price of {products}, each to its own", products=products)
        if markup := self.params.markup:
            times = format_decimal(markup, locale=locale())
            return _(
                "Set the price of {products} to {times} times the cost",
                products=products,
                times=times,
            )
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
    inspector: Inspector,
    past: _Past | None,
    items: Sequence[Item],
    present: Mapping[str, Shelf],
    moves_sale: Callable[[str], bool],
) -> Refusals:
    refusals: Refusals = {}
    for item in items:
        shelf, price, sale = present[item.id], item.after_cents, item.after_sale
        if price == item.before_cents and sale == item.before_sale:
            refusals[item.id] = UNCHANGED
        elif not 0 < price <= MAX_CENTS:
            refusals[item.id] = Refusal("blocked", "too_high" if price > 0 else "not_positive")
        elif sale is not None and not 0 < sale < price:
            refusals[item.id] = Refusal("blocked", "sale_not_lower" if sale > 0 else "not_positive")
        elif shelf.promotions and not shelf.sale and shelf.fixed_sales and moves_sale(item.id):
            refusals[item.id] = Refusal("blocked", "shared_sale")
        elif inspector.rules and (
            breach := _breach(inspector, None if item.overwrites else past, item, shelf)
        ):
            refusals[item.id] = blocked_by(breach)
    return refusals


def _breach(inspector: Inspector, past: _Past | None, item: Item, shelf: Shelf) -> Breach | None:
    product, price = shelf.figures, item.after_cents
    limits, routes = inspector.limits_and_routes(product)
    high = item.high_cents if past else product.high_cents
    moved = (shelf.sale.id, item.after_sale) if shelf.sale and item.after_sale else None
    after = Standing(price, high if high > price else price, product.cost_cents, moved)
    if all_hold(limits, routes, after):
        return None
    restores = past.restored_by(item, product, inspector, after) if past else None
    return check_reprice(limits, routes, product.standing, after, restores)


def _with_paid(item: Item, shelf: Shelf) -> Item:
    """The item with what a shopper pays before and after it."""
    if not shelf.promotions:
        return item._replace(before_paid=item.before_cents, after_paid=item.after_cents)
    moment, promotions = now(), list(shelf.promotions)
    before = lowest_price(item.before_cents, promotions, moment)
    if shelf.sale and item.after_sale is not None:
        moved = shelf.sale._replace(discount=Discount(price_cents=item.after_sale))
        promotions[promotions.index(shelf.sale)] = moved
    after = lowest_price(item.after_cents, promotions, moment)
    return item._replace(before_paid=before, after_paid=after)

"""Setting stock and switching products on or off. No price moves, so no rule applies."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import select, update

from balcao.changes.actions.base import Action, Values, switch_summary
from balcao.changes.items import UNCHANGED, Item, Refusal, Refusals
from balcao.changes.models import ChangeItem
from balcao.changes.params import Update
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.events import products_changed
from balcao.commerce.models import Product
from balcao.commerce.rule_inputs import Inspector
from balcao.commerce.waiting import Place, Step
from balcao.core.db import TenantDb
from balcao.core.i18n import _, format_number, ngettext


class Availability(NamedTuple):
    id: str
    stock: int | None
    active: bool


class UpdateProducts(Action[Update, Availability]):
    shape = Update
    columns = ("before_stock", "after_stock", "before_active", "after_active")

    @property
    def _sets_stock(self) -> bool:
        return self.params.stock is not None or self.follows_the_store

    @property
    def follows_the_store(self) -> bool:
        return bool(self.params.stock_delta)

    @property
    def _sets_active(self) -> bool:
        return self.params.active is not None

    async def load(self, db: TenantDb, ids: Collection[str]) -> dict[str, Availability]:
        query = select(Product.id, Product.stock, Product.active)
        rows = await db.execute(query.where(one_of(db, Product.id, ids)))
        return {row.id: Availability._make(row) for row in rows}

    def plan(self, present: Availability) -> Item:
        active = present.active if self.params.active is None else self.params.active
        item = Item(
            present.id,
            before_stock=present.stock,
            after_stock=present.stock if self.params.stock is None else self.params.stock,
            before_active=int(present.active),
            after_active=int(active),
        )
        return self.follow(item, present)

    def follow(self, item: Item, present: Availability) -> Item:
        if not (delta := self.params.stock_delta):
            return item
        delta, stock = -delta if self.change.undo_depth % 2 else delta, present.stock
        return item._replace(
            before_stock=stock, after_stock=None if stock is None else stock + delta
        )

    def overwriting(self, item: Item, present: Availability) -> Item:
        return item._replace(
            before_stock=present.stock,
            after_stock=item.after_stock if self._sets_stock else present.stock,
            before_active=int(present.active),
            after_active=item.after_active if self._sets_active else int(present.active),
        )

    def is_as_previewed(self, item: Item, present: Availability) -> bool:
        return (not self._sets_stock or item.before_stock == present.stock) and (
            not self._sets_active or item.before_active == present.active
        )

    async def check(
        self,
        db: TenantDb,
        inspector: Inspector,
        items: Sequence[Item],
        present: Mapping[str, Availability],
    ) -> Refusals:
        refusals: Refusals = {}
        for item in items:
            if self.follows_the_store and item.before_stock is None:
                refusals[item.id] = Refusal("skipped", "untracked")
            elif self.follows_the_store and (item.after_stock or 0) < min(
                0, item.before_stock or 0
            ):
                refusals[item.id] = Refusal("blocked", "not_enough_stock")
            elif (item.before_stock, item.before_active) == (item.after_stock, item.after_active):
                refusals[item.id] = UNCHANGED
        return refusals

    async def steps(self, db: TenantDb, items: Sequence[Item]) -> dict[Place, Step]:
        id, relative, steps = self.change.id, self.follows_the_store, {}
        for item in items:
            if item.before_stock != item.after_stock:
                stock = Step(id, item.before_stock, item.after_stock, relative)
                steps[Place(item.id, "stock")] = stock
            if item.before_active != item.after_active:
                steps[Place(item.id, "active")] = Step(id, item.before_active, item.after_active)
        return steps

    async def write(self, db: TenantDb, items: Sequence[Item], moment: datetime) -> None:
        ids = [item.id for item in items]
        values: dict[str, Any] = {"updated_at": moment}
        if self._sets_stock:
            values["stock"] = self.item_value(ChangeItem.after_stock)
        if self._sets_active:
            values["active"] = self.item_value(ChangeItem.after_active) == 1
        chosen = (Product.store_id == db.store_id) & one_of(db, Product.id, ids)
        await (await db.connection()).execute(update(Product).where(chosen).values(values))
        await products_changed.send(db, ids)

    def values(self, item: ChangeItem) -> tuple[Values, Values]:
        before: Values = {}
        after: Values = {}
        if self._sets_stock:
            before["stock"], after["stock"] = item.before_stock, item.after_stock
        if self._sets_active:
            before["active"], after["active"] = bool(item.before_active), bool(item.after_active)
        return before, after

    def summary(self) -> str:
        products = ngettext("{n} product", "{n} products", self.size)
        if self.change.undo_of:
            return _("Put back the earlier stock or status of {products}", products=products)
        if delta := self.params.stock_delta:
            return self._moved_by(delta, products)
        stock = format_number(self.params.stock or 0)
        if not self._sets_active:
            return _("Set the stock of {products} to {stock}", products=products, stock=stock)
        text = switch_summary(products, active=bool(self.params.active))
        return (
            _("{change}, with a stock of {stock}", change=text, stock=stock)
            if self._sets_stock
            else text
        )

    def _moved_by(self, delta: int, products: str) -> str:
        units = format_number(abs(delta))
        if delta > 0:
            text = _("Add {units} to the stock of {products}", units=units, products=products)
        else:
            text = _("Take {units} from the stock of {products}", units=units, products=products)
        if not self._sets_active:
            return text
        return f"{text}. {switch_summary(products, active=bool(self.params.active))}"

"""Setting stock and switching products on or off. No price moves, so no rule applies."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import select, update

from balcao.changes.actions.base import Action, Values, switch_summary
from balcao.changes.items import UNCHANGED, Item, Refusals
from balcao.changes.models import ChangeItem
from balcao.changes.params import Update
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.events import products_changed
from balcao.commerce.models import Product
from balcao.commerce.rule_inputs import Inspector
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
        return self.params.stock is not None

    @property
    def _sets_active(self) -> bool:
        return self.params.active is not None

    async def load(self, db: TenantDb, ids: Collection[str]) -> dict[str, Availability]:
        query = select(Product.id, Product.stock, Product.active)
        rows = await db.execute(query.where(one_of(db, Product.id, ids)))
        return {row.id: Availability._make(row) for row in rows}

    def plan(self, present: Availability) -> Item:
        active = present.active if self.params.active is None else self.params.active
        return Item(
            present.id,
            before_stock=present.stock,
            after_stock=self.params.stock if self._sets_stock else present.stock,
            before_active=int(present.active),
            after_active=int(active),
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
        return {
            item.id: UNCHANGED
            for item in items
            if (item.before_stock, item.before_active) == (item.after_stock, item.after_active)
        }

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
        stock = format_number(self.params.stock or 0)
        if not self._sets_active:
            return _("Set the stock of {products} to {stock}", products=products, stock=stock)
        text = switch_summary(products, active=bool(self.params.active))
        return (
            _("{change}, with a stock of {stock}", change=text, stock=stock)
            if self._sets_stock
            else text
        )

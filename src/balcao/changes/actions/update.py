"""Setting products' stock, status and description. No price moves, so no rule applies."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from sqlalchemy import null, select, update

from balcao.changes.actions.base import Action, Values, switch_summary
from balcao.changes.items import UNCHANGED, Item, Refusal, Refusals
from balcao.changes.models import ChangeItem
from balcao.changes.params import Update
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.descriptions import description_digest
from balcao.commerce.events import products_changed
from balcao.commerce.models import Product
from balcao.commerce.rule_inputs import Inspector
from balcao.commerce.waiting import Place, Step
from balcao.core.db import TenantDb
from balcao.core.i18n import _, format_number, ngettext


class Details(NamedTuple):
    id: str
    stock: int | None
    active: bool
    #: It is read only for a change that sets it.
    description: str | None


#: Each field of a product, and the columns of an item that hold it before and after.
_FIELDS = {
    "stock": ("before_stock", "after_stock"),
    "active": ("before_active", "after_active"),
    "description": ("before_text", "after_text"),
}


def _moved(item: Item) -> list[str]:
    """The fields that it changes. The others may be edited meanwhile, and are left alone."""
    return [name for name, (a, b) in _FIELDS.items() if getattr(item, a) != getattr(item, b)]


class UpdateProducts(Action[Update, Details]):
    shape = Update
    columns = (*chain.from_iterable(_FIELDS.values()), "stock_delta")

    @cached_property
    def _given(self) -> set[str]:
        """The parameters that the change or any of its items has."""
        params = self.change.params
        return {name for each in (params, *params.get("items", ())) for name in each}

    @property
    def _fields(self) -> list[str]:
        given = self._given | ({"stock"} if self.follows_the_store else set())
        return [name for name in _FIELDS if name in given]

    @property
    def follows_the_store(self) -> bool:
        return "stock_delta" in self._given

    async def load(self, db: TenantDb, ids: Collection[str]) -> dict[str, Details]:
        text = Product.description if "description" in self._given else null()
        query = select(Product.id, Product.stock, Product.active, text)
        rows = await db.execute(query.where(one_of(db, Product.id, ids)))
        return {row.id: Details._make(row) for row in rows}

    def plan(self, present: Details) -> Item:
        params = self.params_of(present.id)
        item = Item(
            present.id,
            before_stock=present.stock,
            after_stock=present.stock if params.stock is None else params.stock,
            before_active=int(present.active),
            after_active=int(present.active if params.active is None else params.active),
            stock_delta=params.stock_delta or None,
            before_text=present.description,
            after_text=params.description or present.description,
        )
        return self.follow(item, present)

    def follow(self, item: Item, present: Details) -> Item:
        if not item.stock_delta:
            return item
        after = None if present.stock is None else present.stock + item.stock_delta
        return item._replace(before_stock=present.stock, after_stock=after)

    def overwriting(self, item: Item, present: Details) -> Item:
        moved = _moved(item)
        return item._replace(
            before_stock=present.stock,
            after_stock=item.after_stock if "stock" in moved else present.stock,
            before_active=int(present.active),
            after_active=item.after_active if "active" in moved else int(present.active),
            before_text=present.description,
            after_text=item.after_text if "description" in moved else present.description,
        )

    def is_as_previewed(self, item: Item, present: Details) -> bool:
        same = {
            "stock": item.before_stock == present.stock,
            "active": item.before_active == present.active,
            # A platform gives a description back with other spacing.
            "description": item.before_text == present.description
            or description_digest(item.before_text) == description_digest(present.description),
        }
        return all(same[name] for name in _moved(item))

    async def check(
        self,
        db: TenantDb,
        inspector: Inspector,
        items: Sequence[Item],
        present: Mapping[str, Details],
    ) -> Refusals:
        refusals: Refusals = {}
        for item in items:
            if item.stock_delta and item.before_stock is None:
                refusals[item.id] = Refusal("skipped", "untracked")
            elif item.stock_delta and (item.after_stock or 0) < min(0, item.before_stock or 0):
                refusals[item.id] = Refusal("blocked", "not_enough_stock")
            elif not _moved(item):
                refusals[item.id] = UNCHANGED
        return refusals

    async def steps(self, db: TenantDb, items: Sequence[Item]) -> dict[Place, Step]:
        id, steps = self.change.id, {}
        for item in items:
            if item.before_stock != item.after_stock:
                stock = Step(id, item.before_stock, item.after_stock, bool(item.stock_delta))
                steps[Place(item.id, "stock")] = stock
            if item.before_active != item.after_active:
                steps[Place(item.id, "active")] = Step(id, item.before_active, item.after_active)
            if item.before_text != item.after_text:
                before, after = map(description_digest, (item.before_text, item.after_text))
                steps[Place(item.id, "description")] = Step(id, before, after)
        return steps

    async def write(self, db: TenantDb, items: Sequence[Item], moment: datetime) -> None:
        for name in self._fields:
            ids = [item.id for item in items if name in _moved(item)]
            value = self.item_value(getattr(ChangeItem, _FIELDS[name][1]))
            values = {name: value == 1 if name == "active" else value, "updated_at": moment}
            chosen = (Product.store_id == db.store_id) & one_of(db, Product.id, ids)
            await (await db.connection()).execute(update(Product).where(chosen).values(values))
        await products_changed.send(db, [item.id for item in items])

    def values(self, item: ChangeItem) -> tuple[Values, Values]:
        before: Values = {}
        after: Values = {}
        for name in self._fields:
            old, new = (getattr(item, column) for column in _FIELDS[name])
            before[name], after[name] = (bool(old), bool(new)) if name == "active" else (old, new)
        return before, after

    def summary(self) -> str:
        products, params = ngettext("{n} product", "{n} products", self.size), self.params
        if self.change.undo_of and "description" in self._given:
            return _("Put back the earlier details of {products}", products=products)
        if self.change.undo_of:
            return _("Put back the earlier stock or status of {products}", products=products)
        parts = []
        if params.items and self._fields != ["description"]:
            return _("Update {products}, each with its own values", products=products)
        if params.stock_delta:
            parts.append(self._moved_by(params.stock_delta, products))
        if params.active is not None:
            parts.append(switch_summary(products, active=params.active))
        if params.stock is not None:
            stock = format_number(params.stock)
            parts = [
                _("{change}, with a stock of {stock}", change=parts[0], stock=stock)
                if parts
                else _("Set the stock of {products} to {stock}", products=products, stock=stock)
            ]
        if "description" in self._given:
            parts.append(_("Replace the description of {products}", products=products))
        return ". ".join(parts)

    def _moved_by(self, delta: int, products: str) -> str:
        units = format_number(abs(delta))
        if delta > 0:
            return _("Add {units} to the stock of {products}", units=units, products=products)
        return _("Take {units} from the stock of {products}", units=units, products=products)

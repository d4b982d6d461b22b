from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar, cast

from sqlalchemy import ScalarSelect, select
from sqlalchemy.orm import InstrumentedAttribute

from balcao.changes.events import PLATFORM_CHECKS
from balcao.changes.items import (
    DELETED,
    EDITED,
    Item,
    Refusal,
    Refusals,
    already_undone,
    of_change,
    replace_items,
)
from balcao.changes.models import Change, ChangeItem
from balcao.changes.params import Params, PerItem
from balcao.commerce.models import Product
from balcao.commerce.offers import OfferModel
from balcao.commerce.rule_inputs import Inspector
from balcao.commerce.rules.check import Breach
from balcao.commerce.rules.rule import Rule
from balcao.commerce.waiting import Place, Step
from balcao.core.db import TenantDb
from balcao.core.i18n import _

P = TypeVar("P", bound=Params)
#: The present state of a thing, as far as the action cares.
S = TypeVar("S")

Values = dict[str, int | bool | str | None]


class Action(ABC, Generic[P, S]):
    """The steps of one kind of change. Each step takes a batch of items."""

    shape: ClassVar[type[Params]] = Params
    #: What the items are.
    subject: ClassVar[type[Product] | OfferModel] = Product
    #: The fields of `Item` that it uses.
    columns: ClassVar[tuple[str, ...]]

    def __init__(self, change: Change) -> None:
        self.change = change

    @cached_property
    def params(self) -> P:
        return cast(P, self.shape.model_validate(self.change.params))

    @cached_property
    def _own_params(self) -> dict[str, P]:
        params = self.params
        if not isinstance(params, PerItem):
            return {}
        return {
            item["id"]: cast(P, self.shape.model_validate(params.of_item(item)))
            for item in params.items or ()
        }

    def params_of(self, id: str) -> P:
        """A product's own parameters, or else those of the whole change."""
        return self._own_params.get(id, self.params)

    def inspector(self, rules: Collection[Rule]) -> Inspector:
        return Inspector(rules)

    @property
    def size(self) -> int:
        """How many items a summary speaks of: those that pass or, if none does, all."""
        change = self.change
        return change.total - change.blocked - change.skipped or change.total

    async def validate(self, db: TenantDb) -> None:
        """Raise when the proposal as a whole cannot be made."""

    @abstractmethod
    async def load(self, db: TenantDb, ids: Collection[str]) -> Mapping[str, S]: ...

    @abstractmethod
    def plan(self, present: S) -> Item: ...

    async def fit_to_rules(
        self, db: TenantDb, inspector: Inspector, items: list[Item], present: Mapping[str, S]
    ) -> list[Item]:
        """The planned items, where their values depend on what the rules allow."""
        return items

    async def add_warnings(self, db: TenantDb, items: list[Item]) -> list[Item]:
        """The planned items, with `recent_cents` on those that may mislead shoppers."""
        return items

    @property
    def follows_the_store(self) -> bool:
        """Whether its items are worked out again, by `follow`, just before they are applied."""
        return False

    def follow(self, item: Item, present: S) -> Item:
        return item

    def overwriting(self, item: Item, present: S) -> Item:
        """An undo's item, starting from a value that was edited since."""
        return item

    @abstractmethod
    def is_as_previewed(self, item: Item, present: S) -> bool: ...

    @abstractmethod
    async def check(
        self, db: TenantDb, inspector: Inspector, items: Sequence[Item], present: Mapping[str, S]
    ) -> Refusals: ...

    @abstractmethod
    async def write(self, db: TenantDb, items: Sequence[Item], moment: datetime) -> None:
        """Apply items whose rows are already marked as applied."""

    @abstractmethod
    async def steps(self, db: TenantDb, items: Sequence[Item]) -> dict[Place, Step]:
        """What `write` is about to set, for a shop that does not get it at once."""

    @abstractmethod
    def values(self, item: ChangeItem) -> tuple[Values, Values]:
        """The item before and after, as people and platforms see it."""

    @abstractmethod
    def summary(self) -> str: ...

    async def judge(
        self, db: TenantDb, inspector: Inspector, items: Sequence[Item], present: Mapping[str, S]
    ) -> Refusals:
        """The action's own check, then the platform's."""
        refusals = await self.check(db, inspector, items, present)
        for platform_check in PLATFORM_CHECKS:
            allowed = [item for item in items if item.id not in refusals]
            refusals |= await platform_check(db, self.change, allowed)
        return refusals

    async def review(
        self, db: TenantDb, rules: Collection[Rule], items: Sequence[Item]
    ) -> Refusals:
        """Check items that were planned earlier against the store as it is now."""
        present = await self.load(db, [item.id for item in items])
        original = self.change.undo_of
        undone = await already_undone(db, original, items) if original else set()
        stale: Refusals = {}
        for item in items:
            if item.id not in present:
                stale[item.id] = DELETED
            elif item.id in undone or not self.is_as_previewed(item, present[item.id]):
                stale[item.id] = EDITED
        fresh = [item for item in items if item.id not in stale] if stale else items
        return stale | await self.judge(db, self.inspector(rules), fresh, present)

    async def catch_up(self, db: TenantDb, items: Sequence[Item]) -> list[Item]:
        """Bring stored items up to date, where the action follows the store."""
        if not self.follows_the_store:
            return list(items)
        present = await self.load(db, [item.id for item in items])
        latest = [self.follow(i, present[i.id]) if i.id in present else i for i in items]
        moved = [new for old, new in zip(items, latest, strict=True) if new != old]
        await replace_items(db, self.change, self.columns, moved)
        return latest

    def item_value(self, column: InstrumentedAttribute[Any]) -> ScalarSelect[Any]:
        """In an UPDATE of the subject, that column of each row's item."""
        own = select(column).where(of_change(self.change), ChangeItem.id == self.subject.id)
        return own.correlate(self.subject).scalar_subquery()


def blocked_by(breach: Breach) -> Refusal:
    return Refusal("blocked", breach.reason, breach)


def reverse(item: Item) -> Item:
    return item._replace(
        before_cents=item.after_cents,
        after_cents=item.before_cents,
        before_sale=item.after_sale,
        after_sale=item.before_sale,
        recent_cents=None,
        overwrites=None,
        before_stock=item.after_stock,
        after_stock=item.before_stock,
        before_active=item.after_active,
        after_active=item.before_active,
        stock_delta=item.stock_delta and -item.stock_delta,
        before_text=item.after_text,
        after_text=item.before_text,
    )


def switch_summary(things: str, *, active: bool) -> str:
    if active:
        return _("Activate {things}", things=things)
    return _("Deactivate {things}", things=things)

"""One batch on its way to the platform: products, a new coupon, or coupons switched."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Any

from balcao.changes.items import DELETED, EDITED, Item, Refusal, Refusals
from balcao.changes.models import Change
from balcao.commerce.schemas import CouponIn
from balcao.connectors.interface import Connector, Edit, ListedCoupon, Page, Rejected, Scope
from balcao.connectors.sync.coupon_lists import coupon_list, list_refusal
from balcao.connectors.sync.descriptions import is_described, keep_formatting
from balcao.connectors.sync.edits import holds, plan_edits, products_of
from balcao.connectors.sync.link import mark_stale
from balcao.connectors.sync.models import Connection
from balcao.connectors.sync.pulling import groups_of
from balcao.connectors.sync.reconciling import save_page
from balcao.connectors.sync.sale_prices import to_the_second
from balcao.connectors.sync.sale_slots import note_sending, observe
from balcao.core.db import TenantDb
from balcao.core.models import now

NOT_KEPT = Refusal("failed", "not_kept")


def _refusal(rejected: Rejected) -> Refusal:
    return DELETED if rejected.is_gone else Refusal("failed", "rejected", detail=rejected.message)


class Delivery(ABC):
    """The steps, in their order. Each uses the database or the platform, never both."""

    def __init__(
        self, platform: Connector, change: Change, items: Sequence[Item], sent: dict[str, Any]
    ) -> None:
        self.platform, self.change, self.items = platform, change, items
        #: By item, JSON of what this attempt or an earlier one may have written.
        self.sent = sent

    @abstractmethod
    async def prepare(self, db: TenantDb, connection: Connection) -> None: ...

    @abstractmethod
    async def look(self) -> set[str]:
        """Read the batch from the platform. Gives the items that an earlier attempt wrote."""

    @abstractmethod
    async def refresh(self, db: TenantDb, connection: Connection) -> None:
        """Save what was read, apart from our own writes, which would pass for someone's edits."""

    @abstractmethod
    async def plan(self, db: TenantDb, items: Sequence[Item]) -> None:
        """Work out what to send for these, and put it in `sent`."""

    @abstractmethod
    async def send(self, ids: Sequence[str]) -> Refusals:
        """Write those items, and give the ones that the platform does not now hold."""

    @abstractmethod
    async def conclude(
        self, db: TenantDb, connection: Connection, refused: Collection[str]
    ) -> None:
        """After the record. A refused item may have left the platform in any state."""


class Products(Delivery):
    async def prepare(self, db: TenantDb, connection: Connection) -> None:
        groups = await groups_of(db, await products_of(db, self.change, self.items))
        self._groups = {id: group or id for id, group in groups.items()}

    async def look(self) -> set[str]:
        self._page = await self.platform.read("product", set(self._groups.values()))
        self._shelves = {listed.product.id: listed.shelf for listed in self._page.products}
        self._written = {
            id: [edit for edit in map(Edit.model_validate, edits) if self._holds(edit)]
            for id, edits in self.sent.items()
        }
        return {id for id, edits in self._written.items() if len(edits) == len(self.sent[id])}

    def _holds(self, edit: Edit) -> bool:
        shelf = self._shelves.get(edit.id)
        return holds(edit, shelf) and is_described(edit, self._page.descriptions)

    async def refresh(self, db: TenantDb, connection: Connection) -> None:
        ours = {edit.id for edits in self._written.values() for edit in edits}
        await save_page(db, connection, self._page, but=ours)

    async def plan(self, db: TenantDb, items: Sequence[Item]) -> None:
        plan = await plan_edits(db, self.platform.capabilities, self.change, items, self._shelves)
        self._edits = plan.edits
        await note_sending(db, plan.fillings)
        planned = [edit for edits in plan.edits.values() for edit in edits]
        await keep_formatting(db, self.change, planned, self._page.descriptions)
        for id, edits in self._edits.items():
            by_product = {edit.id: edit for edit in [*self._written.get(id, ()), *edits]}
            self.sent[id] = [
                edit.model_dump(mode="json", exclude_unset=True) for edit in by_product.values()
            ]

    async def send(self, ids: Sequence[str]) -> Refusals:
        refusals = await self._send_shelves(ids)
        return refusals | await self._send_descriptions([id for id in ids if id not in refusals])

    async def _send_descriptions(self, ids: Sequence[str]) -> Refusals:
        edits = (edit for id in ids for edit in self._edits[id])
        due = [edit for edit in edits if not is_described(edit, self._page.descriptions)]
        wanted = {edit.group_id or edit.id: edit.description or "" for edit in due}
        replies = await self.platform.write_descriptions(wanted) if wanted else {}
        refusals: Refusals = {}
        for edit in due:
            if isinstance(reply := replies[group := edit.group_id or edit.id], Rejected):
                refusals[edit.id] = _refusal(reply)
            elif not is_described(edit, {group: reply}):
                refusals[edit.id] = NOT_KEPT
        return refusals

    async def _send_shelves(self, ids: Sequence[str]) -> Refusals:
        planned = ((id, edit) for id in ids for edit in self._edits[id])
        due = [(id, edit) for id, edit in planned if not holds(edit, self._shelves.get(edit.id))]
        for _id, edit in due:
            edit.before = self._shelves.get(edit.id)
        edits = list({edit.id: edit for _id, edit in due}.values())
        replies = await self.platform.write_products(edits) if edits else {}
        refusals: Refusals = {}
        for id, edit in due:
            reply = replies[edit.id]
            if not isinstance(reply, Rejected):
                self._shelves[edit.id] = reply
                if not holds(edit, reply):
                    refusals[id] = NOT_KEPT
            elif id == edit.id or not reply.is_gone:  # A promotion outlives one of its products.
                refusals[id] = _refusal(reply)
        return refusals

    async def conclude(
        self, db: TenantDb, connection: Connection, refused: Collection[str]
    ) -> None:
        doubtful = [edit["id"] for id in refused for edit in self.sent.get(id, ())]
        await mark_stale(db, "product", [self._groups.get(id, id) for id in doubtful])
        if not self.platform.capabilities.dated_sales:
            ids = {edit["id"] for edits in self.sent.values() for edit in edits}
            await observe(
                db, connection, {id: self._shelves[id] for id in ids & set(self._shelves)}
            )


class CouponSwitches(Delivery):
    @property
    def _active(self) -> bool:
        return self.change.action == "coupon.activate"

    async def prepare(self, db: TenantDb, connection: Connection) -> None:
        theirs = {ours: id for id, ours in connection.coupon_aliases.items()}
        self._ids = {item.id: theirs.get(item.id, item.id) for item in self.items}

    async def look(self) -> set[str]:
        self._page: Page = await self.platform.read("coupon", self._ids.values())
        states = {listed.coupon.id: listed.coupon.active for listed in self._page.coupons}
        self._written = {id for id in self.sent if states.get(self._ids[id]) == self._active}
        return self._written

    async def refresh(self, db: TenantDb, connection: Connection) -> None:
        await save_page(db, connection, self._page, but=self._written)

    async def plan(self, db: TenantDb, items: Sequence[Item]) -> None:
        self.sent |= {item.id: self._active for item in items}

    async def send(self, ids: Sequence[str]) -> Refusals:
        theirs = [self._ids[id] for id in ids]
        replies = await self.platform.switch_coupons(theirs, active=self._active)
        return {
            id: _refusal(reply) if isinstance(reply, Rejected) else NOT_KEPT
            for id in ids
            if (reply := replies[self._ids[id]]) is not self._active
        }

    async def conclude(
        self, db: TenantDb, connection: Connection, refused: Collection[str]
    ) -> None:
        await mark_stale(db, "coupon", [self._ids[id] for id in refused if id in self.sent])


class NewCoupon(Delivery):
    """All its products are one batch, so that the coupon appears whole."""

    _made: ListedCoupon | None = None

    def _wanted(self) -> CouponIn:
        terms = self.change.params | {"id": str(self.change.id), "product_ids": self._listed}
        return CouponIn.model_validate(terms)

    def _is_as_wanted(self, made: ListedCoupon) -> bool:
        wanted, coupon = self._wanted(), made.coupon
        terms = (
            "active",
            "discount_pct",
            "amount_cents",
            "min_order_cents",
            "per_customer",
            "stacks",
            "max_uses",
            "free_shipping",
        )
        moment = now()
        starts = {to_the_second(max(each.starts_at or moment, moment)) for each in (wanted, coupon)}
        return (
            all((getattr(wanted, name) or 0) == (getattr(coupon, name) or 0) for name in terms)
            and len(starts) == 1
            and to_the_second(wanted.ends_at) == coupon.ends_at
            and made.covers == Scope(frozenset(wanted.product_ids or ()))
            and made.excludes == Scope()
        )

    async def prepare(self, db: TenantDb, connection: Connection) -> None:
        await self._list(db)

    async def _list(self, db: TenantDb) -> None:
        self._listed = await coupon_list(db, self.platform.capabilities, self.change, self.sent)

    async def look(self) -> set[str]:
        self._made = await self.platform.find_coupon(self._wanted()) if self.sent else None
        return set(self.sent) if self._made and self._is_as_wanted(self._made) else set()

    async def refresh(self, db: TenantDb, connection: Connection) -> None:
        pass

    async def plan(self, db: TenantDb, items: Sequence[Item]) -> None:
        if not self._made:
            self.sent = dict.fromkeys(item.id for item in items)
            await self._list(db)

    async def send(self, ids: Sequence[str]) -> Refusals:
        if self._made and self._is_as_wanted(self._made):  # It was made without these.
            return dict.fromkeys(ids, EDITED)
        if not self._made and (
            reason := list_refusal(type(self.platform), self.change, self._listed)
        ):
            return dict.fromkeys(ids, _refusal(Rejected(reason)))
        made = self._made or await self.platform.add_coupon(self._wanted())
        if isinstance(made, Rejected):
            return dict.fromkeys(ids, _refusal(made))
        self._made = made
        if self._is_as_wanted(made):
            return {}
        # Nobody confirmed a coupon on other terms.
        await self.platform.switch_coupons([made.coupon.id], active=False)
        return dict.fromkeys(ids, NOT_KEPT)

    async def conclude(
        self, db: TenantDb, connection: Connection, refused: Collection[str]
    ) -> None:
        if self._made and len(refused) < len(self.items):
            alias = {self._made.coupon.id: str(self.change.id)}
            connection.coupon_aliases = connection.coupon_aliases | alias
            # What the platform filled in, such as a start, would later pass for someone's edit.
            await save_page(db, connection, Page("coupon", coupons=[self._made]))
        elif self._made:
            await mark_stale(db, "coupon", [self._made.coupon.id])


def delivery_for(change: Change) -> type[Delivery]:
    if change.action == "coupon.create":
        return NewCoupon
    return CouponSwitches if change.action.startswith("coupon.") else Products

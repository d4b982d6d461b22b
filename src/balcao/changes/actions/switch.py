"""Switching promotions and coupons off, which no rule forbids, and on, which is checked."""

import asyncio
import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import ClassVar, NamedTuple

from pydantic_core import to_json
from sqlalchemy import select, update

from balcao.changes.actions.base import Action, Values, blocked_by, switch_summary
from balcao.changes.items import UNCHANGED, Item, Refusal, Refusals
from balcao.changes.models import ChangeItem
from balcao.changes.params import Params
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.batches import in_batches
from balcao.commerce.models import Coupon, Promotion
from balcao.commerce.offer_coverage import (
    AimedOffer,
    Reach,
    load_offers,
    load_reach,
    not_ended,
    reached_products,
    taken_codes,
)
from balcao.commerce.offers import OfferModel, announce_offers, listed_products
from balcao.commerce.rule_inputs import Figures, Inspector, load_figures
from balcao.commerce.waiting import Place, Step
from balcao.core.db import TenantDb
from balcao.core.i18n import ngettext
from balcao.core.models import now


class Switch(NamedTuple):
    id: str
    active: bool
    terms: int


class SwitchOffers(Action[Params, Switch]):
    subject: ClassVar[OfferModel]
    columns = ("before_active", "after_active", "terms")

    @property
    def _activates(self) -> bool:
        return self.change.action.endswith(".activate")

    async def load(self, db: TenantDb, ids: Collection[str]) -> dict[str, Switch]:
        model = self.subject
        chosen = one_of(db, model.id, ids)
        offers = await load_offers(db, model, chosen)
        switches = await db.execute(select(model.id, model.active).where(chosen))
        return {id: Switch(id, active, _digest(offers[id])) for id, active in switches}

    def plan(self, present: Switch) -> Item:
        return Item(
            present.id,
            before_active=int(present.active),
            after_active=int(self._activates),
            terms=present.terms,
        )

    def overwriting(self, item: Item, present: Switch) -> Item:
        return self.plan(present)

    def is_as_previewed(self, item: Item, present: Switch) -> bool:
        return (item.before_active, item.terms) == (present.active, present.terms)

    async def check(
        self,
        db: TenantDb,
        inspector: Inspector,
        items: Sequence[Item],
        present: Mapping[str, Switch],
    ) -> Refusals:
        refusals = {item.id: UNCHANGED for item in items if item.before_active == item.after_active}
        if self._activates:
            ids = [item.id for item in items if item.id not in refusals]
            refusals |= await self._check_activation(db, inspector, ids)
        return refusals

    async def _check_activation(
        self, db: TenantDb, inspector: Inspector, ids: Collection[str]
    ) -> Refusals:
        """An offer is refused whole when any product that it reaches would break a rule."""
        model = self.subject
        waking = one_of(db, model.id, ids) & not_ended(model, now())
        refusals: Refusals = {}
        for batch in in_batches(
            await reached_products(db, model, waking) if inspector.rules else []
        ):
            products = await load_figures(db, batch)
            await inspector.load(db, batch)
            reach = await load_reach(db, batch, {model: waking})
            await asyncio.to_thread(_add_refusals, refusals, inspector, reach, products.values())
        return refusals

    async def write(self, db: TenantDb, items: Sequence[Item], moment: datetime) -> None:
        model, ids = self.subject, [item.id for item in items]
        chosen = (model.store_id == db.store_id) & one_of(db, model.id, ids)
        switch = update(model).where(chosen).values(active=self._activates, updated_at=moment)
        await (await db.connection()).execute(switch)
        await announce_offers(db, model, ids)

    def values(self, item: ChangeItem) -> tuple[Values, Values]:
        return {"active": bool(item.before_active)}, {"active": bool(item.after_active)}


def _digest(aimed: AimedOffer) -> int:
    return zlib.crc32(to_json(aimed))


def _add_refusals(
    refusals: Refusals, inspector: Inspector, waking: Reach, products: Iterable[Figures]
) -> None:
    for product in products:
        for offer in inspector.offers(product, waking):
            if offer.id not in refusals and (breach := inspector.check_offer(product, offer)):
                refusals[offer.id] = blocked_by(breach)


class SwitchPromotions(SwitchOffers):
    subject = Promotion

    async def steps(self, db: TenantDb, items: Sequence[Item]) -> dict[Place, Step]:
        lists = await listed_products(db, Promotion, [item.id for item in items])
        steps: dict[Place, Step] = {}
        for item in items:
            step = Step(self.change.id, item.before_active, item.after_active)
            ids = lists[item.id] or await reached_products(db, Promotion, Promotion.id == item.id)
            steps |= {Place(id, "promotion", item.id): step for id in ids}
        return steps

    def summary(self) -> str:
        things = ngettext("{n} promotion", "{n} promotions", self.size)
        return switch_summary(things, active=self._activates)


class SwitchCoupons(SwitchOffers):
    subject = Coupon

    async def steps(self, db: TenantDb, items: Sequence[Item]) -> dict[Place, Step]:
        return {
            Place(item.id, "coupon"): Step(self.change.id, item.before_active, item.after_active)
            for item in items
        }

    async def _check_activation(
        self, db: TenantDb, inspector: Inspector, ids: Collection[str]
    ) -> Refusals:
        refusals = await super()._check_activation(db, inspector, ids)
        waking = one_of(db, Coupon.id, ids) & not_ended(Coupon, now())
        query = select(Coupon.id, Coupon.code_key).where(waking).order_by(Coupon.id)
        codes = dict((await db.execute(query)).all())
        taken = await taken_codes(db, codes.values())
        for id, code in codes.items():
            if code in taken:
                refusals[id] = Refusal("blocked", "code_taken")
            elif id not in refusals:
                taken.add(code)
        return refusals

    def summary(self) -> str:
        things = ngettext("{n} coupon", "{n} coupons", self.size)
        return switch_summary(things, active=self._activates)

"""A new coupon, and what it shares with a new promotion. The items are the products covered."""

import asyncio
from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta
from decimal import Decimal
from functools import cached_property
from typing import Any, ClassVar, TypeVar, cast

from babel.dates import format_date
from sqlalchemy import literal, select, update

from balcao.accounts.stores import get_store
from balcao.changes.actions.base import Action, Values, blocked_by
from balcao.changes.items import EDITED, Item, Refusal, Refusals, span
from balcao.changes.models import ChangeItem
from balcao.changes.params import NewCoupon, NewOffer
from balcao.commerce.catalog.price_history import recent_prices
from balcao.commerce.events import products_changed
from balcao.commerce.models import Coupon, Promotion
from balcao.commerce.offer_coverage import is_live, load_offers, taken_codes
from balcao.commerce.offers import LISTS, OfferModel, upsert_offers
from balcao.commerce.rule_inputs import Inspector
from balcao.commerce.rules.amounts import format_percent, to_ppm
from balcao.commerce.rules.prices import Discount, Offer, lowest_price
from balcao.commerce.schemas import CouponIn, OfferIn
from balcao.commerce.shelves import Shelf, load_shelves
from balcao.commerce.waiting import Place, Step
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _, format_money, locale, ngettext
from balcao.core.models import now
from balcao.text.folding import fold

P = TypeVar("P", bound=NewOffer)


def discount_of(terms: Mapping[str, Any]) -> Discount:
    """Terms that name no discount, as for free shipping alone, take nothing off."""
    amount, price = terms.get("amount_cents"), terms.get("price_cents")
    ppm = None if amount or price else to_ppm(Decimal(str(terms.get("discount_pct", 0))))
    return Discount(ppm, amount, price, terms.get("min_order_cents") or 0)


class CreateOffer(Action[P, Shelf]):
    """The offer takes the change's id, and its list grows with each applied batch."""

    columns = (
        "before_cents",
        "after_cents",
        "high_cents",
        "before_paid",
        "after_paid",
        "recent_cents",
    )
    model: ClassVar[OfferModel]
    offer_shape: ClassVar[type[OfferIn]]

    @cached_property
    def offer(self) -> Offer:
        """As it is stored, apart from any price that a product has for itself."""
        params, terms = self.params, self._terms
        return Offer(
            str(self.change.id),
            self.model is Coupon,
            discount_of(terms),
            cast(datetime | None, params.starts_at),
            cast(datetime | None, params.ends_at),
            terms.get("stacks", False),
        )

    @property
    def _terms(self) -> dict[str, Any]:
        """The fields of `offer_shape`."""
        return self.change.params

    def offer_on(self, item: Item) -> Offer:
        return self.offer

    async def load(self, db: TenantDb, ids: Collection[str]) -> dict[str, Shelf]:
        return await load_shelves(db, ids)

    def plan(self, present: Shelf) -> Item:
        return self._item(present, self.offer)

    def _item(self, present: Shelf, offer: Offer) -> Item:
        product, moment = present.figures, now()
        price, start = product.price_cents, max(moment, offer.starts_at or moment)
        return Item(
            product.id,
            price,
            offer.discount.price_cents or offer.discount.apply(price),
            product.high_cents,
            before_paid=lowest_price(price, present.promotions, moment),
            after_paid=lowest_price(price, [*present.promotions, offer], start),
        )

    async def add_warnings(self, db: TenantDb, items: list[Item]) -> list[Item]:
        since = now() - timedelta(days=(await get_store(db)).recent_price_days)
        recent = await recent_prices(db, [item.id for item in items], since)
        return [
            item._replace(recent_cents=recent[item.id])
            if recent.get(item.id, item.before_cents) < item.before_cents
            else item
            for item in items
        ]

    def is_as_previewed(self, item: Item, present: Shelf) -> bool:
        return item.before_cents == present.figures.price_cents

    async def check(
        self,
        db: TenantDb,
        inspector: Inspector,
        items: Sequence[Item],
        present: Mapping[str, Shelf],
    ) -> Refusals:
        if self.change.applied and not await self._is_intact(db):
            return {item.id: EDITED for item in items}
        await inspector.load(db, present)
        return await asyncio.to_thread(self._refusals, inspector, items, present)

    async def _is_intact(self, db: TenantDb) -> bool:
        """Whether the offer that an earlier batch made still has the terms that are checked."""
        made = await load_offers(
            db, self.model, self.model.id == self.offer.id, is_live(self.model, now())
        )
        return [aimed.offer for aimed in made.values()] == [self.offer]

    def _refusals(
        self, inspector: Inspector, items: Sequence[Item], present: Mapping[str, Shelf]
    ) -> Refusals:
        refusals = ((item.id, self._refusal(inspector, item, present[item.id])) for item in items)
        return {id: refusal for id, refusal in refusals if refusal}

    def _refusal(self, inspector: Inspector, item: Item, shelf: Shelf) -> Refusal | None:
        if breach := inspector.check_offer(shelf.figures, self.offer_on(item)):
            return blocked_by(breach)
        return Refusal("blocked", "not_positive") if item.after_cents <= 0 else None

    async def write(self, db: TenantDb, items: Sequence[Item], moment: datetime) -> None:
        id, model = self.offer.id, self.model
        if not self.change.applied:
            new = self.offer_shape(id=id, product_ids=[], **self._terms)
            await upsert_offers(db, model, [new])
        await db.execute(update(model).filter_by(id=id).values(updated_at=moment))
        own = {"price_cents": ChangeItem.after_cents} if "product_prices" in self._terms else {}
        covered = select(ChangeItem.store_id, literal(id), ChangeItem.id, *own.values()).where(
            span(self.change, items[0].id, items[-1].id, "applied")
        )
        listing = db.insert(LISTS[model]).from_select(
            ["store_id", "offer_id", "product_id", *own], covered
        )
        await (await db.connection()).execute(listing.on_conflict_do_nothing())
        if model is Promotion:
            await products_changed.send(db, [item.id for item in items])

    def values(self, item: ChangeItem) -> tuple[Values, Values]:
        return {"price_cents": item.before_cents}, {"price_cents": item.after_cents}

    @abstractmethod
    def _opening(self, discount: str, products: str) -> list[str]: ...

    def summary(self) -> str:
        percent, amount = self.params.discount_pct, self.params.amount_cents
        discount = format_percent(percent) if percent else format_money(amount or 0)
        parts = self._opening(discount, ngettext("{n} product", "{n} products", self.size))
        if start := self.offer.starts_at:
            parts.append(_("from {time}", time=_local(start)))
        if end := self.offer.ends_at:
            # Midnight reads as the first moment of a day that is not included.
            last = end if end.hour or end.minute else end - timedelta(minutes=1)
            parts.append(_("until {time}", time=_local(last)))
        else:
            parts.append(_("with no end date"))
        return ", ".join(parts)


def _local(moment: datetime) -> str:
    """Parameters keep the offset of the store's time zone."""
    day = format_date(moment, "short" if locale() == "pt_BR" else "medium", locale=locale())
    return f"{day} {moment:%H:%M}"


class CreateCoupon(CreateOffer[NewCoupon]):
    shape = NewCoupon
    model = Coupon
    offer_shape = CouponIn

    async def steps(self, db: TenantDb, items: Sequence[Item]) -> dict[Place, Step]:
        is_new = not self.change.applied
        return {Place(self.offer.id, "coupon"): Step(self.change.id, 0, 1)} if is_new else {}

    async def validate(self, db: TenantDb) -> None:
        if await taken_codes(db, [fold(self.params.code)]):
            raise Invalid(_("An active coupon already has the code {code}.", code=self.params.code))

    async def check(
        self,
        db: TenantDb,
        inspector: Inspector,
        items: Sequence[Item],
        present: Mapping[str, Shelf],
    ) -> Refusals:
        if not self.change.applied and await taken_codes(db, [fold(self.params.code)]):
            return {item.id: Refusal("blocked", "code_taken") for item in items}
        return await super().check(db, inspector, items, present)

    def _opening(self, discount: str, products: str) -> list[str]:
        params = self.params
        named = {"code": params.code, "products": products}
        if not (params.discount_pct or params.amount_cents):
            parts = [_("Create the coupon {code}: free shipping on {products}", **named)]
        else:
            parts = [
                _("Create the coupon {code}: {discount} off {products}", discount=discount, **named)
            ]
            parts += [_("with free shipping")] if params.free_shipping else []
        if params.min_order_cents:
            parts.append(_("on orders from {amount}", amount=format_money(params.min_order_cents)))
        if params.per_customer:
            parts.append(
                ngettext("{n} use per customer", "{n} uses per customer", params.per_customer)
            )
        if params.max_uses:
            parts.append(ngettext("{n} use in all", "{n} uses in all", params.max_uses))
        if params.public:
            parts.append(_("agents may offer it"))
        parts.append(_("on top of promotions") if params.stacks else _("not on top of promotions"))
        return parts

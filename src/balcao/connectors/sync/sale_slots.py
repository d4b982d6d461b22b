"""Whose sale price each product shows, on a platform whose sale prices have no dates.

A product has one slot for a sale price. It should hold the lowest of the promotions that are
running. One of those may be the sale price that the merchant set on the platform, which stays
here as a promotion while another covers it, and so comes back afterwards. What Balcão is about to
write is saved first, so that after a crash it is not taken for someone's edit.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import delete, func, select, true

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.models import Promotion
from balcao.commerce.offers import sale_id, upsert_promotions
from balcao.commerce.rules.prices import Offer
from balcao.commerce.schemas import PromotionIn
from balcao.connectors.interface import Sale, Shelf
from balcao.connectors.sync.models import Connection, SaleSlot
from balcao.connectors.sync.sale_prices import (
    drop_from_promotions,
    fits,
    has_ended,
    promotions_on,
    sale_under,
    save_own_sales,
)
from balcao.connectors.sync.sale_problems import note_problem
from balcao.core.db import TenantDb
from balcao.core.models import now


class Filling(NamedTuple):
    """What a slot holds. With no promotion, it is the merchant's own sale price, or nothing."""

    promotion_id: str | None = None
    cents: int | None = None

    @property
    def sale(self) -> Sale | None:
        return None if self.cents is None else Sale(self.cents)


class Slot(NamedTuple):
    """See `SaleSlot`."""

    due_at: datetime | None = None
    held_for: str | None = None
    held_cents: int | None = None
    sending: bool = False
    sent_for: str | None = None
    sent_cents: int | None = None
    stuck: bool = False

    def is_due(self) -> bool:
        return self.due_at is not None and self.due_at <= now()


def best_filling(product_id: str, list_cents: int, offers: Iterable[Offer]) -> Filling:
    """The lowest price of those that are running. In a tie, the merchant's own stays."""
    moment, own = now(), sale_id(product_id)
    sales = {o.id: sale_under(o, list_cents) for o in offers if o.runs_at(moment)}
    usable = [id for id, sale in sales.items() if fits(sale, list_cents)]
    best = min(usable, key=lambda id: (sales[id].cents, id != own, id), default=None)
    return Filling(None if best == own else best, sales[best].cents) if best else Filling()


async def load_slots(db: TenantDb, ids: Collection[str]) -> dict[str, Slot]:
    query = select(SaleSlot.product_id, *(getattr(SaleSlot, name) for name in Slot._fields))
    rows = await db.execute(query.where(one_of(db, SaleSlot.product_id, ids)))
    return {id: Slot(*values) for id, *values in rows}


async def save_slots(db: TenantDb, slots: Mapping[str, Slot]) -> None:
    rows = [slot._asdict() | {"product_id": id} for id, slot in slots.items()]
    await db.upsert_many(SaleSlot, rows, update=Slot._fields)


async def note_sending(db: TenantDb, fillings: Mapping[str, Filling]) -> None:
    slots = await load_slots(db, fillings)
    await save_slots(
        db,
        {
            id: slots.get(id, Slot())._replace(sending=True, sent_for=promotion, sent_cents=cents)
            for id, (promotion, cents) in fillings.items()
        },
    )


async def reschedule(db: TenantDb, connection: Connection) -> None:
    connection.sale_due_at = await db.scalar(select(func.min(SaleSlot.due_at)))


async def observe(
    db: TenantDb, connection: Connection, shelves: Mapping[str, Shelf], *, settled: bool = False
) -> None:
    """Make promotions and slots agree with what the platform shows.

    A slot that was due stays due, unless its start or end has just been `settled`.
    """
    slots = await load_slots(db, shelves)
    holders = await _explain(db, connection, shelves, slots)
    offers = await promotions_on(db, shelves, Promotion.active == true())
    changed, unused = {}, []
    for id, shelf in shelves.items():
        old = slots.get(id)
        new = _next_slot(id, shelf, holders[id], offers[id], old or Slot(), settled)
        if new is None and old:
            unused.append(id)
        elif new is not None and new != old:
            changed[id] = new
    await save_slots(db, changed)
    if unused:
        await db.execute(delete(SaleSlot).where(one_of(db, SaleSlot.product_id, unused)))
    await reschedule(db, connection)


def _next_slot(
    id: str, shelf: Shelf, holder: str | None, offers: Sequence[Offer], old: Slot, settled: bool
) -> Slot | None:
    """None when there is nothing left to start, end or remember."""
    moment, shown = now(), shelf.sale and shelf.sale.cents
    ours = [offer for offer in offers if offer.id != sale_id(id) and not has_ended(offer)]
    wanted = best_filling(id, shelf.price_cents, offers)
    is_right = wanted.cents == shown or not (ours or holder)
    if is_right:
        holder = wanted.promotion_id
    times = [at for o in ours for at in (o.starts_at, o.ends_at) if at and at > moment]
    times += [] if is_right else [moment]
    times += [old.due_at] if old.due_at and old.is_due() and not settled else []
    if not (ours or holder or times):
        return None
    due_at, stuck = min(times, default=None), old.stuck and not is_right
    return Slot(due_at, holder, shown if holder else None, stuck=stuck)


def _holder(slot: Slot | None, shelf: Shelf, running: Sequence[Offer]) -> tuple[str | None, bool]:
    """The promotion whose price is shown, and whether anything here accounts for that price."""
    shown = shelf.sale and shelf.sale.cents
    if slot is None:  # Its promotions date from before the connection.
        same = (o.id for o in running if sale_under(o, shelf.price_cents).cents == shown)
        return (holder := next(same, None)), holder is not None
    if slot.sending and shown == slot.sent_cents:
        return slot.sent_for, True
    if slot.held_for and shown != slot.held_cents:
        return None, False
    return slot.held_for, True


async def _explain(
    db: TenantDb, connection: Connection, shelves: Mapping[str, Shelf], slots: Mapping[str, Slot]
) -> dict[str, str | None]:
    """Each product's holder. One whose prices someone edited leaves the running promotions."""
    moment, offers = now(), await promotions_on(db, shelves, Promotion.active == true())
    holders: dict[str, str | None] = {}
    own: dict[str, Sale | None] = {}
    kept: list[tuple[str, Offer, Sale]] = []
    lost, edited = defaultdict(list), defaultdict(list)
    for id, shelf in shelves.items():
        slot, by_id = slots.get(id), {offer.id: offer for offer in offers[id]}
        own_offer = by_id.pop(sale_id(id), None)
        running = [offer for offer in by_id.values() if offer.runs_at(moment)]
        holder, explained = _holder(slot, shelf, running)
        held = next((offer for offer in running if offer.id == holder), None)
        if held and shelf.sale and sale_under(held, shelf.price_cents).cents != shelf.sale.cents:
            kept.append((id, held, shelf.sale))
            holder, explained = _kept_id(id), False
        elif not holder and shelf.sale != (own_offer and sale_under(own_offer, shelf.price_cents)):
            own[id] = shelf.sale
        holders[id] = holder
        if not explained:
            for offer in running:
                lost[offer.id].append(id)
            if slot and slot.held_for:
                edited[slot.held_for].append(id)
    for promotion_id, ids in edited.items():
        await note_problem(db, connection, promotion_id, "edited", ids)
    await drop_from_promotions(db, lost)
    await save_own_sales(db, own)
    if kept:
        await _keep_until_the_end(db, kept)
    return holders


def _kept_id(product_id: str) -> str:
    return f"kept:{product_id}"


async def _keep_until_the_end(db: TenantDb, kept: Sequence[tuple[str, Offer, Sale]]) -> None:
    """Someone edited the list price under our sale price, which stays as it is and still ends."""
    named = one_of(db, Promotion.id, {offer.id for _id, offer, _sale in kept})
    names = dict((await db.execute(select(Promotion.id, Promotion.name).where(named))).all())
    promotions = [
        PromotionIn(
            id=_kept_id(id),
            name=names[offer.id],
            product_ids=[id],
            price_cents=sale.cents,
            ends_at=offer.ends_at,
        )
        for id, offer, sale in kept
    ]
    await upsert_promotions(db, promotions)

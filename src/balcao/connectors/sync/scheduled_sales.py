"""Starting and ending sales on a platform whose sale prices have no dates.

Each round reads the products that are due, checks the rules for what is about to start, writes
the price that should be shown now, and records the platform's answer. Nothing depends on how late
it runs or on how far an earlier round came.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from sqlalchemy import func, select, true

from balcao.changes.models import Change
from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.events import lock_catalogue
from balcao.commerce.models import Product, Promotion
from balcao.commerce.offers import sale_id
from balcao.commerce.rule_inputs import Inspector, load_figures
from balcao.commerce.rules.prices import Offer
from balcao.connectors.interface import Edit, ListedProduct, Rejected, Shelf
from balcao.connectors.sync.link import Link, mark_stale
from balcao.connectors.sync.models import Connection, SaleSlot
from balcao.connectors.sync.reconciling import save_page
from balcao.connectors.sync.sale_prices import (
    drop_from_promotions,
    fits,
    has_ended,
    promotions_on,
    sale_under,
)
from balcao.connectors.sync.sale_problems import Cause, note_problem
from balcao.connectors.sync.sale_slots import (
    Filling,
    Slot,
    best_filling,
    load_slots,
    note_sending,
    observe,
    reschedule,
    save_slots,
)
from balcao.core.db import TenantDb
from balcao.core.models import now
from balcao.memory.business import binding_rules

#: The products of a round. The other variants of their groups that are due go with them.
ROUND = 600
#: The wait before another try at ending a sale that the platform would not end.
TRY_AGAIN = timedelta(minutes=15)

#: Product ids by promotion id, cause and detail.
_Problems = defaultdict[tuple[str, Cause, str], list[str]]


async def settle_sales(link: Link) -> None:
    async with link.tenant.read() as db:
        group = func.coalesce(Product.group_id, Product.id)
        due = select(group).join(SaleSlot).where(SaleSlot.due_at <= now())
        groups = set(await db.scalars(due.order_by(group).limit(ROUND)))
    page = await link.platform.read("product", groups)

    async with link.write() as (db, connection):
        await save_page(db, connection, page)
        slots = await load_slots(db, [each.product.id for each in page.products])
        slots = {id: slot for id, slot in slots.items() if slot.is_due()}
        listed = {each.product.id: each for each in page.products if each.product.id in slots}
        fillings = await _plan(db, connection, listed, slots)
        await note_sending(db, fillings)

    edits = [
        Edit(id=id, group_id=each.product.group_id, sale=fillings[id].sale, before=each.shelf)
        for id, each in listed.items()
        if id in fillings
    ]
    replies = await link.platform.write_products(edits) if edits else {}

    async with link.write() as (db, connection):
        await lock_catalogue(db)
        await _record(db, connection, listed, slots, fillings, replies)
        connection.clear_error()


async def _plan(
    db: TenantDb,
    connection: Connection,
    listed: Mapping[str, ListedProduct],
    slots: Mapping[str, Slot],
) -> dict[str, Filling]:
    """What to write. A product that may not go on sale after all leaves its promotion."""
    moment, offers = now(), await promotions_on(db, listed, Promotion.active == true())
    starting = defaultdict(list)
    for id in listed:
        for offer in offers[id]:
            if offer.runs_at(moment) and offer.id not in (sale_id(id), slots[id].held_for):
                starting[offer].append(id)
    problems = _Problems(list)
    for offer, ids in starting.items():
        for id, (cause, detail) in (await _refusals(db, offer, ids)).items():
            problems[offer.id, cause, detail].append(id)
            offers[id].remove(offer)
    await _report(db, connection, problems)
    wanted = {
        id: best_filling(id, each.product.price_cents, offers[id]) for id, each in listed.items()
    }
    return {id: filling for id, filling in wanted.items() if filling.sale != listed[id].sale}


async def _refusals(db: TenantDb, offer: Offer, ids: Sequence[str]) -> dict[str, tuple[Cause, str]]:
    """Rules, costs, list prices and coupons may all have changed since it was confirmed."""
    proposer = None
    with suppress(ValueError):  # A promotion that a change made has that change's id.
        proposer = await db.scalar(select(Change.proposed_by).filter_by(id=UUID(offer.id)))
    inspector, tree = (
        Inspector((await binding_rules(db, proposer)).values()),
        await category_tree(db),
    )
    await inspector.load(db, ids)
    refusals: dict[str, tuple[Cause, str]] = {}
    for id, product in (await load_figures(db, ids)).items():
        if breach := inspector.check_offer(product, offer):
            refusals[id] = "rule", tree.describe(breach.rule)
        elif not fits(sale_under(offer, product.price_cents), product.price_cents):
            refusals[id] = "not_lower", ""
    return refusals


async def _record(
    db: TenantDb,
    connection: Connection,
    listed: Mapping[str, ListedProduct],
    slots: Mapping[str, Slot],
    fillings: Mapping[str, Filling],
    replies: Mapping[str, Shelf | Rejected],
) -> None:
    shelves = {id: each.shelf for id, each in listed.items()}
    problems, stuck = await _missed(db, slots), []
    for id, filling in fillings.items():
        reply, slot = replies[id], slots[id]
        if isinstance(reply, Shelf):
            shelves[id] = reply
        if shelves[id].sale == filling.sale:
            continue
        detail = reply.message if isinstance(reply, Rejected) else ""
        stuck.append(id)
        if isinstance(reply, Rejected) and reply.is_gone:
            await mark_stale(db, "product", [listed[id].product.group_id or id])
        elif filling.promotion_id:
            problems[filling.promotion_id, "not_started", detail].append(id)
        elif slot.held_for and not slot.stuck:
            problems[slot.held_for, "not_ended", detail].append(id)
    await _report(db, connection, problems)
    await observe(db, connection, shelves, settled=True)
    later = {
        id: slot._replace(due_at=now() + TRY_AGAIN, stuck=True)
        for id, slot in (await load_slots(db, stuck)).items()
        if slot.is_due()
    }
    await save_slots(db, later)
    await reschedule(db, connection)


async def _missed(db: TenantDb, slots: Mapping[str, Slot]) -> _Problems:
    """The sales that were still to start, and whose end has passed too."""
    problems = _Problems(list)
    for id, offers in (await promotions_on(db, slots, Promotion.active == true())).items():
        due_at, held_for = slots[id].due_at, slots[id].held_for
        for offer in filter(has_ended, offers):
            if offer.starts_at and due_at and offer.starts_at >= due_at and offer.id != held_for:
                problems[offer.id, "missed", ""].append(id)
    return problems


async def _report(db: TenantDb, connection: Connection, problems: _Problems) -> None:
    for (promotion_id, cause, detail), ids in problems.items():
        await note_problem(db, connection, promotion_id, cause, ids, detail)
        if cause != "not_ended":
            await drop_from_promotions(db, {promotion_id: ids})

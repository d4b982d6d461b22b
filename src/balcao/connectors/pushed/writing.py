"""Mirrored data is stored as it comes, and then reported against the rules."""

from collections.abc import Iterable, Sequence

from balcao.accounts.access import Actor
from balcao.commerce.breaches import SAMPLE, BreachReport, breach_report
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.products import upsert_products
from balcao.commerce.events import lock_catalogue
from balcao.commerce.freshness import note_arrival
from balcao.commerce.offer_coverage import is_live, reached_products
from balcao.commerce.offers import OfferModel, upsert_offers
from balcao.commerce.order_links import link_items
from balcao.commerce.orders import upsert_orders
from balcao.commerce.schemas import MAX_LINES, OfferIn, OrderIn, ProductIn, Upserted
from balcao.connectors.pushed.schemas import Mirrored
from balcao.core.db import TenantDb
from balcao.core.errors import TooLarge
from balcao.core.i18n import _, format_number
from balcao.core.models import now
from balcao.memory.business import binding_rules


async def mirror_products(actor: Actor, items: Sequence[ProductIn]) -> Mirrored:
    async with actor.write() as db:
        await lock_catalogue(db)
        await note_arrival(db, "pushed_catalogue")
        counts = await upsert_products(db, items)
    if counts.created or counts.updated:
        await link_items(actor)
    async with actor.read() as db:
        ids = list(dict.fromkeys(item.id for item in items))
        return Mirrored(**counts.model_dump(), breaches=await report(db, actor, ids))


async def mirror_offers(actor: Actor, model: OfferModel, items: Sequence[OfferIn]) -> Mirrored:
    _check_lines(len(item.product_ids or ()) for item in items)
    async with actor.write() as db:
        counts = await upsert_offers(db, model, items)
    async with actor.read() as db:
        sent = one_of(db, model.id, [item.id for item in items]) & is_live(model, now())
        ids = await reached_products(db, model, sent)
        return Mirrored(**counts.model_dump(), breaches=await report(db, actor, ids))


async def mirror_orders(actor: Actor, items: Sequence[OrderIn]) -> Upserted:
    _check_lines(len(order.items) for order in items)
    async with actor.write() as db:
        counts = await upsert_orders(db, items)
        await note_arrival(db, "pushed_orders")
    return counts


def _check_lines(counts: Iterable[int]) -> None:
    """A request is one transaction, and other writers wait for it."""
    if sum(counts) > MAX_LINES:
        limit = format_number(MAX_LINES)
        raise TooLarge(_("A request may list {limit} products in all. Split it.", limit=limit))


async def report(
    db: TenantDb, actor: Actor, ids: Sequence[str] | None = None, *, sample: int = SAMPLE
) -> BreachReport:
    rules = await binding_rules(db, actor.user.id)
    return await breach_report(db, list(rules.values()), ids, sample=sample)

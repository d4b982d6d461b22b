"""Pulling a platform's data, a page to a transaction. An interrupted sync goes on from its page."""

from collections.abc import Collection
from contextlib import aclosing
from datetime import datetime, timedelta
from typing import Any

from pydantic import BaseModel
from sqlalchemy import Uuid, delete, func, insert, literal, select, update

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.batches import prefetched
from balcao.commerce.events import lock_catalogue, products_changed
from balcao.commerce.models import Coupon, Product, Promotion
from balcao.commerce.offer_coverage import is_live
from balcao.connectors.interface import Kind, PlatformError
from balcao.connectors.sync.adopting import give_up_the_rest
from balcao.connectors.sync.link import Link, mark_stale, write_is_due
from balcao.connectors.sync.models import Connection, StaleItem
from balcao.connectors.sync.reconciling import save_page
from balcao.connectors.sync.sale_prices import names_its_products
from balcao.core.db import TenantDb
from balcao.core.models import UtcDateTime, now

SYNC_EVERY = timedelta(minutes=15)
#: Only a full sync sees what was deleted for good, or edited behind the platform's back.
FULL_SYNC_EVERY = timedelta(days=1)
#: An edit can be stamped before a sync begins and committed after it.
OVERLAP = timedelta(minutes=1)
READ_AT_ONCE = 100


class Run(BaseModel):
    """One sync, and how far it has come."""

    full: bool
    started_at: datetime
    as_of: datetime | None = None
    bookmark: dict[str, Any] = {}
    kind: Kind = "category"
    done: int = 0
    total: int = 0


async def sync(link: Link) -> None:
    """Begin a sync or go on with one. It returns early for a write that is due."""
    async with link.write() as (db, connection):
        run = Run.model_validate(connection.run) if connection.run else await _begin(db, connection)
    kinds: list[Kind] = ["order"] if run.full else ["product", "coupon", "order"]
    since = dict.fromkeys(kinds, connection.since - OVERLAP) if connection.since else {}
    async with aclosing(prefetched(link.platform.pull(since, run.bookmark))) as pages:
        async for page, run.bookmark, as_of, run.done, run.total in pages:
            run.kind, run.as_of = page.kind, run.as_of or as_of
            async with link.write() as (db, connection):
                await save_page(db, connection, page)
                await _settle(db, page.kind, page.answers_for, run.started_at)
                connection.run = run.model_dump(mode="json")
                connection.clear_error()
                if await write_is_due(db):
                    return
    if not await read_stale(link):
        return
    listening = await _subscribe(link) if run.full else connection.listening
    async with link.write() as (db, connection):
        if connection.synced_at is None:
            await give_up_the_rest(db)
        if run.full:
            await _end_broad_promotions(db)
        connection.run, connection.since, connection.synced_at = None, run.as_of, now()
        connection.listening = listening
        connection.clear_error()


async def _begin(db: TenantDb, connection: Connection) -> Run:
    full = connection.full_sync_due_at <= now()
    if full:
        await _doubt_everything(db, connection)
        connection.full_sync_due_at, connection.left_out = now() + FULL_SYNC_EVERY, []
    run = Run(full=full, started_at=now())
    connection.run, connection.sync_due_at = run.model_dump(mode="json"), now() + SYNC_EVERY
    return run


async def _doubt_everything(db: TenantDb, connection: Connection) -> None:
    """What the sync then does not meet is asked for by id, and deleted only if it is gone."""
    await db.execute(delete(StaleItem).filter_by(kind="product"))
    group = func.coalesce(Product.group_id, Product.id)
    groups = select(
        literal(db.store_id, Uuid), literal("product"), group, literal(now(), UtcDateTime)
    )
    marks = insert(StaleItem).from_select(
        ["store_id", "kind", "id", "marked_at"],
        groups.where(Product.store_id == db.store_id).group_by(group),
    )
    await (await db.connection()).execute(marks)
    theirs = {ours: id for id, ours in connection.coupon_aliases.items()}
    await mark_stale(
        db, "coupon", [theirs.get(id, id) for id in await db.scalars(select(Coupon.id))]
    )


async def _settle(db: TenantDb, kind: Kind, ids: Collection[str], read_at: datetime) -> None:
    marks = delete(StaleItem).where(StaleItem.kind == kind, StaleItem.marked_at <= read_at)
    await db.execute(marks.where(one_of(db, StaleItem.id, ids)))


async def read_stale(link: Link) -> bool:
    """Read again what is marked as stale. False when it made way for a write."""
    while True:
        async with link.tenant.read() as db:
            if await write_is_due(db):
                return False
            if (kind := await db.scalar(select(func.max(StaleItem.kind)))) is None:
                return True
            marks = select(StaleItem.id, StaleItem.marked_at).filter_by(kind=kind)
            marked = dict((await db.execute(marks.limit(READ_AT_ONCE))).all())
            groups = await groups_of(db, marked) if kind == "product" else {}
        # A mark may name a variant or a group, and the two can share a number.
        page = await link.platform.read(kind, {*marked, *filter(None, groups.values())})
        async with link.write() as (db, connection):
            await save_page(db, connection, page)
            await _settle(db, kind, marked, max(marked.values()))
            connection.clear_error()


async def groups_of(db: TenantDb, ids: Collection[str]) -> dict[str, str | None]:
    query = select(Product.id, Product.group_id).where(one_of(db, Product.id, ids))
    return dict((await db.execute(query)).all())


async def _subscribe(link: Link) -> bool:
    """Webhooks carry buyers' details, so they need HTTPS. Without them the schedule still runs."""
    settings = link.tenant.runtime.settings
    private = settings.allow_private_urls and "public_url" in settings.model_fields_set
    if not (private or settings.public_url.startswith("https://")):
        return False
    try:
        await link.platform.subscribe(link.notices_url, link.secret)
    except PlatformError:
        return False
    return True


async def _end_broad_promotions(db: TenantDb) -> None:
    """They date from before the connection, and no shopper gets them."""
    await lock_catalogue(db)
    broad = update(Promotion).where(is_live(Promotion, now()), ~names_its_products())
    if await db.scalar(broad.values(active=False, updated_at=now()).returning(Promotion.id)):
        await products_changed.send(db, None)

"""The catalogue that follows the store's own products, at the prices that shoppers pay."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from uuid import UUID

from sqlalchemy import delete, select

from balcao.accounts.models import Store
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.models import Product
from balcao.commerce.pricing import active_in_shop, shop_prices
from balcao.core.db import TenantDb
from balcao.core.errors import NotFound
from balcao.core.i18n import use_language
from balcao.core.jobs import RunAgain, job
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.knowledge import versions
from balcao.knowledge.catalog.entries import Entry, store_entry
from balcao.knowledge.catalog.items import Change, apply_changes
from balcao.knowledge.indexing import index_source
from balcao.knowledge.models import CatalogItem, FeedMark, Source

_BATCH = 500
_MARKS_AT_ONCE = 50


async def following_source(db: TenantDb) -> UUID | None:
    return await db.scalar(select(Source.id).where(Source.follows_store))


async def mark_changed(db: TenantDb, product_ids: Sequence[str] | None) -> None:
    """Have these products, or with None all, read again once this transaction commits."""
    if source_id := await following_source(db):
        db.add(FeedMark(product_ids=None if product_ids is None else list(product_ids)))
        await follow_store.enqueue(db, source_id)


# Out-of-date prices mislead shoppers, so this keeps trying for about a day.
@job("knowledge.follow_store", attempts=36)
async def follow_store(tenant: Tenant, source_id: UUID) -> None:
    with suppress(NotFound):  # The source was deleted meanwhile.
        while marks := await _take_marks(tenant, source_id):
            async for ids in _marked_ids(tenant, source_id, marks):
                async with versions.locked_source(tenant, source_id) as (db, source):
                    await _copy(db, source, ids)
            async with tenant.write() as db:
                await db.execute(delete(FeedMark).where(FeedMark.id.in_(m.id for m in marks)))
        async with versions.locked_source(tenant, source_id) as (db, source):
            if not source.last_number:  # No products yet: it is ready, and empty.
                await versions.open_delta(db, source)
                await index_source.enqueue(db, source.id)
        if source.refresh_at:
            raise RunAgain(source.refresh_at - now())


async def _take_marks(tenant: Tenant, source_id: UUID) -> Sequence[FeedMark]:
    async with versions.locked_source(tenant, source_id) as (db, source):
        if source.refresh_at and source.refresh_at <= now():
            source.refresh_at = None
            db.add(FeedMark(product_ids=None))
        oldest = select(FeedMark).order_by(FeedMark.created_at).limit(_MARKS_AT_ONCE)
        return (await db.scalars(oldest)).all()


async def _marked_ids(
    tenant: Tenant, source_id: UUID, marks: Sequence[FeedMark]
) -> AsyncIterator[list[str]]:
    ids = {id for mark in marks for id in mark.product_ids or ()}
    if any(mark.product_ids is None for mark in marks):
        live = CatalogItem.hash.is_not(None) & (CatalogItem.source_id == source_id)
        async with tenant.read() as db:
            ids.update(await db.scalars(select(Product.id).where(active_in_shop(Product))))
            ids.update(await db.scalars(select(CatalogItem.id).where(live)))
    ordered = sorted(ids)
    for start in range(0, len(ordered), _BATCH):
        yield ordered[start : start + _BATCH]


async def _copy(db: TenantDb, source: Source, ids: Sequence[str]) -> None:
    on_sale = select(Product).where(one_of(db, Product.id, ids), active_in_shop(Product))
    products = (await db.scalars(on_sale)).all()
    prices, tree = await shop_prices(db, products), await category_tree(db)
    store = await db.require(Store, db.store_id)

    def entries() -> dict[str, Entry]:
        return {each.id: store_entry(each, prices[each.id], tree, store.zone) for each in products}

    with use_language(store.language):
        found = await asyncio.to_thread(entries)
    await apply_changes(db, source, [Change(id, found.get(id)) for id in ids])
    moments = [source.refresh_at, *(price.changes_at for price in prices.values())]
    source.refresh_at = min(filter(None, moments), default=None)

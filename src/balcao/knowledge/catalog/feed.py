"""The catalogue that follows the store's own products. `live` adds their prices and stock."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from uuid import UUID

from sqlalchemy import delete, select

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.models import Product
from balcao.commerce.pricing import active_in_shop
from balcao.core.db import TenantDb
from balcao.core.errors import NotFound
from balcao.core.i18n import use_language
from balcao.core.jobs import job
from balcao.core.runtime import Tenant
from balcao.knowledge import versions
from balcao.knowledge.catalog.entries import store_entry
from balcao.knowledge.catalog.items import Change, apply_changes, store_language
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


# An out-of-date catalogue misleads shoppers, so this keeps trying for about a day.
@job("knowledge.follow_store", attempts=36)
async def follow_store(tenant: Tenant, source_id: UUID) -> None:
    with suppress(NotFound):  # The source was deleted meanwhile.
        while marks := await _take_marks(tenant):
            async for ids in _marked_ids(tenant, source_id, marks):
                await _copy(tenant, source_id, ids)
            async with tenant.write() as db:
                await db.execute(delete(FeedMark).where(FeedMark.id.in_(m.id for m in marks)))
        async with versions.locked_source(tenant, source_id) as (db, source):
            if not source.last_number:  # No products yet: it is ready, and empty.
                await versions.open_delta(db, source)
                await index_source.enqueue(db, source.id)


async def _take_marks(tenant: Tenant) -> Sequence[FeedMark]:
    async with tenant.read() as db:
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


async def _copy(tenant: Tenant, source_id: UUID, ids: Sequence[str]) -> None:
    """Writes only the items whose words changed. A product edited meanwhile has a later mark."""
    async with tenant.read() as db:
        on_sale = select(Product).where(one_of(db, Product.id, ids), active_in_shop(Product))
        products, tree = (await db.scalars(on_sale)).all(), await category_tree(db)
        held = select(CatalogItem.id, CatalogItem.hash).filter_by(source_id=source_id)
        hashes = dict((await db.execute(held.where(one_of(db, CatalogItem.id, ids)))).all())
        language = await store_language(db)

    def changes() -> list[Change]:
        found = {product.id: store_entry(product, tree) for product in products}
        every = (Change(id, found.get(id)) for id in ids)
        return [each for each in every if (each.entry and each.entry.hash) != hashes.get(each.id)]

    with use_language(language):
        changed = await asyncio.to_thread(changes)
    if changed:
        async with versions.locked_source(tenant, source_id) as (db, source):
            await apply_changes(db, source, changed)

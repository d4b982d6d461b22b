from collections.abc import Sequence

from sqlalchemy import delete, select

from balcao.commerce.events import products_changed
from balcao.core.db import TenantDb
from balcao.erasure.service import Erasure, erasing_subjects
from balcao.knowledge.catalog.feed import mark_changed
from balcao.knowledge.files import file_key
from balcao.knowledge.jobs import follow_providers
from balcao.knowledge.models import CatalogEvent, CatalogItem, Chunk, FeedMark, Source, Version
from balcao.knowledge.products.edits import note_edit
from balcao.knowledge.versions import new_edition, stop_serving, texts_of
from balcao.llm.signals import providers_changed


@providers_changed.connect
async def requeue_sources(db: TenantDb) -> None:
    await follow_providers.enqueue(db, db.store_id)


@products_changed.connect
async def feed_catalog(db: TenantDb, product_ids: Sequence[str] | None) -> None:
    await note_edit(db, product_ids)
    await mark_changed(db, product_ids)


@erasing_subjects.connect
async def erase_sources(erasure: Erasure) -> None:
    if erasure.kind != "source":
        return
    db, ids = erasure.db, erasure.ids
    locked = select(Source).where(Source.id.in_(ids)).order_by(Source.id).with_for_update()
    if any(source.follows_store for source in await db.scalars(locked)):
        await erasure.run(delete(FeedMark))
    erasure.sought.documents += await texts_of(db, Version.source_id.in_(ids))
    items = select(CatalogItem.content).where(CatalogItem.source_id.in_(ids))
    erasure.sought.documents += filter(None, await db.scalars(items))
    files = await db.scalars(select(Version.file_id).where(Version.source_id.in_(ids)))
    file_ids = set(filter(None, files))
    erasure.remove_files(*map(file_key, file_ids))
    await erasure.bury(file_ids)
    for part in (Chunk, CatalogItem, CatalogEvent, Version):
        await erasure.run(delete(part).where(part.source_id.in_(ids)))
    await erasure.run(delete(Source).where(Source.id.in_(ids)))
    await new_edition(db)


@erasing_subjects.connect
async def erase_passages(erasure: Erasure) -> None:
    """The passages must not be served while the source's new text waits to be indexed."""
    if erasure.kind == "passage":
        await stop_serving(erasure.db, await erasure.db.require(Source, erasure.ids[0]))
        await erasure.run(delete(Chunk).where(Chunk.source_id.in_(erasure.ids)))

"""A version's life: queued, indexing, then ready or failed, and at last superseded.

A function that takes a source needs it locked.
"""

import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from uuid import UUID

import numpy as np
from sqlalchemy import ColumnElement, delete, func, select, update
from sqlalchemy.orm import undefer

from balcao.commerce.bulk_sql import as_columns
from balcao.core.db import TenantDb
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.erasure.service import hold_off_erasures
from balcao.erasure.sought import Sought, keep_wording
from balcao.knowledge.files import drop_file
from balcao.knowledge.models import (
    KEYS,
    CatalogItem,
    Chunk,
    Edition,
    Source,
    Version,
    written_by,
)

#: How many of a source's versions are remembered.
HISTORY = 100
UNFINISHED = ("queued", "indexing", "review")
_SEARCH_BYTES = func.length(Chunk.vectors) + func.length(Chunk.tokens) // 2 + 80


@asynccontextmanager
async def locked_source(tenant: Tenant, source_id: UUID) -> AsyncIterator[tuple[TenantDb, Source]]:
    """A job's write transaction. Raises `NotFound` once the source or its store is erased."""
    async with tenant.write() as db:
        await hold_off_erasures(db)  # Taken first, so that an erasure cannot deadlock with this.
        yield db, await db.require(Source, source_id, lock=True)


async def new_edition(db: TenantDb) -> None:
    """Tell every process that what search serves has changed."""
    await db.upsert_many(Edition, [{"token": uuid.uuid4()}], update=["token"])


async def add_version(db: TenantDb, source: Source, **content: Any) -> Version:
    """A new pending version. It takes the place of any other that is not yet serving."""
    if source.kind != "catalog" and source.last_number:
        await _supersede(db, source, Version.number > source.active_number)
    source.last_number += 1
    version = await db.create(Version(source_id=source.id, number=source.last_number, **content))
    source.pending_version_id = version.id
    source.status, source.last_error, source.updated_at = "queued", None, now()
    return version


async def open_delta(db: TenantDb, source: Source) -> Version:
    """The catalogue's version that has not started, which changes in quick succession share."""
    if source.pending_version_id:
        pending = await db.require(Version, source.pending_version_id)
        if pending.status == "queued":
            return pending
    return await add_version(db, source, is_delta=True)


async def repeat_version(db: TenantDb, source: Source, number: int, *, reread: bool) -> None:
    """Queue version `number` again. With `reread`, from its file, unless a person checked it."""
    if source.kind == "catalog":
        (await open_delta(db, source)).is_delta = False
        return
    query = select(Version).filter_by(source_id=source.id, number=number)
    old = (await db.scalars(query.options(undefer("*")))).one()
    approved = old.edited or (old.scanned_pages and old.text)
    from_file = reread and old.file_id and not approved
    # Pages that were paid for are read again only if blank, or once a person has seen the result.
    pages = {page: text or None for page, text in (old.scanned_pages or {}).items()}
    await add_version(
        db,
        source,
        text=None if from_file else old.text,
        transcribed_by_ai=old.transcribed_by_ai and not from_file,
        scanned_pages=pages if pages and old.status != "review" else None,
        edited=old.edited,
        **old.file,
    )


async def standing_version(db: TenantDb, source: Source, *, read: bool = False) -> Version | None:
    """The latest version, or the serving one when the latest is a new file that failed.

    With `read`, a new file that has yet to give its text is passed over too.
    """
    latest = select(Version, Version.text.is_not(None))
    latest = latest.filter_by(source_id=source.id, number=source.last_number)
    for version, has_text in await db.execute(latest):
        unusable = version.status == "failed" or (read and not has_text)
        if unusable and version.file_id and not version.edited and source.active_version_id:
            return await db.require(Version, source.active_version_id)
        return version
    return None


async def next_version(db: TenantDb, source_id: UUID) -> Version | None:
    """The version to work on. A catalogue finishes one before it starts the next."""
    waiting = select(Version).where(
        Version.source_id == source_id, Version.status.in_(("queued", "indexing"))
    )
    return await db.scalar(waiting.order_by(Version.number).limit(1))


async def fail(db: TenantDb, source: Source, code: str) -> None:
    await db.execute(
        update(Version)
        .where(Version.source_id == source.id, Version.status.in_(UNFINISHED))
        .values(status="failed", error=code)
    )
    source.pending_version_id = None
    source.status, source.last_error, source.updated_at = "failed", code, now()


async def activate(db: TenantDb, source: Source, version: Version) -> None:
    """Serve `version`, whose chunks are all written, in place of the one before."""
    own = written_by(source.id, version.number, version.number)
    totals = select(func.count(Chunk.key), func.coalesce(func.sum(_SEARCH_BYTES), 0)).where(own)
    count, size = (await db.execute(totals)).one()
    if version.is_delta:
        await _remove_replaced(db, source, version)
    else:
        source.base_number, source.chunk_count, source.search_bytes = version.number, 0, 0
    await _drop_files_before(db, source, version)
    source.chunk_count += count
    source.search_bytes += int(size)
    source.active_version_id, source.active_number = version.id, version.number
    source.model, source.transcribed_by_ai = version.model, version.transcribed_by_ai
    source.updated_at = now()
    if source.pending_version_id == version.id:
        source.pending_version_id, source.status, source.last_error = None, "ready", None
    version.status, version.chunk_count = "ready", source.chunk_count
    if version.number > 1:
        await _supersede(db, source, Version.number < version.number)
    if version.number > HISTORY:
        old = (Version.source_id == source.id) & (Version.number <= version.number - HISTORY)
        await db.execute(delete(Version).where(old))
    await new_edition(db)


async def _remove_replaced(db: TenantDb, source: Source, delta: Version) -> None:
    """Delete the chunks of the items that `delta` rewrites or removes."""
    abandoned = written_by(source.id, source.active_number + 1, delta.number - 1)
    await db.execute(delete(Chunk).where(abandoned))
    rewritten = select(Chunk.ordinal).where(written_by(source.id, delta.number, delta.number))
    removed = select(CatalogItem.ordinal).where(
        CatalogItem.source_id == source.id,
        CatalogItem.changed_in > source.active_number,
        CatalogItem.hash.is_(None),
    )
    ordinals = [[n] for query in (rewritten, removed) for n in await db.scalars(query)]
    # `key + 0` keeps the planner on the index of ordinals, away from a scan of the base.
    replaced = delete(Chunk).where(
        Chunk.source_id == source.id,
        Chunk.ordinal.in_(select(*as_columns(db, ordinals, [int]))),
        Chunk.key + 0 < delta.number * KEYS,
    )
    quietly = replaced.execution_options(synchronize_session=False)
    gone = (await db.execute(quietly.returning(Chunk.key, _SEARCH_BYTES))).all()
    delta.removed_keys = np.array([key for key, _size in gone], "<i8").tobytes()
    source.chunk_count -= len(gone)
    source.search_bytes -= sum(int(size) for _key, size in gone)


async def stop_serving(db: TenantDb, source: Source) -> None:
    """Drop the version that search serves, without waiting for the pending one."""
    await _supersede(db, source, Version.number < source.last_number)
    source.active_version_id, source.base_number, source.active_number = None, 0, 0
    source.chunk_count, source.search_bytes = 0, 0
    await new_edition(db)


async def texts_of(db: TenantDb, *which: ColumnElement[bool]) -> list[str]:
    """All that these versions say, whether or not a person has approved it."""
    rows = await db.execute(select(Version.text, Version.draft).where(*which))
    return [text for row in rows for text in row if text]


async def _supersede(db: TenantDb, source: Source, which: ColumnElement[bool]) -> None:
    if dropped := await texts_of(db, Version.source_id == source.id, which):
        await keep_wording(db, source.id, Sought(documents=dropped))
    await db.execute(
        update(Version)
        .where(Version.source_id == source.id, Version.status != "superseded", which)
        .values(status="superseded", text=None, draft=None, scanned_pages=None)
    )


async def _drop_files_before(db: TenantDb, source: Source, version: Version) -> None:
    """A file goes only once a later version serves, so a damaged one never costs the original."""
    if source.kind != "document":
        return
    earlier = Version.number.between(source.active_number, version.number - 1)
    files = await db.scalars(select(Version.file_id).filter_by(source_id=source.id).where(earlier))
    for file_id in set(filter(None, files)) - {version.file_id}:
        await drop_file.enqueue(db, file_id)

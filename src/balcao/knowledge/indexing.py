"""The job that takes a source's pending version to `ready`.

It writes chunks in batches, each in a transaction that first checks that the version is still
wanted, and resumes after the last one written. Search sees none of them until the version is
activated.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

from sqlalchemy import ColumnElement, delete, func, select

from balcao.core.db import TenantDb
from balcao.core.errors import NotFound
from balcao.core.jobs import RunAgain, job
from balcao.core.pacing import give_way
from balcao.core.runtime import Tenant
from balcao.knowledge import versions
from balcao.knowledge.chunks import ChunkMaker, NewChunk
from balcao.knowledge.errors import INDEXING_FAILED
from balcao.knowledge.files import file_key
from balcao.knowledge.models import KEYS, CatalogItem, Chunk, Source, Version, written_by
from balcao.knowledge.scans import transcribe
from balcao.llm.embedder import Embedder
from balcao.llm.embedding import embedder_for
from balcao.llm.errors import BudgetExhausted, ProviderError, Waiting
from balcao.text import documents

BATCH = 128
#: After this long a job goes to the back of the queue, so that the store's others get a turn.
TURN_SECONDS = 60
#: Binding a key ends a wait at once. This covers a change of the operator's settings.
RECHECK = timedelta(minutes=30)
#: A delta may change this many items, or half the catalogue. More makes a whole version.
MAX_DELTA = 5000
_SWEEP = 2000


class _Superseded(Exception):
    """The source has a newer version, whose own run follows this one."""


@job("knowledge.index")
async def index_source(tenant: Tenant, source_id: UUID) -> None:
    with suppress(NotFound, _Superseded):  # NotFound: the source was deleted meanwhile.
        await _Run(tenant, source_id).run()


@index_source.on_give_up
async def _give_up(tenant: Tenant, source_id: UUID) -> None:
    with suppress(NotFound):
        async with versions.locked_source(tenant, source_id) as (db, source):
            if source.status in ("queued", "indexing"):
                await versions.fail(db, source, source.last_error or INDEXING_FAILED)


class _Run:
    def __init__(self, tenant: Tenant, source_id: UUID) -> None:
        self._tenant, self._source_id = tenant, source_id
        self._deadline = time.monotonic() + TURN_SECONDS
        self._version_id: UUID | None = None

    async def run(self) -> None:
        await give_way()
        try:
            await self._index(await embedder_for(self._tenant))
        except documents.Unreadable as error:
            await self._stop(error.code, for_good=True)
        except Waiting as error:
            if await self._stop(error.code, for_good=False):
                if isinstance(error, BudgetExhausted):
                    raise RunAgain(timedelta(seconds=error.renews_in)) from error
                raise RunAgain(RECHECK) from error
        except ProviderError as error:
            retry = error.transient and error.code != "ocr_unavailable"
            if await self._stop(error.code, for_good=not retry) and retry:
                raise

    async def _stop(self, code: str, *, for_good: bool) -> bool:
        """Record why the work stopped. False when there was none to do."""
        async with versions.locked_source(self._tenant, self._source_id) as (db, source):
            version = await versions.next_version(db, source.id)
            if version is None or self._version_id not in (None, version.id):
                return False
            if for_good:
                await versions.fail(db, source, code)
            else:
                source.status, source.last_error = "queued", code
        return True

    @asynccontextmanager
    async def _step(self) -> AsyncIterator[tuple[TenantDb, Source, Version]]:
        async with versions.locked_source(self._tenant, self._source_id) as (db, source):
            version = await db.scalar(select(Version).filter_by(id=self._version_id))
            if version is None or version.status != "indexing":
                raise _Superseded
            yield db, source, version

    async def _index(self, embedder: Embedder) -> None:
        source, version = await self._start(embedder.model_id)
        if version is not None:
            self._version_id = version.id
            maker = ChunkMaker(self._tenant, embedder, source.id, version.number)
            rows: list[dict[str, Any]] = []
            async for batch in self._batches(source, version):
                await self._save(rows)
                rows = await maker.rows(batch)
            async with self._step() as (db, source, version):
                await db.upsert_many(Chunk, rows, update=())
                await versions.activate(db, source, version)
                if source.pending_version_id:
                    await index_source.enqueue(db, source.id)
        if source.base_number > 1:
            await self._sweep(written_by(source.id, 0, source.base_number - 1))

    async def _save(self, rows: list[dict[str, Any]]) -> None:
        if rows:
            await give_way()
            async with self._step() as (db, _source, _version):
                await db.upsert_many(Chunk, rows, update=())
            self._end_if_turn_is_over()

    def _end_if_turn_is_over(self) -> None:
        """Call it only once progress has been saved."""
        if time.monotonic() > self._deadline:
            raise RunAgain

    async def _start(self, model: str) -> tuple[Source, Version | None]:
        async with versions.locked_source(self._tenant, self._source_id) as (db, source):
            version = await versions.next_version(db, source.id)
            if version and version.status == "indexing" and version.model != model:
                version.status = "superseded" if source.kind == "catalog" else "queued"
                await versions.repeat_version(db, source, version.number, reread=False)
                version = await versions.next_version(db, source.id)
            elif not source.pending_version_id and source.model not in (None, model):
                await versions.repeat_version(db, source, source.active_number, reread=False)
                version = await versions.next_version(db, source.id)
            if version is None:
                return source, None
            if version.status == "queued":
                version.status, version.model = "indexing", model
                version.is_delta = version.is_delta and await _suits_delta(db, source, model)
            source.status, source.last_error = "indexing", None
        return source, version

    async def _batches(self, source: Source, version: Version) -> AsyncIterator[list[NewChunk]]:
        own = written_by(source.id, version.number, version.number)
        async with self._tenant.read() as db:
            last = await db.scalar(select(func.max(Chunk.key)).where(own))
            text = await db.scalar(select(Version.text).filter_by(id=version.id))
        start = 0 if last is None else last % KEYS + 1
        if source.kind == "catalog":
            async for batch in self._items(source, version, start):
                yield batch
            return
        passages = await asyncio.to_thread(
            documents.split_passages, await self._read(version) if text is None else text
        )
        if not passages:
            raise documents.Unreadable("empty_document")
        for first in range(start, len(passages), BATCH):
            numbered = enumerate(passages[first : first + BATCH], first)
            yield [NewChunk.of(ordinal, passage) for ordinal, passage in numbered]

    async def _items(
        self, source: Source, version: Version, start: int
    ) -> AsyncIterator[list[NewChunk]]:
        item = CatalogItem
        own = item.source_id == source.id
        changed = item.changed_in > (source.active_number if version.is_delta else 0)
        async with self._tenant.read() as db:
            found = await db.scalars(select(item.ordinal).where(own, changed))
        ordinals = sorted(ordinal for ordinal in found if ordinal >= start)
        live = select(item.ordinal, item.content, item.gist, item.title)
        live = live.where(own, item.hash.is_not(None))
        for first in range(0, len(ordinals), BATCH):
            async with self._tenant.read() as db:
                rows = await db.execute(
                    live.where(item.ordinal.in_(ordinals[first : first + BATCH]))
                )
            yield [NewChunk(row.ordinal, row.content, row.gist, title=row.title) for row in rows]

    async def _read(self, version: Version) -> str:
        """The text of the version's file. A scan goes to review instead, which ends the run."""
        if not (version.file_id and version.file_name):
            raise _Superseded
        try:
            data = await self._tenant.files.get(file_key(version.file_id))
        except FileNotFoundError:
            async with self._step():  # Expected only when the source has moved on.
                raise
        reading = await documents.read_file(data, version.file_name)
        if reading.scanned_pages:
            await self._draft(data, reading)
            raise _Superseded
        async with self._step() as (_db, _source, current):
            current.text = reading.text
        return reading.text

    async def _draft(self, data: bytes, reading: documents.Reading) -> None:
        async with self._tenant.read() as db:
            saved = await db.scalar(select(Version.scanned_pages).filter_by(id=self._version_id))
        pages = {str(number): None for number in reading.scanned_pages} | (saved or {})
        unread = [int(number) for number, text in pages.items() if text is None]
        problem = None
        try:
            async for texts in transcribe(self._tenant, data, unread):
                pages = pages | {str(number): text for number, text in texts.items()}
                async with self._step() as (_db, _source, version):
                    version.scanned_pages = pages
                self._end_if_turn_is_over()
        except ProviderError as error:
            # A manual with a picture for a cover is still of use: a person decides.
            if error.code != "vision_unavailable" or len(pages) == reading.page_count:
                raise
            problem = error.code
        draft = reading.with_pages({int(number): text for number, text in pages.items() if text})
        if not await asyncio.to_thread(documents.split_passages, draft):
            raise documents.Unreadable("empty_document")
        async with self._step() as (_db, source, version):
            version.draft, version.scanned_pages = draft, pages
            version.transcribed_by_ai = any(pages.values())
            source.status = version.status = "review"
            source.last_error = problem
            if not source.active_version_id:
                source.transcribed_by_ai = version.transcribed_by_ai

    async def _sweep(self, stale: ColumnElement[bool]) -> None:
        """Delete chunks that no longer serve, a few at a time so that other writers get in."""
        while True:
            async with self._tenant.read() as db:
                some = select(Chunk.key).where(stale).order_by(Chunk.key).limit(_SWEEP)
                keys = (await db.scalars(some)).all()
            if not keys:
                return
            async with versions.locked_source(self._tenant, self._source_id) as (db, _source):
                await db.execute(delete(Chunk).where(stale, Chunk.key <= keys[-1]))


async def _suits_delta(db: TenantDb, source: Source, model: str) -> bool:
    if source.model != model:
        return False
    changed = await db.scalar(
        select(func.count(CatalogItem.ordinal)).where(
            CatalogItem.source_id == source.id, CatalogItem.changed_in > source.active_number
        )
    )
    return (changed or 0) <= max(MAX_DELTA, source.chunk_count // 2)

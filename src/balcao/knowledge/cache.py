"""Each process's copy of what search serves: vectors and term hashes, and no chunk's text.

One row, the store's edition, says whether the copy is current. Sources are loaded when first
searched, catalogues catch up by their deltas, and whole stores are dropped to stay in budget.
"""

import asyncio
import logging
from collections import OrderedDict, defaultdict
from collections.abc import AsyncIterator, Collection, Iterable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from uuid import UUID
from weakref import WeakValueDictionary

import numpy as np
from sqlalchemy import ColumnElement, select
from sqlalchemy.exc import SQLAlchemyError

from balcao.core.db import TenantDb
from balcao.core.runtime import Runtime, Tenant
from balcao.knowledge.models import KEYS, Chunk, Edition, Source, Space, Version, written_by
from balcao.knowledge.ranking.block import MAX_ROWS, Block, Passage, build_block
from balcao.knowledge.ranking.calibration import Scale
from balcao.knowledge.ranking.encoding import TITLE_WEIGHT, encode_text
from balcao.knowledge.ranking.passage_set import PassageSet

log = logging.getLogger(__name__)

#: How soon a process drops what another has erased, though nobody searches that store again.
SWEEP_SECONDS = 5
_BYTES_PER_STORE, _BYTES_PER_SOURCE = 8000, 1000
#: How much of the budget one store may plan on. Its sizes are estimates, and leave out the
#: replaced rows that a passage set keeps for a while.
_ONE_STORE = 0.75
_IDS_AT_ONCE = 5000


@dataclass(frozen=True)
class Served:
    """The version of a source that search serves."""

    id: UUID
    name: str
    kind: str
    transcribed_by_ai: bool
    follows_store: bool
    active_version_id: UUID
    base_number: int
    active_number: int
    model: str
    chunk_count: int
    search_bytes: int

    @cached_property
    def name_tokens(self) -> bytes:
        """A source's name counts among each chunk's words, and is the title of a lone chunk."""
        if self.kind == "catalog":
            return b""
        return encode_text(self.name, weight=TITLE_WEIGHT if self.chunk_count == 1 else 1)


@dataclass(frozen=True)
class StoreIndex:
    edition: UUID | None = None
    sources: Mapping[UUID, Served] = field(default_factory=dict)
    scales: Mapping[str, Scale] = field(default_factory=dict)
    dimensions: Mapping[str, int] = field(default_factory=dict)
    #: The number by which blocks know each source.
    owners: Mapping[UUID, int] = field(default_factory=dict)
    passage_set: PassageSet = field(default_factory=PassageSet)
    #: The state in which the passage set has each source.
    held: Mapping[UUID, Served] = field(default_factory=dict)

    @cached_property
    def lacking(self) -> set[UUID]:
        """The sources that the passage set does not have as they now are."""
        return {id for id, source in self.sources.items() if self.held.get(id) != source}

    @cached_property
    def by_owner(self) -> dict[int, Served]:
        return {owner: self.sources[id] for id, owner in self.owners.items()}

    @cached_property
    def models(self) -> set[str]:
        return {source.model for source in self.sources.values()}

    @property
    def nbytes(self) -> int:
        return self.passage_set.nbytes + _BYTES_PER_STORE + _BYTES_PER_SOURCE * len(self.sources)


class SearchCache:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self.budget = runtime.settings.search_cache_mb * 2**20
        self._stores: OrderedDict[UUID, StoreIndex] = OrderedDict()
        self._locks: WeakValueDictionary[UUID, asyncio.Lock] = WeakValueDictionary()
        self._closing = asyncio.Event()
        self._sweeper = asyncio.create_task(self._sweep_until_closed())
        runtime.closing.push_async_callback(self._close)
        self.nbytes = 0

    @asynccontextmanager
    async def open(
        self, tenant: Tenant, wanted: Collection[UUID] | None
    ) -> AsyncIterator[tuple[TenantDb, StoreIndex]]:
        """A transaction, and the index as that sees it, holding as many of `wanted` as fit."""
        lock = self._locks.setdefault(tenant.store_id, asyncio.Lock())
        async with AsyncExitStack() as transaction:
            async with lock:  # Taken first, so that each reader sees no less than the last did.
                db = await transaction.enter_async_context(tenant.read())
                index = self._stores.get(tenant.store_id) or StoreIndex()
                edition = await db.scalar(select(Edition.token))
                if edition != index.edition:
                    index = await _refreshed(db, index, edition)
                if index.lacking and (wanted is None or not index.lacking.isdisjoint(wanted)):
                    index = await self._filled(db, index, wanted)
                self._keep(tenant.store_id, index)
            yield db, index

    async def _filled(
        self, db: TenantDb, index: StoreIndex, wanted: Collection[UUID] | None
    ) -> StoreIndex:
        asked = index.sources.keys() if wanted is None else index.sources.keys() & wanted
        # What is held comes first: a search too large for the cache then reads the same rest.
        ranked = sorted(asked, key=lambda id: id not in index.held) + list(
            index.held.keys() - asked
        )
        fitting, room = set(), _ONE_STORE * self.budget - _BYTES_PER_SOURCE * len(index.sources)
        for id in ranked:
            if index.sources[id].search_bytes <= room:
                fitting.add(id)
                room -= index.sources[id].search_bytes
        index = await _dropped(index, index.held.keys() - fitting)
        return await _loaded(db, index, index.lacking & fitting & asked)

    def _keep(self, store_id: UUID, index: StoreIndex) -> None:
        if previous := self._stores.pop(store_id, None):
            self.nbytes -= previous.nbytes
        if index.sources and index.nbytes <= self.budget:
            self._stores[store_id] = index
            self.nbytes += index.nbytes
        while self.nbytes > self.budget:
            self.nbytes -= self._stores.popitem(last=False)[1].nbytes

    async def sweep(self) -> None:
        """Drop the sources that have been deleted since their stores were last searched."""
        if not self._stores:
            return
        async with self._runtime.database.read_all() as db:
            rows = await db.execute(select(Edition.store_id, Edition.token))
            editions = dict(rows.all())
        for store_id, index in list(self._stores.items()):
            if editions.get(store_id) != index.edition:
                async with self.open(Tenant(self._runtime, store_id), ()):
                    pass

    async def _sweep_until_closed(self) -> None:
        while not self._closing.is_set():
            try:
                await self.sweep()
            except SQLAlchemyError as error:
                log.warning("cannot check the search cache: %s", type(error).__name__)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), SWEEP_SECONDS)

    async def _close(self) -> None:
        self._closing.set()
        await self._sweeper


async def _refreshed(db: TenantDb, index: StoreIndex, edition: UUID | None) -> StoreIndex:
    columns = [getattr(Source, name) for name in Served.__dataclass_fields__]
    rows = await db.execute(select(*columns).where(Source.active, Source.chunk_count > 0))
    sources = {row.id: Served(*row) for row in rows}
    spaces = (await db.scalars(select(Space))).all()
    index = await _dropped(index, index.held.keys() - sources.keys())
    owners = {id: owner for id, owner in index.owners.items() if id in sources}
    new = sorted(sources.keys() - owners.keys())
    owners |= {id: n for n, id in enumerate(new, max(owners.values(), default=0) + 1)}
    return replace(
        index,
        edition=edition,
        sources=sources,
        owners=owners,
        scales={space.model: Scale(space.unrelated, space.related) for space in spaces},
        dimensions={space.model: space.dimension for space in spaces},
    )


async def _dropped(index: StoreIndex, ids: Collection[UUID]) -> StoreIndex:
    if not ids:
        return index
    passage_set = await asyncio.to_thread(
        index.passage_set.purged_of, {index.owners[id] for id in ids}
    )
    return replace(
        index, passage_set=passage_set, held={k: v for k, v in index.held.items() if k not in ids}
    )


async def _loaded(db: TenantDb, index: StoreIndex, ids: Collection[UUID]) -> StoreIndex:
    passage_set, whole, blocks = index.passage_set, [], []
    for id in ids:
        old, new = index.held.get(id), index.sources[id]
        removed = None if old is None else await _removed_since(db, old, new)
        if old is None or removed is None:
            whole.append(id)
            continue
        passage_set = passage_set.without_keys(index.owners[id], np.frombuffer(removed, "<i8"))
        added = written_by(id, old.active_number + 1, new.active_number)
        blocks += [block async for block in _blocks(db, index, added)]
    if stale := {index.owners[id] for id in whole if id in index.held}:
        passage_set = passage_set.without_owners(stale)
    blocks += [block async for block in read_blocks(db, index, whole)]
    held = {**index.held, **{id: index.sources[id] for id in ids}}
    return replace(index, passage_set=await asyncio.to_thread(passage_set.plus, blocks), held=held)


async def _removed_since(db: TenantDb, old: Served, new: Served) -> bytes | None:
    """The keys that deltas removed from `old` to `new`, or None when deltas do not lead there."""
    if (old.base_number, old.name_tokens) != (new.base_number, new.name_tokens):
        return None
    since = select(Version.number, Version.removed_keys).where(
        Version.source_id == new.id, Version.number.between(old.active_number, new.active_number)
    )
    removed = dict((await db.execute(since)).all())
    if old.active_number not in removed:  # The history no longer goes back that far.
        return None
    return b"".join(keys or b"" for n, keys in removed.items() if n > old.active_number)


async def read_blocks(
    db: TenantDb, index: StoreIndex, ids: Iterable[UUID], size: int = MAX_ROWS
) -> AsyncIterator[Block]:
    """The chunks that these sources serve, in blocks of up to `size`."""
    ordered = sorted(ids)
    for start in range(0, len(ordered), _IDS_AT_ONCE):
        serving = (
            Source.id.in_(ordered[start : start + _IDS_AT_ONCE])
            & (Chunk.source_id == Source.id)
            & (Chunk.key >= Source.base_number * KEYS)
            & (Chunk.key < (Source.active_number + 1) * KEYS)
        )
        async for block in _blocks(db, index, serving, size):
            yield block


async def _blocks(
    db: TenantDb, index: StoreIndex, which: ColumnElement[bool], size: int = MAX_ROWS
) -> AsyncIterator[Block]:
    query = select(Chunk.source_id, Chunk.key, Chunk.tokens, Chunk.vectors).where(which)
    gathered: defaultdict[str, list[Passage]] = defaultdict(list)

    async def block_of(model: str) -> Block:
        passages = sorted(gathered.pop(model))  # Each source's rows together, for filters.
        return await asyncio.to_thread(build_block, model, index.dimensions[model], passages)

    async for rows in (await db.stream(query)).partitions(2000):
        for id, key, tokens, vectors in rows:
            source = index.sources[id]
            passages = gathered[source.model]
            passages.append(Passage(index.owners[id], key, source.name_tokens + tokens, vectors))
            if len(passages) == size:
                yield await block_of(source.model)
    for model in list(gathered):
        yield await block_of(model)

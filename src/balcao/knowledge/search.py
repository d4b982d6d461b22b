"""Searching a store's sources."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from sqlalchemy import Row, bindparam, select, tuple_

from balcao.core.db import TenantDb
from balcao.core.runtime import Tenant
from balcao.knowledge.cache import SearchCache, StoreIndex, read_blocks
from balcao.knowledge.models import Chunk
from balcao.knowledge.ranking.hybrid import Candidate, Ranking
from balcao.knowledge.ranking.query import parse_query, without_courtesies
from balcao.knowledge.ranking.scanning import Scan, View, scan
from balcao.knowledge.ranking.second_stage import any_answers, contenders, rescored
from balcao.knowledge.schemas import THRESHOLD, TOP_K, Hit
from balcao.knowledge.shown import SHOWN, at_this_moment, chunk_fields
from balcao.llm.embedder import Vectors
from balcao.llm.embedding import embedder_for
from balcao.llm.errors import ProviderError
from balcao.llm.reranker import Reranker

#: BotoZap's API fixes the words.
TRANSCRIBED_SUFFIX = " (transcrito por IA)"

#: Building a block takes several times its size, and many searches may be doing so at once.
_STREAMED_ROWS = 4096

# SQLite finds no index for the pairs alone.
_CHUNKS = select(*SHOWN, Chunk.tokens, Chunk.vectors).where(
    Chunk.source_id.in_(bindparam("ids")),
    Chunk.key.in_(bindparam("keys")),
    tuple_(Chunk.source_id, Chunk.key).in_(bindparam("pairs")),
)


@dataclass
class Search:
    """One search and its outcome."""

    text: str
    #: None means every active source. Ids that are unknown or inactive are ignored.
    source_ids: Collection[UUID] | None = None
    top_k: int = TOP_K
    threshold: float = THRESHOLD
    rerank: bool = True
    wants_near_miss: bool = False
    #: The text's vector in each model, or None where the model could not be used.
    vectors: dict[str, Vectors | None] = field(default_factory=dict)

    hits: list[Hit] = field(default_factory=list)
    near_miss: Hit | None = None
    #: Why some sources were searched by their words alone.
    embedding_error: str | None = None
    #: Whether passages reached the threshold, but the second stage found no answer in them.
    found_no_answer: bool = False

    #: The first stage's best passages, in order.
    _shortlist: list[tuple[Candidate, Hit]] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        self.text = without_courtesies(self.text)

    async def run(self, tenant: Tenant) -> None:
        ranking = await self._first_stage(tenant)
        if ranking is None:
            return
        if self.rerank and self._shortlist:
            await self._second_stage(tenant.runtime.shared(Reranker))
        for candidate, hit in self._shortlist[: self.top_k]:
            hit.vector_rank, hit.text_rank = ranking.places(candidate)
            self.hits.append(hit)

    async def _second_stage(self, reranker: Reranker) -> None:
        hits = [hit for _candidate, hit in self._shortlist]
        close = hits[: contenders([hit.score for hit in hits])]
        logits = await reranker.judge(self.text, [_as_read(hit) for hit in close])
        if not logits:
            return
        # Whoever lowers the threshold asks for weak matches too.
        if self.threshold >= THRESHOLD and not any_answers([h.similarity for h in hits], logits):
            self.found_no_answer, self.near_miss, self._shortlist = True, hits[0], []
            return
        scores = rescored(self.text, [hit.score for hit in hits], logits)
        for hit, score in zip(hits, scores, strict=True):
            hit.score = round(score, 6)
        self._shortlist.sort(key=lambda pair: -pair[1].score)

    async def _first_stage(self, tenant: Tenant) -> Ranking | None:
        cache = tenant.runtime.shared(SearchCache)
        while True:
            async with cache.open(tenant, self.source_ids) as (db, index):
                unembedded = self._models(index) - self.vectors.keys()
                if not unembedded:
                    return await self._rank(db, index)
            for model in unembedded:
                self.vectors[model] = await self._embed(tenant, model, index.dimensions[model])

    def _models(self, index: StoreIndex) -> set[str]:
        if self.source_ids is None:
            return index.models
        return {index.sources[id].model for id in self.source_ids if id in index.sources}

    async def _embed(self, tenant: Tenant, model: str, dimension: int) -> Vectors | None:
        try:
            vector = await (await embedder_for(tenant, model)).embed_query(self.text)
        except ProviderError as error:
            self.embedding_error = error.code
            return None
        if len(vector) != dimension:
            self.embedding_error = "provider_bad_reply"
            return None
        return vector

    async def _rank(self, db: TenantDb, index: StoreIndex) -> Ranking | None:
        query = parse_query(self.text)
        ids = index.sources.keys()
        wanted = ids if self.source_ids is None else ids & self.source_ids
        # What does not fit in the cache is read, scanned and let go, one block at a time.
        scans: list[Scan] = []
        uncached = [id for id in index.lacking if id in wanted]
        async for block in read_blocks(db, index, uncached, _STREAMED_ROWS):
            scans += await asyncio.to_thread(scan, [View(block)], query, self.vectors)
        owners = None
        if self.source_ids is not None or index.lacking:
            owners = {index.owners[id] for id in wanted if id not in index.lacking}

        def rank() -> tuple[Ranking, list[Candidate], Candidate | None]:
            held = scan(index.passage_set.views(owners), query, self.vectors)
            ranking = Ranking(query, [*scans, *held], index.scales)
            near = ranking.closest_below(self.threshold) if self.wants_near_miss else None
            return ranking, ranking.shortlist(self.top_k, self.threshold), near

        if not wanted:
            return None
        ranking, shortlist, near = await asyncio.to_thread(rank)
        await self._read_hits(db, index, ranking, shortlist, near)
        return ranking

    async def _read_hits(
        self,
        db: TenantDb,
        index: StoreIndex,
        ranking: Ranking,
        shortlist: list[Candidate],
        near: Candidate | None,
    ) -> None:
        rows = await _read_chunks(db, index, [*shortlist, near] if near else shortlist)

        def hit(candidate: Candidate) -> Hit:
            source = index.by_owner[candidate.owner]
            return Hit(
                **chunk_fields(rows[candidate.owner, candidate.key], source.active_version_id),
                source_name=source.name + TRANSCRIBED_SUFFIX * source.transcribed_by_ai,
                similarity=round(candidate.similarity, 6),
                score=round(candidate.score, 6),
                vector_rank=None,
                text_rank=None,
            )

        if shortlist:
            shortlist.sort(key=lambda candidate: index.by_owner[candidate.owner].id)  # For ties.
            ranking.refine(shortlist, [rows[each.owner, each.key].vectors for each in shortlist])
            tokens = [
                index.by_owner[each.owner].name_tokens + rows[each.owner, each.key].tokens
                for each in shortlist
            ]
            ranked = ranking.rerank(shortlist, tokens)
            hits = [hit(best) for best in ranked]
            candidates = {each.id: best for each, best in zip(hits, ranked, strict=True)}
            for id in {each.source_id for each in hits}:
                if index.sources[id].follows_store:
                    hits = await at_this_moment(db, id, hits)
            self._shortlist = [(candidates[each.id], each) for each in hits]
        self.near_miss = hit(near) if near else None


def _as_read(hit: Hit) -> str:
    return "\n".join(filter(None, [hit.source_name, hit.heading, hit.content]))


async def _read_chunks(
    db: TenantDb, index: StoreIndex, candidates: Sequence[Candidate]
) -> Mapping[tuple[int, int], Row[*tuple[Any, ...]]]:
    if not candidates:
        return {}
    pairs = [(index.by_owner[each.owner].id, each.key) for each in candidates]
    ids, keys = map(set, zip(*pairs, strict=True))
    found = await db.execute(_CHUNKS, {"ids": list(ids), "keys": list(keys), "pairs": pairs})
    return {(index.owners[row.source_id], row.key): row for row in found}


async def search(
    tenant: Tenant,
    query: str,
    *,
    source_ids: Collection[UUID] | None = None,
    top_k: int = TOP_K,
    threshold: float = THRESHOLD,
    rerank: bool = True,
) -> list[Hit]:
    """The best passages, best first. Call it outside any transaction."""
    searching = Search(query, source_ids, top_k, threshold, rerank)
    await searching.run(tenant)
    return searching.hits

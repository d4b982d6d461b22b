"""From a source's text to chunk rows."""

import asyncio
import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

import numpy as np
from sqlalchemy import select

from balcao.accounts.models import Store
from balcao.commerce.bulk_sql import as_columns
from balcao.core.db import TenantDb
from balcao.core.runtime import Tenant
from balcao.knowledge.models import KEYS, Chunk, Space
from balcao.knowledge.ranking.calibration import PROBES, Scale, measure_scale
from balcao.knowledge.ranking.encoding import HEADING_WEIGHT, TITLE_WEIGHT, encode_text
from balcao.llm.embedder import Embedder, quantize
from balcao.llm.errors import ProviderError
from balcao.llm.local import DIMENSION, LOCAL_MODEL_ID
from balcao.text.documents import Passage

#: What `measure_scale` gives for the local model.
LOCAL_SCALE = Scale(unrelated=0.063, related=0.377)


_LINK = re.compile(r"https?://\S+")


@dataclass(frozen=True, slots=True)
class NewChunk:
    ordinal: int
    content: str
    #: What is embedded.
    gist: str
    heading: str | None = None
    page: int | None = None
    #: A catalogue item's name and codes, which count for more than the rest of its content.
    title: str | None = None

    @classmethod
    def of(cls, ordinal: int, passage: Passage) -> "NewChunk":
        nearest = (passage.heading or "").rpartition(" > ")[2]
        gist = f"{nearest}\n{passage.text}".strip()
        return cls(ordinal, passage.text, gist, passage.heading, passage.page)

    def tokens(self) -> bytes:
        if self.title is not None:
            details = _LINK.sub("", self.content.partition("\n")[2])
            return encode_text(self.title, weight=TITLE_WEIGHT) + encode_text(details)
        # The lines of a table's title may stand above it, but its passage always ends in a row.
        is_table = self.content.rpartition("\n")[2].startswith("|")
        heading = encode_text(self.heading or "", weight=HEADING_WEIGHT)
        return heading + encode_text(self.content, lead=not is_table)


class VectorMaker:
    """Embeds texts as search stores them."""

    def __init__(self, tenant: Tenant, embedder: Embedder) -> None:
        self._tenant, self._embedder = tenant, embedder
        self._dimension: int | None = None

    async def embed(self, texts: Sequence[str]) -> list[bytes]:
        self._dimension = self._dimension or await self._register_space()
        windows = await self._embedder.windows(texts)
        vectors = await self._embedder.embed_passages([part for text in windows for part in text])
        if vectors.shape[1] != self._dimension:
            raise ProviderError("provider_bad_reply")
        ends = np.cumsum([len(text) for text in windows])
        return [rows.tobytes() for rows in np.split(quantize(vectors), ends[:-1])]

    async def _register_space(self) -> int:
        """Measure a model the first time that the store uses it, and give its dimension."""
        model = self._embedder.model_id
        async with self._tenant.read() as db:
            if known := await db.scalar(select(Space.dimension).filter_by(model=model)):
                return known
        scale, dimension = LOCAL_SCALE, DIMENSION
        if model != LOCAL_MODEL_ID:
            probes = await self._embedder.embed_passages([text for pair in PROBES for text in pair])
            scale, dimension = measure_scale(probes[::2], probes[1::2]), probes.shape[1]
        async with self._tenant.write() as db:
            await db.require(Store, db.store_id)  # It may have been deleted meanwhile.
            row = {"model": model, "dimension": dimension, **scale._asdict()}
            await db.upsert_many(Space, [row], update=())
        return dimension


class ChunkMaker:
    """Makes the rows of one version. It embeds only text that the store has no vectors for."""

    def __init__(self, tenant: Tenant, embedder: Embedder, source_id: UUID, number: int) -> None:
        self._tenant, self._embedder = tenant, embedder
        self._source_id, self._number = source_id, number
        self._vectors = VectorMaker(tenant, embedder)

    async def rows(self, chunks: Sequence[NewChunk]) -> list[dict[str, Any]]:
        hashes = [vector_hash(self._embedder.model_id, chunk.gist) for chunk in chunks]
        async with self._tenant.read() as db:
            vectors = await _known_vectors(db, set(hashes))
        new = {
            digest: chunk.gist
            for digest, chunk in zip(hashes, chunks, strict=True)
            if digest not in vectors
        }
        if new:
            vectors.update(zip(new, await self._vectors.embed(list(new.values())), strict=True))
        tokens = await asyncio.to_thread(lambda: [chunk.tokens() for chunk in chunks])
        return [
            {
                "source_id": self._source_id,
                "key": self._number * KEYS + chunk.ordinal,
                "ordinal": chunk.ordinal,
                "vector_hash": digest,
                "vectors": vectors[digest],
                "tokens": encoded,
                "page": chunk.page,
                "heading": chunk.heading,
                "content": chunk.content,
            }
            for chunk, digest, encoded in zip(chunks, hashes, tokens, strict=True)
        ]


def vector_hash(model: str, text: str) -> int:
    return int.from_bytes(hashlib.sha256(f"{model}\0{text}".encode()).digest()[:8]) >> 1


async def _known_vectors(db: TenantDb, hashes: set[int]) -> dict[int, bytes]:
    """Reads one chunk for each hash, though thousands of variants may share it."""
    [wanted] = as_columns(db, [[digest] for digest in hashes], [int])
    first = select(Chunk.vectors).where(Chunk.vector_hash == wanted).limit(1)
    rows = await db.execute(select(wanted, first.scalar_subquery()))
    return {digest: vectors for digest, vectors in rows if vectors}

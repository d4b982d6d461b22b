"""Chunks as replies show them."""

import hashlib
from collections.abc import Sequence
from typing import Any, TypeVar
from uuid import UUID

from sqlalchemy import Row, select

from balcao.core.db import TenantDb
from balcao.knowledge.catalog.live import live_passages
from balcao.knowledge.models import Chunk, Source, chunk_id, written_by
from balcao.knowledge.schemas import ChunkOut

SHOWN = (Chunk.source_id, Chunk.key, Chunk.ordinal, Chunk.content, Chunk.heading, Chunk.page)

Shown = TypeVar("Shown", bound=ChunkOut)


def chunk_fields(row: Row[*tuple[Any, ...]], version_id: UUID | None) -> dict[str, Any]:
    """A `ChunkOut`'s fields, from the columns in `SHOWN`."""
    return {
        "id": chunk_id(row.source_id, row.key),
        "source_id": row.source_id,
        "version_id": version_id,
        "ordinal": row.ordinal,
        "content": row.content,
        "hash": _content_hash(row.content),
        "heading": row.heading,
        "page": row.page,
    }


async def list_chunks(
    db: TenantDb, source: Source, *, limit: int | None = None, offset: int = 0
) -> list[ChunkOut]:
    """The chunks of the version that is serving, in order."""
    serving = select(*SHOWN).where(written_by(source.id, source.base_number, source.active_number))
    found = await db.stream(serving.order_by(Chunk.ordinal).limit(limit).offset(offset))
    listed = []
    async for rows in found.partitions(500):
        chunks = [ChunkOut(**chunk_fields(row, source.active_version_id)) for row in rows]
        listed += await at_this_moment(db, source.id, chunks) if source.follows_store else chunks
    return listed


async def at_this_moment(db: TenantDb, source_id: UUID, chunks: Sequence[Shown]) -> list[Shown]:
    """The chunks, with prices and stock in those of the catalogue that follows the store."""
    ordinals = [chunk.ordinal for chunk in chunks if chunk.source_id == source_id]
    texts = await live_passages(db, source_id, ordinals) if ordinals else {}
    shown = []
    for chunk in chunks:
        if chunk.source_id != source_id:
            shown.append(chunk)
        elif text := texts.get(chunk.ordinal):
            shown.append(chunk.model_copy(update={"content": text, "hash": _content_hash(text)}))
    return shown


def _content_hash(content: str) -> str:
    return hashlib.sha256(content.encode()).hexdigest()

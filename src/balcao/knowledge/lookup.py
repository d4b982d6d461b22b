"""Finding sources, their versions and their passages by something other than meaning."""

from typing import Any
from uuid import UUID

from sqlalchemy import Row, Select, func, select

from balcao.core.db import TenantDb
from balcao.knowledge.chunks import SHOWN
from balcao.knowledge.models import Chunk, Source, Version, chunk_id, written_by
from balcao.text.word_filter import holding_words


def sources_named(text: str) -> Select[Source]:
    """Newest first: those whose name holds every word of `text`."""
    query = select(Source).where(*holding_words(Source.name, text))
    return query.order_by(Source.created_at.desc(), Source.id)


def awaiting_review() -> Select[Source]:
    """The scans that a person has yet to check, oldest first."""
    return select(Source).filter_by(status="review").order_by(Source.created_at)


async def source_names(db: TenantDb) -> dict[UUID, str]:
    return dict((await db.execute(select(Source.id, Source.name))).all())


async def faq_names(db: TenantDb) -> dict[UUID, str]:
    faqs = select(Source.id, Source.name).filter_by(kind="faq").order_by(Source.created_at)
    return dict((await db.execute(faqs)).all())


async def newest_document_named(db: TenantDb, name: str) -> Source | None:
    query = select(Source).filter_by(kind="document", name=name)
    return await db.scalar(query.order_by(Source.created_at.desc()).limit(1))


async def source_from_conversation(db: TenantDb, conversation_id: UUID) -> Source | None:
    return await db.scalar(select(Source).filter_by(conversation_id=conversation_id).limit(1))


async def latest_version(db: TenantDb, source_id: UUID) -> Version | None:
    query = select(Version).filter_by(source_id=source_id)
    return await db.scalar(query.order_by(Version.number.desc()).limit(1))


async def count_chunks_before(db: TenantDb, source: Source, ordinal: int) -> int:
    """In the version that is serving."""
    serving = written_by(source.id, source.base_number, source.active_number)
    earlier = select(func.count(Chunk.key)).where(serving, Chunk.ordinal < ordinal)
    return await db.scalar(earlier) or 0


async def find_chunk(
    db: TenantDb, id: UUID, *, source_id: UUID, ordinal: int | None
) -> Row[*tuple[Any, ...]] | None:
    """The chunk's columns in `SHOWN`, unless its source no longer has it in that place."""
    rows = await db.execute(select(*SHOWN).filter_by(source_id=source_id, ordinal=ordinal))
    return next((row for row in rows if chunk_id(row.source_id, row.key) == id), None)

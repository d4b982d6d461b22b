"""Finding sources, their versions and their passages by something other than meaning."""

import re
from collections.abc import Sequence
from itertools import chain, count
from typing import Any
from uuid import UUID

from sqlalchemy import Row, Select, func, select

from balcao.core.db import TenantDb
from balcao.knowledge.models import Chunk, Source, Version, chunk_id, written_by
from balcao.knowledge.shown import SHOWN
from balcao.text.folding import fold
from balcao.text.word_filter import holding_words

_FILE_ENDING = re.compile(r"(?: ?\(\d+\))?\.[a-z]{2,8}$")


def sources_named(text: str) -> Select[Source]:
    """Newest first: those whose name holds every word of `text`."""
    query = select(Source).where(*holding_words(Source.name, text))
    return query.order_by(Source.created_at.desc(), Source.id)


def awaiting_review() -> Select[Source]:
    """The scans that a person has yet to check, oldest first."""
    return select(Source).filter_by(status="review").order_by(Source.created_at)


async def source_names(db: TenantDb) -> dict[UUID, str]:
    return dict((await db.execute(select(Source.id, Source.name))).all())


async def list_faqs(db: TenantDb) -> Sequence[Source]:
    """Those that are switched on come first, and then the oldest."""
    faqs = select(Source).filter_by(kind="faq").order_by(Source.active.desc(), Source.created_at)
    return (await db.scalars(faqs)).all()


async def unused_name(db: TenantDb, name: str) -> str:
    """`name`, with a number after it if a source already has it."""
    taken = set(await db.scalars(select(Source.name).where(Source.name.startswith(name))))
    numbered = (f"{name} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


async def earlier_edition(db: TenantDb, file_name: str) -> Source | None:
    """The document that this file may be a new edition of, by its name or that of a file it had."""
    named = select(Source, Version.file_name).join(Version, Version.source_id == Source.id)
    rows = await db.execute(named.where(Source.kind == "document").order_by(Source.created_at))
    wanted, found = _title(file_name), {}
    for source, earlier in rows:
        for name in filter(None, (source.name, earlier)):
            if _title(name) == wanted:
                found[name == file_name] = source
    return found.get(True) or found.get(False)


def _title(file_name: str) -> str:
    """Without case, accents, extension, or the ` (1)` that a browser adds to a second download."""
    return _FILE_ENDING.sub("", fold(file_name))


async def source_from_conversation(db: TenantDb, conversation_id: UUID) -> Source | None:
    query = select(Source).filter_by(conversation_id=conversation_id)
    return await db.scalar(query.order_by(Source.created_at.desc()).limit(1))


async def latest_text(db: TenantDb, source_id: UUID) -> str | None:
    query = select(Version.text).filter_by(source_id=source_id)
    return await db.scalar(query.order_by(Version.number.desc()).limit(1))


async def version_numbered(db: TenantDb, source_id: UUID, number: int) -> Version | None:
    return await db.scalar(select(Version).filter_by(source_id=source_id, number=number))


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

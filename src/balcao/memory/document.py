"""The store's versioned memory document, and the switch over it and the entries."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from sqlalchemy import Select, select

from balcao.accounts.access import Actor
from balcao.accounts.permissions import Permission
from balcao.core.db import TenantDb, prepared
from balcao.core.errors import Conflict, check_revision
from balcao.core.i18n import _
from balcao.erasure.service import erase, erasure_transaction
from balcao.memory.models import MemoryDocument, MemoryVersion

_CURRENT = prepared(
    select(MemoryDocument, MemoryVersion.content).outerjoin(
        MemoryVersion, MemoryVersion.id == MemoryDocument.version_id
    )
)


@dataclass(frozen=True)
class Document:
    enabled: bool = True
    revision: int = 0
    content: str = ""
    version_id: UUID | None = None


async def get_document(db: TenantDb) -> Document:
    for row, content in await db.execute(_CURRENT):
        return Document(row.enabled, row.revision, content or "", row.version_id)
    return Document()


async def publish(db: TenantDb, content: str, *, expected_revision: int) -> Document:
    row = await _next_revision(db, expected_revision)
    row.version_id = (await db.create(MemoryVersion(revision=row.revision, content=content))).id
    return await get_document(db)


async def switch(db: TenantDb, *, enabled: bool, expected_revision: int) -> Document:
    (await _next_revision(db, expected_revision)).enabled = enabled
    return await get_document(db)


async def list_versions(
    db: TenantDb, *, limit: int = 100, before: int | None = None
) -> list[MemoryVersion]:
    """The newest versions, or those below the revision `before`."""
    query = select(MemoryVersion).order_by(MemoryVersion.revision.desc()).limit(limit)
    if before is not None:
        query = query.where(MemoryVersion.revision < before)
    return list(await db.scalars(query))


def version_dates() -> Select[UUID, datetime]:
    """Each version's id and time, newest first, without its text."""
    listed = select(MemoryVersion.id, MemoryVersion.created_at)
    return listed.order_by(MemoryVersion.revision.desc())


async def get_version(db: TenantDb, id: UUID) -> MemoryVersion:
    return await db.require(MemoryVersion, id)


async def erase_version(actor: Actor, id: UUID) -> None:
    """Erase an earlier version, which may hold what the current one no longer does."""
    actor.require(Permission.ADMIN)
    async with erasure_transaction(actor) as db:
        await db.require(MemoryVersion, id)
        if (await get_document(db)).version_id == id:
            raise Conflict(_("This is the current version. Publish another first."), code="in_use")
        await erase(db, "memory_version", id)


async def _next_revision(db: TenantDb, expected: int) -> MemoryDocument:
    await db.lock("memory document")
    row = await db.scalar(select(MemoryDocument))
    row = row or await db.create(MemoryDocument(enabled=True, revision=0))
    check_revision(row.revision, expected)
    row.revision += 1
    return row

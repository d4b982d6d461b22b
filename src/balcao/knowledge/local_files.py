"""Adding files from this machine, such that adding one again leaves no duplicate."""

import asyncio
import hashlib
import os
from pathlib import Path
from uuid import UUID

from sqlalchemy import select

from balcao.core.db import TenantDb
from balcao.core.runtime import Tenant
from balcao.knowledge import sources
from balcao.knowledge.files import file_hash, keep_file
from balcao.knowledge.models import Source, Version
from balcao.text.documents import MAX_BYTES


async def add_path(tenant: Tenant, path: Path) -> tuple[UUID, bool]:
    """The file's source, and whether anything was queued.

    A file from the same path replaces the earlier one. Another that merely has its name does not.
    """
    data, origin = await asyncio.to_thread(_read, path)
    async with tenant.read() as db:
        same = await _holding(db, file_hash(data))
    if same and same.status != "failed":
        return same.id, False
    file = await keep_file(tenant, os.fsencode(path.name).decode(errors="replace"), data)
    async with tenant.write() as db:
        await db.lock("local files")
        earlier = await _holding(db, file.hash) or await db.scalar(
            select(Source).filter_by(origin=origin)
        )
        if earlier:
            source = await sources.edit_source(db, earlier.id, None)
            await sources.set_file(db, source, file)
        else:
            source = await sources.create_document(db, file.title, file)
            source.origin = origin
    return source.id, True


def _read(path: Path) -> tuple[bytes, str]:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1), hashlib.sha256(bytes(path.resolve())).hexdigest()


async def _holding(db: TenantDb, digest: str) -> Source | None:
    latest = (Version.source_id == Source.id) & (Version.number == Source.last_number)
    return await db.scalar(select(Source).join(Version, latest).where(Version.file_hash == digest))

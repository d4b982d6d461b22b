"""The files that documents were uploaded as."""

import asyncio
import hashlib
import uuid
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from sqlalchemy import select

from balcao.core.db import TenantDb
from balcao.core.jobs import job
from balcao.core.runtime import Tenant
from balcao.knowledge.models import Version
from balcao.text.documents import check_file

_UNCLAIMED = timedelta(hours=1)


@dataclass(frozen=True)
class KeptFile:
    id: UUID
    name: str
    hash: str

    @property
    def title(self) -> str:
        """As a source's name."""
        return self.name.strip()[:120]


def file_key(file_id: UUID) -> str:
    return f"sources/{file_id}"


def file_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


async def keep_file(
    tenant: Tenant, file_name: str, data: bytes, mime_type: str | None = None
) -> KeptFile:
    """Check and store a file, outside any transaction. It goes unless a source soon claims it."""
    await asyncio.to_thread(check_file, file_name, data, mime_type)
    file = KeptFile(uuid.uuid4(), file_name.replace("\\", "/").rpartition("/")[2], file_hash(data))
    async with tenant.write() as db:
        await drop_file.enqueue(db, file.id, delay=_UNCLAIMED)
    await tenant.files.put(file_key(file.id), data)
    return file


async def claim_file(db: TenantDb, file: KeptFile) -> None:
    await drop_file.cancel(db, file.id)


@job("knowledge.drop_file")
async def drop_file(tenant: Tenant, file_id: UUID) -> None:
    async with tenant.read() as db:
        in_use = await db.scalar(
            select(Version.id).where(Version.file_id == file_id, Version.status != "superseded")
        )
    if not in_use:
        await tenant.files.delete(file_key(file_id))

from uuid import UUID

from sqlalchemy import select

from balcao.core.db import TenantDb
from balcao.core.runtime import Tenant
from balcao.erasure.service import Erasure, erasing_copies
from balcao.knowledge.files import KeptFile, file_key, keep_file
from balcao.knowledge.schemas import SourceOut
from balcao.knowledge.sources import create_document, get_source
from balcao.knowledge.uploads.kinds import KINDS, Kind
from balcao.knowledge.uploads.models import Upload, staging_key
from balcao.text.documents import MAX_BYTES, Unreadable, check_name


class _Document(Kind[KeptFile]):
    async def check(self, db: TenantDb, upload: Upload) -> None:
        check_name(upload.file_name, upload.mime_type)
        if upload.byte_size > MAX_BYTES:
            raise Unreadable("file_too_large")

    async def prepare(self, tenant: Tenant, upload: Upload, content: bytes) -> KeptFile:
        return await keep_file(tenant, upload.file_name, content, upload.mime_type)

    async def create(self, db: TenantDb, upload: Upload, prepared: KeptFile) -> UUID:
        return (await create_document(db, upload.name or prepared.title, prepared)).id

    async def show(self, db: TenantDb, id: UUID) -> SourceOut:
        return SourceOut.model_validate(await get_source(db, id))

    async def discard(self, tenant: Tenant, prepared: KeptFile) -> None:
        await tenant.files.delete(file_key(prepared.id))


KINDS["knowledge"] = _Document()


@erasing_copies.connect
async def remove_staged_copies(erasure: Erasure) -> None:
    """S3 takes a repeated PUT for as long as the URL is valid, even after completion."""
    if erasure.kind == "source":
        made_it = select(Upload.id).where(Upload.result_id.in_(erasure.ids))
        erasure.remove_files(*map(staging_key, await erasure.db.scalars(made_it)))

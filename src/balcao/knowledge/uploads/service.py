"""Starting and completing an upload."""

from uuid import UUID

from pydantic import BaseModel
from sqlalchemy import func, select

from balcao.core.db import TenantDb
from balcao.core.errors import AppError, RateLimited
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.knowledge.uploads.jobs import clean_upload
from balcao.knowledge.uploads.kinds import KINDS
from balcao.knowledge.uploads.models import URL_LIFETIME, Upload
from balcao.knowledge.uploads.schemas import UploadCreate, UploadOut
from balcao.knowledge.uploads.staging import Expired, signed_url, staged_content

MAX_OPEN = 200


async def start_upload(tenant: Tenant, asked: UploadCreate) -> UploadOut:
    fields = asked.model_dump(exclude={"customer_id"}) | {"name": asked.name or ""}
    upload = Upload(**fields, expires_at=now() + URL_LIFETIME)
    async with tenant.write() as db:
        await KINDS[upload.kind].check(db, upload)
        await _check_room(db)
        await db.create(upload)
        await clean_upload.enqueue(db, upload.id, delay=upload.deadline - now())
    return UploadOut(
        upload_id=upload.id,
        upload_url=await signed_url(tenant, upload),
        headers={"Content-Type": upload.mime_type},
        expires_at=upload.expires_at,
    )


async def _check_room(db: TenantDb) -> None:
    await db.lock("uploads")
    open_ = Upload.result_id.is_(None) & (Upload.expires_at > now())
    summary = select(func.count(Upload.id), func.min(Upload.expires_at)).where(open_)
    count, soonest = (await db.execute(summary)).one()
    if count >= MAX_OPEN:
        raise RateLimited(int((soonest - now()).total_seconds()) + 1)


async def complete_upload(tenant: Tenant, id: UUID) -> BaseModel:
    """What the upload became. However often this is called, it is made once."""
    upload = await _get(tenant, id)
    if upload.result_id is None:
        try:
            await _complete(tenant, upload)
        except AppError:
            # Another call may have completed it and taken the staged file away.
            if (await _get(tenant, id)).result_id is None:
                raise
    async with tenant.read() as db:
        made = (await db.require(Upload, id)).result_id
        assert made
        return await KINDS[upload.kind].show(db, made)


async def _get(tenant: Tenant, id: UUID) -> Upload:
    async with tenant.read() as db:
        return await db.require(Upload, id, missing=_("Upload not found."))


async def _complete(tenant: Tenant, upload: Upload) -> None:
    if upload.deadline <= now():
        raise Expired
    kind = KINDS[upload.kind]
    prepared = await kind.prepare(tenant, upload, await staged_content(tenant, upload))
    async with tenant.write() as db:
        row = await db.require(Upload, upload.id, lock=True)
        if first := row.result_id is None:
            row.result_id = await kind.create(db, upload, prepared)
            row.forget_file()
            await clean_upload.enqueue(db, upload.id)
    if not first:
        await kind.discard(tenant, prepared)

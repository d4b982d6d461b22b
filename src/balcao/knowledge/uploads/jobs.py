from datetime import timedelta
from uuid import UUID

from sqlalchemy import select

from balcao.core.jobs import RunAgain, job
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.knowledge.uploads.models import Upload, staging_key

#: How long a repeated completion is still recognised.
_REMEMBERED = timedelta(days=1)


@job("uploads.clean", attempts=30)
async def clean_upload(tenant: Tenant, upload_id: UUID) -> None:
    """Remove the staged file on completion, at the deadline, and once more for a very slow PUT."""
    async with tenant.write() as db:
        upload = await db.scalar(select(Upload).filter_by(id=upload_id).with_for_update())
        moment = now()
        if upload and moment < upload.deadline:
            spent, wait = upload.result_id is not None, upload.deadline - moment
        elif upload and moment < upload.deadline + _REMEMBERED:
            upload.forget_file()
            spent, wait = True, upload.deadline + _REMEMBERED - moment
        else:
            spent, wait = True, None
            if upload:
                await db.delete(upload)
    if spent:
        await tenant.files.delete(staging_key(upload_id))
    if wait:
        raise RunAgain(wait)

"""A skill's zip, sent by direct upload."""

import asyncio
from uuid import UUID

from balcao.assistant.shopper.skills.package import Package, check_size, read_package
from balcao.assistant.shopper.skills.schemas import SkillOut
from balcao.assistant.shopper.skills.service import import_skill, require_skill
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.runtime import Tenant
from balcao.knowledge.uploads.kinds import Kind
from balcao.knowledge.uploads.models import Upload


class SkillUpload(Kind[Package]):
    async def check(self, db: TenantDb, upload: Upload) -> None:
        if not upload.file_name.lower().endswith(".zip"):
            raise Invalid(_("A skill comes as a .zip file."))
        check_size(upload.byte_size)
        if upload.skill_id:
            await require_skill(db, upload.skill_id, revision=upload.expected_revision)

    async def prepare(self, tenant: Tenant, upload: Upload, content: bytes) -> Package:
        return await asyncio.to_thread(read_package, content)

    async def create(self, db: TenantDb, upload: Upload, prepared: Package) -> UUID:
        replacing, revision = upload.skill_id, upload.expected_revision
        return (await import_skill(db, prepared, skill_id=replacing, revision=revision)).id

    async def show(self, db: TenantDb, id: UUID) -> SkillOut:
        return SkillOut.model_validate(await require_skill(db, id))

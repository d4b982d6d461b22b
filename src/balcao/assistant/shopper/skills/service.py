import uuid
from uuid import UUID

from sqlalchemy import func, select

from balcao.assistant.shopper.editing.usages import refuse_if_published, usages
from balcao.assistant.shopper.models import Skill
from balcao.assistant.shopper.skills.package import Package
from balcao.assistant.shopper.skills.schemas import SkillChanges, SkillContent
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, Invalid, check_revision
from balcao.core.i18n import _

MAX_SKILLS = 200


async def list_skills(db: TenantDb) -> list[Skill]:
    return list(await db.scalars(select(Skill).order_by(Skill.created_at.desc())))


async def require_skill(db: TenantDb, id: UUID, *, revision: int | None = None) -> Skill:
    """With a `revision`, the skill is locked for a change."""
    skill = await db.require(Skill, id, lock=revision is not None, missing=_("Skill not found."))
    if revision is not None:
        check_revision(skill.revision, revision)
    return skill


async def create_skill(db: TenantDb, content: SkillContent) -> Skill:
    await db.lock("skills")
    if (await db.scalar(select(func.count(Skill.id))) or 0) >= MAX_SKILLS:
        raise Conflict(_("A store has at most {limit} skills. Delete one first.", limit=MAX_SKILLS))
    skill = Skill()
    _write(skill, content)
    return await db.create(skill)


async def import_skill(
    db: TenantDb, package: Package, *, skill_id: UUID | None = None, revision: int | None = None
) -> Skill:
    """Make a skill of the package, or replace that skill's content with it."""
    if (skill_id is None) != (revision is None):
        raise Invalid(_("To replace a skill, send skill_id and expected_revision together."))
    if skill_id:
        skill = await require_skill(db, skill_id, revision=revision)
        _write(skill, package.content)
        skill.revision += 1
    else:
        skill = await create_skill(db, package.content)
    skill.files = package.files
    await db.flush()
    return skill


async def update_skill(db: TenantDb, id: UUID, changes: SkillChanges) -> Skill:
    skill = await require_skill(db, id, revision=changes.expected_revision)
    texts = changes.model_dump(include={"name", "description", "body"}, exclude_none=True)
    if "matcher" in changes.model_fields_set:
        texts["keywords"] = changes.matcher.any_keywords if changes.matcher else []
    for name, value in texts.items():
        setattr(skill, name, value)
    if texts:
        skill.version_id = uuid.uuid4()
    skill.active = skill.active if changes.active is None else changes.active
    skill.revision += 1
    await db.flush()
    return skill


async def delete_skill(db: TenantDb, id: UUID, *, revision: int) -> None:
    skill = await require_skill(db, id, revision=revision)
    refuse_if_published(await usages(db, lambda config: id in config.skill_ids))
    await db.delete(skill)


def _write(skill: Skill, content: SkillContent) -> None:
    skill.name, skill.description, skill.body = content.name, content.description, content.body
    skill.keywords = content.matcher.any_keywords if content.matcher else []
    skill.version_id = uuid.uuid4()

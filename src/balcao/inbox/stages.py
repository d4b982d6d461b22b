"""The stages of the store's sales funnel."""

from uuid import UUID

from sqlalchemy import select

from balcao.core.db import TenantDb
from balcao.core.errors import Conflict
from balcao.core.i18n import _
from balcao.inbox.models import Stage
from balcao.inbox.schemas import StageChanges, StageCreate
from balcao.text.folding import fold

MAX_STAGES = 100


async def list_stages(db: TenantDb) -> list[Stage]:
    return list(await db.scalars(select(Stage).order_by(Stage.position)))


async def create_stage(db: TenantDb, fields: StageCreate) -> Stage:
    await db.lock("stages")
    stages = await list_stages(db)
    if len(stages) >= MAX_STAGES:
        raise Conflict(_("A funnel has at most {limit} stages.", limit=MAX_STAGES))
    _refuse_repeat(fields.label, stages)
    return await db.create(
        Stage(label=fields.label, color=fields.color, key=fields.key, position=len(stages))
    )


async def update_stage(db: TenantDb, id: UUID, changes: StageChanges) -> Stage:
    await db.lock("stages")
    stage = await db.require(Stage, id)
    others = [other for other in await list_stages(db) if other is not stage]
    if changes.label:
        _refuse_repeat(changes.label, others)
    stage.label, stage.color = changes.label or stage.label, changes.color or stage.color
    if changes.position is not None:
        _number([*others[: changes.position], stage, *others[changes.position :]])
    return stage


async def delete_stage(db: TenantDb, id: UUID) -> None:
    await db.lock("stages")
    await db.delete(await db.require(Stage, id))
    _number(await list_stages(db))


def _refuse_repeat(label: str, stages: list[Stage]) -> None:
    if any(fold(stage.label) == fold(label) for stage in stages):
        raise Conflict(_("The funnel already has a stage with this name."), code="already_exists")


def _number(stages: list[Stage]) -> None:
    for position, stage in enumerate(stages):
        stage.position = position

import asyncio
from typing import Annotated
from uuid import UUID

from fastapi import Form, UploadFile

from balcao.accounts.auth import Reader, Writer
from balcao.assistant.shopper.editing.usages import usages
from balcao.assistant.shopper.skills import service
from balcao.assistant.shopper.skills.package import MAX_PACKAGE_BYTES, read_package
from balcao.assistant.shopper.skills.schemas import SkillChanges, SkillCreate, SkillDetail, SkillOut
from balcao.core.api_shapes import AtRevision, Data, Revision
from balcao.core.routing import MIB, botozap_router

router = botozap_router("/ai/skills", tag="Skills")


@router.get("")
async def list_skills(caller: Reader, customer_id: UUID) -> Data[list[SkillOut]]:
    async with (await caller.at(customer_id)).read() as db:
        return Data(data=[SkillOut.model_validate(row) for row in await service.list_skills(db)])


@router.post("", status_code=201)
async def create_skill(caller: Writer, body: SkillCreate) -> Data[SkillOut]:
    async with (await caller.at(body.customer_id)).write() as db:
        return Data(data=SkillOut.model_validate(await service.create_skill(db, body)))


@router.post("/import", status_code=201, max_body_size=MAX_PACKAGE_BYTES + MIB)
async def import_skill(
    caller: Writer,
    customer_id: Annotated[UUID, Form()],
    file: UploadFile,
    skill_id: Annotated[UUID | None, Form()] = None,
    expected_revision: Annotated[Revision | None, Form()] = None,
) -> Data[SkillOut]:
    """Make a skill from a zip with a `SKILL.md`, or replace one. Nothing in it is ever run."""
    actor = await caller.at(customer_id)
    package = await asyncio.to_thread(read_package, await file.read())
    async with actor.write() as db:
        skill = await service.import_skill(
            db, package, skill_id=skill_id, revision=expected_revision
        )
    return Data(data=SkillOut.model_validate(skill))


@router.get("/{id}")
async def get_skill(caller: Reader, id: UUID, customer_id: UUID) -> Data[SkillDetail]:
    async with (await caller.at(customer_id)).read() as db:
        skill = SkillOut.model_validate(await service.require_skill(db, id))
        found = await usages(db, lambda config: id in config.skill_ids)
    return Data(data=SkillDetail.of(skill, found))


@router.patch("/{id}")
async def update_skill(caller: Writer, id: UUID, body: SkillChanges) -> Data[SkillOut]:
    async with (await caller.at(body.customer_id)).write() as db:
        return Data(data=SkillOut.model_validate(await service.update_skill(db, id, body)))


@router.delete("/{id}", status_code=204)
async def delete_skill(caller: Writer, id: UUID, body: AtRevision) -> None:
    async with (await caller.at(body.customer_id)).write() as db:
        await service.delete_skill(db, id, revision=body.expected_revision)

from typing import Annotated
from uuid import UUID

from fastapi import Query

from balcao.accounts.auth import Reader, Writer
from balcao.assistant.shopper.editing import versions
from balcao.assistant.shopper.editing.coverage import Coverage, coverage
from balcao.assistant.shopper.editing.schemas import (
    AgentDetail,
    AgentDraft,
    AgentOut,
    AgentQuery,
    Archiving,
    ArchivingOut,
    CoverageRequest,
    DraftSaved,
    Duplication,
    OperationChange,
    OperationOut,
    Publication,
    Published,
    Restoration,
)
from balcao.core.api_shapes import Data, ForCustomer, Page
from balcao.core.routing import botozap_router

router = botozap_router("/ai", tag="Agents")


@router.get("/agents")
async def list_agents(caller: Reader, where: Annotated[AgentQuery, Query()]) -> Page[AgentOut]:
    async with (await caller.at(where.customer_id)).read() as db:
        return await Page[AgentOut].fetch(db, versions.agents(archived=where.archived), where)


@router.post("/agents", status_code=201)
async def create_agent(caller: Writer, body: AgentDraft) -> Data[DraftSaved]:
    async with (await caller.at(body.customer_id)).write() as db:
        versions.refuse_unsupported(body.config)
        version = await versions.create_agent(db, body, user_id=caller.user.id)
    return Data(data=DraftSaved.model_validate(version))


@router.get("/agents/{id}")
async def get_agent(caller: Reader, id: UUID, customer_id: UUID) -> Data[AgentDetail]:
    async with (await caller.at(customer_id)).read() as db:
        agent = await versions.require_agent(db, id)
        found = list(await db.scalars(versions.versions_of(id)))
        return Data(data=AgentDetail.model_validate({"agent": agent, "versions": found}))


@router.put("/agents/{id}")
async def save_agent_draft(caller: Writer, id: UUID, body: AgentDraft) -> Data[DraftSaved]:
    """Save the draft. The published version keeps answering as it is."""
    async with (await caller.at(body.customer_id)).write() as db:
        versions.refuse_unsupported(body.config)
        version = await versions.save_draft(db, id, body, user_id=caller.user.id)
    return Data(data=DraftSaved.model_validate(version))


@router.post("/agents/{id}/publish")
async def publish_agent(caller: Writer, id: UUID, body: Publication) -> Data[Published]:
    async with (await caller.at(body.customer_id)).write() as db:
        version = await versions.publish(
            db, caller.runtime, id, body.version_id, revision=body.expected_revision
        )
    return Data(data=Published.model_validate(version))


@router.post("/agents/{id}/restore")
async def restore_agent_version(caller: Writer, id: UUID, body: Restoration) -> Data[DraftSaved]:
    """Copy a version into the draft. The published version keeps answering as it is."""
    async with (await caller.at(body.customer_id)).write() as db:
        version = await versions.restore(db, id, body, user_id=caller.user.id)
    return Data(data=DraftSaved.model_validate(version))


@router.post("/agents/{id}/duplicate", status_code=201)
async def duplicate_agent(caller: Writer, id: UUID, body: Duplication) -> Data[DraftSaved]:
    """Make an unpublished agent with this one's latest settings."""
    async with (await caller.at(body.customer_id)).write() as db:
        version = await versions.duplicate(db, id, body.name, user_id=caller.user.id)
    return Data(data=DraftSaved.model_validate(version))


@router.post("/agents/{id}/archive")
async def set_agent_archived(caller: Writer, id: UUID, body: Archiving) -> Data[ArchivingOut]:
    """Archive the agent, or take it out of the archive without publishing it."""
    async with (await caller.at(body.customer_id)).write() as db:
        agent = await versions.set_archived(db, id, body)
    return Data(data=ArchivingOut.model_validate(agent))


@router.post("/agents/{id}/operation")
async def operate_agent(caller: Writer, id: UUID, body: OperationChange) -> Data[OperationOut]:
    """Pause or resume the agent, or choose whether a person approves its replies."""
    async with (await caller.at(body.customer_id)).write() as db:
        agent = await versions.set_operation(db, id, body)
    return Data(data=OperationOut.model_validate(agent))


@router.delete("/agents/{id}", status_code=204)
async def archive_agent(caller: Writer, id: UUID, body: ForCustomer) -> None:
    """Take the agent out of service and keep its history. Publishing brings it back."""
    async with (await caller.at(body.customer_id)).write() as db:
        await versions.archive_agent(db, id)


@router.post("/knowledge/coverage")
async def check_coverage(caller: Reader, body: CoverageRequest) -> Data[Coverage]:
    """Whether these sources, skills, stages and tools are ready for an agent."""
    async with (await caller.at(body.customer_id)).read() as db:
        return Data(data=await coverage(db, caller.runtime.settings, body))

"""Which agents use a source, a skill, a credential or the memory."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Literal
from uuid import UUID

from pydantic import BaseModel, Field
from sqlalchemy import select

from balcao.assistant.shopper.editing.schemas import AgentConfig
from balcao.assistant.shopper.models import Agent, AgentVersion
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict
from balcao.core.i18n import _
from balcao.core.runtime import Runtime
from balcao.llm.errors import ProviderError
from balcao.llm.language import targets_for
from balcao.llm.schemas import CredentialUsage
from balcao.llm.targets import Target
from balcao.memory.document import get_document


class Usage(BaseModel):
    agent_id: UUID
    agent_name: str
    version_id: UUID
    number: int
    status: Literal["draft", "published"]
    operating: bool = Field(description="Whether this version answers contacts right now.")


async def usages(db: TenantDb, uses: Callable[[AgentConfig], bool]) -> list[Usage]:
    """The drafts, and the versions in service, whose settings satisfy `uses`."""
    current = AgentVersion.published_at.is_(None) | (AgentVersion.id == Agent.published_version_id)
    rows = await db.execute(
        select(Agent, AgentVersion)
        .join(AgentVersion)
        .where(current, ~Agent.archived)
        .order_by(Agent.created_at, AgentVersion.number)
    )
    return [
        Usage(
            agent_id=agent.id,
            agent_name=agent.name,
            version_id=version.id,
            number=version.number,
            status=version.status,
            operating=version.status == "published" and not agent.paused,
        )
        for agent, version in rows
        if uses(AgentConfig.of(version))
    ]


async def source_usages(db: TenantDb, source_id: UUID) -> list[Usage]:
    return await usages(db, lambda config: source_id in config.knowledge_source_ids)


async def affected_by_source(db: TenantDb, source_id: UUID) -> list[Usage]:
    """The agents whose next replies change when this source does."""
    return (await readers_by_source(db))[source_id]


async def affected_by_memory(db: TenantDb) -> list[Usage]:
    """The agents whose next replies change when the memory does."""
    if not (await get_document(db)).enabled:
        return []
    found = await usages(db, lambda config: config.memory_enabled)
    return [usage for usage in found if usage.operating]


async def credential_usages(db: TenantDb) -> list[tuple[UUID, CredentialUsage]]:
    """Each published agent that names a credential, with that credential's id."""
    in_service = AgentVersion.id == Agent.published_version_id
    rows = await db.execute(select(AgentVersion, Agent).join(Agent, in_service))
    return [
        (id, CredentialUsage(kind="agent", id=agent.id, name=agent.name))
        for version, agent in rows
        if (id := AgentConfig.of(version).credential_id)
    ]


async def chosen_targets(db: TenantDb, runtime: Runtime) -> list[Target]:
    """The models that the published agents name, less those whose key is gone."""
    targets = []
    in_service = AgentVersion.id == Agent.published_version_id
    for version in list(await db.scalars(select(AgentVersion).join(Agent, in_service))):
        if choice := AgentConfig.of(version).model_choice:
            with suppress(ProviderError):
                targets += await targets_for(db, runtime, "agent", choice)
    return targets


def refuse_if_published(found: list[Usage]) -> None:
    if names := [usage.agent_name for usage in found if usage.status == "published"]:
        message = _(
            "A published agent uses this: {agents}. Publish a version without it first.",
            agents=", ".join(names),
        )
        raise Conflict(message, code="in_use")


async def _in_service(db: TenantDb) -> list[tuple[Usage, AgentConfig]]:
    found = [usage for usage in await usages(db, lambda config: True) if usage.operating]
    wanted = AgentVersion.id.in_([usage.version_id for usage in found])
    versions = {each.id: each for each in await db.scalars(select(AgentVersion).where(wanted))}
    return [(usage, AgentConfig.of(versions[usage.version_id])) for usage in found]


async def readers_by_source(db: TenantDb) -> dict[UUID, list[Usage]]:
    readers = defaultdict(list)
    for usage, config in await _in_service(db):
        searches = "knowledge.search" in config.tool_ids
        for id in config.knowledge_source_ids if searches else ():
            readers[id].append(usage)
    return readers


async def readers_by_surface(db: TenantDb) -> dict[str, list[Usage]]:
    """The agents that are told the rules and facts for each surface."""
    readers: dict[str, list[Usage]] = defaultdict(list)
    for usage, config in await _in_service(db):
        if config.memory_enabled:
            readers[config.surface].append(usage)
    return readers

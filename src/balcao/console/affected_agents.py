"""Telling a person which agents their edit reaches."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import select

from balcao.assistant.shopper.editing.schemas import AgentConfig
from balcao.assistant.shopper.editing.usages import Usage, usages
from balcao.assistant.shopper.models import AgentVersion
from balcao.core.db import TenantDb
from balcao.core.i18n import _


def saved_for(agents: Sequence[Usage]) -> str:
    if not agents:
        return _("Saved.")
    names = ", ".join(usage.agent_name for usage in agents)
    return _("Saved. This applies to the next replies of: {names}.", names=names)


async def _in_service(db: TenantDb) -> list[tuple[Usage, AgentConfig]]:
    found = [usage for usage in await usages(db, lambda config: True) if usage.operating]
    wanted = AgentVersion.id.in_([usage.version_id for usage in found])
    versions = {each.id: each for each in await db.scalars(select(AgentVersion).where(wanted))}
    return [(usage, AgentConfig.of(versions[usage.version_id])) for usage in found]


async def readers_by_source(db: TenantDb) -> dict[UUID, list[Usage]]:
    readers = defaultdict(list)
    for usage, config in await _in_service(db):
        for id in config.knowledge_source_ids:
            readers[id].append(usage)
    return readers


async def readers_by_surface(db: TenantDb) -> dict[str, list[Usage]]:
    """The agents that are told the rules and facts for each surface."""
    readers: dict[str, list[Usage]] = defaultdict(list)
    for usage, config in await _in_service(db):
        if config.memory_enabled:
            readers[config.surface].append(usage)
    return readers

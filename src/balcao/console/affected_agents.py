"""Whether something that a person saved is in use, and by which agents."""

from dataclasses import dataclass, field
from typing import TypeAlias

from balcao.assistant.shopper.editing.usages import (
    Usage,
    affected_by_memory,
    affected_by_source,
    readers_by_surface,
    usages,
)
from balcao.assistant.shopper.models import Skill
from balcao.core.db import TenantDb
from balcao.core.i18n import _
from balcao.knowledge.models import Source
from balcao.memory.audience import SHOPPER_SURFACES, memories_for_shopper
from balcao.memory.document import Document, get_document
from balcao.memory.models import BusinessMemory, Entry

Saveable: TypeAlias = Source | Document | Entry | BusinessMemory | Skill


@dataclass(frozen=True)
class Use:
    """The agents whose next replies something reaches, or else what keeps it out of all use."""

    agents: list[Usage] = field(default_factory=list)
    obstacle: str | None = None


async def use_of(db: TenantDb, thing: Saveable) -> Use:
    if obstacle := await _obstacle(db, thing):
        return Use(obstacle=obstacle)
    match thing:
        case Source():
            return Use(await affected_by_source(db, thing.id))
        case Document() | Entry():
            return Use(await affected_by_memory(db))
        case BusinessMemory():
            return Use(await _told(db, thing))
        case Skill():
            found = await usages(db, lambda config: thing.id in config.skill_ids)
            return Use([usage for usage in found if usage.operating])


async def saved_message(db: TenantDb, thing: Saveable) -> str:
    use = await use_of(db, thing)
    if use.obstacle:
        return _("Saved, but not in use.") + " " + use.obstacle
    unread = isinstance(thing, Source) and thing.pending_version_id is not None
    sentences = [_("Received. It comes into use once it has been read.") if unread else _("Saved.")]
    if isinstance(thing, Source) and thing.status == "failed":
        sentences.append(_("Its latest version could not be read, so the earlier one is used."))
    if use.agents:
        names = ", ".join(usage.agent_name for usage in use.agents)
        sentences.append(_("This applies to the next replies of: {names}.", names=names))
    elif not isinstance(thing, BusinessMemory) or thing.surfaces != ["admin"]:
        sentences.append(_("No agent in service uses this."))
    return " ".join(sentences)


async def _obstacle(db: TenantDb, thing: Saveable) -> str | None:
    match thing:
        case Source(active=False) | Skill(active=False):
            return _("It is switched off.")
        case Source(active_version_id=None, status="failed"):
            return _("It could not be read.")
        case Source(active_version_id=None, status="review") | Entry(status="pending"):
            return _("It waits for a person's approval.")
        case Entry(status="archived") | BusinessMemory(status="archived"):
            return _("It is archived.")
        case Entry() | Document() if not (await get_document(db)).enabled:
            return _("The agents' memory is switched off.")
    return None


async def _told(db: TenantDb, memory: BusinessMemory) -> list[Usage]:
    """Found with the query that builds the agents' prompts, so the two cannot differ."""
    readers, agents = await readers_by_surface(db), []
    for surface in SHOPPER_SURFACES:
        if surface in memory.surfaces and readers[surface]:
            told = await memories_for_shopper(db, surface)
            agents += readers[surface] if any(each.id == memory.id for each in told) else []
    return agents

"""A new store that starts with another's agents, rules, skills and chosen sources."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from pydantic import BaseModel, Field
from sqlalchemy import select
from sqlalchemy.orm import undefer

from balcao.accounts.access import Actor, Caller
from balcao.accounts.schemas import StoreCreate, StoreOut
from balcao.accounts.stores import create_store
from balcao.assistant.shopper.editing import versions as agent_versions
from balcao.assistant.shopper.editing.schemas import AgentConfig, AgentDraft
from balcao.assistant.shopper.models import Agent, Skill
from balcao.assistant.shopper.skills.service import list_skills
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.models import Base
from balcao.inbox.models import Stage
from balcao.inbox.stages import list_stages
from balcao.knowledge.catalog.schemas import StoreImport
from balcao.knowledge.files import KeptFile, claim_file, file_key, keep_file
from balcao.knowledge.importing import import_source
from balcao.knowledge.indexing import index_source
from balcao.knowledge.models import Source, Version
from balcao.knowledge.sources import list_sources, require_sources
from balcao.knowledge.versions import add_version
from balcao.memory.business import export_memories, rule_of
from balcao.memory.models import BusinessMemory
from balcao.privacy.stores import delete_store

_Row = Skill | Stage | BusinessMemory
#: What a copied row takes from its original, by table.
_COLUMNS: dict[type[Base], tuple[str, ...]] = {
    Skill: ("name", "description", "body", "keywords", "files", "active"),
    Stage: ("label", "color", "key", "position"),
    BusinessMemory: (
        *("scope", "kind", "content", "structured"),
        *("source", "surfaces", "surfaces_chosen", "status"),
    ),
    Source: ("name", "kind", "active"),
}


class StoreWanted(StoreCreate):
    copy_from: UUID | None = Field(
        default=None, description="A store whose agents, rules, skills and sources to start with."
    )
    copy_source_ids: list[UUID] | None = Field(
        default=None,
        max_length=100,
        description="The sources of `copy_from` to copy. If absent, those that its agents read.",
    )


class NotCopied(BaseModel):
    kind: Literal["rule", "source"]
    id: UUID
    name: str
    reason: str


class StoreAdded(StoreOut):
    not_copied: list[NotCopied] = Field(default=[])


@dataclass(frozen=True)
class _Original:
    """What is to be copied, as one snapshot had it."""

    agents: Sequence[tuple[Agent, AgentConfig]]
    rows: Sequence[_Row]
    #: Each with the version that search serves. The catalogue that follows the store has none.
    sources: Sequence[tuple[Source, Version | None]]
    not_copied: list[NotCopied]


async def add_store(caller: Caller, wanted: StoreWanted) -> StoreAdded:
    caller.require_owner()
    if wanted.copy_source_ids is not None and not wanted.copy_from:
        raise Invalid(_("copy_source_ids needs copy_from."))
    other = await caller.at(wanted.copy_from) if wanted.copy_from else None
    original = await _read(other, wanted.copy_source_ids) if other else None
    actor = await create_store(
        caller.runtime,
        wanted.name,
        owner=caller.user,
        external_customer_id=wanted.external_customer_id,
    )
    added = StoreAdded.model_validate(actor.store)
    if other and original:
        try:
            await _write(actor, other, original)
        except Exception:
            await delete_store(actor)  # So that the same request can be sent again.
            raise
        added.not_copied = original.not_copied
    return added


async def _read(other: Actor, source_ids: Sequence[UUID] | None) -> _Original:
    async with other.read() as db:
        agents = [
            (agent, await _settings_of(db, agent))
            for agent in reversed((await db.scalars(agent_versions.agents())).all())
        ]
        if source_ids is None:
            source_ids = [id for _agent, config in agents for id in config.knowledge_source_ids]
        else:
            await require_sources(db, source_ids)
        not_copied: list[NotCopied] = []
        sources = await _sources(db, source_ids, not_copied)
        rows: list[_Row] = [*await list_skills(db), *await list_stages(db)]
        rows += await _rules(db, not_copied)
    return _Original(agents, rows, sources, not_copied)


async def _settings_of(db: TenantDb, agent: Agent) -> AgentConfig:
    if agent.published_version_id:
        return AgentConfig.of(await agent_versions.published_version(db, agent))
    return AgentConfig.of(await agent_versions.latest_version(db, agent.id))


async def _rules(db: TenantDb, not_copied: list[NotCopied]) -> list[BusinessMemory]:
    rules = []
    for memory in await export_memories(db):
        if (memory.kind, memory.status) != ("rule", "active"):
            continue
        # The same id may name another category in the new store.
        if (rule := rule_of(memory)) and rule.target.category_id:
            reason = _("It names a category of the other store.")
            not_copied.append(
                NotCopied(kind="rule", id=memory.id, name=memory.content, reason=reason)
            )
        else:
            rules.append(memory)
    return rules


async def _sources(
    db: TenantDb, ids: Sequence[UUID], not_copied: list[NotCopied]
) -> list[tuple[Source, Version | None]]:
    sources: list[tuple[Source, Version | None]] = []
    for source in reversed(await list_sources(db, ids)):
        if source.follows_store:
            sources.append((source, None))
        elif reason := _why_not(source):
            not_copied.append(
                NotCopied(kind="source", id=source.id, name=source.name, reason=reason)
            )
        else:
            served = select(Version).filter_by(id=source.active_version_id)
            sources.append((source, await db.scalar(served.options(undefer(Version.text)))))
    return sources


def _why_not(source: Source) -> str | None:
    if source.import_kind:
        return _("It holds the other store's own conversations, products or services.")
    return None if source.active_version_id else _("It has not been indexed yet.")


async def _write(actor: Actor, other: Actor, original: _Original) -> None:
    files = {
        source.id: await keep_file(
            actor, version.file_name, await other.files.get(file_key(version.file_id))
        )
        for source, version in original.sources
        if version and version.file_id and version.file_name
    }
    async with actor.write() as db:
        new_ids = {}
        for source, version in original.sources:
            new_ids[source.id] = await _copy_source(db, source, version, files.get(source.id))
        for row in original.rows:
            new_ids[row.id] = (await db.create(type(row)(**_columns_of(row)))).id
        for agent, config in original.agents:
            await _copy_agent(db, actor, agent, config, new_ids)


def _columns_of(row: Base) -> dict[str, object]:
    return {name: getattr(row, name) for name in _COLUMNS[type(row)]}


async def _copy_source(
    db: TenantDb, source: Source, version: Version | None, file: KeptFile | None
) -> UUID:
    if version is None:
        following = StoreImport(customer_id=db.store_id, kind="store", name=source.name)
        return (await import_source(db, following)).id
    copy = await db.create(Source(**_columns_of(source)))
    if file:
        await claim_file(db, file)
    await add_version(
        db,
        copy,
        text=version.text,
        edited=version.edited,
        transcribed_by_ai=version.transcribed_by_ai,
        **version.file | {"file_id": file and file.id},
    )
    await index_source.enqueue(db, copy.id)
    return copy.id


async def _copy_agent(
    db: TenantDb, actor: Actor, agent: Agent, config: AgentConfig, new_ids: dict[UUID, UUID]
) -> None:
    """The copy uses its own store's model, because keys stay behind."""
    lists = {
        name: [new_ids[id] for id in getattr(config, name) if id in new_ids]
        for name in ("knowledge_source_ids", "skill_ids", "allowed_stage_ids")
    }
    draft = AgentDraft(
        customer_id=db.store_id,
        name=agent.name,
        description=agent.description,
        config=config.changed(provider=None, model=None, credential_id=None, **lists),
    )
    version = await agent_versions.create_agent(db, draft, user_id=actor.user.id)
    copy = await agent_versions.require_agent(db, version.agent_id)
    copy.operation_mode, copy.paused = agent.operation_mode, agent.paused
    if agent.published_version_id:
        await agent_versions.publish(
            db, actor.runtime, copy.id, version.id, revision=version.revision
        )

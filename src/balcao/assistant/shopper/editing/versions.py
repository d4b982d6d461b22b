"""An agent's life: drafts, publication, operation and archiving."""

from uuid import UUID

from sqlalchemy import Select, select

from balcao.accounts.models import User
from balcao.assistant.shopper.editing.conduct import unsupported
from balcao.assistant.shopper.editing.schemas import (
    AgentConfig,
    AgentDraft,
    Archiving,
    OperationChange,
    Restoration,
)
from balcao.assistant.shopper.models import Agent, AgentVersion, Skill
from balcao.commerce.models import Product
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, Invalid, NotFound, check_revision
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.runtime import Runtime
from balcao.erasure.service import hold_off_erasures
from balcao.knowledge.models import Source
from balcao.knowledge.products.embedding import embed_products
from balcao.llm.errors import ProviderError
from balcao.llm.language import affordable_targets, targets_for

#: What a new agent has, unless its tools are given. It has no sources, since a document may be
#: for the team alone.
FIRST_TOOLS = [
    "knowledge.search",
    "catalog.products.search",
    "orders.status",
    "offers.check",
    "cart.quote",
    "stock.notify",
    "memory.read",
    "memory.propose",
    "skills.read",
    "handoff",
]


def agents(*, archived: bool = False) -> Select[Agent]:
    return select(Agent).filter_by(archived=archived).order_by(Agent.created_at.desc(), Agent.id)


def versions_of(agent_id: UUID) -> Select[AgentVersion]:
    return select(AgentVersion).filter_by(agent_id=agent_id).order_by(AgentVersion.number.desc())


def versions_with_authors(agent_id: UUID) -> Select[AgentVersion, str]:
    query = versions_of(agent_id).add_columns(User.name)
    return query.outerjoin(User, User.id == AgentVersion.created_by)


async def agent_names(db: TenantDb) -> dict[UUID, str]:
    return dict((await db.execute(select(Agent.id, Agent.name))).all())


async def require_agent(db: TenantDb, id: UUID, *, lock: bool = False) -> Agent:
    return await db.require(Agent, id, lock=lock, missing=_("Agent not found."))


async def require_version(db: TenantDb, agent_id: UUID, id: UUID) -> AgentVersion:
    version = await db.require(AgentVersion, id, missing=_("Version not found."))
    if version.agent_id != agent_id:
        raise NotFound(_("Version not found."))
    return version


async def published_version(db: TenantDb, agent: Agent) -> AgentVersion:
    if agent.published_version_id is None:
        raise Conflict(_("This agent has no published version."), code="agent_not_published")
    return await require_version(db, agent.id, agent.published_version_id)


async def model_obstacle(db: TenantDb, runtime: Runtime, agent: Agent) -> str | None:
    """Why an agent in service cannot use its model now, such as a budget that is spent."""
    if agent.published_version_id is None:
        return None
    choice = AgentConfig.of(await published_version(db, agent)).model_choice
    try:
        await affordable_targets(db, runtime, "agent", choice)
    except ProviderError as error:
        return error.message
    return None


async def latest_version(db: TenantDb, agent_id: UUID) -> AgentVersion:
    return (await db.scalars(versions_of(agent_id).limit(1))).one()


def refuse_unsupported(config: AgentConfig | None) -> None:
    if config and (names := unsupported(config)):
        message = _("Balcão cannot honour these settings: {names}.", names=", ".join(names))
        raise Invalid(message, unsupported=names)


async def create_agent(db: TenantDb, draft: AgentDraft, *, user_id: UUID) -> AgentVersion:
    agent = await db.create(Agent(name=draft.name, description=draft.description or ""))
    chosen = draft.config or AgentConfig()
    if "tool_ids" not in chosen.model_fields_set:
        chosen = chosen.changed(tool_ids=FIRST_TOOLS)
    if await db.scalar(select(Product.id).limit(1)):
        await embed_products.enqueue(db, db.store_id)
    config = chosen.model_dump(mode="json")
    return await db.create(
        AgentVersion(
            agent_id=agent.id,
            name=agent.name,
            number=1,
            revision=1,
            config=config,
            created_by=user_id,
        )
    )


async def save_draft(db: TenantDb, id: UUID, draft: AgentDraft, *, user_id: UUID) -> AgentVersion:
    """Change the agent's draft, or start one when its newest version is published."""
    agent = await require_agent(db, id, lock=True)
    version = await latest_version(db, id)
    if draft.expected_revision is not None:
        check_revision(version.revision, draft.expected_revision)
    agent.name, agent.updated_at = draft.name, now()
    if draft.description is not None:
        agent.description = draft.description
    config = draft.config or AgentConfig.of(version)
    if version.published_at:
        version = await add_version(db, version, config, user_id=user_id)
    else:
        version.config, version.revision = config.model_dump(mode="json"), version.revision + 1
    version.name = draft.name
    return version


async def restore(db: TenantDb, id: UUID, asked: Restoration, *, user_id: UUID) -> AgentVersion:
    """Copy a version into the draft. The version in service stays."""
    version = await require_version(db, id, asked.version_id)
    draft = AgentDraft(
        customer_id=db.store_id,
        name=version.name,
        config=AgentConfig.of(version),
        expected_revision=asked.expected_draft_revision,
    )
    return await save_draft(db, id, draft, user_id=user_id)


async def duplicate(db: TenantDb, id: UUID, name: str, *, user_id: UUID) -> AgentVersion:
    """A new, unpublished agent with this one's latest settings."""
    agent = await require_agent(db, id)
    config = AgentConfig.of(await latest_version(db, id))
    draft = AgentDraft(
        customer_id=db.store_id, name=name, description=agent.description, config=config
    )
    return await create_agent(db, draft, user_id=user_id)


async def add_version(
    db: TenantDb, latest: AgentVersion, config: AgentConfig, *, user_id: UUID
) -> AgentVersion:
    version = AgentVersion(
        agent_id=latest.agent_id,
        name=latest.name,
        number=latest.number + 1,
        revision=latest.revision + 1,
        config=config.model_dump(mode="json"),
        created_by=user_id,
    )
    return await db.create(version)


async def publish(
    db: TenantDb, runtime: Runtime, id: UUID, version_id: UUID, *, revision: int
) -> AgentVersion:
    """Put a version to work: the draft, or an earlier one to go back to it."""
    await hold_off_erasures(db)  # No source goes between the check and the commit.
    agent = await require_agent(db, id, lock=True)
    version = await require_version(db, id, version_id)
    check_revision(version.revision, revision)
    await _check_publishable(db, runtime, AgentConfig.of(version))
    version.published_at = version.published_at or now()
    agent.published_version_id, agent.archived = version.id, False
    return version


async def _check_publishable(db: TenantDb, runtime: Runtime, config: AgentConfig) -> None:
    sources = select(Source.id).where(Source.id.in_(config.knowledge_source_ids))
    skills = select(Skill.id).where(Skill.id.in_(config.skill_ids)).with_for_update(read=True)
    found = {*await db.scalars(sources), *await db.scalars(skills)}
    if missing := {*config.knowledge_source_ids, *config.skill_ids} - found:
        message = _("This version lists sources or skills that do not exist. Remove them first.")
        raise Invalid(message, missing_ids=sorted(map(str, missing)))
    if config.model_choice:
        await targets_for(db, runtime, "agent", config.model_choice)
    elif config.model or config.credential_id:
        raise Invalid(_("Name both a provider and a model, or neither to use the store's."))


async def publish_instruction(db: TenantDb, id: UUID, instruction: str, *, user_id: UUID) -> None:
    """Publish the version in service with one more instruction. A draft gains it too."""

    def extended(version: AgentVersion) -> AgentConfig:
        config = AgentConfig.of(version)
        return config.changed(system_prompt=f"{config.system_prompt}\n- {instruction}".strip())

    agent = await require_agent(db, id, lock=True)
    serving = await published_version(db, agent)
    config = extended(serving)
    latest = await latest_version(db, id)
    newest = await add_version(db, latest, extended(latest), user_id=user_id)
    if latest.published_at:
        published = newest
    else:  # The draft has moved up to `newest`, which frees its place.
        published, latest.revision = latest, newest.revision
    published.config, published.published_at = config.model_dump(mode="json"), now()
    agent.published_version_id, published.name = published.id, serving.name


async def set_operation(db: TenantDb, id: UUID, change: OperationChange) -> Agent:
    agent = await require_agent(db, id, lock=True)
    check_revision(agent.operation_revision, change.expected_revision)
    agent.operation_mode = change.mode or agent.operation_mode
    agent.paused = agent.paused if change.paused is None else change.paused
    agent.operation_revision += 1
    return agent


async def archive_agent(db: TenantDb, id: UUID) -> None:
    """Take the agent out of service. Its history stays, and publishing brings it back."""
    agent = await require_agent(db, id, lock=True)
    agent.archived, agent.published_version_id = True, None


async def set_archived(db: TenantDb, id: UUID, change: Archiving) -> Agent:
    """An agent that leaves the archive answers nobody until it is published again."""
    agent = await require_agent(db, id, lock=True)
    check_revision(agent.operation_revision, change.expected_revision)
    if change.archived:
        await archive_agent(db, id)
    agent.archived = change.archived
    agent.operation_revision += 1
    return agent

"""Whether what a version lists is ready to be used."""

from collections.abc import Iterator
from typing import Literal
from uuid import UUID

from pydantic import BaseModel
from sqlalchemy import select

from balcao.assistant.shopper.editing.conduct import unsupported
from balcao.assistant.shopper.editing.schemas import Reach
from balcao.assistant.shopper.models import Skill
from balcao.assistant.shopper.turns.tools import TOOL_IDS
from balcao.commerce.models import Product
from balcao.commerce.terms import selling_terms
from balcao.core.db import TenantDb
from balcao.core.i18n import _
from balcao.core.settings import Settings
from balcao.inbox.models import Stage
from balcao.inbox.stages import list_stages
from balcao.knowledge.models import Source
from balcao.knowledge.sources import list_sources
from balcao.llm.embedding import embedding_model_id

SourceIssue = Literal["missing", "inactive", "not_indexed", "failed", "reindexing"]


class SourceCoverage(BaseModel):
    id: UUID
    name: str | None = None
    status: str | None = None
    active: bool = False
    ready: bool = False
    issue: SourceIssue | None


class SkillCoverage(BaseModel):
    id: UUID
    name: str | None = None
    ready: bool = False
    issue: Literal["missing", "inactive"] | None


class FunnelStage(BaseModel):
    id: UUID
    label: str
    position: int
    allowed: bool


class Funnel(BaseModel):
    stages: list[FunnelStage]
    allowed_count: int
    total_count: int
    can_move: bool
    #: The store has a funnel, and the agent cannot move anyone in it.
    mute: bool
    unknown_allowed_ids: list[UUID]


class Coverage(BaseModel):
    embedding_ready: bool
    sources: list[SourceCoverage]
    skills: list[SkillCoverage]
    funnel: Funnel
    issues: list[str] = []


async def coverage(db: TenantDb, settings: Settings, reach: Reach) -> Coverage:
    sources = {row.id: row for row in await list_sources(db, reach.knowledge_source_ids)}
    listed = select(Skill).where(Skill.id.in_(reach.skill_ids))
    skills = {row.id: row for row in await db.scalars(listed)}
    found = Coverage(
        embedding_ready=await embedding_model_id(db, settings) is not None,
        sources=[_source(id, sources.get(id)) for id in reach.knowledge_source_ids],
        skills=[_skill(id, skills.get(id)) for id in reach.skill_ids],
        funnel=_funnel(await list_stages(db), reach),
    )
    found.issues = [*_content_issues(found), *_tool_issues(found, reach)]
    if "catalog.products.search" in reach.tool_ids and await _has_no_links(db):
        found.issues.append(
            _("Your products have no links to send. Set them in Settings → Pix and instalments.")
        )
    return found


async def _has_no_links(db: TenantDb) -> bool:
    """As after a Nuvemshop export, which has none."""
    first = select(Product.id).limit(1)
    if not await db.scalar(first) or await db.scalar(first.where(Product.permalink.is_not(None))):
        return False
    return (await selling_terms(db)).product_url is None


def _source(id: UUID, source: Source | None) -> SourceCoverage:
    if source is None:
        return SourceCoverage(id=id, issue="missing")
    serving = source.active_version_id is not None
    issue: SourceIssue | None = None
    if not source.active:
        issue = "inactive"
    elif source.status == "failed":
        issue = "failed"
    elif source.status != "ready":
        issue = "reindexing" if serving else "not_indexed"
    return SourceCoverage(
        id=id,
        name=source.name,
        status=source.status,
        active=source.active,
        ready=source.active and serving,
        issue=issue,
    )


def _skill(id: UUID, skill: Skill | None) -> SkillCoverage:
    if skill is None:
        return SkillCoverage(id=id, issue="missing")
    issue: Literal["inactive"] | None = None if skill.active else "inactive"
    return SkillCoverage(id=id, name=skill.name, ready=skill.active, issue=issue)


def _funnel(stages: list[Stage], reach: Reach) -> Funnel:
    wanted = reach.allowed_stage_ids
    allowed = {stage.id for stage in stages}.intersection(wanted)
    can_move = bool(allowed) and "crm.stages.write" in reach.tool_ids
    return Funnel(
        stages=[
            FunnelStage(id=s.id, label=s.label, position=s.position, allowed=s.id in allowed)
            for s in stages
        ],
        allowed_count=len(allowed),
        total_count=len(stages),
        can_move=can_move,
        mute=bool(stages) and not can_move,
        unknown_allowed_ids=[id for id in wanted if id not in allowed],
    )


def _content_issues(found: Coverage) -> Iterator[str]:
    if found.sources and not found.embedding_ready:
        yield _("Sources wait for a search model. Choose one in Settings → AI models.")
    items: list[SourceCoverage | SkillCoverage] = [*found.sources, *found.skills]
    for item in items:
        name = item.name
        if item.issue:
            yield {
                "missing": _("One of its sources or skills was deleted. Save it without that one."),
                "inactive": _("“{name}” is switched off.", name=name),
                "not_indexed": _("“{name}” has not been indexed yet.", name=name),
                "failed": _("The latest version of “{name}” could not be indexed.", name=name),
                "reindexing": _("“{name}” is being updated. Its last version serves.", name=name),
            }[item.issue]
    if found.funnel.unknown_allowed_ids:
        yield _("A stage that the agent may use no longer exists.")


def _tool_issues(found: Coverage, reach: Reach) -> Iterator[str]:
    searches, moves = "knowledge.search" in reach.tool_ids, "crm.stages.write" in reach.tool_ids
    if found.sources and not searches:
        yield _("The agent has sources, but its knowledge search is off.")
    if searches and not found.sources:
        yield _("Knowledge search is on, but the agent has no sources.")
    if found.funnel.allowed_count and not moves:
        yield _("The agent has stages, but the tool that moves contacts is off.")
    if moves and not found.funnel.allowed_count:
        yield _("The tool that moves contacts is on, but the agent has no stages.")
    if names := unsupported(reach):
        yield _("Balcão cannot honour these settings: {names}.", names=", ".join(names))
    if unknown := [id for id in reach.tool_ids if id not in TOOL_IDS]:
        yield _("Balcão has no such tools, so they are ignored: {names}.", names=", ".join(unknown))

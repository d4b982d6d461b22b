"""Every tool that an agent can have. The merchant's tools are not among them."""

from typing import Literal

from pydantic import ConfigDict, Field
from sqlalchemy import select

from balcao.assistant.engine.knowledge_tool import search_tool
from balcao.assistant.engine.tools import Arguments, Tool, ToolResult, tool
from balcao.assistant.shopper.editing.schemas import AgentConfig
from balcao.assistant.shopper.models import Skill
from balcao.assistant.shopper.turns.context import AgentContext
from balcao.assistant.shopper.turns.offers import cart_quote, offers_check
from balcao.assistant.shopper.turns.orders import orders_status
from balcao.assistant.shopper.turns.products import catalog_products_search, stock_notify
from balcao.assistant.shopper.turns.remembering import memory_propose, memory_read
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.inbox.models import Stage
from balcao.inbox.stages import list_stages
from balcao.knowledge.models import Source
from balcao.text.folding import fold


class Nothing(Arguments):
    pass


@tool
async def knowledge_sources_read(context: AgentContext, args: Nothing) -> ToolResult:
    """List the documents that you can search."""
    allowed = Source.id.in_(context.config.knowledge_source_ids)
    async with context.tenant.read() as db:
        rows = await db.execute(select(Source.id, Source.name).where(allowed, Source.active))
        names = dict(rows.all())
    sources = [{"id": id, "name": name} for id, name in names.items()]
    return ToolResult({"sources": sources}, quotes=names.keys())


async def skills_of(db: TenantDb, config: AgentConfig) -> list[Skill]:
    if not config.skill_ids:
        return []
    found = await db.scalars(select(Skill).where(Skill.id.in_(config.skill_ids), Skill.active))
    return sorted(found, key=lambda skill: config.skill_ids.index(skill.id))


class SkillChoice(Arguments):
    name: str = Field(max_length=200)
    file: str | None = Field(default=None, max_length=1000)
    """One of the skill's files. Leave it out for the procedure itself."""


@tool
async def skills_read(context: AgentContext, args: SkillChoice) -> ToolResult:
    """Read one of the store's procedures, or one of its files."""
    async with context.tenant.read() as db:
        skills = {fold(skill.name): skill for skill in await skills_of(db, context.config)}
    skill = skills.get(fold(args.name))
    if skill is None:
        raise Invalid("There is no such skill.", names=[skill.name for skill in skills.values()])
    if args.file is None:
        return ToolResult({"procedure": skill.body, "files": sorted(skill.files)})
    if args.file not in skill.files:
        raise Invalid("The skill has no such file.", files=sorted(skill.files))
    return ToolResult({"text": skill.files[args.file]})


async def _allowed_stages(context: AgentContext) -> list[Stage]:
    async with context.tenant.read() as db:
        return [s for s in await list_stages(db) if s.id in context.config.allowed_stage_ids]


@tool
async def crm_stages_read(context: AgentContext, args: Nothing) -> ToolResult:
    """See this customer's stage in the sales funnel, and those to which you may move them."""
    current = context.contact.stage if context.contact else None
    allowed = [stage.label for stage in await _allowed_stages(context)]
    return ToolResult({"current": current.label if current else None, "allowed": allowed})


class StageChoice(Arguments):
    stage: str = Field(max_length=200)
    """The stage's name."""


@tool
async def crm_stages_write(context: AgentContext, args: StageChoice) -> ToolResult:
    """Move this customer to another stage of the sales funnel. Do not mention it to them."""
    allowed = await _allowed_stages(context)
    for stage in allowed:
        if fold(args.stage) in (fold(stage.label), str(stage.id)):
            context.stage_id = stage.id
            return ToolResult({"stage": stage.label, "simulated": context.contact is None})
    raise Invalid("You may not use that stage.", allowed=[stage.label for stage in allowed])


class HandoffFacts(Arguments):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    reason: str = Field(default="", max_length=1000)
    """For the person who takes over: what is wanted, and every fact gathered so far."""
    request: Literal["cancel", "exchange", "address", "complaint"] | None = None
    order_number: str | None = Field(default=None, max_length=50)


@tool
async def handoff(context: AgentContext, args: HandoffFacts) -> ToolResult:
    """Call a person: when asked to, for a complaint, and to cancel, exchange or return a purchase \
or change its address. Call it at once, and again when you learn more."""
    context.handoff = True
    note = (
        "Tell the customer that someone from the team will answer here. Promise no time and no "
        "result. Ask for what the team needs and you lack: the order's number with the buyer's "
        "e-mail, phone or CPF; the item and what they want instead; or the new address."
    )
    return ToolResult({"handed_off": True, "simulated": context.contact is None, "note": note})


_TOOLS: dict[str, Tool[AgentContext]] = {
    "knowledge.sources.read": knowledge_sources_read,
    "catalog.products.search": catalog_products_search,
    "orders.status": orders_status,
    "offers.check": offers_check,
    "cart.quote": cart_quote,
    "stock.notify": stock_notify,
    "memory.read": memory_read,
    "memory.propose": memory_propose,
    "skills.read": skills_read,
    "crm.stages.read": crm_stages_read,
    "crm.stages.write": crm_stages_write,
    "handoff": handoff,
}
TOOL_IDS = ("knowledge.search", *_TOOLS)


def tools_for(config: AgentConfig) -> dict[str, Tool[AgentContext]]:
    """The tools that the version lists, by id. An id that is not ours gives none."""
    known = dict(_TOOLS)
    known["knowledge.search"] = search_tool(config.knowledge_source_ids)
    if config.handoff_enabled is False:
        del known["handoff"]
    return {
        id: known[id]
        for id in [*config.tool_ids, *(["handoff"] if config.handoff_enabled else [])]
        if id in known and (config.memory_enabled or not id.startswith("memory."))
    }

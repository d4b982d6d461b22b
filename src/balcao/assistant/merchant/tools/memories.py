"""Tools that put memories forward. None is saved, changed or archived until a person accepts."""

from typing import Annotated, Literal, Self
from uuid import UUID

from pydantic import Field, model_validator

from balcao.assistant.engine.blocks import Memory
from balcao.assistant.engine.plain_cells import plain
from balcao.assistant.engine.tools import Arguments, ToolResult, tool
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.commerce.catalog.selection import check_names
from balcao.commerce.models import Product
from balcao.commerce.rules.rule import Rule
from balcao.commerce.schemas import Selection
from balcao.core.db import TenantDb
from balcao.core.errors import NotFound
from balcao.core.i18n import _, ngettext
from balcao.erasure.service import hold_off_erasures
from balcao.memory import suggestions
from balcao.memory.audience import memories_for_merchant
from balcao.memory.business_schemas import Content, Draft, SuggestionOut
from balcao.memory.read_back import show_suggestion
from balcao.memory.suggestions import ChatOrigin, Suggested

#: How much of a memory's id the prompt shows.
SHORT_ID = 8
MemoryId = Annotated[str, Field(min_length=SHORT_ID, max_length=36)]


class NewMemory(Arguments):
    content: Annotated[Content, Field(min_length=1)]
    """One short statement that stands alone, in the merchant's language."""
    kind: Literal["rule", "preference", "fact"]
    structured: Rule | None = None
    """Always give it for a limit on discount, price or margin: only then is the rule enforced."""
    asked: bool
    """False when it is your own suggestion."""
    personal: bool = False
    """About this person alone, such as how they like replies."""
    for_shoppers: bool = False
    """Only if the merchant says that shoppers' agents should know it."""
    replaces: MemoryId | None = None
    """The id of the memory that this one corrects."""

    @model_validator(mode="after")
    def _only_rules_are_structured(self) -> Self:
        if self.structured and self.kind != "rule":
            raise ValueError("a structured memory has kind rule")
        return self


@tool
async def propose_memory(context: MerchantContext, args: NewMemory) -> ToolResult:
    """Propose one rule, preference or fact to remember in every later conversation. Two rules in a
    sentence are two calls. "Nunca mais de 15% na Nike" is entity product, field discount_pct,
    operator max, value 15, target brand Nike. Tell the merchant the read_back that you get."""
    draft = Draft(
        scope="user" if args.personal else "tenant",
        kind=args.kind,
        content=args.content,
        structured=args.structured,
        source="user_explicit" if args.asked else "vi_suggested",
        surfaces=["admin", "seller", "site"] if args.for_shoppers else ["admin"],
    )
    async with context.actor.read() as db:
        replaced = await _find(db, context, args.replaces) if args.replaces else None
        if args.structured:  # A brand may be about to arrive, but a category's id cannot be.
            await check_names(
                db, Product, Selection(category_id=args.structured.target.category_id)
            )
    async with context.actor.write() as db:
        suggested = await suggestions.suggest(
            db, draft, _origin(context), replaces_id=replaced, read_ids=context.quotes
        )
    return await _result(context, suggested)


class OldMemory(Arguments):
    id: MemoryId


@tool
async def propose_forgetting(context: MerchantContext, args: OldMemory) -> ToolResult:
    """Propose to archive a confirmed memory. Only when the merchant asks for it, and never to get
    a blocked change through."""
    async with context.actor.write() as db:
        await hold_off_erasures(db)
        memory_id = await _find(db, context, args.id)
        suggested = await suggestions.suggest_forgetting(db, memory_id, _origin(context))
    return await _result(context, suggested)


@tool
async def list_memories(context: MerchantContext, args: Arguments) -> ToolResult:
    """The confirmed memories that apply to this person."""
    async with context.actor.read() as db:
        memories = await memories_for_merchant(db, context.actor)
    lines = "\n".join(f"- {plain(memory.content)}" for memory in memories)
    return ToolResult(
        {"memories": [{"id": memory.id, "content": memory.content} for memory in memories]},
        text=lines or _('There are no memories yet. Start one with "note: ...".'),
        quotes=[memory.id for memory in memories],
    )


def _origin(context: MerchantContext) -> ChatOrigin:
    actor = context.actor
    return ChatOrigin(actor.user.id, context.session_id, context.message_id, actor.delegated)


async def _find(db: TenantDb, context: MerchantContext, id: str) -> UUID:
    memories = await memories_for_merchant(db, context.actor)
    found = [memory.id for memory in memories if str(memory.id).startswith(id.lower())]
    if len(found) != 1:
        raise NotFound(_("Memory not found."))
    return found[0]


async def _result(context: MerchantContext, suggested: Suggested) -> ToolResult:
    if suggested.id is None:
        return ToolResult(
            {"status": "not_proposed", "why": "It was turned down or erased before. Drop it."},
            text=_("This was turned down or erased before, so I did not propose it."),
        )
    if suggested.outcome == "known":
        return ToolResult(
            {"id": suggested.id, "status": "already_remembered"},
            text=_("I already remember this."),
            quotes=[suggested.id],
        )
    async with context.actor.read() as db:
        suggestion = await suggestions.get_suggestion(db, context.actor, suggested.id)
    shown = await show_suggestion(context.actor, suggestion)
    data = {
        "status": "awaiting_confirmation" if shown.can_accept else "awaiting_a_manager",
        "read_back": shown.read_back,
        "would_archive": [memory.content for memory in shown.replaces],
        "warning": shown.warning,
        "products_already_breaking_it": shown.breaches and shown.breaches.total,
    }
    return ToolResult(
        {"id": shown.id, **{name: value for name, value in data.items() if value}},
        text=_told(shown),
        blocks=[Memory(suggestion_id=shown.id, status=shown.status)],
        quotes=[shown.id, *(memory.id for memory in shown.replaces)],
    )


def _told(shown: SuggestionOut) -> str:
    parts = [_("To be saved once confirmed: **{memory}**", memory=plain(shown.read_back))]
    parts += [_("It replaces: {memory}", memory=plain(old.content)) for old in shown.replaces]
    if shown.warning:
        parts.append(plain(shown.warning))
    if shown.breaches and (total := shown.breaches.total):
        parts.append(
            ngettext("{n} product already breaks it.", "{n} products already break it.", total)
        )
    if not shown.can_accept:
        parts.append(_("Someone who manages the store's settings has to confirm it."))
    return "\n\n".join(parts)

"""What a memory means, told to the person who makes or accepts it."""

from balcao.accounts.access import Actor
from balcao.commerce.breaches import breach_report, guards_any_product
from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.catalog.selection import check_names
from balcao.commerce.models import Product
from balcao.commerce.rules.rule import Rule, Target
from balcao.commerce.schemas import Selection
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.memory import business
from balcao.memory.audience import SHOPPER_SURFACES, awaits_permission, never_for_shoppers
from balcao.memory.business import Saved, rule_of
from balcao.memory.business_schemas import MemoryOut, SavedMemory, SuggestionOut
from balcao.memory.models import BusinessMemory, Suggestion


async def read_back(db: TenantDb, memory: BusinessMemory | Suggestion) -> str:
    """A structured rule is told from what the code will check, not from its wording."""
    if rule := rule_of(memory):
        return (await category_tree(db)).describe(rule)
    if memory.kind == "rule" and memory.content:
        return _(
            "{content} (The assistant reads this rule, but no code checks it.)",
            content=memory.content,
        )
    return memory.content


async def _warning(db: TenantDb, rule: Rule, surfaces: list[str]) -> str | None:
    if "admin" not in surfaces:
        return _("This rule does not list the admin surface, so it blocks no change.")
    try:
        await check_names(db, Product, Selection(**rule.target.model_dump()))
    except Invalid as unknown:
        return unknown.message
    if rule.target != Target() and not await guards_any_product(db, rule):
        return _("No product matches this rule, so it guards nothing yet.")
    return None


def why_withheld(memory: BusinessMemory | Suggestion) -> str | None:
    """Why agents do not read a memory that was chosen for them, or that awaits a choice."""
    if isinstance(memory, BusinessMemory) and not memory.surfaces_chosen:
        if not awaits_permission(memory):
            return None
        return _(
            "This speaks of costs, margins, profit or suppliers, so it is kept from shoppers until"
            " someone chooses who uses it."
        )
    if never_for_shoppers(memory) and set(memory.surfaces) & set(SHOPPER_SURFACES):
        return _("Personal memories and margin rules never reach an agent that talks to shoppers.")
    return None


def _joined(*warnings: str | None) -> str | None:
    return " ".join(filter(None, warnings)) or None


def show_memory(memory: BusinessMemory) -> MemoryOut:
    shown = MemoryOut.model_validate(memory)
    shown.kept_from_shoppers = awaits_permission(memory)
    return shown


async def show_saved(actor: Actor, saved: Saved) -> SavedMemory:
    """Call it after the commit: the report of breaches reads the whole catalogue."""
    memory = saved.memory
    shown = SavedMemory(**dict(show_memory(memory)), warning=why_withheld(memory))
    shown.superseded = [older.id for older in saved.superseded]
    if memory.status == "active" and (rule := rule_of(memory)):
        async with actor.read() as db:
            shown.read_back = await read_back(db, memory)
            shown.warning = _joined(await _warning(db, rule, memory.surfaces), shown.warning)
            shown.breaches = await breach_report(db, [rule])
    return shown


async def show_suggestion(
    actor: Actor, suggestion: Suggestion, *, breaches: bool = True
) -> SuggestionOut:
    """Call it outside any write transaction: the report of breaches reads the whole catalogue."""
    shown = SuggestionOut.model_validate(suggestion)
    shown.warning = why_withheld(suggestion) if suggestion.action == "remember" else None
    rule = rule_of(suggestion)
    async with actor.read() as db:
        shown.read_back = await read_back(db, suggestion)
        replaced = suggestion.replaces_id and await business.find_memory(
            db, actor, suggestion.replaces_id
        )
        if replaced and suggestion.action == "forget":
            shown.read_back = _("Archive this memory: {memory}", memory=replaced.content)
        if suggestion.status == "pending":
            owner = suggestion.user_id if suggestion.scope == "user" else None
            superseded = await business.superseded_by(db, rule, owner, delegated=actor.delegated)
            archived = dict.fromkeys([replaced, *superseded] if replaced else superseded)
            shown.replaces = list(map(MemoryOut.model_validate, archived))
            shown.can_accept = business.may_write(actor, shown.scope, shown.kind) and all(
                business.may_write(actor, each.scope, each.kind) for each in archived
            )
        if rule:
            shown.warning = _joined(await _warning(db, rule, suggestion.surfaces), shown.warning)
            shown.breaches = await breach_report(db, [rule]) if breaches else None
    return shown

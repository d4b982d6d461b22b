"""Business memories: the store's rules, preferences and facts, and each user's own."""

import uuid
from typing import NamedTuple, cast, get_args
from uuid import UUID

from sqlalchemy import func, select

from balcao.accounts.access import Actor
from balcao.accounts.permissions import Permission
from balcao.commerce.rules.rule import Rule
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, NotFound
from balcao.core.i18n import _
from balcao.erasure.service import erase, erasure_transaction, hold_off_erasures
from balcao.erasure.sought import Sought, keep_wording
from balcao.memory.audience import ActiveMemory, memories_for, seen_by, visible_to
from balcao.memory.business_schemas import (
    Draft,
    MemoryChanges,
    MemoryDeleted,
    chosen_surfaces,
    known_surfaces,
)
from balcao.memory.models import BusinessMemory, Kind, Scope, Status, Suggestion

ACTIVE_LIMIT = 200


class Saved(NamedTuple):
    memory: BusinessMemory
    superseded: list[BusinessMemory]


def rule_of(memory: BusinessMemory | ActiveMemory | Suggestion) -> Rule | None:
    return Rule.model_validate(memory.structured) if memory.structured else None


async def binding_rules(db: TenantDb, user_id: UUID | None) -> dict[UUID, Rule]:
    """The store's rules and this proposer's own, where they list `admin`, by memory id."""
    memories = await memories_for(db, user_id, "admin")
    return {memory.id: rule for memory in memories if (rule := rule_of(memory))}


async def list_memories(
    db: TenantDb,
    actor: Actor,
    *,
    scope: Scope | None = None,
    kind: Kind | None = None,
    status: Status | None = None,
    deleted: bool = False,
) -> list[BusinessMemory]:
    filters = {"scope": scope, "kind": kind, "status": status}
    given = {name: value for name, value in filters.items() if value}
    return list(await db.scalars(seen_by(actor).filter_by(deleted=deleted, **given)))


async def export_memories(db: TenantDb, user_id: UUID | None = None) -> list[BusinessMemory]:
    """All that is held for the whole store, and that user's own, deleted memories included."""
    return list(await db.scalars(visible_to(user_id)))


async def find_memory(db: TenantDb, actor: Actor, id: UUID) -> BusinessMemory | None:
    return await db.scalar(seen_by(actor).filter_by(id=id))


async def get_memory(db: TenantDb, actor: Actor, id: UUID) -> BusinessMemory:
    memory = await find_memory(db, actor, id)
    if memory is None:
        raise NotFound(_("Memory not found."))
    return memory


def may_write(actor: Actor, scope: Scope, kind: Kind) -> bool:
    return (scope, kind) != ("tenant", "rule") or actor.can(Permission.MANAGE_SETTINGS)


def require_right(actor: Actor, scope: Scope, kind: Kind) -> None:
    if not may_write(actor, scope, kind):
        actor.require(Permission.MANAGE_SETTINGS)


async def lock_memories(db: TenantDb) -> None:
    """One writer at a time in a store, which settles the cap and supersession."""
    await hold_off_erasures(db)
    await db.lock("business memories")


async def create_memory(
    db: TenantDb,
    actor: Actor,
    draft: Draft,
    *,
    id: UUID | None = None,
    surfaces_chosen: bool = True,
) -> Saved:
    require_right(actor, draft.scope, draft.kind)
    await lock_memories(db)
    active = select(func.count(BusinessMemory.id)).filter_by(status="active")
    if (await db.scalar(active) or 0) >= ACTIVE_LIMIT:
        raise Conflict(
            _("The store has reached its limit of active memories. Archive one first."),
            code="memory_limit_reached",
            limit=ACTIVE_LIMIT,
        )
    memory = BusinessMemory(
        id=id or uuid.uuid4(),
        user_id=actor.user.id if draft.scope == "user" else None,
        status="active",
        surfaces_chosen=surfaces_chosen,
        delegated=actor.delegated,
        **draft.columns(),
    )
    return await _supersede(db, actor, await db.create(memory))


async def update_memory(db: TenantDb, actor: Actor, id: UUID, changes: MemoryChanges) -> Saved:
    await lock_memories(db)
    memory = await get_memory(db, actor, id)
    require_right(actor, memory.scope, memory.kind)
    if changes.kind in get_args(Kind):
        memory.kind = cast(Kind, changes.kind)
        require_right(actor, memory.scope, memory.kind)
    if changes.content and changes.content != memory.content:
        await keep_wording(db, id, Sought(notes=[memory.content]))
        memory.content = changes.content
    memory.delegated &= actor.delegated  # What its own user writes is private.
    if memory.kind != "rule":
        memory.structured = None
    elif changes.structured:
        memory.structured = changes.structured.model_dump(mode="json")
    if changes.surfaces is not None:
        memory.surfaces = [*known_surfaces(changes.surfaces)]
        memory.surfaces_chosen = bool(chosen_surfaces(changes.surfaces))
    if changes.status == "archived":
        memory.status = "archived"
    elif changes.status == "active":
        memory.status, memory.superseded_by, memory.deleted = "active", None, False
    return await _supersede(db, actor, memory)


async def superseded_by(
    db: TenantDb, rule: Rule | None, owner_id: UUID | None, *, delegated: bool = False
) -> list[BusinessMemory]:
    """The active rules of that owner, or of the store, that `rule` would supersede."""
    if rule is None:
        return []
    active = visible_to(owner_id, delegated=delegated).filter_by(status="active")
    return [
        memory
        for memory in await db.scalars(active)
        if memory.user_id == owner_id and (other := rule_of(memory)) and other.key == rule.key
    ]


async def _supersede(db: TenantDb, actor: Actor, memory: BusinessMemory) -> Saved:
    rule = rule_of(memory) if memory.status == "active" else None
    rivals = await superseded_by(db, rule, memory.user_id, delegated=actor.delegated)
    older = [rival for rival in rivals if rival is not memory]
    for rival in older:
        rival.status, rival.superseded_by = "archived", memory.id
    return Saved(memory, older)


async def delete_memory(actor: Actor, id: UUID, *, hard: bool) -> MemoryDeleted:
    """Take the memory out of the listings or, with `hard`, erase it and every copy of it."""
    async with erasure_transaction(actor) if hard else actor.write() as db:
        await lock_memories(db)
        memory = await find_memory(db, actor, id)
        if memory is None:
            return MemoryDeleted(hard=hard, deleted=False)
        require_right(actor, memory.scope, memory.kind)
        memory.status, memory.deleted = "archived", True
        receipt_id = (await erase(db, "business_memory", id)).id if hard else None
        return MemoryDeleted(hard=hard, deleted=True, receipt_id=receipt_id)

"""Which business memories each person may see, and which apply to a turn."""

from functools import cache
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import BindParameter, Select, Text, bindparam, cast, or_, select

from balcao.accounts.access import Actor
from balcao.core.db import TenantDb, prepared
from balcao.memory.confidential import is_confidential
from balcao.memory.models import BusinessMemory, Kind, Scope, Suggestion, Surface

SHOPPER_SURFACES: tuple[Surface, ...] = ("seller", "site")


def visible_to(
    user_id: UUID | BindParameter[UUID] | None, *, delegated: bool = False
) -> Select[BusinessMemory]:
    """The store's memories and this user's own: rules and preferences first, then the newest.

    With `delegated`, the user's own are only those that delegated tokens made.
    """
    own = BusinessMemory.user_id == user_id
    return (
        select(BusinessMemory)
        .where(
            BusinessMemory.user_id.is_(None)
            | (own & BusinessMemory.delegated if delegated else own)
        )
        .order_by(
            BusinessMemory.kind == "fact", BusinessMemory.created_at.desc(), BusinessMemory.id
        )
    )


def seen_by(actor: Actor) -> Select[BusinessMemory]:
    return visible_to(actor.user.id, delegated=actor.delegated)


class ActiveMemory(NamedTuple):
    """What a turn reads of a memory. Every turn loads up to 200, and whole rows cost far more."""

    id: UUID
    scope: Scope
    kind: Kind
    content: str
    structured: dict[str, Any] | None
    surfaces: list[str]
    surfaces_chosen: bool


@cache
def _active_on(surfaces: tuple[Surface, ...], delegated: bool) -> Select[*tuple[Any, ...]]:
    listed = cast(BusinessMemory.surfaces, Text)  # A JSON list of our own words.
    return prepared(
        visible_to(bindparam("user"), delegated=delegated)
        .filter_by(status="active")
        .where(or_(*(listed.like(f'%"{surface}"%') for surface in surfaces)))
        .with_only_columns(*(getattr(BusinessMemory, name) for name in ActiveMemory._fields))
    )


async def _active(
    db: TenantDb, user_id: UUID | None, *surfaces: Surface, delegated: bool = False
) -> list[ActiveMemory]:
    rows = await db.execute(_active_on(surfaces, delegated), {"user": user_id})
    return list(map(ActiveMemory._make, rows.all()))


async def memories_for(db: TenantDb, user_id: UUID | None, surface: Surface) -> list[ActiveMemory]:
    """The active memories for a turn on that surface. `site` and `seller` face shoppers."""
    if surface != "admin":
        return await memories_for_shopper(db, surface)
    return await _active(db, user_id, surface)


async def memories_for_merchant(db: TenantDb, actor: Actor) -> list[ActiveMemory]:
    """The active memories that this actor's chat may read."""
    return await _active(db, actor.user.id, "admin", delegated=actor.delegated)


async def memories_for_shopper(db: TenantDb, *surfaces: Surface) -> list[ActiveMemory]:
    return [memory for memory in await _active(db, None, *surfaces) if shopper_surfaces(memory)]


def shopper_surfaces(memory: BusinessMemory | ActiveMemory) -> list[Surface]:
    """The kinds of agent that read this memory while it is active."""
    if never_for_shoppers(memory) or awaits_permission(memory):
        return []
    return [surface for surface in SHOPPER_SURFACES if surface in memory.surfaces]


def never_for_shoppers(memory: BusinessMemory | ActiveMemory | Suggestion) -> bool:
    """A personal memory or a structured margin rule, whatever surfaces it lists."""
    return memory.scope == "user" or (memory.structured or {}).get("field") == "margin_pct"


def awaits_permission(memory: BusinessMemory | ActiveMemory) -> bool:
    """Nobody chose to tell shoppers this, and its words suggest that nobody would."""
    return (
        not memory.surfaces_chosen
        and not never_for_shoppers(memory)
        and any(surface in memory.surfaces for surface in SHOPPER_SURFACES)
        and is_confidential(memory.content)
    )


async def awaiting_permission(db: TenantDb) -> list[BusinessMemory]:
    unchosen = visible_to(None).filter_by(status="active", surfaces_chosen=False)
    return list(filter(awaits_permission, await db.scalars(unchosen)))

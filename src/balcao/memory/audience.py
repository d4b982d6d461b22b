"""Which business memories each person may see, and which apply to a turn."""

import re
from functools import cache
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import BindParameter, Select, Text, bindparam, cast, or_, select

from balcao.core.db import TenantDb, prepared
from balcao.memory.models import BusinessMemory, Kind, Scope, Surface
from balcao.text.folding import fold

# A margin rule is often only a sentence, and the API gives it every surface by default.
_ABOUT_MARGIN = re.compile(
    r"\bmarge[mn]s?\b(?! de (?:erro|tolerancia|seguranca|atraso))|\bmargins?\b(?! of error)"
    r"|\bmark-?up\b|\blucro|\blucratividade|\bprofit|\bprecos? de custo\b|\bcost price\b"
    r"|\b(?:abaixo|acima|sobre|below|above|over) (?:d?o )?(?:custo|cost)\b"
)


def visible_to(user_id: UUID | BindParameter[UUID] | None) -> Select[BusinessMemory]:
    """The store's memories and this user's own: rules and preferences first, then the newest."""
    return (
        select(BusinessMemory)
        .where(BusinessMemory.user_id.is_(None) | (BusinessMemory.user_id == user_id))
        .order_by(
            BusinessMemory.kind == "fact", BusinessMemory.created_at.desc(), BusinessMemory.id
        )
    )


class ActiveMemory(NamedTuple):
    """What a turn reads of a memory. Every turn loads up to 200, and whole rows cost far more."""

    id: UUID
    scope: Scope
    kind: Kind
    content: str
    structured: dict[str, Any] | None


@cache
def _active_on(surfaces: tuple[Surface, ...]) -> Select[*tuple[Any, ...]]:
    listed = cast(BusinessMemory.surfaces, Text)  # A JSON list of our own words.
    return prepared(
        visible_to(bindparam("user"))
        .filter_by(status="active")
        .where(or_(*(listed.like(f'%"{surface}"%') for surface in surfaces)))
        .with_only_columns(*(getattr(BusinessMemory, name) for name in ActiveMemory._fields))
    )


async def _active(db: TenantDb, user_id: UUID | None, *surfaces: Surface) -> list[ActiveMemory]:
    rows = await db.execute(_active_on(surfaces), {"user": user_id})
    return list(map(ActiveMemory._make, rows.all()))


async def memories_for(db: TenantDb, user_id: UUID | None, surface: Surface) -> list[ActiveMemory]:
    """The active memories for a turn on that surface. `site` and `seller` face shoppers."""
    if surface != "admin":
        return await memories_for_shopper(db, surface)
    return await _active(db, user_id, surface)


async def memories_for_shopper(db: TenantDb, *surfaces: Surface) -> list[ActiveMemory]:
    """Never a personal memory, nor one about margins, whatever surfaces it lists."""
    return [memory for memory in await _active(db, None, *surfaces) if not is_about_margin(memory)]


def is_about_margin(memory: BusinessMemory | ActiveMemory) -> bool:
    checked = (memory.structured or {}).get("field") == "margin_pct"
    return checked or _ABOUT_MARGIN.search(fold(memory.content)) is not None

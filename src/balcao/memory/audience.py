"""Which business memories each person may see, and which apply to a turn."""

import re
from uuid import UUID

from sqlalchemy import Select, select

from balcao.core.db import TenantDb
from balcao.core.text import fold
from balcao.memory.models import BusinessMemory, Surface

# A margin rule is often only a sentence, and the API gives it every surface by default.
_ABOUT_MARGIN = re.compile(
    r"\bmarge[mn]s?\b(?! de (?:erro|tolerancia|seguranca|atraso))|\bmargins?\b(?! of error)"
    r"|\bmark-?up\b|\blucro|\blucratividade|\bprofit|\bprecos? de custo\b|\bcost price\b"
    r"|\b(?:abaixo|acima|sobre|below|above|over) (?:d?o )?(?:custo|cost)\b"
)


def visible_to(user_id: UUID | None) -> Select[BusinessMemory]:
    """The store's memories and this user's own: rules and preferences first, then the newest."""
    return (
        select(BusinessMemory)
        .where(BusinessMemory.user_id.is_(None) | (BusinessMemory.user_id == user_id))
        .order_by(
            BusinessMemory.kind == "fact", BusinessMemory.created_at.desc(), BusinessMemory.id
        )
    )


async def active_memories(db: TenantDb, user_id: UUID | None) -> list[BusinessMemory]:
    return list(await db.scalars(visible_to(user_id).filter_by(status="active")))


async def memories_for(
    db: TenantDb, user_id: UUID | None, surface: Surface
) -> list[BusinessMemory]:
    """The active memories for a turn on that surface. `site` and `seller` face shoppers."""
    if surface != "admin":
        return await memories_for_shopper(db, surface)
    return [memory for memory in await active_memories(db, user_id) if surface in memory.surfaces]


async def memories_for_shopper(db: TenantDb, *surfaces: Surface) -> list[BusinessMemory]:
    """Never a personal memory, nor one about margins, whatever surfaces it lists."""
    return [
        memory
        for memory in await active_memories(db, None)
        if not set(surfaces).isdisjoint(memory.surfaces) and not is_about_margin(memory)
    ]


def is_about_margin(memory: BusinessMemory) -> bool:
    checked = (memory.structured or {}).get("field") == "margin_pct"
    return checked or _ABOUT_MARGIN.search(fold(memory.content)) is not None

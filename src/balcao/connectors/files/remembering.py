"""Keeping a merchant's choices for the next file."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select

from balcao.connectors.files.layouts import header_key
from balcao.connectors.files.models import ImportMapping
from balcao.connectors.files.schemas import Choices
from balcao.core.db import TenantDb
from balcao.core.models import now

#: The share of their columns that two headers must have in common to be the same export.
_ALIKE = 0.7


class Remembered(NamedTuple):
    header: set[str]
    choices: Choices


def header_keys(header: Sequence[str]) -> set[str]:
    return set(map(header_key, filter(None, header)))


async def load_remembered(db: TenantDb) -> list[Remembered]:
    """The oldest first."""
    rows = await db.scalars(select(ImportMapping).order_by(ImportMapping.updated_at))
    return [Remembered(set(row.header), Choices.model_validate(row.choices)) for row in rows]


def recall(remembered: Sequence[Remembered], header: Sequence[str]) -> Remembered | None:
    """The choices for this header, or for one that has since gained or lost a few columns."""
    keys = header_keys(header)

    def likeness(each: Remembered) -> float:
        mapped = header_keys([name for name, field in each.choices.columns.items() if field])
        return len(keys & each.header) / len(keys | each.header) if mapped <= keys else 0

    best = max(reversed(remembered), key=likeness, default=None)
    return best if best and likeness(best) >= _ALIKE else None


async def remember(db: TenantDb, header: Sequence[str], choices: Choices) -> None:
    keys = sorted(header_keys(header))
    row = {
        "id": hashlib.sha256("\n".join(keys).encode()).hexdigest(),
        "header": keys,
        "choices": choices.model_dump(exclude={"sheet"}),
        "updated_at": now(),
    }
    await db.upsert_many(ImportMapping, [row], update=["choices", "updated_at"])

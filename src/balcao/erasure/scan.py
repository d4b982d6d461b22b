"""Reads one store's rows, in every table, for what is left of an erased text."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import add

from sqlalchemy import JSON, String, Table, Text, cast, func, select

from balcao.core.db import TenantDb
from balcao.core.models import Base

MAX_PHRASES = 64
#: A shorter part of a text, such as "Bom dia", says nothing about where the text is.
MIN_PART = 16
MIN_WHOLE = 5
MAX_PHRASE = 80

# JSON escapes these characters, so a phrase never spans one.
_BREAKS = re.compile(r'[\x00-\x1f"\\]|[.!?;]+(?:\s|$)')


def phrases_of(texts: Iterable[str]) -> list[str]:
    """Sentences by which a copy of the texts is known, spread evenly over them."""
    found: dict[str, None] = {}
    for text in texts:
        parts = [part.strip()[:MAX_PHRASE].casefold() for part in _BREAKS.split(text)]
        longest = max(map(len, parts))
        shortest = max(MIN_WHOLE, min(MIN_PART, longest))
        found.update(dict.fromkeys(part for part in parts if len(part) >= shortest))
    return list(found)[:: len(found) // MAX_PHRASES + 1]


def store_tables() -> list[Table]:
    return [table for table in Base.metadata.sorted_tables if "store_id" in table.c]


async def count_rows(db: TenantDb) -> dict[str, int]:
    """How many rows the store has in each table that holds any."""
    counts = {}
    for table in store_tables():
        owned = select(func.count()).select_from(table).where(table.c.store_id == db.store_id)
        if count := await db.scalar(owned):
            counts[table.name] = count
    return counts


async def scan(db: TenantDb, phrases: Sequence[str]) -> tuple[dict[str, int], int]:
    """The rows that hold any of the phrases, by table, and how many rows were read.

    The matching is done here, so that the erased text is never sent to the database again.
    """
    holding: Counter[str] = Counter()
    read = 0
    for table in store_tables() if phrases else ():
        texts = [
            func.coalesce(cast(column, Text), "") + "\n"
            for column in table.c
            if isinstance(column.type, String | JSON)
        ]
        if not texts:
            continue
        rows = select(reduce(add, texts)).where(table.c.store_id == db.store_id)
        async for batch in (await db.stream_scalars(rows)).partitions(1000):
            holding[table.name] += await asyncio.to_thread(_count_holding, batch, phrases)
            read += len(batch)
    return dict(+holding), read


def _count_holding(rows: Sequence[str], phrases: Sequence[str]) -> int:
    everything = "".join(rows).casefold()
    present = [phrase for phrase in phrases if phrase in everything]
    if not present:
        return 0
    return sum(any(phrase in row for phrase in present) for row in map(str.casefold, rows))

"""Reads one store's rows, in every table, for what is left of an erased text."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, reduce
from operator import add
from typing import Any

from sqlalchemy import (
    JSON,
    CompoundSelect,
    String,
    Table,
    Text,
    bindparam,
    cast,
    func,
    literal,
    select,
    union_all,
)

from balcao.core.db import TenantDb
from balcao.core.models import Base

MAX_PHRASES = 64
#: A shorter part of a text, such as "Bom dia", says nothing about where the text is.
MIN_PART = 16
MIN_WHOLE = 5
MAX_PHRASE = 80
#: These run to millions of rows, and hold only a platform's codes and product names.
UNSCANNED = frozenset({"orders", "order_items", "price_history", "change_items"})

# JSON escapes these characters, so a phrase never spans one.
_BREAKS = re.compile(r'[\x00-\x1f"\\]|(?<![.!?;])[.!?;]++(?:\s|$)')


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


@cache
def _texts() -> CompoundSelect[*tuple[Any, ...]]:
    """Each row of a store, as its table's name and all its text."""
    parts = []
    for table in store_tables():
        texts = [
            func.coalesce(cast(column, Text), "") + "\n"
            for column in table.c
            if isinstance(column.type, String | JSON)
        ]
        if texts and table.name not in UNSCANNED:
            row = select(literal(table.name, Text), reduce(add, texts))
            parts.append(row.where(table.c.store_id == bindparam("store")))
    return union_all(*parts)


async def scan(db: TenantDb, phrases: Sequence[str]) -> tuple[dict[str, int], int]:
    """The rows that hold any of the phrases, by table, and how many rows were read.

    The matching is done here, so that the erased text is never sent to the database again.
    """
    holding: Counter[str] = Counter()
    read = 0
    if phrases:
        async for batch in (await db.stream(_texts(), {"store": db.store_id})).partitions(500):
            holding.update(await asyncio.to_thread(_tables_holding, batch, phrases))
            read += len(batch)
    return dict(holding), read


def _tables_holding(rows: Sequence[Sequence[str]], phrases: Sequence[str]) -> list[str]:
    texts = [text.casefold() for _table, text in rows]
    everything = "".join(texts)
    present = [phrase for phrase in phrases if phrase in everything]
    return [
        table
        for (table, _text), text in zip(rows, texts, strict=True)
        if any(phrase in text for phrase in present)
    ]

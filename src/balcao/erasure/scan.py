"""Reads one store's rows, in every table, for what is left of an erased text."""

import asyncio
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, reduce
from operator import add
from typing import Any
from uuid import UUID

from sqlalchemy import (
    JSON,
    CompoundSelect,
    String,
    Table,
    Text,
    Uuid,
    bindparam,
    cast,
    func,
    literal,
    null,
    select,
    union_all,
)

from balcao.core.db import TenantDb
from balcao.core.models import Base
from balcao.core.pacing import give_way
from balcao.erasure.prints import Prints, holding

#: The first four run to millions of rows, and hold only a platform's codes and product names.
#: A chunk repeats a part of its version or item, and receipts hold no text. Nor does the
#: products' index.
UNSCANNED = frozenset(
    {"orders", "order_items", "price_history", "change_items"}
    | {"knowledge_chunks", "erasure_receipts", "erasure_leftovers"}
    | {"product_edits", "product_vectors"}
)
#: These grow with the catalogue, and nothing that a shopper says is ever written to them.
CATALOGUE = frozenset(
    {"products", "product_categories", "categories", "coupon_products", "promotion_products"}
    | {"knowledge_items", "knowledge_events", "knowledge_feed"}
    | {"change_batches", "connection_stale_items"}
)
_JSON_ESCAPE = re.compile(r"\\[nrt]")


@dataclass
class Scan:
    rows_read: int = 0
    #: How many rows hold the text, by table.
    counts: Counter[str] = field(default_factory=Counter)
    #: The table and id of each of those rows that has a UUID.
    rows: list[tuple[str, UUID]] = field(default_factory=list)


def store_tables() -> list[Table]:
    return [table for table in Base.metadata.sorted_tables if "store_id" in table.c]


@cache
def _texts(skipped: frozenset[str]) -> CompoundSelect[*tuple[Any, ...]]:
    """Each row of a store, as its table's name, its id and all its text."""
    parts = []
    for table in store_tables():
        texts = [
            func.coalesce(cast(column, Text), "") + "\n"
            for column in table.c
            if isinstance(column.type, String | JSON)
        ]
        if texts and table.name not in skipped:
            has_id = "id" in table.c and isinstance(table.c.id.type, Uuid)
            id = table.c.id if has_id else cast(null(), Uuid)
            row = select(literal(table.name, Text), id, reduce(add, texts))
            parts.append(row.where(table.c.store_id == bindparam("store")))
    return union_all(*parts)


async def scan(db: TenantDb, sought: Prints, *, catalogue: bool) -> Scan:
    """The matching is done here, so that nothing of the erased text goes to the database again."""
    found = Scan()
    query = _texts(UNSCANNED if catalogue else UNSCANNED | CATALOGUE)
    async for batch in (await db.stream(query, {"store": db.store_id})).partitions(500):
        await give_way()
        for position in await asyncio.to_thread(_holding, batch, sought):
            table, id, _text = batch[position]
            found.counts[table] += 1
            found.rows += [(table, id)] if id else []
        found.rows_read += len(batch)
    return found


def _holding(rows: Sequence[Sequence[Any]], sought: Prints) -> set[int]:
    return holding([_JSON_ESCAPE.sub(" ", text) for _table, _id, text in rows], sought)

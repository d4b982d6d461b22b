"""Finds entries by their words, at a cost that does not grow with their number.

Each word, and each pair of neighbouring words, reads only its newest postings. A rare one is
read whole and decides the ranking; common words count through the rarer pairs that they form.
"""

import hashlib
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise, product
from typing import Any
from uuid import UUID

from sqlalchemy import CompoundSelect, bindparam, delete, select, union_all

from balcao.core.db import TenantDb
from balcao.memory.models import Entry, EntryTerm
from balcao.search.analysis import terms

POSTINGS_READ = 24
QUERY_TERMS = 32
#: Pairs are indexed from this many of an entry's first words, and single words from all.
PAIRED_TERMS = 200
_KEYS_AT_ONCE = 16


def _features(stems: list[str]) -> list[str]:
    pairs = (" ".join(sorted(pair)) for pair in pairwise(stems[:PAIRED_TERMS]))
    return list(dict.fromkeys([*stems, *pairs]))


def _key(contact_id: UUID | None, active: bool, feature: str) -> int:
    """Each contact and state has its own postings, and the index holds no readable word."""
    digest = hashlib.blake2b(f"{contact_id} {active} {feature}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def postings(entry: Entry) -> list[dict[str, Any]]:
    features = _features(terms(f"{entry.title}\n{entry.body}"))
    keys = {_key(entry.contact_id, entry.status == "active", feature) for feature in features}
    return [{"key": key, "created_at": entry.created_at, "entry_id": entry.id} for key in keys]


async def index(db: TenantDb, entry: Entry) -> None:
    """Call after any change of the entry's text or status."""
    await db.execute(delete(EntryTerm).filter_by(entry_id=entry.id))
    await db.insert_many(EntryTerm, postings(entry))


@cache
def _newest_postings() -> CompoundSelect[*tuple[Any, ...]]:
    table = EntryTerm.__table__.c
    parts = (
        select(table.key, table.entry_id)
        .where(table.store_id == bindparam("store"), table.key == bindparam(f"key{number}"))
        .order_by(table.created_at.desc())
        .limit(POSTINGS_READ)
        .subquery()
        for number in range(_KEYS_AT_ONCE)
    )
    return union_all(*(select(part) for part in parts))


async def _read(db: TenantDb, keys: Sequence[int]) -> dict[int, list[UUID]]:
    found: dict[int, list[UUID]] = defaultdict(list)
    for start in range(0, len(keys), _KEYS_AT_ONCE):
        given = dict(enumerate(keys[start : start + _KEYS_AT_ONCE]))
        values = {f"key{number}": given.get(number) for number in range(_KEYS_AT_ONCE)}
        for key, entry_id in await db.execute(_newest_postings(), {"store": db.store_id, **values}):
            found[key].append(entry_id)
    return found


async def find(
    db: TenantDb,
    text: str,
    contact_id: UUID | None,
    *,
    limit: int,
    states: Iterable[bool] = (True,),
) -> list[Entry]:
    """Global entries and the contact's that share words with `text`, best first.

    `states` says whether to look among active entries (True), the others (False) or both.
    """
    stems = terms(text)
    if len(stems) > QUERY_TERMS:  # A long message says what it wants at its start or its end.
        stems = stems[: QUERY_TERMS // 2] + stems[-QUERY_TERMS // 2 :]
    shelves = product(dict.fromkeys([contact_id, None]), states, _features(stems))
    scores: Counter[UUID] = Counter()
    for holders in (await _read(db, [_key(*shelf) for shelf in shelves])).values():
        rarity = round(100 * math.log(1 + POSTINGS_READ / len(holders)))
        scores.update(dict.fromkeys(holders, rarity))
    best = [entry_id for entry_id, _score in scores.most_common(limit)]
    found = await db.scalars(select(Entry).where(Entry.id.in_(best))) if best else ()
    return sorted(found, key=lambda entry: (scores[entry.id], entry.created_at), reverse=True)

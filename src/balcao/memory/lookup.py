"""Finds entries by their words, at a cost that does not grow with their number.

Each word, and each pair of neighbouring words, reads only its newest postings. A rare one is
read whole and decides the ranking; common words count through the rarer pairs that they form.
"""

import hashlib
import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise, product
from typing import Any
from uuid import UUID

from sqlalchemy import CompoundSelect, bindparam, delete, select, union_all

from balcao.core.db import TenantDb, prepared
from balcao.memory.meaning import embed_entries
from balcao.memory.models import Entry, EntryTerm
from balcao.text.analysis import terms

POSTINGS_READ = 32
QUERY_TERMS = 32
#: Pairs are indexed from this many of an entry's first words, and single words from all.
PAIRED_TERMS = 200
_KEYS_AT_ONCE = 16
_RANKED_CHARS = 1000
_USUAL_TERMS = 50
_INDEX_WEIGHT = 0.15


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
    entry.vector = None
    if entry.status == "active":
        await embed_entries.enqueue(db, db.store_id)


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
    return prepared(union_all(*(select(part) for part in parts)))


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
    lookups = product(dict.fromkeys([contact_id, None]), states, _features(stems))
    features = {_key(*lookup): lookup[-1] for lookup in lookups}
    holders: dict[str, list[UUID]] = defaultdict(list)
    for key, ids in (await _read(db, list(features))).items():
        holders[features[key]] += ids
    rarity = {feature: math.log(1 + POSTINGS_READ / len(ids)) for feature, ids in holders.items()}
    scores: dict[UUID, float] = defaultdict(float)
    for feature, ids in holders.items():
        for id in ids:
            scores[id] += rarity[feature]
    best = heapq.nlargest(limit, scores, key=scores.__getitem__)
    found = await db.scalars(select(Entry).where(Entry.id.in_(best))) if best else ()
    return sorted(
        found,
        key=lambda entry: (
            _bm25(entry, rarity) + _INDEX_WEIGHT * scores[entry.id],
            entry.created_at,
        ),
        reverse=True,
    )


def _bm25(entry: Entry, rarity: dict[str, float]) -> float:
    """Reads the candidate itself, for the common words whose postings were cut short."""
    counts = Counter(terms(f"{entry.title}\n{entry.body[:_RANKED_CHARS]}"))
    damping = 0.3 + 0.9 * counts.total() / _USUAL_TERMS
    shared = counts.keys() & rarity.keys()
    return sum(rarity[stem] * counts[stem] / (counts[stem] + damping) for stem in shared)

"""The document and entries that one turn reads."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from uuid import UUID

from sqlalchemy import bindparam, select

from balcao.core.db import TenantDb, prepared
from balcao.core.settings import Settings
from balcao.memory import lookup, meaning
from balcao.memory.document import get_document
from balcao.memory.models import Entry
from balcao.text.analysis import terms

BUDGET_TOKENS = 2000
#: On the low side for Portuguese, so that the budget holds with any tokenizer in common use.
CHARS_PER_TOKEN = 3
_CANDIDATES = 40
_BY_MEANING = 10
_EXCERPT_STEP = 200

_ACTIVE = select(Entry).filter_by(status="active").order_by(Entry.created_at.desc())
_NEWEST_OWN = prepared(_ACTIVE.filter_by(contact_id=bindparam("contact")).limit(_CANDIDATES))
_NEWEST_GLOBAL = prepared(_ACTIVE.filter_by(contact_id=None).limit(_CANDIDATES))


@dataclass(frozen=True)
class Recalled:
    id: UUID
    title: str
    #: The whole body or, when that would take over half of the budget, its most relevant part.
    body: str
    contact_id: UUID | None


@dataclass(frozen=True)
class Recall:
    document: str = ""
    version_id: UUID | None = None
    entries: list[Recalled] = field(default_factory=list)
    #: Whether these are all the entries, which are then the same whatever is asked.
    is_whole: bool = True

    @property
    def ids(self) -> list[UUID]:
        """What to record with any copy of this text, for its erasure."""
        return [*filter(None, [self.version_id]), *(entry.id for entry in self.entries)]


async def recall(
    db: TenantDb,
    settings: Settings,
    query: str,
    contact_id: UUID | None,
    *,
    budget_tokens: int = BUDGET_TOKENS,
) -> Recall:
    """The whole document, and the active entries that fit the budget. Nothing when memory is off.

    The contact's newest entries hold a third of the budget, since an allergy matters whatever
    is asked. Entries that share words or meaning with `query` come next, in turns, and the newest
    fill what is left.
    """
    document = await get_document(db)
    if not document.enabled:
        return Recall()
    own = list(await db.scalars(_NEWEST_OWN, {"contact": contact_id})) if contact_id else []
    newest = [*own, *await db.scalars(_NEWEST_GLOBAL)]
    chosen = _Selection(query, budget_tokens * CHARS_PER_TOKEN)
    relevant: list[Entry] = []
    if not (is_whole := len(newest) < _CANDIDATES and chosen.has_room_for(newest)):
        by_words = await lookup.find(db, query, contact_id, limit=_CANDIDATES)
        by_meaning = await meaning.nearest(db, settings, query, contact_id, limit=_BY_MEANING)
        relevant += filter(None, chain(*zip_longest(by_words, by_meaning)))
    chosen.take(own, up_to=chosen.budget // 3)
    chosen.take([*relevant, *newest], up_to=chosen.budget)
    return Recall(document.content, document.version_id, list(chosen.entries.values()), is_whole)


class _Selection:
    def __init__(self, query: str, budget: int) -> None:
        self.budget = budget
        self.entries: dict[UUID, Recalled] = {}
        self._wanted = set(terms(query))
        self._used = 0

    def has_room_for(self, entries: Sequence[Entry]) -> bool:
        """For all of them, with none cut short."""
        size = sum(len(entry.title) + len(entry.body) for entry in entries)
        return size <= self.budget and all(len(e.body) <= self.budget // 2 for e in entries)

    def take(self, entries: Iterable[Entry], *, up_to: int) -> None:
        longest = self.budget // 2
        for entry in entries:
            size = len(entry.title) + min(len(entry.body), longest)
            if entry.id not in self.entries and self._used + size <= up_to:
                body = self._excerpt(entry.body, longest)
                self.entries[entry.id] = Recalled(entry.id, entry.title, body, entry.contact_id)
                self._used += size

    def _excerpt(self, body: str, size: int) -> str:
        if len(body) <= size:
            return body
        steps = range(0, len(body), _EXCERPT_STEP)
        best = max(
            steps,
            key=lambda at: len(self._wanted.intersection(terms(body[at : at + 2 * _EXCERPT_STEP]))),
        )
        start = max(0, min(best + _EXCERPT_STEP - size // 2, len(body) - size))
        words = body[start : start + size - 2].split(" ")
        if start:
            words[0] = "…"
        return " ".join([*(words[:-1] or words), "…"])

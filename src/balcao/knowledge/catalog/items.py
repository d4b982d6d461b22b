"""Applying changes to a catalogue's items."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import select

from balcao.accounts.models import Store
from balcao.commerce.bulk_sql import one_of
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import Language, _, format_number
from balcao.core.models import now
from balcao.knowledge import versions
from balcao.knowledge.catalog.entries import Entry
from balcao.knowledge.catalog.schemas import Outcome
from balcao.knowledge.indexing import index_source
from balcao.knowledge.models import CatalogItem, Source

MAX_ITEMS = 200_000
_WRITTEN = ("changed_in", "updated_at", "source_updated_at", "hash", "title", "gist", "content")


class Change(NamedTuple):
    id: str
    #: None removes the item.
    entry: Entry | None
    #: When it happened at its origin.
    at: datetime | None = None


async def store_language(db: TenantDb) -> Language:
    """Items are written in this, whatever language the caller asked for."""
    return (await db.require(Store, db.store_id)).language


async def apply_changes(db: TenantDb, source: Source, changes: Sequence[Change]) -> Outcome:
    """Record the changes, each to a different item of a locked source, and queue their indexing."""
    item = CatalogItem
    query = select(item.id, item.ordinal, item.hash, item.source_updated_at).where(
        item.source_id == source.id, one_of(db, item.id, [change.id for change in changes])
    )
    stored = {row.id: row for row in await db.execute(query)}
    outcome, edits, stamps = Outcome(items=source.item_count), [], []
    for change in changes:
        old = stored.get(change.id)
        seen, had = (old.source_updated_at, old.hash) if old else (None, None)
        if change.at and seen and change.at < seen:
            outcome.stale += 1
            continue
        row = _row(source, change._replace(at=change.at or seen), old.ordinal if old else None)
        if row["hash"] == had:
            outcome.unchanged += had is not None
            outcome.missing += had is None
            stamps += [row] if change.at else []
            continue
        outcome.changed += change.entry is not None
        outcome.removed += change.entry is None
        outcome.items += (change.entry is not None) - (had is not None)
        edits.append(row)
    _check_size(source, outcome.items)
    await db.upsert_many(item, stamps, update=["source_updated_at"])
    if edits:
        number = (await versions.open_delta(db, source)).number
        await db.upsert_many(item, [row | {"changed_in": number} for row in edits], update=_WRITTEN)
        await index_source.enqueue(db, source.id)
        await _follow_count(db, source, outcome)
        outcome.reindex_queued = True
    return outcome


def _row(source: Source, change: Change, ordinal: int | None) -> dict[str, Any]:
    if ordinal is None:
        ordinal = source.next_ordinal
        source.next_ordinal += bool(change.entry or change.at)  # Otherwise no row is written.
    entry = change.entry
    return {
        "source_id": source.id,
        "id": change.id,
        "ordinal": ordinal,
        "changed_in": 0,
        "updated_at": now(),
        "source_updated_at": change.at,
        "hash": entry and entry.hash,
        "title": entry and entry.title,
        "gist": entry and entry.gist,
        "content": entry and entry.content,
    }


def _check_size(source: Source, items: int) -> None:
    if items > MAX_ITEMS and not source.follows_store:
        raise Invalid(
            _(
                "A catalogue holds up to {limit} items. Put the rest in another source.",
                limit=format_number(MAX_ITEMS),
            ),
            code="catalog_too_large",
        )


async def _follow_count(db: TenantDb, source: Source, outcome: Outcome) -> None:
    """An empty catalogue is switched off, and comes back unless a person has switched it since."""
    source.item_count = outcome.items
    outcome.emptied = outcome.items == 0
    outcome.reactivated = source.emptied and not outcome.emptied
    if outcome.reactivated or (outcome.emptied and source.active):
        source.active, source.emptied = outcome.reactivated, outcome.emptied
        await versions.new_edition(db)


async def replace_items(db: TenantDb, source: Source, entries: dict[str, Entry]) -> None:
    """Make these the catalogue's only items."""
    live = select(CatalogItem.id).where(
        CatalogItem.source_id == source.id, CatalogItem.hash.is_not(None)
    )
    wanted = dict.fromkeys(await db.scalars(live)) | entries
    await apply_changes(db, source, [Change(id, entry) for id, entry in wanted.items()])

"""Incremental events on a catalogue of imported products."""

import asyncio
import hashlib
from datetime import timedelta
from uuid import UUID

from sqlalchemy import delete, select

from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, Invalid
from balcao.core.i18n import _, use_language
from balcao.core.models import now
from balcao.knowledge.catalog.entries import product_entry
from balcao.knowledge.catalog.items import Change, apply_changes, store_language
from balcao.knowledge.catalog.schemas import (
    CatalogOut,
    Event,
    EventOut,
    EventResult,
    ItemOut,
    Outcome,
)
from balcao.knowledge.models import CatalogEvent, CatalogItem, Source
from balcao.knowledge.sources import get_source

#: How long an `event_key` is remembered.
REPLAY_WINDOW = timedelta(days=90)
_LAST_EVENTS = 20


def _unsupported() -> Invalid:
    return Invalid(
        _("Only a source that was imported as a list of products takes catalogue events."),
        code="catalog_sync_unsupported",
    )


async def apply_event(db: TenantDb, source_id: UUID, event: Event) -> EventResult:
    source = await get_source(db, source_id, lock=True)
    if source.import_kind != "products" or source.follows_store:
        raise _unsupported()
    request_hash = hashlib.sha256(event.model_dump_json().encode()).hexdigest()
    key = {"source_id": source.id, "event_key": event.event_key}
    if earlier := await db.scalar(select(CatalogEvent).filter_by(**key)):
        if earlier.request_hash != request_hash:
            raise Conflict(
                _("This event_key was already used for different changes."),
                code="idempotency_conflict",
            )
        return _result(source, Outcome(**earlier.result), replayed=True)
    with use_language(await store_language(db)):
        changes = await asyncio.to_thread(_changes, event)
    outcome = await apply_changes(db, source, changes)
    if outcome.reindex_queued:
        source.revision, source.updated_at = source.revision + 1, now()
    old = CatalogEvent.created_at < now() - REPLAY_WINDOW
    await db.execute(delete(CatalogEvent).where(CatalogEvent.source_id == source.id, old))
    result = outcome.model_dump()
    db.add(
        CatalogEvent(**key, integration=event.integration, request_hash=request_hash, result=result)
    )
    return _result(source, outcome, replayed=False)


def _changes(event: Event) -> list[Change]:
    upserts = [Change(item.id, product_entry(item), item.updated_at) for item in event.upserts]
    return upserts + [Change(item.id, None, item.updated_at) for item in event.removals]


def _result(source: Source, outcome: Outcome, *, replayed: bool) -> EventResult:
    return EventResult(
        **outcome.model_dump(),
        source_id=source.id,
        revision=source.revision,
        active=source.active,
        status=source.status,
        replayed=replayed,
    )


async def describe_catalog(
    db: TenantDb, source_id: UUID, *, limit: int | None = None, offset: int = 0
) -> CatalogOut:
    source = await get_source(db, source_id)
    if source.import_kind != "products":
        raise _unsupported()
    item = CatalogItem
    live = select(item.id, item.hash, item.updated_at, item.source_updated_at).where(
        item.source_id == source.id, item.hash.is_not(None)
    )
    found = await db.stream(live.order_by(item.ordinal).limit(limit).offset(offset))
    items = [ItemOut.model_validate(row) async for rows in found.partitions(1000) for row in rows]
    events = select(CatalogEvent).filter_by(source_id=source.id)
    latest = await db.scalars(events.order_by(CatalogEvent.created_at.desc()).limit(_LAST_EVENTS))
    return CatalogOut(items=items, last_events=[EventOut.model_validate(row) for row in latest])

"""Entries that automatic work proposes. They stay pending, out of every prompt, until approved."""

import asyncio
from collections.abc import Collection, Mapping
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import select, update

from balcao.core.db import TenantDb
from balcao.erasure.service import erased_among
from balcao.memory import lookup
from balcao.memory.audience import memories_for_shopper
from balcao.memory.document import get_document
from balcao.memory.entries import checking_contact, digest
from balcao.memory.models import Entry, EntryPurge
from balcao.memory.sameness import is_repeat
from balcao.memory.schemas import EntryText

Origin = Literal["agent", "compaction", "learning"]

_CANDIDATES = 12


async def is_known(db: TenantDb, text: EntryText, contact_id: UUID | None) -> bool:
    """Whether an entry in any status, the document or a shopper-facing memory already says it."""
    near = await lookup.find(db, text.body, contact_id, limit=_CANDIDATES, states=(True, False))
    known = [(entry.title, entry.body) for entry in near]
    known.append(("", (await get_document(db)).content))
    known += [("", memory.content) for memory in await memories_for_shopper(db, "site", "seller")]
    return await asyncio.to_thread(is_repeat, text.title, text.body, known)


async def propose_entry(
    db: TenantDb,
    text: EntryText,
    *,
    contact_id: UUID | None,
    origin: Origin,
    operation_key: str,
    provenance: Mapping[str, Any],
    proposal_id: UUID | None = None,
    read_ids: Collection[UUID] = (),
    sibling_keys: Collection[str] = (),
) -> Entry | None:
    """A pending entry, or the one that this key already made.

    None when memory is off, the text is known, or it could bring back something erased:
    its proposal, its key or one of `sibling_keys` (the others of the same run) made a purged
    entry, or the contact or one of `read_ids` (what the model had read) is gone.
    `provenance` holds ids, never text.
    """
    gone = await erased_among(db, [*read_ids, *filter(None, [contact_id])])
    key = digest(origin, operation_key)
    keys = [key, *(digest(origin, sibling) for sibling in sibling_keys)]
    if await _count_attempt(db, keys, proposal_id, gone) or gone:
        return None
    if contact_id:
        await checking_contact.send(db, contact_id)
    await db.lock("proposed entries")
    if first := await db.scalar(select(Entry).filter_by(source="proposal", operation_key=key)):
        return first
    if not (await get_document(db)).enabled or await is_known(db, text, contact_id):
        return None
    entry = Entry(
        title=text.title,
        body=text.body,
        contact_id=contact_id,
        source="proposal",
        proposal_id=proposal_id,
        provenance={
            name: str(value) if isinstance(value, UUID) else value
            for name, value in {**provenance, "origin": origin}.items()
        },
        status="pending",
        operation_key=key,
    )
    await lookup.index(db, await db.create(entry))
    return entry


async def note_repeat(db: TenantDb, origin: Origin, operation_key: str) -> None:
    """For work that finds it has already run: counts the attempt, if its entry was purged."""
    await _count_attempt(db, [digest(origin, operation_key)], None, set())


async def _count_attempt(
    db: TenantDb, keys: list[str], proposal_id: UUID | None, gone: set[UUID]
) -> bool:
    origins = EntryPurge.operation_key.in_(keys) | EntryPurge.entry_id.in_(gone)
    if proposal_id:
        origins |= EntryPurge.proposal_id == proposal_id
    counted = update(EntryPurge).values(blocked_attempts=EntryPurge.blocked_attempts + 1)
    return bool((await db.scalars(counted.where(origins).returning(EntryPurge.id))).all())

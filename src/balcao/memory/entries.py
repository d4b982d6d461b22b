"""Entries that people write and review, and their purge."""

import hashlib
import json
from uuid import UUID

from sqlalchemy import Select, select

from balcao.accounts.access import Actor
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, check_revision
from balcao.core.i18n import _
from balcao.core.signals import Signal
from balcao.erasure.service import erase, erased_among, erasure_transaction, hold_off_erasures
from balcao.erasure.sought import Sought, keep_wording
from balcao.memory import lookup
from balcao.memory.models import Entry, EntryAction, EntryEvent, EntryPurge, EntryStatus
from balcao.memory.schemas import EntryCreate, EntryText
from balcao.text.word_filter import holding_words

EVENTS_SHOWN = 50

#: The feature that owns contacts raises `NotFound` unless this one is the store's.
checking_contact: Signal[[TenantDb, UUID]] = Signal()
#: An entry was approved, archived or reactivated.
entry_reviewed: Signal[[TenantDb, Entry]] = Signal()


def select_entries(
    *, status: EntryStatus | None = None, contact_id: UUID | None = None, text: str = ""
) -> Select[Entry]:
    """Newest first. With a contact, only its entries; with `text`, those holding every word."""
    query = select(Entry).order_by(Entry.created_at.desc(), Entry.id)
    query = query.where(*holding_words(Entry.title + " " + Entry.body, text))
    if status:
        query = query.filter_by(status=status)
    return query.filter_by(contact_id=contact_id) if contact_id else query


def pending_entries() -> Select[Entry]:
    """Oldest first."""
    return select(Entry).filter_by(status="pending").order_by(Entry.created_at)


async def get_entry(db: TenantDb, id: UUID) -> Entry:
    return await db.require(Entry, id)


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()


async def create_entry(db: TenantDb, request: EntryCreate) -> tuple[Entry, bool]:
    """An active entry, and whether this call made it rather than an earlier one with its key."""
    if request.contact_id:
        await hold_off_erasures(db)  # The contact must outlast the check below.
        await checking_contact.send(db, request.contact_id)
    key = request_digest = None
    if request.operation_key:
        key = str(request.operation_key)
        request_digest = digest(key, request.title, request.body, request.contact_id)
        await db.lock(f"entry {key}")
        if first := await db.scalar(select(Entry).filter_by(source="manual", operation_key=key)):
            if first.request_digest != request_digest:
                raise Conflict(
                    _("This operation_key was already used for an entry with other data."),
                    code="idempotency_conflict",
                )
            return first, False
    entry = Entry(
        title=request.title,
        body=request.body,
        contact_id=request.contact_id,
        source="manual",
        provenance={},
        status="active",
        operation_key=key,
        request_digest=request_digest,
    )
    await lookup.index(db, await db.create(entry))
    return entry, True


async def edit_entry(db: TenantDb, id: UUID, text: EntryText, *, expected_revision: int) -> Entry:
    entry = await _at_revision(db, id, expected_revision)
    await keep_wording(db, id, Sought(notes=[f"{entry.title}\n{entry.body}"]))
    entry.title, entry.body, entry.revision = text.title, text.body, entry.revision + 1
    await lookup.index(db, entry)
    return entry


async def archive_entry(db: TenantDb, actor: Actor, id: UUID, *, expected_revision: int) -> Entry:
    entry = await _at_revision(db, id, expected_revision)
    if entry.status != "archived":
        await _move(db, actor, entry, "archived", "archived")
    return entry


async def approve_entry(db: TenantDb, actor: Actor, id: UUID, *, expected_revision: int) -> Entry:
    actor.require_reviewer()
    entry = await _at_revision(db, id, expected_revision)
    if entry.status != "pending":
        raise Conflict(_("Only a pending entry can be approved."))
    await _move(db, actor, entry, "approved", "active")
    return entry


async def reactivate_entry(
    db: TenantDb, actor: Actor, id: UUID, *, expected_revision: int
) -> Entry:
    actor.require_reviewer()
    entry = await _at_revision(db, id, expected_revision)
    if entry.status != "archived":
        raise Conflict(_("Only an archived entry can be reactivated."))
    await _move(db, actor, entry, "reactivated", "active")
    return entry


async def list_events(db: TenantDb, id: UUID) -> list[EntryEvent]:
    """The latest changes of status, newest first. An erased entry has none."""
    if id not in await erased_among(db, [id]):
        await db.require(Entry, id)
    events = select(EntryEvent).filter_by(entry_id=id).order_by(EntryEvent.entry_revision.desc())
    return list(await db.scalars(events.limit(EVENTS_SHOWN)))


async def purge_entry(actor: Actor, id: UUID, *, expected_revision: int) -> tuple[EntryPurge, bool]:
    """Erase the entry and every copy of it. Gives the audit, and whether this was a repeat."""
    actor.require_reviewer()
    async with erasure_transaction(actor) as db:
        if audit := await db.scalar(select(EntryPurge).filter_by(entry_id=id)):
            return audit, True
        entry = await _at_revision(db, id, expected_revision)
        receipt = await erase(db, "entry", id)
        audit = EntryPurge(
            id=receipt.id,
            entry_id=id,
            scope="contact" if entry.contact_id else "customer",
            actor_user_id=receipt.actor_user_id,
            actor_api_key_id=receipt.actor_api_key_id,
            purged_at=receipt.created_at,
            operation_key=entry.operation_key if entry.source == "proposal" else None,
            proposal_id=entry.proposal_id,
        )
        return await db.create(audit), False


async def _at_revision(db: TenantDb, id: UUID, expected: int) -> Entry:
    await hold_off_erasures(db)  # Before the row's lock, as an erasure takes them.
    entry = await db.require(Entry, id, lock=True)
    check_revision(entry.revision, expected)
    return entry


async def _move(
    db: TenantDb, actor: Actor, entry: Entry, action: EntryAction, status: EntryStatus
) -> None:
    db.add(
        EntryEvent(
            entry_id=entry.id,
            action=action,
            from_status=entry.status,
            to_status=status,
            entry_revision=entry.revision + 1,
            actor_user_id=None if actor.token_id else actor.user.id,
            actor_api_key_id=actor.token_id,
        )
    )
    entry.status, entry.revision = status, entry.revision + 1
    await lookup.index(db, entry)
    await entry_reviewed.send(db, entry)

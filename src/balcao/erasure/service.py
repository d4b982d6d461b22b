"""Erasing a subject from every feature in one transaction.

    async with erasure_transaction(actor) as db:
        source = await db.require(Source, id, lock=True)
        receipt = await erase(db, "source", source.id)

Features take part through `erasing_copies` and `erasing_subjects`, in their `hooks`.
"""

import hashlib
import uuid
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import Any, cast
from uuid import UUID

from sqlalchemy import CursorResult, Delete, Table, Update, bindparam, delete, func, select

from balcao.accounts.access import Actor
from balcao.accounts.models import Store
from balcao.core.db import TenantDb, prepared
from balcao.core.errors import NotFound
from balcao.core.i18n import _
from balcao.core.jobs import queue
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.core.signals import Signal
from balcao.erasure.jobs import RETRY, finish_erasure, finish_on_disk
from balcao.erasure.leftovers import batches, search
from balcao.erasure.models import EarlierWording, Receipt, SubjectKind, Tombstone
from balcao.erasure.sought import Sought, earlier_wordings

#: Stands where a copy of an erased memory was. BotoZap's API fixes the words.
ERASED_MEMORY = "Memória excluída"
_OPEN_STORE = prepared(select(Store.id).filter_by(id=bindparam("id"), closed_at=None))
_BURIED = prepared(select(Tombstone.id).where(Tombstone.id.in_(bindparam("ids", expanding=True))))


@dataclass(frozen=True)
class Erasure:
    """The subjects being erased, and the ways to report what was done about them."""

    db: TenantDb
    kind: SubjectKind
    ids: list[UUID]
    #: Its `kind` and `subject_id` are those first asked for, such as the contact of these entries.
    receipt: Receipt
    #: The feature that owns the subjects adds their words, for the scan that follows the commit.
    sought: Sought = field(default_factory=Sought)
    counts: Counter[str] = field(default_factory=Counter)
    _every_id: list[UUID] = field(default_factory=list)

    async def run(self, statement: Delete | Update) -> None:
        """Execute a DELETE or UPDATE, and count its rows under the table's name."""
        result = await self.db.execute(statement.execution_options(synchronize_session=False))
        self.cleaned(cast(Table, statement.table).name, cast(CursorResult[Any], result).rowcount)

    def cleaned(self, place: str, count: int) -> None:
        self.counts[place] += count

    def remove_files(self, *keys: str) -> None:
        """Remove these files after the commit. A key that ends in a slash is a folder."""
        self.receipt.files.extend(keys)

    async def bury(self, ids: Iterable[UUID]) -> None:
        """Drop the jobs of rows that go with the subject, and let `erased_among` know them."""
        for batch in batches(ids):
            rows = [{"id": id, "receipt_id": self.receipt.id} for id in batch]
            await self.db.upsert_many(Tombstone, rows, update=())
            self.cleaned("jobs", await queue.drop(self.db, subject_ids=batch))

    async def include(self, kind: SubjectKind, ids: Iterable[UUID]) -> None:
        """Erase these subjects too, under the same receipt."""
        for batch in batches(ids):
            part = replace(self, kind=kind, ids=batch)
            await part.bury(batch)
            self._every_id.extend(batch)
            self.sought.earlier += await earlier_wordings(self.db, batch)
            await self.run(delete(EarlierWording).where(EarlierWording.subject_id.in_(batch)))
            await erasing_copies.send(part)
            await erasing_subjects.send(part)


#: Remove or replace what was copied from the subjects. Their own rows are still there.
erasing_copies: Signal[[Erasure]] = Signal()
#: Sent next: the feature that owns the subjects names their text and deletes their rows.
erasing_subjects: Signal[[Erasure]] = Signal()


@asynccontextmanager
async def erasure_transaction(actor: Tenant) -> AsyncIterator[TenantDb]:
    """A write transaction in which `erase` may be called. Its receipts are final when it ends."""
    erasures: list[Erasure] = []
    async with actor.runtime.database.slow_write(), actor.write() as db:
        await lock_erasures(db, shared=False)
        await _require_open(db)
        db.info.update(eraser=actor, erasures=erasures)
        yield db
    for erasure in erasures:
        await finish_on_disk(actor, erasure.receipt)
        await search(actor, erasure.receipt, erasure._every_id, erasure.sought)


def new_erasure(db: TenantDb, kind: SubjectKind, subject_id: UUID) -> Erasure:
    actor = eraser if isinstance(eraser := db.info["eraser"], Actor) else None  # None in a job.
    receipt = Receipt(
        id=uuid.uuid4(),
        created_at=now(),
        kind=kind,
        subject_id=subject_id,
        actor_user_id=actor.user.id if actor and not actor.token_id else None,
        actor_api_key_id=actor.token_id if actor else None,
        files=[],
    )
    return Erasure(db, kind, [subject_id], receipt)


async def erase(db: TenantDb, kind: SubjectKind, subject_id: UUID) -> Receipt:
    """Erase a subject that the caller has found and may erase, in an `erasure_transaction`."""
    erasure = new_erasure(db, kind, subject_id)
    await erasure.include(kind, [subject_id])
    return await _record(erasure)


async def erase_passages(db: TenantDb, source_id: UUID, passages: Iterable[str]) -> Receipt:
    """Clean the copies of a source that stays, after these passages were taken out of it."""
    erasure = new_erasure(db, "passage", source_id)
    erasure._every_id.append(source_id)
    erasure.sought.identifiers += [("hidden", passage) for passage in passages]
    await erasing_copies.send(erasure)
    await erasing_subjects.send(erasure)
    return await _record(erasure)


async def _record(erasure: Erasure) -> Receipt:
    db, receipt = erasure.db, erasure.receipt
    receipt.cleaned = dict(+erasure.counts)
    await db.create(receipt)
    await finish_erasure.enqueue(db, receipt.id, delay=RETRY)
    db.info["erasures"].append(erasure)
    return receipt


@asynccontextmanager
async def resumed_erasure(actor: Actor, receipt_id: UUID) -> AsyncIterator[Erasure]:
    """A transaction that cleans more under an earlier receipt. Call `finish_on_disk` afterwards."""
    async with erasure_transaction(actor) as db:
        receipt = await db.require(Receipt, receipt_id, lock=True)
        erasure = Erasure(db, receipt.kind, [receipt.subject_id], receipt)
        yield erasure
        if erasure.counts.total():
            receipt.cleaned = dict(Counter(receipt.cleaned) + erasure.counts)
            receipt.completed_at = None
            await finish_erasure.enqueue(db, receipt.id, delay=RETRY)


async def hold_off_erasures(db: TenantDb) -> None:
    """Wait for a running erasure, and let no other start until this transaction ends.

    Call it first in a write transaction: an erasure that is running may want its rows.
    Raises `NotFound` when the whole store is gone.
    """
    if not db.info.get("holds_off_erasures"):
        await lock_erasures(db, shared=True)
        await _require_open(db)
        db.info["holds_off_erasures"] = True


async def erased_among(db: TenantDb, ids: Iterable[UUID]) -> set[UUID]:
    """Which of these ids have been erased. It holds off erasures, so the answer stays true."""
    await hold_off_erasures(db)
    erased: set[UUID] = set()
    for batch in batches(ids):
        erased.update(await db.scalars(_BURIED, {"ids": batch}))
    return erased


async def lock_erasures(db: TenantDb, *, shared: bool) -> None:
    if not db.is_sqlite:  # A SQLite writer already excludes all others.
        digest = hashlib.sha256(b"erasure" + db.store_id.bytes).digest()
        take = func.pg_advisory_xact_lock_shared if shared else func.pg_advisory_xact_lock
        await db.execute(select(take(int.from_bytes(digest[:8], signed=True))))


async def _require_open(db: TenantDb) -> None:
    if await db.scalar(_OPEN_STORE, {"id": db.store_id}) is None:
        raise NotFound(_("Store not found."))

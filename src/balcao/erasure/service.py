"""Erasing a subject from every feature in one transaction.

    async with erasure_transaction(actor) as db:
        source = await db.require(Source, id, lock=True)
        receipt = await erase(db, "source", source.id)

Features take part through `erasing_copies` and `erasing_subjects`, in their `hooks`.
"""

import hashlib
import uuid
from collections import Counter
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import Any, cast
from uuid import UUID

from sqlalchemy import CursorResult, Delete, Table, Update, bindparam, delete, func, select, update

from balcao.accounts.access import Actor
from balcao.accounts.models import Store
from balcao.core.db import TenantDb, prepared
from balcao.core.errors import NotFound
from balcao.core.i18n import _
from balcao.core.jobs import queue
from balcao.core.models import QueuedJob, now
from balcao.core.signals import Signal
from balcao.erasure.jobs import (
    LAST_UPLOAD,
    RETRY,
    clear_disk,
    finish_erasure,
    finish_store_erasure,
    sweep_store,
)
from balcao.erasure.models import Receipt, SubjectKind, Tombstone
from balcao.erasure.scan import count_rows, phrases_of, scan

#: Stands where a copy of an erased memory was. BotoZap's API fixes the words.
ERASED_MEMORY = "Memória excluída"
_STORE = prepared(select(Store.id).filter_by(id=bindparam("id")))
#: The most ids in one statement or one signal.
_BATCH = 5000


@dataclass(frozen=True)
class Erasure:
    """The subjects being erased, and the ways to report what was done about them."""

    db: TenantDb
    kind: SubjectKind
    ids: list[UUID]
    #: Its `kind` and `subject_id` are those first asked for, such as the contact of these entries.
    receipt: Receipt
    _cleaned: Counter[str] = field(default_factory=Counter)
    _texts: list[str] = field(default_factory=list)

    async def run(self, statement: Delete | Update) -> None:
        """Execute a DELETE or UPDATE, and count its rows under the table's name."""
        result = await self.db.execute(statement.execution_options(synchronize_session=False))
        self.cleaned(cast(Table, statement.table).name, cast(CursorResult[Any], result).rowcount)

    def cleaned(self, place: str, count: int) -> None:
        self._cleaned[place] += count

    def look_for(self, *texts: str | None) -> None:
        """Name the subject's own text, for the scan that follows the commit."""
        self._texts.extend(filter(None, texts))

    def remove_files(self, *keys: str) -> None:
        """Remove these files after the commit. A key that ends in a slash is a folder."""
        self.receipt.files.extend(keys)

    async def bury(self, ids: Iterable[UUID]) -> None:
        """Drop the jobs of rows that go with the subject, and let `erased_among` know them."""
        for batch in _batches(ids):
            rows = [{"id": id, "receipt_id": self.receipt.id} for id in batch]
            await self.db.upsert_many(Tombstone, rows, update=())
            self.cleaned("jobs", await queue.drop(self.db, subject_ids=batch))

    async def include(self, kind: SubjectKind, ids: Iterable[UUID]) -> None:
        """Erase these subjects too, under the same receipt."""
        for batch in _batches(ids):
            part = replace(self, kind=kind, ids=batch)
            await part.bury(batch)
            await erasing_copies.send(part)
            await erasing_subjects.send(part)


#: Remove or replace what was copied from the subjects. Their own rows are still there.
erasing_copies: Signal[[Erasure]] = Signal()
#: Sent next: the feature that owns the subjects names their text and deletes their rows.
erasing_subjects: Signal[[Erasure]] = Signal()


@asynccontextmanager
async def erasure_transaction(actor: Actor) -> AsyncIterator[TenantDb]:
    """A write transaction in which `erase` may be called. Its receipts are final when it ends."""
    erasures: list[Erasure] = []
    async with actor.write() as db:
        await _lock(db, shared=False)
        db.info.update(eraser=actor, erasures=erasures)
        yield db
    for erasure in erasures:
        await _prove(actor, erasure)


async def erase(db: TenantDb, kind: SubjectKind, subject_id: UUID) -> Receipt:
    """Erase a subject that the caller has found and may erase, in an `erasure_transaction`."""
    actor: Actor = db.info["eraser"]
    receipt = Receipt(
        id=uuid.uuid4(),
        created_at=now(),
        kind=kind,
        subject_id=subject_id,
        actor_user_id=None if actor.token_id else actor.user.id,
        actor_api_key_id=actor.token_id,
        files=[],
    )
    erasure = Erasure(db, kind, [subject_id], receipt)
    if kind == "store":
        await _erase_store(erasure)
    else:
        await erasure.include(kind, [subject_id])
        receipt.cleaned = dict(+erasure._cleaned)
        await db.create(receipt)
        await finish_erasure.enqueue(db, receipt.id, delay=RETRY)
    db.info["erasures"].append(erasure)
    return receipt


async def _erase_store(erasure: Erasure) -> None:
    """Every table cascades from the store, receipts too: this one is handed over, not kept."""
    db = erasure.db
    await erasing_copies.send(erasure)
    erasure.cleaned("jobs", await queue.drop(db))
    erasure.receipt.cleaned = dict(erasure._cleaned + Counter(await count_rows(db)), stores=1)
    erasure.remove_files("")
    await db.execute(delete(Store).filter_by(id=db.store_id))
    await finish_store_erasure.enqueue(db, db.store_id, delay=RETRY)
    await sweep_store.enqueue(db, db.store_id, delay=LAST_UPLOAD)


async def _prove(actor: Actor, erasure: Erasure) -> None:
    receipt = erasure.receipt
    await clear_disk(actor, receipt)
    async with actor.read() as db:
        if receipt.kind == "store":
            receipt.remaining = await count_rows(db)
            receipt.remaining.pop(QueuedJob.__tablename__, None)  # The jobs that finish this.
            return
        receipt.remaining, receipt.scanned_rows = await scan(db, phrases_of(erasure._texts))
    async with actor.write() as db:
        await db.execute(
            update(Receipt)
            .filter_by(id=receipt.id)
            .values(
                cleaned=receipt.cleaned,
                remaining=receipt.remaining,
                scanned_rows=receipt.scanned_rows,
                completed_at=receipt.completed_at or Receipt.completed_at,
            )
        )


async def hold_off_erasures(db: TenantDb) -> None:
    """Wait for a running erasure, and let no other start until this transaction ends.

    Call it first in a write transaction: an erasure that is running may want its rows.
    Raises `NotFound` when the whole store is gone.
    """
    await _lock(db, shared=True)


async def erased_among(db: TenantDb, ids: Iterable[UUID]) -> set[UUID]:
    """Which of these ids have been erased. It holds off erasures, so the answer stays true."""
    await hold_off_erasures(db)
    erased: set[UUID] = set()
    for batch in _batches(ids):
        erased.update(await db.scalars(select(Tombstone.id).where(Tombstone.id.in_(batch))))
    return erased


async def _lock(db: TenantDb, *, shared: bool) -> None:
    if not db.is_sqlite:  # A SQLite writer already excludes all others.
        digest = hashlib.sha256(b"erasure" + db.store_id.bytes).digest()
        take = func.pg_advisory_xact_lock_shared if shared else func.pg_advisory_xact_lock
        await db.execute(select(take(int.from_bytes(digest[:8], signed=True))))
    if await db.scalar(_STORE, {"id": db.store_id}) is None:
        raise NotFound(_("Store not found."))


def _batches(ids: Iterable[UUID]) -> Iterator[list[UUID]]:
    unique = list(dict.fromkeys(ids))
    return (unique[start : start + _BATCH] for start in range(0, len(unique), _BATCH))

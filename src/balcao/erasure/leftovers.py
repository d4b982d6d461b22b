"""The rows that a receipt lists, and the counts that it shows of them."""

import asyncio
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar
from uuid import UUID

from sqlalchemy import delete, func, select

from balcao.core.db import TenantDb
from balcao.core.runtime import Tenant
from balcao.core.signals import Signal
from balcao.erasure.models import Leftover, Reason, Receipt, Tombstone
from balcao.erasure.scan import scan
from balcao.erasure.sought import Sought

#: The most ids in one statement, signal or transaction.
_BATCH = 5000

T = TypeVar("T")


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    unique = list(dict.fromkeys(items))
    return (unique[start : start + _BATCH] for start in range(0, len(unique), _BATCH))


@dataclass
class Findings:
    """What is left of some erased subjects."""

    db: TenantDb
    subject_ids: list[UUID]
    #: By table and id.
    rows: dict[tuple[str, UUID], Reason] = field(default_factory=dict)

    def add(self, table: str, ids: Iterable[UUID], reason: Reason) -> None:
        """A row keeps the first reason that it is given, so add the strongest first."""
        for id in ids:
            self.rows.setdefault((table, id), reason)

    def in_table(self, table: str) -> list[UUID]:
        return [id for place, id in self.rows if place == table]


#: Sent after the scan, in a read transaction: add the messages whose turns had read the subjects.
finding_readers: Signal[[Findings]] = Signal()


async def search(tenant: Tenant, receipt: Receipt, subject_ids: list[UUID], sought: Sought) -> None:
    """List what the committed erasure left, and put the counts on `receipt` and on its row."""
    prints = await asyncio.to_thread(sought.as_prints)
    async with tenant.read() as db:
        found = await scan(db, prints, catalogue=receipt.kind not in ("contact", "passage"))
        findings = Findings(db, subject_ids, dict.fromkeys(found.rows, "repeats"))
        await finding_readers.send(findings)
    await _list(tenant, receipt.id, findings, update=["reason"])
    async with tenant.write() as db:
        saved = await db.require(Receipt, receipt.id, lock=True)
        saved.remaining, saved.scanned_rows = dict(found.counts), found.rows_read
        await _recount(db, saved)
    receipt.remaining, receipt.scanned_rows = saved.remaining, saved.scanned_rows
    receipt.messages_exposed = saved.messages_exposed


async def list_readers(tenant: Tenant, receipt: Receipt) -> None:
    """Stands in for a search that a crash cut short. The words to seek are gone by then, but the
    traces still name the turns that read them."""
    async with tenant.read() as db:
        buried = await db.scalars(select(Tombstone.id).filter_by(receipt_id=receipt.id))
        findings = Findings(db, [receipt.subject_id, *buried])
        await finding_readers.send(findings)
    await _list(tenant, receipt.id, findings, update=())


async def _list(
    tenant: Tenant, receipt_id: UUID, findings: Findings, *, update: Sequence[str]
) -> None:
    for batch in batches(findings.rows.items()):
        rows = [_row(receipt_id, place, id, reason) for (place, id), reason in batch]
        async with tenant.write() as db:
            await db.upsert_many(Leftover, rows, update=update)


async def list_late_reader(db: TenantDb, erased: Collection[UUID], table: str, id: UUID) -> None:
    """Add to the receipts of these subjects a message that was being written as they went."""
    buried_by = select(Tombstone.receipt_id).where(Tombstone.id.in_(erased))
    for receipt in await _locked(db, await db.scalars(buried_by)):
        await db.upsert_many(Leftover, [_row(receipt.id, table, id, "read")])
        await _recount(db, receipt)


async def strike_off(db: TenantDb, table: str, ids: Collection[UUID]) -> None:
    """Take rows that are clean now off every receipt that lists them."""
    listed = delete(Leftover).where(Leftover.place == table, Leftover.row_id.in_(ids))
    for receipt in await _locked(db, await db.scalars(listed.returning(Leftover.receipt_id))):
        await _recount(db, receipt, emptied=table)


def _row(receipt_id: UUID, table: str, id: UUID, reason: Reason) -> dict[str, object]:
    return {"receipt_id": receipt_id, "place": table, "row_id": id, "reason": reason}


async def _locked(db: TenantDb, ids: Iterable[UUID]) -> list[Receipt]:
    await db.flush()
    return [await db.require(Receipt, id, lock=True) for id in sorted(set(ids))]


async def _recount(db: TenantDb, receipt: Receipt, *, emptied: str = "") -> None:
    """Tables whose rows cannot be listed keep the counts that the scan gave."""
    if receipt.remaining is None:
        return
    groups = (Leftover.place, Leftover.reason)
    counts = select(*groups, func.count()).filter_by(receipt_id=receipt.id).group_by(*groups)
    remaining, exposed = Counter[str]({emptied: 0}), 0
    for place, reason, count in await db.execute(counts):
        if reason == "exposed":
            exposed += count
        else:
            remaining[place] += count
    receipt.remaining = {table: n for table, n in (receipt.remaining | remaining).items() if n}
    receipt.messages_exposed = exposed

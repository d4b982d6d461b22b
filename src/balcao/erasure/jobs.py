"""What follows an erasure's transaction: its files, SQLite's old pages, and what a crash left."""

from datetime import timedelta
from uuid import UUID

from sqlalchemy import select

from balcao.core.db import Database
from balcao.core.files import Files
from balcao.core.jobs import RunAgain, job
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.erasure.leftovers import list_readers
from balcao.erasure.models import Receipt
from balcao.erasure.sqlite_files import drop_old_pages, rewrite_delay

RETRY = timedelta(seconds=10)
#: By then, every upload address that a deleted store had signed has expired.
LAST_UPLOAD = timedelta(minutes=25)
#: The store and subject of the one job that serves every store.
_EVERYONE = UUID(int=0)


async def remove_files(files: Files, keys: list[str]) -> int:
    """Remove each key. One that ends in a slash, or is empty, is a folder."""
    removed, wanted = 0, set(keys)
    for folder in {key.rpartition("/")[0] for key in keys}:
        whole = not wanted.isdisjoint(("", f"{folder}/"))
        for found in await files.keys(folder):
            if whole or found in wanted:
                await files.delete(found)
                removed += 1
    return removed


async def clear_disk(tenant: Tenant, receipt: Receipt) -> None:
    """Remove the receipt's files and old pages, and note the outcome on it."""
    if removed := await remove_files(tenant.files, receipt.files):
        receipt.cleaned = receipt.cleaned | {"files": receipt.cleaned.get("files", 0) + removed}
    if receipt.completed_at is None and await drop_old_pages(tenant.runtime.database):
        receipt.completed_at = now()


async def finish_on_disk(tenant: Tenant, receipt: Receipt) -> None:
    """Like `clear_disk`, and saves the outcome."""
    counted = receipt.cleaned
    await clear_disk(tenant, receipt)
    async with tenant.write() as db:
        # If the counts have changed, more was erased meanwhile, and that queued its own job.
        saved = await db.scalar(select(Receipt).filter_by(id=receipt.id).with_for_update())
        if saved and saved.cleaned == counted:
            saved.cleaned, saved.completed_at = receipt.cleaned, receipt.completed_at


@job("erasure.finish", attempts=1000)
async def finish_erasure(tenant: Tenant, receipt_id: UUID) -> None:
    """Finishes after a crash or a long reader, and removes any file that was being written."""
    await _plan_rewrite(tenant.runtime.database)
    async with tenant.read() as db:
        receipt = await db.scalar(select(Receipt).filter_by(id=receipt_id))
    if receipt is None:
        return
    if receipt.remaining is None:
        await list_readers(tenant, receipt)
    await finish_on_disk(tenant, receipt)
    if receipt.completed_at is None:
        raise RunAgain(RETRY)


@job("erasure.finish_store", attempts=1000)
async def finish_store_erasure(tenant: Tenant, _store_id: UUID) -> None:
    await _plan_rewrite(tenant.runtime.database)
    await remove_files(tenant.files, [""])
    if not await drop_old_pages(tenant.runtime.database):
        raise RunAgain(RETRY)


@job("erasure.sweep_store", attempts=1000)
async def sweep_store(tenant: Tenant, _store_id: UUID) -> None:
    await remove_files(tenant.files, [""])


async def _plan_rewrite(database: Database) -> None:
    if delay := rewrite_delay(database):
        async with database.write(_EVERYONE) as db:
            await rewrite_database.enqueue(db, _EVERYONE, delay=delay)


@job("erasure.rewrite", attempts=1000, backoff=timedelta(minutes=10))
async def rewrite_database(tenant: Tenant, _subject_id: UUID) -> None:
    if not await drop_old_pages(tenant.runtime.database, rewrite=True):
        raise RunAgain(timedelta(minutes=10))

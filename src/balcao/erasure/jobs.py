"""The part of an erasure that no transaction can do: files, and SQLite's write-ahead log."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import timedelta
from uuid import UUID

from sqlalchemy import select

from balcao.core.db import Database
from balcao.core.files import Files
from balcao.core.jobs import RunAgain, job
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.erasure.models import Receipt

#: Writers wait while the log waits for its readers, so this is short.
READER_PATIENCE_SECONDS = 3
RETRY = timedelta(seconds=10)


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


async def empty_log(database: Database) -> bool:
    """Leave no old page in SQLite's files. False when a reader still needs them."""
    if not database.is_sqlite:
        return True
    async with database.writer.connect():  # Takes this process's turn to write.
        return await asyncio.to_thread(_truncate_log, str(database.url.database))


def _truncate_log(path: str) -> bool:
    with closing(sqlite3.connect(path, timeout=READER_PATIENCE_SECONDS)) as connection:
        busy, _pages, _moved = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not busy


async def clear_disk(tenant: Tenant, receipt: Receipt) -> None:
    """Remove the receipt's files and old pages, and note the outcome on it."""
    if removed := await remove_files(tenant.files, receipt.files):
        receipt.cleaned = receipt.cleaned | {"files": receipt.cleaned.get("files", 0) + removed}
    if receipt.completed_at is None and await empty_log(tenant.runtime.database):
        receipt.completed_at = now()


@job("erasure.finish", attempts=1000)
async def finish_erasure(tenant: Tenant, receipt_id: UUID) -> None:
    """Finishes after a crash or a long reader, and removes any file that was being written."""
    async with tenant.read() as db:
        receipt = await db.scalar(select(Receipt).filter_by(id=receipt_id))
    if receipt is None:
        return
    await clear_disk(tenant, receipt)
    async with tenant.write() as db:
        db.add(receipt)
    if receipt.completed_at is None:
        raise RunAgain(RETRY)


@job("erasure.finish_store", attempts=1000)
async def finish_store_erasure(tenant: Tenant, _store_id: UUID) -> None:
    await remove_files(tenant.files, [""])
    if not await empty_log(tenant.runtime.database):
        raise RunAgain(RETRY)

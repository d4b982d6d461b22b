"""Writing to and reading the queue of whichever database is in use."""

from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from sqlalchemy import Subquery, delete, select

from balcao.core.db import Db, TenantDb
from balcao.core.jobs import postgres_queue, sqlite_queue
from balcao.core.jobs.request import Request
from balcao.core.models import QueuedJob, now


async def put(db: Db, request: Request, delay: timedelta = timedelta()) -> None:
    """Queue a run, or merge it with the one that waits: the earlier time and fewer attempts win."""
    await (sqlite_queue.put if db.is_sqlite else postgres_queue.put)(db, request, delay)


async def drop(
    db: TenantDb, *, subject_ids: Collection[UUID] | None = None, name: str | None = None
) -> int:
    """Delete the store's jobs, or only those that match, and say how many there were."""
    deleting = sqlite_queue.deleting if db.is_sqlite else postgres_queue.deleting
    return len((await db.execute(deleting(db.store_id, subject_ids, name))).all())


def records(*, on_sqlite: bool) -> Subquery:
    """Every job that waits or runs, with the fields of `Request` and three more.

    `run_at` is when it was asked for, and `taken` says whether a worker took it. `due_at` is when
    it needs a worker, which for a taken job is when its lease ends or was last renewed.
    """
    return sqlite_queue.RECORDS if on_sqlite else postgres_queue.RECORDS


async def copy_to_backup(source: Db, backup: Db) -> None:
    """Put PostgreSQL's jobs in the `jobs` table of a backup, which is always a SQLite file."""
    if not source.is_sqlite:
        for row in await source.execute(select(postgres_queue.RECORDS)):
            request = Request(row.store_id, row.name, row.subject_id, row.attempts)
            await put(backup, request, row.run_at - now())


async def adopt_stored_jobs(db: Db) -> None:
    """On PostgreSQL, hand to Procrastinate what a backup or an older version left in `jobs`."""
    if not db.is_sqlite:
        for row in await db.scalars(delete(QueuedJob).returning(QueuedJob)):
            request = Request(row.store_id, row.name, row.subject_id, row.attempts)
            await put(db, request, timedelta() if row.lease else row.run_at - now())

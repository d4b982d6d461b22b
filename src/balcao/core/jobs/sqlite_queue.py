"""The queue on SQLite: one row of the `jobs` table for each job and subject."""

from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from sqlalchemy import Executable, case, delete, func, select
from sqlalchemy.dialects.sqlite import insert

from balcao.core.db import Db
from balcao.core.jobs.request import Request
from balcao.core.models import QueuedJob, now

RECORDS = select(
    QueuedJob.store_id,
    QueuedJob.name,
    QueuedJob.subject_id,
    QueuedJob.attempts,
    QueuedJob.run_at,
    QueuedJob.lease.is_not(None).label("taken"),
    func.coalesce(QueuedJob.leased_until, QueuedJob.run_at).label("due_at"),
).subquery()

_INSERT = insert(QueuedJob)
_SOONER = (_INSERT.excluded.run_at < QueuedJob.run_at) | (QueuedJob.requests == 0)
_PUT = _INSERT.on_conflict_do_update(
    index_elements=["store_id", "name", "subject_id"],
    set_={
        "run_at": case((_SOONER, _INSERT.excluded.run_at), else_=QueuedJob.run_at),
        "requests": QueuedJob.requests + 1,
        "attempts": func.min(QueuedJob.attempts, _INSERT.excluded.attempts),
    },
)


async def put(db: Db, request: Request, delay: timedelta) -> None:
    await (await db.connection()).execute(_PUT, vars(request) | {"run_at": now() + delay})
    db.info["jobs_queued"] = True


def deleting(store_id: UUID, subject_ids: Collection[UUID] | None, name: str | None) -> Executable:
    statement = delete(QueuedJob).filter_by(store_id=store_id).returning(QueuedJob.name)
    if subject_ids is not None:
        statement = statement.where(QueuedJob.subject_id.in_(subject_ids))
    return statement.filter_by(name=name) if name else statement

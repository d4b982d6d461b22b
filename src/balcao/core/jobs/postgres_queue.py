"""The queue on PostgreSQL: Procrastinate's tables.

Every job is one Procrastinate task. Its queue is the job's name, so that a worker never takes a
job that it does not know. Procrastinate has no call to merge two requests or to find a store's
jobs, so those are statements on its table.
"""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta
from functools import cache
from typing import TYPE_CHECKING
from uuid import UUID

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Executable,
    Integer,
    Text,
    Uuid,
    bindparam,
    case,
    cast,
    column,
    delete,
    func,
    literal,
    literal_column,
    select,
    table,
    update,
)
from sqlalchemy.dialects.postgresql import JSONB

from balcao.core.db import Db
from balcao.core.jobs.request import Request
from balcao.core.models import UtcDateTime

if TYPE_CHECKING:
    from procrastinate import App

TASK = "job"
#: The priority of a job that goes behind all others.
LAST = -(2**30)

jobs = table(
    "procrastinate_jobs",
    column("id", BigInteger),
    column("task_name", Text),
    column("queue_name", Text),
    column("priority", Integer),
    column("lock", Text),
    column("queueing_lock", Text),
    column("args", JSONB),
    column("status"),
    column("scheduled_at", UtcDateTime),
    column("worker_id", BigInteger),
)
workers = table(
    "procrastinate_workers", column("id", BigInteger), column("last_heartbeat", UtcDateTime)
)


def _argument(name: str) -> ColumnElement[str]:
    return jobs.c.args.op("->>", return_type=Text)(literal_column(f"'{name}'"))


# Written out, since PostgreSQL cannot match a parameter to a partial index or to an expression's.
WAITING = jobs.c.status == literal_column("'todo'")
_STORE, _SUBJECT = _argument("store_id"), _argument("subject_id")
_ATTEMPTS = cast(_argument("attempts"), Integer)
#: The fields of `Request`, in order.
REQUEST = (
    cast(_STORE, Uuid).label("store_id"),
    jobs.c.queue_name.label("name"),
    cast(_SUBJECT, Uuid).label("subject_id"),
    _ATTEMPTS.label("attempts"),
)

_LAST_SEEN = func.coalesce(workers.c.last_heartbeat, jobs.c.scheduled_at)
RECORDS = (
    select(
        *REQUEST,
        jobs.c.scheduled_at.label("run_at"),
        (~WAITING).label("taken"),
        case((WAITING, jobs.c.scheduled_at), else_=_LAST_SEEN).label("due_at"),
    )
    .select_from(jobs.outerjoin(workers, workers.c.id == jobs.c.worker_id))
    .where(jobs.c.task_name == TASK)
    .subquery()
)

_SAME_JOB = WAITING & (jobs.c.queueing_lock == bindparam("key"))
_SAME_KIND = WAITING & (bindparam("store") == _STORE) & (jobs.c.queue_name == bindparam("name"))
_LOOK = select(
    func.clock_timestamp(),
    select(jobs.c.id).where(_SAME_JOB).with_for_update().scalar_subquery(),
    select(func.min(jobs.c.priority)).where(_SAME_KIND).scalar_subquery(),
)
_AT, _USED = bindparam("at", type_=UtcDateTime), bindparam("used", type_=Integer)
_MERGE = (
    update(jobs)
    .where(_SAME_JOB, (jobs.c.scheduled_at > _AT) | (_ATTEMPTS > _USED))
    .values(
        scheduled_at=func.least(jobs.c.scheduled_at, _AT),
        args=jobs.c.args.op("||")(
            func.jsonb_build_object(literal_column("'attempts'"), func.least(_ATTEMPTS, _USED))
        ),
    )
)


@cache
def _app() -> App:
    """For queueing alone, which uses the caller's connection."""
    from procrastinate import App, PsycopgConnector

    return App(connector=PsycopgConnector())


async def put(db: Db, request: Request, delay: timedelta, *, last: bool = False) -> None:
    """A job's priority is one below the store's others of its kind, so stores take turns."""
    from procrastinate.exceptions import AlreadyEnqueued

    store, subject = str(request.store_id), str(request.subject_id)
    key = f"{store}:{request.name}:{subject}"
    connection = await db.connection()
    while True:
        found = await connection.execute(_LOOK, {"key": key, "store": store, "name": request.name})
        clock, waiting, lowest = found.one()  # The database's clock decides when a job is due.
        if waiting:
            merged = {"key": key, "at": clock + delay, "used": request.attempts}
            await connection.execute(_MERGE, merged)
            return
        new = _app().configure_task(
            TASK,
            connection=(await connection.get_raw_connection()).driver_connection,
            queue=request.name,
            lock=key,
            queueing_lock=key,
            schedule_at=clock + delay,
            priority=LAST if last else 0 if lowest is None else max(lowest - 1, LAST),
        )
        with suppress(AlreadyEnqueued):  # Another transaction was first, so merge with its job.
            async with connection.begin_nested():
                await new.defer_async(store_id=store, subject_id=subject, attempts=request.attempts)
            return


def deleting(store_id: UUID, subject_ids: Collection[UUID] | None, name: str | None) -> Executable:
    statement = delete(jobs).where(literal(str(store_id)) == _STORE).returning(jobs.c.id)
    if subject_ids is not None:
        statement = statement.where(_SUBJECT.in_([str(id) for id in subject_ids]))
    return statement.where(jobs.c.queue_name == name) if name else statement

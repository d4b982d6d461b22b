"""Runs queued jobs under a lease. A dead worker's leases lapse, and any other takes over."""

import asyncio
import uuid
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import ColumnElement, Select, select, update
from sqlalchemy.exc import SQLAlchemyError
from structlog.contextvars import bound_contextvars

from balcao.core import metrics
from balcao.core.failures import RETRY_SECONDS, Outage, report
from balcao.core.jobs import JOBS, RunAgain
from balcao.core.models import QueuedJob, now
from balcao.core.runtime import Runtime, Tenant

POLL_SECONDS = 0.25
#: Jobs of one kind that a store may run at once in a worker, so that it cannot fill every slot.
STORE_SLOTS = 2
MAX_BACKOFF = timedelta(hours=1)


@asynccontextmanager
async def working(runtime: Runtime) -> AsyncIterator[None]:
    """Run jobs in the background. Those unfinished at the end go back to the queue."""
    worker = Worker(runtime)
    loops = [asyncio.create_task(worker.take_jobs()), asyncio.create_task(worker.keep_leases())]
    try:
        yield
    finally:
        await worker.stop(loops)


class Worker:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._database = runtime.database
        self._lease = timedelta(seconds=runtime.settings.job_lease_seconds)
        self._running: dict[asyncio.Task[None], QueuedJob] = {}
        self._stopping = asyncio.Event()

    async def take_jobs(self) -> None:
        wake = self._database.jobs_queued
        while not self._stopping.is_set():
            wake.clear()
            try:
                if claimed := await self._claim():
                    task = asyncio.create_task(self._run(claimed))
                    self._running[task] = claimed
                    task.add_done_callback(self._forget)
                    continue
            except SQLAlchemyError as error:
                report(error, "cannot take jobs")
                await is_set_within(self._stopping, RETRY_SECONDS)
            await is_set_within(wake, POLL_SECONDS)

    async def keep_leases(self) -> None:
        while not await is_set_within(self._stopping, self._lease.total_seconds() / 4):
            try:
                if self._running:
                    await self._renew()
            except SQLAlchemyError as error:
                report(error, "cannot renew leases")

    async def stop(self, loops: list[asyncio.Task[None]]) -> None:
        self._stopping.set()
        self._database.jobs_queued.set()
        await asyncio.gather(*loops)
        if unfinished := self._leases():
            for task in self._running:
                task.cancel()
            await asyncio.gather(*self._running, return_exceptions=True)
            # A request made during the run may have moved `run_at` far ahead.
            ours = update(QueuedJob).where(QueuedJob.lease.in_(unfinished)).values(run_at=now())
            try:
                async with self._database.write_all() as db:
                    await db.execute(
                        ours.values(lease=None, leased_until=None, attempts=QueuedJob.attempts - 1)
                    )
            except SQLAlchemyError as error:
                report(error, "unfinished jobs run again when their leases end")

    def _leases(self) -> list[UUID | None]:
        return [queued.lease for queued in self._running.values()]

    def _forget(self, task: asyncio.Task[None]) -> None:
        del self._running[task]
        self._database.jobs_queued.set()

    def _next(self) -> Select[QueuedJob]:
        # A lease of ours can lapse while SQLite's one writer is busy; that job still runs.
        lapsed = (QueuedJob.leased_until < now()) & QueuedJob.lease.not_in(self._leases())
        conditions: list[ColumnElement[bool]] = [
            QueuedJob.name.in_(JOBS),
            (QueuedJob.lease.is_(None) & (QueuedJob.run_at <= now())) | lapsed,
        ]
        busy = Counter((queued.store_id, queued.name) for queued in self._running.values())
        for (store_id, name), count in busy.items():
            if count >= STORE_SLOTS:
                conditions.append((QueuedJob.store_id != store_id) | (QueuedJob.name != name))
        return select(QueuedJob).where(*conditions).order_by(QueuedJob.run_at).limit(1)

    async def _claim(self) -> QueuedJob | None:
        if len(self._running) >= self._runtime.settings.job_concurrency:
            return None
        async with self._database.read_all() as db:  # An idle worker takes no write lock.
            if await db.scalar(self._next()) is None:
                return None
        async with self._database.write_all() as db:
            queued = await db.scalar(self._next().with_for_update(skip_locked=True))
            if queued:
                queued.lease, queued.leased_until = uuid.uuid4(), now() + self._lease
                queued.requests = 0
                queued.attempts += 1
        return queued

    async def _renew(self) -> None:
        running = dict(self._running)
        ours = select(QueuedJob.lease).where(QueuedJob.lease.in_(self._leases()))
        async with self._database.write_all() as db:
            await db.execute(
                update(QueuedJob)
                .where(QueuedJob.lease.in_(ours.with_for_update(skip_locked=True)))
                .values(leased_until=now() + self._lease)
            )
            held = set(await db.scalars(ours))
        for task, queued in running.items():
            if queued.lease not in held:
                task.cancel()

    async def _run(self, queued: QueuedJob) -> None:
        ids = {"job": queued.name, "store_id": queued.store_id, "subject_id": queued.subject_id}
        with bound_contextvars(**ids):
            timer = metrics.JOB_SECONDS.labels(queued.name).time()
            with timer, metrics.JOBS_RUNNING.track_inprogress():
                outcome, again, attempts = await self._attempt(queued)
            metrics.JOBS.labels(queued.name, outcome).inc()
            try:
                await self._settle(queued, again, attempts)
            except SQLAlchemyError as error:
                report(error, "job runs again when its lease ends")

    async def _attempt(self, queued: QueuedJob) -> tuple[str, datetime | None, int]:
        """The outcome, when the job runs again, and the attempts that it has used by then."""
        job, attempts = JOBS[queued.name], queued.attempts
        # A crash uses an attempt too, so a job that kills its worker is given up in the end.
        handler = job.run if attempts <= job.attempts else job.give_up
        try:
            if handler:
                await handler(Tenant(self._runtime, queued.store_id), queued.subject_id)
        except RunAgain as request:
            return "postponed", now() + request.delay, 0
        except Exception as error:
            wait = min(job.backoff * 2 ** min(attempts - 1, 20), MAX_BACKOFF)
            told = report(error, "job failed")
            if isinstance(told, Outage):  # However long, it costs no attempt.
                return "outage", now() + max(wait, timedelta(seconds=RETRY_SECONDS)), attempts - 1
            return "failed", now() if attempts == job.attempts else now() + wait, attempts
        return "done" if handler is job.run else "given_up", None, attempts

    async def _settle(self, queued: QueuedJob, again: datetime | None, attempts: int) -> None:
        async with self._database.write_all() as db:
            row = await db.scalar(select(QueuedJob).filter_by(lease=queued.lease).with_for_update())
            if row is None:
                return
            row.lease = row.leased_until = None
            if row.requests:
                row.run_at = min(row.run_at, again or row.run_at)
            elif again:
                row.run_at, row.attempts = again, attempts
            else:
                await db.delete(row)


async def is_set_within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()

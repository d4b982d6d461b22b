"""Runs SQLite's jobs. Each is held under a lease, so a dead worker's jobs pass to any other."""

import asyncio
import uuid
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from uuid import UUID

from sqlalchemy import Select, select
from sqlalchemy.exc import SQLAlchemyError

from balcao.core.failures import RETRY_SECONDS, report
from balcao.core.jobs.declaring import JOBS, Lane, names_in
from balcao.core.jobs.policy import POLL_SECONDS, STORE_SLOTS, NextRun, run_job
from balcao.core.jobs.request import Request
from balcao.core.leases import is_set_within, keep_row_leases
from balcao.core.models import QueuedJob, now
from balcao.core.runtime import Runtime


@asynccontextmanager
async def working(runtime: Runtime) -> AsyncIterator[None]:
    worker = _Worker(runtime)
    try:
        yield
    finally:
        await worker.stop()


class _Worker:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._database = runtime, runtime.database
        self._lease = timedelta(seconds=runtime.settings.job_lease_seconds)
        self._leases = keep_row_leases(
            self._database, self._lease, QueuedJob.lease, QueuedJob.leased_until
        )
        self._running: dict[asyncio.Task[None], tuple[UUID, Request]] = {}
        self._stopping = asyncio.Event()
        self._taking = asyncio.create_task(self._take_jobs())

    async def stop(self) -> None:
        self._stopping.set()
        self._database.jobs_queued.set()
        await self._taking
        unfinished = dict(self._running)
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)
        await self._leases.close()
        for lease, request in unfinished.values():
            await self._settle(lease, NextRun(request))

    async def _take_jobs(self) -> None:
        wake = self._database.jobs_queued
        while not self._stopping.is_set():
            wake.clear()
            try:
                if await self._take_one():
                    continue
            except SQLAlchemyError as error:
                report(error, "cannot take jobs")
                await is_set_within(self._stopping, RETRY_SECONDS)
            await is_set_within(wake, POLL_SECONDS)

    async def _take_one(self) -> bool:
        async with self._database.read_all() as db:  # An idle worker takes no write lock.
            if await db.scalar(self._next()) is None:
                return False
        async with self._database.write_all() as db:
            if (row := await db.scalar(self._next())) is None:
                return False
            request = Request(row.store_id, row.name, row.subject_id, row.attempts)
            row.lease = lease = uuid.uuid4()
            row.leased_until, row.requests = now() + self._lease, 0
            row.attempts += 1  # Counted now, in case this process dies.
        task = asyncio.create_task(self._run(lease, request))
        self._running[task], self._leases.held[lease] = (lease, request), task.cancel
        task.add_done_callback(self._forget)
        return True

    def _next(self) -> Select[QueuedJob]:
        """The job that is due, has a free slot and has waited longest. Idle stores go first."""
        running = [request for _lease, request in self._running.values()]
        in_lane = Counter(JOBS[request.name].lane for request in running)
        slots = self._runtime.settings.job_concurrency
        names = [name for lane in Lane if in_lane[lane] < slots for name in names_in(lane)]
        # A lease of ours can lapse while SQLite's one writer is busy; that job still runs.
        lapsed = (QueuedJob.leased_until < now()) & QueuedJob.lease.not_in(self._leases.held)
        due = QueuedJob.lease.is_(None) & (QueuedJob.run_at <= now())
        query = select(QueuedJob).where(QueuedJob.name.in_(names), due | lapsed)
        for (store_id, name), count in Counter((r.store_id, r.name) for r in running).items():
            if count >= STORE_SLOTS:
                query = query.where((QueuedJob.store_id != store_id) | (QueuedJob.name != name))
        busy = QueuedJob.store_id.in_({request.store_id for request in running})
        return query.order_by(busy, QueuedJob.run_at).limit(1)

    def _forget(self, task: asyncio.Task[None]) -> None:
        lease, _request = self._running.pop(task)
        del self._leases.held[lease]
        self._database.jobs_queued.set()

    async def _run(self, lease: UUID, request: Request) -> None:
        await self._settle(lease, await run_job(self._runtime, request))

    async def _settle(self, lease: UUID, next_run: NextRun | None) -> None:
        try:
            async with self._database.write_all() as db:
                if (row := await db.scalar(select(QueuedJob).filter_by(lease=lease))) is None:
                    return
                row.lease = row.leased_until = None
                if next_run and row.requests:
                    row.run_at = min(row.run_at, now() + next_run.delay)
                elif next_run:
                    row.run_at, row.attempts = now() + next_run.delay, next_run.request.attempts
                    row.requests = 1
                elif not row.requests:
                    await db.delete(row)
        except SQLAlchemyError as error:
            report(error, "job runs again when its lease ends")

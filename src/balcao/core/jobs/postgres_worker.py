"""Runs PostgreSQL's jobs, with one Procrastinate worker for each lane.

Procrastinate deletes a job that returns. One that must run again is queued anew, because its own
retry fails when another request for the same subject is waiting. Any other ending leaves the row
in place for `_rescue`.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import UUID
from weakref import WeakValueDictionary

from procrastinate import App, JobContext, PsycopgConnector
from psycopg import AsyncConnection
from psycopg_pool import AsyncConnectionPool
from sqlalchemy import delete, exists, func, literal_column, select, update

from balcao.core.failures import RETRY_SECONDS, report
from balcao.core.jobs.declaring import Lane, names_in
from balcao.core.jobs.policy import POLL_SECONDS, STORE_SLOTS, NextRun, after_an_attempt, run_job
from balcao.core.jobs.postgres_queue import REQUEST, TASK, WAITING, jobs, put, workers
from balcao.core.jobs.request import Request
from balcao.core.leases import LeaseKeeper, is_set_within
from balcao.core.runtime import Runtime

#: How long a job waits for one of its store's slots before it goes behind every other job.
STORE_SLOT_SECONDS = 0.5
_CANCEL_AGAIN_SECONDS = 2

# Their messages quote the errors that `report` already logs by kind.
for library in ("procrastinate", "psycopg"):
    logging.getLogger(library).setLevel(logging.CRITICAL)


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
        self._leases = LeaseKeeper(self._lease, self._still_queued)
        self._store_slots = WeakValueDictionary[tuple[UUID, str], asyncio.Semaphore]()
        #: Jobs that ended here, but whose ending may not have reached the database.
        self._unsettled: set[int] = set()
        self._stopping = asyncio.Event()
        self._lanes = [asyncio.create_task(self._keep_lane(lane)) for lane in Lane]
        self._rescuing = asyncio.create_task(self._keep_rescuing())

    async def stop(self) -> None:
        self._stopping.set()
        # On Python 3.11, psycopg's pool loses a cancellation that comes as it gives a connection.
        while running := [lane for lane in self._lanes if lane.cancel()]:
            await asyncio.wait(running, timeout=_CANCEL_AGAIN_SECONDS)
        await asyncio.gather(*self._lanes, self._rescuing, return_exceptions=True)
        await self._leases.close()
        await self._rescue()

    async def _keep_lane(self, lane: Lane) -> None:
        """Procrastinate's worker ends when the database goes away, so it is started again."""
        while not self._stopping.is_set():
            try:
                await self._work(lane)
            except Exception as error:
                report(error, "cannot take jobs")
            await is_set_within(self._stopping, 1)

    async def _work(self, lane: Lane) -> None:
        app = App(connector=PsycopgConnector())
        app.task(name=TASK, pass_context=True)(self._run)
        # With no periodic task, Procrastinate 3.10 does not notice that its heartbeat has failed.
        app.periodic(cron="0 0 29 2 *")(app.task(name="nothing", queue="nothing")(_nothing))
        address = self._database.url.set(drivername="postgresql").render_as_string(False)
        pool = AsyncConnectionPool(
            address,
            min_size=1,
            max_size=3,
            timeout=RETRY_SECONDS,
            configure=_configure,
            open=False,
        )
        async with pool, app.open_async(pool):
            await app.run_worker_async(
                queues=[*names_in(lane), "nothing"],
                concurrency=self._runtime.settings.job_concurrency,
                delete_jobs="successful",
                fetch_job_polling_interval=POLL_SECONDS,
                update_heartbeat_interval=self._lease.total_seconds() / 4,
                stalled_worker_timeout=self._lease.total_seconds(),
                shutdown_graceful_timeout=0,
                install_signal_handlers=False,
            )

    async def _run(
        self, context: JobContext, store_id: str, subject_id: str, attempts: int
    ) -> None:
        id, task = context.job.id, asyncio.current_task()
        assert id and task
        request = Request(UUID(store_id), context.job.queue, UUID(subject_id), attempts)
        task.add_done_callback(partial(self._note_ending, id))
        self._leases.held[id] = task.cancel
        try:
            await self._run_in_store_slot(id, request)
        except Exception as error:
            report(error, "job runs again once the database answers")
            raise
        finally:
            del self._leases.held[id]

    async def _run_in_store_slot(self, id: int, request: Request) -> None:
        kind = (request.store_id, request.name)
        slots = self._store_slots.setdefault(kind, asyncio.Semaphore(STORE_SLOTS))
        try:
            async with asyncio.timeout(STORE_SLOT_SECONDS):
                await slots.acquire()
        except TimeoutError:
            await self._queue_again(id, NextRun(request), last=True)
            return
        try:
            next_run = await run_job(self._runtime, request)
        finally:
            slots.release()
        if next_run:
            await self._queue_again(id, next_run)

    async def _queue_again(self, id: int, next_run: NextRun, *, last: bool = False) -> None:
        # Giving up the subject's lock here lets the next run start without waiting for a poll.
        release = update(jobs).where(jobs.c.id == id).values(lock=None).returning(jobs.c.id)
        async with self._database.write_all() as db:
            if await db.scalar(release):  # Otherwise it was erased or taken over meanwhile.
                await put(db, next_run.request, next_run.delay, last=last)

    def _note_ending(self, id: int, task: asyncio.Task[Any]) -> None:
        if task.cancelled() or task.exception():
            self._unsettled.add(id)

    async def _still_queued(self, ids: Collection[int]) -> Collection[int]:
        """Procrastinate's heartbeat renews the leases, so this only finds those that are lost."""
        async with self._database.read_all() as db:
            return set(await db.scalars(select(jobs.c.id).where(jobs.c.id.in_(ids))))

    async def _keep_rescuing(self) -> None:
        await self._rescue()
        while not await is_set_within(self._stopping, self._lease.total_seconds() / 8):
            await self._rescue()

    async def _rescue(self) -> None:
        """Queue again the jobs that were interrupted, and those whose worker has died."""
        unsettled = set(self._unsettled)
        interrupted = (jobs.c.status != literal_column("'doing'")) | jobs.c.id.in_(unsettled)
        alive = exists().where(
            workers.c.id == jobs.c.worker_id, workers.c.last_heartbeat > func.now() - self._lease
        )
        left = select(jobs.c.id).where(jobs.c.task_name == TASK, ~WAITING, interrupted | ~alive)
        taking = (
            delete(jobs)
            .where(jobs.c.id.in_(left.with_for_update(skip_locked=True)))
            .returning(*REQUEST, interrupted.label("spared"))
        )
        try:
            async with self._database.write_all() as db:
                for row in await db.execute(taking):
                    request = Request(row.store_id, row.name, row.subject_id, row.attempts)
                    await put(db, request if row.spared else after_an_attempt(request), timedelta())
        except Exception as error:
            report(error, "cannot rescue jobs")
        else:
            self._unsettled -= unsettled


async def _configure(connection: AsyncConnection) -> None:
    await connection.set_autocommit(True)
    # Until PostgreSQL has analysed a new backlog, it would sort the whole of it to fetch each job.
    await connection.execute("SET enable_sort = off")


async def _nothing(timestamp: int) -> None:
    pass

"""What a load balancer and Prometheus ask a process."""

import asyncio
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta

from fastapi import APIRouter
from prometheus_client import REGISTRY, disable_created_metrics, start_http_server
from prometheus_client.core import GaugeMetricFamily, Metric
from sqlalchemy import func, select
from sqlalchemy.exc import SQLAlchemyError

from balcao.core.errors import StartupError, Unavailable
from balcao.core.failures import DatabaseUnavailable
from balcao.core.jobs import JOBS
from balcao.core.jobs.queue import records
from balcao.core.models import Installation, now
from balcao.core.runtime import Runtime

DATABASE_SECONDS = 5


def probes(runtime: Runtime, stopping: Callable[[], bool]) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/healthz")
    async def alive() -> dict[str, bool]:
        """Asks nothing of the database, since restarting this process would not bring it back."""
        return {"ok": True}

    @router.get("/readyz")
    async def ready() -> dict[str, bool]:
        if stopping():
            raise Unavailable("This server is stopping.", code="stopping")
        try:
            async with asyncio.timeout(DATABASE_SECONDS), runtime.database.read_all() as db:
                await db.scalar(select(Installation.name).limit(1))
        except (SQLAlchemyError, TimeoutError) as error:
            raise DatabaseUnavailable from error
        return {"ok": True}

    return router


def serve_metrics(runtime: Runtime, host: str, port: int) -> None:
    """On a port of their own, so that no proxy in front of the API makes them public."""
    disable_created_metrics()  # type: ignore[no-untyped-call]
    REGISTRY.register(_Queue(runtime))
    try:
        start_http_server(port, host)
    except OSError as error:
        raise StartupError(f"Cannot serve metrics on {host}:{port}: {error.strerror}.") from error


class _Queue:
    """Reads the installation's queue at each scrape, from the scrape's own thread."""

    def __init__(self, runtime: Runtime) -> None:
        self._database, self._loop = runtime.database, asyncio.get_running_loop()
        self._lease = timedelta(seconds=runtime.settings.job_lease_seconds)

    def describe(self) -> list[Metric]:
        return []  # Otherwise registering would collect, on the event loop's thread.

    def collect(self) -> Iterator[Metric]:
        due = asyncio.run_coroutine_threadsafe(self._due(), self._loop).result()
        yield GaugeMetricFamily("balcao_database_up", "1 when it answers.", due is not None)
        if due is None:
            return
        counts = GaugeMetricFamily("balcao_jobs_due", "Jobs that need a worker.", labels=["name"])
        for name in sorted({*JOBS, *due}):  # A later version may queue a job that this one lacks.
            counts.add_metric([name], due[name][0] if name in due else 0)
        yield counts
        waits = [(now() - since).total_seconds() for _count, since in due.values()]
        yield GaugeMetricFamily(
            "balcao_jobs_wait_seconds", "The longest wait among them.", max(waits, default=0)
        )

    async def _due(self) -> dict[str, tuple[int, datetime]] | None:
        jobs = records(on_sqlite=self._database.is_sqlite).c
        abandoned = jobs.due_at <= now() - self._lease
        query = select(jobs.name, func.count(), func.min(jobs.due_at)).where(
            jobs.due_at <= now(), ~jobs.taken | abandoned
        )
        try:
            async with asyncio.timeout(DATABASE_SECONDS), self._database.read_all() as db:
                rows = await db.execute(query.group_by(jobs.name))
        except (SQLAlchemyError, TimeoutError):
            return None
        return {name: (count, first) for name, count, first in rows}

"""Durable jobs: declared with `@job`, and queued in the transaction that needs them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from sqlalchemy import case

from balcao.core.db import TenantDb
from balcao.core.models import QueuedJob, now
from balcao.core.runtime import Tenant

Handler = Callable[[Tenant, UUID], Awaitable[None]]


class RunAgain(Exception):
    """Raised by a job to run again after `delay`, without using up an attempt."""

    def __init__(self, delay: timedelta = timedelta()) -> None:
        self.delay = delay


@dataclass
class Job:
    name: str
    run: Handler
    attempts: int
    #: The wait after the first failure. It doubles with each later one, up to an hour.
    backoff: timedelta
    give_up: Handler | None = None

    async def enqueue(
        self, db: TenantDb, subject_id: UUID, *, delay: timedelta = timedelta()
    ) -> None:
        """Run the job for `subject_id` once this transaction commits.

        Requests for the same subject merge into one run, at the earliest time asked. A request
        made while the job runs gives one more run after it, so a subject has one run at a time.
        """
        insert = db.insert(QueuedJob).values(
            store_id=db.store_id, name=self.name, subject_id=subject_id, run_at=now() + delay
        )
        asked = insert.excluded.run_at
        sooner = (asked < QueuedJob.run_at) | (QueuedJob.requests == 0)
        await db.execute(
            insert.on_conflict_do_update(
                index_elements=["store_id", "name", "subject_id"],
                set_={
                    "run_at": case((sooner, asked), else_=QueuedJob.run_at),
                    "requests": QueuedJob.requests + 1,
                    "attempts": 0,
                },
            )
        )
        db.info["jobs_queued"] = True

    def on_give_up(self, handler: Handler) -> Handler:
        """Declare what records the failure once every attempt has failed."""
        self.give_up = handler
        return handler


JOBS: dict[str, Job] = {}


def job(
    name: str, *, attempts: int = 8, backoff: timedelta = timedelta(seconds=1)
) -> Callable[[Handler], Job]:
    """Declare a job. It takes one id, returns nothing, and must be safe to run twice.

    `name` is stored with queued jobs, so it has to outlast upgrades.
    """

    def declare(run: Handler) -> Job:
        JOBS[name] = Job(name, run, attempts, backoff)
        return JOBS[name]

    return declare

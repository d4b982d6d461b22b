"""Declaring a job, and asking for a run of it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from uuid import UUID

from balcao.core.db import TenantDb
from balcao.core.jobs import queue
from balcao.core.jobs.request import Request
from balcao.core.runtime import Tenant

Handler = Callable[[Tenant, UUID], Awaitable[None]]


class Lane(StrEnum):
    """Each lane has slots of its own in a worker, so that one never waits for the other."""

    #: Short work that a person is waiting for, such as passing on a reply.
    QUICK = "quick"
    SLOW = "slow"


class RunAgain(Exception):
    """Raised by a job to run again after `delay`, without using up an attempt."""

    def __init__(self, delay: timedelta = timedelta()) -> None:
        self.delay = delay


@dataclass
class Job:
    name: str
    run: Handler
    lane: Lane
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
        await queue.put(db, Request(db.store_id, self.name, subject_id), delay)

    async def cancel(self, db: TenantDb, subject_id: UUID) -> None:
        """Drop the job for `subject_id`. A run that is under way is soon interrupted."""
        await queue.drop(db, subject_ids=[subject_id], name=self.name)

    def on_give_up(self, handler: Handler) -> Handler:
        """Declare what records the failure once every attempt has failed."""
        self.give_up = handler
        return handler


JOBS: dict[str, Job] = {}


def job(
    name: str,
    *,
    lane: Lane = Lane.SLOW,
    attempts: int = 8,
    backoff: timedelta = timedelta(seconds=1),
) -> Callable[[Handler], Job]:
    """Declare a job. It takes one id, returns nothing, and must be safe to run twice.

    `name` is stored with queued jobs, so it has to outlast upgrades.
    """

    def declare(run: Handler) -> Job:
        JOBS[name] = Job(name, run, lane, attempts, backoff)
        return JOBS[name]

    return declare


def names_in(lane: Lane) -> list[str]:
    return [job.name for job in JOBS.values() if job.lane == lane]

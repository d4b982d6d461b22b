"""What a run of a job means on either database: attempts, waits, giving up and metrics."""

from dataclasses import dataclass, replace
from datetime import timedelta

from structlog.contextvars import bound_contextvars

from balcao.core import metrics
from balcao.core.failures import RETRY_SECONDS, Outage, report
from balcao.core.jobs.declaring import JOBS, RunAgain
from balcao.core.jobs.request import Request
from balcao.core.runtime import Runtime, Tenant

#: How often a worker looks for delayed jobs whose time has come.
POLL_SECONDS = 0.25
#: Jobs of one kind that a store may run at once in a worker, so that it cannot fill a lane.
STORE_SLOTS = 2
MAX_BACKOFF = timedelta(hours=1)


@dataclass(frozen=True)
class NextRun:
    request: Request
    delay: timedelta = timedelta()


async def run_job(runtime: Runtime, request: Request) -> NextRun | None:
    """Run the job once, and say whether it has to run again."""
    ids = {"job": request.name, "store_id": request.store_id, "subject_id": request.subject_id}
    timer = metrics.JOB_SECONDS.labels(request.name).time()
    with bound_contextvars(**ids), timer, metrics.JOBS_RUNNING.track_inprogress():
        outcome, next_run = await _attempt(runtime, request)
    metrics.JOBS.labels(request.name, outcome).inc()
    return next_run


def after_an_attempt(request: Request) -> Request:
    """A crash uses an attempt too, so a job that kills its worker is given up in the end."""
    return replace(request, attempts=request.attempts + 1)


async def _attempt(runtime: Runtime, request: Request) -> tuple[str, NextRun | None]:
    job = JOBS[request.name]
    handler = job.run if request.attempts < job.attempts else job.give_up
    try:
        if handler:
            await handler(Tenant(runtime, request.store_id), request.subject_id)
    except RunAgain as asked:
        return "postponed", NextRun(replace(request, attempts=0), asked.delay)
    except Exception as error:
        wait = min(job.backoff * 2 ** min(request.attempts, 20), MAX_BACKOFF)
        if isinstance(report(error, "job failed"), Outage):  # However long, it costs no attempt.
            return "outage", NextRun(request, max(wait, timedelta(seconds=RETRY_SECONDS)))
        failed = after_an_attempt(request)
        return "failed", NextRun(failed, timedelta() if failed.attempts == job.attempts else wait)
    return "done" if handler is job.run else "given_up", None

"""Looking into the job queue, and changing it, alike on both databases."""

import uuid

from sqlalchemy import func, insert, select, update

from balcao.core.jobs import postgres_queue, queue
from balcao.core.models import QueuedJob, now


def owed_jobs(on_sqlite, also=()):
    """A query for the jobs that run or are due, and any others with these names."""
    jobs = queue.records(on_sqlite=on_sqlite).c
    due = jobs.run_at <= (now() if on_sqlite else func.now())
    return select(jobs.name, jobs.subject_id).where(jobs.taken | due | jobs.name.in_(also))


def bringing_forward(on_sqlite, *names):
    """A statement that makes the jobs with these names due."""
    if on_sqlite:
        later = QueuedJob.name.in_(names) & (QueuedJob.run_at > now())
        return update(QueuedJob).where(later).values(run_at=now())
    jobs = postgres_queue.jobs
    later = jobs.c.queue_name.in_(names) & (jobs.c.scheduled_at > func.now())
    return update(jobs).where(later).values(scheduled_at=func.now())


def inserting_job(on_sqlite, store_id, name, run_at):
    """A statement that queues a job which no code declares."""
    if on_sqlite:
        job = {"store_id": store_id, "name": name, "subject_id": uuid.uuid4(), "run_at": run_at}
        return insert(QueuedJob).values(job)
    args = {"store_id": str(store_id), "subject_id": str(uuid.uuid4()), "attempts": 0}
    return insert(postgres_queue.jobs).values(
        task_name=postgres_queue.TASK, queue_name=name, args=args, scheduled_at=run_at
    )


async def queued_jobs(runtime, **where):
    jobs = queue.records(on_sqlite=runtime.database.is_sqlite)
    async with runtime.database.read_all() as db:
        return (await db.execute(select(jobs).filter_by(**where).order_by(jobs.c.run_at))).all()

import asyncio
import uuid
from datetime import timedelta

import pytest
from sqlalchemy import select, update

from balcao.core.jobs import JOBS, RunAgain, job
from balcao.core.models import QueuedJob, now
from balcao.core.worker import working
from tests.support.programs import eventually

SUBJECT = uuid.uuid4()


@pytest.fixture
def declare():
    yield job("test", attempts=3, backoff=timedelta())
    del JOBS["test"]


@pytest.fixture
def runs():
    return []


async def enqueue(api, declared, subject=SUBJECT, **options):
    async with api.actor.write() as db:
        await declared.enqueue(db, subject, **options)


async def queued(runtime):
    async with runtime.database.read_all() as db:
        return (await db.scalars(select(QueuedJob))).all()


async def test_a_job_runs_only_if_its_transaction_commits(balcao, api, declare, runs):
    @declare
    async def note(tenant, subject):
        runs.append((tenant.store_id, subject))

    with pytest.raises(ZeroDivisionError):
        async with api.actor.write() as db:
            await note.enqueue(db, uuid.uuid4())
            raise ZeroDivisionError
    await enqueue(api, note)
    await balcao.settle()

    assert runs == [(api.actor.store_id, SUBJECT)]
    assert await queued(balcao.runtime) == []


async def test_requests_made_during_a_run_give_one_more_run(balcao, api, declare, runs):
    @declare
    async def ask_again(tenant, subject):
        runs.append(subject)
        for _ in range(3 if len(runs) == 1 else 0):
            await enqueue(api, ask_again)

    await enqueue(api, ask_again)
    await balcao.settle()

    assert len(runs) == 2


async def test_a_job_can_schedule_its_own_next_run(balcao, api, declare, runs):
    @declare
    async def hourly(tenant, subject):
        runs.append(subject)
        await enqueue(api, hourly, delay=timedelta(hours=1))

    await enqueue(api, hourly)
    await balcao.settle()

    [waiting] = await queued(balcao.runtime)
    assert len(runs) == 1
    assert waiting.run_at > now() + timedelta(minutes=50)


@pytest.mark.logs_errors
async def test_a_failing_job_is_retried_then_given_up(balcao, api, declare, runs, caplog):
    secret = "a user's words"

    @declare
    async def fail(tenant, subject):
        runs.append("run")
        raise ValueError(secret)

    @fail.on_give_up
    async def record(tenant, subject):
        runs.append("gave up")

    await enqueue(api, fail)
    await balcao.settle()

    assert runs == ["run", "run", "run", "gave up"]
    assert "ValueError" in caplog.text
    assert secret not in caplog.text


async def test_running_again_uses_no_attempt(balcao, api, declare, runs):
    @declare
    async def wait(tenant, subject):
        runs.append(subject)
        if len(runs) < 6:
            raise RunAgain

    await enqueue(api, wait)
    await balcao.settle()

    assert len(runs) == 6


@pytest.mark.no_worker
async def test_a_dead_workers_job_is_taken_over_when_its_lease_ends(balcao, api, declare, runs):
    @declare
    async def note(tenant, subject):
        runs.append(now())

    await enqueue(api, note)
    lease_end = now() + timedelta(seconds=0.5)
    async with balcao.runtime.database.write_all() as db:
        await db.execute(
            update(QueuedJob).values(lease=uuid.uuid4(), leased_until=lease_end, requests=0)
        )
    async with working(balcao.runtime):
        await balcao.settle()

    assert len(runs) == 1
    assert runs[0] > lease_end


@pytest.mark.no_worker
async def test_an_interrupted_job_does_not_wait_for_its_next_run(balcao, api, declare, runs):
    @declare
    async def hourly(tenant, subject):
        await enqueue(api, hourly, delay=timedelta(hours=1))
        runs.append(subject)
        await asyncio.Event().wait()

    await enqueue(api, hourly)
    async with working(balcao.runtime):
        await eventually(lambda: runs)

    [waiting] = await queued(balcao.runtime)
    assert waiting.run_at <= now()


@pytest.mark.no_worker
async def test_two_workers_run_each_job_once(balcao, api, declare, runs):
    @declare
    async def note(tenant, subject):
        runs.append(subject)

    subjects = [uuid.uuid4() for _ in range(20)]
    for subject in subjects:
        await enqueue(api, note, subject)
    async with working(balcao.runtime), working(balcao.runtime):
        await balcao.settle()

    assert sorted(runs) == sorted(subjects)


@pytest.mark.no_worker
async def test_one_store_cannot_fill_the_worker(balcao, api, stranger, declare, runs):
    @declare
    async def endless(tenant, subject):
        runs.append(tenant.store_id)
        await asyncio.Event().wait()

    for _ in range(12):
        await enqueue(api, endless, uuid.uuid4())
    await enqueue(stranger, endless)
    async with working(balcao.runtime):
        await eventually(lambda: stranger.actor.store_id in runs)

    assert runs.count(api.actor.store_id) == 2
    left = await queued(balcao.runtime)
    assert [(row.lease, row.attempts) for row in left] == [(None, 0)] * 13

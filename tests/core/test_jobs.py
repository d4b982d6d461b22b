import asyncio
import uuid
from contextlib import suppress
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import text, update

from balcao.core.errors import Invalid
from balcao.core.jobs import JOBS, Lane, RunAgain, job, queue
from balcao.core.jobs.schedules import Schedule
from balcao.core.jobs.worker import working
from balcao.core.models import QueuedJob, now
from tests.support.jobs import queued_jobs
from tests.support.programs import eventually

# A worker takes only the jobs that were declared before it started.
pytestmark = pytest.mark.no_worker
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


async def work_until_idle(balcao):
    async with working(balcao.runtime):
        await balcao.settle()


async def test_a_job_runs_only_if_its_transaction_commits(balcao, api, declare, runs):
    @declare
    async def note(tenant, subject):
        runs.append((tenant.store_id, subject))

    with pytest.raises(ZeroDivisionError):
        async with api.actor.write() as db:
            await note.enqueue(db, uuid.uuid4())
            raise ZeroDivisionError
    await enqueue(api, note)
    await work_until_idle(balcao)

    assert runs == [(api.actor.store_id, SUBJECT)]
    assert await queued_jobs(balcao.runtime) == []


async def test_requests_made_during_a_run_give_one_more_run(balcao, api, declare, runs):
    @declare
    async def ask_again(tenant, subject):
        runs.append(subject)
        for _ in range(3 if len(runs) == 1 else 0):
            await enqueue(api, ask_again)

    await enqueue(api, ask_again)
    await work_until_idle(balcao)

    assert len(runs) == 2


async def test_a_job_can_schedule_its_own_next_run(balcao, api, declare, runs):
    @declare
    async def hourly(tenant, subject):
        runs.append(subject)
        await enqueue(api, hourly, delay=timedelta(hours=1))

    await enqueue(api, hourly)
    await work_until_idle(balcao)

    [waiting] = await queued_jobs(balcao.runtime)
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
    await work_until_idle(balcao)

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
    await work_until_idle(balcao)

    assert len(runs) == 6


@pytest.mark.settings(job_lease_seconds=1)
async def test_a_dead_workers_job_is_taken_over_when_its_lease_ends(balcao, api, declare, runs):
    @declare
    async def note(tenant, subject):
        runs.append(now())

    await enqueue(api, note)
    lease_end = now() + timedelta(seconds=0.5)
    async with balcao.runtime.database.write_all() as db:
        if db.is_sqlite:
            taken = {"lease": uuid.uuid4(), "leased_until": lease_end, "requests": 0}
            await db.execute(update(QueuedJob).values(taken))
        else:
            worker = await db.scalar(text("SELECT * FROM procrastinate_register_worker_v1()"))
            await db.execute(text("SELECT procrastinate_fetch_job_v2(NULL, :id)"), {"id": worker})
    await work_until_idle(balcao)

    assert len(runs) == 1
    assert runs[0] > lease_end


async def test_an_interrupted_job_does_not_wait_for_its_next_run(balcao, api, declare, runs):
    @declare
    async def hourly(tenant, subject):
        await enqueue(api, hourly, delay=timedelta(hours=1))
        runs.append(subject)
        await asyncio.Event().wait()

    await enqueue(api, hourly)
    async with working(balcao.runtime):
        await eventually(lambda: runs)

    [waiting] = await queued_jobs(balcao.runtime)
    assert waiting.run_at <= now()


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


async def test_one_store_cannot_fill_the_worker(balcao, api, stranger, declare, runs):
    @declare
    async def endless(tenant, subject):
        runs.append(tenant.store_id)
        await asyncio.Event().wait()

    for _ in range(12):
        await enqueue(api, endless, uuid.uuid4())
    await enqueue(stranger, endless)
    async with working(balcao.runtime):
        await eventually(lambda: stranger.actor.store_id in runs and len(runs) > 2)

    assert runs.count(api.actor.store_id) == 2
    left = await queued_jobs(balcao.runtime)
    assert [(row.taken, row.attempts) for row in left] == [(False, 0)] * 13


async def test_requests_merge_into_one_run_at_the_earliest_time(balcao, api, declare):
    @declare
    async def note(tenant, subject):
        pass

    await asyncio.gather(*(enqueue(api, note, delay=timedelta(hours=n)) for n in (3, 1, 2, 4)))

    [waiting] = await queued_jobs(balcao.runtime)
    assert timedelta(minutes=50) < waiting.run_at - now() < timedelta(minutes=70)


@pytest.mark.settings(job_concurrency=2)
async def test_a_quick_job_does_not_wait_for_a_full_slow_lane(balcao, api, declare, runs):
    @declare
    async def endless(tenant, subject):
        runs.append("slow")
        await asyncio.Event().wait()

    @job("quick", lane=Lane.QUICK)
    async def quick(tenant, subject):
        runs.append("quick")

    for _ in range(4):
        await enqueue(api, endless, uuid.uuid4())
    async with working(balcao.runtime):
        await eventually(lambda: len(runs) == 2)
        await enqueue(api, quick)
        await eventually(lambda: "quick" in runs)
    del JOBS["quick"]

    assert runs == ["slow", "slow", "quick"]


@pytest.mark.settings(job_concurrency=2)
async def test_a_stores_backlog_does_not_go_before_another_stores_job(
    balcao, api, stranger, declare, runs
):
    @declare
    async def note(tenant, subject):
        runs.append(tenant.store_id)
        await asyncio.sleep(0.05)

    async with api.actor.write() as db:
        for _ in range(20):
            await note.enqueue(db, uuid.uuid4())
    await enqueue(stranger, note)
    await work_until_idle(balcao)

    assert len(runs) == 21 and runs.index(stranger.actor.store_id) < 10


@pytest.mark.settings(job_lease_seconds=1)
async def test_a_running_job_that_is_dropped_stops_and_stays_gone(balcao, api, declare, runs):
    @declare
    async def endless(tenant, subject):
        runs.append("started")
        try:
            await asyncio.Event().wait()
        finally:
            runs.append("stopped")

    await enqueue(api, endless)
    async with working(balcao.runtime):
        await eventually(lambda: runs)
        async with api.actor.write() as db:
            assert await queue.drop(db) == 1
        await eventually(lambda: "stopped" in runs)

    assert runs == ["started", "stopped"] and await queued_jobs(balcao.runtime) == []


@pytest.mark.only("postgresql")
@pytest.mark.logs_errors
@pytest.mark.settings(job_lease_seconds=1)
async def test_a_job_outlives_the_loss_of_every_connection(balcao, api, declare, runs):
    others = "datname = current_database() AND pid <> pg_backend_pid()"

    @declare
    async def cut_off(tenant, subject):
        runs.append(subject)
        if len(runs) == 1:
            async with tenant.write() as db:
                cut = f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}"
                await db.execute(text(cut))
            raise RunAgain

    await enqueue(api, cut_off)
    async with working(balcao.runtime):
        await eventually(lambda: len(runs) >= 2)
        await balcao.settle()

    assert await queued_jobs(balcao.runtime) == []


@pytest.mark.parametrize(
    ("cron", "zone", "after", "expected"),
    [
        ("0 8 * * MON", "America/Sao_Paulo", "2026-11-23T10:59Z", "2026-11-23T11:00Z"),
        ("0 8 * * MON", "America/Manaus", "2026-11-23T12:00Z", "2026-11-30T12:00Z"),
        ("30 1 * * *", "Europe/Lisbon", "2026-03-28T12:00Z", "2026-03-29T01:00Z"),  # Skipped.
        ("30 1 * * *", "Europe/Lisbon", "2026-10-25T00:30Z", "2026-10-26T01:30Z"),  # Repeated.
    ],
)
def test_a_schedule_follows_the_stores_clock(cron, zone, after, expected):
    following = Schedule(cron, ZoneInfo(zone)).next_after(datetime.fromisoformat(after))
    assert following == datetime.fromisoformat(expected)


@pytest.mark.parametrize("cron", ["0 8 31 2 *", "toda segunda"])
def test_a_schedule_whose_time_never_comes_is_refused(cron):
    with pytest.raises(Invalid, match="not a schedule"):
        Schedule(cron, ZoneInfo("UTC")).wait()


@pytest.mark.only("postgresql")
async def test_a_worker_stops_though_the_driver_lost_its_cancellation(runtime, monkeypatch):
    started, lost = asyncio.Event(), []

    async def work(_worker, lane):
        started.set()
        with suppress(asyncio.CancelledError):
            await asyncio.Future()
        lost.append(lane)
        await asyncio.Future()

    monkeypatch.setattr("balcao.core.jobs.postgres_worker._Worker._work", work)
    async with working(runtime):
        await started.wait()

    assert set(lost) == set(Lane)

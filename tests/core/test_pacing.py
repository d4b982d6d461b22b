import asyncio
from itertools import islice

import pytest

from balcao.core import pacing
from balcao.core.pacing import give_way, note_use, paced


@pytest.fixture(autouse=True)
def sleeps(monkeypatch):
    """Each pause that was asked for. None is slept, and the others never go quiet."""
    asked, real_pauses = [], pacing._process.pauses

    def pauses(*arguments):
        asked.extend(islice(real_pauses(*arguments), 1))
        return ()

    for name, value in vars(pacing.Pacing()).items():
        monkeypatch.setattr(pacing._process, name, value)
    monkeypatch.setattr(pacing, "_QUIET_SECONDS", 3600)
    monkeypatch.setattr(pacing, "_THREAD_STEP_SECONDS", -1)
    monkeypatch.setattr(pacing, "_PAUSE_PER_STEP", 10**9)
    monkeypatch.setattr(pacing._process, "pauses", pauses)
    return asked


async def use(*, in_bulk=False):
    if in_bulk:
        await give_way()
    note_use()


async def step():
    note_use()
    await give_way(step_seconds=1)


async def test_long_work_waits_for_a_request_but_not_for_itself_or_other_long_work(sleeps):
    await asyncio.create_task(use(in_bulk=True))
    await asyncio.create_task(step())
    assert not sleeps

    await asyncio.create_task(use())
    await asyncio.create_task(step())
    assert len(sleeps) == 1


async def test_a_long_loop_pauses_in_a_thread_and_never_on_the_event_loop(sleeps):
    await asyncio.create_task(use())

    assert list(paced("abc")) == ["a", "b", "c"] and not sleeps
    assert await asyncio.to_thread(list, paced("abc")) == ["a", "b", "c"] and sleeps

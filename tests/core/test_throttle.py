from datetime import UTC, datetime, timedelta

import pytest

from balcao.core.errors import RateLimited
from balcao.core.runtime import open_runtime
from balcao.core.throttle import throttle


@pytest.fixture
def clock(monkeypatch):
    times = [datetime(2100, 1, 1, 12, 0, 15, tzinfo=UTC)]
    monkeypatch.setattr("balcao.core.throttle.now", lambda: times[-1])
    return times


async def allowed(runtimes, key, limit, tries):
    count = 0
    for attempt in range(tries):
        try:
            await throttle(runtimes[attempt % len(runtimes)], key, limit)
            count += 1
        except RateLimited as refusal:
            assert refusal.headers == {"Retry-After": "45"}
    return count


async def test_each_key_has_its_limit_in_each_window(runtime, clock):
    assert await allowed([runtime], "a", 3, tries=5) == 3
    assert await allowed([runtime], "b", 3, tries=5) == 3
    clock.append(clock[0] + timedelta(minutes=1))
    assert await allowed([runtime], "a", 3, tries=5) == 3


@pytest.mark.only("postgresql")
async def test_replicas_share_one_limit(runtime, settings, clock):
    async with open_runtime(settings) as replica:
        assert await allowed([runtime, replica], "a", 155, tries=200) == 155

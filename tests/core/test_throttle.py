import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from balcao.core.errors import RateLimited
from balcao.core.throttle import throttle
from balcao.startup import open_runtime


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


@pytest.mark.only("postgresql")
async def test_a_burst_at_one_replica_leaves_the_rest_of_the_limit_to_the_others(
    runtime, settings, clock
):
    await asyncio.gather(*(throttle(runtime, "a", 1000) for _ in range(60)))
    async with open_runtime(settings) as replica:
        assert await allowed([replica], "a", 1000, tries=1000) == 940


@pytest.mark.settings(rate_limit=3)
async def test_a_token_has_one_limit_on_both_apis_and_mcp(api, member, settings, clock):
    async def call_each(client):
        listing = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
        accept = {"Accept": "application/json, text/event-stream"}
        return [
            await client.get("/me"),
            await client.get("/admin/intelligence/sessions"),
            await client.post(settings.url_for("/mcp"), json=listing, headers=accept),
        ]

    assert [reply.status_code for reply in await call_each(api)] == [200] * 3
    refused = await call_each(api)

    assert {(each.status_code, each.headers["retry-after"]) for each in refused} == {(429, "45")}
    assert refused[0].json()["error"]["code"] == "rate_limited"
    assert "45 s" in refused[1].json()["error"]
    assert [reply.status_code for reply in await call_each(member)] == [200] * 3

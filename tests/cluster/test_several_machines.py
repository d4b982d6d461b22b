"""Two replicas and two workers on one PostgreSQL and one S3 server, behind nginx."""

import asyncio
import signal
import uuid
from datetime import timedelta

import httpx2
import pytest
from sqlalchemy import select

from balcao.core.jobs import postgres_queue
from balcao.core.models import now
from balcao.core.throttle import SHARES
from balcao.knowledge.models import Source
from tests.support.catalogue import Shop, product
from tests.support.chat import Chat
from tests.support.cluster.installation import several_machines
from tests.support.cluster.processes import Node
from tests.support.jobs import inserting_job
from tests.support.model_server import Reply
from tests.support.programs import eventually
from tests.support.uploads import complete, put_bytes, start_upload

RATE_LIMIT = 100


@pytest.fixture(scope="module")
async def shared_cluster(tmp_path_factory, s3_server):
    folder = tmp_path_factory.mktemp("cluster")
    async with several_machines(folder, s3_server, BALCAO_RATE_LIMIT=str(RATE_LIMIT)) as cluster:
        yield cluster


@pytest.fixture
async def cluster(shared_cluster):
    await shared_cluster.start()
    yield shared_cluster
    shared_cluster.model.release_all()


@pytest.fixture
async def api(cluster):
    return await cluster.new_store()


async def ready(cluster, source):
    status = select(Source.status).filter_by(id=uuid.UUID(source["id"]))
    await eventually(lambda: cluster.execute(status) == [("ready",)])


async def test_of_processes_that_start_together_one_migrates_and_one_makes_the_store(cluster):
    events = [event["event"] for node in cluster.nodes for event in node.events()]
    assert events.count("database migrated") == 1
    assert sum(node.log.read_text().count("/sign-in?token=") for node in cluster.nodes) == 1


async def test_any_replica_serves_any_request(cluster, api):
    here, there = (cluster.at(replica, api) for replica in cluster.replicas)
    text = b"A troca vale por trinta dias."

    ticket = await start_upload(here, text, "trocas.txt")
    (await put_bytes(api, ticket, text)).raise_for_status()
    await ready(cluster, source := await complete(there, ticket))
    for each in (here, there, api):
        assert "trinta" in str(await each.ai("POST", "/knowledge/search", query="troca"))
    await here.ai("DELETE", f"/knowledge/{source['id']}", expected_revision=source["revision"])
    assert await there.ai("POST", "/knowledge/search", query="troca") == []

    await Shop(here).put("products", product("a"))
    change = await Shop(there).propose("product.reprice", percent=10)
    await asyncio.gather(*(Shop(each).do("confirm", change) for each in (here, there)))
    assert await Shop(api).prices() == {"a": 11_000}

    chat = await Chat.open(api)
    cluster.model.script(slow := Reply("Um dois.", pause_after=1))
    async with Chat(here, chat.id).streaming("conte") as events:
        await anext(events)
        await Chat(there, chat.id).say("no meio", expect=409)
        slow.release()
        assert [name async for name, _ in events][-1] == "done"
    await Chat(there, chat.id).say("e depois?")
    assert "Um dois." in cluster.model.requests[-1].said_by("assistant")


async def test_a_tokens_limit_is_shared_by_the_replicas(cluster, api):
    here, there = (cluster.at(replica, api) for replica in cluster.replicas)

    async def allowed(client):
        count = 0
        while (await client.get("/me")).status_code == 200:
            count += 1
        return count

    async def left_for_the_other():
        minute = now().minute
        await allowed(here)
        count = await allowed(there)
        return now().minute == minute and [count]

    assert (await eventually(left_for_the_other))[0] <= RATE_LIMIT // SHARES


async def test_a_job_passes_from_a_stopped_replica_and_from_a_killed_worker(cluster, api):
    async def holder():
        alive = [worker for worker in cluster.workers if worker.alive]
        busy = [worker for worker in alive if await worker.metric("balcao_jobs_running")]
        return busy[0] if busy else None

    cluster.model.embedding_reply = held = Reply(pause_after=0)
    source = await api.ai("POST", "/knowledge", name="Frete", kind="text", text="Frete grátis.")
    await held.paused.wait()
    assert await asyncio.gather(*(replica.stop() for replica in cluster.replicas)) == [0, 0]

    await (await eventually(holder)).kill()
    heir = await eventually(holder)
    held.release()

    await ready(cluster, source)
    await eventually(
        lambda: heir.metric("balcao_jobs_total", name="knowledge.index", outcome="done")
    )


async def test_any_process_reports_the_jobs_that_wait_for_a_worker(cluster, api):
    asked = now() - timedelta(hours=1)
    cluster.execute(inserting_job(False, api.actor.store_id, "of a later version", asked))
    try:
        for node in cluster.nodes:
            assert await node.metric("balcao_jobs_due", name="of a later version") == 1
            assert await node.metric("balcao_jobs_wait_seconds") >= 3600
    finally:
        cluster.execute(postgres_queue.deleting(api.actor.store_id, None, "of a later version"))


async def test_sigterm_lets_a_stream_end_while_the_other_replica_serves(cluster, api):
    chat = await Chat.open(api)
    cluster.model.script(slow := Reply("Até logo.", pause_after=1))

    async with chat.streaming("tchau") as events:
        assert (await anext(events))[1]["delta"] == "Até"
        [busy] = [each for each in cluster.replicas if await each.metric("balcao_turns_running")]
        busy.send(signal.SIGTERM)
        direct = cluster.at(busy, api)

        async def refuses():
            try:
                await direct.get(f"{busy.url}/readyz")
            except httpx2.TransportError:
                return True

        await eventually(refuses)
        for _ in range(4):
            await Chat.open(api)
        assert busy.alive
        slow.release()
        assert [name async for name, _ in events][-1] == "done"

    assert await busy.exit_code() == 0
    assert [message["content"] for message in await chat.messages()] == ["tchau", "Até logo."]


async def test_a_replica_told_to_linger_serves_on_but_is_not_ready(cluster, api, tmp_path):
    node = Node("serve", cluster.env, tmp_path / "log", "--stop-delay", 600)
    direct = cluster.at(node, api)

    async def status(path):
        return (await direct.get(node.url + path)).status_code

    async def unready():
        return await status("/readyz") == 503

    try:
        await node.start()
        assert await status("/readyz") == 200
        node.send(signal.SIGTERM)
        await eventually(unready)
        assert (await status("/healthz"), await status("/api/v1/me")) == (200, 200)
    finally:
        await node.kill()


async def test_without_its_database_a_replica_says_so_and_then_recovers(cluster, api):
    chat, pids = await Chat.open(api), [node.pid for node in cluster.nodes]
    cluster.model.script(slow := Reply("Sem banco.", pause_after=1))
    try:
        async with chat.streaming("oi") as events:
            await anext(events)
            cluster.postgres.stop()
            slow.release()
            name, last = [event async for event in events][-1]
        assert (name, last["code"]) == ("error", "database_unavailable")

        refused = await api.get("/me")
        assert (refused.status_code, refused.headers["retry-after"]) == (503, "5")
        assert refused.json()["error"]["code"] == "database_unavailable"
        assert "database" in (await api.call("GET", chat.path, expect=503))["error"]
        probes = [await api.get(cluster.url + path) for path in ("/healthz", "/readyz", "/")]
        assert [reply.status_code for reply in probes] == [200, 503, 503]
        assert "banco de dados" in probes[-1].text
        assert await cluster.workers[0].metric("balcao_database_up") == 0
    finally:
        cluster.postgres.start()

    await api.call("GET", f"{cluster.url}/readyz")
    await ready(cluster, await api.ai("POST", "/knowledge", name="a", kind="text", text="Voltou."))
    assert [node.pid for node in cluster.nodes if node.alive] == pids


async def test_logs_and_metrics_tell_of_a_request_and_hold_no_text(cluster):
    api, request_id = await cluster.new_store("zqxstore"), uuid.uuid4().hex
    replica, route = cluster.replicas[0], "/api/v1/admin/intelligence/sessions/{id}/messages"
    chat = await Chat.open(direct := cluster.at(replica, api))
    series = [
        ("balcao_requests_total", {"method": "POST", "route": route, "status": "200"}),
        ("balcao_request_seconds_count", {"route": route}),
        ("balcao_turns_total", {"outcome": "done"}),
        ("balcao_model_tokens_total", {"direction": "output"}),
    ]
    before = [await replica.metric(name, **labels) for name, labels in series]

    await direct.get("/zqxpath?zqxquery=1", headers={"X-Request-Id": "zqxheader"})
    direct.headers["X-Request-Id"] = request_id
    await chat.say("zqxmessage")

    [line] = await eventually(
        lambda: [event for event in replica.events() if event.get("request_id") == request_id]
    )
    assert (line["event"], line["route"], line["status"]) == ("request", route, 200)
    after = [await replica.metric(name, **labels) for name, labels in series]
    assert [new - old for old, new in zip(before, after, strict=True)] == [1, 1, 1, 10]
    assert await replica.metric("balcao_database_up") == 1
    assert "zqx" not in await replica.scrape() + replica.log.read_text()
    assert (await api.get(f"{cluster.url}/metrics")).status_code == 404

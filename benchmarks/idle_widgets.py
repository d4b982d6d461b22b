"""python -m benchmarks.idle_widgets [--database sqlite|postgresql] [--widgets N] [--seconds N]

Holds idle widgets open on one server and measures its processor time. A person then replies to
some of them through another server. Exits with 1 when either misses its target.
"""

import argparse
import asyncio
import secrets
import statistics
import sys
import time
import uuid

import psutil
from sqlalchemy import insert

from balcao.accounts.access import digest
from balcao.channels.widget.routes.public import KEEPALIVE_SECONDS
from balcao.core.open_files import allow_many_open_files
from balcao.features import load_features
from balcao.inbox.models import Contact, Conversation, Identity
from tests.support.agents import publish_agent
from tests.support.cluster.installation import scratch_cluster

SHOP = "https://loja.example"
MOST_OF_A_CORE, MOST_SECONDS = 0.10, 1.0
REPLIES = 20
OPENED_AT_ONCE = 8


def add_visitors(cluster, api, key, count):
    """Visitors who have a conversation, as the secret of each and that conversation's id."""
    visitors = [(secrets.token_hex(32), uuid.uuid4()) for _ in range(count)]
    store, agent, key_id = api.actor.store_id, uuid.UUID(key["agent_id"]), uuid.UUID(key["id"])
    for start in range(0, count, 500):
        batch = visitors[start : start + 500]
        rows = {
            Contact: [{"id": id} for _secret, id in batch],
            Identity: [
                {"contact_id": id, "channel": "widget", "external_id": f"{key_id.hex} {digest(s)}"}
                for s, id in batch
            ],
            Conversation: [
                {"id": id, "contact_id": id, "agent_id": agent, "changed_at": None}
                for _secret, id in batch
            ],
        }
        for model, values in rows.items():
            cluster.execute(insert(model).values([row | {"store_id": store} for row in values]))
    return visitors


async def open_stream(server, key, secret, number):
    """Each visitor has an address of its own, as a proxy would report it."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(
        f"GET /widget/{key['key']}/changes HTTP/1.1\r\nHost: balcao\r\nOrigin: {SHOP}\r\n"
        f"X-Forwarded-For: 10.0.{number // 256}.{number % 256}\r\n"
        f"Authorization: Bearer {secret}\r\n\r\n".encode()
    )
    if b" 200 " not in (status := await reader.readline()):
        raise SystemExit(f"{status!r}\n{server.log.read_text()[-3000:]}")
    await reader.readuntil(b"event: changed")
    return reader, writer


async def seconds_to_show(person, browser, address, visitor, reader):
    """From the start of a person's request until the widget has read the reply."""
    secret, conversation = visitor
    started = time.perf_counter()
    await person.call("POST", f"/conversations/{conversation}/messages", json={"content": "Olá"})
    await reader.readuntil(b"event: changed")
    read = await browser.get(address, headers={"Origin": SHOP, "Authorization": f"Bearer {secret}"})
    assert read.json()["messages"][-1]["text"] == "Olá"
    return time.perf_counter() - started


async def main(database, widgets, seconds):
    load_features()
    allow_many_open_files()
    async with scratch_cluster(database, workers=0) as cluster:
        if len(cluster.replicas) == 1:
            await cluster.add("serve").start()
        holder, other = cluster.replicas
        api = await cluster.new_store()
        clerk = await publish_agent(api)
        key = await api.ai("POST", "/widget-keys", agent_id=clerk.id, origins=[SHOP])
        visitors, process = add_visitors(cluster, api, key, widgets), psutil.Process(holder.pid)
        memory, started = process.memory_info().rss, sum(process.cpu_times()[:2])
        streams = []
        for start in range(0, widgets, OPENED_AT_ONCE):
            batch = enumerate(visitors[start : start + OPENED_AT_ONCE], start)
            streams += await asyncio.gather(*(open_stream(holder, key, v[0], n) for n, v in batch))
        opened = sum(process.cpu_times()[:2])
        await asyncio.sleep(seconds)
        share = (sum(process.cpu_times()[:2]) - opened) / seconds
        memory = process.memory_info().rss - memory
        person, address = cluster.at(other, api), f"{holder.url}/widget/{key['key']}/messages"
        _warm_up, *delays = [
            await seconds_to_show(person, person, address, visitor, reader)
            for visitor, (reader, _writer) in zip(visitors[: REPLIES + 1], streams, strict=False)
        ]
        for _reader, writer in streams:
            writer.close()
    print(f"opening a stream: {(opened - started) / widgets * 1000:.1f} ms of processor time")
    print(f"{widgets} idle widgets: {share:.1%} of a core, {memory / 2**20:.0f} MiB")
    print(f"a reply shows: median {statistics.median(delays):.2f} s, slowest {max(delays):.2f} s")
    return share > MOST_OF_A_CORE or max(delays) > MOST_SECONDS


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--widgets", type=int, default=5000)
    parser.add_argument("--seconds", type=int, default=KEEPALIVE_SECONDS)
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))

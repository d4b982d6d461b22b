"""python -m benchmarks.whatsapp [--database sqlite|postgresql] [--rate N] [--seconds N]

A server in its own process takes webhooks from the stand-in for Meta, and answers with a scripted
model. It prints the webhook's time when idle and under load, and what Balcão adds to a reply.
"""

import argparse
import asyncio
import statistics
import time

import httpx2
import psutil
from sqlalchemy import func, select

from balcao.channels.whatsapp.models import WaitingEvent
from balcao.inbox.models import Message
from tests.support.cluster.installation import scratch_cluster
from tests.support.graph import User, signed
from tests.support.programs import eventually
from tests.support.whatsapp import WhatsApp

BURST_SECONDS = 3
IDLE_RUNS = 10
#: Under load, each shopper writes this many lines.
LINES = 3


class Meta:
    def __init__(self, whatsapp, client):
        self._url, self._client = whatsapp.number["webhook_url"], client
        self._users, self._statuses = {}, []
        self.replied_at = {}
        whatsapp.graph.on_sent = self._take

    def _take(self, sent):
        self.replied_at[sent["to"]] = time.perf_counter()
        status = signed(self._users[sent["to"]].status(sent, "delivered"))
        self._statuses.append(asyncio.create_task(self.post(status)))

    async def post(self, request):
        """The milliseconds in which the webhook was answered."""
        started = time.perf_counter()
        (await self._client.post(self._url, **request)).raise_for_status()
        return (time.perf_counter() - started) * 1000

    def message_from(self, shopper):
        number = str(5511960000000 + shopper)
        return signed(self._users.setdefault(number, User(number)).text("oi"))

    async def all_answered(self):
        await eventually(lambda: len(self.replied_at) == len(self._users), patience=600)
        await asyncio.gather(*self._statuses)


async def one_at_a_time(meta):
    """The webhook's times, and each reply's time apart from the wait for a burst to end."""
    answered, added = [], []
    for shopper in range(IDLE_RUNS + 1):
        request, started = meta.message_from(shopper), time.perf_counter()
        answered.append(await meta.post(request))
        await meta.all_answered()
        added.append((max(meta.replied_at.values()) - started - BURST_SECONDS) * 1000)
    return answered[1:], added[1:]


async def under_load(meta, rate, seconds):
    requests = [meta.message_from(1000 + count // LINES) for count in range(rate * seconds)]
    started, posts = time.perf_counter(), []
    for count, request in enumerate(requests):
        await asyncio.sleep(started + count / rate - time.perf_counter())
        posts.append(asyncio.create_task(meta.post(request)))
    return await asyncio.gather(*posts)


def processor_seconds(cluster):
    return sum(sum(psutil.Process(node.pid).cpu_times()[:2]) for node in cluster.nodes)


async def main(database, rate, seconds):
    settings = {"BALCAO_BURST_SECONDS": str(BURST_SECONDS), "BALCAO_JOB_LEASE_SECONDS": "15"}
    limits = httpx2.Limits(max_connections=None, keepalive_expiry=2)
    async with (
        scratch_cluster(database, workers=0, **settings) as cluster,
        httpx2.AsyncClient(timeout=300, limits=limits, trust_env=False) as client,
    ):
        meta = Meta(await WhatsApp.connect(await cluster.new_store(), cluster.graph), client)
        idle, added = await one_at_a_time(meta)
        started, used = time.perf_counter(), processor_seconds(cluster)
        loaded = await under_load(meta, rate, seconds)
        await meta.all_answered()
        await eventually(
            lambda: not cluster.execute(select(WaitingEvent.id).limit(1)), patience=600
        )
        used = processor_seconds(cluster) - used
        [(stored,)] = cluster.execute(select(func.count(Message.id)).filter_by(author="contact"))
    figures = {
        "webhook when idle, median ms": statistics.median(idle),
        f"webhook at {rate} a second, median ms": statistics.median(loaded),
        f"webhook at {rate} a second, p95 ms": statistics.quantiles(loaded, n=20)[-1],
        "ratio of the medians": statistics.median(loaded) / statistics.median(idle),
        "messages lost": IDLE_RUNS + 1 + len(loaded) - stored,
        "seconds until every shopper had a reply": max(meta.replied_at.values()) - started,
        "replies for each shopper": len(cluster.graph.sent) / len(meta.replied_at),
        "CPU for each message, replies included, ms": used * 1000 / len(loaded),
        "added to a reply when idle, median ms": statistics.median(added),
    }
    for name, figure in figures.items():
        print(f"{name:44}{figure:>9.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--rate", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=10)
    asyncio.run(main(**vars(parser.parse_args())))

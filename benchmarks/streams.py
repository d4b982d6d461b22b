"""python -m benchmarks.streams [--database sqlite|postgresql] [--streams N] [--seconds N]

Keeps chat streams open, each starting its next turn when the last one ends. The scripted model
sends a word a second. Exits with 1 on a failed turn, an error in a log, or memory that grows.
"""

import argparse
import asyncio
import json
import random
import statistics
import sys
import time
from collections import Counter

import httpx2
import psutil

from benchmarks.cluster.installation import scratch_cluster
from tests.support.chat import Chat
from tests.support.model_server import Dripping

STORES = 3
#: The streams start over this share of the longest turn, and not all in one instant.
RAMP = 0.5
#: Between the second fifth of the run and the last.
ALLOWED_GROWTH = 0.05


class Load:
    def __init__(self, cluster, words, gap):
        self._cluster, self._words, self._gap = cluster, words, gap
        self._rng = random.Random(1)
        self.outcomes = Counter()
        #: Seconds from a request to its first word, less the model's own wait.
        self.delays = []
        self.open = 0
        self.stopping = False
        cluster.model.default = self._reply

    def _reply(self, request):
        self._cluster.model.requests.clear()
        count = int(request.said_by("user")[-1].split()[-1]) if request.get("stream") else 1
        return Dripping("palavra" + " palavra" * (count - 1), gap=self._gap)

    async def keep_streaming(self, chat):
        await asyncio.sleep(self._rng.uniform(0, RAMP * self._words * self._gap))
        while not self.stopping:
            self.open += 1
            try:
                outcome = await self._turn(chat, self._rng.randint(self._words // 2, self._words))
            except httpx2.TransportError as error:
                outcome = type(error).__name__
            self.open -= 1
            self.outcomes[outcome] += 1
            if outcome != "done":
                await asyncio.sleep(1)

    async def _turn(self, chat, count):
        body, started = {"content": f"conte até {count}", "stream": True}, time.monotonic()
        name, words = None, 0
        async with chat.api.stream("POST", f"{chat.path}/messages", json=body) as reply:
            if reply.status_code != 200:
                return f"status {reply.status_code}"
            async for line in reply.aiter_lines():
                if line.startswith("event: "):
                    name = line.removeprefix("event: ")
                elif line.startswith("data: ") and name == "token":
                    if not words:
                        self.delays.append(time.monotonic() - started - self._gap)
                    words += json.loads(line[6:])["delta"].count("palavra")
        return "done" if (name, words) == ("done", count) else f"cut short by {name}"


async def measure(cluster, *, streams, seconds, words=120, gap=1.0):
    """The load, and for each second its open streams and the servers' resident megabytes."""
    load = Load(cluster, words, gap)
    stores = [await cluster.new_store() for _ in range(STORES)]
    chats = [await Chat.open(stores[number % STORES]) for number in range(streams)]
    servers = [psutil.Process(replica.pid) for replica in cluster.replicas]
    samples = []
    async with asyncio.TaskGroup() as group:
        for chat in chats:
            group.create_task(load.keep_streaming(chat))
        await asyncio.sleep(RAMP * words * gap)
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            samples.append((load.open, sum(each.memory_info().rss for each in servers) / 2**20))
            await asyncio.sleep(1)
        load.stopping = True
    return load, samples


def logged_errors(cluster):
    events = [event for node in cluster.nodes for event in node.events()]
    return [event for event in events if event["level"] == "error" or event.get("status", 0) >= 500]


async def main(database, **size):
    async with scratch_cluster(database, workers=0) as cluster:
        load, samples = await measure(cluster, **size)
        errors = logged_errors(cluster)
        cpu = sum(sum(psutil.Process(each.pid).cpu_times()[:2]) for each in cluster.replicas)
    counts, memory = zip(*samples, strict=True)
    fifths = [
        statistics.median(memory[len(memory) * part // 5 : len(memory) * (part + 1) // 5])
        for part in range(5)
    ]
    growth = fifths[-1] / fifths[1] - 1
    delays = statistics.quantiles(load.delays, n=20)
    print(f"open streams: median {statistics.median(counts):.0f}, least {min(counts)}")
    print(f"turns: {dict(load.outcomes)}")
    print(f"errors and 5xx in the logs: {len(errors)}", *errors[:5], sep="\n")
    print(f"resident MiB, by fifth: {[round(each) for each in fifths]}, growth {growth:+.1%}")
    print(f"delay of the first word: p50 {delays[9]:.2f} s, p95 {delays[18]:.2f} s")
    print(f"servers' processor time: {cpu:.0f} s")
    return bool(errors) or set(load.outcomes) != {"done"} or growth > ALLOWED_GROWTH


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--streams", type=int, default=300)
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("--words", type=int, default=120, help="in the longest reply")
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))

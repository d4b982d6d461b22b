"""Keeps chat streams open, each starting its next turn when the last one ends."""

import asyncio
import json
import random
import time
from collections import Counter

import httpx2
import psutil

from tests.support.chat import Chat
from tests.support.model_server import Dripping

STORES = 3
#: The streams start over this share of the longest turn, and not all in one instant.
RAMP = 0.5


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

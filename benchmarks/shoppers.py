"""Many shoppers at once in the widget, with a model that takes two seconds, beside one alone.

On SQLite one server answers them all. On PostgreSQL they are shared between two replicas.
"""

import asyncio
import random
import secrets
import statistics
import time

import psutil

from benchmarks.installation import p95, parser_for
from tests.support.agents import publish_agent
from tests.support.cluster.installation import scratch_cluster

SHOP = "https://loja.example"
MODEL_SECONDS = 2
REPLY = "Entregamos de segunda a sábado, e você acompanha o pedido pelo link que vai por e-mail."
QUESTION = '{"content": "Vocês entregam no sábado?"}'.encode()


async def slow_model(_request):
    await asyncio.sleep(MODEL_SECONDS)
    return REPLY


class Shopper:
    """It writes HTTP by hand, since a full client would take much of the server's processor."""

    def __init__(self, server, key, number):
        self._port = server.port
        self._request = (
            f"POST /widget/{key}/messages HTTP/1.1\r\nHost: balcao\r\nOrigin: {SHOP}\r\n"
            f"X-Forwarded-For: 10.0.{number // 256}.{number % 256}\r\nConnection: close\r\n"
            f"Authorization: Bearer {secrets.token_hex(32)}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(QUESTION)}\r\n\r\n"
        ).encode() + QUESTION

    async def ask(self, after=0):
        """Seconds until the whole reply has come."""
        await asyncio.sleep(after)
        started = time.perf_counter()
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        writer.write(self._request)
        reply = await reader.read()
        writer.close()
        assert b"event: done" in reply and b"Entregamos" in reply, reply
        return time.perf_counter() - started


async def main(database, shoppers, rounds):
    async with scratch_cluster(database, workers=0) as cluster:
        cluster.model.default = slow_model
        api, servers = await cluster.new_store(), cluster.replicas
        clerk = await publish_agent(api)
        key = await api.ai(
            "POST", "/widget-keys", agent_id=clerk.id, origins=[SHOP], daily_limit=10_000
        )
        crowd = [Shopper(servers[n % len(servers)], key["key"], n) for n in range(shoppers + 1)]
        await asyncio.gather(*(shopper.ask() for shopper in crowd[: len(servers)]))
        lone = crowd.pop()
        alone = p95([await lone.ask() for _ in range(5)])
        print(f"One shopper: p95 {alone:.2f} s")

        def cpu():
            return sum(sum(psutil.Process(server.pid).cpu_times()[:2]) for server in servers)

        chance = random.Random(0)
        for label, spread in (("at the same instant", 0), ("within 5 seconds", 5)):
            taken, used = [], cpu()
            for _ in range(rounds):
                taken += await asyncio.gather(*(s.ask(chance.uniform(0, spread)) for s in crowd))
            print(
                f"{shoppers} {label}: median {statistics.median(taken):.2f} s, "
                f"p95 {p95(taken):.2f} s, {p95(taken) / alone:.2f} times one shopper's, "
                f"{(cpu() - used) / len(taken) * 1000:.0f} ms of the servers' CPU a turn"
            )


if __name__ == "__main__":
    parser = parser_for(__doc__)
    parser.add_argument("--shoppers", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=3)
    asyncio.run(main(**vars(parser.parse_args())))

"""python -m benchmarks.jobs

How long a reply's webhook waits behind other work, and how many jobs a worker finishes a second.
"""

import asyncio
import statistics
import time
import uuid
from contextlib import asynccontextmanager

from starlette.responses import Response

from balcao.accounts.stores import create_store
from balcao.core.jobs import job, queue
from balcao.core.jobs.worker import working
from balcao.webhooks.schemas import EndpointCreate
from balcao.webhooks.service import create_endpoint, emit
from benchmarks.harness import scratch_store
from tests.support.app import serving

ended = asyncio.Queue()


@job("benchmark.endless")
async def endless(tenant, subject):
    await asyncio.Event().wait()


@job("benchmark.note")
async def note(tenant, subject):
    ended.put_nowait(subject)


#: How long each store's `benchmark.wait` takes.
seconds = {}


@job("benchmark.wait")
async def wait(tenant, subject):
    if tenant.store_id in seconds:
        await asyncio.sleep(seconds[tenant.store_id])
    else:
        ended.put_nowait(subject)


async def receiver(scope, receive, send):
    ended.put_nowait(None)
    await Response()(scope, receive, send)


async def enqueue(actor, declared, count=1):
    async with actor.write() as db:
        for _ in range(count):
            await declared.enqueue(db, uuid.uuid4())


async def delays(ask, runs):
    """Milliseconds from the start of the asking transaction to the job's effect."""
    taken = []
    for _ in range(runs):
        await asyncio.sleep(0.07)
        started = time.perf_counter()
        await ask()
        await ended.get()
        taken.append((time.perf_counter() - started) * 1000)
    return f"median {statistics.median(taken):.0f} ms, longest {max(taken):.0f} ms"


@asynccontextmanager
async def backlog(actors, declared, count):
    for actor in actors:
        await enqueue(actor, declared, count)
    async with working(actors[0].runtime):
        yield
    for actor in actors:
        async with actor.write() as db:
            await queue.drop(db)


async def main():
    async with scratch_store(allow_private_urls=True) as shop, serving(receiver) as address:
        others = [await create_store(shop.runtime, f"Loja {number}") for number in range(4)]
        await create_endpoint(shop, EndpointCreate(customer_id=shop.store_id, url=address))

        async def reply():
            async with shop.write() as db:
                await emit(db, "agent.replied", {}, subject_id=uuid.uuid4())

        for label, count in (("idle", 0), ("every slow slot taken", 4)):
            async with backlog(others, endless, count):
                await delays(reply, 3)
                print(f"A reply's webhook, {label}: {await delays(reply, 30)}")

        for stores in (others[:1], others):
            async with backlog(stores, note, 1000 // len(stores)):
                await ended.get()
                started = time.perf_counter()
                for _ in range(999):
                    await ended.get()
                rate = 999 / (time.perf_counter() - started)
                print(f"Jobs a second, from {len(stores)} store(s): {rate:.0f}")

        for each in (0.01, 0.2, 60):
            seconds[others[0].store_id] = each
            async with backlog(others[:1], wait, 1000):
                behind = await delays(lambda: enqueue(shop, wait), 10)
                print(f"Behind another store's 1,000 jobs of {each} s: {behind}")


if __name__ == "__main__":
    asyncio.run(main())

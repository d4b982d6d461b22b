"""A first sync and the start of a sale, on each platform's stand-in with its smallest plan.

The stand-in runs in another process, and waits `--delay` before each reply. A first sync is
compared with the time that the rate limit allows or, where there is none, with reading alone.
"""

import argparse
import asyncio
import multiprocessing
import os
import time
from contextlib import asynccontextmanager
from datetime import timedelta

import psutil
from sqlalchemy import func, select

from balcao.changes.decisions import confirm
from balcao.changes.params import Proposal
from balcao.changes.preview import propose
from balcao.commerce.models import Product
from balcao.connectors.interface import platforms
from balcao.connectors.sync.link import Link, get_connection, next_change
from balcao.connectors.sync.schemas import ConnectionIn
from balcao.connectors.sync.service import connect
from balcao.core.jobs.worker import working
from balcao.core.models import now
from benchmarks.harness import scratch_store
from tests.connectors.conftest import STAND_INS
from tests.support.app import serving

SIZES = 5
#: Long enough for a change to be confirmed and for the bucket to drain.
NOTICE = timedelta(seconds=40)


def serve(pipe, options, products, sizes):
    """Sends how to connect, then answers each message with what happened since the last."""
    stand_in, requests, writes = STAND_INS[options.platform](), [], {}
    stand_in.use_smallest_plan()
    for name in options.set:
        setattr(stand_in, name, True)
    categories = [stand_in.add_category(f"Categoria {n}") for n in range(50)]
    for n in range(products):
        shared = {"brand": f"Marca {n % 40}", "category": categories[n % 50], "stock": n % 30}
        stand_in.add_product(f"Vestido {n}", [5090 + n % 90 * 100] * sizes, **shared)

    async def note_write():
        writes[len(requests)] = time.time()  # One request may hold several mutations.

    async def app(scope, receive, send):
        requests.append(scope["path"])
        await asyncio.sleep(options.delay)
        await stand_in.app(scope, receive, send)

    async def main():
        stand_in.after_write = note_write
        async with serving(app) as stand_in.url:
            pipe.send((stand_in.connection(), stand_in.settings()))
            while await asyncio.to_thread(pipe.recv):
                limited = stand_in.throttled, stand_in.least_seconds()
                pipe.send((len(requests), [*writes.values()], len(stand_in.sales()), *limited))
                requests.clear(), writes.clear()

    asyncio.run(main())


@asynccontextmanager
async def store_of(options, products, sizes):
    """A store, what connects it, and a function that asks its stand-in what has happened."""
    ours, theirs = multiprocessing.Pipe()
    server = multiprocessing.get_context("spawn").Process(
        target=serve, args=(theirs, options, products, sizes)
    )
    server.start()
    try:
        connection, settings = ours.recv()
        async with scratch_store(**settings) as actor, working(actor.runtime):
            yield actor, ConnectionIn(**connection), lambda: ours.send(True) or ours.recv()
    finally:
        ours.send(False)
        server.join()


async def until(actor, is_done, memory=None):
    while True:
        async with actor.read() as db:
            if is_done(connection := await get_connection(db)) and not await next_change(db):
                return connection
        if memory is not None:
            memory.append(psutil.Process().memory_info().rss / 2**20)
        await asyncio.sleep(0.2)


async def first_sync(options):
    async with store_of(options, options.variants // options.sizes, options.sizes) as store:
        (actor, new, happened), memory = store, []
        started, cpu = time.perf_counter(), time.process_time()
        await connect(actor, new)
        connection = await until(actor, lambda connection: connection.synced_at, memory)
        took, cpu = time.perf_counter() - started, time.process_time() - cpu
        async with actor.read() as db:
            assert await db.scalar(select(func.count(Product.id))) == options.variants
        requests, _writes, _sales, throttled, least = happened()
        basis = "the rate limit allows"
        if not least:
            started, basis = time.perf_counter(), "reading alone takes"
            async for _page in Link(actor, connection, actor.store.zone).platform.pull({}, {}):
                pass
            least = time.perf_counter() - started
    print(f"  First sync: {took:.1f} s ({cpu:.1f} s of CPU), {requests} requests, {throttled} 429s")
    print(f"  That is {took / least:.2f} times the {least:.1f} s that {basis}")
    early = max(memory[: len(memory) // 4 + 1])
    print(f"  Memory: {early:.0f} MB after a quarter of it, {max(memory):.0f} MB at most")


async def sale(options):
    async with store_of(options, options.on_sale // SIZES, SIZES) as (actor, new, happened):
        await connect(actor, new)
        await until(actor, lambda connection: connection.synced_at)
        start = now() + NOTICE
        params = {"name": "Sexta", "discount_pct": 30, "starts_at": start.isoformat()}
        proposal = Proposal(action="promotion.create", select={"all": True}, params=params)
        await confirm(actor, (await propose(actor, proposal)).id)
        await until(actor, lambda connection: connection.sale_due_at)
        assert now() < start and not happened()[2]
        await until(actor, lambda connection: not connection.sale_due_at)
        requests, writes, on_sale, throttled, _least = happened()
    assert on_sale == options.on_sale
    first, last = (moment - start.timestamp() for moment in (writes[0], writes[-1]))
    print(f"  Sale: first write {first:.1f} s after its time, last {last:.1f} s after")
    print(f"  It took {requests} requests, {len(writes)} of them writes, and {throttled} 429s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("platforms", nargs="*", default=list(STAND_INS))
    parser.add_argument("--variants", type=int, default=20_000, help="in the first sync, or 0")
    parser.add_argument("--sizes", type=int, default=1, help="variants of each of its products")
    parser.add_argument("--on-sale", type=int, default=3000, help=f"a multiple of {SIZES}, or 0")
    parser.add_argument("--delay", type=float, default=0.05, help="seconds before each reply")
    parser.add_argument("--set", action="append", default=[], help="a flag of the stand-in")
    options = parser.parse_args()
    for name in options.platforms:
        options.platform = name
        print(f"{options.platform}; load average {os.getloadavg()[0]:.1f}")
        if options.variants:
            asyncio.run(first_sync(options))
        if options.on_sale and not platforms()[options.platform].capabilities.dated_sales:
            asyncio.run(sale(options))


if __name__ == "__main__":
    main()

"""A first sync of a WooCommerce store, against fetching the same pages and doing nothing with them.

The tests' stand-in serves the store from another process, and waits `--delay` before each reply.
"""

import argparse
import asyncio
import multiprocessing
import os
import time
from contextlib import suppress

import psutil
from sqlalchemy import func, select

from balcao.changes.decisions import confirm
from balcao.changes.params import Proposal
from balcao.changes.preview import propose
from balcao.commerce.models import Product
from balcao.connectors.sync.jobs import work
from balcao.connectors.sync.schemas import ConnectionIn
from balcao.connectors.sync.service import connect
from balcao.core.jobs import RunAgain
from balcao.core.outbound import guarded_client
from benchmarks.harness import scratch_store
from tests.support.app import serving
from tests.support.woocommerce import KEYS, Woo

DESCRIPTION = "<p>Aço <strong>inox</strong> com fundo triplo, que distribui o calor.</p>\n" * 8


def fill(woo, products):
    """Half are variations, five to a parent. A tenth are on sale."""
    categories = [woo.category(f"Categoria {n}") for n in range(50)]
    for n in range(products // 10):
        shared = {"brand": f"Marca {n % 40}", "category": categories[n % 50]}
        shared["description"] = DESCRIPTION
        _parent, ids = woo.variable(f"Panela {n}", [f"{50 + n % 90}.90"] * 5, **shared)
        ids += [woo.product(f"Faca {n}-{each}", "39.90", **shared) for each in range(5)]
        for id in ids:
            woo.row(id).update(sku=f"SKU-{id}", manage_stock=True, stock_quantity=n % 30)
        woo.row(ids[n % 10])["sale_price"] = "29.90"


def serve(pipe, products, delay):
    """Sends its address, then answers each message with what was requested since the last."""
    woo, seen = Woo(), []
    fill(woo, products)

    async def app(scope, receive, send):
        seen.append(f"{scope['path']}?{scope['query_string'].decode()}")
        await asyncio.sleep(delay)
        await woo.app(scope, receive, send)
        woo.replies.clear()

    async def main():
        async with serving(app) as url:
            pipe.send(url)
            while await asyncio.to_thread(pipe.recv):
                pipe.send((seen, [(path, len(body["update"])) for path, body in woo.batches()]))
                seen.clear()

    asyncio.run(main())


async def run_job(actor):
    with suppress(RunAgain):
        await work.run(actor, actor.store_id)


async def watch_memory(samples):
    while True:
        samples.append(psutil.Process().memory_info().rss / 2**20)
        await asyncio.sleep(0.1)


async def measure(pipe, products):
    def requests():
        pipe.send(True)
        return pipe.recv()

    url, samples = pipe.recv(), []
    async with scratch_store(allow_private_urls=True) as actor:
        await connect(actor, ConnectionIn(url=url, keys=KEYS))
        requests()
        watcher, started = asyncio.create_task(watch_memory(samples)), time.perf_counter()
        await run_job(actor)
        syncing = time.perf_counter() - started
        watcher.cancel()
        async with actor.read() as db:
            assert await db.scalar(select(func.count(Product.id))) == products

        paths, client = requests()[0], guarded_client(actor.runtime, timeout=120)
        started = time.perf_counter()
        for path in paths:
            (await client.get(url + path, auth=tuple(KEYS.values()))).raise_for_status()
        fetching = time.perf_counter() - started
        print(
            f"{products} products in {len(paths)} requests; load average {os.getloadavg()[0]:.1f}"
        )
        print(f"Fetching {fetching:.1f} s, syncing {syncing:.1f} s: {syncing / fetching:.2f} times")
        early, peak = max(samples[: len(samples) // 4 + 1]), max(samples)
        print(f"Memory: {early:.0f} MB after a quarter of the sync, {peak:.0f} MB at most")

        raise_knives = {"select": {"text": "faca", "brand": "Marca 0"}, "params": {"percent": 8}}
        change = await propose(actor, Proposal(action="product.reprice", **raise_knives))
        await confirm(actor, change.id)
        await run_job(actor)
        print(f"Writing {change.total} prices took batches of", [n for _path, n in requests()[1]])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=20_000, help="a multiple of 10")
    parser.add_argument("--delay", type=float, default=0.1, help="seconds before each reply")
    options = parser.parse_args()
    ours, theirs = multiprocessing.Pipe()
    server = multiprocessing.Process(target=serve, args=(theirs, options.products, options.delay))
    server.start()
    try:
        asyncio.run(measure(ours, options.products))
    finally:
        ours.send(False)
        server.join()


if __name__ == "__main__":
    main()

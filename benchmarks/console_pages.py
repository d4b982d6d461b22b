"""The console's pages on a large store, against the same pages on the demo.

python -m benchmarks.console_pages [--products 100000] [--entries 10000]
"""

import argparse
import asyncio
import uuid
from datetime import timedelta
from functools import partial

import httpx2

from balcao.app import create_app
from balcao.core.models import now
from balcao.identity.auth import session_cookie
from balcao.identity.sessions import open_session
from balcao.identity.stores import create_store
from balcao.memory.models import Entry
from balcao.store.products import upsert_products
from balcao.store.schemas import MAX_BATCH, ProductIn
from benchmarks.harness import scratch_store, side_by_side

PAGES = [
    "/chat",
    "/memory",
    "/memory/rules/new",
    "/memory/inbox",
    "/memory/entries",
    "/memory/entries?page=100",
    "/memory/entries?q=devolucao",
    "/knowledge",
]


async def enlarge(actor, products, entries):
    for start in range(0, products, MAX_BATCH):
        batch = [
            ProductIn(
                id=f"x{n}",
                sku=f"X-{n}",
                name=f"Produto {n}",
                brand=f"Marca {n % 200}",
                price_cents=9990,
            )
            for n in range(start, min(products, start + MAX_BATCH))
        ]
        async with actor.write() as db:
            await upsert_products(db, batch)
    rows = [
        {
            "id": uuid.uuid4(),
            "created_at": now() - timedelta(minutes=n),
            "title": f"Anotação {n}",
            "body": f"Perguntou sobre a {'entrega' if n % 49 else 'devolução'} do pedido {n}.",
            "source": "manual",
            "provenance": {},
            "status": "active" if n % 10 else "pending",
        }
        for n in range(1, entries + 1)
    ]
    async with actor.write() as db:
        await db.insert_many(Entry, rows)


async def signed_in(app, actor):
    async with actor.write() as db:
        secret = await open_session(db, actor.user, actor.store_id, "")
    return httpx2.AsyncClient(
        base_url=actor.runtime.settings.public_url,
        transport=httpx2.ASGITransport(app),
        cookies={session_cookie(actor.runtime): secret},
    )


async def load(client, path):
    (await client.get(path)).raise_for_status()


async def main(products, entries):
    async with scratch_store() as scratch:
        app = create_app(scratch.runtime)
        demo, large = [await create_store(scratch.runtime, name, demo=True) for name in "AB"]
        await enlarge(large, products, entries)
        async with await signed_in(app, demo) as small, await signed_in(app, large) as big:
            print(f"{'page':32} {'demo ms':>8} {'large ms':>9} {'ratio':>6}")
            for path in PAGES:
                calls = (partial(load, client, path) for client in (small, big))
                on_demo, on_large = await side_by_side(*calls, runs=15)
                print(f"{path:32} {on_demo:8.1f} {on_large:9.1f} {on_large / on_demo:6.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=100_000)
    parser.add_argument("--entries", type=int, default=10_000)
    asyncio.run(main(**vars(parser.parse_args())))

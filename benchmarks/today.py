"""What Today costs in a large store, beside the demo store.

The demo's briefing is worked out on each request, and the large store's is kept by a job. The
large store's orders copy the demo's, spread over two years and over all its products.
"""

import argparse
import asyncio
import time
from contextlib import asynccontextmanager
from unittest.mock import patch

from sqlalchemy import text

from balcao.accounts.stores import create_store
from balcao.assistant.merchant.briefing import survey
from balcao.assistant.merchant.briefing.service import get_briefing
from balcao.commerce.models import Order, OrderItem
from balcao.core.i18n import use_language
from benchmarks.console_pages import add_products, signed_in
from benchmarks.harness import scratch_store, side_by_side

TARGET = 3
DAYS = 730


def copying(model, on_sqlite, copies, catalogues):
    """SQL that repeats the demo's rows, each copy some days earlier and with other products."""
    back = f"(n % {DAYS // 70 + 1}) * 70"
    changed = {
        "id": "n || '-' || id",
        "order_id": "n || '-' || order_id",
        "product_id": f"substr('' || (10000 + n % {catalogues}), 2) || '-' || product_id",
    }
    for name in ("placed_at", "paid_at"):
        changed[name] = (
            f"datetime({name}, '-' || ({back}) || ' days') || '.000000'"
            if on_sqlite
            else f"{name} - {back} * interval '1 day'"
        )
    for name, settled in (("status", "completed"), ("payment_status", "paid")):
        changed[name] = f"CASE WHEN {back} > 0 AND status = 'open' THEN '{settled}' ELSE {name} END"
    names = [column.name for column in model.__table__.columns]
    return text(f"""
        WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {copies})
        INSERT INTO {model.__tablename__} ({", ".join(names)})
        SELECT {", ".join(changed.get(name, name) for name in names)}
        FROM copies CROSS JOIN original_{model.__tablename__}""")


async def add_orders(actor, count, products):
    async with actor.write() as db:
        sizes = {}
        for table in ("orders", "order_items", "products"):
            rows = f"SELECT * FROM {table} WHERE store_id = '{actor.store_id.hex}'"
            await db.execute(text(f"CREATE TEMP TABLE original_{table} AS {rows}"))
            sizes[table] = await db.scalar(text(f"SELECT count(*) FROM original_{table}"))
        copies, catalogues = count // sizes["orders"], max(1, products // sizes["products"] - 1)
        for model in (Order, OrderItem):
            await db.execute(copying(model, db.is_sqlite, copies, catalogues))


@asynccontextmanager
async def store(products=0, orders=0):
    async with scratch_store() as first:
        actor = await create_store(first.runtime, "Loja Demo", demo=True)
        if orders:
            await add_orders(actor, orders, products)
            await add_products(actor, products)
        async with signed_in(actor) as get:
            yield actor, get


async def main(options):
    async with store() as (demo, small), store(options.products, options.orders) as (actor, large):

        async def compare(name):
            quick, big = await side_by_side(
                lambda: small("/today"), lambda: large("/today"), runs=options.runs
            )
            note = "  over the target" if big > TARGET * quick else ""
            print(f"{name:24}{quick:9.1f}{big:10.1f}{big / quick:8.2f}{note}", flush=True)

        print(f"{'':24}{'demo ms':>9}{'large ms':>10}{'ratio':>8}")
        await compare("Before the first survey")
        started, cpu = time.perf_counter(), time.process_time()
        with use_language(actor.store.language):
            briefing = await get_briefing(actor)
        took, cpu = time.perf_counter() - started, time.process_time() - cpu
        await compare("With a saved survey")
        # With no store counting as small, the demo reads a saved survey too.
        with patch.object(survey, "FEW", 0), use_language(demo.store.language):
            await get_briefing(demo)
            await compare("Both with a saved one")
        print(f"The survey took {took:.1f} s, with {cpu:.1f} s of CPU")
        print(briefing.figures["last_30_days"].orders, "orders in 30 days")
        print({finding.kind: finding.count for finding in briefing.findings})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=100_000)
    parser.add_argument("--orders", type=int, default=1_000_000)
    parser.add_argument("--runs", type=int, default=9)
    asyncio.run(main(parser.parse_args()))

"""Preview and apply a price change to a whole catalogue, beside plain bulk SQL with no rules.

"Fetch and write" reads the rows and sends them back with `executemany`. "In the database" uses
INSERT ... SELECT and UPDATE, so that no row leaves it. All three write the same tables.
"""

import argparse
import asyncio
import random
import statistics
import time
import uuid
from collections import defaultdict
from contextlib import asynccontextmanager

import httpx2
import psutil

from balcao.accounts.users import issue_token
from balcao.app import create_app
from balcao.changes.decisions import confirm
from balcao.changes.jobs import apply_change
from balcao.changes.models import Change
from balcao.changes.params import Proposal
from balcao.changes.preview import propose
from balcao.commerce.catalog.batches import in_batches
from balcao.commerce.catalog.categories import upsert_categories
from balcao.commerce.catalog.products import upsert_products
from balcao.commerce.offers import upsert_coupons, upsert_promotions
from balcao.commerce.rules.rule import Rule
from balcao.commerce.schemas import CategoryIn, CouponIn, ProductIn, PromotionIn
from balcao.connectors.pushed.writing import report
from balcao.core.models import now
from balcao.memory.business import create_memory
from balcao.memory.business_schemas import Draft
from benchmarks.harness import scratch_store, side_by_side

BRANDS, CATEGORIES = 120, 78
ITEM = "store_id, change_id, id, state, before_cents, after_cents, high_cents, cost_cents"
MOVE = "store_id, product_id, changed_at, old_cents, new_cents, change_id, undone"
OF_CHANGE = "store_id = ? AND change_id = ?"


def rules():
    def rule(entity, field, operator, value, **target):
        return Rule(entity=entity, field=field, operator=operator, value=value, target=target)

    yield rule("product", "discount_pct", "max", 40)
    yield rule("product", "margin_pct", "min", 10)
    for brand in range(BRANDS):
        yield rule("product", "discount_pct", "max", 25 + brand % 10, brand=f"m{brand}")
    for category in range(CATEGORIES):
        entity = ("promotion", "coupon", "product")[category % 3]
        yield rule(entity, "margin_pct", "min", 15, category_id=str(category))


async def fill(actor, products):
    """Each product meets 4 or 5 rules, and a coupon that stacks. Some have promotions too."""
    rng = random.Random(0)
    tree = [
        CategoryIn(id=n, name=f"c{n}", parent_id=n % 6 if n >= 6 else None)
        for n in range(CATEGORIES)
    ]
    promotions = [PromotionIn(id=n, name="p", discount_pct=10, brand=f"m{n}") for n in range(20)]
    promotions += [PromotionIn(id="c", name="p", amount_cents=200, category_id=1)]
    for numbers in in_batches(range(products)):
        items = [
            ProductIn(
                id=f"{n:07}",
                sku=f"SKU-{n}",
                name=f"Produto número {n}",
                brand=f"m{rng.randrange(BRANDS)}",
                category_ids=[rng.randrange(CATEGORIES)],
                price_cents=(price := rng.randint(2000, 90_000)),
                cost_cents=price // 2,
                stock=5,
            )
            for n in numbers
        ]
        async with actor.write() as db:
            await upsert_products(db, items)
    async with actor.write() as db:
        await upsert_categories(db, tree)
        await upsert_promotions(db, promotions)
        await upsert_coupons(db, [CouponIn(id="k", code="K", discount_pct=5, stacks=True)])
        for rule in rules():
            await create_memory(db, actor, Draft(kind="rule", content="Regra", structured=rule))


class Ours:
    name = "Balcão"

    def __init__(self, actor):
        self.actor = actor

    async def preview(self):
        proposal = Proposal(action="product.reprice", select={"all": True}, params={"percent": -1})
        self.change = await propose(self.actor, proposal)
        assert self.change.remaining == self.change.total, "the sides would write different rows"

    async def apply(self):
        await confirm(self.actor, self.change.id)
        await apply_change.run(self.actor, self.change.id)
        async with self.actor.read() as db:
            assert (await db.require(Change, self.change.id)).applied == self.change.total


class Plain:
    def __init__(self, actor):
        self.actor = actor

    @asynccontextmanager
    async def driver(self):
        """A function that runs SQL as it is, the keys of the change, and the time."""
        async with self.actor.write() as db:
            connection = await db.connection()

            async def run(sql, values):
                sql = sql if db.is_sqlite else sql.replace("?", "%s")
                return await connection.exec_driver_sql(sql, values)

            keys, moment = (db.store_id, self.id), now()
            if db.is_sqlite:
                keys, moment = (keys[0].hex, keys[1].hex), f"{moment:%Y-%m-%d %H:%M:%S.%f}"
            yield run, *keys, moment

    async def preview(self):
        self.id = uuid.uuid4()
        fields = {"select": {}, "params": {}, "status": "draft", "expires_at": now()}
        async with self.actor.write() as db:
            db.add(Change(id=self.id, action="product.reprice", **fields))
        async with self.driver() as (run, store, change, _moment):
            await self.plan(run, store, change)

    async def apply(self):
        async with self.driver() as (run, store, change, moment):
            await self.write(run, store, change, moment)
            await run(
                f"UPDATE change_items SET state = 'applied' WHERE {OF_CHANGE}", (store, change)
            )


HIGH = """coalesce((SELECT max(old_cents) FROM price_history h
    WHERE h.store_id = p.store_id AND h.product_id = p.id AND NOT undone), price_cents)"""


class FetchAndWrite(Plain):
    name = "Fetch and write"

    async def plan(self, run, store, change):
        read = f"SELECT id, price_cents, {HIGH}, cost_cents FROM products p WHERE store_id = ?"
        rows = [
            (store, change, id, "pending", price, price - price // 100, high, cost)
            for id, price, high, cost in (await run(f"{read} ORDER BY id", (store,))).all()
        ]
        await run(f"INSERT INTO change_items ({ITEM}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)

    async def write(self, run, store, change, moment):
        read = f"SELECT id, before_cents, after_cents FROM change_items WHERE {OF_CHANGE}"
        items = (await run(read, (store, change))).all()
        await run(
            "UPDATE products SET price_cents = ?, updated_at = ? WHERE store_id = ? AND id = ?",
            [(after, moment, store, id) for id, _before, after in items],
        )
        await run(
            f"INSERT INTO price_history ({MOVE}) VALUES (?, ?, ?, ?, ?, ?, false)",
            [(store, id, moment, before, after, change) for id, before, after in items],
        )


class InTheDatabase(Plain):
    name = "In the database"

    async def plan(self, run, store, change):
        await run(
            f"""INSERT INTO change_items ({ITEM}) SELECT store_id, ?, id, 'pending', price_cents,
                price_cents - price_cents / 100, {HIGH}, cost_cents
            FROM products p WHERE store_id = ? ORDER BY id""",
            (change, store),
        )

    async def write(self, run, store, change, moment):
        await run(
            """UPDATE products SET updated_at = ?, price_cents = (SELECT after_cents
                FROM change_items i WHERE i.store_id = ? AND change_id = ? AND i.id = products.id)
            WHERE store_id = ?""",
            (moment, store, change, store),
        )
        await run(
            f"""INSERT INTO price_history ({MOVE}) SELECT store_id, id, ?, before_cents,
                after_cents, change_id, false FROM change_items WHERE {OF_CHANGE}""",
            (moment, store, change),
        )


async def watch(step, probe):
    """What `probe` gives, over and over, while `step` runs."""
    task, seen = asyncio.create_task(step()), []
    while not task.done():
        seen.append(await probe())
    await task
    return seen


async def measure_memory(side):
    async def megabytes():
        await asyncio.sleep(0.005)
        return psutil.Process().memory_info().rss / 2**20

    before = await megabytes()
    peak = max(await watch(side.preview, megabytes) + await watch(side.apply, megabytes))
    print(f"Peak memory: {peak - before:.0f} MB more")


async def measure_times(sides, runs, clock):
    seconds = defaultdict(list)
    for _ in range(runs):
        for side in sides:
            for step in ("preview", "apply"):
                started = clock()
                await getattr(side, step)()
                seconds[step, side.name].append(clock() - started)
    for step in ("preview", "apply"):
        ours, *plain = (statistics.median(seconds[step, side.name]) for side in sides)
        print(f"{step}: {ours:.2f} s")
        for side, taken in zip(sides[1:], plain, strict=True):
            print(f"  {side.name}: {taken:.2f} s, so {ours / taken:.1f} times")


async def measure_report(actor, runs):
    """Hardly two products are alike here, and every one meets a rule."""

    async def check():
        async with actor.read() as db:
            await report(db, actor)

    [taken] = await side_by_side(check, runs=runs)
    print(f"The report of what breaks a rule: {taken / 1000:.2f} s")


async def measure_chat(side):
    actor = side.actor
    async with actor.write() as db:
        _, token = await issue_token(db, actor.user, actor.permissions, store_id=actor.store_id)
    async with httpx2.AsyncClient(
        transport=httpx2.ASGITransport(create_app(actor.runtime)),
        base_url="http://127.0.0.1/api/v1/admin/intelligence",
        headers={"Authorization": f"Bearer {token}"},
    ) as client:
        session = (await client.post("/sessions", json={})).raise_for_status().json()["id"]

        async def turn():
            started, question = time.perf_counter(), {"content": "Quantos pedidos entraram hoje?"}
            (await client.post(f"/sessions/{session}/messages", json=question)).raise_for_status()
            return (time.perf_counter() - started) * 1000

        idle = [await turn() for _ in range(6)][1:]
        busy = {"preview": await watch(side.preview, turn), "apply": await watch(side.apply, turn)}
    for name, times in {"idle": idle, **busy}.items():
        middle = statistics.median(times)
        print(
            f"Chat, {name}: {len(times)} turns, median {middle:.0f} ms, worst {max(times):.0f} ms"
        )


async def main(products, runs, cpu):
    async with scratch_store(rate_limit=0) as actor:
        await fill(actor, products)
        ours = Ours(actor)
        await measure_memory(ours)
        clock = time.process_time if cpu else time.perf_counter
        await measure_times([ours, FetchAndWrite(actor), InTheDatabase(actor)], runs, clock)
        await measure_chat(ours)
        await measure_report(actor, runs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 4))
    parser.add_argument("--cpu", action="store_true", help="CPU time, for SQLite on a busy host.")
    asyncio.run(main(**vars(parser.parse_args())))

"""What an erasure costs, and how long it keeps another store's writes waiting.

The backup is stood in for by what matters of it here: a reader that holds its snapshot.
"""

import argparse
import asyncio
import time
from itertools import count

from sqlalchemy import select

from balcao.accounts.models import Store
from balcao.accounts.stores import create_store
from balcao.commerce.catalog.products import upsert_products
from balcao.commerce.models import Order, OrderItem
from balcao.commerce.schemas import ProductIn
from balcao.core.models import now
from balcao.inbox.erasing import delete_contact
from balcao.inbox.models import Contact
from balcao.privacy.stores import delete_store
from benchmarks.harness import scratch_store

NUMBERS = count(5511912340000)


async def new_contact(actor):
    async with actor.write() as db:
        return (await db.create(Contact(wa_id=str(next(NUMBERS)), profile_name="Ana Lima"))).id


async def add_products(actor, numbers):
    about = "Tênis de corrida com sola de borracha e cabedal respirável. " * 10
    items = [
        ProductIn(id=str(n), sku=f"S{n}", name=f"Tênis {n}", price_cents=9990, description=about)
        for n in numbers
    ]
    async with actor.write() as db:
        await upsert_products(db, items)


async def add_orders(actor, total):
    order = {"placed_at": now(), "status": "open", "total_cents": 9990, "payment_method": "pix"}
    order |= {"payment_status": "paid", "fulfilment_status": "unfulfilled"}
    order |= {"subtotal_cents": 9990, "discount_cents": 0, "shipping_cents": 0, "digest": 0}
    item = {"position": 0, "product_id": "1", "name": "Tênis", "quantity": 1, "price_cents": 9990}
    ids = list(map(str, range(total)))
    async with actor.write() as db:
        await db.insert_many(Order, (order | {"id": id, "number": id} for id in ids))
        await db.insert_many(OrderItem, (item | {"order_id": id} for id in ids))


async def longest_wait(neighbour, work):
    """The seconds that `work` took, and that the slowest of a neighbour's writes took meanwhile."""
    task, started, longest = asyncio.ensure_future(work), time.perf_counter(), 0.0
    while not task.done():
        asked = time.perf_counter()
        await new_contact(neighbour)
        longest = max(longest, time.perf_counter() - asked)
        await asyncio.sleep(0.05)
    await task
    return f"took {time.perf_counter() - started:.1f} s; a write waited up to {longest:.2f} s"


async def main(orders):
    async with scratch_store() as actor:
        neighbour = await create_store(actor.runtime, "Neighbour")
        for first, size in ((0, 10_000), (10_000, 50_000)):
            await add_products(actor, range(first, size))
            await delete_contact(actor, await new_contact(actor))
            contact, started = await new_contact(actor), time.process_time()
            await delete_contact(actor, contact)
            print(f"A contact among {size} products: {time.process_time() - started:.2f} CPU s")

        contacts = [await new_contact(actor) for _ in range(10)]
        async with actor.runtime.database.read_all() as backup:
            await backup.scalar(select(Store.id))
            erasing = asyncio.gather(*(delete_contact(actor, id) for id in contacts))
            print("Ten contacts during a backup:", await longest_wait(neighbour, erasing))

        await add_orders(actor, orders)
        print(f"A store of {orders} orders:", await longest_wait(neighbour, delete_store(actor)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--orders", type=int, default=200_000)
    asyncio.run(main(parser.parse_args().orders))

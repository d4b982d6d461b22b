"""Sales questions over many orders: the model's tool beside hand-written SQL.

Both sides use the product's connection pool, and must give the same figures.
"""

import argparse
import asyncio
import random
from datetime import timedelta

from sqlalchemy import bindparam, text

from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.store.sales import sales_report
from balcao.commerce.catalog.products import upsert_products
from balcao.commerce.models import Order, OrderItem
from balcao.commerce.reports.periods import DAY, Period, midnight
from balcao.commerce.schemas import ProductIn
from balcao.core.models import UtcDateTime, now
from benchmarks.harness import scratch_store, side_by_side

PRODUCTS, DAYS = 5000, 730
IN_PERIOD = "o.store_id = :store AND o.placed_at >= :start AND o.placed_at < :end"
NOT_CANCELLED = "o.status != 'cancelled'"
TOTALS = f"""
    SELECT count(*) FILTER (WHERE {NOT_CANCELLED}), sum(total_cents) FILTER (WHERE {NOT_CANCELLED}),
        count(*) FILTER (WHERE {NOT_CANCELLED} AND payment_status = 'paid'),
        sum(total_cents) FILTER (WHERE {NOT_CANCELLED} AND payment_status = 'paid')
    FROM orders o WHERE {IN_PERIOD}"""
# CROSS JOIN fixes the order of the loops. Left to choose, SQLite takes minutes.
ITEMS = f"""
    FROM orders o CROSS JOIN order_items i CROSS JOIN products p
    WHERE {IN_PERIOD} AND {NOT_CANCELLED} AND i.store_id = o.store_id AND i.order_id = o.id
        AND p.store_id = o.store_id AND p.id = i.product_id"""
BEST = f"""
    SELECT sum(i.quantity), sum(i.quantity * i.price_cents), min(p.name) {ITEMS}
    GROUP BY p.id ORDER BY 1 DESC, 2 DESC LIMIT 10"""
BRAND = f"SELECT sum(i.quantity), sum(i.quantity * i.price_cents) {ITEMS} AND p.brand_key = 'm7'"
ONE_PRODUCT = f"""
    SELECT sum(i.quantity), sum(i.quantity * i.price_cents)
    FROM products p CROSS JOIN order_items i CROSS JOIN orders o
    WHERE p.store_id = :store AND p.sku_key = 's7' AND i.store_id = p.store_id
        AND i.product_id = p.id AND o.id = i.order_id AND {IN_PERIOD} AND {NOT_CANCELLED}"""
LOCAL_MONTH = {
    True: "strftime('%Y-%m', placed_at, '-3 hours')",
    False: "date_trunc('month', placed_at AT TIME ZONE 'America/Sao_Paulo')",
}
BY_MONTH = f"""
    SELECT count(*), sum(total_cents), {{month}} FROM orders o
    WHERE {IN_PERIOD} AND {NOT_CANCELLED} GROUP BY 3 ORDER BY 3"""
QUESTIONS = [
    # name, the tool's arguments, the SQL, and where the tool gives the SQL's first figure
    ("Orders yesterday", {"period": "yesterday"}, TOTALS, ("totals", "orders")),
    ("Revenue last month", {"period": "last_month"}, TOTALS, ("totals", "orders")),
    ("Revenue in 12 months", {"period": "last_12_months"}, TOTALS, ("totals", "orders")),
    (
        "12 months, by month",
        {"period": "last_12_months", "group_by": "month"},
        BY_MONTH,
        ("groups", 0, "orders"),
    ),
    (
        "Last month's 10 best sellers",
        {"period": "last_month", "group_by": "product"},
        BEST,
        ("groups", 0, "units"),
    ),
    ("One brand last month", {"period": "last_month", "brand": "M7"}, BRAND, ("totals", "units")),
    (
        "One product in 12 months",
        {"period": "last_12_months", "skus": ["S7"]},
        ONE_PRODUCT,
        ("totals", "units"),
    ),
]


async def fill(actor, count):
    chance, start = random.Random(1), now() - timedelta(days=DAYS)
    products = [
        ProductIn(id=f"p{n}", sku=f"S{n}", name=f"P {n}", brand=f"M{n % 50}", price_cents=1000 + n)
        for n in range(PRODUCTS)
    ]
    async with actor.write() as db:
        await upsert_products(db, products)
    for first in range(0, count, 20_000):
        orders, items = [], []
        for n in range(first, min(first + 20_000, count)):
            id, bought = f"{n:08}", chance.choices(products, k=chance.choice([1, 1, 2]))
            cents = sum(product.price_cents for product in bought)
            orders.append(
                {"id": id, "number": id, "placed_at": start + timedelta(days=DAYS * n / count)}
                | {"status": "cancelled" if chance.random() < 0.05 else "open"}
                | {"payment_status": "paid" if chance.random() < 0.8 else "pending"}
                | {"fulfilment_status": "delivered", "subtotal_cents": cents, "total_cents": cents}
                | {"discount_cents": 0, "shipping_cents": 0, "digest": 0}
            )
            items += [
                {"order_id": id, "position": position, "product_id": product.id}
                | {"quantity": chance.randint(1, 3), "price_cents": product.price_cents}
                for position, product in enumerate(bought)
            ]
        async with actor.write() as db:
            await db.insert_many(Order, orders)
            await db.insert_many(OrderItem, items)
    if not actor.runtime.database.is_sqlite:  # What autovacuum does a moment later.
        async with actor.runtime.database.writer.connect() as connection:
            await connection.execution_options(isolation_level="AUTOCOMMIT")
            await connection.execute(text("VACUUM ANALYZE"))


async def compare(actor, name, arguments, sql, path):
    context, database = MerchantContext.of(actor), actor.runtime.database
    period = Period.named(arguments["period"], context.local_now.date())
    query = text(sql.format(month=LOCAL_MONTH[database.is_sqlite])).bindparams(
        bindparam("store", actor.store_id),
        bindparam("start", midnight(period.first, actor.store.zone), UtcDateTime),
        bindparam("end", midnight(period.last + DAY, actor.store.zone), UtcDateTime),
    )

    async def by_hand():
        async with database.reader.connect() as connection:
            return (await connection.execute(query)).all()[0][0]

    async def by_tool():
        figure = (await sales_report.call(context, arguments)).data
        for step in path:
            figure = figure[step]
        return figure

    assert await by_tool() == await by_hand(), name
    tool, hand = await side_by_side(by_tool, by_hand, runs=9)
    print(f"{name:30} tool {tool:7.1f} ms   SQL {hand:7.1f} ms   {tool / hand:.2f} times")


async def main(count):
    async with scratch_store() as actor:
        await fill(actor, count)
        for question in QUESTIONS:
            await compare(actor, *question)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--orders", type=int, default=1_000_000)
    asyncio.run(main(parser.parse_args().orders))

"""Questions about many orders: the model's tool beside hand-written SQL.

Both sides use the product's connection pool, and must give the same figure. The target is at most
twice the SQL's time, or 5 ms more. `--export` also traces the memory of a workbook.
"""

import argparse
import asyncio
import tempfile
import time
import tracemalloc

from sqlalchemy import bindparam, text

from balcao.assistant.merchant.downloads import DownloadQuery, write_report
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.store.products import find_products
from balcao.assistant.merchant.tools.store.sales import sales_report
from balcao.commerce.catalog.batches import in_batches
from balcao.commerce.catalog.products import upsert_products
from balcao.commerce.freshness import note_arrival
from balcao.commerce.reports.periods import Period
from balcao.commerce.schemas import ProductIn
from balcao.core.i18n import format_money
from balcao.core.models import UtcDateTime, now
from benchmarks.harness import scratch_store, side_by_side

DAYS = 730
IN_PERIOD = "o.store_id = :store AND o.placed_at >= :start AND o.placed_at < :end"
SALE = """(o.status != 'cancelled' AND o.payment_status NOT IN ('failed', 'expired')
    AND (o.refunded_cents = 0 OR o.refunded_cents < o.total_cents))"""
NET = "o.total_cents - o.refunded_cents"
SALES = f"FROM orders o WHERE {IN_PERIOD} AND {SALE}"
PENDING = f"o.payment_status = 'pending' AND {SALE}"
# The figures that every answer gives, in one pass.
TOTALS = f"""
    SELECT sum({NET}) FILTER (WHERE {SALE}), count(*) FILTER (WHERE {SALE}),
        count(*) FILTER (WHERE {PENDING}), sum({NET}) FILTER (WHERE {PENDING}),
        sum(o.refunded_cents), count(*) FILTER (WHERE o.status = 'cancelled')
    FROM orders o WHERE {IN_PERIOD}"""
FREIGHT = f"""
    SELECT sum(CASE WHEN o.shipping_cents < {NET} THEN o.shipping_cents ELSE {NET} END),
        sum({NET}), count(*) {SALES}"""
COUPON = f"SELECT sum({NET} - o.shipping_cents), count(*) {SALES} AND o.coupon_code = 'JU15'"
# CROSS JOIN fixes the order of the loops. Left to choose, SQLite takes minutes.
OWN_ITEMS = "i.store_id = o.store_id AND i.order_id = o.id"
WITH_PRODUCTS = f"""
    FROM orders o CROSS JOIN order_items i CROSS JOIN products p
    WHERE {IN_PERIOD} AND {OWN_ITEMS} AND p.store_id = o.store_id AND p.id = i.product_id"""
LINE = "CAST(i.quantity * i.price_cents AS double precision)"
ITEM_NET = f"{LINE} * (o.subtotal_cents - o.discount_cents - o.refunded_cents) / o.subtotal_cents"
UNITS = f"sum(i.quantity), sum({ITEM_NET})"
BEST = f"""
    SELECT {UNITS}, min(p.group_name) {WITH_PRODUCTS} AND {SALE}
    GROUP BY p.group_id ORDER BY 1 DESC, 2 DESC LIMIT 10"""
SIZES = f"""
    SELECT {UNITS} {WITH_PRODUCTS} AND {SALE} GROUP BY p.options ->> 'Tamanho' ORDER BY 1 DESC"""
REFUNDED = f"""
    SELECT sum({LINE} * CASE WHEN o.refunded_cents < o.total_cents THEN o.refunded_cents
        ELSE o.subtotal_cents - o.discount_cents END / o.subtotal_cents),
        sum(i.quantity) FILTER (WHERE {SALE}), sum({ITEM_NET}) FILTER (WHERE {SALE})
    {WITH_PRODUCTS} GROUP BY p.group_id ORDER BY 1 DESC LIMIT 10"""
BRAND = f"SELECT {UNITS} {WITH_PRODUCTS} AND {SALE} AND p.brand_key = 'm7'"
ONE_PRODUCT = f"""
    SELECT {UNITS} FROM products p CROSS JOIN order_items i CROSS JOIN orders o
    WHERE p.store_id = :store AND p.sku_key = 's7' AND i.store_id = p.store_id
        AND i.product_id = p.id AND o.id = i.order_id AND {IN_PERIOD} AND {SALE}"""
PROFIT = f"""
    SELECT sum({ITEM_NET} - i.quantity * i.cost_cents),
        sum({ITEM_NET}) FILTER (WHERE i.cost_cents IS NOT NULL),
        sum({ITEM_NET}) FILTER (WHERE i.cost_cents IS NULL)
    FROM orders o CROSS JOIN order_items i WHERE {IN_PERIOD} AND {OWN_ITEMS} AND {SALE}"""
BUYER = """coalesce(o.buyer_document_hash,
    max(o.buyer_document_hash) OVER (PARTITION BY o.buyer_email_hash), o.buyer_email_hash)"""
BEST_BUYERS = f"""
    SELECT sum(cents), count(*) FROM (SELECT {BUYER} AS buyer, {NET} AS cents {SALES}) AS sales
    GROUP BY buyer ORDER BY 1 DESC LIMIT 10"""
REPEAT_BUYERS = f"""
    SELECT count(*) FILTER (WHERE ever > 1), count(*) FROM (
        SELECT count(*) AS ever FROM (
            SELECT {BUYER} AS buyer, o.placed_at FROM orders o
            WHERE o.store_id = :store AND o.placed_at < :end AND {SALE}) AS sales
        GROUP BY buyer HAVING max(placed_at) >= :start) AS buyers"""
STOCK_VALUE = """
    SELECT sum(stock * cost_cents), sum(stock), sum(stock * price_cents),
        sum(stock) FILTER (WHERE cost_cents IS NULL)
    FROM products WHERE store_id = :store AND stock > 0"""
REORDER = f"""
    SELECT sum(units - p.stock), sum((units - p.stock) * p.cost_cents), p.supplier FROM (
        SELECT coalesce(i.product_id, '') AS id, sum(i.quantity) AS units
        FROM orders o CROSS JOIN order_items i WHERE {IN_PERIOD} AND {OWN_ITEMS} AND {SALE}
        GROUP BY 1) AS sold CROSS JOIN products p
    WHERE p.store_id = :store AND p.id = sold.id AND p.stock <= units
    GROUP BY p.supplier ORDER BY 1 DESC LIMIT 10"""
LOCAL_TIMES = {
    True: {
        "month": "strftime('%Y-%m', placed_at, '-3 hours')",
        "weekday": "(strftime('%w', placed_at, '-3 hours') + 6) % 7",
        "hour": "strftime('%H', placed_at, '-3 hours')",
    },
    False: {
        "month": "date_trunc('month', placed_at AT TIME ZONE 'America/Sao_Paulo')",
        "weekday": "extract(isodow FROM placed_at AT TIME ZONE 'America/Sao_Paulo')",
        "hour": "extract(hour FROM placed_at AT TIME ZONE 'America/Sao_Paulo')",
    },
}


def grouped(by, order):
    return f"SELECT count(*), sum({NET}), {by} {SALES} GROUP BY 3 ORDER BY {order}"


def questions(month):
    """Each has its name, the tool's arguments, the SQL, and the path to the SQL's first figure."""
    last, year = {"period": "last_month"}, {"period": "last_12_months"}
    pace = {"pace_from": month.first, "pace_to": month.last, "runs_out_within_days": month.days}
    most = "groups 0 orders"
    return [
        ("Sales yesterday", {"period": "yesterday"}, TOTALS, "totals revenue"),
        ("Sales last month", last, TOTALS, "totals revenue"),
        ("Sales in 12 months", year, TOTALS, "totals revenue"),
        ("12 months, by month", year | {"group_by": "month"}, grouped("{month}", 3), most),
        ("12 months, by weekday", year | {"group_by": "weekday"}, grouped("{weekday}", 3), most),
        ("12 months, by hour", year | {"group_by": "hour"}, grouped("{hour}", 3), most),
        (
            "12 months, by channel",
            year | {"group_by": "channel"},
            grouped("channel", "1 DESC"),
            most,
        ),
        ("Best sellers", last | {"group_by": "product"}, BEST, "groups 0 units"),
        ("Sizes", last | {"option": "Tamanho"}, SIZES, "groups 0 units"),
        ("One brand", last | {"brand": "M7"}, BRAND, "totals units"),
        ("One product in 12 months", year | {"skus": ["S7"]}, ONE_PRODUCT, "totals units"),
        ("Gross profit", last | {"include": ["profit"]}, PROFIT, "totals gross_profit"),
        ("Freight", last | {"include": ["freight"]}, FREIGHT, "totals freight_charged"),
        (
            "Refunds by product",
            last | {"group_by": "product", "rank_by": "refunds"},
            REFUNDED,
            "groups 0 refunded",
        ),
        ("A coupon", last | {"coupon_code": "JU15"}, COUPON, "totals revenue_without_freight"),
        (
            "Best buyers",
            last | {"group_by": "buyer", "rank_by": "revenue"},
            BEST_BUYERS,
            "groups 0 revenue",
        ),
        (
            "Repeat buyers",
            last | {"include": ["repeat_buyers"]},
            REPEAT_BUYERS,
            "buyers repeat_buyers",
        ),
        ("Stock value", {"limit": 0}, STOCK_VALUE, "stock_cost"),
        ("To order, by supplier", pace | {"group_by": "supplier"}, REORDER, "groups 0 to_order"),
    ]


def product(n):
    return ProductIn(
        id=f"p{n}",
        sku=f"S{n}",
        name=f"P {n}",
        brand=f"M{n % 50}",
        supplier=f"F{n % 23}",
        group_id=f"g{n // 4}",
        options={"Tamanho": ("P", "M", "G", "GG")[n % 4]},
        price_cents=3000 + n % 5000,
        cost_cents=1500 if n % 15 else None,
        stock=n % 7,
    )


def draw(salt, below):
    """SQL for a whole number under `below`, which looks random and is the same for the same `n`."""
    return f"((n * {7919 + 104 * salt} % 999983) * (n * {6007 + 58 * salt} % 999979) / 7 % {below})"


def filling(on_sqlite, count, product_count):
    """SQL that makes up the orders inside the database, many times quicker than sending them."""
    second = f"{int(now().timestamp()) - DAYS * 86_400} + n * {DAYS * 86_400} / {count}"
    placed_at = (
        f"datetime({second}, 'unixepoch') || '.000000'" if on_sqlite else f"to_timestamp({second})"
    )
    id, hashed = "'' || (100000000 + n)", "'00000000000000000000000' || (100000000 + buyer)"
    # A third of the orders have a second item, and half of the buyers give a document.
    yield f"""
        CREATE TEMP TABLE lines AS
        WITH RECURSIVE numbers(n) AS (
            SELECT CAST(1 AS bigint) UNION ALL SELECT n + 1 FROM numbers WHERE n < {2 * count})
        SELECT (n - 1) / 2 AS n, (n - 1) % 2 AS place, {draw(1, product_count)} AS product,
            1 + {draw(2, 3)} AS quantity
        FROM numbers WHERE n % 2 = 1 OR n % 3 = 0"""
    yield f"""
        INSERT INTO orders (store_id, id, number, placed_at, status, payment_status,
            fulfilment_status, channel, coupon_code, buyer_email_hash, buyer_document_hash,
            subtotal_cents, discount_cents, shipping_cents, total_cents, refunded_cents, digest)
        SELECT :store, {id}, {id}, {placed_at},
            CASE WHEN {draw(3, 100)} < 5 THEN 'cancelled' ELSE 'open' END,
            CASE WHEN payment < 85 THEN 'paid' WHEN payment < 95 THEN 'pending' ELSE 'failed' END,
            'delivered',
            CASE {draw(4, 4)} WHEN 0 THEN 'WhatsApp' WHEN 1 THEN 'Instagram' ELSE 'Site' END,
            CASE WHEN coupon = 0 THEN 'JU15' END,
            {hashed}, CASE WHEN buyer % 2 = 0 THEN {hashed} END,
            cents, discount, 1500, cents - discount + 1500,
            CASE {draw(5, 50)} WHEN 0 THEN 1000 WHEN 1 THEN cents - discount + 1500 ELSE 0 END, 0
        FROM (
            SELECT *, CASE WHEN coupon = 0 THEN cents / 10 ELSE 0 END AS discount FROM (
                SELECT n, CAST(sum(quantity * (3000 + product % 5000)) AS bigint) AS cents,
                    {draw(6, 10)} AS coupon, {draw(7, 100)} AS payment, {draw(8, count)} AS buyer
                FROM lines GROUP BY n) AS sums) AS drawn
        ORDER BY n"""
    yield f"""
        INSERT INTO order_items
            (store_id, order_id, position, product_id, quantity, price_cents, cost_cents)
        SELECT :store, {id}, place, 'p' || product, quantity, 3000 + product % 5000,
            CASE WHEN product % 15 > 0 THEN 1500 END
        FROM lines"""


async def fill(actor, count, product_count):
    for numbers in in_batches(range(product_count)):
        async with actor.write() as db:
            await upsert_products(db, list(map(product, numbers)))
    async with actor.write() as db:
        for sql in filling(db.is_sqlite, count, product_count):
            store = [bindparam("store", actor.store_id)] if ":store" in sql else []
            await db.execute(text(sql).bindparams(*store))
        await note_arrival(db, "pushed_orders")
    if not actor.runtime.database.is_sqlite:  # What autovacuum does a moment later.
        async with actor.runtime.database.writer.connect() as connection:
            await connection.execution_options(isolation_level="AUTOCOMMIT")
            await connection.execute(text("VACUUM ANALYZE"))


async def compare(context, clock, name, arguments, sql, path):
    actor, database = context.actor, context.actor.runtime.database
    tool = sales_report if "period" in arguments else find_products
    period = Period.named(arguments.get("period", "last_month"), context.local_now.date())
    start, end = period.bounds(actor.store.zone)
    values = [
        bindparam("store", actor.store_id),
        bindparam("start", start, UtcDateTime),
        bindparam("end", end, UtcDateTime),
    ]
    query = text(sql.format(**LOCAL_TIMES[database.is_sqlite]))
    query = query.bindparams(*(value for value in values if f":{value.key}" in sql))

    async def by_hand():
        async with database.reader.connect() as connection:
            return round((await connection.execute(query)).all()[0][0] or 0)

    async def by_tool():
        figure = (await tool.call(context, arguments)).data
        for step in path.split():
            figure = figure[int(step) if step.isdigit() else step]
        return figure

    wanted, given = await by_hand(), await by_tool()
    assert given in (wanted, format_money(wanted)), (name, given, wanted)
    ours, hand = await side_by_side(by_tool, by_hand, runs=5, clock=clock)
    missed = "" if ours <= max(2 * hand, hand + 5) else "   missed"
    times = f"tool {ours:7.1f} ms   SQL {hand:7.1f} ms   {ours / hand:.2f} times"
    print(f"{name:26} {times}{missed}", flush=True)


async def export(actor, period):
    query = DownloadQuery(report="find_orders", arguments=f'{{"period": "{period}"}}')
    tracemalloc.start()
    started = time.process_time()
    with tempfile.TemporaryFile() as file:
        await write_report(actor, query, file)
        size = file.tell() / 1e6
    seconds, peak = time.process_time() - started, tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    print(f"Workbook of {period}: {size:.1f} MB, {seconds:.0f} CPU s traced, peak {peak:.1f} MB")


async def main(options):
    async with scratch_store() as actor:
        started = time.process_time()
        await fill(actor, options.orders, options.products)
        print(
            f"Filled with {time.process_time() - started:.0f} s of this process's CPU", flush=True
        )
        context = MerchantContext.of(actor)
        clock = time.process_time if options.cpu else time.perf_counter
        for question in questions(Period.named("last_month", context.local_now.date())):
            if options.only in question[0]:
                await compare(context, clock, *question)
        for period in options.export:
            await export(actor, period)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--orders", type=int, default=1_000_000)
    parser.add_argument("--products", type=int, default=100_000)
    parser.add_argument("--cpu", action="store_true", help="CPU time, for SQLite on a busy machine")
    parser.add_argument("--only", default="", help="questions whose name holds this")
    parser.add_argument("--export", nargs="*", default=[], help="periods, such as last_month")
    asyncio.run(main(parser.parse_args()))

"""Writing orders as a platform or a file has them."""

import asyncio
import hashlib
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from pydantic_core import to_json
from sqlalchemy import delete, func, select

from balcao.commerce.bulk_sql import fetch_rows, one_of
from balcao.commerce.buyers import BUYER_COLUMNS, Hashes, hashes_to_keep, lock_orders
from balcao.commerce.catalog.words import words
from balcao.commerce.models import Order, OrderItem, Product
from balcao.commerce.schemas import OrderIn, Upserted
from balcao.core.db import TenantDb
from balcao.text.folding import fold

Row = dict[str, Any]
#: An item's SKU and name.
Label = tuple[str | None, str | None]
#: The options after a product's name, as in `Bota (Azul, 38)` or `Bota - Azul / 38`.
_OPTIONS = re.compile(r" \([^()]*\)$| - (?!.* - ).*$")
_BUYER_KEYS = [column.key for column in BUYER_COLUMNS]


class Stored(NamedTuple):
    digest: int | None = None
    buyer: Hashes = Hashes()
    origin: str | None = None


async def upsert_orders(
    db: TenantDb, items: Sequence[OrderIn], *, origins: Mapping[str, str] | None = None
) -> Upserted:
    """Add or replace orders, each with all its items. A file gives their `origins`, by id."""
    await lock_orders(db)
    latest = {item.id: item for item in items}
    query = select(Order.id, Order.digest, Order.origin, *BUYER_COLUMNS)
    stored = {
        id: Stored(digest, Hashes(*buyer), origin)
        for id, digest, origin, *buyer in await db.execute(
            query.where(one_of(db, Order.id, latest))
        )
    }
    buyers = await hashes_to_keep(db, {id: each.buyer for id, each in latest.items() if each.buyer})
    unnamed = [item for order in latest.values() for item in order.items if not item.product_id]
    products = await find_products(db, {(item.sku, item.name) for item in unnamed})
    orders, lines, unchanged = await asyncio.to_thread(
        _changed_rows, latest.values(), stored, products, buyers, origins or {}
    )
    replaced = [row["id"] for row in orders if row["id"] in stored]
    await _fill_costs(db, lines, replaced)
    if replaced:
        await delete_orders(db, replaced)
    await db.insert_many(Order, orders)
    await db.insert_many(OrderItem, lines)
    created = len(latest) - len(stored)
    return Upserted(created=created, updated=len(stored) - unchanged, unchanged=unchanged)


async def find_products(db: TenantDb, labels: Iterable[Label]) -> dict[Label, str]:
    """The one product with each item's SKU or, failing that, with its name."""
    skus = {(sku, name): fold(sku or "") for sku, name in labels}
    query = (
        select(Product.sku_key, func.min(Product.id))
        .where(one_of(db, Product.sku_key, set(skus.values()) - {""}))
        .group_by(Product.sku_key)
        .having(func.count() == 1)
    )
    by_sku = dict((await db.execute(query)).all())
    found = {label: by_sku[sku] for label, sku in skus.items() if sku in by_sku}
    return found | await _find_by_name(db, skus.keys() - found.keys())


async def _find_by_name(db: TenantDb, labels: Collection[Label]) -> dict[Label, str]:
    """Many stores give no SKUs, or the same one to all of a product's variants."""
    if not (names := {name for _sku, name in labels if name}):
        return {}
    titles = names | {_OPTIONS.sub("", name) for name in names}
    named = one_of(db, Product.name, names) | one_of(db, Product.group_name, titles)
    namesakes = defaultdict(list)
    for row in await db.execute(select(Product.id, Product.sku_key, Product.name).where(named)):
        # A spreadsheet drops the zeros before a number.
        namesakes[*words(row.name)].append((row.id, row.sku_key.lstrip("0")))
    found: dict[Label, str] = {}
    for sku, name in labels:
        code = fold(sku or "").lstrip("0")
        ids = [id for id, own in namesakes[*words(name or "")] if not code or own in (code, "")]
        if name and len(ids) == 1:
            found[sku, name] = ids[0]
    return found


def _changed_rows(
    orders: Iterable[OrderIn],
    stored: Mapping[str, Stored],
    products: Mapping[Label, str],
    buyers: Mapping[str, Hashes],
    origins: Mapping[str, str],
) -> tuple[list[Row], list[Row], int]:
    """The orders and items to write, and how many orders are as they were."""
    changed, lines, unchanged = [], [], 0
    for order in orders:
        row = order.model_dump()
        for item in row["items"]:
            item["product_id"] = item["product_id"] or products.get((item["sku"], item["name"]))
        row["digest"] = int.from_bytes(hashlib.sha256(to_json(row)).digest()[:8], signed=True)
        old = stored.get(order.id, Stored())
        buyer = buyers.get(order.id, old.buyer)
        is_same = (row["digest"], buyer) == (old.digest, old.buyer)
        unchanged += is_same
        if not is_same or origins.get(order.id, old.origin) != old.origin:
            row.update(zip(_BUYER_KEYS, buyer, strict=True), origin=origins.get(order.id))
            for position, item in enumerate(row.pop("items")):
                lines.append(item | {"order_id": order.id, "position": position})
            changed.append(row)
    return changed, lines, unchanged


async def _fill_costs(db: TenantDb, lines: Sequence[Row], replaced: Collection[str]) -> None:
    """An item keeps the cost that it was sold at, though its order is sent again much later."""
    lines = [line for line in lines if line["cost_cents"] is None and line["product_id"]]
    if not lines:
        return
    earlier = select(OrderItem.order_id, OrderItem.product_id, OrderItem.cost_cents).where(
        one_of(db, OrderItem.order_id, replaced), OrderItem.cost_cents.is_not(None)
    )
    sold_at = {(order, product): cents for order, product, cents in await db.execute(earlier)}
    today = await todays_costs(db, {line["product_id"] for line in lines})
    for line in lines:
        product = line["product_id"]
        line["cost_cents"] = sold_at.get((line["order_id"], product), today.get(product))


async def todays_costs(db: TenantDb, ids: Collection[str]) -> dict[str, int | None]:
    return dict(await fetch_rows(db, (Product.id, Product.cost_cents), one_of(db, Product.id, ids)))


async def delete_orders(db: TenantDb, ids: Collection[str]) -> None:
    await db.execute(delete(Order).where(one_of(db, Order.id, ids)))

"""Writing orders as a platform or a file has them."""

import asyncio
import hashlib
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from pydantic_core import to_json
from sqlalchemy import delete, func, select

from balcao.commerce.bulk_sql import fetch_rows, insert_rows, one_of
from balcao.commerce.buyers import BUYER_COLUMNS, Hashes, hashes_to_keep, lock_orders
from balcao.commerce.catalog.words import words
from balcao.commerce.freshness import note_arrival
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


_NEW = Stored()


class SoldProducts:
    """The product of each item and today's costs, looked up once for any number of batches."""

    def __init__(self) -> None:
        self.ids: dict[Label, str | None] = {}
        self.costs: dict[str, int | None] = {}

    async def find(self, db: TenantDb, labels: Iterable[Label]) -> None:
        if new := {label for label in labels if label not in self.ids}:
            self.ids.update(dict.fromkeys(new) | await _find_products(db, new))

    async def find_costs(self, db: TenantDb, ids: Iterable[str | None]) -> None:
        if new := {id for id in ids if id and id not in self.costs}:
            found = await fetch_rows(
                db, (Product.id, Product.cost_cents), one_of(db, Product.id, new)
            )
            self.costs.update(dict.fromkeys(new) | dict(found))


async def upsert_orders(db: TenantDb, items: Sequence[OrderIn]) -> Upserted:
    """Add or replace orders, each with all its items."""
    rows = await asyncio.to_thread(lambda: [it.model_dump() | {"buyer": it.buyer} for it in items])
    return await upsert_order_rows(db, rows, SoldProducts())


async def upsert_order_rows(db: TenantDb, rows: Sequence[Row], sold: SoldProducts) -> Upserted:
    """Each row has every field of a valid `OrderIn`, and may have an `origin`. They are used up."""
    await lock_orders(db)
    latest = {row["id"]: row for row in rows}
    query = select(Order.id, Order.digest, Order.origin, *BUYER_COLUMNS)
    stored = {
        id: Stored(digest, Hashes(*buyer), origin)
        for id, digest, origin, *buyer in await db.execute(
            query.where(one_of(db, Order.id, latest))
        )
    }
    named = {id: buyer for id, row in latest.items() if (buyer := row.pop("buyer"))}
    buyers = await hashes_to_keep(db, named)
    items = (item for row in latest.values() for item in row["items"] if not item["product_id"])
    await sold.find(db, ((item["sku"], item["name"]) for item in items))
    orders, lines, unchanged = await asyncio.to_thread(
        _changed_rows, latest.values(), stored, sold.ids, buyers
    )
    replaced = [row["id"] for row in orders if row["id"] in stored]
    await _fill_costs(db, lines, replaced, sold)
    if replaced:
        await delete_orders(db, replaced)
    await insert_rows(db, Order, orders)
    await insert_rows(db, OrderItem, lines)
    if orders:
        await note_arrival(db, "edited_orders")
    created = len(latest) - len(stored)
    return Upserted(created=created, updated=len(stored) - unchanged, unchanged=unchanged)


async def _find_products(db: TenantDb, labels: Iterable[Label]) -> dict[Label, str]:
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
    orders: Iterable[Row],
    stored: Mapping[str, Stored],
    products: Mapping[Label, str | None],
    buyers: Mapping[str, Hashes],
) -> tuple[list[Row], list[Row], int]:
    """The orders and items to write, and how many orders are as they were."""
    changed, lines, unchanged = [], [], 0
    for row in orders:
        id, origin = row["id"], row.pop("origin", None)
        for item in row["items"]:
            item["product_id"] = item["product_id"] or products.get((item["sku"], item["name"]))
        row["digest"] = int.from_bytes(hashlib.sha256(to_json(row)).digest()[:8], signed=True)
        old = stored.get(id, _NEW)
        buyer = buyers.get(id, old.buyer)
        is_same = (row["digest"], buyer) == (old.digest, old.buyer)
        unchanged += is_same
        if not is_same or origin not in (None, old.origin):
            row.update(zip(_BUYER_KEYS, buyer, strict=True), origin=origin)
            for position, item in enumerate(row.pop("items")):
                item["order_id"], item["position"] = id, position
                lines.append(item)
            changed.append(row)
    return changed, lines, unchanged


async def _fill_costs(
    db: TenantDb, lines: Sequence[Row], replaced: Collection[str], sold: SoldProducts
) -> None:
    """An item keeps the cost that it was sold at, though its order is sent again much later."""
    lines = [line for line in lines if line["cost_cents"] is None and line["product_id"]]
    if not lines:
        return
    earlier = select(OrderItem.order_id, OrderItem.product_id, OrderItem.cost_cents).where(
        one_of(db, OrderItem.order_id, replaced), OrderItem.cost_cents.is_not(None)
    )
    kept = await db.execute(earlier) if replaced else ()
    sold_at = {(order, product): cents for order, product, cents in kept}
    await sold.find_costs(db, (line["product_id"] for line in lines))
    for line in lines:
        product = line["product_id"]
        line["cost_cents"] = sold_at.get((line["order_id"], product), sold.costs[product])


async def delete_orders(db: TenantDb, ids: Collection[str]) -> None:
    await db.execute(delete(Order).where(one_of(db, Order.id, ids)))
    await note_arrival(db, "edited_orders")

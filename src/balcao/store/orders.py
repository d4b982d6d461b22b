"""Writing orders as a platform or a file has them."""

import asyncio
import hashlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from pydantic_core import to_json
from sqlalchemy import delete, func, select

from balcao.core.db import TenantDb
from balcao.core.text import fold
from balcao.store.bulk import one_of
from balcao.store.models import Order, OrderItem, Product
from balcao.store.schemas import OrderIn, Upserted

Row = dict[str, Any]


async def upsert_orders(db: TenantDb, items: Sequence[OrderIn]) -> Upserted:
    """Add or replace orders, each with all its items."""
    await db.lock("orders")
    latest = {item.id: item for item in items}
    found = await db.execute(select(Order.id, Order.digest).where(one_of(db, Order.id, latest)))
    stored = dict(found.all())
    by_sku = await _products_by_sku(db, latest.values())
    orders, lines = await asyncio.to_thread(_changed_rows, latest.values(), stored, by_sku)
    if replaced := [row["id"] for row in orders if row["id"] in stored]:
        await delete_orders(db, replaced)
    await db.insert_many(Order, orders)
    await db.insert_many(OrderItem, lines)
    return Upserted(
        created=len(orders) - len(replaced),
        updated=len(replaced),
        unchanged=len(latest) - len(orders),
    )


async def _products_by_sku(db: TenantDb, orders: Iterable[OrderIn]) -> dict[str, str]:
    """The products of the items that name none. A SKU that several share names no product."""
    skus = {item.sku for order in orders for item in order.items if not item.product_id}
    query = (
        select(Product.sku_key, func.min(Product.id))
        .where(one_of(db, Product.sku_key, {fold(sku) for sku in skus if sku}))
        .group_by(Product.sku_key)
        .having(func.count() == 1)
    )
    return dict((await db.execute(query)).all())


def _changed_rows(
    orders: Iterable[OrderIn], stored: Mapping[str, int], by_sku: Mapping[str, str]
) -> tuple[list[Row], list[Row]]:
    changed, lines = [], []
    for order in orders:
        row = order.model_dump()
        for item in row["items"]:
            item["product_id"] = item["product_id"] or by_sku.get(fold(item["sku"] or ""))
        row["digest"] = int.from_bytes(hashlib.sha256(to_json(row)).digest()[:8], signed=True)
        if row["digest"] != stored.get(order.id):
            for position, item in enumerate(row.pop("items")):
                lines.append(item | {"order_id": order.id, "position": position})
            changed.append(row)
    return changed, lines


async def delete_orders(db: TenantDb, ids: Collection[str]) -> None:
    await db.execute(delete(Order).where(one_of(db, Order.id, ids)))

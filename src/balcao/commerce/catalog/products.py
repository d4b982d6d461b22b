"""Writing products as a platform or a file has them."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import delete, select, update

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.buyers import lock_orders
from balcao.commerce.catalog.price_history import strike_brief_rises
from balcao.commerce.catalog.words import search_text
from balcao.commerce.events import lock_catalogue, products_changed
from balcao.commerce.freshness import note_arrival
from balcao.commerce.models import OrderItem, PriceChange, Product, ProductCategory, WaitingValue
from balcao.commerce.reconciling import keep_waiting_values
from balcao.commerce.schemas import ProductIn, Upserted
from balcao.core.db import TenantDb
from balcao.core.models import now
from balcao.text.folding import fold

Row = dict[str, Any]
_FIELDS = list(ProductIn.model_fields)


async def upsert_products(
    db: TenantDb, items: Sequence[ProductIn], *, partial: bool = False
) -> Upserted:
    """Add or replace products. With `partial`, a field that was not set keeps its stored value."""
    await lock_catalogue(db)
    latest = await keep_waiting_values(db, {item.id: item for item in items}, partial=partial)
    query = select(*(getattr(Product, name) for name in _FIELDS))
    found = await db.execute(query.where(one_of(db, Product.id, latest)))
    stored = {row.id: row._asdict() for row in found}
    rows = await asyncio.to_thread(_changed_rows, latest, stored, partial)
    if rows:
        await db.upsert_many(Product, rows, update=rows[0].keys() - {"id"})
        await _link_categories(db, rows, stored)
        await _record_prices(db, rows, stored)
        await _cost_earlier_sales(db, rows, stored)
        await products_changed.send(db, [row["id"] for row in rows])
    if latest:
        await note_arrival(db, "products")
    created = len(latest) - len(stored)
    return Upserted(created=created, updated=len(rows) - created, unchanged=len(latest) - len(rows))


def _changed_rows(
    items: Mapping[str, ProductIn], stored: Mapping[str, Row], partial: bool
) -> list[Row]:
    rows, moment = [], now()
    for id, item in items.items():
        old = stored.get(id)
        row = old | item.model_dump(exclude_unset=True) if old and partial else item.model_dump()
        row["category_ids"] = list(dict.fromkeys(row["category_ids"]))
        row["tags"] = list(dict.fromkeys(filter(None, row["tags"])))
        row["image_url"], row["supplier"] = row["image_url"] or None, row["supplier"] or None
        row["brand"], row["group_id"] = row["brand"] or None, row["group_id"] or None
        if row != old:
            named_by = [row[name] for name in ("name", "group_name", "sku", "brand", "barcode")]
            row["search_text"] = search_text(*named_by, *row["options"].values())
            row["sku_key"] = fold(row["sku"])
            row["brand_key"] = row["brand"] and fold(row["brand"])
            row["updated_at"] = moment
            rows.append(row)
    return rows


async def _link_categories(db: TenantDb, rows: list[Row], stored: Mapping[str, Row]) -> None:
    moved = {
        row["id"]: row["category_ids"]
        for row in rows
        if row["category_ids"] != stored.get(row["id"], {}).get("category_ids", [])
    }
    if relinked := moved.keys() & stored.keys():
        await db.execute(
            delete(ProductCategory).where(one_of(db, ProductCategory.product_id, relinked))
        )
    await db.insert_many(
        ProductCategory,
        ({"product_id": id, "category_id": each} for id, ids in moved.items() for each in ids),
    )


async def _record_prices(db: TenantDb, rows: list[Row], stored: Mapping[str, Row]) -> None:
    await db.insert_many(
        PriceChange,
        (
            {
                "product_id": row["id"],
                "changed_at": row["updated_at"],
                "old_cents": old["price_cents"],
                "new_cents": row["price_cents"],
                "undone": False,
            }
            for row in rows
            if (old := stored.get(row["id"])) and old["price_cents"] != row["price_cents"]
        ),
    )
    fallen = [r["id"] for r in rows if r["price_cents"] < stored.get(r["id"], r)["price_cents"]]
    await strike_brief_rises(db, fallen, rows[0]["updated_at"])


async def _cost_earlier_sales(db: TenantDb, rows: list[Row], stored: Mapping[str, Row]) -> None:
    """A product's first known cost is that of its earlier sales, whichever file came first."""
    first = [
        row["id"]
        for row in rows
        if row["cost_cents"] is not None and stored.get(row["id"], {}).get("cost_cents") is None
    ]
    if first:
        await lock_orders(db)
        cost = select(Product.cost_cents).where(
            Product.store_id == OrderItem.store_id, Product.id == OrderItem.product_id
        )
        lacking = (one_of(db, OrderItem.product_id, first), OrderItem.cost_cents.is_(None))
        costed = update(OrderItem).where(*lacking).values(cost_cents=cost.scalar_subquery())
        await db.execute(costed.execution_options(synchronize_session=False))


async def delete_products(db: TenantDb, ids: Sequence[str]) -> None:
    await lock_catalogue(db)
    await db.execute(delete(Product).where(one_of(db, Product.id, ids)))
    of_products = one_of(db, WaitingValue.id, ids) & (WaitingValue.field != "coupon")
    await db.execute(delete(WaitingValue).where(of_products))
    await products_changed.send(db, ids)

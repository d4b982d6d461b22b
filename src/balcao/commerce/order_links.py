"""Linking the items of orders to products that arrived after them."""

from sqlalchemy import select, tuple_

from balcao.commerce.buyers import lock_orders
from balcao.commerce.models import OrderItem
from balcao.commerce.orders import SoldProducts
from balcao.core.runtime import Tenant

_BATCH = 2_000
_UNLINKED = OrderItem.product_id.is_(None)
_KEY = (OrderItem.order_id, OrderItem.position)
_COLUMNS = [getattr(OrderItem, column.key) for column in OrderItem.__table__.columns]


async def link_items(tenant: Tenant) -> None:
    """An item that had no cost of its own takes its product's."""
    sold = SoldProducts()
    async with tenant.read() as db:
        labels = await db.execute(select(OrderItem.sku, OrderItem.name).where(_UNLINKED).distinct())
        await sold.find(db, ((sku, name) for sku, name in labels))
        await sold.find_costs(db, sold.ids.values())
    if not sold.costs:
        return
    last: tuple[str, int] | None = ("", 0)
    while last:
        async with tenant.write_in_bulk() as db:
            await lock_orders(db)
            later = select(*_COLUMNS).where(_UNLINKED, tuple_(*_KEY) > last).order_by(*_KEY)
            items = (await db.execute(later.limit(_BATCH))).all()
            linked = [
                item._asdict() | {"product_id": id, "cost_cents": item.cost_cents or sold.costs[id]}
                for item in items
                if (id := sold.ids.get((item.sku, item.name)))
            ]
            await db.upsert_many(OrderItem, linked, update=["product_id", "cost_cents"])
        last = (items[-1].order_id, items[-1].position) if len(items) == _BATCH else None

"""What products sold for lately."""

from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import func, select, update
from sqlalchemy.orm import aliased

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.models import Order, OrderItem, PriceChange, Product
from balcao.core.db import TenantDb

#: A rise that is taken back this soon does not count towards the 30-day high.
BRIEF_RISE = timedelta(hours=48)


async def strike_brief_rises(db: TenantDb, ids: Collection[str], moment: datetime) -> None:
    """Call it for products whose list price has just fallen, once the fall is recorded."""
    if not ids:
        return
    since, rise = moment - BRIEF_RISE, aliased(PriceChange)
    # Each is a lookup by key. As a join, PostgreSQL plans it badly for a store that is new to it.
    price_now = select(Product.price_cents).where(
        Product.store_id == db.store_id, Product.id == PriceChange.product_id
    )
    before_the_rise = (
        select(func.max(rise.old_cents))
        .where(rise.store_id == db.store_id, rise.product_id == PriceChange.product_id)
        .where(rise.changed_at >= since, rise.changed_at < PriceChange.changed_at)
        .where(rise.old_cents < PriceChange.old_cents)
    )
    strike = update(PriceChange).where(
        PriceChange.store_id == db.store_id,
        one_of(db, PriceChange.product_id, ids),
        PriceChange.changed_at >= since,
        price_now.correlate(PriceChange).scalar_subquery()
        <= before_the_rise.correlate(PriceChange).scalar_subquery(),
    )
    await (await db.connection()).execute(strike.values(undone=True))


async def recent_prices(db: TenantDb, ids: Collection[str], since: datetime) -> dict[str, int]:
    """Each product's lowest earlier list price or, if that is less, the most that anyone paid."""
    listed = (
        select(PriceChange.product_id, func.min(PriceChange.old_cents))
        .where(one_of(db, PriceChange.product_id, ids), PriceChange.changed_at > since)
        .where(~PriceChange.undone)
        .group_by(PriceChange.product_id)
    )
    paid = (
        select(OrderItem.product_id, func.max(OrderItem.price_cents))
        .join(Order, (Order.store_id == OrderItem.store_id) & (Order.id == OrderItem.order_id))
        .where(one_of(db, OrderItem.product_id, ids), Order.placed_at > since)
        .where(OrderItem.price_cents > 0)
        .group_by(OrderItem.product_id)
    )
    recent = dict((await db.execute(listed)).all())
    for id, cents in await db.execute(paid):
        if id is not None:
            recent[id] = min(cents, recent.get(id, cents))
    return recent

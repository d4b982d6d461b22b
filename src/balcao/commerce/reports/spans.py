"""Some products' sales between two instants, which need not be whole days."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import func, select

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.models import Order, OrderItem
from balcao.commerce.reports.definition import ITEMS_OF_ORDER, NO_VALUE, SALE
from balcao.commerce.reports.figures import Figures, count_orders, item_sums
from balcao.commerce.reports.sales import labelled
from balcao.core.db import TenantDb


async def sales_between(
    db: TenantDb, product_ids: Collection[str], start: datetime, end: datetime
) -> Figures:
    """Both instants are included. The caller checks that the orders on record cover them."""
    sums = item_sums({"profit"}, None) | {"orders": count_orders(None, among_items=True)}
    # No index serves an expression, which keeps SQLite from reading all that they ever sold.
    chosen = one_of(db, func.coalesce(OrderItem.product_id, NO_VALUE), product_ids)
    query = select(*labelled(sums)).select_from(Order).join(OrderItem, ITEMS_OF_ORDER)
    found = await db.execute(query.where(SALE, Order.placed_at.between(start, end), chosen))
    return Figures.of(found.one()._asdict())

"""How fast products sell, over days for which the orders are known."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Subquery, func, select

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.models import Order, OrderItem, Product
from balcao.commerce.reports.coverage import Coverage
from balcao.commerce.reports.definition import ITEMS_OF_ORDER, NO_VALUE, SALE
from balcao.commerce.reports.periods import DAY, Period
from balcao.commerce.reports.sales import has_unmatched_items
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.text.folding import fold

RATE_DAYS = 30


@dataclass(frozen=True)
class Pace:
    """The sales from `start` until just before `end`."""

    start: datetime
    end: datetime
    #: What the units sold are divided by. A young store has had fewer days than were asked for.
    days: int

    @classmethod
    def recent(cls, coverage: Coverage, days: int = RATE_DAYS) -> "Pace":
        """The last days of the data. Counting from today would take missing orders for none."""
        end = coverage.end or coverage.moment
        age = math.ceil((end - coverage.start) / DAY) if coverage.start else days
        return cls(end - days * DAY, end + timedelta.resolution, max(1, min(days, age)))

    @classmethod
    def during(cls, coverage: Coverage, period: Period) -> "Pace":
        """Some other days, such as the last Black Friday's."""
        if (known := coverage.part_of(period)) is None or coverage.start is None:
            raise Invalid(_("No orders are on record for those days."))
        first = max(known.first, coverage.start.astimezone(coverage.zone).date())
        return cls(*known.bounds(coverage.zone), days=(known.last - first).days + 1)

    @property
    def _holds_sale(self) -> ColumnElement[bool]:
        return SALE & (Order.placed_at >= self.start) & (Order.placed_at < self.end)

    def units_sold(self) -> Subquery:
        """Each `product_id` with its `units`. The items that match no product have the id ""."""
        # Grouping by an expression keeps SQLite from reading every item ever sold in product order.
        product_id = func.coalesce(OrderItem.product_id, NO_VALUE)
        return (
            select(product_id.label("product_id"), func.sum(OrderItem.quantity).label("units"))
            .select_from(Order)
            .join(OrderItem, ITEMS_OF_ORDER)
            .where(self._holds_sale)
            .group_by(product_id)
            .subquery()
        )

    async def units_of(self, db: TenantDb, product_ids: Collection[str]) -> dict[str, int]:
        """A product that sold nothing is left out."""
        query = (
            select(OrderItem.product_id, func.sum(OrderItem.quantity))
            .join(Order, ITEMS_OF_ORDER)
            .where(self._holds_sale, one_of(db, OrderItem.product_id, product_ids))
            .group_by(OrderItem.product_id)
        )
        return {id: int(units) for id, units in await db.execute(query) if id}

    async def unmatched_units(self, db: TenantDb) -> dict[str, int]:
        """Units that match no product, and so are missing from its sales, by their SKU."""
        if not await has_unmatched_items(db):
            return {}
        query = (
            select(func.coalesce(OrderItem.sku, NO_VALUE), func.sum(OrderItem.quantity))
            .join(Order, ITEMS_OF_ORDER)
            .where(self._holds_sale, OrderItem.product_id.is_(None))
            .group_by(func.coalesce(OrderItem.sku, NO_VALUE))
        )
        return {sku: int(units) for sku, units in await db.execute(query)}


async def unsold(db: TenantDb, coverage: Coverage, days: int) -> ColumnElement[bool]:
    """Whether a product sold nothing in those days. Missing orders must not read as no sales."""
    pace = Pace.recent(coverage, days)
    sold = select(pace.units_sold().c.product_id)
    any_sale = sold.where(sold.selected_columns.product_id != NO_VALUE).limit(1)
    if coverage.moment - pace.end > days * DAY or not await db.scalar(any_sale):
        raise Invalid(_("No sale of any product is on record in the last {days} days.", days=days))
    if pace.days < days:
        raise Invalid(_("The orders on record go back only {days} days.", days=pace.days))
    # An order that came before its product, or whose SKU variants share, is matched to none.
    skus = [fold(sku) for sku in await pace.unmatched_units(db) if sku]
    return Product.id.not_in(sold) & ~one_of(db, Product.sku_key, skus)

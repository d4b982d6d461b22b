"""The span of time for which a store's orders are known."""

from dataclasses import dataclass, replace
from datetime import datetime
from zoneinfo import ZoneInfo

from sqlalchemy import func, select

from balcao.commerce.freshness import Freshness, freshness
from balcao.commerce.models import Order
from balcao.commerce.reports.periods import Period
from balcao.core.db import TenantDb, prepared

_FIRST_ORDER = prepared(select(func.min(Order.placed_at)))


@dataclass(frozen=True)
class Coverage:
    """Outside this span, finding no order does not mean that nothing was sold."""

    freshness: Freshness
    zone: ZoneInfo
    #: When the question was asked.
    moment: datetime
    #: The first order on record.
    start: datetime | None
    #: No later than `moment`. None when no orders have come.
    end: datetime | None

    @property
    def is_current(self) -> bool:
        return self.end == self.moment

    def ends_before(self, period: Period | None) -> bool:
        """Whether orders may have come in the period, or at any time, that are not on record."""
        if self.end is None or period is None:
            return not self.is_current
        return self.end < min(self.moment, period.bounds(self.zone)[1])

    def starts_after(self, period: Period) -> bool:
        """Whether the period's first day comes before that of the first order."""
        return self.start is not None and period.first < self.start.astimezone(self.zone).date()

    def part_of(self, period: Period) -> Period | None:
        """The period as far as the data goes. None when it lies wholly outside the data."""
        first, after = period.bounds(self.zone)
        if self.end is None or self.end < first or (self.start and self.start >= after):
            return None
        return period if self.end >= after else period.through(self.end.astimezone(self.zone))

    async def with_payments(self, db: TenantDb) -> "Coverage":
        """An export may hold payments that were made after its latest order."""
        if self.end is None or not self.freshness.orders_from_files:
            return self
        paid = await db.scalar(select(func.max(Order.paid_at)).where(Order.paid_at <= self.moment))
        return replace(self, end=max(self.end, paid or self.end))


async def first_order_at(db: TenantDb) -> datetime | None:
    return await db.scalar(_FIRST_ORDER)


async def order_coverage(db: TenantDb, zone: ZoneInfo, moment: datetime) -> Coverage:
    fresh = await freshness(db)
    end = fresh.orders_end(moment)
    return Coverage(fresh, zone, moment, await first_order_at(db), end and min(end, moment))

"""A period's sales, whole and in groups, and how they compare with an earlier period's."""

from dataclasses import dataclass
from typing import Literal, cast, get_args

from balcao.commerce.reports.periods import Comparison, Period, TimeUnit
from balcao.commerce.reports.sales import Group, ItemGroup, OrderGroup, Ranking, Sales, Totals
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _

MAX_PARTS = 62

GroupBy = Literal[TimeUnit, ItemGroup, OrderGroup]


@dataclass(frozen=True)
class Grouping:
    by: GroupBy
    #: These two choose the largest groups. A series over time always has all its parts.
    rank_by: Ranking = "quantity"
    limit: int = 10


@dataclass(frozen=True)
class PeriodSales:
    period: Period
    totals: Totals
    groups: list[Group]


@dataclass(frozen=True)
class SalesComparison:
    current: PeriodSales
    #: It has the same groups as `current`, in the same order, with zeros for any that sold nothing.
    earlier: PeriodSales

    @property
    def orders_change_pct(self) -> float | None:
        return change_pct(self.current.totals.orders, self.earlier.totals.orders)

    @property
    def revenue_change_pct(self) -> float | None:
        return change_pct(self.current.totals.revenue_cents, self.earlier.totals.revenue_cents)


def change_pct(now: int, before: int) -> float | None:
    """None when there was nothing before."""
    return round((now - before) * 100 / before, 1) if before else None


def time_unit(by: GroupBy | None) -> TimeUnit | None:
    return cast(TimeUnit, by) if by in get_args(TimeUnit) else None


async def period_sales(db: TenantDb, sales: Sales, grouping: Grouping | None = None) -> PeriodSales:
    sales = await sales.with_cheaper_plan(db)
    groups = await _groups(db, sales, grouping) if grouping else []
    return PeriodSales(sales.period, await sales.totals(db), groups)


async def compare_sales(
    db: TenantDb, sales: Sales, comparison: Comparison, grouping: Grouping | None = None
) -> SalesComparison:
    """The same filters and groups, in the period of `sales` and in the earlier one."""
    current = await period_sales(db, sales, grouping)
    earlier = await sales.during(sales.period.before(comparison)).with_cheaper_plan(db)
    keys = [group.key for group in current.groups]
    groups = await _groups(db, earlier, grouping, keys) if grouping else []
    found = {group.key: group for group in groups}
    same = [found.get(key, Group(key=key, label="", quantity=0, revenue_cents=0)) for key in keys]
    return SalesComparison(current, PeriodSales(earlier.period, await earlier.totals(db), same))


async def _groups(
    db: TenantDb, sales: Sales, grouping: Grouping, keys: list[str] | None = None
) -> list[Group]:
    if unit := time_unit(grouping.by):
        parts = sales.period.split(unit, MAX_PARTS)
        if len(parts) > MAX_PARTS and keys is None:
            raise Invalid(_("That is over {most} rows. Group by a longer unit.", most=MAX_PARTS))
        return await sales.over_time(db, parts)
    by = cast(ItemGroup | OrderGroup, grouping.by)
    return await sales.ranked(db, by, grouping.rank_by, grouping.limit, keys=keys)

"""A period's sales as far as the data goes, beside those of a like part of an earlier period."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from balcao.commerce.reports.coverage import Coverage
from balcao.commerce.reports.figures import Figures
from balcao.commerce.reports.groups import MAX_PARTS, Group, Grouping, sales_in_groups
from balcao.commerce.reports.periods import Comparison, Period
from balcao.commerce.reports.rows import Rows
from balcao.commerce.reports.sales import Sales, Totals
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _


@dataclass(frozen=True)
class PeriodSales:
    #: Its period is the part that the data covers.
    sales: Sales
    totals: Totals

    @property
    def period(self) -> Period:
        return self.sales.period


@dataclass(frozen=True)
class SalesReport:
    coverage: Coverage
    #: Whether orders may have come in the period after the data ends.
    ends_early: bool
    #: Whether the period, or the one that it is compared with, starts before the first order.
    starts_late: bool
    #: Each is None when the data covers no part of that period.
    current: PeriodSales | None = None
    earlier: PeriodSales | None = None

    def change_pct(self, now: int | None, before: int | None) -> float | None:
        """None when there was nothing before, or when the earlier period lacks its start."""
        if now is None or not before or self.starts_late:
            return None
        return round((now - before) * 100 / abs(before), 1)

    async def groups(self, db: TenantDb, grouping: Grouping) -> Rows[Group]:
        """Each has its `earlier` figures when there is an earlier period."""
        assert self.current
        unit = grouping.time_unit
        if unit and len(self.current.period.split(unit, MAX_PARTS)) > MAX_PARTS:
            raise Invalid(_("That is over {most} rows. Group by a longer unit.", most=MAX_PARTS))
        rows, earlier = await sales_in_groups(db, self.current.sales, grouping), self.earlier
        if earlier is None:
            return rows

        async def read(found: Sequence[Any]) -> list[Group]:
            groups = await rows.read(found)
            keys = [group.key for group in groups]
            same = await (await sales_in_groups(db, earlier.sales, grouping, keys)).page(len(keys))
            before: dict[str, Figures] = {group.key: group for group in same}
            for group in groups:
                group.earlier = before.get(group.key, Figures())
            return groups

        return replace(rows, read=read)


async def report_sales(
    db: TenantDb, sales: Sales, coverage: Coverage, comparison: Comparison | None = None
) -> SalesReport:
    """The one way to a period's totals, so that no caller reads missing orders as low sales."""
    if sales.by_payment_date:
        coverage = await coverage.with_payments(db)
    asked = sales.period
    report = SalesReport(coverage, coverage.ends_before(asked), coverage.starts_after(asked))
    if (period := coverage.part_of(asked)) is None:
        return report
    if comparison is None:
        return replace(report, current=await _during(db, sales, replace(period, until=None)))
    before = period.before(comparison)
    return replace(
        report,
        starts_late=coverage.starts_after(before),
        current=await _during(db, sales, period),
        earlier=await _during(db, sales, before) if coverage.part_of(before) else None,
    )


async def _during(db: TenantDb, sales: Sales, period: Period) -> PeriodSales:
    sales = await sales.during(period).with_cheaper_plan(db)
    return PeriodSales(sales, await sales.totals(db))

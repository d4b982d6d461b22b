"""Sales, profit and orders of a period, beside the like part of the one before."""

from balcao.assistant.merchant.briefing.schemas import Amounts, BriefingPeriod, PeriodFigures
from balcao.commerce.reports.comparison import PeriodSales, report_sales
from balcao.commerce.reports.coverage import Coverage
from balcao.commerce.reports.groups import MAX_PARTS, Grouping, sales_in_groups
from balcao.commerce.reports.periods import DAY, Period
from balcao.commerce.reports.sales import Sales
from balcao.core.db import TenantDb


async def period_figures(
    db: TenantDb, coverage: Coverage, name: BriefingPeriod
) -> PeriodFigures | None:
    period = Period.named(name, coverage.moment.astimezone(coverage.zone).date())
    sales = Sales(coverage.zone, period, measures=frozenset({"profit"}))
    report = await report_sales(db, sales, coverage, "previous")
    if report.current is None or coverage.start is None:
        return None
    by_hour = name == "today"
    now = await _amounts(db, coverage, report.current, by_hour)
    # An earlier period that lacks its first days would make any sales look like growth.
    known = None if report.starts_late else report.earlier
    before = await _amounts(db, coverage, known, by_hour) if known else None
    # A profit that leaves out much of the sales cannot be set against one that does not.
    is_costed = before and all(
        10 * each.revenue_with_unknown_cost_cents <= each.revenue_cents for each in (now, before)
    )
    return PeriodFigures(
        **dict(now),
        earlier=before,
        revenue_change_pct=report.change_pct(
            now.revenue_cents, before.revenue_cents if before else None
        ),
        orders_change_pct=report.change_pct(now.orders, before.orders if before else None),
        profit_change_pct=report.change_pct(now.gross_profit_cents, before.gross_profit_cents)
        if before and is_costed
        else None,
    )


async def _amounts(db: TenantDb, coverage: Coverage, sold: PeriodSales, by_hour: bool) -> Amounts:
    totals, period = sold.totals, sold.period
    grouping = Grouping("hour" if by_hour else "day")
    groups = await sales_in_groups(db, Sales(coverage.zone, period), grouping)
    revenue = {int(group.key): group.revenue_cents for group in await groups.page(MAX_PARTS)}
    series: list[int | None]
    if by_hour:
        hours = period.until.hour + 1 if period.until else 24
        series = [revenue.get(hour, 0) for hour in range(hours)]
    else:
        days = [period.first + at * DAY for at in range(period.days)]
        series = [
            None if coverage.starts_after(Period.between(day, day)) else revenue.get(at, 0)
            for at, day in enumerate(days)
        ]
    return Amounts(
        first_day=period.first,
        last_day=period.last,
        revenue_cents=totals.revenue_cents,
        orders=totals.orders or 0,
        average_order_cents=totals.average_order_cents,
        awaiting_payment_cents=totals.awaiting_payment_cents,
        gross_profit_cents=totals.gross_profit_cents,
        margin_pct=totals.margin_pct,
        revenue_with_unknown_cost_cents=totals.revenue_with_unknown_cost_cents or 0,
        series_cents=series,
    )

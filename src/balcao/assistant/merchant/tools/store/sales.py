from typing import Any, Literal, get_args

from balcao.assistant.engine.blocks import Block
from balcao.assistant.engine.tools import ToolResult, tool
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.store import sales_wording
from balcao.assistant.merchant.tools.store.arguments import Dates, Listing, ProductFilter, Text
from balcao.assistant.merchant.tools.store.data_age import coverage_of, orders_age
from balcao.assistant.merchant.tools.store.listing import Listed, download_path
from balcao.assistant.merchant.tools.store.wording import for_model
from balcao.commerce.models import PaymentMethod
from balcao.commerce.reports.buyers import count_buyers
from balcao.commerce.reports.comparison import PeriodSales, SalesReport, report_sales
from balcao.commerce.reports.figures import Figures, Measure
from balcao.commerce.reports.groups import Group, GroupBy, Grouping, Ranking
from balcao.commerce.reports.orders import count_undated
from balcao.commerce.reports.periods import Comparison, Period
from balcao.commerce.reports.sales import Sales
from balcao.commerce.reports.wording import period_text, sentences
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _

#: Enough for every hour of the day, and for the longest series.
_ALL_TIMES = 100


class SalesArguments(Listing, ProductFilter, Dates):
    paid_only: bool = False
    dated_by: Literal["placed", "paid"] = "placed"
    payment_methods: list[PaymentMethod] | None = None
    coupon_code: Text | None = None
    channel: Text | None = None
    region: Text | None = None
    include: list[Literal[Measure, "repeat_buyers"]] | None = None
    group_by: GroupBy | None = None
    """`product` joins a model's variants."""
    option: Text | None = None
    """To group by, such as Tamanho."""
    rank_by: Ranking = "quantity"
    compare_with: Comparison | None = None

    @property
    def grouping(self) -> Grouping | None:
        by = self.group_by or ("option" if self.option else None)
        if self.option and by != "option":
            raise Invalid(_("Group by the option or by something else, not both."))
        return Grouping(by, self.rank_by, self.option or "") if by else None

    @property
    def measures(self) -> frozenset[Measure]:
        # A commission on a coupon is paid on the goods, without the freight.
        has_coupon = self.coupon_code or self.group_by == "coupon"
        asked = {*(self.include or ()), self.rank_by, "freight" if has_coupon else None}
        return frozenset(measure for measure in get_args(Measure) if measure in asked)


@tool
async def sales_report(context: MerchantContext, args: SalesArguments) -> ToolResult:
    """Net sales in a period (default today): totals, rankings, series, or against a like part of \
an earlier period. Leaves out cancelled, failed and refunded orders. Revenue includes freight, \
unless narrowed or grouped by product."""
    grouping, blocks = args.grouping, list[Block]()
    async with context.actor.read() as db:
        report = await _report(db, context, args)
        notice = sales_wording.notice(report)
        data: dict[str, Any] = {"period": period_text(_period(context, args))} | orders_age(
            report.coverage, notice
        )
        if report.current is None:
            return ToolResult(for_model(data, context.store.zone), notice, notice=notice)
        data |= await _figures(db, args, report.current) | await _gaps(db, report.current.sales)
        if report.earlier:
            now, before = report.current.totals, report.earlier.totals
            changes = _changes(report, now, before)
            data["compared_with"] = await _figures(db, args, report.earlier) | changes
        if grouping:
            listed = await _listed(db, report, grouping)
            limit = args.limit if grouping.is_ranked else _ALL_TIMES
            groups, data["group_count"] = await listed.rows.counted_page(limit, args.offset)
            data["groups"] = [_row(report, grouping, group) for group in groups]
            if groups and args.show:
                path = download_path(context, "sales_report", args)
                blocks = [listed.table(groups, data["group_count"], args.offset, path)]
                if len(groups) > 1:
                    blocks.insert(0, sales_wording.chart(report, grouping, groups))
    text = sentences(sales_wording.summary(report, data.get("buyers")), notice)
    return ToolResult(for_model(data, context.store.zone), text, blocks, notice=notice, raw=data)


async def listed_sales(db: TenantDb, context: MerchantContext, args: SalesArguments) -> Listed[Any]:
    report = await _report(db, context, args)
    if report.current is None:
        raise Invalid(sales_wording.notice(report))
    if args.grouping is None:
        raise Invalid(_("Say what to group the sales by."))
    return await _listed(db, report, args.grouping)


def _period(context: MerchantContext, args: SalesArguments) -> Period:
    today = context.local_now.date()
    return args.chosen_period(today) or Period.named("today", today)


async def _report(db: TenantDb, context: MerchantContext, args: SalesArguments) -> SalesReport:
    sales = Sales(
        context.store.zone,
        _period(context, args),
        by_payment_date=args.dated_by == "paid",
        paid_only=args.paid_only,
        payment_methods=args.payment_methods or (),
        coupon_code=args.coupon_code,
        channel=args.channel,
        region=args.region,
        products=await args.product_conditions(db),
        measures=args.measures,
    )
    return await report_sales(db, sales, await coverage_of(db, context), args.compare_with)


async def _listed(db: TenantDb, report: SalesReport, grouping: Grouping) -> Listed[Group]:
    assert report.current
    return Listed(
        period_text(report.current.period),
        await report.groups(db, grouping),
        sales_wording.columns(report, grouping),
        sales_wording.notice(report),
    )


async def _figures(db: TenantDb, args: SalesArguments, sold: PeriodSales) -> dict[str, Any]:
    figures: dict[str, Any] = {"period": period_text(sold.period), "totals": sold.totals}
    if "repeat_buyers" in (args.include or ()):
        figures["buyers"] = await count_buyers(db, sold.sales)
    return figures


async def _gaps(db: TenantDb, sales: Sales) -> dict[str, Any]:
    """What the store's data cannot tell, so that a low figure is not read as low sales."""
    gaps: dict[str, Any] = {}
    if sales.by_payment_date:
        gaps["left_out_for_having_no_paid_date"] = await count_undated(db, [], "paid")
    if sales.products:
        gaps["units_left_out_for_matching_no_product"] = await sales.unknown_units(db)
    return {name: value for name, value in gaps.items() if value}


def _changes(report: SalesReport, now: Figures, before: Figures) -> dict[str, float | None]:
    return {
        f"{name.removesuffix('_cents')}_change_pct": report.change_pct(
            getattr(now, name), getattr(before, name)
        )
        for name in ("orders", "units", "revenue_cents", "gross_profit_cents")
    }


def _row(report: SalesReport, grouping: Grouping, group: Group) -> dict[str, Any]:
    row: dict[str, Any] = {"name": sales_wording.label(grouping, group)}
    row |= group.model_dump(exclude={"key", "label", "earlier"})
    if before := group.earlier:
        row[f"earlier_{'orders' if group.units is None else 'units'}"] = before.quantity
        row["earlier_revenue_cents"] = before.revenue_cents
        row["earlier_gross_profit_cents"] = before.gross_profit_cents
        row |= _changes(report, group, before)
    return row

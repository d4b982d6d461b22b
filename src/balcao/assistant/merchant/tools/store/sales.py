from datetime import date
from typing import Any, Literal, get_args

from babel.dates import format_date

from balcao.assistant.engine.blocks import Block, Chart, Column, Series, Table
from balcao.assistant.engine.tools import ToolResult, tool
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.store.arguments import Dates, Listing, ProductFilter, Text
from balcao.assistant.merchant.tools.store.wording import (
    day_text,
    for_model,
    period_text,
    state_text,
)
from balcao.commerce.models import PaymentMethod
from balcao.commerce.reports.comparison import (
    GroupBy,
    Grouping,
    change_pct,
    compare_sales,
    period_sales,
    time_unit,
)
from balcao.commerce.reports.orders import count_undated, latest_order_at
from balcao.commerce.reports.periods import Comparison, Period
from balcao.commerce.reports.sales import Group, ItemGroup, Ranking, Sales, Totals
from balcao.core.db import TenantDb
from balcao.core.i18n import _, format_money, locale, ngettext


class SalesArguments(Listing, ProductFilter, Dates):
    paid_only: bool = False
    dated_by: Literal["placed", "paid"] = "placed"
    """Whether the period holds the day of the order or the day of its payment."""
    payment_methods: list[PaymentMethod] | None = None
    coupon_code: Text | None = None
    group_by: GroupBy | None = None
    """`product` joins a model's sizes and colours; `variant` keeps them apart. `region` is the
    buyer's state."""
    rank_by: Ranking = "quantity"
    compare_with: Comparison | None = None
    """`previous` is the whole earlier period; `previous_same_days` stops at the same point."""

    @property
    def counts_items(self) -> bool:
        narrowed = self.skus or self.text or self.brand or self.category_id
        return bool(narrowed) or self.group_by in get_args(ItemGroup)


@tool
async def sales_report(context: MerchantContext, args: SalesArguments) -> ToolResult:
    """Orders and revenue in a period (today, unless one is given), placed and paid.

    Can rank best sellers, brands and more, give a series over time, and compare with an earlier
    period. Cancelled orders are counted apart. An order's revenue includes shipping and discounts;
    narrowed or grouped by product, revenue is the items' own prices and quantity is in units.
    """
    today, zone = context.local_now.date(), context.store.zone
    period = args.chosen_period(today) or Period.named("today", today)
    async with context.actor.read() as db:
        sales = Sales(
            zone,
            period,
            by_payment_date=args.dated_by == "paid",
            paid_only=args.paid_only,
            payment_methods=args.payment_methods or (),
            coupon_code=args.coupon_code,
            products=await args.product_conditions(db),
        )
        grouping = Grouping(args.group_by, args.rank_by, args.limit) if args.group_by else None
        compared = None
        if args.compare_with:
            compared = await compare_sales(db, sales, args.compare_with, grouping)
        current = compared.current if compared else await period_sales(db, sales, grouping)
        gaps = await _gaps(db, sales, current.totals)
    dates = period_text(period)
    data: dict[str, Any] = {"period": dates, "totals": current.totals, **gaps}
    text = _summary(_("Today") if period.first == period.last == today else dates, current.totals)
    shown = {dates: current.groups}
    if compared:
        earlier, earlier_dates = compared.earlier, period_text(compared.earlier.period)
        data["compared_with"] = {
            "period": earlier_dates,
            "totals": earlier.totals,
            "orders_change_pct": compared.orders_change_pct,
            "revenue_change_pct": compared.revenue_change_pct,
        }
        text += "\n\n" + _summary(earlier_dates, earlier.totals)
        shown[earlier_dates] = earlier.groups
    if args.group_by:
        data["groups"] = _rows(args, *shown.values())
    blocks = _blocks(args, shown) if current.groups and args.show else []
    return ToolResult(for_model(data, zone), text, blocks)


async def _gaps(db: TenantDb, sales: Sales, totals: Totals) -> dict[str, Any]:
    """What the store's data cannot tell, so that a low figure is not read as low sales."""
    gaps: dict[str, Any] = {}
    if sales.by_payment_date:
        gaps["left_out_for_having_no_paid_date"] = await count_undated(db, [], "paid")
    if sales.products:
        gaps["units_left_out_for_matching_no_product"] = await sales.unknown_units(db)
    if not totals.orders:
        gaps["latest_order_on_record"] = await latest_order_at(db) or "none"
    return {name: value for name, value in gaps.items() if value}


def _label(args: SalesArguments, group: Group) -> str:
    if unit := time_unit(args.group_by):
        day = date.fromisoformat(group.label)
        pattern = {"month": "MMM y", "year": "y"}.get(unit)
        return format_date(day, pattern, locale=locale()) if pattern else day_text(day)
    return state_text(group.key) if args.group_by == "payment_method" else group.label or "—"


def _rows(
    args: SalesArguments, groups: list[Group], earlier: list[Group] | None = None
) -> list[dict[str, Any]]:
    quantity = "units" if args.counts_items else "orders"
    rows: list[dict[str, Any]] = [
        {"name": _label(args, each), quantity: each.quantity, "revenue_cents": each.revenue_cents}
        for each in groups
    ]
    for row, now, before in zip(rows, groups, earlier or [], strict=False):
        row[f"earlier_{quantity}"] = before.quantity
        row["earlier_revenue_cents"] = before.revenue_cents
        row[f"{quantity}_change_pct"] = change_pct(now.quantity, before.quantity)
    return rows


def _summary(when: str, totals: Totals) -> str:
    text = ngettext(
        "{when}: **{n} order**, worth {revenue}.",
        "{when}: **{n} orders**, worth {revenue}.",
        totals.orders,
        when=when,
        revenue=format_money(totals.revenue_cents),
    )
    if totals.paid_orders < totals.orders:
        paid = format_money(totals.paid_revenue_cents)
        text += " " + ngettext(
            "{n} is paid ({paid}).", "{n} are paid ({paid}).", totals.paid_orders, paid=paid
        )
    if totals.cancelled_orders:
        text += " " + ngettext(
            "{n} cancelled order is not counted.",
            "{n} cancelled orders are not counted.",
            totals.cancelled_orders,
        )
    return text


def _blocks(args: SalesArguments, shown: dict[str, list[Group]]) -> list[Block]:
    """`shown` holds the period's groups, then any earlier period's, each under its dates."""
    (title, groups), *_earlier = shown.items()
    labels = [_label(args, group) for group in groups]
    quantity = _("Units") if args.counts_items else _("Orders")
    columns = [Column(label=_("Period") if time_unit(args.group_by) else _("Name"))]
    rows: list[list[str | int | float | None]] = [[label] for label in labels]
    for dates, each in shown.items():
        suffix = "" if dates == title else f" ({dates})"
        columns.append(Column(label=quantity + suffix, unit="number"))
        columns.append(Column(label=_("Revenue") + suffix, unit="money"))
        for row, group in zip(rows, each, strict=True):
            row += [group.quantity, group.revenue_cents]
    money = bool(time_unit(args.group_by)) or args.rank_by == "revenue"
    chart = Chart(
        title=f"{_('Revenue') if money else quantity}, {title}",
        kind="line" if time_unit(args.group_by) else "bar",
        unit="money" if money else "number",
        labels=labels,
        series=[
            Series(name=dates, values=[g.revenue_cents if money else g.quantity for g in each])
            for dates, each in shown.items()
        ],
    )
    table = Table(title=title, columns=columns, rows=rows)
    return [chart, table] if len(groups) > 1 else [table]

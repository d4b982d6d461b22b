"""A sales report as the merchant reads it: in sentences, in a table and in a chart."""

from datetime import date
from functools import partial
from typing import get_args

from babel.dates import format_date, get_day_names

from balcao.assistant.engine.blocks import Chart, Series
from balcao.assistant.engine.plain_cells import cell_text
from balcao.assistant.merchant.tools.store.listing import ListColumn
from balcao.assistant.merchant.tools.store.wording import state_text
from balcao.commerce.reports.buyers import Buyers
from balcao.commerce.reports.comparison import SalesReport
from balcao.commerce.reports.groups import Group, Grouping, ItemGroup
from balcao.commerce.reports.sales import Totals
from balcao.commerce.reports.wording import (
    day_text,
    end_notice,
    period_text,
    sentences,
    start_notice,
)
from balcao.core.i18n import _, format_money, locale, ngettext


def notice(report: SalesReport) -> str:
    """What the data lacks of the periods. Nothing when it covers them."""
    if report.current is None and not (report.starts_late or report.ends_early):
        return _("That period has not begun.")
    return sentences(
        _("I have no orders on record for that period.") if report.current is None else "",
        start_notice(report.coverage) if report.starts_late else "",
        end_notice(report.coverage) if report.ends_early else "",
    )


def summary(report: SalesReport, buyers: Buyers | None) -> str:
    assert report.current
    period, totals, coverage = report.current.period, report.current.totals, report.coverage
    is_today = period.first == period.last == coverage.moment.astimezone(coverage.zone).date()
    text = _totals(_("Today") if is_today else period_text(period), totals)
    text = sentences(text, _left_out(totals), _profit(totals), _buyers(buyers) if buyers else "")
    if earlier := report.earlier:
        text += "\n\n" + _totals(period_text(earlier.period), earlier.totals)
        change = report.change_pct(totals.revenue_cents, earlier.totals.revenue_cents)
        if change is not None:
            signed = ("+" if change > 0 else "") + cell_text(change, "percent")
            text += " " + _("Change in revenue: **{change}**.", change=signed)
    return text


def _totals(when: str, totals: Totals) -> str:
    text = ngettext(
        "{when}: **{n} order**, worth {revenue}.",
        "{when}: **{n} orders**, worth {revenue}.",
        totals.orders or 0,
        when=when,
        revenue=format_money(totals.revenue_cents),
    )
    if totals.awaiting_payment_orders:
        text += " " + ngettext(
            "{n} of them awaits payment ({amount}).",
            "{n} of them await payment ({amount}).",
            totals.awaiting_payment_orders,
            amount=format_money(totals.awaiting_payment_cents),
        )
    if totals.freight_charged_cents:
        freight = format_money(totals.freight_charged_cents)
        text += " " + _("That includes {amount} of freight.", amount=freight)
    return text


def _left_out(totals: Totals) -> str:
    cancelled, failed = totals.cancelled_orders, totals.failed_payment_orders
    parts = []
    if refunded := totals.refunded_cents:
        parts.append(_("Refunds of {amount} are taken off.", amount=format_money(refunded)))
    if cancelled:
        parts.append(
            ngettext(
                "{n} cancelled order is not counted.",
                "{n} cancelled orders are not counted.",
                cancelled,
            )
        )
    if failed:
        parts.append(
            ngettext(
                "{n} order whose payment failed or lapsed is not counted.",
                "{n} orders whose payments failed or lapsed are not counted.",
                failed,
            )
        )
    return sentences(*parts)


def _profit(totals: Totals) -> str:
    parts = []
    if totals.gross_profit_cents is not None:
        profit, margin = format_money(totals.gross_profit_cents), totals.margin_pct
        parts.append(
            _(
                "The gross profit is **{profit}**, a margin of {margin}.",
                profit=profit,
                margin=cell_text(margin, "percent"),
            )
        )
    if unknown := totals.revenue_with_unknown_cost_cents:
        parts.append(
            _(
                "Sales of {amount} have no known cost, so their profit is unknown.",
                amount=format_money(unknown),
            )
        )
    return sentences(*parts)


def _buyers(buyers: Buyers) -> str:
    return _(
        "Buyers: {buyers}. Repeat buyers: {repeating}. Orders with no known buyer: {unknown}.",
        buyers=buyers.buyers,
        repeating=buyers.repeat_buyers,
        unknown=buyers.orders_with_unknown_buyer,
    )


def label(grouping: Grouping, group: Group) -> str:
    match grouping.by:
        case "day" | "week":
            return day_text(date.fromisoformat(group.label))
        case "month" | "year":
            pattern = "MMM y" if grouping.by == "month" else "y"
            return format_date(date.fromisoformat(group.label), pattern, locale=locale())
        case "weekday":
            return str(get_day_names(locale=locale())[int(group.key)])
        case "hour":
            return f"{int(group.key):02}:00"
        case "payment_method":
            return state_text(group.key)
        case "buyer":
            return _("Buyer of order {number}", number=group.label)
    return group.label or "—"


def _of_items(report: SalesReport, grouping: Grouping) -> bool:
    assert report.current
    return bool(report.current.sales.products) or grouping.by in get_args(ItemGroup)


def _measured(report: SalesReport, grouping: Grouping) -> dict[str, ListColumn]:
    """The column that each ranking goes by."""
    quantity = _("Units") if _of_items(report, grouping) else _("Orders")
    return {
        "quantity": ListColumn(quantity, "quantity", "number"),
        "revenue": ListColumn(_("Revenue"), "revenue_cents", "money"),
        "profit": ListColumn(_("Gross profit"), "gross_profit_cents", "money"),
        "refunds": ListColumn(_("Refunds"), "refunded_cents", "money"),
    }


def columns(report: SalesReport, grouping: Grouping) -> list[ListColumn]:
    assert report.current
    measured, measures = _measured(report, grouping), report.current.sales.measures
    found = [ListColumn(_("Name") if grouping.is_ranked else _("Period"), partial(label, grouping))]
    if grouping.by == "variant":
        found.append(ListColumn("SKU", "sku", in_chat=False))
    found += [measured["quantity"], measured["revenue"]]
    if not _of_items(report, grouping):
        found.append(
            ListColumn(_("Average order"), "average_order_cents", "money", not report.earlier)
        )
        if "freight" in measures:
            found.append(ListColumn(_("Freight"), "freight_charged_cents", "money"))
            found.append(ListColumn(_("Without freight"), "revenue_without_freight_cents", "money"))
    if "refunds" in measures:
        found.append(measured["refunds"])
    if "profit" in measures:
        found.append(ListColumn(_("Cost"), "cost_cents", "money", in_chat=False))
        found += [measured["profit"], ListColumn(_("Margin"), "margin_pct", "percent")]
        found.append(ListColumn(_("Sold with no cost"), "revenue_with_unknown_cost_cents", "money"))
    if report.earlier:
        dates = period_text(report.earlier.period)
        for name in ("quantity", "revenue", *sorted(measures & measured.keys())):
            now = measured[name]
            found.append(ListColumn(f"{now.label} ({dates})", f"earlier.{now.source}", now.unit))
    return found


def chart(report: SalesReport, grouping: Grouping, groups: list[Group]) -> Chart:
    assert report.current
    column = _measured(report, grouping)["revenue" if grouping.time_unit else grouping.rank_by]
    dates = period_text(report.current.period)
    series = [Series(name=dates, values=[column.of(group) for group in groups])]
    if report.earlier:
        before = [column.of(group.earlier) for group in groups]
        series.append(Series(name=period_text(report.earlier.period), values=before))
    return Chart(
        title=f"{column.label}, {dates}",
        kind="line" if grouping.time_unit else "bar",
        unit=column.unit,
        labels=[label(grouping, group) for group in groups],
        series=series,
    )

from typing import Any, Literal

from pydantic import Field

from balcao.assistant.engine.tools import ToolResult, tool
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.store.arguments import Dates, Listing, Text
from balcao.assistant.merchant.tools.store.data_age import coverage_of, orders_age
from balcao.assistant.merchant.tools.store.listing import ListColumn, Listed, download_path
from balcao.assistant.merchant.tools.store.wording import for_model, state_text
from balcao.commerce.catalog.selection import Conditions
from balcao.commerce.models import (
    FulfilmentStatus,
    Order,
    OrderStatus,
    PaymentMethod,
    PaymentStatus,
)
from balcao.commerce.reports import orders
from balcao.commerce.reports.coverage import Coverage
from balcao.commerce.reports.sales import placed_in
from balcao.commerce.reports.wording import end_notice, period_text, sentences, time_text
from balcao.commerce.rules.amounts import Cents
from balcao.core.db import TenantDb
from balcao.core.i18n import _, format_money, ngettext


class OrderArguments(Listing, Dates):
    number: Text | None = None
    dated_by: orders.OrderDate = "placed"
    status: OrderStatus | None = None
    payment: Literal["unpaid", PaymentStatus] | None = None
    payment_methods: list[PaymentMethod] | None = None
    fulfilment: FulfilmentStatus | None = None
    unshipped_over_business_days: int | None = Field(default=None, ge=0, le=365)
    """Since payment."""
    channel: Text | None = None
    region: Text | None = None
    min_total_cents: Cents | None = None
    max_total_cents: Cents | None = None
    sort: orders.Sort = "newest"


@tool
async def find_orders(context: MerchantContext, args: OrderArguments) -> ToolResult:
    """Count and list orders in any state, with tracking; one order comes with its items. For \
lapsed Pix or boletos, use dated_by payment_due and payment unpaid. For sales, use sales_report."""
    period = args.chosen_period(context.local_now.date())
    async with context.actor.read() as db:
        coverage = await coverage_of(db, context)
        conditions, listed = _dated(context, args, coverage), _listed(db, context, args, coverage)
        found = await orders.order_totals(db, conditions)
        page = await listed.rows.page(args.limit, args.offset)
        rows = [order.model_dump(exclude=_unused(order)) for order in page]
        if rows and found.count == 1:
            rows[0]["items"] = await orders.order_lines(db, conditions)
        # An order with no due date is among the matches. One that lacks any other date is not.
        by_due_date = args.dated_by == "payment_due"
        among = conditions if by_due_date else _conditions(args, coverage)
        undated = await orders.count_undated(db, among, args.dated_by) if period else 0
    data: dict[str, Any] = {"period": period_text(period) if period else "all dates"}
    data |= orders_age(coverage, listed.notice)
    if not found.count and listed.notice and (period is None or not coverage.part_of(period)):
        text = sentences(_("I have no such order on record."), listed.notice)
        return ToolResult(for_model(data | {"count": 0}, coverage.zone), text, notice=listed.notice)
    data |= found.model_dump() | {"orders": rows}
    text = ngettext(
        "I found **{n} order**, worth {total}.",
        "I found **{n} orders**, worth {total}.",
        found.count,
        total=format_money(found.total_cents),
    )
    if undated and by_due_date:
        data["dated_by_order_day_for_having_no_due_date"] = undated
        text += " " + ngettext(
            "{n} has no due date, and counts on the day it was placed.",
            "{n} have no due date, and count on the day they were placed.",
            undated,
        )
    elif undated:
        data[f"left_out_for_having_no_{args.dated_by}_date"] = undated
    path = download_path(context, "find_orders", args)
    blocks = [listed.table(page, found.count, args.offset, path)] if page and args.show else []
    text = sentences(text, listed.notice)
    return ToolResult(for_model(data, coverage.zone), text, blocks, notice=listed.notice, raw=data)


async def listed_orders(
    db: TenantDb, context: MerchantContext, args: OrderArguments
) -> Listed[Any]:
    return _listed(db, context, args, await coverage_of(db, context))


def _unused(order: orders.OrderRow) -> set[str]:
    return {name for name in ("shipments", "refunded_cents") if not getattr(order, name)}


def _dated(context: MerchantContext, args: OrderArguments, coverage: Coverage) -> Conditions:
    period, zone = args.chosen_period(context.local_now.date()), context.store.zone
    in_period = [orders.dated_in(period, zone, args.dated_by)] if period else []
    return [*_conditions(args, coverage), *in_period]


def _conditions(args: OrderArguments, coverage: Coverage) -> Conditions:
    conditions = placed_in(args.channel, args.region)
    if args.min_total_cents is not None:
        conditions.append(Order.total_cents >= args.min_total_cents)
    if args.max_total_cents is not None:
        conditions.append(Order.total_cents <= args.max_total_cents)
    if args.number:
        bare = args.number.strip().lstrip("#")
        conditions.append(Order.number.in_([bare, f"#{bare}"]))
    if args.status:
        conditions.append(Order.status == args.status)
    if args.payment:
        states = ["pending", "expired", "failed"] if args.payment == "unpaid" else [args.payment]
        conditions.append(Order.payment_status.in_(states))
    if args.payment == "pending" and not args.status:  # A cancelled order awaits nothing.
        conditions.append(Order.status != "cancelled")
    if args.payment_methods:
        conditions.append(Order.payment_method.in_(args.payment_methods))
    if args.fulfilment:
        conditions.append(Order.fulfilment_status == args.fulfilment)
    if args.unshipped_over_business_days is not None:
        conditions += orders.awaiting_shipment(coverage, args.unshipped_over_business_days)
    return conditions


def _listed(
    db: TenantDb, context: MerchantContext, args: OrderArguments, coverage: Coverage
) -> Listed[orders.OrderRow]:
    zone, period = context.store.zone, args.chosen_period(context.local_now.date())
    columns = [
        ListColumn(_("Order"), "number"),
        ListColumn(_("Placed"), lambda order: time_text(order.placed_at, zone)),
        ListColumn(_("Payment method"), lambda order: state_text(order.payment_method)),
        ListColumn(_("Payment"), lambda order: state_text(order.payment_status)),
        ListColumn(_("Shipping"), _shipping_state),
        ListColumn(_("Total"), "total_cents", "money"),
        ListColumn(_("Tracking"), _tracking_codes, in_chat=bool(args.number)),
        ListColumn(_("Freight"), "shipping_cents", "money", in_chat=False),
        ListColumn(_("Refunds"), "refunded_cents", "money", in_chat=False),
        ListColumn(_("Channel"), "channel", in_chat=False),
        ListColumn(_("Region"), "region", in_chat=False),
        ListColumn(_("Coupon"), "coupon_code", in_chat=False),
    ]
    # An old order may have been paid or shipped since the data ended.
    asks_state = args.payment or args.fulfilment or args.unshipped_over_business_days is not None
    is_stale = coverage.ends_before(None if asks_state or args.number else period)
    rows = orders.list_orders(db, _dated(context, args, coverage), args.sort)
    return Listed(_("Orders"), rows, columns, end_notice(coverage) if is_stale else "")


def _shipping_state(order: orders.OrderRow) -> str:
    return state_text("cancelled" if order.status == "cancelled" else order.fulfilment_status)


def _tracking_codes(order: orders.OrderRow) -> str | None:
    return ", ".join(shipment["code"] for shipment in order.shipments) or None

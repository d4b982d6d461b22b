from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import Field

from balcao.assistant.engine.blocks import Column, Table
from balcao.assistant.engine.tools import ToolResult, tool
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.store.arguments import Dates, Listing, Text
from balcao.assistant.merchant.tools.store.wording import (
    for_model,
    listing_title,
    period_text,
    state_text,
    time_text,
)
from balcao.commerce.catalog.selection import Conditions
from balcao.commerce.models import (
    FulfilmentStatus,
    Order,
    OrderStatus,
    PaymentMethod,
    PaymentStatus,
)
from balcao.commerce.reports import orders
from balcao.core.i18n import _, format_money, ngettext


class OrderArguments(Listing, Dates):
    number: Text | None = None
    """One order, with its items."""
    dated_by: orders.OrderDate = "placed"
    """Which of the order's dates lies in the period."""
    status: OrderStatus | None = None
    payment: Literal["unpaid", PaymentStatus] | None = None
    """`unpaid` covers pending, expired and failed."""
    payment_methods: list[PaymentMethod] | None = None
    fulfilment: FulfilmentStatus | None = None
    unshipped_over_business_days: int | None = Field(default=None, ge=0, le=365)
    """Paid and still not shipped after this many Brazilian business days. 0 gives them all."""
    sort: Literal["newest", "oldest", "largest"] = "newest"


@tool
async def find_orders(context: MerchantContext, args: OrderArguments) -> ToolResult:
    """Count and list orders by payment and shipping state, or look one up by its number.

    Covers all dates unless a period is given, and cancelled orders too. For Pix or boletos that
    lapsed, use dated_by `payment_due` with payment `unpaid`. For revenue, use sales_report.
    """
    zone, conditions = context.store.zone, _conditions(context, args)
    period, moment = args.chosen_period(context.local_now.date()), orders.DATES[args.dated_by]
    dated = [*conditions, period.holds(moment, zone)] if period else conditions
    async with context.actor.read() as db:
        found = await orders.find_orders(db, dated, sort=args.sort, limit=args.limit)
        undated = await orders.count_undated(db, conditions, args.dated_by) if period else 0
    data = for_model(found, zone) | {"period": period_text(period) if period else "all dates"}
    text = ngettext(
        "I found **{n} order**, worth {total}.",
        "I found **{n} orders**, worth {total}.",
        found.count,
        total=format_money(found.total_cents),
    )
    if undated and args.dated_by != "payment_due":
        data[f"left_out_for_having_no_{args.dated_by}_date"] = undated
    elif undated:
        data["left_out_for_having_no_due_date"] = undated
        text += " " + ngettext(
            "{n} order has no due date, so I cannot tell whether it lapsed.",
            "{n} orders have no due date, so I cannot tell whether they lapsed.",
            undated,
        )
    return ToolResult(data, text, [_table(found, zone)] if found.orders and args.show else [])


def _conditions(context: MerchantContext, args: OrderArguments) -> Conditions:
    conditions: Conditions = []
    if args.number:
        bare = args.number.strip().lstrip("#")
        conditions.append(Order.number.in_([bare, f"#{bare}"]))
    if args.status:
        conditions.append(Order.status == args.status)
    if args.payment:
        states = ["pending", "expired", "failed"] if args.payment == "unpaid" else [args.payment]
        conditions.append(Order.payment_status.in_(states))
    if args.payment_methods:
        conditions.append(Order.payment_method.in_(args.payment_methods))
    if args.fulfilment:
        conditions.append(Order.fulfilment_status == args.fulfilment)
    if args.unshipped_over_business_days is not None:
        conditions += orders.awaiting_shipment(context.local_now, args.unshipped_over_business_days)
    return conditions


def _table(found: orders.FoundOrders, zone: ZoneInfo) -> Table:
    labels = (_("Order"), _("Placed"), _("Payment method"), _("Payment"), _("Shipping"))
    return Table(
        title=listing_title(_("Orders"), len(found.orders), found.count),
        columns=[*(Column(label=each) for each in labels), Column(label=_("Total"), unit="money")],
        rows=[
            [
                order.number,
                time_text(order.placed_at, zone),
                state_text(order.payment_method),
                state_text(order.payment_status),
                state_text("cancelled" if order.status == "cancelled" else order.fulfilment_status),
                order.total_cents,
            ]
            for order in found.orders
        ],
    )

"""Findings about orders: late, unpaid, or fewer than before."""

from typing import Any

from sqlalchemy import func, select

from balcao.assistant.merchant.briefing.evidence import Evidence
from balcao.assistant.merchant.briefing.schemas import MAX_ITEMS, Finding, Item
from balcao.commerce.catalog.selection import Conditions
from balcao.commerce.models import Order
from balcao.commerce.reports.comparison import PeriodSales, report_sales
from balcao.commerce.reports.definition import AWAITING_PAYMENT, NET_CENTS, total
from balcao.commerce.reports.groups import Grouping, sales_in_groups
from balcao.commerce.reports.orders import awaiting_shipment
from balcao.commerce.reports.periods import Period
from balcao.commerce.reports.sales import Sales
from balcao.commerce.reports.wording import end_notice, period_text, sentences, time_text
from balcao.core.db import TenantDb
from balcao.core.i18n import _, format_money, ngettext

LATE_BUSINESS_DAYS = 2
#: With this many late and none ever shipped, the data more likely says nothing of shipping.
IMPLAUSIBLY_LATE = 20
#: The fall in percent that counts, by the least orders in the week before. Few orders vary more.
NOTABLE_FALLS = {50: 20, 10: 40}


async def _orders(
    db: TenantDb, evidence: Evidence, conditions: Conditions, basis: str
) -> dict[str, Any]:
    """The fields that findings about a set of orders share."""
    coverage = evidence.coverage
    sums = select(func.count(), total(NET_CENTS)).select_from(Order).where(*conditions)
    count, cents = (await db.execute(sums)).one()
    listed = select(Order.id, Order.number, Order.placed_at, NET_CENTS).where(*conditions)
    largest = listed.order_by(NET_CENTS.desc(), Order.id).limit(MAX_ITEMS)
    items = [
        Item(
            id=id,
            name=_("Order {number}", number=number),
            note=time_text(placed_at, coverage.zone) or "",
            impact_cents=net,
        )
        for id, number, placed_at, net in (await db.execute(largest) if count else ())
    ]
    basis = sentences(basis, "" if coverage.is_current else end_notice(coverage))
    return {"count": count, "impact_cents": int(cents), "items": items, "basis": basis}


async def late_orders(db: TenantDb, evidence: Evidence) -> Finding | None:
    if not evidence.knows_orders:
        return None
    late = awaiting_shipment(evidence.coverage, LATE_BUSINESS_DAYS)
    basis = _(
        "The total of the orders paid over {days} business days ago and not yet shipped.",
        days=LATE_BUSINESS_DAYS,
    )
    found = await _orders(db, evidence, late, basis)
    if not found["count"]:
        return None
    shipped = (Order.fulfilment_status != "unfulfilled") | (Order.status == "completed")
    if found["count"] >= IMPLAUSIBLY_LATE and not await db.scalar(
        select(Order.id).where(shipped).limit(1)
    ):
        evidence.missing.append(_("No order on record has shipped, so delays were not checked."))
        return None
    return Finding(
        kind="late_orders",
        title=ngettext(
            "{n} paid order is late to ship", "{n} paid orders are late to ship", found["count"]
        ),
        impact_label=_("in orders not shipped"),
        request=_("Which paid orders have waited over 2 business days to ship?"),
        action=_("See the orders"),
        **found,
    )


async def unpaid_orders(db: TenantDb, evidence: Evidence) -> Finding | None:
    if not evidence.knows_orders:
        return None
    basis = _("The total of the orders whose payment is still open. They count in the sales.")
    found = await _orders(db, evidence, [AWAITING_PAYMENT], basis)
    if not found["count"]:
        return None
    return Finding(
        kind="unpaid_orders",
        title=ngettext("{n} order awaits payment", "{n} orders await payment", found["count"]),
        impact_label=_("still to be paid"),
        request=_("Which orders are awaiting payment?"),
        action=_("See the orders"),
        **found,
    )


async def sales_drop(db: TenantDb, evidence: Evidence) -> Finding | None:
    if not evidence.knows_orders:
        return None
    coverage = evidence.coverage
    week = Period.named("last_7_days", coverage.moment.astimezone(coverage.zone).date())
    report = await report_sales(db, Sales(coverage.zone, week), coverage, "previous")
    now, before = report.current, report.earlier
    orders = before.totals.orders or 0 if before and not report.starts_late else 0
    notable = next((fall for least, fall in NOTABLE_FALLS.items() if orders >= least), None)
    if now is None or before is None or notable is None:
        evidence.missing.append(_("The week before has too few orders to tell a fall in sales."))
        return None
    lost = before.totals.revenue_cents - now.totals.revenue_cents
    if lost <= 0 or lost * 100 < notable * before.totals.revenue_cents:
        return None
    items = await _fallen(db, now, before)
    return Finding(
        kind="sales_drop",
        title=_(
            "Sales fell {percent}% against the week before",
            percent=round(lost * 100 / before.totals.revenue_cents),
        ),
        count=len(items),
        items=items,
        impact_cents=lost,
        impact_label=_("less than the week before"),
        basis=_(
            "Sales were {now} ({period}), against {before} ({earlier}). This does not tell why.",
            now=format_money(now.totals.revenue_cents),
            period=period_text(now.period),
            before=format_money(before.totals.revenue_cents),
            earlier=period_text(before.period),
        ),
        request=_("How do the last 7 days compare with the 7 before?"),
        action=_("Compare the weeks"),
    )


async def _fallen(db: TenantDb, now: PeriodSales, before: PeriodSales) -> list[Item]:
    """Those of the earlier week's best sellers that sold less."""
    grouping = Grouping("product", "revenue")
    best = await (await sales_in_groups(db, before.sales, grouping)).page(MAX_ITEMS)
    same = await sales_in_groups(db, now.sales, grouping, [group.key for group in best])
    since = {group.key: group.revenue_cents for group in await same.page(MAX_ITEMS)}
    items = [
        Item(
            id=group.id,
            name=group.label,
            note=f"{format_money(group.revenue_cents)} → {format_money(since.get(group.key, 0))}",
            impact_cents=lost,
        )
        for group in best
        if (lost := group.revenue_cents - since.get(group.key, 0)) > 0
    ]
    return sorted(items, key=lambda item: -(item.impact_cents or 0))

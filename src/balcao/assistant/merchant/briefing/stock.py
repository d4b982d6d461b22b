"""Findings about stock: what has run out, what is about to, and what does not sell."""

from collections.abc import Sequence
from typing import Any

from balcao.assistant.merchant.briefing.evidence import Evidence
from balcao.assistant.merchant.briefing.product_items import (
    COLUMNS,
    MOST_CHANGED,
    Weighed,
    as_items,
    weigh,
)
from balcao.assistant.merchant.briefing.schemas import Finding
from balcao.commerce.models import Product
from balcao.commerce.reports.pace import RATE_DAYS, Pace, unsold
from balcao.commerce.reports.periods import DAY
from balcao.commerce.reports.stock import STOCK_COST, Stock
from balcao.commerce.reports.wording import catalogue_notice, sentences
from balcao.commerce.schemas import MAX_BATCH
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _, format_number, ngettext

#: Fewer days of orders, or fewer units of a product, give no pace to rely on.
LEAST_DAYS, LEAST_UNITS = 14, 3
SOON_DAYS = 7
IDLE_DAYS = 60
CLEARANCE_PERCENT, CLEARANCE_DAYS = 20, 14


async def shortages(db: TenantDb, evidence: Evidence) -> list[Finding]:
    if not (evidence.knows_orders and evidence.knows_stock):
        return []
    if not evidence.has_history(LEAST_DAYS):
        evidence.missing.append(
            _("Telling what will run out takes {days} days of orders.", days=LEAST_DAYS)
        )
        return []
    pace = Pace.recent(evidence.coverage)
    stock = Stock([Product.active.is_(True)], pace, SOON_DAYS)
    query = stock.select(*COLUMNS, stock.sold.label("sold")).where(stock.sold >= LEAST_UNITS)

    def missed(row: Any, paid: int) -> int:
        return int(-(-row.sold * RATE_DAYS // pace.days) - max(row.stock, 0)) * paid

    def note(product: Weighed) -> str:
        row = product.row
        sold = _("{units} sold in {days} days", units=format_number(row.sold), days=pace.days)
        return sold if row.stock <= 0 else f"{sold} · {_in_stock(product)}"

    def shared(products: Sequence[Weighed]) -> dict[str, Any]:
        basis = _(
            "The units that would be short in the next {ahead} days, at the pace of the last"
            " {days}, times today's price. Products that sold under {least} units are left out.",
            ahead=RATE_DAYS,
            days=pace.days,
            least=LEAST_UNITS,
        )
        return {
            "count": len(products),
            "items": as_items(products, note),
            "impact_cents": sum(each.impact_cents for each in products),
            "impact_label": _("in sales at risk over {days} days", days=RATE_DAYS),
            "basis": sentences(basis, catalogue_notice(evidence.coverage)),
        }

    short, findings = await weigh(db, (await db.execute(query)).all(), missed), []
    if gone := [each for each in short if each.row.stock <= 0]:
        title = ngettext(
            "{n} product that sells is sold out", "{n} products that sell are sold out", len(gone)
        )
        request, action = (
            _("What should I order from suppliers for the next 30 days?"),
            _("List what to order"),
        )
        findings.append(
            Finding(kind="sold_out", title=title, request=request, action=action, **shared(gone))
        )
    if low := [each for each in short if each.row.stock > 0]:
        title = ngettext(
            "{n} product will run out within a week",
            "{n} products will run out within a week",
            len(low),
        )
        request, action = _("What will run out in the next 7 days?"), _("See what runs out")
        findings.append(
            Finding(kind="running_out", title=title, request=request, action=action, **shared(low))
        )
    return findings


def _in_stock(product: Weighed) -> str:
    return _("{units} in stock", units=format_number(product.row.stock))


async def idle_stock(db: TenantDb, evidence: Evidence) -> Finding | None:
    if not (evidence.knows_orders and evidence.knows_stock):
        return None
    try:
        no_sale = await unsold(db, evidence.coverage, IDLE_DAYS)
    except Invalid as thin:
        evidence.missing.append(sentences(_("Idle stock was not checked."), thin.message))
        return None
    idle = Stock(
        [Product.active.is_(True), Product.stock > 0, no_sale], Pace.recent(evidence.coverage)
    )
    totals = await idle.totals(db)
    if not totals.count:
        return None
    largest = idle.select(*COLUMNS).order_by(STOCK_COST.desc().nulls_last(), Product.id)
    rows = (await db.execute(largest.limit(MAX_BATCH))).all()
    products = await weigh(db, rows, lambda row, paid: row.stock * (row.cost_cents or 0))
    basis = _(
        "The units in stock times their cost, for products with no sale in {days} days."
        " A product that was added lately counts too.",
        days=IDLE_DAYS,
    )
    if costless := totals.stock_with_unknown_cost:
        basis += " " + ngettext(
            "That amount leaves out {n} unit with no known cost.",
            "That amount leaves out {n} units with no known cost.",
            costless,
        )
    clearance = _clearance(evidence, products)
    return Finding(
        kind="idle_stock",
        title=ngettext(
            "{n} product has not sold in {days} days",
            "{n} products have not sold in {days} days",
            totals.count,
            days=IDLE_DAYS,
        ),
        count=totals.count,
        items=as_items(products, _in_stock),
        impact_cents=totals.stock_cost_cents,
        impact_label=_("tied up in stock"),
        basis=sentences(basis, catalogue_notice(evidence.coverage)),
        request=clearance or _("Which products have had no sale in {days} days?", days=IDLE_DAYS),
        action=_("Review a clearance") if clearance else _("See the products"),
    )


def _clearance(evidence: Evidence, products: Sequence[Weighed]) -> dict[str, Any] | None:
    """A promotion that never goes below cost, on those that have none yet."""
    ids = [
        row.id
        for row, paid, _impact in products
        if row.cost_cents is not None and row.cost_cents < paid == row.price_cents
    ]
    if not ids:
        return None
    today = evidence.coverage.moment.astimezone(evidence.coverage.zone).date()
    return {
        "action": "promotion.create",
        "select": {"ids": ids[:MOST_CHANGED]},
        "params": {
            "name": _("Clearance"),
            "discount_pct": CLEARANCE_PERCENT,
            "up_to": True,
            "min_margin_pct": 0,
            "ends_at": str(today + CLEARANCE_DAYS * DAY),
        },
    }

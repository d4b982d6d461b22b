"""Findings about prices: below the cost, or against a rule."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import select

from balcao.assistant.merchant.briefing.evidence import Evidence
from balcao.assistant.merchant.briefing.product_items import (
    COLUMNS,
    MOST_CHANGED,
    Weighed,
    as_items,
    weigh,
)
from balcao.assistant.merchant.briefing.schemas import MAX_ITEMS, Finding, Item
from balcao.commerce.breaches import breach_report
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.selection import Conditions
from balcao.commerce.models import Product
from balcao.commerce.reports.products import count_products, low_margin
from balcao.commerce.reports.wording import catalogue_notice, sentences
from balcao.commerce.rules.rule import Rule
from balcao.core.db import TenantDb
from balcao.core.i18n import _, format_money, ngettext

#: How far above the cost the proposed prices are, in percent.
ABOVE_COST = 10


async def below_cost(db: TenantDb, evidence: Evidence) -> Finding | None:
    if not evidence.knows_prices:
        return None
    active: Conditions = [Product.active.is_(True)]
    if costless := await count_products(db, [*active, Product.cost_cents.is_(None)]):
        evidence.missing.append(
            ngettext(
                "{n} product has no cost on record, so its margin was not checked.",
                "{n} products have no cost on record, so their margins were not checked.",
                costless,
            )
        )
    if not (ids := await low_margin(db, active, 0)):
        return None

    def loss(row: Any, paid: int) -> int:
        return int((row.cost_cents - paid) * (1 if row.stock is None else max(row.stock, 0)))

    rows = (await db.execute(select(*COLUMNS).where(one_of(db, Product.id, ids)))).all()
    products = await weigh(db, rows, loss)
    basis = _(
        "The cost minus today's price with promotions, times the units in stock. Untracked stock"
        " counts as one unit. The proposed prices are {above}% above the cost.",
        above=ABOVE_COST,
    )
    return Finding(
        kind="below_cost",
        title=ngettext("{n} product sells below cost", "{n} products sell below cost", len(ids)),
        count=len(ids),
        items=as_items(products, _price_and_cost),
        impact_cents=sum(each.impact_cents for each in products),
        impact_label=_("lost if the stock sells"),
        basis=sentences(basis, catalogue_notice(evidence.coverage)),
        request={
            "action": "product.reprice",
            "params": {"items": [_raised(each) for each in products[:MOST_CHANGED]]},
        },
        action=_("Review new prices"),
    )


def _price_and_cost(product: Weighed) -> str:
    price, cost = format_money(product.paid_cents), format_money(product.row.cost_cents)
    return _("Sells for {price}, costs {cost}", price=price, cost=cost)


def _raised(product: Weighed) -> dict[str, Any]:
    """Under a promotion, only a percentage moves both the list price and what shoppers pay."""
    row, paid = product.row, product.paid_cents
    target = -(-row.cost_cents * (100 + ABOVE_COST) // 100)
    if paid in (0, row.price_cents):
        return {"id": row.id, "price_cents": target + row.price_cents - paid}
    return {"id": row.id, "percent": -(-target * 100 // paid) - 100}


async def rule_breach(db: TenantDb, evidence: Evidence, rules: Sequence[Rule]) -> Finding | None:
    """It quotes no rule, because a saved briefing must hold nothing that can be erased."""
    if not evidence.knows_prices:
        return None
    report = await breach_report(db, rules, sample=MAX_ITEMS)
    if not report.total:
        return None
    items = [
        Item(
            id=each.product_id,
            sku=each.sku,
            name=each.name,
            note=_("Can be bought for {price}", price=format_money(each.paid_cents)),
        )
        for each in report.sample
    ]
    basis = _("Each price, with every promotion and coupon, was checked against the store's rules.")
    return Finding(
        kind="rule_breach",
        title=ngettext(
            "{n} product breaks one of your rules", "{n} products break your rules", report.total
        ),
        count=report.total,
        items=items,
        basis=sentences(basis, catalogue_notice(evidence.coverage)),
        request=_("Which products break my rules?"),
        action=_("See which rules"),
        page="/store/breaches",
    )

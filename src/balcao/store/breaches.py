"""The report of what already breaks a rule."""

import asyncio
from collections.abc import Iterable, Sequence
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import select

from balcao.core.db import TenantDb
from balcao.core.i18n import _, format_money
from balcao.rules.check import Breach, standing_breaches
from balcao.rules.rule import Rule
from balcao.store.batches import in_batches
from balcao.store.bulk import one_of
from balcao.store.categories import category_tree
from balcao.store.inspection import Figures, Inspector, load_figures
from balcao.store.models import Product
from balcao.store.schemas import Selection
from balcao.store.selection import product_conditions

SAMPLE = 10


class BreachOut(BaseModel):
    product_id: str
    sku: str
    name: str
    rule: Rule
    list_cents: int
    paid_cents: int = Field(description="On the route that breaks the rule the most.")
    promotion_id: str | None
    coupon_id: str | None
    message: str


class BreachReport(BaseModel):
    total: int = Field(default=0, description="Products that break a rule.")
    unknown_cost: int = Field(default=0, description="Products whose margin cannot be checked.")
    sample: list[BreachOut] = []


def explain(
    rule: str, reason: Literal["rule", "unknown_cost"], paid_cents: int | None = None
) -> str:
    """Why an item is refused, given the rule in plain words."""
    if reason == "unknown_cost":
        return _("The cost is unknown, so this rule cannot be checked: {rule}", rule=rule)
    if paid_cents is None:
        return _("Breaks the rule: {rule}", rule=rule)
    price = format_money(paid_cents)
    return _("A price of {price} breaks the rule: {rule}", price=price, rule=rule)


async def breach_report(
    db: TenantDb, rules: Sequence[Rule], ids: Sequence[str] | None = None, *, sample: int = SAMPLE
) -> BreachReport:
    """Check these products, or all that the rules aim at. Use a read transaction."""
    report = BreachReport()
    examples: list[tuple[Figures, Breach]] = []
    if not rules:
        return report
    for batch in in_batches(await _aimed_at(db, rules) if ids is None else ids):
        products = await load_figures(db, batch)
        inspector = await Inspector.load(db, rules, batch)
        in_order = [products[id] for id in batch if id in products]
        broken, unknown = await asyncio.to_thread(_inspect, inspector, in_order)
        report.total += len(broken)
        report.unknown_cost += unknown
        examples += broken[: sample - len(examples)]
    report.sample = await _show(db, examples)
    return report


async def _aimed_at(db: TenantDb, rules: Sequence[Rule]) -> Sequence[str]:
    query = select(Product.id).order_by(Product.id)
    if len(rules) == 1:
        query = query.where(
            *await product_conditions(db, Selection(**rules[0].target.model_dump()))
        )
    return (await db.scalars(query)).all()


def _inspect(
    inspector: Inspector, products: Iterable[Figures]
) -> tuple[list[tuple[Figures, Breach]], int]:
    broken, unknown = [], 0
    for product in products:
        if limits := inspector.limits(product):
            breaches = standing_breaches(limits, inspector.routes(product), product.standing)
            certain = [breach for breach in breaches if breach.reason == "rule"]
            broken += [(product, breach) for breach in certain[:1]]
            unknown += len(certain) < len(breaches)
    return broken, unknown


async def _show(db: TenantDb, examples: Sequence[tuple[Figures, Breach]]) -> list[BreachOut]:
    if not examples:
        return []
    tree = await category_tree(db)
    wanted = one_of(db, Product.id, [product.id for product, _breach in examples])
    found = await db.execute(select(Product.id, Product.sku, Product.name).where(wanted))
    named = {row.id: row for row in found}
    return [
        BreachOut(
            product_id=product.id,
            sku=named[product.id].sku,
            name=named[product.id].name,
            rule=rule,
            list_cents=product.price_cents,
            paid_cents=paid,
            promotion_id=route.promotion.id if route.promotion else None,
            coupon_id=route.coupon.id if route.coupon else None,
            message=explain(tree.describe(rule), reason, paid),
        )
        for product, (rule, reason, route, paid) in examples
    ]

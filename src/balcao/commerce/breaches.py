"""The report of what already breaks a rule."""

import asyncio
from collections.abc import Hashable, Iterable, Sequence
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import select

from balcao.commerce.bulk_sql import fetch_values, one_of
from balcao.commerce.catalog.batches import CHECK_BATCH, in_batches
from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.catalog.selection import product_conditions
from balcao.commerce.models import Product, ProductCategory
from balcao.commerce.rule_inputs import Figures, Inspector, load_figures
from balcao.commerce.rules.check import Breach
from balcao.commerce.rules.rule import Rule
from balcao.commerce.schemas import Selection
from balcao.core.db import TenantDb
from balcao.core.i18n import _, format_money
from balcao.text.folding import fold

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


def explain_reference_price(rule: Rule, list_cents: int, high_cents: int) -> str:
    """A sentence to add when the rule measures from a price that is no longer on the shelf."""
    if (rule.entity, rule.field) != ("product", "discount_pct") or high_cents <= list_cents:
        return ""
    return " " + _(
        "The discount counts from {price}, the highest list price of the last 30 days.",
        price=format_money(high_cents),
    )


async def breach_report(
    db: TenantDb, rules: Sequence[Rule], ids: Sequence[str] | None = None, *, sample: int = SAMPLE
) -> BreachReport:
    """Check these products, or all that the rules aim at. Use a read transaction."""
    report = BreachReport()
    examples: list[tuple[Figures, Breach]] = []
    if not rules:
        return report
    inspector = Inspector(rules)
    for batch in in_batches(await _aimed_at(db, rules) if ids is None else ids, CHECK_BATCH):
        products = await load_figures(db, batch)
        await inspector.load(db, batch)
        in_order = [products[id] for id in batch if id in products]
        broken, unknown = await asyncio.to_thread(_inspect, inspector, in_order)
        report.total += len(broken)
        report.unknown_cost += unknown
        examples += broken[: sample - len(examples)]
    report.sample = await _show(db, examples)
    return report


async def guards_any_product(db: TenantDb, rule: Rule) -> bool:
    aimed = await product_conditions(db, Selection(**rule.target.model_dump(exclude_none=True)))
    return await db.scalar(select(Product.id).where(*aimed).limit(1)) is not None


async def _aimed_at(db: TenantDb, rules: Sequence[Rule]) -> Sequence[str]:
    """The ids of the products in a brand or category that a rule names, or of all, in order."""
    targets = [rule.target for rule in rules]
    if not all(each.brand or each.category_id for each in targets):
        return sorted(await fetch_values(db, Product.id))
    brands = {fold(each.brand) for each in targets if each.brand}
    categories = {each.category_id for each in targets if each.category_id and not each.brand}
    family = (await category_tree(db)).with_descendants(*categories)
    ids = await fetch_values(db, Product.id, one_of(db, Product.brand_key, brands))
    ids += await fetch_values(
        db, ProductCategory.product_id, one_of(db, ProductCategory.category_id, family)
    )
    return list(dict.fromkeys(sorted(ids)))


def _inspect(
    inspector: Inspector, products: Iterable[Figures]
) -> tuple[list[tuple[Figures, Breach]], int]:
    broken, unknown = [], 0
    judged: dict[Hashable, list[Breach]] = {}
    for product in products:
        if (breaches := judged.get(likeness := inspector.likeness(product))) is None:
            breaches = judged[likeness] = inspector.breaches(product)
        if breaches:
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
            message=explain(tree.describe(rule), reason, paid)
            + explain_reference_price(rule, product.price_cents, product.high_cents),
        )
        for product, (rule, reason, route, paid, _full) in examples
    ]

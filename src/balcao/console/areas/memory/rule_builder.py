"""Between the rule builder's fields and a rule."""

from typing import Any

from balcao.commerce.catalog.selection import brands
from balcao.commerce.rules.rule import Rule, Target
from balcao.console.forms import Submission
from balcao.console.names import category_options
from balcao.console.number_fields import as_typed, cents_as_typed, read_cents, read_number
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _


def limits() -> dict[str, str]:
    return {
        "discount_pct:max": _("Highest discount"),
        "margin_pct:min": _("Lowest margin"),
        "price_cents:min": _("Lowest price"),
        "discount_pct:never": _("Never give a discount"),
        "price_cents:never": _("Never change the price"),
        "margin_pct:never": _("Never lower the margin"),
        "price_cents:max": _("Highest price"),
        "discount_pct:min": _("Lowest discount"),
        "margin_pct:max": _("Highest margin"),
    }


def read_rule(form: Submission) -> Rule:
    if form.text("limit") not in limits():
        raise Invalid(_("Choose one of the options."), field="limit")
    field, operator = form.text("limit").split(":")
    name, reader = ("price", read_cents) if field == "price_cents" else ("percent", read_number)
    value = None if operator == "never" else form.read(name, reader)
    if operator != "never" and value is None:
        raise Invalid(_("Fill in this field."), field=name)
    with form.about(name):
        return form.parse(
            Rule, field=field, operator=operator, value=value, target=form.parse(Target)
        )


def fields_of(rule: Rule | None) -> dict[str, Any]:
    if rule is None:
        return {"limit": "discount_pct:max", "entity": "product"}
    fields = {"limit": f"{rule.field}:{rule.operator}", "entity": rule.entity, **dict(rule.target)}
    if rule.value is None:
        return fields
    if rule.field == "price_cents":
        return fields | {"price": cents_as_typed(int(rule.value))}
    return fields | {"percent": as_typed(rule.value)}


async def builder_options(db: TenantDb, rule: Rule | None) -> dict[str, Any]:
    categories = await category_options(db, rule.target.category_id if rule else None)
    return {"limits": limits(), "categories": categories, "brands": await brands(db)}

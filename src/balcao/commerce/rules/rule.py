"""A rule in the form that code can check."""

import hashlib
import json
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from balcao.commerce.rules.amounts import Number, format_percent, refusal
from balcao.core.i18n import _, format_money
from balcao.text.folding import fold

Entity = Literal["promotion", "product", "coupon"]
RuleField = Literal["discount_pct", "price_cents", "margin_pct"]
Operator = Literal["max", "min", "never"]


class Target(BaseModel):
    """The products that a rule guards. Both parts must match; with neither, it guards all."""

    # A misspelt key would silently widen the rule to the whole store.
    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, str_strip_whitespace=True
    )

    brand: str | None = Field(default=None, max_length=200, exclude_if=lambda value: not value)
    category_id: str | None = Field(
        default=None,
        max_length=200,
        exclude_if=lambda value: not value,
        description="Covers the category's children too.",
    )


class Rule(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    entity: Entity = Field(
        description="`product` guards every way to a lower price: promotion, coupon, both, or a "
        "cut of the list price. `promotion` and `coupon` guard that one way alone."
    )
    field: RuleField
    operator: Operator = Field(
        description="`max` and `min` are inclusive. `never` forbids any discount, any price "
        "change or any fall in margin."
    )
    value: Number | None = Field(
        default=None,
        exclude_if=lambda value: value is None,
        description="A percentage (15 is 15%), or cents for `price_cents`. `never` needs none.",
    )
    target: Target = Field(default=Target(), exclude_if=lambda value: value == Target())

    @field_validator("target", mode="before")
    @classmethod
    def _null_is_the_whole_store(cls, target: object) -> object:
        return Target() if target is None else target

    @model_validator(mode="after")
    def _check_value(self) -> Self:
        if self.operator == "never":
            return self
        if self.value is None:
            raise refusal(_("A rule with max or min needs a value."))
        if self.field == "price_cents" and (self.value < 0 or self.value % 1):
            raise refusal(_("A price limit is a whole number of cents, and not negative."))
        if self.field == "discount_pct" and not 0 <= self.value <= 100:
            raise refusal(_("A discount limit is between 0 and 100."))
        if self.field == "margin_pct" and not -1000 <= self.value <= 100:
            raise refusal(_("A margin limit is between -1000 and 100."))
        return self

    @property
    def key(self) -> str:
        """Equal for two rules when the newer one supersedes the older."""
        brand, category = fold(self.target.brand or ""), self.target.category_id or ""
        return json.dumps([self.entity, self.field, brand, category], ensure_ascii=False)

    @property
    def fingerprint(self) -> str:
        """Equal for two rules that say the same."""
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:12]

    def describe(self, category_name: str | None = None) -> str:
        """The rule in plain words. Without a name, its category is shown by id."""
        return _(
            "{limit} {products}, {route}.",
            limit=self._limit(),
            products=self._products(category_name or self.target.category_id),
            route=self._route(),
        )

    def _limit(self) -> str:
        if self.operator == "never" or self.value is None:
            return {
                "discount_pct": _("No discount"),
                "price_cents": _("No price change"),
                "margin_pct": _("No fall in margin"),
            }[self.field]
        if self.field == "price_cents":
            value = format_money(int(self.value))
        else:
            value = format_percent(self.value)
        return {
            ("discount_pct", "max"): _("At most {value} off", value=value),
            ("discount_pct", "min"): _("Discounts of at least {value}", value=value),
            ("price_cents", "max"): _("A price of at most {value}", value=value),
            ("price_cents", "min"): _("A price of at least {value}", value=value),
            ("margin_pct", "max"): _("A margin of at most {value}", value=value),
            ("margin_pct", "min"): _("A margin of at least {value}", value=value),
        }[self.field, self.operator]

    def _products(self, category: str | None) -> str:
        brand = self.target.brand
        if brand and category:
            return _("on {brand} products in {category}", brand=brand, category=category)
        if brand:
            return _("on {brand} products", brand=brand)
        if category:
            return _("on products in {category}", category=category)
        return _("on all products")

    def _route(self) -> str:
        return {
            "product": _("counting promotions, coupons and list price changes together"),
            "promotion": _("in promotions"),
            "coupon": _("with a coupon, counting any promotion that it stacks with"),
        }[self.entity]

"""What a platform can hold, from which Balcão works out what to refuse and what to do for it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, get_args

from balcao.changes.models import ActionName
from balcao.core.i18n import _
from balcao.core.models import now

ProductField = Literal["stock", "active", "description"]
CouponTerm = Literal[
    "starts_at", "ends_at", "min_order_cents", "per_customer", "stacks", "max_uses", "free_shipping"
]


@dataclass(frozen=True)
class Capabilities:
    #: Whether a sale price takes dates. If not, Balcão starts and ends each sale itself.
    dated_sales: bool = True
    #: Whether one variant can be switched on or off. If not, only all of a group's together.
    variant_status: bool = True
    #: Whether a coupon can name variants. If not, it names groups, in both directions.
    variant_coupons: bool = True
    #: Whether every coupon applies on top of a sale price. If so, `stacks` is true by default.
    coupons_always_stack: bool = False
    #: The most ids that a coupon can name. Past it, a group's id stands for all its variants,
    #: and a coupon for the whole store has no `product_ids`.
    coupon_list_limit: int | None = None
    #: Whether a coupon with free shipping can name products. If not, it is for the whole store.
    shipping_coupon_lists: bool = True
    #: What can be set besides prices. A description needs `write_descriptions`.
    product_fields: frozenset[ProductField] = frozenset({"stock", "active"})
    #: What `add_coupon` can set besides the code, the discount and the products.
    coupon_terms: frozenset[CouponTerm] = frozenset(
        {"starts_at", "ends_at", "min_order_cents", "per_customer", "stacks"}
    )

    def refusal(self, title: str, action: ActionName, params: Mapping[str, Any]) -> str | None:
        """Why the platform of that title cannot take a change with these parameters."""
        if action == "product.update":
            given = [params, *params.get("items", ())]
            asked = {name for each in given for name in each} & set(get_args(ProductField))
            lacking = asked - self.product_fields
        elif action == "coupon.create":
            asked = {name for name in get_args(CouponTerm) if params.get(name)}
            if "starts_at" in asked and datetime.fromisoformat(params["starts_at"]) <= now():
                asked.remove("starts_at")
            lacking = asked - self.coupon_terms
        else:
            return None
        return " ".join(_lack(name, title) for name in sorted(lacking)) or None


def _lack(name: str, title: str) -> str:
    if name == "starts_at":
        return _(
            "A {platform} coupon has no start date. Create it on the day that it starts.",
            platform=title,
        )
    what = {
        "stock": _("a product's stock"),
        "active": _("a product's status"),
        "description": _("a product's description"),
        "ends_at": _("a coupon's end date"),
        "min_order_cents": _("a coupon's minimum order"),
        "per_customer": _("a coupon's limit for each customer"),
        "stacks": _("a coupon that applies on top of promotions"),
        "max_uses": _("a coupon's limit of uses"),
        "free_shipping": _("a coupon with free shipping"),
    }[name]
    return _("{platform} does not let Balcão set {what}.", platform=title, what=what)

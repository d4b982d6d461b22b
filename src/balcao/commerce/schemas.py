"""The shapes in which a store's data comes in and goes out."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from balcao.commerce.models import FulfilmentStatus, OrderStatus, PaymentMethod, PaymentStatus
from balcao.commerce.rules.amounts import MAX_CENTS, Cents, DiscountPercent, PositiveCents, refusal
from balcao.core.api_shapes import In, Instant
from balcao.core.i18n import _

T = TypeVar("T")

MAX_BATCH = 5000
#: The products that one batch of offers or orders may list in all.
MAX_LINES = 200_000
MAX_ORDER_ITEMS, MAX_SHIPMENTS = 1000, 100

Id = Annotated[str, StringConstraints(min_length=1, max_length=200)]
Label = Annotated[str, StringConstraints(max_length=200)]
Title = Annotated[str, StringConstraints(min_length=1, max_length=500)]
Link = Annotated[str, StringConstraints(max_length=2000)]
Quantity = Annotated[int, Field(ge=1, le=1_000_000)]
#: Below zero when a platform takes back orders.
Stock = Annotated[int, Field(ge=-1_000_000_000, le=1_000_000_000)]


class Shape(In):
    model_config = ConfigDict(
        from_attributes=True, coerce_numbers_to_str=True, str_strip_whitespace=True
    )


class CategoryIn(Shape):
    id: Id
    name: Title
    parent_id: Label | None = None


class ProductIn(Shape):
    """One sellable variant."""

    id: Id
    sku: Label = ""
    name: Title
    brand: Label | None = None
    category_ids: list[Id] = Field(default=[], max_length=100)
    price_cents: PositiveCents = Field(description="The list price.")
    cost_cents: Cents | None = Field(default=None, description="Null is unknown.")
    stock: Stock | None = Field(default=None, description="Null is untracked.")
    active: bool = True
    group_id: Label | None = Field(default=None, description="The parent that variants share.")
    group_name: str | None = Field(default=None, max_length=500)
    options: dict[Label, Label] = Field(default={}, max_length=20)
    barcode: Label | None = None
    description: str | None = Field(default=None, max_length=100_000)
    permalink: Link | None = None
    image_url: Link | None = None
    tags: list[Label] = Field(default=[], max_length=250)
    supplier: Label | None = None


def check_dates(starts_at: datetime | None, ends_at: datetime | None) -> None:
    if starts_at and ends_at and ends_at <= starts_at:
        raise refusal(_("The end must come after the start."))


def check_one_of(shape: BaseModel, *names: str) -> None:
    if sum(getattr(shape, name) is not None for name in names) != 1:
        raise refusal(_("Give exactly one of: {names}.", names=", ".join(names)))


class OfferIn(Shape):
    """With no `brand`, `category_id` or `product_ids`, it reaches the whole store."""

    id: Id
    active: bool = True
    discount_pct: DiscountPercent | None = None
    amount_cents: PositiveCents | None = None
    starts_at: Instant | None = None
    ends_at: Instant | None = None
    brand: Label | None = None
    category_id: Label | None = None
    product_ids: list[Id] | None = Field(default=None, max_length=MAX_LINES)

    @model_validator(mode="after")
    def _check_dates(self) -> Self:
        check_dates(self.starts_at, self.ends_at)
        return self


class PromotionIn(OfferIn):
    name: Title
    price_cents: PositiveCents | None = Field(default=None, description="A fixed sale price.")
    product_prices: dict[Id, PositiveCents] | None = Field(
        default=None, description="A sale price for each product id. It sets `product_ids`."
    )

    @model_validator(mode="after")
    def _check_discount(self) -> Self:
        if self.product_prices is None:
            check_one_of(self, "discount_pct", "amount_cents", "price_cents")
        else:
            check_one_of(self, "discount_pct", "amount_cents", "price_cents", "product_prices")
            self.product_ids = list(self.product_prices)
        return self


class CouponIn(OfferIn):
    code: Id
    min_order_cents: Cents | None = None
    per_customer: Quantity | None = None
    stacks: bool = Field(default=False, description="Whether it applies on top of a promotion.")
    public: bool = Field(default=False, description="Whether agents may offer it unasked.")
    max_uses: Quantity | None = Field(default=None, description="By all customers together.")
    free_shipping: bool = Field(default=False, description="With it, a discount is optional.")

    @model_validator(mode="after")
    def _check_discount(self) -> Self:
        if self.discount_pct or self.amount_cents or not self.free_shipping:
            check_one_of(self, "discount_pct", "amount_cents")
        return self


class OrderItemIn(Shape):
    product_id: Label | None = Field(
        default=None, description="When missing, the one product that has the SKU."
    )
    sku: Label | None = None
    name: str | None = Field(default=None, max_length=500)
    quantity: Quantity = 1
    price_cents: Cents = Field(description="Of one unit.")
    cost_cents: Cents | None = Field(
        default=None,
        description="Of one unit. When missing, the product's cost when the order first arrives.",
    )


class Shipment(Shape):
    code: Id = Field(description="The tracking code.")
    carrier: Label | None = None
    url: Link | None = None


class Buyer(Shape):
    """Each value is kept only as a keyed hash. One that could identify nobody is ignored."""

    email: str | None = Field(default=None, max_length=320, repr=False)
    phone: Label | None = Field(default=None, repr=False, description="With its area code.")
    document: Label | None = Field(default=None, repr=False, description="Such as a CPF or CNPJ.")


class OrderIn(Shape):
    id: Id
    number: Label | None = Field(default=None, description="The id, when missing.")
    status: OrderStatus = "open"
    placed_at: Instant
    payment_method: PaymentMethod | None = None
    payment_status: PaymentStatus | None = Field(
        default=None, description="When missing: `paid` if there is a `paid_at`, else `pending`."
    )
    payment_due_at: Instant | None = None
    paid_at: Instant | None = None
    fulfilment_status: FulfilmentStatus | None = Field(
        default=None, description="When missing, it follows `delivered_at` and `shipped_at`."
    )
    shipped_at: Instant | None = None
    delivered_at: Instant | None = None
    region: Label | None = Field(default=None, description="The state that it ships to.")
    coupon_code: Label | None = None
    subtotal_cents: Cents | None = Field(default=None, description="When missing, the items' sum.")
    discount_cents: Cents = 0
    shipping_cents: Cents = 0
    total_cents: Cents | None = Field(
        default=None, description="When missing: subtotal - discount + shipping."
    )
    refunded_cents: Cents = Field(
        default=0, description="When missing or zero in a `refunded` order, the whole total."
    )
    channel: Label | None = Field(default=None, description="Such as the site or a marketplace.")
    estimated_delivery_at: Instant | None = None
    shipments: list[Shipment] = Field(default=[], max_length=MAX_SHIPMENTS)
    buyer: Buyer | None = Field(
        default=None,
        exclude=True,
        description="Never returned. When missing, the order keeps the buyer that it has.",
    )
    items: list[OrderItemIn] = Field(default=[], max_length=MAX_ORDER_ITEMS)

    @model_validator(mode="after")
    def _fill_in(self) -> Self:
        complete_order(vars(self), [item.quantity * item.price_cents for item in self.items])
        return self


def complete_order(order: dict[str, Any], item_totals: Sequence[int]) -> None:
    """Fill in the fields of an `OrderIn` that follow from others, and check its amounts."""
    order["number"], order["channel"] = order["number"] or order["id"], order["channel"] or None
    order["coupon_code"] = order["coupon_code"].upper() if order["coupon_code"] else None
    if not order["payment_status"]:
        order["payment_status"] = "paid" if order["paid_at"] else "pending"
    if not order["fulfilment_status"]:
        sent = "shipped" if order["shipped_at"] else "unfulfilled"
        order["fulfilment_status"] = "delivered" if order["delivered_at"] else sent
    if (subtotal := order["subtotal_cents"]) is None:
        subtotal = order["subtotal_cents"] = sum(item_totals)
    if (total := order["total_cents"]) is None:
        total = order["total_cents"] = subtotal - order["discount_cents"] + order["shipping_cents"]
    if total < 0:
        raise refusal(_("The discount is larger than the order."))
    if max(subtotal, total, *item_totals) > MAX_CENTS:
        raise refusal(_("The order's total is too large."))
    if order["refunded_cents"] > total:
        raise refusal(_("The refund is larger than the order."))
    if order["payment_status"] == "refunded" and not order["refunded_cents"]:
        order["refunded_cents"] = total


class Upserted(BaseModel):
    created: int = 0
    updated: int = 0
    unchanged: int = 0

    def __add__(self, other: "Upserted") -> "Upserted":
        return Upserted(
            created=self.created + other.created,
            updated=self.updated + other.updated,
            unchanged=self.unchanged + other.unchanged,
        )


class Listing(BaseModel, Generic[T]):
    items: list[T]
    total: int = Field(description="On all pages.")
    next: str | None = Field(description="Pass it as `after` for the next page. Null on the last.")


class Selection(Shape):
    """Which products, promotions or coupons are meant. Every filter given must match."""

    # A misspelt filter would silently select more than was meant.
    model_config = ConfigDict(extra="forbid")

    ids: list[Id] | None = Field(default=None, max_length=100_000)
    skus: list[Id] | None = Field(default=None, max_length=100_000)
    brand: Id | None = None
    category_id: Id | None = Field(default=None, description="Covers its children too.")
    tag: Id | None = None
    supplier: Id | None = None
    text: Id | None = Field(
        default=None, description="Whole words of a name, SKU, option, barcode or coupon code."
    )
    expired: bool | None = Field(
        default=None, description="Promotions and coupons whose end has passed."
    )
    active: bool | None = None
    all: bool = Field(default=False, description="Everything, when there is no other filter.")

"""What a connector and Balcão pass to each other. Every id is the platform's own."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, Field

from balcao.commerce.schemas import Buyer, CategoryIn, CouponIn, OrderIn, ProductIn

Kind = Literal["category", "product", "coupon", "order"]


class Sale(NamedTuple):
    """A product's one sale price. It runs until just before `ends_at`."""

    cents: int
    starts_at: datetime | None = None
    ends_at: datetime | None = None


class Shelf(NamedTuple):
    """What a change can set on a product."""

    price_cents: int
    sale: Sale | None
    stock: int | None
    active: bool


class Edit(BaseModel):
    """Absolute values for one product. Only the fields in `fields` are to be written."""

    id: str
    group_id: str | None
    price_cents: int | None = None
    sale: Sale | None = None
    stock: int | None = None
    active: bool | None = None
    #: The HTML for its whole group, which goes through `write_descriptions`.
    description: str | None = None
    #: The product as this connector's `read` has just given it. It is set for `write_products`.
    before: Shelf | None = Field(default=None, exclude=True)

    @property
    def fields(self) -> set[str]:
        return self.model_fields_set & set(Shelf._fields)

    @property
    def after(self) -> Shelf:
        """For a platform that takes a list price and a sale price only together."""
        assert self.before
        return self.before._replace(**{name: getattr(self, name) for name in self.fields})


class ListedProduct(NamedTuple):
    #: A field that is left unset keeps its stored value.
    product: ProductIn
    sale: Sale | None

    @property
    def shelf(self) -> Shelf:
        return Shelf(self.product.price_cents, self.sale, self.product.stock, self.product.active)


class Scope(NamedTuple):
    """Products, named by their own id, their group's id or a category."""

    ids: frozenset[str] = frozenset()
    category_ids: frozenset[str] = frozenset()


class ListedCoupon(NamedTuple):
    coupon: CouponIn
    #: Empty for the whole store.
    covers: Scope = Scope()
    excludes: Scope = Scope()


LeftOutReason = Literal["no_price", "unreadable", "foreign_currency"]


class LeftOut(NamedTuple):
    """Something that the platform holds and that cannot be mirrored."""

    id: str
    name: str
    reason: LeftOutReason


@dataclass
class Page:
    """Things of one kind, as they are now. One page holds all the categories."""

    kind: Kind
    #: The ids that it answers for. One of them with nothing on the page is gone.
    #: For products they are group ids, or the ids of products that have no group.
    answers_for: Collection[str] = ()
    categories: list[CategoryIn] = field(default_factory=list)
    products: list[ListedProduct] = field(default_factory=list)
    coupons: list[ListedCoupon] = field(default_factory=list)
    orders: list[OrderIn] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    #: By group id, the handle that names it in the platform's exports, where these have no ids.
    handles: dict[str, str] = field(default_factory=dict)
    #: By the ids that it answers for, each description's HTML, where Balcão may write it.
    descriptions: dict[str, str] = field(default_factory=dict)


class Pulled(NamedTuple):
    page: Page
    #: JSON from which `pull` goes on after this page.
    bookmark: dict[str, Any]
    #: The platform's own clock, which the next pull gets as `since`.
    as_of: datetime
    #: Of this kind, for people who watch.
    done: int
    total: int


class Rejected(NamedTuple):
    """The platform would not write one item, and says why."""

    message: str
    is_gone: bool = False


class Shop(NamedTuple):
    """The store that a connector's keys open."""

    #: What `Connector.addressee` finds in the platform's privacy webhooks.
    id: str | None = None
    #: Its address, on a platform where the merchant gives none. It must not change over time.
    url: str | None = None
    currency: str = "BRL"


@dataclass(frozen=True)
class PrivacyNotice:
    """The platform passes on a request to erase or report a buyer's data, or to erase its own."""

    kind: Literal["erase_buyer", "report_buyer", "erase_shop"]
    buyer: Buyer = field(default_factory=Buyer)
    order_ids: Collection[str] = ()


#: What a webhook says: the kind and id of a thing that changed, or a privacy request.
Notice = tuple[Kind, str] | PrivacyNotice

FailureCode = Literal[
    "bad_keys",
    "bad_code",
    "not_installed",
    "read_only",
    "no_permission",
    "unpaid",
    "foreign_currency",
    "no_api",
    "redirected",
    "private_address",
    "rate_limited",
    "bad_reply",
    "timeout",
    "unreachable",
    "internal",
]


class PlatformError(Exception):
    """A whole request failed. A write may or may not have been carried out."""

    def __init__(self, code: FailureCode, detail: str = "", *, retry_after: int = 0) -> None:
        super().__init__(code)
        self.code, self.detail, self.retry_after = code, detail, retry_after


class BadSignature(Exception):
    pass

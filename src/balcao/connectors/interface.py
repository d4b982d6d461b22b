"""What a platform's connector implements. It speaks in the platform's ids and has no database."""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from importlib.metadata import entry_points
from typing import Any, ClassVar, Literal, NamedTuple

import httpx2
from pydantic import BaseModel

from balcao.changes.models import ActionName
from balcao.commerce.schemas import CategoryIn, CouponIn, OrderIn, ProductIn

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

    @property
    def fields(self) -> set[str]:
        return self.model_fields_set & set(Shelf._fields)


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


class LeftOut(NamedTuple):
    """Something that the platform holds and that cannot be mirrored."""

    id: str
    name: str
    reason: Literal["no_price", "unreadable"]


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


FailureCode = Literal[
    "bad_keys",
    "read_only",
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


class Connector(ABC):
    """One store on one platform. Every call may be repeated, and may raise `PlatformError`."""

    title: ClassVar[str]

    def __init__(self, http: httpx2.AsyncClient, url: str, keys: Mapping[str, str]) -> None:
        self.http, self.url, self.keys = http, url, keys

    @staticmethod
    @abstractmethod
    def key_labels() -> dict[str, str]:
        """The name and label of each key that a merchant must give."""

    @staticmethod
    @abstractmethod
    def guide() -> list[str]:
        """The steps by which a merchant gets those keys."""

    @staticmethod
    @abstractmethod
    def store_url(typed: str) -> str:
        """The store's address, from any address of it that a merchant may paste."""

    @staticmethod
    @abstractmethod
    def cannot_express(action: ActionName, params: Mapping[str, Any]) -> str | None:
        """Why the platform cannot do such a change at all, if it cannot."""

    @abstractmethod
    async def check(self) -> None:
        """Raise unless the keys can read and write."""

    @abstractmethod
    def pull(
        self, since: Mapping[Kind, datetime], bookmark: Mapping[str, Any]
    ) -> AsyncGenerator[Pulled]:
        """Each kind in turn: what changed since its time, or all of it where none is given."""

    @abstractmethod
    async def read(self, kind: Kind, ids: Collection[str]) -> Page:
        """A page that answers for these product groups, coupons or orders."""

    @abstractmethod
    async def write_products(self, edits: Sequence[Edit]) -> dict[str, Shelf | Rejected]:
        """Each product as the platform has it after the edit."""

    @abstractmethod
    async def switch_coupons(
        self, ids: Sequence[str], *, active: bool
    ) -> dict[str, bool | Rejected]:
        """Whether each coupon is active afterwards."""

    @abstractmethod
    async def add_coupon(self, coupon: CouponIn) -> ListedCoupon | Rejected:
        """Create it, marked with its `id` so that `find_coupon` knows it."""

    @abstractmethod
    async def find_coupon(self, coupon: CouponIn) -> ListedCoupon | None:
        """What an earlier `add_coupon` of it made."""

    @abstractmethod
    async def subscribe(self, url: str, secret: str) -> None:
        """See to it that the platform's webhooks to `url` exist and are switched on."""

    @abstractmethod
    async def unsubscribe(self, url: str) -> None: ...

    @staticmethod
    @abstractmethod
    def notice(headers: Mapping[str, str], body: bytes, secret: str) -> tuple[Kind, str] | None:
        """What a webhook says has changed, if anything. Raises `BadSignature`."""


@cache
def platforms() -> dict[str, type[Connector]]:
    return {entry.name: entry.load() for entry in entry_points(group="balcao.connectors")}

"""The class that each platform's connector extends."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Awaitable, Callable, Collection, Mapping, Sequence
from datetime import datetime
from functools import cache
from importlib.metadata import entry_points
from pkgutil import resolve_name
from typing import Any, ClassVar, NamedTuple
from zoneinfo import ZoneInfo

import httpx2

from balcao.changes.models import ActionName
from balcao.commerce.schemas import CouponIn
from balcao.connectors.interface.capabilities import Capabilities
from balcao.connectors.interface.rate_limit import RateLimit, RateLimiter
from balcao.connectors.interface.shapes import (
    Edit,
    Kind,
    ListedCoupon,
    Notice,
    Page,
    PlatformError,
    Pulled,
    Rejected,
    Shelf,
    Shop,
)
from balcao.core.outbound import PrivateAddress
from balcao.core.settings import Settings

TIMEOUT_SECONDS = 120

_BUILT_IN = {
    "nuvemshop": "balcao.connectors.nuvemshop:Nuvemshop",
    "shopify": "balcao.connectors.shopify:Shopify",
    "woocommerce": "balcao.connectors.woocommerce:WooCommerce",
}


class Key(NamedTuple):
    """One thing that a merchant types to connect."""

    name: str
    label: str
    secret: bool = True
    required: bool = True


class Addresses(NamedTuple):
    """This installation's addresses that a merchant may have to give to the platform."""

    #: The connect page. It fills in the keys that are not secret from its query string.
    redirect: str
    #: Takes the webhooks that are set on an app, and not on a store. See `Connector.addressee`.
    privacy: str


class KeyForm(NamedTuple):
    """One way to connect."""

    name: str
    #: Shown when a platform has several.
    title: str
    keys: Sequence[Key]
    #: The steps by which a merchant gets the keys.
    guide: Sequence[str]
    #: By label, the addresses that the guide asks the merchant to copy.
    addresses: Mapping[str, str] = {}


class Connector(ABC):
    """One store on one platform. Every call may be repeated, and may raise `PlatformError`."""

    title: ClassVar[str]
    capabilities: ClassVar[Capabilities] = Capabilities()
    #: That of the smallest plan, until a reply corrects it.
    rate_limit: ClassVar[RateLimit | None] = None
    #: The API's address, where all stores share one. It is then `url`, and merchants give none.
    api_url: ClassVar[str | None] = None
    example_url: ClassVar[str] = "https://minhaloja.com.br"

    def __init__(self, http: httpx2.AsyncClient, url: str, keys: Mapping[str, str]) -> None:
        self.http, self.url, self.keys = http, url, keys
        # Balcão replaces these before it calls any method.
        self.limiter = RateLimiter(self.rate_limit)
        #: The store's time zone, and this installation's own address.
        self.zone, self.home = ZoneInfo("UTC"), ""
        self.on_new_keys: Callable[[Mapping[str, str]], Awaitable[None]] | None = None

    async def request(
        self, method: str, url: str, *, cost: float = 1, **options: Any
    ) -> httpx2.Response:
        """Wait for the rate limit and send. Raises `PlatformError` when no reply comes."""
        await self.limiter.take(cost)
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return await self.http.request(method, url, timeout=None, **options)
        except PrivateAddress as error:
            raise PlatformError("private_address") from error
        except TimeoutError as error:
            raise PlatformError("timeout") from error
        except httpx2.HTTPError as error:
            raise PlatformError("unreachable") from error

    async def save_keys(self, keys: Mapping[str, str]) -> None:
        """Replace all the keys, as after refreshing a token. They are stored encrypted."""
        self.keys = dict(keys)
        if self.on_new_keys:
            await self.on_new_keys(self.keys)

    @staticmethod
    @abstractmethod
    def key_labels() -> dict[str, str]:
        """The name and label of each key that a merchant gives."""

    @staticmethod
    @abstractmethod
    def guide() -> list[str]:
        """The steps by which a merchant gets those keys."""

    @classmethod
    def forms(cls, addresses: Addresses) -> list[KeyForm]:
        """The ways to connect. The one named `keys` is the command's default."""
        keys = [Key(name, label) for name, label in cls.key_labels().items()]
        return [KeyForm("keys", cls.title, keys, cls.guide())]

    @staticmethod
    def store_url(typed: str) -> str:
        """The store's address, from any address of it that a merchant may paste."""
        return str(httpx2.URL(typed).copy_with(path="", query=None)).rstrip("/")

    @staticmethod
    def operator_url(settings: Settings) -> str | None:
        """The operator's replacement for `api_url`, which is trusted even if it is private."""
        return None

    @staticmethod
    def cannot_express(action: ActionName, params: Mapping[str, Any]) -> str | None:
        """Why the platform cannot do such a change at all, beyond what `capabilities` says."""
        return None

    @abstractmethod
    async def check(self) -> Shop | None:
        """Raise unless the keys can read and write. It runs once, as the merchant connects."""

    @abstractmethod
    def pull(
        self, since: Mapping[Kind, datetime], bookmark: Mapping[str, Any]
    ) -> AsyncGenerator[Pulled]:
        """Each kind in turn: what changed since its time, or all of it where none is given."""

    @abstractmethod
    async def read(self, kind: Kind, ids: Collection[str]) -> Page:
        """A page that answers for these product groups, coupons or orders.

        An id may come from a file and mean nothing to the platform. It is then simply gone.
        """

    @abstractmethod
    async def write_products(self, edits: Sequence[Edit]) -> dict[str, Shelf | Rejected]:
        """Each product as the platform has it after the edit. This object has just `read` them."""

    async def write_descriptions(self, html: Mapping[str, str]) -> dict[str, str | Rejected]:
        """By group, the HTML that the platform then has. `product_fields` must name it."""
        raise NotImplementedError

    @abstractmethod
    async def switch_coupons(
        self, ids: Sequence[str], *, active: bool
    ) -> dict[str, bool | Rejected]:
        """Whether each coupon is active afterwards."""

    @abstractmethod
    async def add_coupon(self, coupon: CouponIn) -> ListedCoupon | Rejected:
        """Create it, in such a way that `find_coupon` knows it, as by marking it with its `id`."""

    @abstractmethod
    async def find_coupon(self, coupon: CouponIn) -> ListedCoupon | None:
        """What an earlier `add_coupon` of it made."""

    @abstractmethod
    async def subscribe(self, url: str, secret: str) -> None:
        """See to it that the platform's webhooks to `url` exist and are switched on."""

    @abstractmethod
    async def unsubscribe(self, url: str) -> None: ...

    @abstractmethod
    def notice(self, headers: Mapping[str, str], body: bytes, secret: str) -> Notice | None:
        """What a webhook says, if anything. Raises `BadSignature`.

        `secret` is the one that `subscribe` was given. A platform may sign with a key instead.
        """

    @staticmethod
    def addressee(headers: Mapping[str, str], body: bytes) -> str | None:
        """The `Shop.id` that a webhook to `Addresses.privacy` claims. `notice` then verifies it."""
        return None


@cache
def platforms() -> dict[str, type[Connector]]:
    """An installed package's connector takes the place of a built-in one of the same name."""
    installed = {entry.name: entry.load() for entry in entry_points(group="balcao.connectors")}
    return {name: resolve_name(path) for name, path in _BUILT_IN.items()} | installed

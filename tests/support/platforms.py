"""What the contract suite in `tests/connectors/contract` needs of a platform's stand-in."""

import asyncio
from abc import ABC, abstractmethod
from collections import Counter
from typing import NamedTuple

import httpx2
from starlette.responses import HTMLResponse

from tests.support.catalogue import Shop
from tests.support.programs import eventually

CONNECTION = "/admin/store/connection"
#: Whom every order of a stand-in is from.
BUYER = {"email": "ana@example.com", "phone": "+5581998765432"}


def pytest_configure(config):
    config.addinivalue_line("markers", "platforms(name or feature): run on these stand-ins alone")


class Seen(NamedTuple):
    """A variant as a shopper finds it now. Prices are in cents."""

    price: int
    sale: int | None = None
    stock: int | None = None
    active: bool = True


class SeenCoupon(NamedTuple):
    active: bool
    percent: float
    stacks: bool
    variants: set[str]


class StandIn(ABC):
    """An ASGI `app` that is written from the vendor's reference, and the ways to stock and see it.

    Every id is a string, just as the connector gives it to Balcão.
    """

    #: The connector's name.
    platform: str

    def __init__(self):
        #: Set by whoever serves `app`.
        self.url = None
        self.currency, self.read_only = "BRL", False
        #: By variant or coupon, the requests that changed it.
        self.writes = Counter()
        #: By variant, the message with which a write to it is refused.
        self.rejects = {}
        #: Awaited before and after each request that writes. A response replaces the stand-in's.
        self.before_write = self.after_write = None
        #: The requests that were refused for passing the rate limit.
        self.throttled = 0

    @abstractmethod
    def connection(self):
        """The body for `PUT /connection`."""

    def settings(self):
        """What Balcão needs in order to reach it, by the names in `Settings`."""
        return {"allow_private_urls": True}

    @abstractmethod
    def revoke_keys(self):
        """From now on only the keys of a new `connection()` work."""

    @abstractmethod
    def throttle(self, requests):
        """Answer the next few requests as when the rate limit is passed."""

    @abstractmethod
    def add_category(self, name):
        """Its id."""

    @abstractmethod
    def add_product(
        self, name, prices, *, category=None, brand=None, stock=None, cost=None, tags=(), image=None
    ):
        """The group's id, and that of a variant for each price, whose SKU is `{name}-{index}`."""

    @abstractmethod
    def add_order(self, number, variant, cents, *, refunded=0, tracking=None, currency="BRL"):
        """The id of a paid order by `BUYER` on the site, shipped if it has a `tracking` code."""

    @abstractmethod
    def set_prices(self, variant, price, sale=None):
        """As a person does in the platform's admin."""

    def describe(self, group, html=None):
        """Its description, after setting that if one is given."""
        raise NotImplementedError

    @abstractmethod
    def delete_product(self, group): ...

    @abstractmethod
    def seen(self):
        """Every variant's `Seen`, by id."""

    @abstractmethod
    def seen_coupons(self):
        """Every coupon's `SeenCoupon`, in the order in which they were made."""

    @abstractmethod
    def product_webhook(self, group):
        """The `url`, `content` and `headers` of the webhook for an edit to it."""

    def privacy_webhook(self, kind, order_ids=()):
        """The `content` and `headers` of a `PrivacyNotice` of that kind, about `BUYER`."""
        raise NotImplementedError

    def use_smallest_plan(self):
        """For the benchmark: the real rate limit, in place of one that keeps tests quick."""
        return

    def least_seconds(self):
        """For the benchmark: the least time in which the limit allows the requests so far."""
        return 0

    def prices(self):
        return {id: seen.price for id, seen in self.seen().items()}

    def sales(self):
        return {id: seen.sale for id, seen in self.seen().items() if seen.sale}

    async def deliver(self, webhook):
        async with httpx2.AsyncClient(trust_env=False, timeout=120) as client:
            return (await client.post(**webhook)).status_code


def error_page(status=502):
    return HTMLResponse("<html><h1>Erro crítico neste site</h1></html>", status)


def in_turn(*responses, skip=0):
    """A hook that gives these responses in turn, or awaits those that are called."""
    waiting = [None] * skip + list(responses)

    async def hook():
        response = waiting.pop(0) if waiting else None
        return await response() if asyncio.iscoroutinefunction(response) else response

    return hook


class Hold:
    """Keeps a reply from the store until it is released."""

    def __init__(self):
        self.reached, self.released = asyncio.Event(), asyncio.Event()

    async def wait(self):
        self.reached.set()
        await self.released.wait()


def shows(actual, **expected):
    assert {name: actual[name] for name in expected} == expected


class LiveShop(Shop):
    """A store and its stand-in platform."""

    def __init__(self, api, platform):
        super().__init__(api)
        self.platform = platform

    async def try_connect(self, *, expect=None, **fields):
        body = self.platform.connection() | fields
        return await self.api.call("PUT", CONNECTION, json=body, expect=expect)

    async def connect(self, **fields):
        await self.try_connect(**fields)
        return await self.status("synced")

    async def sync(self, *, full=False, until="synced"):
        await self.api.call("POST", f"{CONNECTION}/sync", json={"full": full}, expect=202)
        return await self.status(until)

    async def status(self, wanted):
        async def reached():
            shown = await self.api.call("GET", CONNECTION)
            return shown["status"] == wanted and shown

        return await eventually(reached)

    async def disconnect(self, *, expect=204):
        return await self.api.call("DELETE", CONNECTION, expect=expect)

    async def ended(self, change):
        async def over():
            shown = await self.read(change)
            return shown["status"] != "running" and shown

        return await eventually(over)

    async def apply(self, action, select=None, **params):
        return await self.ended(await super().apply(action, select, **params))

    async def undo(self, change):
        return await self.ended(await super().undo(change))

    async def all(self, kind):
        return {item["id"]: item for item in (await self.get(kind, limit=5000))["items"]}

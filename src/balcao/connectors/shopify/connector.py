import re
from collections.abc import AsyncGenerator, AsyncIterator, Collection, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

import httpx2

from balcao.changes.models import ActionName
from balcao.commerce.schemas import CouponIn
from balcao.connectors.interface import (
    Addresses,
    Capabilities,
    Connector,
    Edit,
    Key,
    KeyForm,
    Kind,
    ListedCoupon,
    Notice,
    Page,
    PlatformError,
    Pulled,
    RateLimit,
    Rejected,
    Shelf,
    Shop,
)
from balcao.connectors.interface.values import CURRENCY, Json, readable, text
from balcao.connectors.shopify import catalogue, coupons, notices, queries
from balcao.connectors.shopify.client import Client, gids, id_of, next_cursor
from balcao.connectors.shopify.orders import order_page
from balcao.connectors.shopify.writing import Writer, describe
from balcao.core.i18n import _

#: The right to write includes the right to read.
SCOPES = ("write_products", "write_inventory", "write_discounts", "read_orders")
#: Without it, an order is out of sight after 60 days.
ALL_ORDERS = "read_all_orders"
#: Shopify stops paging at 25,000, so a list starts afresh above its last id before that.
DEEPEST = 20_000

#: In their order, each kind's query and the filter that it always has.
_LISTS: dict[Kind, tuple[str, str]] = {
    "product": (queries.PRODUCTS, catalogue.ANY_STATUS),
    "coupon": (queries.COUPONS, "method:code"),
    "order": (queries.ORDERS, ""),
}
_ADMIN_PAGE = re.compile(r"https?://admin\.shopify\.com/store/([a-z0-9-]+)", re.IGNORECASE)


class Shopify(Connector):
    title = "Shopify"
    capabilities = Capabilities(
        dated_sales=False,
        variant_status=False,
        product_fields=Capabilities.product_fields | {"description"},
        coupon_terms=Capabilities.coupon_terms | {"max_uses", "free_shipping"},
        coupons_always_stack=True,
        coupon_list_limit=100,
        shipping_coupon_lists=False,
    )
    rate_limit = RateLimit(2000, 100)
    example_url = "https://minhaloja.myshopify.com"

    def __init__(self, http: httpx2.AsyncClient, url: str, keys: Mapping[str, str]) -> None:
        super().__init__(http, url, keys)
        self._api = Client(self)

    @staticmethod
    def key_labels() -> dict[str, str]:
        return {"client_id": _("Client ID"), "client_secret": _("Client secret")}

    @staticmethod
    def guide() -> list[str]:
        return [
            _("Signed in as the store's owner, open dev.shopify.com and create an app."),
            _(
                "Release a version of it with these scopes: {scopes}. Without the last, Shopify "
                "gives only 60 days of orders.",
                scopes=", ".join([*SCOPES, ALL_ORDERS]),
            ),
            _("Install the app in your store, which must be in the same organisation."),
            _(
                "Copy the Client ID and the Client secret from the app's settings into this form, "
                "with your store's address that ends in myshopify.com."
            ),
            _("If you set up the app's compliance webhooks, give them the privacy address below."),
        ]

    @classmethod
    def forms(cls, addresses: Addresses) -> list[KeyForm]:
        keys = [Key(name, label) for name, label in cls.key_labels().items()]
        copy = {_("Privacy address"): addresses.privacy}
        return [KeyForm("keys", cls.title, keys, cls.guide(), copy)]

    @staticmethod
    def store_url(typed: str) -> str:
        if page := _ADMIN_PAGE.match(typed):
            return f"https://{page[1].lower()}.myshopify.com"
        return Connector.store_url(typed)

    @staticmethod
    def cannot_express(action: ActionName, params: Mapping[str, Any]) -> str | None:
        return coupons.refusal(params) if action == "coupon.create" else None

    async def check(self) -> Shop:
        shop, scopes = await self._shop()
        if missing := [scope for scope in SCOPES if not {scope, _to_write(scope)} & scopes]:
            if scopes and not any(scope.startswith("write_") for scope in scopes):
                raise PlatformError("read_only")
            raise PlatformError("no_permission", ", ".join(missing))
        await self.save_keys({**self.keys, "shop_id": str(shop.id)})
        return shop

    async def _shop(self) -> tuple[Shop, set[str]]:
        def read(data: Json) -> tuple[Shop, set[str]]:
            shop, scopes = data["shop"], data["currentAppInstallation"]["accessScopes"]
            currency = text(shop["currencyCode"])
            return Shop(id_of(shop), currency=currency), {each["handle"] for each in scopes}

        return readable(read, await self._api.query(queries.SHOP))

    async def pull(
        self, since: Mapping[Kind, datetime], bookmark: Mapping[str, Any]
    ) -> AsyncGenerator[Pulled]:
        changed = {kind: _updated_since(moment) for kind, moment in since.items()}
        searches = {kind: _all_of(own, changed.get(kind)) for kind, (_q, own) in _LISTS.items()}
        totals = await self._api.query(
            queries.TOTALS, **searches, collection=changed.get("product")
        )
        as_of, currency = self._api.as_of, readable(lambda it: it["shop"]["currencyCode"], totals)
        if currency != CURRENCY:
            raise PlatformError("foreign_currency", text(currency))
        if not bookmark:
            # Joining or leaving a collection does not count as an update of the product.
            regrouped = readable(lambda it: bool(it["collections"]["nodes"]), totals)
            bookmark = {"step": 0, "regrouped": regrouped}
            page = await catalogue.category_page(self._api)
            yield Pulled(page, dict(bookmark), as_of, len(page.categories), len(page.categories))
        first, regrouped = bookmark["step"], bookmark["regrouped"]
        if regrouped:
            searches["product"] = catalogue.ANY_STATUS
        for step, kind in enumerate(list(_LISTS)[first:], first):
            place = bookmark.get("place", {}) if step == first else {}
            total = (totals.get(kind) or {}).get("count", 0)
            async for rows, done, onward in self._list(kind, searches[kind], **place):
                mark = {"step": step, "place": onward} if onward else {"step": step + 1}
                page = await self._page(kind, rows)
                yield Pulled(page, mark | {"regrouped": regrouped}, as_of, done, max(done, total))

    async def _list(
        self,
        kind: Kind,
        search: str | None,
        above: str | None = None,
        after: str | None = None,
        done: int = 0,
    ) -> AsyncIterator[tuple[list[Json], int, Json | None]]:
        """Each page's rows, the count so far, and the arguments that go on after it."""
        while True:
            query = _all_of(search, above and f"id:>{above}")
            page = await self._api.page(_LISTS[kind][0], query=query, after=after)
            rows, after = page["nodes"], next_cursor(page)
            is_deep, done = (done + len(rows)) // DEEPEST > done // DEEPEST, done + len(rows)
            if not after:
                yield rows, done, None
                return
            if is_deep:
                above, after = readable(id_of, rows[-1]), None
            yield rows, done, {"above": above, "after": after, "done": done}

    async def _page(self, kind: Kind, rows: Sequence[Json]) -> Page:
        if kind == "coupon":
            return readable(coupons.coupon_page, rows)
        return await (order_page if kind == "order" else catalogue.product_page)(self._api, rows)

    async def read(self, kind: Kind, ids: Collection[str]) -> Page:
        if kind == "product":
            return await catalogue.read_products(self._api, ids)
        if kind == "coupon":
            rows = await self._api.nodes(queries.COUPONS_BY_ID, gids("DiscountCodeNode", ids))
        else:
            rows = await self._api.nodes(queries.ORDERS_BY_ID, gids("Order", ids))
        page = await self._page(kind, rows)
        # An order that is out of sight looks just like one that was deleted.
        if kind == "coupon" or (len(rows) < len(ids) and ALL_ORDERS in (await self._shop())[1]):
            page.answers_for = list(ids)
        return page

    async def write_products(self, edits: Sequence[Edit]) -> dict[str, Shelf | Rejected]:
        return await Writer(self._api, edits).write()

    async def write_descriptions(self, html: Mapping[str, str]) -> dict[str, str | Rejected]:
        return await describe(self._api, html)

    async def switch_coupons(
        self, ids: Sequence[str], *, active: bool
    ) -> dict[str, bool | Rejected]:
        return await coupons.switch(self._api, ids, active)

    async def add_coupon(self, coupon: CouponIn) -> ListedCoupon | Rejected:
        return await coupons.add(self._api, coupon)

    async def find_coupon(self, coupon: CouponIn) -> ListedCoupon | None:
        return await coupons.find(self._api, coupon)

    async def _webhooks(self, url: str) -> dict[str, str]:
        """Their ids, by topic."""
        rows = await self._api.all(queries.WEBHOOKS, uri=url)
        return readable(lambda all: {r["topic"]: r["id"] for r in all if r["uri"] == url}, rows)

    async def subscribe(self, url: str, secret: str) -> None:
        present = await self._webhooks(url)
        calls = [
            {"topic": topic, "webhookSubscription": {"uri": url, "includeFields": fields}}
            for topic, fields in notices.TOPICS.items()
            if topic not in present
        ]
        for reply in await self._api.mutate(queries.SUBSCRIBE, calls):
            if isinstance(reply, Rejected):
                raise PlatformError("bad_reply", "200")

    async def unsubscribe(self, url: str) -> None:
        calls = [{"id": id} for id in (await self._webhooks(url)).values()]
        await self._api.mutate(queries.UNSUBSCRIBE, calls)

    def notice(self, headers: Mapping[str, str], body: bytes, secret: str) -> Notice | None:
        return notices.read_notice(headers, body, self.keys)

    @staticmethod
    def addressee(headers: Mapping[str, str], body: bytes) -> str | None:
        return notices.shop_named_in(body)


def _to_write(scope: str) -> str:
    return scope.replace("read_", "write_")


def _updated_since(moment: datetime) -> str:
    return f"updated_at:>='{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}'"


def _all_of(*filters: str | None) -> str | None:
    return " AND ".join(filter(None, filters)) or None

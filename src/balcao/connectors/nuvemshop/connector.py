import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Collection, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

import httpx2

from balcao.changes.models import ActionName
from balcao.commerce.schemas import CouponIn
from balcao.connectors.interface import (
    Addresses,
    Capabilities,
    Connector,
    Edit,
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
from balcao.connectors.interface.values import CURRENCY, Json, is_id, readable, text
from balcao.connectors.nuvemshop import authorising, catalogue, coupons, notices
from balcao.connectors.nuvemshop.client import Chunk, Client, Refused
from balcao.connectors.nuvemshop.orders import WITH_PARCELS, order_page
from balcao.connectors.nuvemshop.writing import Writer
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.settings import Settings

#: A query for orders fails beyond this many results.
MOST_ORDERS = 10_000

_STEPS: tuple[Kind, ...] = ("product", "coupon", "order")
_BEFORE_ANY_ORDER = datetime(2010, 1, 1, tzinfo=UTC)
_SECOND = timedelta(seconds=1)

#: A query's filters by the time at which an order was placed.
_Period = dict[str, str]


class Nuvemshop(Connector):
    title = "Nuvemshop"
    capabilities = Capabilities(
        dated_sales=False,
        variant_status=False,
        variant_coupons=False,
        product_fields=frozenset({"stock", "active", "description"}),
        coupon_terms=frozenset(
            {"starts_at", "ends_at", "min_order_cents", "stacks", "max_uses", "free_shipping"}
        ),
    )
    rate_limit = RateLimit(40, 2)
    api_url = "https://api.nuvemshop.com.br"

    def __init__(self, http: httpx2.AsyncClient, url: str, keys: Mapping[str, str]) -> None:
        super().__init__(http, url, keys)
        self._api = Client(self)
        self._writer = Writer(self._api)

    @staticmethod
    def key_labels() -> dict[str, str]:
        return {key.name: key.label for key in authorising.token_keys()}

    @staticmethod
    def guide() -> list[str]:
        return authorising.token_guide()

    @classmethod
    def forms(cls, addresses: Addresses) -> list[KeyForm]:
        with_token = KeyForm("keys", _("With a token"), authorising.token_keys(), cls.guide())
        return [authorising.code_form(addresses), with_token]

    @staticmethod
    def operator_url(settings: Settings) -> str | None:
        return settings.nuvemshop_api_url

    @staticmethod
    def cannot_express(action: ActionName, params: Mapping[str, Any]) -> str | None:
        return coupons.refusal(params) if action == "coupon.create" else None

    async def check(self) -> Shop:
        if "code" in self.keys:
            await self.save_keys(await authorising.exchange_code(self, self._api.headers))
        store_id, token = self.keys["store_id"], self.keys["access_token"]
        if not (is_id(store_id) and token.isascii() and token.isprintable()):
            raise PlatformError("bad_keys")
        if (store := await self._api.find("store")) is None:
            raise PlatformError("bad_keys")
        await self._api.find("orders", per_page=1, fields="id", created_at_min=_iso(now()))
        # Neither changes anything, and each is forbidden to an app that can only read.
        for method, path, body in (("PATCH", "products/stock-price", []), ("PUT", "coupons/0", {})):
            try:
                await self._api.call(method, path, body)
            except PlatformError as error:
                if error.code != "bad_reply":
                    raise
        return Shop(store_id, *readable(_site_and_currency, store))

    async def pull(
        self, since: Mapping[Kind, datetime], bookmark: Mapping[str, Any]
    ) -> AsyncGenerator[Pulled]:
        store = await self._api.call("GET", "store")
        site, currency = readable(_site_and_currency, store.body)
        if currency != CURRENCY:
            raise PlatformError("foreign_currency", currency)
        if not bookmark:
            rows = await self._api.all("categories", fields="id,name,parent")
            page = readable(catalogue.category_page, rows)
            yield Pulled(page, {"step": 0}, store.as_of, len(rows), len(rows))
        first = bookmark.get("step", 0)
        for step, kind in enumerate(_STEPS[first:], first):
            place = bookmark.get("place", {}) if step == first else {}
            changed = {"updated_at_min": _iso(since[kind])} if kind in since else {}
            pages = (
                self._orders(changed, **place)
                if kind == "order"
                else self._list(kind, changed, **place)
            )
            async for chunk, onward in pages:
                page = await self._page(kind, chunk.rows, site)
                mark = {"step": step, "place": onward} if onward else {"step": step + 1}
                yield Pulled(page, mark, store.as_of, chunk.done, chunk.total)

    async def _list(
        self, kind: Kind, changed: Json, page: int = 1, total: int = 0
    ) -> AsyncIterator[tuple[Chunk, Json | None]]:
        """Each chunk, with the arguments that go on after it."""
        query = changed | {"sort_by": "created-at-ascending"}
        async for chunk in self._api.chunks(f"{kind}s", page, total, **query):
            yield (
                chunk,
                {"page": chunk.next_page, "total": chunk.total} if chunk.next_page else None,
            )

    async def _orders(
        self, changed: Json, periods: Sequence[_Period] = ({},), page: int = 1
    ) -> AsyncIterator[tuple[Chunk, Json | None]]:
        """A period with too many orders for one query is halved."""
        while periods:
            period, *later = periods
            query: Json = {**changed, **period, **WITH_PARCELS}
            try:
                async for chunk in self._api.chunks("orders", page, **query):
                    if chunk.total > MOST_ORDERS:
                        later = [*_halves(period), *later]
                        break
                    if chunk.next_page:
                        yield chunk, {"periods": periods, "page": chunk.next_page}
                    else:
                        yield chunk, {"periods": later} if later else None
            except Refused:
                later = [*_halves(period), *later]
            periods, page = later, 1

    async def read(self, kind: Kind, ids: Collection[str]) -> Page:
        if kind == "product":
            rows = await self._api.products(ids)
            readable(self._writer.note_levels, rows)
        else:
            asked = WITH_PARCELS if kind == "order" else {}
            rows = await self._api.one_by_one(f"{kind}s", ids, **asked)
        page = await self._page(kind, rows)
        page.answers_for = list(ids)
        return page

    async def _page(self, kind: Kind, rows: Sequence[Json], site: str | None = None) -> Page:
        if kind == "order":
            return await order_page(self._api, rows)
        if kind == "product":
            return await asyncio.to_thread(catalogue.product_page, rows, site)
        return await asyncio.to_thread(coupons.coupon_page, rows, self.zone)

    async def write_products(self, edits: Sequence[Edit]) -> dict[str, Shelf | Rejected]:
        return await self._writer.write(edits)

    async def write_descriptions(self, html: Mapping[str, str]) -> dict[str, str | Rejected]:
        results: dict[str, str | Rejected] = {}
        for id, body in html.items():
            try:
                reply = await self._api.call("PUT", f"products/{id}", {"description": {"pt": body}})
                results[id] = readable(catalogue.description_of, reply.body)
            except Refused as error:
                results[id] = error.rejected
        return results

    async def switch_coupons(
        self, ids: Sequence[str], *, active: bool
    ) -> dict[str, bool | Rejected]:
        results: dict[str, bool | Rejected] = {}
        for id in ids:
            try:
                reply = await self._api.call("PUT", f"coupons/{id}", {"valid": active})
                results[id] = readable(coupons.is_usable, reply.body)
            except Refused as error:
                results[id] = error.rejected
        return results

    async def add_coupon(self, coupon: CouponIn) -> ListedCoupon | Rejected:
        try:
            reply = await self._api.call("POST", "coupons", coupons.new_coupon(coupon, self.zone))
        except Refused as error:  # A request that timed out may have ended only now.
            return await self.find_coupon(coupon) or Rejected(error.rejected.message)
        return readable(partial(coupons.coupon_of, zone=self.zone), reply.body)

    async def find_coupon(self, coupon: CouponIn) -> ListedCoupon | None:
        """A coupon takes no mark, so ours is the one with this code and just these terms."""
        wanted = coupons.new_coupon(coupon, self.zone) | {"code": coupon.code.upper()}
        page = await self._page("coupon", await self._api.all("coupons", q=coupon.code))
        for listed in page.coupons:
            named = {"product_ids": list(listed.covers.ids), "code": listed.coupon.code.upper()}
            terms = coupons.new_coupon(listed.coupon.model_copy(update=named), self.zone)
            if listed.coupon.active and terms == wanted:
                return listed
        return None

    async def _webhooks(self, url: str) -> list[Json]:
        return [row for row in await self._api.all("webhooks") if row.get("url") == url]

    async def subscribe(self, url: str, secret: str) -> None:
        if "client_secret" not in self.keys:  # No webhook could be verified.
            raise PlatformError("bad_keys")
        present = {row.get("event") for row in await self._webhooks(url)}
        for event in sorted(notices.EVENTS.keys() - present):
            await self._api.call("POST", "webhooks", {"event": event, "url": url})

    async def unsubscribe(self, url: str) -> None:
        for row in await self._webhooks(url):
            await self._api.call("DELETE", f"webhooks/{row['id']}")

    def notice(self, headers: Mapping[str, str], body: bytes, secret: str) -> Notice | None:
        return notices.read_notice(headers, body, self.keys)

    @staticmethod
    def addressee(headers: Mapping[str, str], body: bytes) -> str | None:
        return notices.store_named_in(body)


def _site_and_currency(store: Json) -> tuple[str, str]:
    domain = next(iter(store.get("domains") or ()), None) or store["original_domain"]
    return f"https://{text(domain)}", text(store["main_currency"])


def _iso(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="seconds")


def _halves(period: _Period) -> list[_Period]:
    """They overlap, since the reference does not say whether a bound is included."""
    start = datetime.fromisoformat(period.get("created_at_min") or _iso(_BEFORE_ANY_ORDER))
    end = datetime.fromisoformat(period.get("created_at_max") or _iso(now()))
    if end - start <= 4 * _SECOND:
        raise PlatformError("bad_reply", "422")
    middle = start + (end - start) / 2
    return [
        period | {"created_at_min": _iso(middle)},
        period | {"created_at_max": _iso(middle + _SECOND)},
    ]

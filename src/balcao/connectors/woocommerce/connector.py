import asyncio
import base64
import hmac
import re
from collections import defaultdict
from collections.abc import AsyncGenerator, Collection, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any, NamedTuple

import httpx2
from pydantic_core import from_json

from balcao.changes.models import ActionName
from balcao.commerce.schemas import CouponIn
from balcao.connectors.interface import (
    BadSignature,
    Capabilities,
    Connector,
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
from balcao.connectors.interface.values import Json, readable, text
from balcao.connectors.woocommerce import catalogue
from balcao.connectors.woocommerce.client import IN_QUERY, Client
from balcao.connectors.woocommerce.orders import ORDER_FIELDS, order_page
from balcao.core.i18n import _

_PATHS: dict[Kind, str] = {"product": "products", "coupon": "coupons", "order": "orders"}
_FIELDS: dict[Kind, str] = {
    "product": catalogue.PRODUCT_FIELDS,
    "coupon": catalogue.COUPON_FIELDS,
    "order": ORDER_FIELDS,
}
_TOPICS = [
    f"{kind}.{it}" for kind in _PATHS for it in ("created", "updated", "deleted", "restored")
]


class _Step(NamedTuple):
    kind: Kind
    path: str
    #: A list of the ids that were moved to the trash.
    trash: bool = False


_STEPS = (
    _Step("product", "products"),
    _Step("product", "variations"),
    _Step("product", "products", trash=True),
    _Step("coupon", "coupons"),
    _Step("order", "orders"),
    _Step("order", "orders", trash=True),
)


class WooCommerce(Connector):
    title = "WooCommerce"
    capabilities = Capabilities(
        product_fields=frozenset({"stock", "active", "description"}),
        coupon_terms=frozenset(
            {"ends_at", "min_order_cents", "per_customer", "stacks", "max_uses", "free_shipping"}
        ),
    )

    def __init__(self, http: httpx2.AsyncClient, url: str, keys: Mapping[str, str]) -> None:
        super().__init__(http, url, keys)
        self._api = Client(self)
        self._lists_variations: bool | None = None

    @staticmethod
    def key_labels() -> dict[str, str]:
        return {"consumer_key": _("Consumer key"), "consumer_secret": _("Consumer secret")}

    @staticmethod
    def guide() -> list[str]:
        return [
            _("In WordPress, open WooCommerce > Settings > Advanced > REST API."),
            _("Add a key for an administrator, with the permission Read/Write."),
            _("Copy the two keys that it shows into this form."),
            _("Under Settings > Permalinks, any choice but Plain will do."),
        ]

    @staticmethod
    def store_url(typed: str) -> str:
        url = httpx2.URL(typed)
        folder = re.split(r"/wp-(?:admin|json|login)", url.path)[0].rstrip("/")
        return str(url.copy_with(path=folder, query=None)).rstrip("/")

    @staticmethod
    def cannot_express(action: ActionName, params: Mapping[str, Any]) -> str | None:
        if action == "coupon.create" and Decimal(str(params.get("discount_pct", 0))) * 100 % 1:
            return _("A WooCommerce coupon takes a percentage with at most two decimal places.")
        return None

    async def check(self) -> Shop:
        try:
            await self._api.by_ids("products", ["1"], _fields="id")
        except PlatformError as error:
            if error.code != "bad_keys":
                raise
            await self.save_keys({**self.keys, IN_QUERY: "true"})
            await self._api.by_ids("products", ["1"], _fields="id")
        try:
            await self._api.call("products/batch", {})
        except PlatformError as error:
            raise PlatformError("read_only") if error.code == "bad_keys" else error from None
        try:
            currency = (await self._api.call("data/currencies/current")).body
        except PlatformError as error:
            if error.code != "no_api":
                raise
            return Shop()  # A host hides the route. Each order still names its currency.
        return Shop(currency=readable(lambda body: text(body["code"]), currency))

    async def pull(
        self, since: Mapping[Kind, datetime], bookmark: Mapping[str, Any]
    ) -> AsyncGenerator[Pulled]:
        if not bookmark:
            yield await self._categories()
        first = bookmark.get("step", 0)
        for number, step in enumerate(_STEPS[first:], first):
            if (params := await self._query(step, since.get(step.kind))) is None:
                continue
            place = bookmark.get("place", ()) if number == first else ()
            async for rows, done, total, as_of in self._api.chunks(step.path, *place, **params):
                if step.trash:
                    page = Page(step.kind, [str(row["id"]) for row in rows])
                elif step.path == "variations":
                    page = await self.read("product", {str(row["parent_id"]) for row in rows})
                else:
                    page = await self._page(step.kind, rows)
                onward = {"step": number, "place": [done, total]}
                yield Pulled(
                    page, onward if done < total else {"step": number + 1}, as_of, done, total
                )

    async def _categories(self) -> Pulled:
        chunks = [
            c async for c in self._api.chunks("products/categories", _fields="id,name,parent")
        ]
        rows = [row for chunk in chunks for row in chunk.rows]
        page = catalogue.category_page(rows)
        return Pulled(page, {"step": 0}, chunks[0].as_of, len(rows), len(rows))

    async def _query(self, step: _Step, since: datetime | None) -> Json | None:
        """None for a step that is not needed."""
        everything = {"context": "edit", "_fields": _FIELDS[step.kind]}
        if since is None:
            return None if step.trash or step.path == "variations" else everything
        changed = {"modified_after": catalogue.gmt(since), "dates_are_gmt": "true"}
        if step.trash:
            return changed | {"status": "trash", "_fields": "id"}
        if step.path == "variations":
            return (
                changed | {"_fields": "id,parent_id"} if await self._has_variation_list() else None
            )
        return changed | everything

    async def read(self, kind: Kind, ids: Collection[str]) -> Page:
        asked = {"context": "edit", "_fields": _FIELDS[kind]}
        rows = await self._api.by_ids(_PATHS[kind], ids, **asked)
        if kind == "coupon":  # No list shows a draft, which is what a deactivated coupon is.
            unlisted = set(ids) - {str(row["id"]) for row in rows}
            rows += await self._api.one_by_one("coupons", unlisted, **asked)
        page = await self._page(kind, rows)
        page.answers_for = list(ids)
        return page

    async def _page(self, kind: Kind, rows: Sequence[Json]) -> Page:
        if kind == "product":
            parents = [row["id"] for row in rows if catalogue.has_variations(row)]
            variations = await self._variations(parents)
            return await asyncio.to_thread(catalogue.product_page, rows, variations)
        return await asyncio.to_thread(
            order_page if kind == "order" else catalogue.coupon_page, rows
        )

    async def _has_variation_list(self) -> bool:
        """Before 10.3, WooCommerce lists variations only one parent at a time."""
        if self._lists_variations is None:
            try:
                await self._api.call("variations", include="1", _fields="id")
                self._lists_variations = True
            except PlatformError as error:
                if error.code != "no_api":
                    raise
                self._lists_variations = False
        return self._lists_variations

    async def _variations(self, parents: Sequence[int]) -> dict[int, list[Json]]:
        asked: Json = {"context": "edit", "_fields": catalogue.VARIATION_FIELDS}
        if not (parents and await self._has_variation_list()):
            return {id: await self._api.all(f"products/{id}/variations", **asked) for id in parents}
        found = defaultdict(list)
        for start in range(0, len(parents), 100):
            some = ",".join(map(str, parents[start : start + 100]))
            for row in await self._api.all("variations", parent=some, **asked):
                found[row["parent_id"]].append(row)
        return found

    async def write_products(self, edits: Sequence[Edit]) -> dict[str, Shelf | Rejected]:
        hidden = await self._unpublished({e.group_id for e in edits if e.active and e.group_id})
        results: dict[str, Shelf | Rejected] = {}
        routes = defaultdict(list)
        for edit in edits:
            if edit.active and edit.group_id in hidden:
                results[edit.id] = Rejected(_("Its parent product is not published."))
            else:
                # A price sent to a variable parent is ignored, and variations have their own route.
                path = f"products/{edit.group_id}/variations" if edit.group_id else "products"
                routes[path].append(edit)
        for path, together in routes.items():
            rows = await self._api.batch(path, "update", [*map(catalogue.product_update, together)])
            for edit, row in zip(together, rows, strict=True):
                results[edit.id] = (
                    row if isinstance(row, Rejected) else readable(catalogue.shelf_of, row)
                )
        return results

    async def write_descriptions(self, html: Mapping[str, str]) -> dict[str, str | Rejected]:
        updates = [{"id": int(id), "description": text} for id, text in html.items()]
        rows = await self._api.batch("products", "update", updates)
        return {
            id: row if isinstance(row, Rejected) else readable(catalogue.description_of, row)
            for id, row in zip(html, rows, strict=True)
        }

    async def _unpublished(self, ids: Collection[str]) -> set[str]:
        rows = await self._api.by_ids("products", ids, _fields="id,status")
        return {str(row["id"]) for row in rows if row["status"] != "publish"}

    async def switch_coupons(
        self, ids: Sequence[str], *, active: bool
    ) -> dict[str, bool | Rejected]:
        updates = [{"id": int(id), "status": "publish" if active else "draft"} for id in ids]
        rows = await self._api.batch("coupons", "update", updates)
        return {
            id: row if isinstance(row, Rejected) else readable(catalogue.is_usable, row)
            for id, row in zip(ids, rows, strict=True)
        }

    async def add_coupon(self, coupon: CouponIn) -> ListedCoupon | Rejected:
        (row,) = await self._api.batch("coupons", "create", [catalogue.new_coupon(coupon)])
        if isinstance(row, Rejected):  # A request that timed out may have ended only now.
            return await self.find_coupon(coupon) or row
        return readable(catalogue.coupon_of, row)

    async def find_coupon(self, coupon: CouponIn) -> ListedCoupon | None:
        fields = f"{catalogue.COUPON_FIELDS},meta_data"
        for row in await self._api.all("coupons", code=coupon.code, _fields=fields):
            if any((m["key"], m["value"]) == (catalogue.MARK, coupon.id) for m in row["meta_data"]):
                return readable(catalogue.coupon_of, row)
        return None

    async def _webhooks(self, url: str) -> list[Json]:
        fields = "id,topic,status,delivery_url"
        rows = await self._api.all("webhooks", search="Balcão", _fields=fields)
        return [row for row in rows if row["delivery_url"] == url]

    async def subscribe(self, url: str, secret: str) -> None:
        present = {row["topic"]: row for row in await self._webhooks(url)}
        # WooCommerce switches a webhook off after a few failed deliveries.
        off = [
            {"id": r["id"], "status": "active"} for r in present.values() if r["status"] != "active"
        ]
        common = {"status": "active", "delivery_url": url, "secret": secret}
        new = [common | {"name": f"Balcão {t}", "topic": t} for t in _TOPICS if t not in present]
        for verb, items in (("update", off), ("create", new)):
            if any(isinstance(r, Rejected) for r in await self._api.batch("webhooks", verb, items)):
                raise PlatformError("bad_keys")

    async def unsubscribe(self, url: str) -> None:
        await self._api.batch(
            "webhooks", "delete", [row["id"] for row in await self._webhooks(url)]
        )

    def notice(self, headers: Mapping[str, str], body: bytes, secret: str) -> Notice | None:
        if re.fullmatch(rb"webhook_id=\d+", body):  # The unsigned ping of a new webhook.
            return None
        expected = base64.b64encode(hmac.digest(secret.encode(), body, "sha256"))
        if not hmac.compare_digest(expected, headers.get("x-wc-webhook-signature", "").encode()):
            raise BadSignature
        kind, thing = headers.get("x-wc-webhook-resource"), from_json(body)
        if kind not in _PATHS or not isinstance(thing, dict) or "id" not in thing:
            return None
        parent = thing.get("type") == "variation" and thing.get("parent_id")
        return kind, str(parent or thing["id"])

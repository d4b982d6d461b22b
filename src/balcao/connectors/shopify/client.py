"""GraphQL requests to Shopify, within the points that it allows.

Shopify prices each request before it runs, and refuses one above 1,000 points. Its formula is not
published, so prices are learnt from its replies, and a request that is too dear is made smaller.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple, TypeVar

from balcao.connectors.interface import Connector, PlatformError, RateLimit, Rejected
from balcao.connectors.interface.values import (
    UNREADABLE,
    Json,
    is_id,
    json_of,
    platform_time,
    readable,
    text,
)
from balcao.connectors.shopify.tokens import access_token, failure
from balcao.core.models import now

T = TypeVar("T")

VERSION = "2026-10"
MOST_POINTS = 1000
#: The longest page, and the longest list in an input.
MOST_ITEMS = 250
#: Shopify runs a request's mutations one after another, and they must end before it times out.
MUTATIONS_AT_ONCE = 50
#: Other users of the same app share its points.
THROTTLED_WAITS = (0.5, 1, 2, 4)

#: An app may be denied a buyer's details, and an order is still worth having without them.
_PROTECTED = frozenset({"email", "phone", "shippingAddress"})
_GONE = ("PRODUCT_DOES_NOT_EXIST", "PRODUCT_VARIANT_DOES_NOT_EXIST", "INVALID_INVENTORY_ITEM")


class Mutation(NamedTuple):
    name: str
    #: By argument, its GraphQL type.
    arguments: dict[str, str]
    #: Everything that is asked of its payload.
    selection: str
    #: Whether it needs a key, which is given as one more argument named `key`.
    idempotent: bool = False

    def document(self, count: int) -> str:
        """It `count` times over, as `m0` with `$id0`, `m1` with `$id1`, and so on."""
        types = self.arguments | ({"key": "String!"} if self.idempotent else {})
        declared = (f"${name}{n}: {type}" for n in range(count) for name, type in types.items())
        calls = []
        for n in range(count):
            given = ", ".join(f"{name}: ${name}{n}" for name in self.arguments)
            directive = f" @idempotent(key: $key{n})" if self.idempotent else ""
            calls.append(f"m{n}: {self.name}({given}){directive} {{ {self.selection} }}")
        return f"mutation({', '.join(declared)}) {{ {' '.join(calls)} }}"


class _TooDear(PlatformError):
    def __init__(self, points: float) -> None:
        super().__init__("bad_reply", "200, MAX_COST_EXCEEDED")
        self.points = points


class Client:
    def __init__(self, store: Connector) -> None:
        self._store = store
        #: Shopify's clock at its last reply.
        self.as_of: datetime = now()
        #: By document and number of items, the points that Shopify asked for.
        self._points: dict[tuple[str, int], float] = {}
        #: By document or mutation, the number of items to which a request had to shrink.
        self._sizes: dict[str, int] = {}

    async def query(self, document: str, **variables: Any) -> Json:
        """The reply's `data`, and never a part of it."""
        size = variables.get("first") or len(variables.get("ids", ()))
        for wait in THROTTLED_WAITS:
            try:
                return await self._send(document, variables, size)
            except PlatformError as error:
                if error.code != "rate_limited" or error.retry_after > wait:
                    raise
                await asyncio.sleep(wait)
        return await self._send(document, variables, size)

    async def _send(self, document: str, variables: Json, size: int) -> Json:
        store = self._store
        for anew in (False, True):  # A token can be revoked before it expires.
            reply = await store.request(
                "POST",
                f"{store.url}/admin/api/{VERSION}/graphql.json",
                cost=self._points.get((document, size), MOST_POINTS),
                headers={"X-Shopify-Access-Token": await access_token(store, anew=anew)},
                json={"query": document, "variables": variables},
            )
            if reply.status_code != 401:
                break
        if not reply.is_success:
            raise failure(reply)
        self.as_of, body = platform_time(reply), json_of(reply.content)
        with suppress(*UNREADABLE):
            cost = body["extensions"]["cost"]
            self._points[document, size] = float(cost["requestedQueryCost"])
            bucket = cost["throttleStatus"]
            limit = RateLimit(bucket["maximumAvailable"], bucket["restoreRate"])
            store.limiter.correct(bucket["currentlyAvailable"], limit)
        return readable(_data, body)

    async def _fitted(self, name: str, most: int, send: Callable[[int], Awaitable[T]]) -> T:
        """What `send` gives for as many items as Shopify takes in one request."""
        while True:
            size = min(most, self._sizes.get(name, most))
            try:
                return await send(size)
            except _TooDear as error:
                if size == 1:
                    raise
                self._sizes[name] = max(1, min(size - 1, int(size * MOST_POINTS / error.points)))

    async def page(self, document: str, most: int = MOST_ITEMS, **variables: Any) -> Json:
        """One page of the connection that the document names `page`, at its top or in `owner`."""
        data = await self._fitted(
            document, most, lambda first: self.query(document, first=first, **variables)
        )
        return readable(_page, data)

    async def pages(self, document: str, **variables: Any) -> AsyncIterator[Json]:
        while True:
            yield (page := await self.page(document, **variables))
            if not (after := next_cursor(page)):
                return
            variables["after"] = after

    async def all(self, document: str, **variables: Any) -> list[Any]:
        return [row async for page in self.pages(document, **variables) for row in page["nodes"]]

    async def complete(self, owner: Json, name: str, document: str) -> None:
        """Add the rest of a list, such as a product's variants, to its first page."""
        if after := readable(lambda row: next_cursor(row[name]), owner):
            owner[name]["nodes"] += await self.all(document, id=owner["id"], after=after)

    async def nodes(self, document: str, ids: Sequence[str]) -> list[Json]:
        """Those that exist."""
        found: list[Json | None] = []

        async def send(size: int) -> list[Json | None]:
            some = ids[len(found) : len(found) + size]
            rows = (await self.query(document, ids=some)).get("nodes")
            if not isinstance(rows, list) or len(rows) != len(some):
                raise PlatformError("bad_reply", "200")
            return rows

        while len(found) < len(ids):
            found += await self._fitted(document, min(MOST_ITEMS, len(ids) - len(found)), send)
        return [row for row in found if row]

    async def mutate(self, mutation: Mutation, calls: Sequence[Json]) -> list[Json | Rejected]:
        """The payload of each call, or what its `userErrors` say."""
        results: list[Json | Rejected] = []

        async def send(size: int) -> list[Json | Rejected]:
            some = calls[len(results) : len(results) + size]
            variables = {f"{name}{n}": v for n, call in enumerate(some) for name, v in call.items()}
            data = await self.query(mutation.document(size), **variables)
            return [readable(_outcome, data.get(f"m{n}")) for n in range(size)]

        while left := len(calls) - len(results):
            results += await self._fitted(mutation.name, min(MUTATIONS_AT_ONCE, left), send)
        return results


def gid(type: str, id: str) -> str:
    return f"gid://shopify/{type}/{id}"


def gids(type: str, ids: Iterable[str]) -> list[str]:
    """An id that came from a file means nothing to Shopify, and would fail the whole request."""
    return [gid(type, id) for id in sorted(filter(is_id, ids))]


def id_of(row: Json) -> str:
    """The number at the end of its global id, which is what webhooks and cart links use."""
    return str(row["id"]).rpartition("/")[2]


def next_cursor(page: Json) -> str | None:
    return str(page["pageInfo"]["endCursor"]) if page["pageInfo"]["hasNextPage"] else None


def _page(data: Json) -> Json:
    page = data.get("owner", data)["page"]
    next_cursor(page)
    return {"nodes": list(page["nodes"]), "pageInfo": page["pageInfo"]}


def _data(body: Json) -> Json:
    """Most failures come with HTTP 200, and leave a null that must not pass for a deletion."""
    for error in body.get("errors") or ():
        details = error.get("extensions") or {}
        match code := details.get("code"):
            case "THROTTLED":
                raise PlatformError("rate_limited")
            case "MAX_COST_EXCEEDED":
                raise _TooDear(float(details.get("cost") or 2 * MOST_POINTS))
            case "SHOP_INACTIVE":
                raise PlatformError("unpaid")
            case "ACCESS_DENIED":
                if not _PROTECTED.intersection(error.get("path") or ()):
                    scope = re.search(r"\b(?:read|write)_[a-z_]+", error["message"])
                    raise PlatformError(
                        "no_permission", text(scope[0] if scope else error["message"])
                    )
            case _:
                raise PlatformError("bad_reply", text(f"200, {code or error['message']}"))
    return dict(body["data"])


def _outcome(payload: Json) -> Json | Rejected:
    if not (errors := payload["userErrors"]):
        return payload
    message = " ".join(dict.fromkeys(error["message"] for error in errors))
    return Rejected(text(message, 300), any(error.get("code") in _GONE for error in errors))

"""Requests to Nuvemshop, and what its failures mean."""

import asyncio
import math
import re
from collections.abc import AsyncIterator, Collection
from datetime import datetime
from typing import Any, NamedTuple

import httpx2

from balcao.connectors.interface import Connector, PlatformError, RateLimit, Rejected
from balcao.connectors.interface.values import Json, asked_wait, is_id, json_of, platform_time, text

VERSION = "2025-03"
PER_PAGE = 200
#: The most that the filter `ids` takes.
IDS_AT_ONCE = 30
#: On every plan, a full bucket drains in this time.
DRAIN_SECONDS = 20
#: The waits after a 429. Writes to variants cost more than the headers had let us foresee.
THROTTLED_WAITS = (0.5, 1, 2, 4)


class Reply(NamedTuple):
    body: Any
    headers: httpx2.Headers
    as_of: datetime


class Chunk(NamedTuple):
    """One page of a list."""

    rows: list[Json]
    #: None after the last.
    next_page: int | None
    done: int
    total: int


class Refused(PlatformError):
    """Nuvemshop understood the request, and would not carry it out."""

    def __init__(self, status: int, body: Json) -> None:
        super().__init__("bad_reply", str(status))
        # Each invalid field has a list of complaints under its name.
        faults = [each for value in body.values() if isinstance(value, list) for each in value]
        said = " ".join(each for each in faults if isinstance(each, str))
        message = said or body.get("description") or body.get("message")
        self.rejected = Rejected(text(message, 300), is_gone=status == 404)


class Client:
    def __init__(self, store: Connector) -> None:
        self._store = store

    @property
    def headers(self) -> dict[str, str]:
        return {"User-Agent": f"Balcao ({self._store.home})", "Content-Type": "application/json"}

    async def call(self, method: str, path: str, body: object = None, **params: Any) -> Reply:
        keys = self._store.keys
        for wait in (*THROTTLED_WAITS, None):
            reply = await self._store.request(
                method,
                f"{self._store.url}/{VERSION}/{keys['store_id']}/{path}",
                params=params,
                json=body,
                headers=self.headers | {"Authorization": f"Bearer {keys['access_token']}"},
            )
            self._follow_the_bucket(reply.headers)
            if reply.status_code != 429 or wait is None or asked_wait(reply) > wait:
                break
            await asyncio.sleep(wait)
        content = json_of(reply.content)
        if not reply.is_success or content is None:
            raise _failure(reply, content, path)
        return Reply(content, reply.headers, platform_time(reply))

    def _follow_the_bucket(self, headers: httpx2.Headers) -> None:
        """Its counts are rounded, so one request's room is left free."""
        size, remaining, reset = (_count(headers, f"x-rate-limit-{n}") for n in _BUCKET)
        if size and remaining is not None:
            used = size - remaining - 1
            per_second = used / reset * 1000 if used >= 10 and reset else size / DRAIN_SECONDS
            self._store.limiter.correct(remaining - 1, RateLimit(size, per_second))

    async def find(self, path: str, **params: Any) -> Any:
        """The reply's body, or None when there is no such thing."""
        try:
            return (await self.call("GET", path, **params)).body
        except Refused as error:
            if error.rejected.is_gone:
                return None
            raise

    async def chunks(
        self, path: str, page: int = 1, total: int = 0, **params: Any
    ) -> AsyncIterator[Chunk]:
        """A list from a page on. An empty list is one empty chunk."""
        while True:
            try:
                reply = await self.call("GET", path, page=page, per_page=PER_PAGE, **params)
            except Refused as error:
                if not error.rejected.is_gone:
                    raise
                yield Chunk([], None, total, total)  # A page past the last answers 404.
                return
            rows, counted = rows_of(reply.body), _count(reply.headers, "x-total-count")
            if counted is None:  # A full page may have another after it.
                counted = (page - 1) * PER_PAGE + len(rows) + (len(rows) == PER_PAGE)
            # Each deletion moves a row that was not read yet to a page that was.
            back, total = min(page - 1, math.ceil((total - counted) / PER_PAGE)), counted
            if back > 0:
                page -= back
                continue
            more = bool(rows) and (
                "next" in reply.headers.get("link", "") or page * PER_PAGE < total
            )
            yield Chunk(rows, page + 1 if more else None, min(page * PER_PAGE, total), total)
            if not more:
                return
            page += 1

    async def all(self, path: str, **params: Any) -> list[Json]:
        return [row async for chunk in self.chunks(path, **params) for row in chunk.rows]

    async def one_by_one(self, path: str, ids: Collection[str], **params: Any) -> list[Json]:
        found = [await self.find(f"{path}/{id}", **params) for id in filter(is_id, sorted(ids))]
        return rows_of([row for row in found if row is not None])

    async def products(self, ids: Collection[str]) -> list[Json]:
        wanted, found = sorted(filter(is_id, ids)), []
        for start in range(0, len(wanted), IDS_AT_ONCE):
            some = wanted[start : start + IDS_AT_ONCE]
            found += await self.all("products", ids=",".join(some))
        return [row for row in found if str(row["id"]) in ids]


_BUCKET = ("limit", "remaining", "reset")


def rows_of(body: object) -> list[Json]:
    if not isinstance(body, list) or not all(isinstance(row, dict) and "id" in row for row in body):
        raise PlatformError("bad_reply", "200")
    return body


def _count(headers: httpx2.Headers, name: str) -> int | None:
    value = headers.get(name, "")
    return int(value) if re.fullmatch(r"[0-9]{1,9}", value) else None


def _failure(reply: httpx2.Response, content: object, path: str) -> PlatformError:
    status, wait = reply.status_code, asked_wait(reply)
    if status == 402:
        return PlatformError("unpaid")
    if status == 429:
        drained = math.ceil((_count(reply.headers, "x-rate-limit-reset") or 0) / 1000)
        return PlatformError("rate_limited", retry_after=wait or drained)
    # An error that is not JSON comes from a proxy, and says nothing of what the store holds.
    if isinstance(content, dict):
        if status == 401:
            return PlatformError("bad_keys")
        if status == 403:
            if reply.request.method != "GET":
                return PlatformError("read_only")
            resource = path.partition("/")[0].replace("categories", "products")
            return PlatformError("no_permission", f"read_{resource}")
        if status in (400, 404, 409, 422):
            return Refused(status, content)
    return PlatformError("bad_reply", str(status), retry_after=wait)

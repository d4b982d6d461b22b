"""Requests to WooCommerce, and what its failures mean."""

import codecs
import re
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

import httpx2
from pydantic_core import from_json

from balcao.connectors.interface import Connector, PlatformError, Rejected
from balcao.connectors.interface.values import Json, asked_wait, platform_time, text

#: The most that a page or a batch may hold.
PAGE = 100
#: Saved among the keys for a host that does not pass the `Authorization` header on to PHP.
IN_QUERY = "keys_in_query"


class Reply(NamedTuple):
    body: Any
    headers: httpx2.Headers
    as_of: datetime


class Chunk(NamedTuple):
    """One page of a list."""

    rows: list[Json]
    #: The offset of the next.
    done: int
    total: int
    as_of: datetime


class _NoSuchItem(PlatformError):
    pass


class Client:
    def __init__(self, store: Connector) -> None:
        self._store = store

    async def call(self, path: str, body: Json | None = None, **params: Any) -> Reply:
        keys = {name: self._store.keys[name] for name in ("consumer_key", "consumer_secret")}
        in_query = IN_QUERY in self._store.keys
        reply = await self._store.request(
            "GET" if body is None else "POST",
            f"{self._store.url}/wp-json/wc/v3/{path}",
            params=params | keys if in_query else params,
            json=body,
            auth=None if in_query else tuple(keys.values()),
            headers={"User-Agent": "Balcao", "Cache-Control": "no-cache"},
        )
        try:
            # A plugin's file saved with a BOM puts one before every reply.
            content = from_json(reply.content.lstrip(codecs.BOM_UTF8))
        except ValueError:
            content = None
        if not reply.is_success or content is None:
            raise _failure(reply, content)
        return Reply(content, reply.headers, platform_time(reply))

    async def chunks(
        self, path: str, done: int = 0, total: int = 0, **params: Any
    ) -> AsyncIterator[Chunk]:
        """A list from an offset, in the order of its ids. An empty list is one empty chunk."""
        while True:
            reply = await self.call(
                path, orderby="id", order="asc", per_page=PAGE, offset=done, **params
            )
            rows, counted = _rows(reply.body), reply.headers.get("x-wp-total", "")
            if not counted.isdecimal():
                raise PlatformError("bad_reply", "200")
            # Each deletion moves a row that was not read yet to a page that was.
            back, total = min(done, total - int(counted)), int(counted)
            if back > 0:
                done -= back
                continue
            done += PAGE
            yield Chunk(rows, min(done, total), total, reply.as_of)
            if done >= total:
                return

    async def all(self, path: str, **params: Any) -> list[Json]:
        return [row async for chunk in self.chunks(path, **params) for row in chunk.rows]

    async def by_ids(self, path: str, ids: Collection[str], **params: Any) -> list[Json]:
        wanted, rows = _post_ids(ids), []
        for start in range(0, len(wanted), PAGE):
            rows += await self.all(path, include=",".join(wanted[start : start + PAGE]), **params)
        return rows

    async def one_by_one(self, path: str, ids: Collection[str], **params: Any) -> list[Json]:
        """Those that exist and are not in the trash, whether or not a list would show them."""
        found = []
        for id in _post_ids(ids):
            with suppress(_NoSuchItem):
                found.append((await self.call(f"{path}/{id}", **params)).body)
        return [row for row in _rows(found) if row.get("status") != "trash"]

    async def batch(self, path: str, verb: str, items: Sequence[Any]) -> list[Json | Rejected]:
        """What became of each item. One fails alone, inside a successful reply."""
        results: list[Json | Rejected] = []
        for start in range(0, len(items), PAGE):
            part = items[start : start + PAGE]
            body = (await self.call(f"{path}/batch", {verb: part})).body
            rows = _rows(body.get(verb) if isinstance(body, dict) else None)
            if len(rows) != len(part):
                raise PlatformError("bad_reply", "200")
            results += [_rejected(row["error"]) if "error" in row else row for row in rows]
        return results


def _post_ids(ids: Collection[str]) -> list[str]:
    """WordPress reads any other id as 0, or as the digits that it starts with."""
    return sorted(id for id in ids if re.fullmatch(r"[1-9][0-9]{0,17}", id))


def _is_gone(error: object) -> bool:
    return isinstance(error, dict) and str(error.get("code")).endswith("_invalid_id")


def _rows(body: object) -> list[Json]:
    if not isinstance(body, list) or not all(isinstance(row, dict) and "id" in row for row in body):
        raise PlatformError("bad_reply", "200")
    return body


def _rejected(error: Json) -> Rejected:
    return Rejected(text(error.get("message"), 300), _is_gone(error))


def _failure(reply: httpx2.Response, content: object) -> PlatformError:
    status, wait = reply.status_code, asked_wait(reply)
    if reply.has_redirect_location:
        # Its query string may hold the keys.
        site = re.split(r"/wp-json|\?", reply.headers["location"])[0]
        return PlatformError("redirected", site[:200])
    if status == 429:
        return PlatformError("rate_limited", retry_after=wait)
    if status == 404:
        return (_NoSuchItem if _is_gone(content) else PlatformError)("no_api")
    if status in (401, 403) and isinstance(content, dict) and "code" in content:
        return PlatformError("bad_keys")
    return PlatformError("bad_reply", str(status), retry_after=wait)

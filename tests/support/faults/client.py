"""A client that expects its server to die, and writes down what it was told."""

import asyncio
import itertools
from collections import Counter
from typing import NamedTuple

import httpx2

LOST = "an acknowledged write was lost"
TWICE = "something was applied twice"
STUCK = "something is stuck"
BACK = "something purged is back"
ANSWER = "an answer was wrong"
LOGGED = "a log holds an internal error or a user's text"

PATIENCE_SECONDS = 240
#: The proxy found no replica, or the replica found no database.
_NO_ANSWER = (502, 503)


class Finding(NamedTuple):
    broken: str
    where: str
    detail: str


class Broken(Exception):
    """A client cannot go on. Its arguments are a `Finding`'s `broken` and `detail`."""


class Client:
    def __init__(self, api):
        self.api = api
        self.acknowledged = Counter()
        self.unanswered = 0
        self._numbers = itertools.count()

    def word(self, kind):
        """A word that is used once, and that search's stemming leaves whole."""
        return f"zq{kind}{next(self._numbers):06}x7"

    async def once(self, method, path, *, also=(), **options):
        """The reply, or None when the request may or may not have taken effect."""
        try:
            reply = await self.api.request(method, path, **options)
        except httpx2.TransportError as error:
            return self.cut_off(error)
        return self.judge(reply, also)

    def cut_off(self, error):
        if isinstance(error, httpx2.TimeoutException):
            raise Broken(STUCK, f"{error.request.url.path} never answered")
        self.unanswered += 1

    def judge(self, reply, also):
        if reply.status_code in _NO_ANSWER:
            self.unanswered += 1
            return None
        if not reply.is_success and reply.status_code not in also:
            raise Broken(ANSWER, f"{reply.url.path}: {reply.status_code} {reply.text}")
        return reply

    async def insist(self, method, path, **options):
        """Repeat a request that is safe to repeat until it is answered."""
        return await self.until(lambda: self.once(method, path, **options), path)

    async def ai(self, method, path, **fields):
        """`insist` on a BotoZap `/ai` route, and unwrap its `data`."""
        where = "params" if method == "GET" else "json"
        fields = {where: {"customer_id": self.api.store_id, **fields}}
        return (await self.insist(method, f"/ai{path}", **fields)).json()["data"]

    async def until(self, check, what):
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not (found := await check()):  # noqa: ASYNC110
                    await asyncio.sleep(0.4)
        except TimeoutError:
            raise Broken(STUCK, what) from None
        return found

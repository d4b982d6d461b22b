"""Keeping within a platform's leaky bucket."""

import asyncio
from time import monotonic
from typing import NamedTuple


class RateLimit(NamedTuple):
    """In requests, or in whatever points the platform charges."""

    size: float
    per_second: float


class RateLimiter:
    """Our copy of one store's bucket. The platform's replies correct it, since plans differ."""

    def __init__(self, limit: RateLimit | None) -> None:
        self.limit = limit
        self._used, self._at = 0.0, monotonic()
        self._turn = asyncio.Lock()

    async def take(self, cost: float = 1) -> None:
        """Wait until the bucket has room for a request of this cost."""
        async with self._turn:
            while self.limit:
                size, per_second = self.limit
                moment = monotonic()
                self._used = max(0, self._used - (moment - self._at) * per_second)
                self._at = moment
                if (excess := self._used + min(cost, size) - size) <= 0:
                    self._used += cost
                    return
                await asyncio.sleep(excess / per_second)

    def correct(self, remaining: float, limit: RateLimit) -> None:
        """Take the platform's word for its limit, and for how much of it is left now."""
        if limit.size > 0 and limit.per_second > 0:
            self.limit, self._used, self._at = limit, limit.size - remaining, monotonic()

"""Limits on how often something may happen, shared between replicas."""

import asyncio
import math
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from sqlalchemy import delete
from sqlalchemy.dialects.postgresql import insert

from balcao.core.errors import RateLimited
from balcao.core.models import ThrottleCount, now
from balcao.core.runtime import Runtime

MINUTE = timedelta(minutes=1)
#: A replica takes this share of a limit from the database at a time, and spends it from memory.
SHARES = 50

_INSERT = insert(ThrottleCount)
_TAKE = _INSERT.on_conflict_do_update(
    index_elements=["ends_at", "key"], set_={"taken": ThrottleCount.taken + _INSERT.excluded.taken}
).returning(ThrottleCount.taken)


async def throttle(runtime: Runtime, key: str, limit: int, window: timedelta = MINUTE) -> None:
    """Count one use of `key`, and raise `RateLimited` past `limit` uses in the current window.

    Call it outside a write transaction. The key may name a person: only its signature is kept.
    """
    await runtime.shared(_Throttle).use(runtime.keys.sign("throttle", key), limit, window)


@dataclass
class _Allowance:
    left: int = 0
    exhausted: bool = False
    #: Without it each request of a burst would take a share, and leave other replicas none.
    refilling: asyncio.Lock = field(default_factory=asyncio.Lock)


class _Throttle:
    def __init__(self, runtime: Runtime) -> None:
        self._database = runtime.database
        self._windows: dict[datetime, dict[str, _Allowance]] = {}

    async def use(self, key: str, limit: int, window: timedelta) -> None:
        moment, seconds = now(), window.total_seconds()
        ends_at = datetime.fromtimestamp((moment.timestamp() // seconds + 1) * seconds, UTC)
        opening = ends_at not in self._windows
        if opening:
            self._windows = {end: uses for end, uses in self._windows.items() if end > moment}
        allowance = self._windows.setdefault(ends_at, {}).setdefault(key, _Allowance())
        async with allowance.refilling:
            if not allowance.left and not allowance.exhausted:
                if self._database.is_sqlite:  # One server, so its own count is the whole count.
                    allowance.left, allowance.exhausted = limit, True
                else:
                    allowance.left = await self._take_share(key, limit, ends_at, sweep=opening)
                    allowance.exhausted = not allowance.left
        if not allowance.left:
            raise RateLimited(math.ceil((ends_at - moment).total_seconds()))
        allowance.left -= 1

    async def _take_share(self, key: str, limit: int, ends_at: datetime, *, sweep: bool) -> int:
        share = max(1, limit // SHARES)
        async with self._database.write_all() as db:
            if sweep:
                await db.lock("throttle sweep")
                await db.execute(delete(ThrottleCount).where(ThrottleCount.ends_at < now()))
            counted = await (await db.connection()).execute(
                _TAKE, {"key": key, "ends_at": ends_at, "taken": share}
            )
            taken_before = counted.scalar_one() - share
        return max(0, min(share, limit - taken_before))

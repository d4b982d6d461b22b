"""How a store's data reaches Balcão, and how old it is."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import ScalarSelect, bindparam, func, select

from balcao.accounts.models import Store
from balcao.commerce.models import Arrival, ArrivalKind, Order
from balcao.core.db import TenantDb, prepared
from balcao.core.models import now

FedBy = Literal["connected", "pushed", "files", "demo"]

#: A platform that was heard from this recently is up to date. Syncs run every 15 minutes.
RECENT = timedelta(hours=1)


def _arrival(kind: ArrivalKind) -> ScalarSelect[datetime]:
    return select(Arrival.at).filter_by(kind=kind).scalar_subquery()


_LATEST_ORDER = select(func.max(Order.placed_at)).where(Order.placed_at <= bindparam("moment"))
#: Every turn and every figure asks, so it is one query.
_ON_RECORD = prepared(
    select(
        Store.demo,
        _LATEST_ORDER.scalar_subquery(),
        _arrival("pushed_orders"),
        _arrival("pushed_catalogue"),
        _arrival("products"),
    ).where(Store.id == bindparam("store"))
)


@dataclass(frozen=True)
class Freshness:
    fed_by: FedBy
    #: Later orders are unknown: it is the last sync, the last `PUT` or an export's latest order.
    #: None when no orders have come, or a first sync has not finished.
    orders_until: datetime | None
    #: When prices and stock last came. None when that is not on record.
    products_at: datetime | None
    #: Whether `orders_until` is only the time of an export's latest order.
    orders_from_files: bool = False

    def orders_end(self, moment: datetime) -> datetime | None:
        """`orders_until`, or `moment` itself when a platform keeps the orders up to date."""
        if self.orders_until is None or self.orders_from_files:
            return self.orders_until
        return moment if moment - self.orders_until <= RECENT else self.orders_until


#: Each answers for a store that it keeps in sync with a platform, and gives None for the others.
LIVE_FEEDS: list[Callable[[TenantDb], Awaitable[Freshness | None]]] = []


async def note_arrival(db: TenantDb, kind: ArrivalKind) -> None:
    await db.upsert_many(Arrival, [{"kind": kind, "at": now()}], update=["at"])


async def freshness(db: TenantDb) -> Freshness:
    """A store whose products ever came through `PUT` is pushed, whatever it imports."""
    moment = now()
    for feed in LIVE_FEEDS:
        if live := await feed(db):
            return live
    found = await db.execute(_ON_RECORD, {"moment": moment, "store": db.store_id})
    is_demo, latest, pushed, pushed_catalogue, products_at = found.one()
    if is_demo:
        return Freshness("demo", moment, moment)
    return Freshness(
        "pushed" if pushed_catalogue else "files",
        orders_until=max(filter(None, (latest, pushed)), default=None),
        products_at=products_at,
        orders_from_files=pushed is None,
    )

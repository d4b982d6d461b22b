"""A connection at work."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager
from uuid import UUID
from zoneinfo import ZoneInfo

import httpx2
from sqlalchemy import select, update

from balcao.changes.models import Change
from balcao.connectors.interface import Addresses, Connector, Kind, RateLimiter, platforms
from balcao.connectors.sync.models import Connection, StaleItem
from balcao.core.db import TenantDb, prepared
from balcao.core.models import now
from balcao.core.outbound import guarded_client, trusted_client
from balcao.core.routing import BOTOZAP_PREFIX
from balcao.core.runtime import Runtime, Tenant
from balcao.core.settings import Settings

NOTICES_PATH = "/connection-notices"

_CONNECTION = prepared(select(Connection))


class Disconnected(Exception):
    """The connection was removed while a job was using it."""


async def get_connection(db: TenantDb, *, lock: bool = False) -> Connection | None:
    if lock:
        await db.lock("connection")
    return await db.scalar(_CONNECTION)


async def next_change(db: TenantDb) -> Change | None:
    """The change to write now. They go one at a time, and one with a batch under way is first."""
    running = select(Change).filter_by(status="running", live=True)
    return await db.scalar(running.order_by(Change.sending.desc(), Change.confirmed_at).limit(1))


async def write_is_due(db: TenantDb) -> bool:
    """Whether a change or a sale waits, for which reading makes way."""
    sale = select(Connection.id).where(Connection.sale_due_at <= now())
    return bool(await next_change(db) or await db.scalar(sale))


async def mark_stale(db: TenantDb, kind: Kind, ids: Iterable[str]) -> None:
    moment = now()
    rows = [{"kind": kind, "id": id, "marked_at": moment} for id in set(ids)]
    await db.upsert_many(StaleItem, rows, update=["marked_at"])


def addresses_for(settings: Settings, platform: str) -> Addresses:
    return Addresses(
        redirect=settings.url_for(f"/store/connection/to/{platform}"),
        privacy=settings.url_for(f"{BOTOZAP_PREFIX}{NOTICES_PATH}/privacy/{platform}"),
    )


def make_connector(
    runtime: Runtime, platform: type[Connector], url: str, keys: Mapping[str, str], zone: ZoneInfo
) -> Connector:
    if replacement := platform.operator_url(runtime.settings):
        connector = platform(runtime.shared(trusted_client), replacement.rstrip("/"), keys)
    else:
        connector = platform(guarded_client(runtime), platform.api_url or url, keys)
    connector.zone, connector.home = zone, str(httpx2.URL(runtime.settings.public_url))
    return connector


def _limiters(_runtime: Runtime) -> dict[UUID, RateLimiter]:
    """By connection. They outlive a job's run, as the platform's bucket does."""
    return {}


class Link:
    def __init__(self, tenant: Tenant, connection: Connection, zone: ZoneInfo) -> None:
        runtime = tenant.runtime
        self.tenant, self._id, self._keys = tenant, connection.id, connection.encrypted_keys
        keys = json.loads(runtime.keys.decrypt(self._keys))
        platform = make_connector(
            runtime, platforms()[connection.platform], connection.url, keys, zone
        )
        platform.limiter = runtime.shared(_limiters).setdefault(self._id, platform.limiter)
        # A key that replaces another may be the only one that works, so its save is not cut short.
        platform.on_new_keys = lambda new: asyncio.shield(self._save_keys(new))
        self.platform = platform
        self.notices_url = runtime.settings.url_for(f"{BOTOZAP_PREFIX}{NOTICES_PATH}/{self._id}")
        self.secret = runtime.keys.sign("connection", str(self._id))

    def is_for(self, connection: Connection) -> bool:
        return (self._id, self._keys) == (connection.id, connection.encrypted_keys)

    async def _save_keys(self, keys: Mapping[str, str]) -> None:
        """Keys that a person has given since then are not overwritten."""
        encrypted = self.tenant.runtime.keys.encrypt(json.dumps(keys))
        async with self.tenant.write() as db:
            unchanged = update(Connection).filter_by(id=self._id, encrypted_keys=self._keys)
            await db.execute(unchanged.values(encrypted_keys=encrypted))
        self._keys = encrypted

    @asynccontextmanager
    async def write(self) -> AsyncIterator[tuple[TenantDb, Connection]]:
        """A transaction in which the connection is locked, and is still this one."""
        async with self.tenant.write() as db:
            connection = await get_connection(db, lock=True)
            if connection is None or connection.id != self._id:
                raise Disconnected
            yield db, connection

"""A connection at work."""

import json
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from sqlalchemy import select

from balcao.changes.models import Change
from balcao.connectors.interface import Kind, platforms
from balcao.connectors.sync.models import Connection, StaleItem
from balcao.core.db import TenantDb, prepared
from balcao.core.models import now
from balcao.core.outbound import guarded_client
from balcao.core.routing import BOTOZAP_PREFIX
from balcao.core.runtime import Runtime, Tenant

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


async def mark_stale(db: TenantDb, kind: Kind, ids: Iterable[str]) -> None:
    moment = now()
    rows = [{"kind": kind, "id": id, "marked_at": moment} for id in set(ids)]
    await db.upsert_many(StaleItem, rows, update=["marked_at"])


def webhook_secret(runtime: Runtime, connection: Connection) -> str:
    return runtime.keys.sign("connection", str(connection.id))


class Link:
    def __init__(self, tenant: Tenant, connection: Connection) -> None:
        runtime = tenant.runtime
        keys = json.loads(runtime.keys.decrypt(connection.encrypted_keys))
        self.tenant, self._id = tenant, connection.id
        self.platform = platforms()[connection.platform](
            guarded_client(runtime), connection.url, keys
        )
        self.notices_url = runtime.settings.url_for(f"{BOTOZAP_PREFIX}{NOTICES_PATH}/{self._id}")
        self.secret = webhook_secret(runtime, connection)

    @asynccontextmanager
    async def write(self) -> AsyncIterator[tuple[TenantDb, Connection]]:
        """A transaction in which the connection is locked, and is still this one."""
        async with self.tenant.write() as db:
            connection = await get_connection(db, lock=True)
            if connection is None or connection.id != self._id:
                raise Disconnected
            yield db, connection

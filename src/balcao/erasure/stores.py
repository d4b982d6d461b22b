"""Erasing a whole store: it is closed at once, emptied little by little, and then removed."""

import asyncio
import time

from sqlalchemy import Table, delete, func, select, tuple_

from balcao.accounts.models import Store
from balcao.core.db import TenantDb
from balcao.core.jobs import queue
from balcao.core.models import Base, StoreOwned, now
from balcao.core.runtime import Tenant
from balcao.erasure.jobs import LAST_UPLOAD, RETRY, finish_store_erasure, sweep_store
from balcao.erasure.scan import store_tables
from balcao.erasure.service import Erasure, erasing_copies

_ROWS_AT_ONCE = 1000


async def count_rows(db: TenantDb) -> dict[str, int]:
    """How many rows the store has in each table that holds any."""
    counts = {}
    for table in store_tables():
        owned = select(func.count()).select_from(table).where(table.c.store_id == db.store_id)
        if count := await db.scalar(owned):
            counts[table.name] = count
    return counts


async def close_store(erasure: Erasure) -> None:
    """From this commit on, no caller reaches the store and no work in flight can save."""
    db = erasure.db
    await erasing_copies.send(erasure)
    erasure.cleaned("jobs", await queue.drop(db))
    (await db.require(Store, db.store_id, lock=True)).closed_at = now()


async def empty_store(tenant: Tenant) -> None:
    """Delete a closed store's rows in short transactions, because SQLite has only one writer."""
    if not tenant.runtime.database.is_sqlite:
        return
    owned = {m.local_table for m in Base.registry.mappers if issubclass(m.class_, StoreOwned)}
    for table in reversed(store_tables()):
        while table in owned and await _delete_some(tenant, table) == _ROWS_AT_ONCE:
            pass


async def _delete_some(tenant: Tenant, table: Table) -> int:
    own = table.c.store_id == tenant.store_id
    some = select(*table.primary_key).where(own).limit(_ROWS_AT_ONCE).correlate(None)
    async with tenant.write_in_bulk() as db:
        connection, started = await db.connection(), time.monotonic()
        done = await connection.execute(delete(table).where(tuple_(*table.primary_key).in_(some)))
    if done.rowcount == _ROWS_AT_ONCE:
        # Another process only polls for its turn, so it needs a gap.
        await asyncio.sleep((time.monotonic() - started) / 4)
    return done.rowcount


async def remove_store(db: TenantDb) -> None:
    """Every table cascades from the store. The caller holds the erasure lock."""
    await queue.drop(db)
    await db.execute(delete(Store).filter_by(id=db.store_id))
    await finish_store_erasure.enqueue(db, db.store_id, delay=RETRY)
    await sweep_store.enqueue(db, db.store_id, delay=LAST_UPLOAD)

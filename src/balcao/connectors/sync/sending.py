"""Applying a confirmed change on the platform, with no transaction open across a request.

A batch is read from the platform, reviewed, noted as `sent`, written and then recorded. After a
crash or a timeout the same batch starts over: an item that was noted and that the platform now
holds counts as applied, and the others are reviewed again. A store's writes and syncs all run in
one job, so nothing else reads the platform between a write and its record.
"""

from typing import Any, Literal
from uuid import UUID

from sqlalchemy import delete, select

from balcao.changes.actions import action_of
from balcao.changes.applying import Batch, record_batch, stop
from balcao.changes.items import DELETED, Item, Refusal, Refusals, load_items
from balcao.changes.models import Change
from balcao.commerce.events import lock_catalogue
from balcao.connectors.sync.batches import delivery_for
from balcao.connectors.sync.link import Link
from balcao.connectors.sync.models import Connection, StaleItem
from balcao.connectors.sync.whole_groups import needs_whole_groups, partial_groups
from balcao.core.db import TenantDb
from balcao.memory.business import binding_rules

BATCH = 500

_NOT_WRITTEN = {
    "cancelled": Refusal("skipped", "stopped"),
    "failed": Refusal("failed", "unreachable"),
}


class _Overtaken(Exception):
    """The change was ended, or moved on by a worker that took over."""


async def send_batch(link: Link, id: UUID) -> None:
    try:
        await _send_batch(link, id)
    except _Overtaken:
        return


async def _send_batch(link: Link, id: UUID) -> None:
    async with link.write() as (db, connection):
        change = await _running(db, id)
        action, cursor = action_of(change), change.cursor
        items, noted = await _next_items(db, connection, change), await _noted(db, change)
        delivery = delivery_for(change)(link.platform, change, items, noted["items"])
        await delivery.prepare(db, connection)

    written = await delivery.look()

    async with link.write() as (db, connection):
        change = await _running(db, id, cursor)
        await delivery.refresh(db, connection)
        rules = await binding_rules(db, change.proposed_by)
        # What an earlier attempt may have written must not be added to again.
        unsent = [item for item in items if item.id not in delivery.sent]
        latest = {item.id: item for item in await action.catch_up(db, unsent)}
        items = [latest.get(item.id, item) for item in items]
        rest = [item for item in items if item.id not in written]
        if change.stop_as:
            refusals = {item.id: _NOT_WRITTEN[change.stop_as] for item in rest}
        else:
            refusals = await action.review(db, rules.values(), rest)
        if needs_whole_groups(connection.capabilities, change):
            passing = [item.id for item in items if item.id not in refusals]
            partial = await partial_groups(db, change, passing)
            refusals |= {id: refusal for id, refusal in partial.items() if id not in written}
        due = [item for item in rest if item.id not in refusals]
        await delivery.plan(db, due)
        if len(written) > noted["written"]:
            connection.failures = 0  # A slow platform that gets further each time is not given up.
        connection.sent, change.sending = {"items": delivery.sent, "written": len(written)}, True

    if due:
        refusals |= await delivery.send([item.id for item in due])

    async with link.write() as (db, connection):
        change = await _running(db, id, cursor)
        present = await action.load(db, [item.id for item in items])
        refusals = {item.id: DELETED for item in items if item.id not in present} | refusals
        await record_batch(db, change, Batch(items, refusals, rules))
        await delivery.conclude(db, connection, refusals)
        connection.sent = None
        if change.stop_as != "failed":
            connection.clear_error()


async def _running(db: TenantDb, id: UUID, cursor: str | None = None) -> Change:
    change = await db.require(Change, id, lock=True)
    if change.status != "running" or cursor not in (None, change.cursor):
        raise _Overtaken
    await lock_catalogue(db)
    return change


async def _next_items(db: TenantDb, connection: Connection, change: Change) -> list[Item]:
    whole = change.action == "coupon.create" or needs_whole_groups(connection.capabilities, change)
    size = change.total if whole else BATCH
    return await load_items(
        db, change.id, "pending", action_of(change).columns, change.cursor, size
    )


async def _noted(db: TenantDb, change: Change) -> dict[str, Any]:
    noted = await db.scalar(select(Connection.sent)) if change.sending else None
    return noted or {"items": {}, "written": 0}


async def stop_changes(db: TenantDb, status: Literal["cancelled", "failed"]) -> list[Change]:
    """Stop every running change. Gives those that wait to learn what became of a batch."""
    running = select(Change).filter_by(status="running", live=True).with_for_update(key_share=True)
    changes = (await db.scalars(running)).all()
    for change in changes:
        await stop(db, change, status)
    return [change for change in changes if change.sending]


async def forget_connection(db: TenantDb, connection: Connection) -> None:
    """Sale slots stay, so that connecting again ends the sales that were left running."""
    for change in await stop_changes(db, "cancelled"):
        await _abandon_batch(db, connection, change)
    await db.execute(delete(StaleItem))
    await db.delete(connection)


async def _abandon_batch(db: TenantDb, connection: Connection, change: Change) -> None:
    """Record a batch about which the platform can no longer be asked."""
    await lock_catalogue(db)
    items, sent = await _next_items(db, connection, change), (await _noted(db, change))["items"]
    refusals: Refusals = {
        item.id: Refusal("failed", "unconfirmed") if item.id in sent else _NOT_WRITTEN["cancelled"]
        for item in items
    }
    await record_batch(db, change, Batch(items, refusals, {}))

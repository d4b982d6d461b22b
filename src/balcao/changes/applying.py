"""Applying a confirmed change, one batch to a transaction.

A batch is reviewed, then recorded. The review reads the store and refuses items; the record
writes whatever is not refused by then, and moves the cursor in the same commit. A connector
does its own review of a `live` change, and writes to the platform before the record.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple
from uuid import UUID

from sqlalchemy import func, select

from balcao.changes.actions import action_of
from balcao.changes.habits import HABIT_FORMING, find_habits
from balcao.changes.items import Item, Refusals, count_refusals, load_items, mark_items
from balcao.changes.models import AppliedBatch, Change, Status
from balcao.commerce.events import lock_catalogue
from balcao.commerce.freshness import freshness
from balcao.commerce.rules.rule import Rule
from balcao.commerce.schemas import MAX_BATCH
from balcao.commerce.waiting import add_steps
from balcao.core.db import TenantDb
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.memory.business import binding_rules
from balcao.webhooks.service import emit

#: The first batch is small, because whoever confirms waits for it.
FIRST_BATCH = 500


class Batch(NamedTuple):
    items: list[Item]
    refusals: Refusals
    rules: Mapping[UUID, Rule]


async def advance(tenant: Tenant, id: UUID, *, unless_begun: bool = False) -> Change:
    """Apply the next batch, if the change is running. Any number of callers may race."""
    async with tenant.write() as db:
        change = await db.require(Change, id, lock=True)
        if change.status == "running" and not (unless_begun and change.applied):
            await lock_catalogue(db)
            await record_batch(db, change, await review_batch(db, change))
    return change


async def review_batch(db: TenantDb, change: Change) -> Batch:
    """The next items, checked against the rules and the store as they are now."""
    action, size = action_of(change), MAX_BATCH if change.cursor else FIRST_BATCH
    items = await load_items(db, change.id, "pending", action.columns, change.cursor, size)
    items = await action.catch_up(db, items)
    rules = await binding_rules(db, change.proposed_by)
    return Batch(items, await action.review(db, rules.values(), items), rules)


async def record_batch(db: TenantDb, change: Change, batch: Batch) -> None:
    items, refusals, rules = batch
    blocked_before = change.blocked
    await mark_items(db, change, items, count_refusals(change, refusals, rules))
    if accepted := [item for item in items if item.id not in refusals]:
        action = action_of(change)
        if not change.live and (await freshness(db)).fed_by == "files":
            await add_steps(db, await action.steps(db, accepted))
        await action.write(db, accepted, now())
        await _add_to_feed(db, change, accepted)
        change.applied += len(accepted)
    change.cursor = items[-1].id
    change.sending = False
    if change.stop_as:
        await stop(db, change, change.stop_as)
    elif change.remaining:
        return
    elif not change.applied and change.failed:
        await finish(db, change, "failed")
    else:
        stopped_by_rules = not change.applied and change.blocked > blocked_before
        await finish(db, change, "blocked" if stopped_by_rules else "applied")


async def stop(db: TenantDb, change: Change, status: Literal["cancelled", "failed"]) -> None:
    """End a change early. With a batch on its way to the platform, it ends after that batch."""
    if change.sending:
        change.stop_as = change.stop_as or status
        return
    if status == "failed":
        change.failed += change.remaining
    await finish(db, change, status)


async def _add_to_feed(db: TenantDb, change: Change, items: list[Item]) -> None:
    # Under the catalogue's lock, numbers are given in the order of the commits.
    last = await db.scalar(select(func.max(AppliedBatch.last_number))) or 0
    db.add(
        AppliedBatch(
            last_number=last + len(items),
            size=len(items),
            change_id=change.id,
            first_id=items[0].id,
            last_id=items[-1].id,
            applied_at=now(),
        )
    )


async def finish(db: TenantDb, change: Change, status: Status) -> None:
    """End a change, and tell the platform if any of it was applied."""
    change.status, change.finished_at = status, now()
    if change.applied:
        fields = ("action", "status", "total", "applied", "blocked", "skipped", "failed", "undo_of")
        event = {"change_id": change.id} | {name: getattr(change, name) for name in fields}
        await emit(db, "change.applied", event)
        if change.action in HABIT_FORMING:
            await find_habits.enqueue(db, db.store_id)

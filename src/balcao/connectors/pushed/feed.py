"""Every applied item, in the order in which it was applied."""

from sqlalchemy import func, select

from balcao.changes.actions import action_of
from balcao.changes.items import span
from balcao.changes.models import AppliedBatch, Change, ChangeItem
from balcao.changes.views import created_offer
from balcao.connectors.pushed.schemas import Feed, FeedItem, FeedQuery
from balcao.core.db import TenantDb

#: Each batch takes a query.
MAX_BATCHES = 100


async def read_feed(db: TenantDb, query: FeedQuery) -> Feed:
    batches = (
        select(AppliedBatch, Change)
        .join(Change, Change.id == AppliedBatch.change_id)
        .where(AppliedBatch.last_number > query.after)
        .order_by(AppliedBatch.last_number)
    )
    items: list[FeedItem] = []
    for batch, change in (await db.execute(batches.limit(MAX_BATCHES))).all():
        if room := query.limit - len(items):
            items += await _items(db, batch, change, query.after + len(items), room)
    cursor = query.after + len(items)
    end = await db.scalar(select(func.max(AppliedBatch.last_number))) or 0
    return Feed(items=items, next=str(cursor), has_more=cursor < end)


async def _items(
    db: TenantDb, batch: AppliedBatch, change: Change, after: int, limit: int
) -> list[FeedItem]:
    rows = select(ChangeItem).where(span(change, batch.first_id, batch.last_id, "applied"))
    already_read = after - (batch.last_number - batch.size)
    found = await db.scalars(rows.order_by(ChangeItem.id).offset(already_read).limit(limit))
    action = action_of(change)
    shared = {
        "change_id": change.id,
        "action": change.action,
        "entity": action.subject.__name__.lower(),
        "offer_id": created_offer(change),
        "applied_at": batch.applied_at,
    }
    return [
        FeedItem.model_validate(
            dict(zip(("before", "after"), action.values(item), strict=True), **shared)
            | {"id": item.id, "cursor": str(number)}
        )
        for number, item in enumerate(found, after + 1)
    ]

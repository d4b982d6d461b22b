"""How a change's products sold since it reached the shop, beside a like period before it."""

import math
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from sqlalchemy import func, select

from balcao.accounts.stores import get_store
from balcao.changes.actions import action_of
from balcao.changes.items import of_change
from balcao.changes.models import Change, ChangeItem
from balcao.changes.schemas import ChangeResults, PeriodResults, ResultState
from balcao.commerce.bulk_sql import fetch_values, one_of
from balcao.commerce.models import Coupon, Product, Promotion
from balcao.commerce.offer_coverage import reached_products
from balcao.commerce.reports.coverage import order_coverage
from balcao.commerce.reports.spans import sales_between
from balcao.commerce.waiting import count_waiting
from balcao.core.db import TenantDb
from balcao.core.i18n import _
from balcao.core.models import now

WEEK = timedelta(weeks=1)
#: How long a change with no end is followed.
LONGEST = 4 * WEEK


async def results_of(db: TenantDb, change: Change) -> ChangeResults:
    if not (change.applied and change.confirmed_at and change.finished_at):
        return _results("not_applied")
    if await count_waiting(db, [change.id]):
        return _results("not_in_shop")
    starts_at, ends_at = (_moment(change, name) for name in ("starts_at", "ends_at"))
    # The shop got it at some time between these two, so neither period includes that time.
    earliest = max(change.confirmed_at, starts_at or change.confirmed_at)
    start = max(earliest, change.reached_shop_at or change.finished_at)
    if start > now():
        return _results("not_started")
    last = min(filter(None, [ends_at or start + LONGEST, await _taken_back_at(db, change)]))
    if last <= start:
        return _results("not_in_shop")
    coverage = await order_coverage(db, (await get_store(db)).zone, now())
    if coverage.start is None or coverage.end is None or coverage.end <= start:
        return _results("no_orders_yet", data_until=coverage.end)
    end, ids = min(last, coverage.end), await _product_ids(db, change)
    back = WEEK * math.ceil((end - earliest) / WEEK)
    after, before = await _period(db, ids, start, end), None
    if (
        coverage.start.astimezone(coverage.zone).date()
        <= (start - back).astimezone(coverage.zone).date()
    ):
        before = await _period(db, ids, start - back, end - back)
    state: ResultState = "compared" if before else "no_earlier_orders"
    return _results(state, data_until=coverage.end, after=after, before=before)


def _moment(change: Change, name: str) -> datetime | None:
    given = change.params.get(name)
    return datetime.fromisoformat(given).astimezone(UTC) if given else None


async def _taken_back_at(db: TenantDb, change: Change) -> datetime | None:
    """When it was first undone, or when the offer that it made was first switched off."""
    later = select(func.min(Change.confirmed_at)).where(Change.applied > 0)
    if not change.action.endswith(".create"):
        return await db.scalar(later.where(Change.undo_of == change.id))
    own = select(ChangeItem.id).where(
        ChangeItem.change_id == Change.id,
        ChangeItem.id == str(change.id),
        ChangeItem.state == "applied",
    )
    return await db.scalar(later.where(Change.action.endswith(".deactivate"), own.exists()))


async def _product_ids(db: TenantDb, change: Change) -> Sequence[str]:
    ids = await fetch_values(db, ChangeItem.id, of_change(change), ChangeItem.state == "applied")
    if (subject := action_of(change).subject) is Product:
        return ids
    model = Coupon if subject is Coupon else Promotion
    return await reached_products(db, model, one_of(db, model.id, ids))


async def _period(
    db: TenantDb, ids: Sequence[str], start: datetime, end: datetime
) -> PeriodResults:
    figures = await sales_between(db, ids, start, end)
    return PeriodResults.model_validate(figures.model_dump() | {"start": start, "end": end})


def _results(state: ResultState, **figures: object) -> ChangeResults:
    note = {
        "not_applied": _("There are figures only for a change that was applied."),
        "not_in_shop": _("This change has not reached the shop, so there is nothing to compare."),
        "not_started": _("The offer has not started yet."),
        "no_orders_yet": _("The orders on record end before this change reached the shop."),
        "no_earlier_orders": _(
            "These are the sales of its products. The orders on record do not go back far "
            "enough to compare."
        ),
        "compared": _(
            "These are the sales of its products, beside the same weekdays and hours before it. "
            "They do not show that the change caused the difference."
        ),
    }[state]
    return ChangeResults.model_validate({"state": state, "note": note, **figures})

"""Finds the change that a merchant wants taken back."""

from collections.abc import Sequence

from sqlalchemy import select

from balcao.accounts.stores import get_store
from balcao.assistant.understanding.date_ranges import as_period
from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.plans import Step
from balcao.changes.history import undone_among
from balcao.changes.models import Change, ChangeItem
from balcao.commerce.bulk_sql import one_of
from balcao.core.db import TenantDb

_LATEST = 50
#: The cues that name a kind of change, with the start of its action.
_KINDS = {
    "promotion": "promotion.",
    "coupon": "coupon.",
    "stock": "product.update",
    "raise": "product.reprice",
    "price": "product.reprice",
}


async def undo_step(
    db: TenantDb, fit: Fit, product_ids: Sequence[str] | None, text: str
) -> Step | None:
    """The latest change that stands and matches all that was said."""
    query = select(Change).where(Change.applied > 0, Change.undo_of.is_(None))
    if action := next((action for cue, action in _KINDS.items() if fit.has(cue)), None):
        query = query.where(Change.action.startswith(action))
    for when in fit.found["periods"][:1]:
        zone = (await get_store(db)).zone
        query = query.where(as_period(when, fit.today).holds(Change.confirmed_at, zone))
    if product_ids is not None:
        items = select(ChangeItem.change_id).where(one_of(db, ChangeItem.id, product_ids))
        query = query.where(Change.id.in_(items))
    changes = (await db.scalars(query.order_by(Change.confirmed_at.desc()).limit(_LATEST))).all()
    undone = await undone_among(db, changes) if changes else {}
    standing = [change for change in changes if undone.get(change.id) != "wholly"]
    if not standing:
        return None
    arguments = {"change_id": str(standing[0].id)}
    if len(standing) > 1 and (both := [mark for mark in fit.marks if mark.kind == "both"]):
        arguments["follow_up"] = (text[: both[0].start] + text[both[0].end :]).strip()
    return Step("propose_undo", arguments)

"""Proposing a change or an undo: every item is planned and checked, and nothing is applied."""

import asyncio
import uuid
from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from contextlib import aclosing
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from balcao.accounts.access import Actor
from balcao.accounts.permissions import Permission
from balcao.accounts.stores import get_store
from balcao.changes.actions import ACTIONS, action_of
from balcao.changes.actions.base import Action, reverse
from balcao.changes.choosing import resolve_items, selected_ids
from balcao.changes.events import PLATFORM_DEFAULTS, change_previewed, change_proposed
from balcao.changes.history import get_change, undone_among
from balcao.changes.items import (
    Item,
    Refusals,
    already_undone,
    count_refusals,
    insert_items,
    load_items,
)
from balcao.changes.jobs import expire_change
from balcao.changes.models import ActionName, Change
from balcao.changes.params import PerItem, Proposal
from balcao.changes.schemas import ChangeSettings
from balcao.commerce.catalog.batches import CHECK_BATCH, in_batches, prefetched
from balcao.commerce.rules.rule import Rule
from balcao.commerce.schemas import MAX_BATCH
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, Invalid
from balcao.core.i18n import _, format_number
from balcao.core.models import now
from balcao.memory.business import binding_rules

LIFETIME = timedelta(hours=24)
#: A selection may list 100,000 ids or SKUs, which the change's items repeat.
KEPT_IDS = 20

_OPPOSITES: dict[ActionName, ActionName] = {
    "promotion.create": "promotion.deactivate",
    "promotion.activate": "promotion.deactivate",
    "promotion.deactivate": "promotion.activate",
    "coupon.create": "coupon.deactivate",
    "coupon.activate": "coupon.deactivate",
    "coupon.deactivate": "coupon.activate",
}


class _Checked(NamedTuple):
    items: Sequence[Item]
    refusals: Refusals


async def propose(
    actor: Actor,
    proposal: Proposal,
    *,
    message_id: UUID | None = None,
    progress: Callable[[str], object] | None = None,
) -> Change:
    """Preview a change. It opens its own transactions, one for each batch.

    `progress` is told in words how far a preview of several batches has come.
    """
    proposal = await _with_platform_defaults(actor, proposal)
    change = _draft(actor, proposal.action, proposal.session_id, message_id, proposal.follow_up)
    change.select = {
        name: value[:KEPT_IDS] if isinstance(value, list) else value
        for name, value in proposal.select.model_dump(exclude_defaults=True).items()
    }
    params = ACTIONS[proposal.action].shape.read(proposal.params).in_zone(actor.store.zone)
    change.params = params.model_dump(mode="json", exclude_none=True)
    if end := change.params.get("ends_at"):  # Confirmed any later, the offer would never run.
        change.expires_at = min(change.expires_at, datetime.fromisoformat(end).astimezone(UTC))
    action = action_of(change)
    async with actor.read() as db:
        if isinstance(params, PerItem) and params.items:
            change.params["items"] = await resolve_items(db, params)
        items = change.params.get("items", ())
        ids = await selected_ids(db, action.subject, proposal.select, items)
        await action.validate(db)
        rules = await binding_rules(db, actor.user.id)
    return await _preview(actor, action, rules, _planned(actor, action, rules, ids, progress))


async def _with_platform_defaults(actor: Actor, proposal: Proposal) -> Proposal:
    params = proposal.params
    async with actor.read() as db:
        for defaults in PLATFORM_DEFAULTS:
            params = await defaults(db, proposal.action) | params
    return proposal.model_copy(update={"params": params})


async def propose_undo(
    actor: Actor,
    id: UUID,
    *,
    session_id: UUID | None = None,
    message_id: UUID | None = None,
    follow_up: str | None = None,
    overwrite: bool = False,
) -> Change:
    """Preview the change that takes back what change `id` applied, and no undo has put back.

    Items that were edited since are skipped, unless `overwrite` is set.
    """
    async with actor.read() as db:
        original = await get_change(db, id)
        await _check_undoable(db, original)
        rules = await binding_rules(db, actor.user.id)
    name = _OPPOSITES.get(original.action, original.action)
    change = _draft(actor, name, session_id, message_id, follow_up)
    change.undo_of, change.undo_depth = original.id, original.undo_depth + 1
    if original.action.endswith(".create"):
        change.select, change.params = {"ids": [str(original.id)]}, {}
        action = action_of(change)
        batches = _planned(actor, action, rules, change.select["ids"])
    else:
        change.select, change.params = original.select, original.params
        action = action_of(change)
        batches = _reversed(actor, action, rules, original, overwrite)
    return await _preview(actor, action, rules, batches)


async def save_settings(actor: Actor, settings: ChangeSettings) -> None:
    actor.require(Permission.MANAGE_SETTINGS)
    async with actor.write() as db:
        (await get_store(db)).recent_price_days = settings.recent_price_days


def _draft(
    actor: Actor,
    action: ActionName,
    session_id: UUID | None,
    message_id: UUID | None,
    follow_up: str | None,
) -> Change:
    if follow_up and not session_id:
        raise Invalid(_("A follow-up needs a session."))
    return Change(
        id=uuid.uuid4(),
        action=action,
        status="draft",
        expires_at=now() + LIFETIME,
        proposed_by=actor.user.id,
        session_id=session_id,
        message_id=message_id,
        follow_up=(follow_up or "").strip() or None,
    )


async def _check_undoable(db: TenantDb, change: Change) -> None:
    if change.status == "running":
        raise Conflict(_("This change is still running. Cancel it or wait, then undo it."))
    if not change.applied:
        raise Conflict(_("This change applied nothing, so there is nothing to undo."))
    if await undone_among(db, [change]) == {change.id: "wholly"}:
        raise Conflict(_("This change has already been undone."))


async def _planned(
    actor: Actor,
    action: Action[Any, Any],
    rules: Mapping[UUID, Rule],
    ids: Sequence[str],
    progress: Callable[[str], object] | None = None,
) -> AsyncGenerator[_Checked]:
    inspector = action.inspector(rules.values())
    for index, batch in enumerate(in_batches(ids, CHECK_BATCH)):
        if progress and index:
            done, total = format_number(index * CHECK_BATCH), format_number(len(ids))
            progress(_("Checked {done} of {total} items", done=done, total=total))
        async with actor.read() as db:
            present = await action.load(db, batch)
            items = await asyncio.to_thread(list, map(action.plan, present.values()))
            items = await action.fit_to_rules(db, inspector, items, present)
            items = await action.add_warnings(db, items)
            refusals = await action.judge(db, inspector, items, present)
        yield _Checked(items, refusals)


async def _reversed(
    actor: Actor,
    action: Action[Any, Any],
    rules: Mapping[UUID, Rule],
    original: Change,
    overwrite: bool,
) -> AsyncGenerator[_Checked]:
    after = ""
    while True:
        async with actor.read() as db:
            done = await load_items(db, original.id, "applied", action.columns, after, MAX_BATCH)
            if not done:
                return
            undone, after = await already_undone(db, original.id, done), done[-1].id
            items = [reverse(item) for item in done if item.id not in undone]
            present = await action.load(db, [item.id for item in items])
            items = [
                _from_the_present(action, item, present[item.id], overwrite)
                if item.id in present
                else item
                for item in items
            ]
            refusals = await action.review(db, rules.values(), items)
        yield _Checked(items, refusals)


def _from_the_present(action: Action[Any, Any], item: Item, present: Any, overwrite: bool) -> Item:
    item = action.follow(item, present)
    if overwrite and not action.is_as_previewed(item, present):
        return action.overwriting(item, present)
    return item


async def _preview(
    actor: Actor,
    action: Action[Any, Any],
    rules: Mapping[UUID, Rule],
    batches: AsyncGenerator[_Checked],
) -> Change:
    change = action.change
    async with actor.write() as db:
        await change_proposed.send(db, await db.create(change))
        await expire_change.enqueue(db, change.id, delay=LIFETIME)
    async with aclosing(prefetched(batches)) as checked:
        async for items, refusals in checked:
            outcomes = count_refusals(change, refusals, rules)
            change.total += len(items)
            change.warned += sum(1 for i in items if i.recent_cents and i.id not in refusals)
            async with actor.write() as db:
                await insert_items(db, change, action.columns, items, outcomes)
    async with actor.write() as db:
        stored = await db.require(Change, change.id, lock=True)
        stored.total, stored.violations = change.total, change.violations
        stored.blocked, stored.skipped = change.blocked, change.skipped
        stored.warned = change.warned
        await change_previewed.send(db, stored)
        if stored.status == "draft":  # Its message may have been removed meanwhile.
            stored.status = "pending" if stored.remaining else "blocked"
    return stored

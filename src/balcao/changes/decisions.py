"""What a person does with a previewed change: confirm it or cancel it."""

from uuid import UUID

from balcao.accounts.access import Actor
from balcao.accounts.permissions import Permission
from balcao.changes.applying import advance, finish, stop
from balcao.changes.events import change_confirmed
from balcao.changes.history import get_change
from balcao.changes.jobs import apply_change
from balcao.changes.models import Change
from balcao.changes.views import violations_of
from balcao.core.errors import Conflict
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.memory.business import binding_rules


async def confirm(actor: Actor, id: UUID) -> Change:
    """Start applying, and wait for the first items to pass their second check.

    It does not wait for a platform. A repeat starts nothing new. It opens its own transactions.
    """
    actor.require(Permission.MANAGE_SETTINGS)
    async with actor.write() as db:
        change = await get_change(db, id, lock=True)
        if change.is_overdue:
            await finish(db, change, "expired")
        elif change.status == "pending":
            change.status = "running"
            change.confirmed_by, change.confirmed_at = actor.user.id, now()
            rules = await binding_rules(db, change.proposed_by)
            change.rules_then = [rule.fingerprint for rule in rules.values()]
            await change_confirmed.send(db, change)
            if not change.live:
                await apply_change.enqueue(db, change.id)
    while change.status == "running" and not (change.applied or change.live):
        change = await advance(actor, id, unless_begun=True)
    if change.status == "blocked":
        async with actor.read() as db:
            reasons = [violation.message for violation in await violations_of(db, change)]
        message = " ".join([_("No item of this change may be applied."), *reasons[:3]])
        raise Conflict(message, code="change_blocked", status=change.status)
    if change.status == "cancelled":
        raise Conflict(_("This change was cancelled."), status=change.status)
    if change.status == "expired":
        raise Conflict(_("This change has expired. Propose it again."), status=change.status)
    return change


async def cancel(actor: Actor, id: UUID) -> Change:
    """Drop a change, or stop a running one after its current batch. What is applied stays."""
    async with actor.write() as db:
        change = await get_change(db, id, lock=True)
        if change.proposed_by != actor.user.id or change.confirmed_at:
            actor.require(Permission.MANAGE_SETTINGS)
        if change.status in ("applied", "failed"):
            raise Conflict(
                _("This change has already ended. You can undo it."), status=change.status
            )
        if change.status in ("pending", "blocked", "running"):
            await stop(db, change, "cancelled")
    return change

"""What the buttons on a proposal do, in the chat and elsewhere."""

from typing import Literal
from uuid import UUID

from balcao.accounts.access import Actor
from balcao.assistant.merchant.routine_runs.scheduling import run_now
from balcao.assistant.merchant.routines import service as routines
from balcao.assistant.merchant.routines.schemas import RoutineChanges
from balcao.changes import preview
from balcao.changes.decisions import cancel, confirm
from balcao.changes.history import get_change, undo_by_button
from balcao.changes.shop import mark_uploaded
from balcao.memory import suggestions

ChangeDecision = Literal["confirm", "cancel", "undo", "overwrite", "uploaded"]
RoutineDecision = Literal["activate", "pause", "run", "delete"]
SuggestionDecision = Literal["accept", "reject"]


async def decide_change(actor: Actor, id: UUID, decision: ChangeDecision) -> UUID:
    """The change to show next. An undo is a new one, which waits for its own confirmation."""
    if decision in ("undo", "overwrite"):
        async with actor.read() as db:
            earlier = await undo_by_button(db, await get_change(db, id))
        # The button was pressed again after Back.
        if earlier and earlier.status == "pending" and not earlier.is_overdue:
            return earlier.id
        return (await preview.propose_undo(actor, id, overwrite=decision == "overwrite")).id
    decide = {"confirm": confirm, "cancel": cancel, "uploaded": mark_uploaded}[decision]
    return (await decide(actor, id)).id


async def decide_suggestion(actor: Actor, id: UUID, decision: SuggestionDecision) -> None:
    decide = suggestions.accept if decision == "accept" else suggestions.reject
    async with actor.write() as db:
        await decide(db, actor, id)


async def decide_routine(actor: Actor, id: UUID, decision: RoutineDecision) -> None:
    async with actor.write() as db:
        if decision == "delete":
            await routines.delete_routine(db, actor, id)
        elif decision == "run":
            await run_now(db, actor, id)
        else:
            changes = RoutineChanges(status="paused" if decision == "pause" else "active")
            await routines.update_routine(db, actor, id, changes)

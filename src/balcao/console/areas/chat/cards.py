"""What a reply proposes, as it stands now: a change to the store, or a memory."""

from contextlib import suppress
from dataclasses import dataclass
from uuid import UUID

from fastapi import Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from pydantic import BaseModel

from balcao.assistant.merchant.routines import service as routines
from balcao.changes import views
from balcao.changes.history import get_change, undo_by_button
from balcao.changes.models import Change
from balcao.changes.schemas import ChangeOut, ItemOut, ItemQuery
from balcao.console import decisions
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.db import TenantDb
from balcao.core.errors import NotFound
from balcao.knowledge.disagreements import find_disagreements
from balcao.memory import suggestions
from balcao.memory.read_back import show_suggestion

#: How many items to show of those that change, and of those that are blocked.
SHOWN_ITEMS = 3

router = console_router("/chat/cards")


@dataclass(frozen=True)
class Preview:
    change: ChangeOut
    items: list[ItemOut]
    #: The change that it undoes.
    original: ChangeOut | None


class Decision(BaseModel):
    change_id: UUID


async def _preview(db: TenantDb, change: Change) -> Preview:
    shown = await views.show_change(db, change)
    items: list[ItemOut] = []
    for state in ("applied" if shown.applied else "pending", "blocked", "failed", "skipped"):
        query = ItemQuery.model_validate({"state": state, "limit": SHOWN_ITEMS})
        if state == "pending" or getattr(shown, state):
            items += (await views.list_items(db, change, query)).items
    return Preview(shown, items[: 2 * SHOWN_ITEMS], await views.show_original(db, change))


async def _shown_after(db: TenantDb, change: Change) -> Change | None:
    """Its undo or, when it is an undo that skipped items, the one that finishes it."""
    if (undo := await undo_by_button(db, change)) or not change.undo_of:
        return undo
    rest = await undo_by_button(db, await get_change(db, change.undo_of))
    return rest if rest and rest.created_at > change.created_at else None


async def change_card(visit: Visit, id: UUID) -> Markup:
    previews = []
    async with visit.actor.read() as db:
        change: Change | None = await get_change(db, id)
        while change:
            previews.append(await _preview(db, change))
            change = await _shown_after(db, change)
    return Markup(visit.html("chat/change.html", id=id, previews=previews))


async def memory_card(visit: Visit, id: UUID, *, breaches: bool = False) -> Markup:
    """Finding a rule's breaches reads the whole catalogue, so the card asks for them later."""
    shown, disagreements = None, []
    with suppress(NotFound):  # It was erased.
        async with visit.actor.read() as db:
            suggestion = await suggestions.get_suggestion(db, visit.actor, id)
        shown = await show_suggestion(visit.actor, suggestion, breaches=breaches)
        if shown.status == "pending" and suggestion.content and not suggestion.structured:
            disagreements = await find_disagreements(visit.actor, suggestion.content)
    return Markup(
        visit.html("chat/memory.html", id=id, suggestion=shown, disagreements=disagreements)
    )


async def routine_card(visit: Visit, id: UUID) -> Markup:
    shown = None
    with suppress(NotFound):  # It was dismissed or deleted.
        async with visit.actor.read() as db:
            routine = await routines.get_routine(db, visit.actor, id)
            shown = await routines.show_routine(db, visit.actor, routine)
    return Markup(visit.html("chat/routine.html", id=id, routine=shown))


@router.get("/changes/{id}")
async def show_change(visit: SignedIn, id: UUID) -> Response:
    return HTMLResponse(await change_card(visit, id))


@router.post("/changes/{id}/{decision}")
async def decide_change(visit: SignedIn, id: UUID, decision: decisions.ChangeDecision) -> Response:
    """`id` is the card's change. The decision may be about an undo that the card shows too."""
    with visit.form as form:
        await decisions.decide_change(visit.actor, form.parse(Decision).change_id, decision)
    return await show_change(visit, id)


@router.get("/memories/{id}")
async def show_memory(visit: SignedIn, id: UUID) -> Response:
    return HTMLResponse(await memory_card(visit, id, breaches=True))


@router.post("/memories/{id}/{decision}")
async def decide_memory(
    visit: SignedIn, id: UUID, decision: decisions.SuggestionDecision
) -> Response:
    with visit.form:
        await decisions.decide_suggestion(visit.actor, id, decision)
    return HTMLResponse(await memory_card(visit, id))


@router.post("/routines/{id}/{decision}")
async def decide_routine(
    visit: SignedIn, id: UUID, decision: decisions.RoutineDecision
) -> Response:
    with visit.form:
        await decisions.decide_routine(visit.actor, id, decision)
    return HTMLResponse(await routine_card(visit, id))

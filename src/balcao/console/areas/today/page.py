import asyncio
from datetime import datetime
from typing import Annotated

from babel.dates import format_date
from fastapi import Query, Response
from pydantic import BaseModel, Field

from balcao.assistant.merchant import sessions, turns
from balcao.assistant.merchant.briefing.schemas import BriefingPeriod, Kind
from balcao.assistant.merchant.briefing.service import get_briefing, ready_briefing
from balcao.assistant.merchant.routines.service import latest_answers
from balcao.assistant.merchant.schemas import MAX_CONTENT_CHARS, MessageSend
from balcao.changes.params import Proposal
from balcao.changes.preview import propose
from balcao.console.areas.today.first_steps import first_steps
from balcao.console.areas.today.trend import sales_trend
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.api_shapes import Instant
from balcao.core.errors import AppError
from balcao.core.i18n import _, locale
from balcao.core.models import now

PATH = "/today"
ANSWERS_SHOWN = 3
#: A reply with no model is ready by then. The chat's page waits for a slower one.
REPLY_SECONDS = 1

router = console_router(PATH)


class Question(BaseModel):
    content: str = Field(min_length=1, max_length=MAX_CONTENT_CHARS, pattern=r"\S")


@router.get("")
async def show_today(
    visit: SignedIn,
    period: BriefingPeriod = "last_30_days",
    seen: Annotated[Instant | None, Query()] = None,
) -> Response:
    """A page that waits for a newer briefing asks again, with the time of the one it has `seen`."""
    briefing = await ready_briefing(visit.actor, {period, "today"})
    async with visit.actor.read() as db:
        steps = await first_steps(db, visit.actor)
        answers = await latest_answers(db, visit.actor, ANSWERS_SHOWN)
    figures = briefing and briefing.figures[period]
    local = now().astimezone(visit.actor.store.zone)
    return visit.render(
        "today/today.html",
        greeting=_greeting(local),
        date=format_date(local, _("EEEE, MMMM d"), locale()),
        briefing=briefing,
        waits=briefing is None or (briefing.refreshing and seen in (None, briefing.as_of)),
        period=period,
        figures=figures,
        trend=figures and sales_trend(period, figures),
        steps=steps,
        answers=answers,
    )


def _greeting(local: datetime) -> str:
    if 5 <= local.hour < 12:
        return _("Good morning")
    return _("Good afternoon") if 12 <= local.hour < 18 else _("Good evening")


@router.post("/ask")
async def ask(visit: SignedIn) -> Response:
    with visit.form as form:
        return await _open_chat(visit, form.parse(Question).content)
    return await show_today(visit)


@router.post("/findings/{kind}")
async def deal_with(visit: SignedIn, kind: Kind) -> Response:
    """The request comes from the briefing as it is now, and not from a page that may be old."""
    with visit.form:
        findings = (await get_briefing(visit.actor, fresh=True)).findings
        request = next((each.request for each in findings if each.kind == kind), None)
        if request is None:
            return visit.redirect(PATH, _("That no longer needs attention."))
        if isinstance(request, str):
            return await _open_chat(visit, request)
        change = await propose(visit.actor, Proposal.model_validate(request))
        return visit.redirect(f"/store/changes/{change.id}")
    return await show_today(visit)


async def _open_chat(visit: Visit, message: str) -> Response:
    actor = visit.actor
    async with actor.write() as db:
        session = await sessions.create_session(db, actor)
    try:
        running = await turns.send_message(actor, session.id, MessageSend(content=message))
    except AppError:
        async with actor.write() as db:
            await sessions.delete_session(db, actor, session.id)
        raise
    await asyncio.wait([running.task], timeout=REPLY_SECONDS)
    return visit.redirect(f"/chat/{session.id}")

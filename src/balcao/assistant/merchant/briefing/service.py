"""The briefing: a survey of the store, with what waits for the team added as it is now."""

from collections.abc import Collection
from typing import get_args

from balcao.accounts.access import Actor
from balcao.assistant.merchant.briefing import waiting
from balcao.assistant.merchant.briefing.saving import ask_for_survey, saved_survey, survey_now
from balcao.assistant.merchant.briefing.schemas import Briefing, BriefingPeriod, Kind
from balcao.assistant.merchant.briefing.survey import PERIODS, is_large, survey


async def ready_briefing(
    actor: Actor, periods: Collection[BriefingPeriod] = PERIODS
) -> Briefing | None:
    """Never slow. None while a large store has no recent survey, which a job then works out."""
    briefing = await _ready_survey(actor, periods)
    if briefing is None or briefing.refreshing:
        await ask_for_survey(actor)
    return briefing and await _completed(actor, briefing)


async def get_briefing(actor: Actor, *, fresh: bool = False) -> Briefing:
    """Waits for a survey when there is no recent one or, with `fresh`, when it is outdated."""
    briefing = await _ready_survey(actor, PERIODS)
    if briefing is None or (fresh and briefing.refreshing):
        briefing = await survey_now(actor)
    elif briefing.refreshing:
        await ask_for_survey(actor)
    return await _completed(actor, briefing)


async def _ready_survey(actor: Actor, periods: Collection[BriefingPeriod]) -> Briefing | None:
    async with actor.read() as db:
        return await (saved_survey(db) if await is_large(db) else survey(db, periods))


async def _completed(actor: Actor, briefing: Briefing) -> Briefing:
    async with actor.read() as db:
        for check in (waiting.waiting_shoppers, waiting.not_in_shop, waiting.unanswered_questions):
            if finding := await check(db, actor.store.zone):
                briefing.findings.append(finding)
    briefing.findings.sort(key=lambda each: (-each.impact_cents, get_args(Kind).index(each.kind)))
    return briefing

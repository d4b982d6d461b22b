"""What the agents' conversations came to."""

from datetime import datetime
from typing import Literal

from fastapi import Response

from balcao.assistant.shopper.outcomes import outcomes
from balcao.commerce.reports.periods import Period
from balcao.console.areas.agents.tabs import area_page
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.models import now

ShownPeriod = Literal["today", "last_7_days", "last_30_days", "last_month"]

router = console_router("/agents/outcomes")


def bounds_of(visit: Visit, period: ShownPeriod) -> tuple[datetime, datetime]:
    zone = visit.actor.store.zone
    return Period.named(period, now().astimezone(zone).date()).bounds(zone)


@router.get("")
async def show_outcomes(visit: SignedIn, period: ShownPeriod = "last_7_days") -> Response:
    async with visit.actor.read() as db:
        found = await outcomes(db, *bounds_of(visit, period))
    return await area_page(visit, "agents/outcomes.html", found=found, period=period)

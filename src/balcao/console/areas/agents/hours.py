"""The hours in which the team answers shoppers."""

import re
import time
from datetime import date

from babel.dates import get_day_names
from fastapi import Response
from pydantic import ValidationError

from balcao.console.areas.agents.tabs import area_page
from balcao.console.forms import Submission
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.errors import Invalid
from balcao.core.i18n import _, locale
from balcao.core.models import now
from balcao.inbox.hours import WEEKDAYS, Hours, Shift, Weekday, service_hours, set_service_hours

PATH = "/agents/hours"
_DAY = "%d/%m/%Y"

router = console_router(PATH)


@router.get("")
async def show_hours(visit: SignedIn) -> Response:
    async with visit.actor.read() as db:
        hours = await service_hours(db)
    today = now().astimezone(visit.actor.store.zone).date()
    saved = {
        "closed_on_holidays": hours.closed_on_holidays,
        "closed_days": ", ".join(f"{day:{_DAY}}" for day in hours.closed_days if day >= today),
    }
    for day, shift in hours.days.items():
        saved |= {f"{day}_{end}": clock for end, clock in shift.model_dump().items()}
    names = get_day_names("wide", locale=locale())
    days = {day: names[index].capitalize() for index, day in enumerate(WEEKDAYS)}
    return await area_page(visit, "agents/hours.html", saved=saved, days=days)


@router.post("")
async def save_hours(visit: SignedIn) -> Response:
    with visit.form as form:
        days = {day: shift for day in WEEKDAYS if (shift := _shift(form, day))}
        hours = form.parse(Hours, days=days, closed_days=_days(form.text("closed_days")))
        async with visit.actor.write() as db:
            await set_service_hours(db, hours)
        return visit.redirect(PATH, _("Saved."))
    return await show_hours(visit)


def _shift(form: Submission, day: Weekday) -> Shift | None:
    typed = {end: form.text(f"{day}_{end}") for end in ("opens", "closes")}
    try:
        return Shift.model_validate(typed) if any(typed.values()) else None
    except ValidationError as error:
        message = _("Give both times, with the closing time after the opening time.")
        raise Invalid(message, field=f"{day}_closes") from error


def _days(text: str) -> list[date]:
    typed = re.findall(r"[^\s,;]+", text)
    try:
        return sorted({date(*time.strptime(day, _DAY)[:3]) for day in typed})
    except ValueError as error:
        raise Invalid(_("Write each day like 24/12/2027."), field="closed_days") from error

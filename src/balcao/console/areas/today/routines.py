from datetime import time
from uuid import UUID

from babel.dates import get_day_names
from fastapi import Response
from pydantic import BaseModel, Field

from balcao.assistant.merchant.routines import service
from balcao.assistant.merchant.routines.schemas import (
    Request,
    RoutineChanges,
    RoutineCreate,
    RoutineOut,
)
from balcao.console import decisions
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.i18n import _, locale

PATH = "/today/routines"
WEEKDAYS = ("MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN")
#: The last three fields of a schedule, for each choice of days.
DAYS = {
    "daily": "* * *",
    "weekdays": "* * MON-FRI",
    **{day: f"* * {day}" for day in WEEKDAYS},
    "monthly": "1 * *",
}

router = console_router(PATH)


class RoutineForm(BaseModel):
    request: Request
    #: A key of `DAYS`. With any other value, `schedule` counts.
    days: str
    at: time = time(8)
    schedule: str = Field(default="", max_length=200)
    only_if_found: bool = False
    email: bool = True

    @property
    def routine(self) -> RoutineCreate:
        chosen = self.days in DAYS and f"{self.at.minute} {self.at.hour} {DAYS[self.days]}"
        fields = self.model_dump(include={"request", "only_if_found", "email"})
        return RoutineCreate(**fields, schedule=chosen or self.schedule.strip() or "-")


def _as_form(routine: RoutineOut) -> dict[str, object]:
    minute, hour, rest = routine.schedule.split(" ", 2)
    days = next((name for name, fields in DAYS.items() if fields == rest), None)
    if days and (minute + hour).isdecimal():
        return dict(routine) | {"days": days, "at": f"{int(hour):02}:{int(minute):02}"}
    return dict(routine) | {"days": "other", "at": "08:00"}


@router.get("")
async def list_routines(visit: SignedIn) -> Response:
    async with visit.actor.read() as db:
        routines = await service.list_routines(db, visit.actor)
    names = get_day_names("wide", locale=locale())
    days = {
        "daily": _("Every day"),
        "weekdays": _("Monday to Friday"),
        **{day: _("Weekly, on {days}", days=names[at]) for at, day in enumerate(WEEKDAYS)},
        "monthly": _("On day {day} of each month", day=1),
        "other": _("Another schedule"),
    }
    return visit.render("today/routines.html", routines=routines, days=days, as_form=_as_form)


@router.post("")
async def create_routine(visit: SignedIn) -> Response:
    with visit.form as form:
        new = form.parse(RoutineForm).routine
        async with visit.actor.write() as db:
            await service.create_routine(db, visit.actor, new)
        return visit.redirect(PATH, _("Saved."))
    return await list_routines(visit)


@router.post("/{id}")
async def edit_routine(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        changes = RoutineChanges(**form.parse(RoutineForm).routine.model_dump())
        async with visit.actor.write() as db:
            await service.update_routine(db, visit.actor, id, changes)
        return visit.redirect(PATH, _("Saved."))
    return await list_routines(visit)


@router.post("/{id}/{decision}")
async def decide_routine(
    visit: SignedIn, id: UUID, decision: decisions.RoutineDecision
) -> Response:
    with visit.form:
        await decisions.decide_routine(visit.actor, id, decision)
        return visit.redirect(PATH)
    return await list_routines(visit)

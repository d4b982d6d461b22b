"""When the store's team answers, and how a waiting shopper is told so."""

import asyncio
from datetime import date, datetime, time, timedelta
from typing import Annotated, Literal, Self, get_args

from babel.dates import format_date
from pydantic import BaseModel, Field, PlainSerializer, model_validator
from sqlalchemy import select

from balcao.commerce.reports.periods import is_holiday
from balcao.core.api_shapes import ForCustomer
from balcao.core.db import TenantDb, prepared
from balcao.core.i18n import _, language, locale
from balcao.inbox.models import ServiceHours

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
MAX_CLOSED_DAYS = 100

_HOURS = prepared(select(ServiceHours.hours))
Clock = Annotated[time, PlainSerializer(lambda value: f"{value:%H:%M}", return_type=str)]


class Shift(BaseModel):
    opens: Clock
    closes: Clock = Field(description="`00:00` is the end of the day.")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.opens.tzinfo or self.closes.tzinfo:
            raise ValueError("give times on the store's clock, with no time zone")
        if time() < self.closes <= self.opens:
            raise ValueError(_("The closing time must come after the opening time."))
        return self


class Hours(BaseModel):
    """On the store's clock."""

    days: dict[Weekday, Shift] = Field(default={}, description="A day that is left out is closed.")
    closed_on_holidays: bool = Field(default=True, description="Brazil's national holidays.")
    closed_days: list[date] = Field(default=[], max_length=MAX_CLOSED_DAYS)

    def next_opening(self, local: datetime) -> datetime | None:
        """None while the team is at work, and when the store has set no hours."""
        day = local.date()
        while self.days:
            if shift := self._shift_on(day):
                opens = datetime.combine(day, shift.opens, local.tzinfo)
                if local < opens:
                    return opens
                if shift.closes == time() or local.time() < shift.closes:
                    return None
            day += timedelta(days=1)
        return None

    def _shift_on(self, day: date) -> Shift | None:
        closed = day in self.closed_days or (self.closed_on_holidays and is_holiday(day))
        return None if closed else self.days.get(WEEKDAYS[day.weekday()])


class HoursChange(Hours, ForCustomer):
    pass


async def service_hours(db: TenantDb) -> Hours:
    return Hours.model_validate(await db.scalar(_HOURS) or {})


async def set_service_hours(db: TenantDb, hours: Hours) -> Hours:
    stored = hours.model_dump(mode="json", include=set(Hours.model_fields))
    await db.upsert_many(ServiceHours, [{"hours": stored}], update=["hours"])
    return Hours.model_validate(stored)


async def away_notice(hours: Hours, local: datetime) -> str | None:
    """When the team is back, for a shopper who waits outside its hours."""
    # The first look at the holidays loads their library, which takes a moment.
    opening = await asyncio.to_thread(hours.next_opening, local) if hours.days else None
    if opening is None:
        return None
    ahead, at = (opening.date() - local.date()).days, f"{opening:%H:%M}"
    if ahead == 0:
        return _("Our team is away now, and is back today at {time}.", time=at)
    if ahead == 1:
        return _("Our team is away now, and is back tomorrow at {time}.", time=at)
    day = format_date(opening, "EEEE, dd/MM" if language() == "pt-BR" else "EEEE, MMM d", locale())
    return _("Our team is away now, and is back on {day}, at {time}.", day=day, time=at)

"""A routine's schedule: checking it, and saying it in words."""

import re
from zoneinfo import ZoneInfo

from babel.dates import get_day_names
from babel.lists import format_list
from cronsim import CronSim, CronSimError

from balcao.core.errors import Invalid
from balcao.core.i18n import _, locale
from balcao.core.jobs.schedules import Schedule
from balcao.core.models import now


def checked_schedule(cron: str, zone: ZoneInfo) -> str:
    fields = cron.upper().split()
    if len(fields) != 5:
        raise Invalid(
            _(
                "A schedule has five fields: minute, hour, day of the month, month and day of the"
                " week. For Mondays at 08:00, write 0 8 * * MON."
            ),
            code="invalid_schedule",
        )
    meanings = (
        _("a minute, from 0 to 59"),
        _("an hour, from 0 to 23"),
        _("a day of the month, from 1 to 31"),
        _("a month, from 1 to 12"),
        _("a day of the week, from SUN to SAT"),
    )
    for at, (field, meaning) in enumerate(zip(fields, meanings, strict=True)):
        try:
            CronSim(" ".join(field if other == at else "*" for other in range(5)), now())
        except (CronSimError, ValueError):
            reason = _("In the schedule, “{field}” is not {meaning}.", field=field, meaning=meaning)
            raise Invalid(reason, code="invalid_schedule") from None
    Schedule(" ".join(fields), zone).next_after(now())
    return " ".join(fields)


def describe_schedule(cron: str) -> str:
    """The usual schedules in words. Any other is shown as it was written."""
    minute, hour, day, month, weekday = cron.split()
    if cron == "0 * * * *":
        return _("Every hour")
    if every := re.fullmatch(r"0 \*/([23468]|12) \* \* \*", cron):
        return _("Every {hours} hours, from midnight", hours=every[1])
    if month == "*" and minute.isdecimal() and re.fullmatch(r"\d+(,\d+)*", hour):
        times = [f"{int(each):02}:{int(minute):02}" for each in hour.split(",")]
        if days := _days(cron, day, weekday):
            return _("{days} at {time}", days=days, time=format_list(times, locale=locale()))
    return _("On the schedule {schedule}", schedule=cron)


def _days(cron: str, day: str, weekday: str) -> str | None:
    if day == weekday == "*":
        return _("Every day")
    if weekday == "*" and day == "L":
        return _("On the last day of each month")
    if weekday == "*":
        return _("On day {day} of each month", day=int(day)) if day.isdecimal() else None
    if day != "*" or re.search("[#L]", weekday):
        return None
    # Cron counts from Sunday, which is both 0 and 7, and Babel from Monday.
    numbers = sorted(
        {(each - 1) % 7 for each in CronSim(cron, now()).weekdays if isinstance(each, int)}
    )
    if numbers == [0, 1, 2, 3, 4]:
        return _("Monday to Friday")
    names = get_day_names("wide", locale=locale())
    listed = format_list([names[number] for number in numbers], locale=locale())
    return _("Weekly, on {days}", days=listed)

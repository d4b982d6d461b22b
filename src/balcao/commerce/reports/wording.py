"""Days, periods and the age of the data, as people read them."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from babel.dates import format_date

from balcao.commerce.reports.coverage import Coverage
from balcao.commerce.reports.periods import DAY, Period
from balcao.core.i18n import _, locale


def day_text(day: date) -> str:
    return format_date(day, "short" if locale() == "pt_BR" else "medium", locale=locale())


def time_text(moment: datetime | None, zone: ZoneInfo) -> str | None:
    if moment is None:
        return None
    local = moment.astimezone(zone)
    return f"{day_text(local.date())} {local:%H:%M}"


def period_text(period: Period) -> str:
    first, last = day_text(period.first), day_text(period.last)
    days = first if period.days == 1 else _("{first} to {last}", first=first, last=last)
    if period.until is None:
        return days
    return _("{days}, until {time}", days=days, time=period.until.isoformat("minutes"))


def end_notice(coverage: Coverage) -> str:
    if coverage.end is None:
        return _("No orders have been imported or synced yet.")
    when = time_text(coverage.end, coverage.zone)
    return _("The orders on record end at {when}. Later ones are not counted.", when=when)


def start_notice(coverage: Coverage) -> str:
    assert coverage.start
    day = day_text(coverage.start.astimezone(coverage.zone).date())
    return _("The orders on record start on {day}.", day=day)


def catalogue_notice(coverage: Coverage) -> str:
    """Nothing while prices and stock are less than a day old."""
    at = coverage.freshness.products_at
    if at is None or coverage.moment - at <= DAY:
        return ""
    return _("Prices and stock are as of {when}.", when=time_text(at, coverage.zone))


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))

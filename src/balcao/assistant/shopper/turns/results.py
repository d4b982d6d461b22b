"""Values as a tool's result gives them, written out so that a model has nothing to convert."""

from datetime import date, datetime, timedelta
from typing import Any

from babel.dates import format_date

from balcao.assistant.shopper.turns.context import AgentContext
from balcao.core.i18n import format_money, locale


def given(**fields: object) -> dict[str, Any]:
    """Those that are neither None nor empty."""
    return {name: value for name, value in fields.items() if value not in (None, "", [], {})}


def money_text(cents: int | None) -> str | None:
    """None for no amount."""
    return format_money(cents) if cents else None


def day_text(context: AgentContext, moment: date | None) -> str | None:
    if isinstance(moment, datetime):
        moment = moment.astimezone(context.store.zone).date()
    style = "short" if locale() == "pt_BR" else "medium"
    return format_date(moment, style, locale=locale()) if moment else None


def time_text(context: AgentContext, moment: datetime | None) -> str | None:
    if moment is None:
        return None
    return f"{day_text(context, moment)} {moment.astimezone(context.store.zone):%H:%M}"


def end_text(context: AgentContext, end: datetime | None) -> str | None:
    """An offer that ends at midnight lasts until 23:59 of the day before."""
    return time_text(context, end - timedelta(seconds=1)) if end else None

"""Rankings that take more than one report: the last places, and the best day of many."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from balcao.assistant.engine.reply import Reply
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.store.sales import sales_report
from balcao.assistant.understanding.merchant.questions.sales import TIMES
from balcao.assistant.understanding.plans import Step
from balcao.commerce.reports.groups import MAX_PARTS
from balcao.commerce.reports.periods import Period
from balcao.core.i18n import _

_MOST_STRETCHES = 12
_DATES = ("period", "first_day", "last_day")


async def ranked(reply: Reply[MerchantContext], step: Step, about: Mapping[str, Any]) -> Step:
    """The report that has the place that was asked for."""
    by = step.arguments.get("group_by")
    if by == "day" and "most" in about:
        return await _with_the_best_day(reply, step)
    if "least" not in about or by in TIMES or not (by or "option" in step.arguments):
        return step
    counted = await reply.call(sales_report, step.arguments | {"show": False})
    offset = max(counted.data.get("group_count", 0) - step.arguments.get("limit", 10), 0)
    reply.say(_("This leaves out what sold nothing."))
    return step._replace(arguments=step.arguments | {"offset": offset})


async def _with_the_best_day(reply: Reply[MerchantContext], step: Step) -> Step:
    """A report lists only so many days, so a longer period is read in stretches."""
    arguments, today = step.arguments, reply.context.local_now.date()
    if "period" in arguments:
        period = Period.named(arguments["period"], today)
    else:
        period = Period.between(*(date.fromisoformat(arguments[name]) for name in _DATES[1:]))
    offsets = range(0, (period.last - period.first).days + 1, MAX_PARTS)
    if not 1 < len(offsets) <= _MOST_STRETCHES:
        return step
    measure = "gross_profit_cents" if arguments.get("rank_by") == "profit" else "revenue_cents"
    undated, peaks = {name: it for name, it in arguments.items() if name not in _DATES}, []
    for first in (period.first + timedelta(offset) for offset in offsets):
        last = min(first + timedelta(MAX_PARTS - 1), period.last)
        stretch = undated | {"first_day": first.isoformat(), "last_day": last.isoformat()}
        days = (await reply.call(sales_report, stretch | {"show": False})).raw.get("groups", ())
        peaks.append((max((day[measure] or 0 for day in days), default=0), stretch))
    reply.say(_("These are the days around the best one."))
    return step._replace(arguments=max(peaks, key=lambda peak: peak[0])[1])

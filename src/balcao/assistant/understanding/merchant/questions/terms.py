"""What any question may say: its period, how many rows, and an option to group by."""

from typing import Any

from balcao.assistant.understanding.date_ranges import looking_back
from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.period_forms import When
from balcao.assistant.understanding.plans import Ask
from balcao.core.i18n import _

MOST_ROWS = 50


def dates_of(when: When) -> dict[str, Any]:
    assert when.past
    first, last = when.past
    if when.named:
        return {"period": when.named}
    return {"first_day": first.isoformat(), "last_day": last.isoformat()}


def take_past(fit: Fit) -> list[When]:
    periods = looking_back([mark.value for mark in fit.take("period")], fit.today)
    if periods is None:
        fit.ask = Ask(
            _("I could not tell which past days those are. Which period do you want?"),
            [_("Today"), _("Yesterday"), _("This month"), _("Last month")],
        )
    return list({when.past: when for when in periods or ()}.values())


def take_limit(fit: Fit) -> None:
    if limits := fit.take("limit"):
        fit.arguments["limit"] = min(limits[0].number or 1, MOST_ROWS)
    elif count := fit.amount(lambda a: a.is_count and not a.relation and a.value <= MOST_ROWS):
        fit.arguments["limit"] = int(count.value)


def take_option(fit: Fit) -> None:
    """The option to group by. "Tamanho" and "cor" are found among the store's own names later."""
    if not fit.arguments.get("group_by"):
        options = fit.take("option_name", "size", "colour")
        if len({mark.start for mark in options}) > 1 and fit.intent.name != "products":
            fit.arguments["group_by"] = "variant"
        elif len({mark.start for mark in options}) == 1:
            fit.found["option"] = options[0]


def for_today(fit: Fit) -> None:
    """ "Hoje" adds nothing to "o resumo de hoje", or to "valeu, por hoje é só"."""
    fit.use([mark for mark in fit.left if mark.kind == "period" and mark.value.named == "today"])

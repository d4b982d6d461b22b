"""Joins the periods that a message names into a report's range, or an offer's start and end."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, time

from balcao.assistant.understanding.period_forms import When
from balcao.commerce.reports.periods import DAY, Period


def looking_back(whens: Sequence[When], today: date) -> list[When] | None:
    """The periods of a report, with ranges joined. None if one lies ahead or is no period."""
    periods: list[When] = []
    for when in whens:
        if when.past is None:
            return None
        first, last = when.past[0], min(when.past[1], today)
        before = periods[-1].past if periods else None
        next_day = before and before[0] == before[1] == first - DAY and first == last < today
        if before and (when.edge == "until" or next_day):
            if last < before[0] and before[0].day == 1:  # "De janeiro a junho de 2026".
                before = (before[0].replace(year=last.year), last)
            if last < before[0]:
                return None
            periods[-1] = When((before[0], last))
        elif when.edge == "until":
            if last < today:
                return None
        elif when.edge == "since":
            periods.append(When((first, today)))
        else:
            periods.append(replace(when, past=(first, last)))
    return periods


def as_period(when: When, today: date) -> Period:
    assert when.past
    return Period.named(when.named, today) if when.named else Period.between(*when.past)


def looking_ahead(whens: Sequence[When], today: date) -> dict[str, str] | None:
    """An offer's `starts_at` and `ends_at`. None if the dates are past or contradict each other."""
    first = last = None
    times = {when.edge: when.at for when in whens if when.at}
    for when in (each for each in whens if not each.at):
        if when.ahead is None:
            return None
        start, end = when.ahead
        if when.length:
            last = (first or today) + (when.length - 1) * DAY
        elif when.edge == "since":
            first = start
        elif when.edge == "until":
            last = end + 7 * DAY if first and end < first <= end + 6 * DAY else end
        elif last is None or start == last + DAY:
            first, last = first or start, end
        else:
            return None
    if "" in times or (first and last and last < first):
        return None
    moments = {}
    if "since" in times or (first and first > today):
        moments["starts_at"] = _moment(first or today, times.get("since"))
    if last or "until" in times:
        moments["ends_at"] = _moment(last or first or today, times.get("until"))
    return moments


def _moment(day: date, at: time | None) -> str:
    return f"{day}T{at:%H:%M}" if at else day.isoformat()

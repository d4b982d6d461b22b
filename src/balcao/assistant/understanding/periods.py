"""Finds the periods in a message, with the words that make one a start or an end."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from balcao.assistant.understanding.period_forms import EVER_SINCE, PATTERNS, When, valid_date
from balcao.assistant.understanding.tokens import matches
from balcao.commerce.reports.periods import DAY

_EDGES = (
    r"(?:(?P<since>desde|a partir d[eoa]|comec(?:a|e|ando|ar)(?: a valer)?|inicia(?:ndo)?|since"
    r"|starting|from)|(?P<until>ate|(?:termina|acaba|expira|vence|encerra)(?:ndo)?|com termino"
    r"|(?:com )?validade(?: para)?|until|till|through|ending|expiring))"
    r"(?: (?:[oa]s?|n[oa]|em|on|the))?"
)
_EDGE = re.compile(rf"(?<!\S){_EDGES}$")
_BEYOND = re.compile(
    r"(?<!\S)(?:(?P<after>depois d[eoa]|apos(?: [oa])?|after)|antes d[eoa]|before)$"
)
_OPENS_RANGE = re.compile(r"\b(?:d[eoa]s?|entre|from|between)$")
_UNTIL_NOW = re.compile(r"ate (?:agora|aqui|o momento)|(?:until|to) now|to date|em diante")
_BARE_DAYS = re.compile(r", (?:d[eo] )?(?:dia )?(\d\d?) (?:a|ao|ate) (\d\d?)(?: ,|$)")
_BETWEEN = re.compile(r"\b(?:entre(?: [oa])?|between)$")
_JOINS_RANGE = re.compile(r"a|ao|as|para|to")


def find_periods(words: Sequence[str], today: date) -> Iterator[tuple[range, When]]:
    """In order. In "de X a Y", X is a `since` and Y an `until`."""
    free, found = list(words), []
    for pattern, read in PATTERNS:
        for places, match in matches(pattern, free):
            found.append((places, read(match, today)))
            free[places.start : places.stop] = "_" * len(places)
    found.sort(key=lambda each: each[0].start)
    edged: list[tuple[range, When]] = []
    for places, when in found:
        lead = " ".join(free[: places.start])
        if edge := _EDGE.search(lead):
            places = range(places.start - len(edge[0].split()), places.stop)
            when = replace(when, edge="since" if edge["since"] else "until")
        elif beyond := _BEYOND.search(lead):
            places = range(places.start - len(beyond[0].split()), places.stop)
            when = _after(when, today) if beyond["after"] else _before(when)
        if free[places.stop : places.stop + 2] == ["para", "ca"]:
            places, when = range(places.start, places.stop + 2), replace(when, edge="since")
        rest, has_ended = " ".join(free[places.stop :]), when.past and when.past[1] < today
        if has_ended and not when.edge and _OPENS_RANGE.search(lead) and _UNTIL_NOW.match(rest):
            when = replace(when, edge="since")
        if edged:
            earlier, start = edged[-1]
            gap, opening = " ".join(free[earlier.stop : places.start]), free[: earlier.start]
            is_between = gap in ("e", "e o", "e a", "and") and _BETWEEN.search(" ".join(opening))
            is_opened = start.edge == "since" or _OPENS_RANGE.search(" ".join(opening))
            is_from_to = is_opened and _JOINS_RANGE.fullmatch(gap)
            is_a_run = gap in ("a", "ao") and words[places.start][0].isdigit()
            joined = is_between or is_from_to or is_a_run
            if bool(start.at) == bool(when.at) and (joined or (when.edge == "until" and not gap)):
                edged[-1], when = (
                    (earlier, replace(start, edge="since")),
                    replace(when, edge="until"),
                )
        edged.append((places, when))
    return iter(_with_their_days(edged, words))


def _with_their_days(
    found: list[tuple[range, When]], words: Sequence[str]
) -> list[tuple[range, When]]:
    """In "na semana do natal, de 20 a 26", the days are of the month in which it ends."""
    if not found or not (past := found[-1][1].past):
        return found
    places, last = found[-1][0], past[1]
    if not (days := _BARE_DAYS.match(" ".join(words[places.stop :]))):
        return found
    first, final = (valid_date(last.year, last.month, int(day)) for day in days.groups())
    if not (first and final and first < final):
        return found
    return [
        *found[:-1],
        (
            range(places.start, places.stop + len(days[0].rstrip(" ,").split())),
            When((first, final)),
        ),
    ]


def _after(when: When, today: date) -> When:
    if when.length or when.at:
        return When()
    past, ahead = (span and (span[1] + DAY,) * 2 for span in (when.past, when.ahead))
    return When(past if past and past[0] <= today else None, ahead, edge="since")


def _before(when: When) -> When:
    if when.length or not when.past:
        return When()
    return When((EVER_SINCE, when.past[0] - DAY))

"""Each way of naming a day, a span of days or a time, and the days that it means."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, time, timedelta
from functools import partial
from typing import Literal, cast

from dateutil.relativedelta import FR, SA, SU, TH, relativedelta

from balcao.assistant.understanding.tokens import whole_words
from balcao.commerce.reports.periods import DAY, NamedPeriod

Days = tuple[date, date]
Edge = Literal["since", "until", ""]


@dataclass(frozen=True)
class When:
    """ "Friday" is the last one in a report, and the next in an offer."""

    #: Its first and last day when looking back, and when looking ahead. None where it has no sense.
    past: Days | None = None
    ahead: Days | None = None
    #: The name that the reports have for `past`.
    named: NamedPeriod | None = None
    #: When it was given as a length, such as "3 days".
    length: int | None = None
    at: time | None = None
    edge: Edge = ""


def _numbered(names: str) -> dict[str, int]:
    return {name: n for n, each in enumerate(names.split()) for name in each.split("|")}


_MONTHS = _numbered(
    "- janeiro|january|jan fevereiro|february|fev|feb marco|march abril|april|abr maio|may"
    " junho|june|jun julho|july|jul agosto|august|aug setembro|september|sep"
    " outubro|october|oct"
    " novembro|november|nov dezembro|december|dec"
)
WEEKDAYS = _numbered(
    "segunda|monday terca|tuesday quarta|wednesday quinta|thursday sexta|friday sabado|saturday"
    " domingo|sunday"
)
_ORDINALS = _numbered(
    "primeiro|1o|first|q1 segundo|2o|second|q2 terceiro|3o|third|q3 quarto|4o|fourth|q4"
)
_NEAR_DAYS = _numbered("anteontem ontem|yesterday hoje|today|tonight amanha|tomorrow")
_UNIT_MONTHS = {"mes": 1, "month": 1, "trimestre": 3, "quarter": 3, "semestre": 6}
_UNIT_MONTHS |= {"ano": 12, "year": 12}
_LENGTHS = {"di": 1, "da": 1, "se": 7, "we": 7, "me": 30, "mo": 30, "an": 365, "ye": 365}
_ONLY_A_LENGTH = re.compile(r"atras|ago|^(?:ha|faz)|uteis|util|business|mais de|over (?!the)")
_MONTHS_OF_AN_AGE = 60

_WEEK_OF = "(?:n?[oa] |d[oa] |this |the )?(?:semana|week) d[oae] "
_MONTH = "|".join(name for name in _MONTHS if name != "-")
_UNIT = f"semana|week|{'|'.join(_UNIT_MONTHS)}"
_THIS = "[nd]?es[st][ea]|this|current"
_LAST = (
    "passad[oa]|(?<=mes )(?<!or mes )fechado|encerrad[oa]"
    "|que (?:passou|acabou(?! de)|terminou|fechou|findou)"
)
_NEXT = "que vem|seguinte"
_YEAR = (
    r"(?: (?:de |of )?(?P<year>20\d\d)| (?:d[oe] |of )?(?P<last_year>ano passado|last year)"
    rf"| (?:{_THIS}) ano)?"
)
#: The first day of "all time".
EVER_SINCE = date(1990, 1, 1)
_OF_MONTH = (
    rf"(?: (?:de |of )?(?P<month>{_MONTH}){_YEAR}"
    rf"| (?:(?:{_THIS}) mes|do mes(?P<last_month> passado)?))"
)


def valid_date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None


def _nearest(spans: Sequence[Days], today: date) -> When:
    """Of spans that recur, the latest that has begun and the first that has not ended."""
    past = max((span for span in spans if span[0] <= today), default=None)
    return When(past, min((span for span in spans if span[1] >= today), default=None))


def _fixed(first: date, last: date, today: date) -> When:
    return _nearest([(first, last)], today)


def _years(found: re.Match[str], today: date) -> Sequence[int]:
    parts = found.groupdict()
    if year := parts.get("year"):
        return [int(year) % 2000 + 2000]
    return [today.year - 1] if parts.get("last_year") else range(today.year - 1, today.year + 2)


def _days(found: re.Match[str], today: date) -> When:
    """A day of a month, or a run of them."""
    parts = found.groupdict()
    if month := parts.get("month"):
        months = [(year, _MONTHS.get(month) or int(month)) for year in _years(found, today)]
        months = [each for each in months if valid_date(*each, 1)]
    else:
        steps = [-1] if parts.get("last_month") else [0] if found[0].endswith("mes") else [-1, 0, 1]
        months = [(today + relativedelta(months=step)).timetuple()[:2] for step in steps]
    first, last = int(parts.get("first") or found["day"]), int(found["day"])
    # "Do dia 20 até 5 de fevereiro" starts in the month before.
    back = relativedelta(months=bool(parts.get("first")) and first >= last)
    starts = [(date(*month, 1) - back).timetuple()[:2] for month in months]
    pairs = [
        (valid_date(*start, first), valid_date(*month, last))
        for start, month in zip(starts, months, strict=True)
    ]
    return _nearest([(a, b) for a, b in pairs if a and b], today)


def _month(found: re.Match[str], today: date) -> When:
    month = _MONTHS.get(found["month"]) or int(found["month"])
    starts = [date(year, month, 1) for year in _years(found, today)]
    return _nearest([(start, start + relativedelta(day=31)) for start in starts], today)


def _part_of_month(found: re.Match[str], today: date) -> When:
    if found["month"]:
        starts = [date(year, _MONTHS[found["month"]], 1) for year in _years(found, today)]
    else:
        starts = [today + relativedelta(day=1, months=-bool(found["last_month"]))]
    spans = []
    for start in starts:
        end, size = start + relativedelta(day=31), 7 if found["part"] == "semana" else 15
        first = start if found["nth"] == "primeira" else start + size * DAY
        if found["nth"] == "ultima" and size == 7:
            first = end - 6 * DAY
        is_rest = size == 15 and first > start
        spans.append((first, end if is_rest else first + (size - 1) * DAY))
    return _nearest(spans, today)


def _part_of_year(found: re.Match[str], today: date) -> When:
    size = _UNIT_MONTHS[found["unit"] or "quarter"]
    skipped = relativedelta(months=size * _ORDINALS.get(found["nth"], 12 // size - 1))
    starts = [date(year, 1, 1) + skipped for year in _years(found, today)]
    return _nearest([(at, at + relativedelta(months=size) - DAY) for at in starts], today)


def _steps(found: re.Match[str]) -> int:
    back = re.search(rf"{_LAST}|ultim|last|past|previous|anterior", found[0])
    return -2 if "retrasad" in found[0] else -1 if back else int(bool(_ahead(found)))


def _ahead(found: re.Match[str]) -> re.Match[str] | None:
    return re.search(rf"{_NEXT}|proxim|next", found[0])


def _calendar_span(unit: str, steps: int, today: date) -> Days:
    if size := _UNIT_MONTHS.get(unit):
        start = date(today.year, (today.month - 1) // size * size + 1, 1)
        start += relativedelta(months=size * steps)
        return start, start + relativedelta(months=size) - DAY
    monday = today + timedelta(days=7 * steps - today.weekday())
    return monday, monday + 6 * DAY


def _calendar(found: re.Match[str], today: date) -> When:
    unit, steps = found["unit"], _steps(found)
    name = {None: "week", 1: "month", 12: "year"}.get(_UNIT_MONTHS.get(unit))
    when = _fixed(*_calendar_span(unit, steps, today), today)
    if name and steps in (0, -1):
        return replace(when, named=cast(NamedPeriod, f"{'last' if steps else 'this'}_{name}"))
    return when


def _end_or_start(found: re.Match[str], today: date) -> When:
    day = _calendar_span(found["unit"], _steps(found), today)[bool(found["end"])]
    return _fixed(day, day, today)


def _weekend(found: re.Match[str], today: date) -> When:
    last, coming = today + relativedelta(weekday=SA(-1)), today + relativedelta(weekday=SU) - DAY
    if _steps(found) < 0:
        saturday = coming + timedelta(weeks=_steps(found))
        return When((saturday, saturday + DAY))
    if _ahead(found) and coming <= today:  # On a Saturday, the next one is a week away.
        coming += timedelta(weeks=1)
    ahead = (coming, coming + DAY)
    return When(None, ahead) if _ahead(found) else When((last, last + DAY), ahead, "weekend")


def _weekday(found: re.Match[str], today: date) -> When:
    back = (today.weekday() - WEEKDAYS[found["name"]]) % 7
    last, coming = today - back * DAY, today + (-back % 7) * DAY
    if _steps(found) < 0:
        day = today - timedelta(days=(back or 7) - 7 * (_steps(found) + 1))
        return When((day, day))
    if _ahead(found):
        return When(None, (last + 7 * DAY, last + 7 * DAY))
    return When((last, last), (coming, coming))


def _near_day(found: re.Match[str], today: date) -> When:
    step = 2 if found["after"] else -2 if found["before"] else _NEAR_DAYS[found["name"]] - 2
    names: dict[int, NamedPeriod] = {0: "today", -1: "yesterday"}
    return replace(_fixed(today + step * DAY, today + step * DAY, today), named=names.get(step))


def _length(found: re.Match[str], today: date) -> When:
    count = int(found["count"]) if found["count"].isdigit() else 1
    days = count * _LENGTHS[found["unit"][:2]]
    months = {30: count, 365: 12 * count}.get(days // max(count, 1))
    start = today - (relativedelta(months=months) if months else timedelta(days)) + DAY
    names: dict[int, NamedPeriod] = {7: "last_7_days", 30: "last_30_days", 360: "last_12_months"}
    when = When((start, today), (today, today + (days - 1) * DAY), names.get(days), days)
    is_an_age = months and months >= _MONTHS_OF_AN_AGE and not _steps(found)  # "De 15 anos".
    if is_an_age or not days or _ONLY_A_LENGTH.search(found[0]):
        return When(length=days)
    if _ahead(found):
        return replace(when, past=None, named=None)
    return replace(when, ahead=None) if _steps(found) else when


def _black_friday(found: re.Match[str], today: date) -> When:
    days = [date(year, 11, 1) + relativedelta(weekday=TH(4)) for year in _years(found, today)]
    return _nearest([(day + relativedelta(weekday=FR),) * 2 for day in days], today)


def _christmas(found: re.Match[str], today: date) -> When:
    """Christmas sales have no agreed first day, so only its day, eve or week is a period."""
    days = [(date(year, 12, 25 - bool(found["eve"])),) * 2 for year in _years(found, today)]
    return _nearest(days, today)


def _edge_of_month(found: re.Match[str], today: date) -> When:
    starts = (date(year, _MONTHS[found["month"]], 1) for year in _years(found, today))
    return _nearest(
        [(at + relativedelta(day=31 if found["end"] else 1),) * 2 for at in starts], today
    )


def _in_december(first: int, last: int, found: re.Match[str], today: date) -> When:
    spans = [(date(year, 12, first), date(year, 12, last)) for year in _years(found, today)]
    return _nearest(spans, today)


def _cyber_monday(found: re.Match[str], today: date) -> When:
    days = [date(year, 11, 1) + relativedelta(weekday=TH(4)) for year in _years(found, today)]
    return _nearest([(day + 4 * DAY,) * 2 for day in days], today)


def _before_last(found: re.Match[str], today: date) -> When:
    """In "a retrasada" the gender tells a week from a month."""
    return _fixed(*_calendar_span("mes" if found[0].endswith("o") else "week", -2, today), today)


def _week_of(
    holiday: Callable[[re.Match[str], date], When], found: re.Match[str], today: date
) -> When:
    when = holiday(found, today)
    days = (span[0] for span in (when.past, when.ahead) if span)
    return _nearest([_calendar_span("week", 0, day) for day in days], today)


def _year(found: re.Match[str], today: date) -> When:
    return _fixed(date(int(found["year"]), 1, 1), date(int(found["year"]), 12, 31), today)


def _this_year(found: re.Match[str], today: date) -> When:
    return When((date(today.year, 1, 1), today), named="this_year")


def _start_of_this_year(found: re.Match[str], today: date) -> When:
    return When((date(today.year, 1, 1), min(today, date(today.year, 1, 31))))


def _always(found: re.Match[str], today: date) -> When:
    return When((EVER_SINCE, today))


def _clock(found: re.Match[str], today: date) -> When:
    hour, half = int(found["hour"]), found["half"]
    hour = hour % 12 + 12 * (half == "pm") if half else hour
    return When(at=time(hour, int(found["minute"] or 0)))


_RUN = (
    r"(?:(?:a partir d[eo]|d[eo]|entre|from) (?:os )?(?:dias? )?|dias? |(?=\d+ a ))"
    r"(?P<first>\d\d?)o? (?:a|ao|ate|e|to)(?: o)?"
)
_SHIFT = rf"(?: (?:{_LAST}|retrasad[oa]|{_NEXT}))?"
_OPENER = rf"(?:(?:{_THIS}|ultim[oa]|proxim[oa]|last|next) )?"
_EVER = (
    r"desde (?:sempre|a (?:abertura|inauguracao)(?: da loja)?"
    r"|o (?:inicio|comeco|comecinho)(?: da loja|(?! d))|que (?:eu |a gente |a loja )?"
    r"(?:abriu?|abrimos|comec(?:ei|ou|amos))(?: o site| a loja)?)"
    r"|de todos os tempos|da historia|de sempre|all time"
)
_FORMS: list[tuple[str, Callable[[re.Match[str], date], When]]] = [
    (_EVER, _always),
    (rf"(?:(?P<end>fim|final)|inicio|comeco) de (?P<month>{_MONTH}){_YEAR}", _edge_of_month),
    (
        rf"(?:{'|'.join(WEEKDAYS)})(?: feira)?(?: que vem)?(?: ,)? dia (?P<day>\d\d?)(?! de| %)",
        _days,
    ),
    (r"(?P<year>20\d\d)-(?P<month>\d\d)-(?P<day>\d\d)", _days),
    (rf"(?:{_RUN} )?(?:dia )?(?P<day>\d\d?)/(?P<month>\d\d?)(?:/(?P<year>\d+))?", _days),
    (rf"(?:{_RUN} )?(?:dia )?(?<!top )(?<!os )(?P<day>\d\d?)o?{_OF_MONTH}", _days),
    (rf"(?P<month>{_MONTH}) (?P<day>\d\d?)(?:st|nd|rd|th)?(?! %| best| top){_YEAR}", _days),
    (rf"(?=(?:\S+ ){{0,2}}dias? \d){_RUN} (?:dia )?(?P<day>\d\d?)(?! %)", _days),
    (r"dia (?P<day>\d\d?)o?(?! %)", _days),
    (
        rf"(?P<nth>primeira|segunda|ultima) (?P<part>semana|quinzena){_OF_MONTH}",
        _part_of_month,
    ),
    (rf"mes (?P<month>1[0-2]|0?[1-9]){_YEAR}", _month),
    (rf"ultimo dia do ano{_YEAR}|vespera do ano novo", partial(_in_december, 31, 31)),
    (r"desde (?:que virou o ano|a virada do ano|o ano novo)", _this_year),
    (r"nes[st]e (?:comeco|comecinho|inicio) d[eo] ano", _start_of_this_year),
    (rf"christmas week{_YEAR}(?P<eve>)", partial(_week_of, _christmas)),
    (rf"mes do natal{_YEAR}", partial(_in_december, 1, 31)),
    (rf"cyber monday{_YEAR}", _cyber_monday),
    (rf"ultima semana do ano{_YEAR}", partial(_in_december, 25, 31)),
    (rf"(?P<nth>q[1-4])(?P<unit>){_YEAR}", _part_of_year),
    (rf"(?:mes de )?(?<!rio de )(?P<month>{_MONTH})(?! i\b){_YEAR}(?: passado| fechado)?", _month),
    (
        rf"(?P<nth>{'|'.join(_ORDINALS)}) (?P<unit>trimestre|semestre|quarter){_YEAR}",
        _part_of_year,
    ),
    (rf"(?P<nth>ultimo) (?P<unit>trimestre|semestre)(?= de 20\d\d){_YEAR}", _part_of_year),
    (rf"{_WEEK_OF}(?P<eve>)natal{_YEAR}", partial(_week_of, _christmas)),
    (rf"{_WEEK_OF}black(?: friday)?{_YEAR}", partial(_week_of, _black_friday)),
    (
        rf"(?:entre|do) (?:o )?natal (?:e|ate|ao) (?:o )?(?:ano novo|reveillon){_YEAR}",
        partial(_in_december, 25, 31),
    ),
    (rf"{_OPENER}(?:(?:fim|final) de semana|weekend){_SHIFT}", _weekend),
    (
        rf"(?:(?P<end>fim|final|end)|inicio|comeco|start) (?:d[oae]|{_THIS}|of(?: the| this)?) "
        rf"(?P<unit>{_UNIT}){_SHIFT}",
        _end_or_start,
    ),
    (
        r"(?:over the )?(?:(?:ha|faz|por|durante|for) )?(?:a )?(?:mais de |over |more than )?"
        r"(?:(?:ultim[oa]s?|proxim[oa]s|last|past|next) )?(?P<count>\d{1,3}|uma?|one) "
        r"(?:ultim[oa]s )?"
        r"(?:business |working )?(?P<unit>dias?|days?|semanas?|weeks?|mes|meses|months?|anos?"
        r"|years?)(?: uteis| util| corridos)?(?: atras| ago)?(?! anteriores| before)",
        _length,
    ),
    (
        r"(?!(?:(?<=dia )|(?<=dias ))d[ao] )"
        rf"(?:(?:{_THIS}) (?=\S+ (?:{_LAST}))|(?:{_THIS}|[nd][oa]|ultim[oa]"
        rf"|proxim[oa]|last|next|past|previous) |(?=\S+ (?:{_LAST}|retrasad|{_NEXT}|atual|todo"
        rf"|inteir)))(?P<unit>{_UNIT}){_SHIFT}(?: atual| tod[oa]| inteir[oa])?(?! anterior)",
        _calendar,
    ),
    (rf"black(?: friday|(?<=[ao] black)){_YEAR}(?: passada)?", _black_friday),
    (
        r"(?:(?<=ate o )natal|(?<=desde o )natal|(?<=no )natal|natal(?= para ca)"
        r"|(?<=depois do )natal|(?<=antes do )natal|(?<=apos o )natal|(?<=entre o )natal"
        r"|(?<=after )christmas|(?<=before )christmas|(?<=since )christmas|natal(?= (?:ao|ate) )"
        r"|(?<=until )christmas|dia de natal|christmas day"
        rf"|(?P<eve>vespera d[eo] natal|christmas eve)){_YEAR}",
        _christmas,
    ),
    (
        rf"(?:reveillon|virada do ano|(?<=a )virada|vespera de ano novo|new years eve){_YEAR}",
        partial(_in_december, 31, 31),
    ),
    (r"(?<=[ao] )retrasad[oa]", _before_last),
    (
        rf"{_OPENER}(?P<name>{'|'.join(WEEKDAYS)})(?: feira)?{_SHIFT}"
        r"(?! via| ordem| mao| troca| compra| tentativa| vez)",
        _weekday,
    ),
    (
        r"(?P<after>depois de amanha)|(?P<before>antes de ontem|day before yesterday)"
        rf"|(?:dia de )?(?P<name>{'|'.join(_NEAR_DAYS)})s?",
        _near_day,
    ),
    (
        r"(?:ano (?:de )?)?(?<!pedido )(?<!order )(?<!para )(?<!por )(?<![$#] )(?<!\b[ao] )"
        r"(?<!\bdo )(?<!acima de )(?<!mais de )(?P<year>20[12]\d)(?! reais| unidades)",
        _year,
    ),
    (r"(?P<hour>0?[1-9]|1[0-2])(?::(?P<minute>[0-5]\d))? ?(?P<half>[ap]m)", _clock),
    (r"(?P<hour>[01]?\d|2[0-3])(?:hs?|[h:](?P<minute>[0-5]\d))(?P<half>)", _clock),
]
PATTERNS = [(whole_words(form), read) for form, read in _FORMS]

"""Tells a request that is to repeat from the words that say when."""

import re
from typing import NamedTuple

from balcao.assistant.understanding.periods import WEEKDAYS
from balcao.text.folding import fold

_DEFAULT_HOUR = 8
_DAY = r"(?:segunda|ter[cç]a|quarta|quinta|sexta|s[aá]bado|domingo|\w{3,6}day)s?(?:[ -]feiras?)?"
_EVERY = re.compile(
    r"\b(?:(?:tod[oa]s?(?: [oa]s)?|every|each) (?:"
    rf"(?P<workdays>dias? [uú]t(?:il|eis)|weekday|business day)"
    rf"|(?P<days>{_DAY}(?:(?:,| e| and) {_DAY})*)"
    r"|dia (?P<day>\d\d?)(?![\dh:])(?: do m[eê]s)?|(?P<month>m[eê]s|month)|(?P<week>semana|week)"
    r"|dias?|day|manh[aã]s?|morning|(?P<night>noites?|evening|night))|diariamente"
    r"|(?P<weekly>semanalmente))\b",
    re.IGNORECASE,
)
_TIME = re.compile(
    r"\b(?:(?:[aà]s|at) )?(?P<hour>[01]?\d|2[0-3])(?:[h:](?P<minute>[0-5]\d)|hs?| horas| ?am"
    r"|(?P<late> ?pm| da (?:tarde|noite))|(?= da manh[aã]))\b|\b(?:[aà]s|at) (?P<bare>1?\d)\b",
    re.IGNORECASE,
)
_WARNING = re.compile(
    r"\b(?:me )?(?:avis[ae]r?|alert[ae]r?|notifi(?:ca|que)|warn me|alert me|tell me|let me know)"
    r" (?:sempre )?(?:quando|qdo|qnd|se|que|when|whenever|if)"
    r"(?: tiver| houver| there (?:is|are))?\b",
    re.IGNORECASE,
)
_DELIVERY = re.compile(
    r"\b(?:(?:me |quero )?(?:mand|envi|mostr|avis|pass)[ae]r?|receber|me diz"
    r"|(?:send|show|tell) me)\b",
    re.IGNORECASE,
)
_WHERE = re.compile(
    r"\b(?:(?:no|pelo|por|by) (?:whats\w*|zap|e-?mail)"
    r"|(?:d[ae]|pela) manh[aã]|cedo|in the morning)\b",
    re.IGNORECASE,
)
_LEAD = re.compile(r"^(?:[\s,.:]|(?:e|eu|quero|queria|pode|por favor|please)\b)+", re.IGNORECASE)


class Routine(NamedTuple):
    request: str
    #: In cron's notation.
    schedule: str
    only_if_found: bool


def routine_in(message: str) -> Routine | None:
    every, warning = _EVERY.search(message), _WARNING.search(message)
    if not (warning or (every and _DELIVERY.search(message))):
        return None
    rest = _EVERY.sub(" ", message, 1)
    at = _TIME.search(rest)
    for pattern in (_TIME, _WHERE, _WARNING if warning else _DELIVERY):
        rest = pattern.sub(" ", rest, 1)
    request = _LEAD.sub("", " ".join(rest.split())).strip(" ,.")
    hour = 18 if every and every["night"] else _DEFAULT_HOUR
    if at:
        hour = int(at["hour"] or at["bare"])
        hour += 12 if at["late"] and hour < 12 else 0
    days = _days(every) if every else "* * *"
    if days is None:
        return None
    schedule = f"{int((at and at['minute']) or 0)} {hour} {days}"
    return Routine(request[:1].upper() + request[1:], schedule, bool(warning))


def _days(every: re.Match[str]) -> str | None:
    if every["days"]:
        names = re.findall(r"[a-z]+", fold(every["days"]))
        numbers = [WEEKDAYS[n] for name in names if (n := name.removesuffix("s")) in WEEKDAYS]
        return f"* * {','.join(str((n + 1) % 7) for n in numbers)}" if numbers else None
    if every["day"] or every["month"]:
        return f"{every['day'] or 1} * *"
    return (
        "* * 1-5" if every["workdays"] else "* * 1" if every["week"] or every["weekly"] else "* * *"
    )

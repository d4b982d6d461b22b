"""Tells a request that is to repeat from the words that say when."""

import re
from typing import NamedTuple

from balcao.assistant.understanding.period_forms import WEEKDAYS
from balcao.text.folding import fold

_DEFAULT_HOUR = 8
_DAY = r"(?:segunda|ter[cç]a|quarta|quinta|sexta|s[aá]bado|domingo|\w{3,6}day)s?(?:[ -]feiras?)?"
_EVERY = re.compile(
    r"\b(?:(?:tod[oa]s?(?: [oa]s)?|every|each) (?:"
    rf"(?P<workdays>dias? [uú]t(?:il|eis)|weekday|business day)"
    rf"|(?P<days>{_DAY}(?:(?:,| e| and) {_DAY})*)"
    r"|dia (?P<day>\d\d?)(?![\dh:])(?: do m[eê]s)?|(?P<month>m[eê]s|month)|(?P<week>semana|week)"
    r"|dias?|day|manh[aã]s?|morning|(?P<night>noites?|evening|night))|diariamente"
    r"|(?P<weekly>semanalmente)|(?P<week_span>de segunda a sexta(?:[ -]feira)?|monday to friday)"
    r"|(?P<hourly>de hora em hora|toda hora|every hour)"
    r"|(?:a cada|every) (?P<hours>[123468]|12) ?(?:h|horas?|hours?))\b",
    re.IGNORECASE,
)
#: Only before an order to send, since "aos sábados vendo mais" sets no routine.
_USUAL_DAY = re.compile(
    rf"^(?:sempre (?:n[ao]s?|[aà]s?|aos?|de) |(?:[nà]?[ao]s |aos )?(?=[^\s-]+s\b))(?={_DAY}\b)",
    re.IGNORECASE,
)
_TIME = re.compile(
    r"\b(?:(?:[aà]s|at) )?(?P<hour>\d\d?)(?:[h:](?P<minute>\d\d)|hs?| horas| ?am"
    r"|(?P<late> ?pm| da (?:tarde|noite))|(?= da manh[aã]))\b|\b(?:[aà]s|at) (?P<bare>\d\d?)\b",
    re.IGNORECASE,
)
_WARNING = re.compile(
    r"\b(?:me )?(?:avis[ae]r?|alert[ae]r?|notifi(?:ca|que)|d[aáeê] um toque|ser avisad[oa]"
    r"|warn me|alert me|tell me|let me know)"
    r" (?:sempre )?(?:[qc]uando|qdo|qnd|se|que|q|when|whenever|if)"
    r"(?: tiver| houver| there (?:is|are))?\b|^(?:quando|qdo|qnd|se|sempre que)\b"
    r"(?=.* (?:me avis[ae]|quero ser avisad[oa])\W*$)",
    re.IGNORECASE,
)
_LAST_WARNING = re.compile(r",? (?:me avis[ae]|quero ser avisad[oa])\W*$", re.IGNORECASE)
_DELIVERY = re.compile(
    r"\b(?:(?:me |quero )?(?:mand|envi|mostr|avis|pass)[ae]r?|receber|me diz"
    r"|(?:send|show|tell) me)\b",
    re.IGNORECASE,
)
_WHERE = re.compile(
    r"\b(?:(?:no|pelo|por|by) (?:whats\w*|zap|e-?mail)"
    r"|(?:d[ae]|pela) manh[aã]|ced(?:inh)?o|in the morning)\b",
    re.IGNORECASE,
)
#: What may be left of a schedule that was not wholly read, as in "todo dia 30 de fevereiro".
_MORE_SCHEDULE = re.compile(r"\s*(?:de|of|em|in) (?!manh|hoje|ontem)", re.IGNORECASE)
_MANAGING = re.compile(
    r"\b(?:(?:minhas|as|essa|esta|my|the) (?:rotinas|routines)\W*$"
    r"|(?:cancel\w*|paus\w*|apag\w*|exclu\w*|desativ\w*|delete|stop) (?:\w+ )?(?:rotina|routine)"
    r"|par[ae]r? de (?:me )?(?:mandar|enviar|avisar)|stop sending)",
    re.IGNORECASE,
)
_COUNT = r"(\d+)(?: (?:unidades?|pe[cç]as?|pares))?(?: ou menos)?(?![\d,.]| ?(?:%|reais))"
#: How a warning gives a level of stock, and how a question does.
_THRESHOLDS = [
    (re.compile(rf"\b(?:{verbs}) {_COUNT}", re.IGNORECASE), rf"com estoque {bound} \1")
    for verbs, bound in [
        (
            "(?:tiver|ficar?|estiver|cair|baixar|sobrar|restar)(?: c(?:om)?| pa?ra)?"
            " (?:menos|abaixo) de|baixar de",
            "abaixo de",
        ),
        (
            "(?:chegar|bater|sobrar|restar|cair|ficar)(?: em| a| com| pa?ra| s[oó]| apenas)?",
            "de até",
        ),
    ]
]
_LEAD = re.compile(
    r"^(?:[\s,.:]|(?:e|eu|qro|quero|queria|pode|por favor|please)\b)+", re.IGNORECASE
)


class Routine(NamedTuple):
    #: Empty when the words that say when could not all be read.
    request: str
    #: In cron's notation.
    schedule: str
    only_if_found: bool


def manages_routines(message: str) -> bool:
    """Whether it asks to see or stop routines, which is done on their page."""
    return _MANAGING.search(message) is not None


def routine_in(message: str) -> Routine | None:
    if _DELIVERY.search(message):
        message = _USUAL_DAY.sub("toda ", message)
    every, warning = _EVERY.search(message), _WARNING.search(message)
    rest = _EVERY.sub(" ", message, 1)
    at = _TIME.search(rest)
    # "Quanto vendo todo dia?" is a question about the past, and no routine.
    is_order = every and "?" not in message and (at or every.start() == 0)
    if not (warning or is_order or (every and _DELIVERY.search(message))):
        return None
    if every and every["day"] and _MORE_SCHEDULE.match(message, every.end()):
        return Routine("", "", False)
    for pattern in (_TIME, _WHERE, _WARNING if warning else _DELIVERY):
        rest = pattern.sub(" ", rest, 1)
    rest = _LAST_WARNING.sub("", rest)
    for pattern, words in _THRESHOLDS if warning else ():
        rest = pattern.sub(words, rest)
    request = _LEAD.sub("", " ".join(rest.split())).strip(" ,.")
    hour = 18 if every and every["night"] else _DEFAULT_HOUR
    if at:
        hour = int(at["hour"] or at["bare"])
        hour += 12 if at["late"] and hour < 12 else 0
    days = _days(every) if every else "* * *"
    if days is None:
        return None
    schedule = f"{int((at and at['minute']) or 0)} {hour} {days}"
    if every and (every["hourly"] or every["hours"]):
        schedule = f"0 */{every['hours']} * * *" if every["hours"] else "0 * * * *"
    return Routine(request[:1].upper() + request[1:], schedule, bool(warning))


def _days(every: re.Match[str]) -> str | None:
    if every["days"]:
        names = re.findall(r"[a-z]+", fold(every["days"]))
        numbers = [WEEKDAYS[n] for name in names if (n := name.removesuffix("s")) in WEEKDAYS]
        return f"* * {','.join(str((n + 1) % 7) for n in numbers)}" if numbers else None
    if every["day"] or every["month"]:
        return f"{every['day'] or 1} * *"
    if every["workdays"] or every["week_span"]:
        return "* * 1-5"
    return "* * 1" if every["week"] or every["weekly"] else "* * *"

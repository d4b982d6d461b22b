"""Reads a question on sales: what to measure, how to group it and which periods to compare."""

import re
from dataclasses import replace
from datetime import date
from itertools import dropwhile, pairwise

from balcao.assistant.understanding.date_ranges import as_period
from balcao.assistant.understanding.doubts import is_to_come
from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import PRODUCT_KINDS
from balcao.assistant.understanding.merchant.choosing import (
    take_products,
)
from balcao.assistant.understanding.merchant.places import PLACES, take_places
from balcao.assistant.understanding.merchant.questions.terms import (
    MOST_ROWS,
    take_limit,
    take_option,
    take_past,
)
from balcao.assistant.understanding.period_forms import EVER_SINCE, When
from balcao.assistant.understanding.periods import find_periods
from balcao.assistant.understanding.plans import Ask
from balcao.assistant.understanding.products import JOINERS
from balcao.commerce.reports.periods import DAY, Comparison
from balcao.core.i18n import _
from balcao.text.analysis import words

_OF_SALES = tuple(
    """sold profit average best_seller bought order used came_in refunds repeat margin pix boleto
    credit_card payment payment_word least_sold region""".split()  # noqa: SIM905
)
SERIES = ("day", "week", "month", "year")
TIMES = (*SERIES, "weekday", "hour")
_FAR_APART = 30
_MOST_DAYS_IN_A_SERIES = 62
_EARNS_EACH_TIME = re.compile(r"\b(?:ganh(?:o|a|ando)|deixam?|sobram?|rende|fica|da|dando)\b")
_BEFORE_A_SUBJECT = ("qual", "quais", "quantos", "quantas", "do", "da", "dos", "das")
_A_DAY = re.compile(r"\d/\d|\d de \w{4,}")
_EVER = ("no total", "ao todo", "acumulado", "alguma vez", "ja teve", "ja tive", "ja tivemos")
_THEN = ("para", "e")
_FELL = ("caiu", "cairam")
_ARTICLES = ("o", "a", "um", "uma")
_ASKING = ("question", "how_many", "which", "period", "most", "have", "compare")
_PREAMBLE = ("chatter", "tell", "greeting", "aside")


def read_sales(fit: Fit) -> None:
    arguments = fit.arguments
    if (
        fit.has("chatter")
        and fit.has("buyer", "product", "most", "by_hour")
        and not fit.has(*_OF_SALES)
    ):
        fit.ask = Ask("", try_documents=True)  # "Quantos clientes me ligaram?"
    # In "qual funcionário vendeu mais?", an everyday word is what is asked about.
    fit.objections += [
        m for m in fit.marks if m.kind == "chatter" and m.before in _BEFORE_A_SUBJECT
    ]
    take_products(fit)
    if sum(mark.kind in PLACES for mark in fit.marks) > 1 and _is_a_choice(fit):
        arguments.pop("group_by", None)
    take_places(fit, may_group=True)
    take_option(fit)
    _leave_what_no_total_answers(fit)
    if fit.has("discounts_given") and not fit.has("coupon_code"):
        fit.take("coupon")
    if codes := {mark.value[0].label for mark in fit.take("coupon_code", "new_code")}:
        arguments |= {"group_by": "coupon"} if len(codes) > 1 else {"coupon_code": codes.pop()}
        fit.take("coupon")
    elif "group_by" not in arguments and fit.take("coupon"):
        arguments["group_by"] = "coupon"
    is_choice = _is_a_choice(fit)
    if (
        is_choice
        and len(fit.found["named"]) > 1
        and arguments.get("group_by") in ("category", "brand")
    ):
        del arguments["group_by"]  # "Qual categoria vende mais, tênis ou sandália?"
    if is_choice and any(m.kind == "buyer" and m.value in ("quem", "who") for m in fit.marks):
        arguments["include"] = [each for each in arguments["include"] if each != "repeat_buyers"]
        if arguments.get("group_by") == "buyer":  # "Nike ou Puma, quem vende mais?"
            del arguments["group_by"]
    if fit.has("cost") and fit.has("period") and fit.take("cost"):
        arguments["include"] = [*{*arguments.get("include", ()), "profit"}]
    if fit.has("share") and fit.found["named"] and not arguments.get("group_by"):
        fit.found["of_the_whole"] = not fit.has("compare", "margin", "profit")
    if (fit.has("most", "best_seller") and not is_choice) or (
        fit.has("which") and _asks_what_sold(fit) and not is_choice
    ):
        take_limit(fit)
        if "option" not in fit.found:
            is_of_one = fit.has("among") and fit.has("word")  # "Qual deles vende mais?"
            fit.found["may_be_one_model"] = bool(fit.found["named"]) and "group_by" not in arguments
            arguments.setdefault("group_by", "variant" if is_of_one else "product")
    elif (
        fit.has("how_many", "mean", "total")
        and fit.has("units", "product")
        and not fit.found["named"]
    ):
        arguments.setdefault("group_by", "product")  # Only then are the units counted.
        arguments["limit"] = MOST_ROWS
    methods = arguments.get("payment_methods", ())
    if methods and fit.has("share"):
        arguments["group_by"] = "payment_method"
        del arguments["payment_methods"]
    elif len(methods) > 1:
        arguments.setdefault("group_by", "payment_method")
    elif methods and arguments.get("group_by") == "payment_method":
        del arguments["payment_methods"]  # "Pagam mais como? Pix?"
    if arguments.get("group_by") == "supplier" and not fit.has("units"):
        arguments.setdefault("rank_by", "revenue")
    if fit.take("least") and not (is_choice and fit.has("compare")):
        take_limit(fit)
        if "option" not in fit.found:
            fit.found["may_be_one_model"] = bool(fit.found["named"]) and "group_by" not in arguments
            arguments.setdefault("group_by", "product")
    if arguments.get("group_by") == "buyer" and (fit.has("product") or _asks_what_sold(fit)):
        arguments |= {"group_by": "product", "rank_by": "quantity", "include": None}
    if arguments.get("group_by") == "weekday" and fit.take("by_hour"):
        fit.found["also"] = {"group_by": "hour"}
    if arguments.get("group_by") in ("channel", "region") and fit.has(
        "state", "channel_name", "average"
    ):
        arguments["limit"] = MOST_ROWS
    if (
        fit.has("how_goes")
        and not fit.has("period")
        and any(m.value == "semana" for m in fit.marks)
    ):
        arguments |= {"group_by": None, "period": "this_week"}  # "Como foi a semana?"
    if fit.has("last_time"):
        today = fit.today
        arguments["group_by"] = "day"
        fit.found["periods"] = [When((today - _MOST_DAYS_IN_A_SERIES * DAY + DAY, today))]
        return
    _sales_periods(fit)


def _is_a_choice(fit: Fit) -> bool:
    """ "Vendi mais em novembro ou em dezembro?" and "ontem foi melhor?" rank no products."""
    things = [m for m in fit.marks if m.kind in ("period", *PRODUCT_KINDS, *PLACES)]
    periods = sum(mark.kind == "period" for mark in things)
    joined = sum(
        a.kind == b.kind == "word" and 0 < b.start - a.end < 5 and a.after not in JOINERS
        for a, b in pairwise(things)
    )
    if things and fit.take("among") and max(periods, len(things) - periods - joined) > 1:
        return True
    if any(
        m.kind == "most" and m.before in ("foi", "e", "esta") and m.after in ("", ",", "ou", "que")
        for m in fit.marks
    ):
        return True
    if periods > 1 and fit.has("most") and not fit.has("which", "product"):
        return True
    sides = {mark.kind for mark in things if mark.after in ("ou", "or", "x", "vs", "versus")}
    if "period" in sides:
        return not fit.has("product", "units")
    return bool(sides) and "option" not in fit.found


def _leave_what_no_total_answers(fit: Fit) -> None:
    """ "Quanto ganho na caneca?" asks for its margin, and "itens por pedido" for a ratio."""
    said = (f"{m.before} {m.value}" for m in fit.marks if m.kind == "profit")
    is_habit = any(map(_EARNS_EACH_TIME.search, said))
    # It reports no future: "qual vai ser o campeão?", "a Nike vai lançar algo este ano?".
    fit.objections += [m for m in fit.marks if is_to_come(m)]
    if is_habit and fit.has("word") and not fit.has("period", "most", "sold"):
        fit.objections += fit.found["named"]
    for cue in (m for m in fit.marks if m.kind == "compare" and m.value.endswith(" que")):
        other = [m for m in fit.marks if m.start > cue.start and m.clause == cue.clause][:1]
        fit.objections += [mark for mark in other if mark.kind == "chatter"]
    if fit.has("which") and sum(mark.kind == "period" for mark in fit.marks) > 1:
        # It cannot tell which group fell between two periods.
        fit.objections += [m for m in fit.marks if m.kind == "came_in" and m.value in _FELL]
    if fit.has("most") and fit.has("profit") and fit.has("per_unit"):
        question = _("I rank what each unit leaves only in percent.")
        fit.ask = Ask(question, [_("Which products have the highest margin?")])
    if fit.has("most") or fit.found["named"]:  # "Qual pedido foi o maior?" asks for no total.
        fit.objections += [
            m for m in fit.marks if m.kind == "order" and m.before in ("qual", "quais")
        ]
    is_on_items = fit.has("mean", "average") and fit.has("units", "product")
    if is_on_items and not fit.has("margin", "order", "average"):
        fit.ask = Ask(_("I cannot work out that average. I can show the totals."))
    # "Vendi a gaiola rosa no balcão" tells of a sale, and asks for no report.
    tells = any(m.value == "vendi" and not m.before and m.after in _ARTICLES for m in fit.marks)
    if tells and fit.has("word") and not fit.has(*_ASKING):
        fit.ask = Ask(_("To take it out of stock, tell me how many units went."))


def read_takings(fit: Fit) -> None:
    """Chatter within the question may be its subject, as in "quanto foi o contador ontem?"."""
    read_sales(fit)
    kinds = [mark.kind for mark in fit.marks]
    is_a_count = fit.found["named"] and fit.has("how_many")
    is_about_more = "chatter" in dropwhile(lambda kind: kind in _PREAMBLE, kinds)
    if (is_about_more and not is_a_count) or fit.has("create", "set"):
        fit.ask = Ask("", try_documents=True)


def _asks_what_sold(fit: Fit) -> bool:
    asks_what = any(mark.kind == "which" and mark.value == "o que" for mark in fit.marks)
    is_total = fit.has("how_many", "profit", "average", "revenue", "total", "value", "margin")
    return (asks_what or fit.has("product", "units")) and not is_total


def _sales_periods(fit: Fit) -> None:
    if fit.has("compare") and any(m.kind == "period" and m.before in _THEN for m in fit.left):
        # "Caiu de novembro pra dezembro?" names two periods, and no range.
        fit.left = [
            replace(m, value=replace(m.value, edge="")) if m.kind == "period" else m
            for m in fit.left
        ]
    _read_second_half(fit)
    if any(mark.kind == "period" and _A_DAY.search(mark.text) for mark in fit.marks):
        fit.take("occasion")  # "As vendas de Natal, de 1 a 24/12".
    dated = [mark for mark in fit.left if mark.kind == "period" and mark.start >= 0]
    arguments, periods = fit.arguments, take_past(fit)
    if len(periods) == len(dated) == 2 and dated[1].start - dated[0].end > _FAR_APART:
        # In "vou ao contador segunda e ele quer as vendas de maio", one date is the story's.
        fit.objections += [] if fit.has("compare", "most") else dated[:1]
    is_same, compares = fit.take("same_period"), fit.take("compare", "previous")
    if len(periods) == 2 and is_same and _is_year_before(periods[1], periods[0]):
        periods, arguments["compare_with"] = periods[:1], "year_before"
    elif len(periods) == 2 and is_same and periods[1].named == "last_month":
        periods, arguments["compare_with"] = periods[:1], "previous"
    elif is_same and not compares:
        fit.objections += is_same
    elif len(periods) == 2 and compares and not fit.has("profit", "margin"):
        earlier, later = sorted(periods, key=lambda when: when.past or ())
        if comparison := _comparison(later, earlier, fit.today):
            periods, arguments["compare_with"] = [later], comparison
    elif len(periods) == 1 and compares and _is_the_yardstick(fit, periods[0]):
        named = str(periods[0].named).replace("last_", "this_").replace("yesterday", "today")
        periods, arguments["compare_with"] = [], "previous"
        arguments["period"] = named
    elif not periods and [(m.before, m.value) for m in compares] == [("no", "mes anterior")]:
        arguments["period"] = "last_month"
    elif compares and max(len(periods), len(fit.found["named"])) < 2 and not _compares_groups(fit):
        # "Mais que Minas?" and "melhor que isso?" do not compare with the period before.
        others = ("those", *(PLACES if sum(m.kind in PLACES for m in fit.marks) < 2 else ()))
        beside = (a for a, b in pairwise(fit.marks) if b.kind in others)
        fit.objections += [m for m in beside if m in compares and m.value.endswith(" que")]
        is_yearly = any(m.kind == "previous" and "ano" in str(m.value).split() for m in compares)
        arguments["compare_with"] = "year_before" if is_yearly else "previous"
    if not periods and "period" not in arguments and _is_for_all_time(fit):
        periods = [When((EVER_SINCE, fit.today))]
    if not periods and "period" not in arguments:
        is_long = fit.has("coupon", "coupon_code", "new_code", "by_month", "by_year", "repeat")
        is_on_buyers = "repeat_buyers" in (arguments.get("include") or ())
        is_long = is_long or (is_on_buyers and arguments.get("group_by") in (None, "buyer"))
        arguments["period"] = "last_12_months" if is_long else "last_30_days"
        fit.found["choices"] = [_("And today?"), _("And this month?"), _("And last month?")]
    days = max(((when.past[1] - when.past[0]).days for when in periods if when.past), default=0)
    if fit.has("chart") and "option" not in fit.found:
        arguments.setdefault("group_by", "day" if days < _MOST_DAYS_IN_A_SERIES else "month")
    fit.found["periods"] = periods


def _read_second_half(fit: Fit) -> None:
    """The "segunda" of "a primeira quinzena de maio com a segunda" is no Monday."""
    for first, second in pairwise([mark for mark in fit.left if mark.kind == "period"]):
        said = words(first.text)
        if said[1:2] in (["quinzena"], ["semana"]) and words(second.text) == ["segunda"]:
            for _places, when in find_periods(["segunda", *said[1:]], fit.today):
                fit.left[fit.left.index(second)] = replace(second, value=when)


def _is_for_all_time(fit: Fit) -> bool:
    """As in "quantas já vendi?". Of the whole store, "até agora" may as well mean today."""
    said = fit.has("so_far", "total", "period") or any(
        "ja" in (m.before, m.after) for m in fit.marks
    )
    is_plain = any(m.value in _EVER for m in fit.marks)
    is_plain = is_plain or (fit.has("total") and fit.has("so_far"))
    return said and bool(
        is_plain or fit.found["named"] or fit.has("most", "least", "period", *PLACES)
    )


def _compares_groups(fit: Fit) -> bool:
    return fit.arguments.get("group_by") in ("channel", "payment_method")


def _is_year_before(other: When, when: When) -> bool:
    assert when.past
    year = when.past[0].year - 1
    return other.named == "last_year" or other.past == (date(year, 1, 1), date(year, 12, 31))


def _is_the_yardstick(fit: Fit, when: When) -> bool:
    """Whether the only period is the one to compare with, as in "vendi mais que ontem?"."""
    is_last = when.named in ("yesterday", "last_week", "last_month", "last_year")
    follows = ("compare", "period") in pairwise(mark.kind for mark in fit.marks)
    follows |= any(m.kind == "compare" and m.after in ("essa", "esse") for m in fit.marks)
    return is_last and follows and not fit.has("previous")


def _comparison(later: When, earlier: When, today: date) -> Comparison | None:
    period, wanted = as_period(later, today), as_period(earlier, today)
    comparisons: tuple[Comparison, ...] = ("previous", "year_before")
    return next((each for each in comparisons if period.before(each).first == wanted.first), None)

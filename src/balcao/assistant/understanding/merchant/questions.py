"""Reads the periods, amounts and names of a merchant's questions."""

import re
from dataclasses import replace
from datetime import date
from decimal import Decimal
from itertools import dropwhile, pairwise
from math import inf
from typing import Any, NamedTuple

from balcao.assistant.understanding.doubts import is_to_come
from balcao.assistant.understanding.fitting import Fit, Reader
from balcao.assistant.understanding.marking import PRODUCT_KINDS
from balcao.assistant.understanding.merchant.choosing import (
    take_conditions,
    take_length,
    take_products,
)
from balcao.assistant.understanding.merchant.places import take_places
from balcao.assistant.understanding.periods import (
    EVER_SINCE,
    When,
    as_period,
    find_periods,
    looking_back,
)
from balcao.assistant.understanding.plans import Ask
from balcao.assistant.understanding.products import JOINERS
from balcao.commerce.reports.periods import DAY, Comparison
from balcao.commerce.rules.amounts import to_ppm
from balcao.commerce.rules.prices import Discount
from balcao.core.i18n import _
from balcao.text.analysis import words

MOST_ROWS = 50
_LOW_STOCK = 5
_OF_SALES = tuple(
    """sold profit average best_seller bought order used came_in refunds repeat margin pix boleto
    credit_card payment payment_word""".split()  # noqa: SIM905
)
SERIES = ("day", "week", "month", "year")
TIMES = (*SERIES, "weekday", "hour")
_PLACES = ("state", "channel_name", "site")
_FAR_APART = 30
_MOST_DAYS_IN_A_SERIES = 62
_EARNS_EACH_TIME = re.compile(r"\b(?:ganh(?:o|a|ando)|deixam?|sobram?|rende|fica|da|dando)\b")
_OF_AN_OFFER = (*PRODUCT_KINDS, "buyer", "unknown", "order", "stacks", "once", "not", "light")
_PREAMBLE = ("chatter", "tell", "greeting", "aside")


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
            _("I can only count whole days that have already begun. Which period do you want?"),
            [_("Today"), _("Yesterday"), _("This month"), _("Last month")],
        )
    return list({when.past: when for when in periods or ()}.values())


def _take_limit(fit: Fit) -> None:
    if limits := fit.take("limit"):
        fit.arguments["limit"] = min(limits[0].value, MOST_ROWS)
    elif count := fit.amount(lambda a: a.is_count and not a.relation and a.value <= MOST_ROWS):
        fit.arguments["limit"] = int(count.value)


def _take_option(fit: Fit) -> None:
    """The option to group by. "Tamanho" and "cor" are found among the store's own names later."""
    if not fit.arguments.get("group_by"):
        options = fit.take("option_name", "size", "colour")
        if len({mark.start for mark in options}) > 1 and fit.intent.name != "products":
            fit.arguments["group_by"] = "variant"
        elif len({mark.start for mark in options}) == 1:
            fit.found["option"] = options[0]


def _sales(fit: Fit) -> None:
    arguments = fit.arguments
    if fit.has("chatter") and fit.has("buyer", "product") and not fit.has(*_OF_SALES):
        fit.ask = Ask("", try_documents=True)  # "Quantos clientes me ligaram?"
    take_products(fit)
    if sum(mark.kind in _PLACES for mark in fit.marks) > 1 and _is_a_choice(fit):
        arguments.pop("group_by", None)
    take_places(fit, may_group=True)
    _take_option(fit)
    _leave_what_no_total_answers(fit)
    if codes := fit.take("coupon_code", "new_code")[:1]:
        arguments["coupon_code"] = codes[0].value[0].label
        fit.take("coupon")
    elif "group_by" not in arguments and fit.take("coupon"):
        arguments["group_by"] = "coupon"
    is_choice = _is_a_choice(fit)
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
        _take_limit(fit)
        if "option" not in fit.found:
            is_of_one = fit.has("among") and fit.has("word")  # "Qual deles vende mais?"
            arguments.setdefault("group_by", "variant" if is_of_one else "product")
    elif fit.has("how_many") and fit.has("units", "product") and not fit.found["named"]:
        arguments.setdefault("group_by", "product")  # Only then are the units counted.
        arguments["limit"] = MOST_ROWS
    methods = arguments.get("payment_methods", ())
    if len(methods) > 1 or (methods and fit.has("share")):
        arguments["group_by"] = "payment_method"
        if fit.has("share"):
            del arguments["payment_methods"]
    if fit.take("least") and not (is_choice and fit.has("compare")):
        _take_limit(fit)
        if "option" not in fit.found:
            arguments.setdefault("group_by", "product")
    if arguments.get("group_by") == "buyer" and (fit.has("product") or _asks_what_sold(fit)):
        arguments |= {"group_by": "product", "rank_by": "quantity", "include": None}
    if arguments.get("group_by") == "weekday" and fit.take("by_hour"):
        fit.found["also"] = {"group_by": "hour"}
    if arguments.get("group_by") in ("channel", "region") and fit.has(
        "state", "channel_name", "average"
    ):
        arguments["limit"] = MOST_ROWS
    if fit.has("last_time"):
        today = fit.today
        arguments["group_by"] = "day"
        fit.found["periods"] = [When((today - _MOST_DAYS_IN_A_SERIES * DAY + DAY, today))]
        return
    _sales_periods(fit)


def _is_a_choice(fit: Fit) -> bool:
    """ "Vendi mais em novembro ou em dezembro?" and "ontem foi melhor?" rank no products."""
    things = [m for m in fit.marks if m.kind in ("period", *PRODUCT_KINDS, *_PLACES)]
    periods = sum(mark.kind == "period" for mark in things)
    joined = sum(
        a.kind == b.kind == "word" and 0 < b.start - a.end < 5 and a.after not in JOINERS
        for a, b in pairwise(things)
    )
    if things and fit.take("among") and max(periods, len(things) - periods - joined) > 1:
        return True
    if any(
        m.kind == "most" and m.before in ("foi", "e", "esta") and m.after in ("", ",", "ou")
        for m in fit.marks
    ):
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
    if fit.has("most"):  # "Qual pedido foi o maior?" ranks no products.
        fit.objections += [m for m in fit.marks if m.kind == "order" and m.before == "qual"]
    if fit.has("mean", "average") and fit.has("units", "product") and not fit.has("margin"):
        fit.ask = Ask(_("I cannot work out that average. I can show the totals."))


def _takings(fit: Fit) -> None:
    """Chatter within the question may be its subject, as in "quanto foi o contador ontem?"."""
    _sales(fit)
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
    if fit.has("compare") and any(m.kind == "period" and m.before == "para" for m in fit.left):
        # "Caiu de novembro pra dezembro?" names two periods, and no range.
        fit.left = [
            replace(m, value=replace(m.value, edge="")) if m.kind == "period" else m
            for m in fit.left
        ]
    _read_second_half(fit)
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
    elif compares and max(len(periods), len(fit.found["named"])) < 2 and not _compares_groups(fit):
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
    return said and bool(fit.found["named"] or fit.has("most", "least", "period", *_PLACES))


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
    return is_last and follows and not fit.has("previous")


def _comparison(later: When, earlier: When, today: date) -> Comparison | None:
    period, wanted = as_period(later, today), as_period(earlier, today)
    comparisons: tuple[Comparison, ...] = ("previous", "year_before")
    return next((each for each in comparisons if period.before(each).first == wanted.first), None)


def _order(fit: Fit) -> None:
    """The reply tells all that is known of an order, so a name or one strange word does no harm."""
    clauses = {mark.clause for mark in fit.marks if mark.kind in ("order", "order_number")}
    strange = [m for m in fit.marks if m.kind == "unknown" and not m.text.istitle()]
    if sum(mark.clause in clauses for mark in strange) > 1:
        fit.ask = Ask(_("Of an order I know only its items, payment and shipping."))
    if fit.has("bought") and any(m.kind == "buyer" and m.value == "quem" for m in fit.marks):
        fit.ask = Ask(_("I keep no buyers' names or contacts. They are in your store's platform."))
    if numbers := fit.use([mark for mark in fit.left if mark.kind == "order_number"][:1]):
        fit.arguments["number"] = str(numbers[0].value)
    elif number := fit.amount(lambda amount: not amount.unit and amount.digits.isdigit()):
        fit.arguments["number"] = number.digits
    else:
        fit.ask = Ask(_("What is the order's number? I keep no buyers' names."))


def _orders(fit: Fit) -> None:
    arguments = fit.arguments
    if arguments.get("payment") == "pending":  # "Travado aguardando pagamento".
        arguments.pop("unshipped_over_business_days", None)
    elif fit.has("unshipped", "late", "stuck"):
        days = take_length(fit)
        if days is not None or "unshipped_over_business_days" not in arguments:
            arguments["unshipped_over_business_days"] = min(days or 0, 365)
        # What is to be shipped today, or on Monday, was placed on any day.
        ends = {mark.end + 1 for mark in fit.marks if mark.kind == "unshipped"}
        asking = {mark.clause for mark in fit.marks if mark.kind in ("unshipped", "late", "stuck")}
        dates = [mark for mark in fit.left if mark.kind == "period"]
        ahead = [m for m in dates if m.value.ahead and (m.start in ends or m.clause < min(asking))]
        fit.use([*ahead, *(mark for mark in dates if mark.value.named == "today")])
    take_places(fit, may_group=False)
    while bound := fit.amount(lambda a: (a.is_floor or a.is_ceiling) and a.may_be_money):
        arguments[f"{'min' if bound.is_floor else 'max'}_total_cents"] = max(bound.bound(100), 0)
    _take_limit(fit)
    if fit.has("cancelled") and fit.has("refunds"):  # Either of the two, and not both at once.
        fit.found["also"] = {"payment": arguments.pop("payment", None), "status": None}
    fit.found["periods"] = take_past(fit)
    # "Enviados ontem" gives the day of shipping, and "os de ontem, enviados" that of the order.
    kinds = [mark.kind for mark in fit.marks if mark.kind in ("period", "shipped", "delivered")]
    if fit.found["periods"] and arguments.get("fulfilment") and kinds[0] != "period":
        arguments["dated_by"] = arguments.pop("fulfilment")


def _products(fit: Fit) -> None:
    arguments = fit.arguments
    take_products(fit)
    _take_option(fit)
    is_sequel = any(mark.start < 0 and mark.text for mark in fit.marks)
    # In "tem produto dando prejuízo? por quanto ele sai?", it points within the message.
    own = min((m.clause for m in fit.marks if m.kind == "product"), default=inf)
    points = any(m.kind == "those" and m.value != "it" and m.clause <= own for m in fit.marks)
    fit.found["those"] = points and not (fit.found["named"] or is_sequel)
    if fit.has("margin", "low_margin", "below_cost") and (
        bound := fit.amount(lambda a: a.is_ceiling and a.unit != "money" and a.value <= 100)
    ):
        arguments["margin_below_pct"] = float(bound.value)
    if fit.has("margin", "cost", "profit", "left_over") and not fit.has("stock_value"):
        fit.take("profit")
        arguments.setdefault("sort", "most_margin" if fit.take("most") else "least_margin")
    if fit.has("price", "all") and fit.found["named"]:  # Then each variant is listed.
        fit.found.pop("option", None)
    if fit.has("cost", "price") and fit.found["named"]:  # "Quanto pago ao fornecedor" is a cost.
        arguments.pop("group_by", None)
    if fit.has("stock", "have", "units") and fit.take("most"):
        arguments.setdefault("sort", "most_stock")
    if fit.has("money") and not fit.has("product", "idle", "period") and fit.take("stuck"):
        arguments |= {"min_stock": 1, "sort": "stock_cost"}
    arguments |= take_conditions(fit)
    if fit.has("stock") and fit.take("revenue"):  # "O estoque em reais".
        arguments["sort"] = "stock_cost"
    if "max_price_cents" in arguments or "min_price_cents" in arguments:
        fit.use([mark for mark in fit.left if mark.kind == "sold" and mark.before == "para"])
    if (
        fit.found["named"]
        and fit.take("promotion", "discount")
        and not fit.has("below_cost", "margin", "profit", "left_over")
    ):
        arguments["on_sale"] = True
    if fit.has("margin") and (least := fit.amount(lambda a: a.is_floor and a.unit == "percent")):
        arguments |= {"sort": "most_margin", "limit": MOST_ROWS}
        fit.found["margin_above"] = least.value
    if fit.has("lasts") and fit.found["named"]:
        fit.take("lasts", "running_out", "sold")
        for first, last in (when.past for when in take_past(fit)[:1] if when.past):
            arguments |= {"pace_from": first.isoformat(), "pace_to": last.isoformat()}
    elif fit.has("running_out") and fit.has("sold_out"):
        fit.take("running_out")
        arguments |= {"max_stock": _LOW_STOCK, "sort": "least_stock"}
    elif (
        fit.has("low_stock")
        or (fit.has("running_out") and "max_stock" in arguments)
        or any(m.kind == "running_out" and "quase" in m.value for m in fit.marks)
    ):
        fit.take("running_out", "reorder")
        arguments |= {"max_stock": arguments.get("max_stock", _LOW_STOCK), "sort": "least_stock"}
    elif fit.take("running_out", "reorder", "lasts") or fit.has("reorder"):
        arguments.pop("max_stock", None)
        if arguments.get("group_by") == "supplier":  # An order needs its products, not totals.
            del arguments["group_by"]
        days = _days_ahead(fit) or (30 if fit.has("reorder") or fit.found["named"] else 7)
        arguments |= {"runs_out_within_days": min(days, 365), "active": True}
    if fit.has("stuck"):  # "Até quando a fábrica está parada?"
        fit.objections += [mark for mark in fit.marks if mark.kind == "when"]
    if fit.has("idle", "stuck") or (fit.has("value") and fit.has("stock")):
        arguments.setdefault("sort", "stock_cost")
    if fit.has(
        "below_cost",
        "low_margin",
        "margin",
        "idle",
        "on_sale",
        "price",
        "cost",
        "stock_value",
        "profit",
        "left_over",
        "cheapest",
        "dearest",
    ):
        fit.take("sold", "promotion")
    if fit.has(
        "cheapest", "dearest", "most_stock", "low_stock", "idle", "low_margin", "high_margin"
    ):
        _take_limit(fit)
    _for_today(fit)


def _what_if(fit: Fit) -> None:
    """The margin that a discount or a price would leave."""
    take_products(fit)
    if percent := fit.amount(lambda amount: amount.unit == "percent"):
        sign = -1 if fit.take("raise") or percent.relation == "plus" else 1
        fit.found["supposed"] = Discount(ppm=sign * to_ppm(min(percent.value, Decimal(100))))
    elif money := fit.amount(lambda amount: amount.may_be_money and amount.value > 0):
        is_more = bool(fit.take("raise")) or money.relation == "plus"
        is_less = money.relation == "minus" or fit.has("discount", "lower", "remove", "give")
        if money.relation == "to" or not (is_more or is_less):
            fit.found["supposed"] = Price(money.cents)
        else:
            fit.found["supposed"] = Discount(amount_cents=-money.cents if is_more else money.cents)


class Price(NamedTuple):
    """A new list price, which unlike a sale price may be above the old one."""

    cents: int

    def apply(self, list_cents: int) -> int:
        return self.cents


def _days_ahead(fit: Fit) -> int | None:
    for mark in fit.left:
        if mark.kind == "period" and (when := mark.value).ahead:
            fit.use([mark])
            days: int = when.length or max((when.ahead[1] - fit.today).days + 1, 7)
            return days
    return None


def _offers(fit: Fit) -> None:
    if named := fit.take("coupon_code", "new_code", "promotion_name")[:1]:
        fit.arguments["text"] = named[0].value[0].label
        fit.arguments.pop("state", None)
        if fit.has("question", "which", "how_many"):  # The reply gives all of its terms.
            fit.take(*_OF_AN_OFFER)
    elif not fit.has("all", "ends_when"):
        fit.arguments.setdefault("state", "running")
    if not named and fit.has("the_promotion") and (fit.has("share", "product", "ends_when")):
        fit.take(*PRODUCT_KINDS, "unknown", "product")  # Each is listed by name, with its terms.
    if not named and (fit.has("promotion") == fit.has("coupon")):
        fit.take("coupon", "promotion")
        fit.arguments["kind"], fit.found["also"] = "promotion", {"kind": "coupon"}
    _for_today(fit)


def _for_today(fit: Fit) -> None:
    """ "Hoje" adds nothing to "o resumo de hoje", or to "valeu, por hoje é só"."""
    fit.use([mark for mark in fit.left if mark.kind == "period" and mark.value.named == "today"])


def _shoppers(fit: Fit) -> None:
    if not fit.has("which", "how_many", "most", "agents", "list") or fit.has(
        "how_to"
    ):  # "Uma cliente perguntou..."
        fit.objections += fit.marks
    name = next((when.named or "" for when in take_past(fit)), "this_week")
    if name.endswith(("day", "_week", "_month")):
        fit.arguments["period"] = name
    else:
        fit.ask = Ask(
            _("Which period do you want?"), [_("Today"), _("This month"), _("Last month")]
        )


def _history(fit: Fit) -> None:
    for when in take_past(fit)[:1]:
        assert when.past
        fit.arguments |= {"since": when.past[0].isoformat(), "until": when.past[1].isoformat()}


READERS: dict[str, Reader] = {
    "sales": _sales,
    "takings": _takings,
    "order": _order,
    "orders": _orders,
    "order_list": _orders,
    "products": _products,
    "what_if": _what_if,
    "offers": _offers,
    "history": _history,
    "briefing": _for_today,
    "thanks": _for_today,
    "shoppers": _shoppers,
}

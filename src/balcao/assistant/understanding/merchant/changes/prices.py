"""Reads a change of list prices."""

import re
from typing import Any

from balcao.assistant.understanding.amounts import Amount
from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import PRODUCT_KINDS
from balcao.assistant.understanding.merchant.changes.terms import (
    ORDERS,
    is_plain,
    percent_or_reais,
    price_or_stock,
    take_ending,
    take_new_price,
    take_percent,
    take_selection,
)
from balcao.assistant.understanding.plans import Ask
from balcao.core.i18n import _

_SIGNS = {"plus": 1, "minus": -1}
#: "Bota pra 12" may be a price or a count, and "bota a 12" is a price.
_MAY_COUNT = re.compile(r"pa?ra|p/", re.I)
_OF_THE_PAST = ("estava", "era", "custava", "was")


def read_reprice(fit: Fit) -> None:
    arguments = fit.arguments
    take_ending(fit)
    if sum(mark.kind == "amount" for mark in fit.left) > 1:  # "Era 67,90" alone is the new price.
        fit.use([m for m in fit.left if m.kind == "amount" and m.before in _OF_THE_PAST])
    up = fit.take("raise", "add") or (fit.has("amount", "light") and fit.take("dearest"))
    down = [] if up else fit.take("lower", "remove", "cheapest")
    sign = 1 if up else -1 if down else 0
    if fit.has("times_cost") and (times := fit.amount(lambda amount: amount.unit == "times")):
        fit.take("times_cost")
        arguments["markup"] = float(times.value)
    elif fit.has("margin") and (
        margin := fit.amount(lambda a: a.unit == "percent" and a.value < 100)
    ):
        fit.take("margin", "profit")
        arguments["markup"] = round(float(100 / (100 - margin.value)), 4)
    elif percent := take_percent(fit):
        sign = sign or _SIGNS.get(percent.relation, 0)
        arguments["percent"] = float(sign * percent.value)
        fit.ask = None if sign else _up_or_down()
    elif price := take_new_price(fit) or _take_raised_price(fit):
        arguments["price_cents"] = price.cents
        is_from_a_price = any(m.kind == "amount" and m.value.unit == "money" for m in fit.marks)
        is_bare = not (is_from_a_price or sign or fit.has(*ORDERS, "price", "value"))
        if is_bare and any(m.value is price and _MAY_COUNT.match(m.text) for m in fit.marks):
            fit.ask = price_or_stock()
    elif money := fit.amount(lambda amount: amount.may_be_money and is_plain(amount)):
        sign = sign or _SIGNS.get(money.relation, 0)
        if (
            any(m.value is money and m.before in ("a", "por", "para") for m in fit.marks)
            and sign < 0
        ):
            fit.ask = Ask(_("A price must be above zero."))
        elif not sign and money.relation == "of" and not money.unit:
            fit.ask = Ask(_("What should the new price be?"))  # "O de 500" may be a size.
        elif not sign:
            arguments["price_cents"] = money.cents
        elif money.unit:
            arguments["amount_cents"] = sign * money.cents
        else:
            fit.ask = percent_or_reais(money)
    elif "ending" not in arguments:
        question = _("Should the price go up or down, and by how much?")
        fit.ask = Ask(_("By how much?"), ["5%", "10%"]) if sign else Ask(question)
    fit.use([m for m in fit.left if m.kind == "period" and _is_from_today(m.value)])
    take_selection(fit)


def _take_raised_price(fit: Fit) -> Amount | None:
    """The "up to" of "put it up to 119.90" is no ceiling."""
    said = [m for m in fit.left if m.kind == "amount" and m.text.lower().startswith("up to")]
    return fit.use(said)[0].value if said and said[0].value.may_be_money else None


def read_same_price(fit: Fit) -> None:
    """As in "deixa a dourada no mesmo preço da branca" and "iguala a dourada com a branca"."""
    named = [mark for mark in fit.left if mark.kind in PRODUCT_KINDS]
    cue = fit.take("same_price")[0]
    is_before = any(mark.start < cue.start for mark in named)
    links = [at for at, word in enumerate(fit.marks) if word.after == "com" and word in named]
    middle = cue.start if is_before or not links else fit.marks[links[0]].end
    fit.found["priced_like"] = fit.use([mark for mark in named if mark.start > middle])
    take_selection(fit)
    if not (fit.found["priced_like"] and fit.found["named"]):
        fit.ask = Ask(_("What should the new price be?"))


def _is_from_today(when: Any) -> bool:
    return bool(when.named == "today" and when.edge == "since")


def _up_or_down() -> Ask:
    return Ask(_("Should the price go up or down?"), [_("Raise it"), _("Lower it")])

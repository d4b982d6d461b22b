"""Reads a new promotion or coupon, new terms for one, or an order to switch one on or off."""

import re
from dataclasses import replace
from itertools import takewhile
from typing import Any

from balcao.assistant.understanding.amounts import Amount
from balcao.assistant.understanding.date_ranges import looking_ahead
from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark
from balcao.assistant.understanding.merchant.changes.terms import (
    is_plain,
    percent_or_reais,
    price_or_stock,
    take_ending,
    take_new_price,
    take_percent,
    take_relatives,
    take_selection,
)
from balcao.assistant.understanding.merchant.notes import unreadable_rule
from balcao.assistant.understanding.merchant.questions.terms import for_today
from balcao.assistant.understanding.period_forms import WEEKDAYS
from balcao.assistant.understanding.plans import Ask
from balcao.core.i18n import _
from balcao.text.folding import fold

_OFFERS = ("promotion", "coupon", "discount", "on_sale")
#: In a shop, "dá 10%" and "faz 10%" are discounts.
_GIVING = ("da", "faz", "fazer", "faca")
_WEEKDAY = "|".join(WEEKDAYS)
_RECURS = re.compile(rf"\b(?:(?:tod[oa]|every) (?:{_WEEKDAY})|(?:{_WEEKDAY})s)\b")


def no_weekly_offer() -> Ask:
    return Ask(_("An offer cannot repeat each week. When should it start and end?"))


def _take_dates(fit: Fit) -> None:
    marks = fit.take("period")
    # Beside dates, "Black Friday" is only the occasion.
    dated = [mark for mark in marks if "black" not in mark.text.lower() or mark.value.edge] or marks
    moments = looking_ahead([mark.value for mark in dated], fit.today)
    if moments is None:
        fit.ask = Ask(_("I could not make out those dates. When should it start and end?"))
    if any(_RECURS.search(f"{mark.before} {fold(mark.text)}") for mark in fit.marks):
        fit.use([mark for mark in fit.left if mark.kind in ("unknown", "all")])
        fit.ask = no_weekly_offer()
    fit.arguments |= moments or {}


def _take_discount(fit: Fit) -> None:
    if off := [m for m in fit.left if m.kind == "amount" and m.after == "off" and not m.value.unit]:
        fit.arguments["discount_pct"] = float(fit.use(off[:1])[0].value.value)
    elif fit.take("half"):
        fit.arguments["discount_pct"] = 50.0
    elif percent := take_percent(fit):
        fit.arguments["discount_pct"] = float(percent.value)
    elif money := fit.amount(lambda amount: amount.may_be_money and is_plain(amount)):
        fit.arguments["amount_cents"] = money.cents
        if not money.unit:
            fit.ask = percent_or_reais(money)
    elif not fit.arguments.get("free_shipping"):
        fit.ask = Ask(_("How large should the discount be?"), ["10%", "15%", "20%"])


def _is_a_margin(amount: Amount, fit: Fit) -> bool:
    """Whether "margem" is the cue nearest to it, on either side."""
    marks = [mark for mark in fit.marks if mark.kind != "floor"]
    at = next(place for place, mark in enumerate(marks) if mark.value is amount)
    near = marks[max(at - 1, 0) : at + 2]
    is_beside = any(m.kind == "margin" and m.clause == marks[at].clause for m in near)
    is_only = sum(mark.kind == "amount" for mark in marks) == 1 and not fit.has("deepest")
    return amount.unit == "percent" and is_beside and not is_only


def _take_occasion(fit: Fit) -> None:
    """An offer's opening words may be its title, as in "Volta às aulas: 10% em cadernos"."""
    own = [mark for mark in fit.marks if mark.kind in ("amount", *PRODUCT_KINDS, "all")]
    opening = [m for m in fit.left if m.clause < min((each.clause for each in own), default=0)]
    title = [mark for mark in opening if mark.kind in ("unknown", "back", "chatter", "occasion")]
    is_an_offer = fit.has(*_OFFERS, "period") or not fit.has("price", "set")
    if (
        is_an_offer
        and any(m.kind in ("unknown", "occasion") for m in title)
        and not fit.found.get("title")
    ):
        fit.found["title"] = fit.use(title)


def _take_audience(fit: Fit) -> None:
    """For whom or for what a coupon is, which is no part of its terms: "pra minha prima"."""
    words = [m for m in fit.left if m.kind in ("unknown", "back")]
    is_for_some = fit.has("unlisted", "buyer") or not fit.has("amount")
    fit.use([m for m in words if is_for_some or m.before in ("meu", "minha", "meus", "minhas")])


def _take_plain_price(fit: Fit) -> Amount | None:
    """In "queima o planner, põe 49,90" and "preço promocional de 49,90", it is no discount."""
    is_a_price = fit.has("clearing") and fit.has("set") and not fit.has("discount", "lower")
    is_a_price |= any(m.kind == "price" and m.after == "promocional" for m in fit.marks)
    return fit.amount(lambda amount: is_a_price and amount.unit == "money" and is_plain(amount))


def read_new_promotion(fit: Fit) -> None:
    arguments = fit.arguments
    for cue in fit.take("called")[:1]:
        after = (m for m in fit.marks if m.start > cue.start and m.clause == cue.clause)
        after = (mark for mark in after if (mark.start < 0) == (cue.start < 0))
        fit.found["title"] = fit.use(list(takewhile(lambda m: m.kind != "amount", after)))
    _take_occasion(fit)
    take_ending(fit)
    is_discount = fit.has("discount", "promotion", "on_sale", "give", "lower", "remove", "half")
    is_discount = is_discount or any(m.kind == "amount" and m.before in _GIVING for m in fit.marks)
    is_discount = is_discount or bool(fit.has("period") and fit.take("cheapest"))
    if fit.has("margin") and (least := fit.amount(lambda a: _is_a_margin(a, fit))):
        fit.take("not")  # "Sem ficar abaixo de 25% de margem".
        arguments["min_margin_pct"] = float(least.value)
    ceiling = fit.amount(lambda a: a.unit == "percent" and a.relation in ("at_most", "capped"))
    if ceiling or fit.has("deepest"):
        fit.take("deepest")
        arguments |= {"up_to": True, "discount_pct": ceiling and float(ceiling.value)}
        if ceiling and not fit.has("create", "set", "give", "promotion", "period"):
            fit.ask = unreadable_rule()  # "Desconto de até 15% na Nike" may be a limit.
    elif price := take_new_price(fit) or _take_plain_price(fit):
        arguments["price_cents"] = price.cents
        if fit.has("discount") and not price.unit:  # "O desconto de 15 pra 20" is no price.
            fit.objections += [mark for mark in fit.marks if mark.value is price]
    else:
        _take_discount(fit)
        if not is_discount and "discount_pct" not in arguments and not fit.has("period"):
            fit.ask = price_or_stock()  # "Coloca 15 na agulha".
        elif not (is_discount or (fit.has("period") and "discount_pct" in arguments)):
            fit.ask = Ask(_("Is that a discount or a rise?"), [_("A discount"), _("Raise it")])
    if not fit.has("discount", "promotion", "amount") or not fit.has("only"):
        fit.take("on_sale")
    take_selection(fit)
    _take_dates(fit)


def read_new_coupon(fit: Fit) -> None:
    arguments = fit.arguments
    for mark in fit.take("once")[:1]:
        arguments["per_customer"] = mark.number or 1
    for mark in fit.take("max_uses")[:1]:
        arguments["max_uses"] = mark.number
    codes = fit.use([mark for mark in fit.left if mark.kind in ("new_code", "coupon_code")][:1])
    least = fit.amount(lambda amount: amount.may_be_money and amount.is_floor)
    if not least and (cue := next((m for m in fit.marks if m.kind == "minimum_order"), None)):
        following = [m for m in fit.left if m.kind == "amount" and m.start > cue.start][:1]
        least = fit.use(following)[0].value if following else None
    if least:
        arguments["min_order_cents"] = least.cents
    fit.use([m for m in fit.left if m.kind == "except" and m.after[:1].isdigit()])  # "Tirando 50".
    _take_discount(fit)
    _take_audience(fit)
    take_selection(fit, all_if_none=True)
    _take_dates(fit)
    if codes and codes[0].kind == "coupon_code":
        question = _("There is already a coupon {code}. Choose another code.", code=codes[0].text)
        fit.ask = Ask(question)
    elif codes:
        arguments["code"] = codes[0].text.upper()
    elif not fit.ask:
        size = arguments.get("discount_pct") or arguments.get("amount_cents", 0) / 100
        example = _("code SAVE{size}", size=f"{size:.0f}" if size else "")
        fit.ask = Ask(_("What should the coupon's code be?"), [example])


def read_switch_offers(fit: Fit) -> None:
    """Other words narrow the choice by the offer's name, so a wrong one finds nothing."""
    select: dict[str, Any] = {"active": not fit.arguments.get("active")}
    take_relatives(fit)
    for_today(fit)
    if fit.take("lapsed"):
        select["expired"] = True
    if named := fit.take("coupon_code", "new_code", "promotion_name")[:1]:
        select["text"] = named[0].value[0].label
    elif brands := [mark for mark in fit.left if mark.kind == "brand"][:1]:
        select["brand"] = fit.use(brands)[0].value[0].value
        fit.take("category")
    elif words := fit.use(_beside_the_offer(fit)):
        select["text"] = " ".join(mark.text for mark in words)[:200]
    elif "expired" not in select and not fit.has("all") and not _is_plural(fit):
        fit.found["the_only_one"] = fit.arguments.get("kind") != "coupon" and select["active"]
        if not fit.found["the_only_one"]:
            fit.ask = Ask(_("Which one? Give its name or code."))
    if named and named[0].kind == "coupon_code" and named[0].after in ("a", "o"):
        # "Desativa o VIP20 a parceria acabou".
        fit.use(
            [m for m in fit.left if m.kind in ("unknown", "sold_out") and m.start > named[0].end]
        )
    if "text" in select:  # Why it is switched off, as in "que vazou", changes nothing.
        leaks = [mark for mark in fit.marks if mark.kind == "write_off"]
        told = [m for m in fit.left if any(m.clause == it.clause for it in leaks)]
        fit.use([mark for mark in told if mark.kind in ("unknown", "channel_name")])
        fit.use([mark for mark in fit.left if mark.kind == "unknown" and mark.before == "que"])
    fit.arguments["select"] = select


def read_new_terms(fit: Fit) -> None:
    """As in "passa a promoção de 15 pra 18%"."""
    if codes := fit.take("coupon_code")[:1]:
        fit.use(fit.left)
        fit.found["is_refused"] = True
        fit.ask = Ask(
            _("I cannot edit an offer's terms. I can switch it off and create another."),
            [_("Switch off the coupon {code}", code=codes[0].value[0].label)],
        )
        return
    size = fit.amount(lambda a: a.relation == "to" and a.unit in ("percent", ""))
    if size := size or fit.amount(lambda a: not a.relation and a.unit == "percent"):
        fit.amount(lambda amount: amount.relation == "of")
        fit.arguments["discount_pct"] = float(size.value)
    fit.left = [
        replace(m, value=replace(m.value, edge=m.value.edge or "until"))
        if m.kind == "period"
        else m
        for m in fit.left
    ]
    _take_dates(fit)
    read_switch_offers(fit)


def _beside_the_offer(fit: Fit) -> list[Mark]:
    clauses = {mark.clause for mark in fit.marks if mark.kind in _OFFERS}
    return [m for m in fit.left if m.kind in ("unknown", *PRODUCT_KINDS) and m.clause in clauses]


def _is_plural(fit: Fit) -> bool:
    return any(m.kind in ("promotion", "coupon") and m.value.endswith("s") for m in fit.marks)

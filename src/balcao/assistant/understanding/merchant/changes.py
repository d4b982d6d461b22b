"""Reads the amounts, dates and products of a request to change the store."""

import re
from dataclasses import replace
from decimal import Decimal
from itertools import takewhile
from typing import Any

from balcao.assistant.understanding.amounts import Amount
from balcao.assistant.understanding.fitting import Fit, Reader
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark
from balcao.assistant.understanding.merchant.choosing import take_conditions, take_products
from balcao.assistant.understanding.merchant.notes import unreadable_rule
from balcao.assistant.understanding.merchant.questions import take_past
from balcao.assistant.understanding.periods import looking_ahead
from balcao.assistant.understanding.plans import Ask
from balcao.core.i18n import _

_OFFERS = ("promotion", "coupon", "discount", "on_sale")
_ORDERS = tuple(
    """raise lower remove write_off set create give arrived add counted zero ends_in
    rounding becomes extend""".split()  # noqa: SIM905
)
_TAKING_OUT = ("da baixa", "dar baixa", "de baixa")
#: In a shop, "dá 10%" and "faz 10%" are discounts.
_GIVING = ("da", "faz", "fazer", "faca")
_THE = ("nas", "nos", "das", "dos")
_SIGNS = {"plus": 1, "minus": -1}
#: "Bota pra 12" may be a price or a count, and "bota a 12" is a price.
_MAY_COUNT = re.compile(r"pa?ra|p/", re.I)
_OF_A_PRICE = re.compile(r"(?:a|por) ", re.I)
_HAPPENED = re.compile(r"\w{3,}(?:ou|iu|ei|aram|eram|iram)")
_OF_THE_PAST = ("estava", "era", "custava", "was")


def _if_ordered(reader: Reader) -> Reader:
    """With no verb, "caneca por 25" is an order only if it neither asks nor tells of a sale."""

    def read(fit: Fit) -> None:
        _take_what_is_denied(fit)
        reader(fit)
        if (fit.arguments.get("discount_pct") or -fit.arguments.get("percent", 0)) >= 100:
            fit.ask = Ask(_("A discount must be under 100%. How large should it be?"))
        tells = any(m.kind == "sold" and m.value.endswith(("i", "u", "mos")) for m in fit.marks)
        is_implied = not fit.has(*_ORDERS) and all(mark.start >= 0 for mark in fit.marks)
        if is_implied and (tells or fit.has("question", "tell")):
            fit.objections += [mark for mark in fit.marks if mark.kind == "amount"]

    return read


def _take_what_is_denied(fit: Fit) -> None:
    """The second amount of "tem 14, não 16" and of "12 em vez de 15"."""
    amounts = [mark for mark in fit.left if mark.kind == "amount"]
    fit.use([m for m in amounts if m.before == "vez"])
    for mark in amounts if len(amounts) == 2 else ():
        if denial := [m for m in fit.left if m.kind == "not" and m.end + 1 == mark.start]:
            fit.use([*denial, mark])


def _take_selection(fit: Fit, *, may_be_on_sale: bool = True, all_if_none: bool = False) -> None:
    take_products(fit)
    _take_relatives(fit)
    fit.objections += [m for m in fit.left if m.kind == "chatter" and _narrows(m, fit)]
    starts = {mark.start - 1 for mark in fit.found["named"]}  # The "duas" of "nas duas canecas".
    fit.use([m for m in fit.left if m.kind == "amount" and m.end in starts and m.before in _THE])
    fit.use([m for m in fit.left if m.kind == "limit" and m.end in starts and not fit.has("most")])
    select = take_conditions(fit, may_be_on_sale=may_be_on_sale)
    if fit.found["named"] and fit.has("all"):  # "Todos os tamanhos".
        fit.take("size", "colour", "option_name")
    is_all = fit.has("all") and not fit.has("those")
    if not (fit.found["named"] or select or is_all or all_if_none):
        if fit.has("those"):
            fit.found["those"] = True
        else:
            fit.ask = fit.ask or Ask(
                _("On which products? Name a product, a brand or a category."),
                [_("The whole store")],
            )
    fit.arguments["select"] = select


def _narrows(word: Mark, fit: Fit) -> bool:
    """An everyday word may tell which product is meant, as in "the meeting table"."""
    return any(
        (word.before == "the" and word.end + 1 == mark.start)
        or (word.before == "de" and mark.end + len(" de ") == word.start)
        for mark in fit.found["named"]
    )


def _take_relatives(fit: Fit) -> None:
    """The "o que" of "tudo o que está parado" asks nothing."""
    fit.use([m for m in fit.left if m.kind == "which" and m.before not in ("", ",", "e")])


def _is_plain(amount: Amount) -> bool:
    return not (amount.is_floor or amount.is_ceiling)


def _take_percent(fit: Fit) -> Amount | None:
    return fit.amount(lambda amount: amount.unit == "percent" and _is_plain(amount))


def _take_new_price(fit: Fit) -> Amount | None:
    """In "de 289,90 por 199,90", the second."""
    price = fit.amount(lambda amount: amount.may_be_money and amount.relation == "to")
    if price:
        fit.take("rounding")
        fit.amount(lambda amount: amount.may_be_money and amount.relation == "of")
        fit.use([m for m in fit.left if m.kind == "amount" and m.text.lower().startswith("pass")])
    return price


def _take_ending(fit: Fit) -> None:
    if endings := fit.take("ending", "ends_in"):
        fit.take("rounding")
        if endings[0].value > 99:
            fit.objections += endings
        fit.arguments["ending"] = 90 if endings[0].value == 9 else endings[0].value
    elif fit.has("rounding") and (cents := fit.amount(lambda amount: 0 < amount.value < 1)):
        fit.take("rounding")
        fit.arguments["ending"] = cents.cents


def _reprice(fit: Fit) -> None:
    arguments = fit.arguments
    _take_ending(fit)
    if not fit.has("wait"):  # "Errei, era 67,90" gives the new price.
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
    elif percent := _take_percent(fit):
        sign = sign or _SIGNS.get(percent.relation, 0)
        arguments["percent"] = float(sign * percent.value)
        fit.ask = None if sign else _up_or_down()
    elif price := _take_new_price(fit):
        arguments["price_cents"] = price.cents
        is_bare = not (price.unit or sign or fit.has(*_ORDERS, "price", "value"))
        if is_bare and any(m.value is price and _MAY_COUNT.match(m.text) for m in fit.marks):
            fit.ask = Ask(_("Is that its price or its stock?"), [_("Price"), _("Stock")])
    elif money := fit.amount(lambda amount: amount.may_be_money and _is_plain(amount)):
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
            number = money.digits
            fit.ask = Ask(_("In percent or in reais?"), [f"{number}%", f"R$ {number}"])
    elif "ending" not in arguments:
        question = _("Should the price go up or down, and by how much?")
        fit.ask = Ask(_("By how much?"), ["5%", "10%"]) if sign else Ask(question)
    fit.use([m for m in fit.left if m.kind == "period" and _is_from_today(m.value)])
    _take_selection(fit)


def _is_from_today(when: Any) -> bool:
    return bool(when.named == "today" and when.edge == "since")


def _up_or_down() -> Ask:
    return Ask(_("Should the price go up or down?"), [_("Raise it"), _("Lower it")])


def _take_dates(fit: Fit) -> None:
    marks = fit.take("period")
    # Beside dates, "Black Friday" is only the occasion.
    dated = [mark for mark in marks if "black" not in mark.text.lower() or mark.value.edge] or marks
    moments = looking_ahead([mark.value for mark in dated], fit.today)
    if moments is None:
        fit.ask = Ask(_("I could not make out those dates. When should it start and end?"))
    fit.arguments |= moments or {}


def _take_discount(fit: Fit) -> None:
    if off := [m for m in fit.left if m.kind == "amount" and m.after == "off" and not m.value.unit]:
        fit.arguments["discount_pct"] = float(fit.use(off[:1])[0].value.value)
    elif fit.take("half"):
        fit.arguments["discount_pct"] = 50.0
    elif percent := _take_percent(fit):
        fit.arguments["discount_pct"] = float(percent.value)
    elif money := fit.amount(lambda amount: amount.may_be_money and _is_plain(amount)):
        fit.arguments["amount_cents"] = money.cents
        if not money.unit:
            number = money.digits
            fit.ask = Ask(_("In percent or in reais?"), [f"{number}%", f"R$ {number}"])
    elif not fit.arguments.get("free_shipping"):
        fit.ask = Ask(_("How large should the discount be?"), ["10%", "15%", "20%"])


def _is_a_margin(amount: Amount, fit: Fit) -> bool:
    """Whether "margem" is the cue nearest to it, on either side."""
    marks = [mark for mark in fit.marks if mark.kind != "floor"]
    at = next(place for place, mark in enumerate(marks) if mark.value is amount)
    is_beside = any(mark.kind == "margin" for mark in marks[max(at - 1, 0) : at + 2])
    is_only = sum(mark.kind == "amount" for mark in marks) == 1 and not fit.has("deepest")
    return amount.unit == "percent" and is_beside and not is_only


def _take_occasion(fit: Fit) -> None:
    """An offer's opening words may be its title, as in "Volta às aulas: 10% em cadernos"."""
    own = [mark for mark in fit.marks if mark.kind in ("amount", *PRODUCT_KINDS, "all")]
    opening = [m for m in fit.left if m.clause < min((each.clause for each in own), default=0)]
    title = [mark for mark in opening if mark.kind in ("unknown", "back", "chatter")]
    is_an_offer = fit.has(*_OFFERS, "period") or not fit.has("price", "set")
    if is_an_offer and any(mark.kind == "unknown" for mark in title) and not fit.found.get("title"):
        fit.found["title"] = slice(fit.use(title)[0].start, title[-1].end)


def _take_audience(fit: Fit) -> None:
    """For whom or for what a coupon is, which is no part of its terms: "pra minha prima"."""
    words = [m for m in fit.left if m.kind in ("unknown", "back")]
    is_for_some = fit.has("unlisted", "buyer") or not fit.has("amount")
    fit.use([m for m in words if is_for_some or m.before in ("meu", "minha", "meus", "minhas")])


def _new_promotion(fit: Fit) -> None:
    arguments = fit.arguments
    for cue in fit.take("called")[:1]:
        after = (m for m in fit.marks if m.start > cue.start and m.clause == cue.clause)
        title = fit.use(list(takewhile(lambda m: m.kind != "amount", after)))
        fit.found["title"] = slice(title[0].start, title[-1].end) if title else None
    _take_occasion(fit)
    _take_ending(fit)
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
    elif price := _take_new_price(fit):
        arguments["price_cents"] = price.cents
        if fit.has("discount") and not price.unit:  # "O desconto de 15 pra 20" is no price.
            fit.objections += [mark for mark in fit.marks if mark.value is price]
    else:
        _take_discount(fit)
        if not (is_discount or (fit.has("period") and "discount_pct" in arguments)):
            fit.ask = Ask(_("Is that a discount or a rise?"), [_("A discount"), _("Raise it")])
    if not fit.has("discount", "promotion", "amount") or not fit.has("only"):
        fit.take("on_sale")
    _take_selection(fit)
    _take_dates(fit)


def _new_coupon(fit: Fit) -> None:
    arguments = fit.arguments
    for mark in fit.take("once")[:1]:
        arguments["per_customer"] = mark.value if isinstance(mark.value, int) else 1
    for mark in fit.take("max_uses")[:1]:
        arguments["max_uses"] = mark.value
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
    _take_selection(fit, all_if_none=True)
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


def _stock_change(fit: Fit) -> None:
    count = fit.amount(lambda amount: amount.is_count and amount.relation == "to")
    is_target = count is not None
    if not any(m.kind in ("stock", "units") and m.start >= 0 for m in fit.marks):
        fit.objections += [m for m in fit.marks if m.value is count and _OF_A_PRICE.match(m.text)]
    count = count or fit.amount(lambda amount: amount.is_count and _is_plain(amount))
    if count is None and any(
        m.kind in PRODUCT_KINDS and m.before in ("um", "uma") for m in fit.marks
    ):
        count = Amount(Decimal(1), "units", "", "1")
    more, fewer = fit.take("arrived", "add", "raise"), fit.take("remove", "lower", "write_off")
    if fewer:  # "Vendi 2 no balcão, tira do estoque".
        fit.take("sold", "channel_name", "lapsed")
    if fit.has("stock", "write_off") and (more or fewer):  # "Molharam 3", "1 pra sorteio".
        unknown = [mark for mark in fit.left if mark.kind == "unknown"]
        fit.use([m for m in unknown if _HAPPENED.fullmatch(m.value) or m.before == "para"])
    if any(mark.value in _TAKING_OUT or mark.kind == "remove" for mark in fewer) and all(
        m.kind == "arrived" for m in more
    ):
        more = []  # "Tira 2, vieram quebrados".
    is_total = any(m.kind == "amount" and m.before == "com" for m in fit.marks)
    if is_total and all(mark.kind == "arrived" for mark in more) and not fit.has("packaging"):
        more = []  # "Voltaram, tô com 12".
    if fit.take("zero"):
        fit.arguments["stock"] = 0
        fit.take("sold_out")
    elif (
        count is None
        or (more and fewer)
        or ((more or fewer) and not count.value)
        or (count.relation == "minus" and not fewer)
    ):
        fit.ask = Ask(_("How many units?"))
    elif (more or fewer or count.relation == "plus") and not (is_target and not fit.has("arrived")):
        fit.arguments["stock_delta"] = int(-count.value if fewer else count.value)
    else:
        fit.arguments["stock"] = int(count.value)
    fit.use([m for m in fit.left if m.kind == "period" and m.value.named in ("today", "yesterday")])
    _take_senders(fit)
    _take_selection(fit)


def _take_senders(fit: Fit) -> None:
    """In "chegou a carga da Nike, vieram 20 meias", only the socks are counted."""
    counted = {mark.clause for mark in fit.marks if mark.kind == "amount"}
    if any(mark.kind in PRODUCT_KINDS and mark.clause in counted for mark in fit.left):
        sent = {m.clause for m in fit.left if m.kind in ("brand", "supplier")} - counted
        fit.use([m for m in fit.left if m.kind in PRODUCT_KINDS and m.clause in sent])


def _switch_offers(fit: Fit) -> None:
    """Other words narrow the choice by the offer's name, so a wrong one finds nothing."""
    select: dict[str, Any] = {"active": not fit.arguments.get("active")}
    _take_relatives(fit)
    fit.use([mark for mark in fit.left if mark.kind == "period" and mark.value.named == "today"])
    if fit.take("lapsed"):
        select["expired"] = True
    if named := fit.take("coupon_code", "new_code", "promotion_name")[:1]:
        select["text"] = named[0].value[0].label
    elif brands := [mark for mark in fit.left if mark.kind == "brand"][:1]:
        select["brand"] = fit.use(brands)[0].value[0].value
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


def _new_terms(fit: Fit) -> None:
    """As in "passa a promoção de 15 pra 18%"."""
    if codes := fit.take("coupon_code")[:1]:
        fit.use(fit.left)
        fit.found["is_refused"] = True
        fit.ask = Ask(
            _("I cannot edit an offer's terms. I can switch it off and create another."),
            [_("Switch off the coupon {code}", code=codes[0].value[0].label)],
        )
        return
    if size := fit.amount(lambda a: a.relation == "to" and a.unit in ("percent", "")):
        fit.amount(lambda amount: amount.relation == "of")
        fit.arguments["discount_pct"] = float(size.value)
    fit.left = [
        replace(m, value=replace(m.value, edge=m.value.edge or "until"))
        if m.kind == "period"
        else m
        for m in fit.left
    ]
    _take_dates(fit)
    _switch_offers(fit)


def _beside_the_offer(fit: Fit) -> list[Mark]:
    clauses = {mark.clause for mark in fit.marks if mark.kind in _OFFERS}
    return [m for m in fit.left if m.kind in ("unknown", *PRODUCT_KINDS) and m.clause in clauses]


def _is_plural(fit: Fit) -> bool:
    return any(m.kind in ("promotion", "coupon") and m.value.endswith("s") for m in fit.marks)


def _undo(fit: Fit) -> None:
    take_products(fit)
    fit.found["periods"] = take_past(fit)
    fit.take("both")
    fit.amount(lambda amount: amount.unit in ("percent", "times"))


READERS: dict[str, Reader] = {
    "reprice": _if_ordered(_reprice),
    "new_promotion": _if_ordered(_new_promotion),
    "new_coupon": _if_ordered(_new_coupon),
    "stock_change": _if_ordered(_stock_change),
    "visibility": _take_selection,
    "switch_offers": _switch_offers,
    "new_terms": _if_ordered(_new_terms),
    "undo": _undo,
}

"""What any change may say: its products, amounts and dates, and whether it is an order at all."""

from balcao.assistant.understanding.amounts import Amount
from balcao.assistant.understanding.fitting import Fit, Reader
from balcao.assistant.understanding.marking import Mark
from balcao.assistant.understanding.merchant.choosing import take_conditions, take_products
from balcao.assistant.understanding.plans import Ask
from balcao.core.i18n import _

ORDERS = tuple(
    """raise lower remove write_off set create give arrived add counted zero ends_in
    rounding becomes extend""".split()  # noqa: SIM905
)
_THE_ONE = ("o", "a", "no", "na")
_THE = ("nas", "nos", "das", "dos")


def if_ordered(reader: Reader) -> Reader:
    """With no verb, "caneca por 25" is an order only if it neither asks nor tells of a sale."""

    def read(fit: Fit) -> None:
        _take_what_is_denied(fit)
        reader(fit)
        if (fit.arguments.get("discount_pct") or -fit.arguments.get("percent", 0)) >= 100:
            fit.ask = Ask(_("A discount must be under 100%. How large should it be?"))
        elif fit.arguments.get("discount_pct") == 0:
            fit.ask = Ask(_("How large should the discount be?"), ["10%", "15%", "20%"])
        tells = any(m.kind == "sold" and m.value.endswith(("i", "u", "mos")) for m in fit.marks)
        is_implied = not fit.has(*ORDERS) and all(mark.start >= 0 for mark in fit.marks)
        if is_implied and (tells or fit.has("question", "tell")):
            fit.objections += [mark for mark in fit.marks if mark.kind == "amount"]

    return read


def _take_what_is_denied(fit: Fit) -> None:
    """The second amount of "tem 14, não 16" and of "12 em vez de 15"."""
    amounts = [mark for mark in fit.left if mark.kind == "amount"]
    fit.use([m for m in amounts if m.before == "vez" and m.value.relation == "of"])
    for mark in amounts if len(amounts) == 2 else ():
        if denial := [m for m in fit.left if m.kind == "not" and m.end + 1 == mark.start]:
            fit.use([*denial, mark])


def take_selection(fit: Fit, *, may_be_on_sale: bool = True, all_if_none: bool = False) -> None:
    take_products(fit)
    take_relatives(fit)
    fit.objections += [m for m in fit.left if m.kind == "chatter" and _narrows(m, fit)]
    starts = {mark.start - 1 for mark in fit.found["named"]}  # The "duas" of "nas duas canecas".
    fit.use([m for m in fit.left if m.kind == "amount" and m.end in starts and m.before in _THE])
    if fit.found["named"]:  # "Mete 7% nos dois".
        last = (m for m in fit.left if m.kind == "amount" and m.after in ("", ",", "tamanhos"))
        counted = [m for m in last if m.before in _THE and m.value.is_count and m.value.value < 10]
        fit.use([*counted, *(m for m in fit.left if m.kind == "size" and counted)])
    fit.use(
        [
            m
            for m in fit.left
            if m.kind == "limit"
            and not fit.has("most")
            and (m.end in starts or m.after in ("", ","))
        ]
    )
    if any(mark.before in _THE_ONE for mark in fit.found["named"][:1]):
        fit.take("idle", "stuck")  # "Esconde o pijama que ninguém compra" tells why.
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


def take_relatives(fit: Fit) -> None:
    """The "o que" of "tudo o que está parado" asks nothing."""
    fit.use([m for m in fit.left if m.kind == "which" and m.before not in ("", ",", "e")])


def is_plain(amount: Amount) -> bool:
    return not (amount.is_floor or amount.is_ceiling)


def percent_or_reais(bare: Amount) -> Ask:
    return Ask(_("In percent or in reais?"), [f"{bare.digits}%", f"R$ {bare.digits}"])


def price_or_stock() -> Ask:
    return Ask(_("Is that its price or its stock?"), [_("Price"), _("Stock")])


def take_percent(fit: Fit) -> Amount | None:
    return fit.amount(lambda amount: amount.unit == "percent" and is_plain(amount))


def take_new_price(fit: Fit) -> Amount | None:
    """In "de 289,90 por 199,90", the second."""
    price = fit.amount(lambda amount: amount.may_be_money and amount.relation == "to")
    if price:
        fit.take("rounding")
        if old := fit.amount(lambda amount: amount.may_be_money and amount.relation == "of"):
            fit.found["old_price"] = old
        fit.use([m for m in fit.left if m.kind == "amount" and m.text.lower().startswith("pass")])
    return price


def take_ending(fit: Fit) -> None:
    if endings := fit.take("ending", "ends_in"):
        fit.take("rounding")
        ending = endings[0].number or 0
        if ending > 99:
            fit.objections += endings
        fit.arguments["ending"] = 90 if ending == 9 else ending
    elif fit.has("rounding") and (cents := fit.amount(lambda amount: 0 < amount.value < 1)):
        fit.take("rounding")
        fit.arguments["ending"] = cents.cents

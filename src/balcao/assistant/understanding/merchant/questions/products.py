"""Reads a question on stock, prices and margins, as they are or as a change would leave them."""

from decimal import Decimal
from math import inf
from typing import NamedTuple

from balcao.assistant.understanding.doubts import is_to_come
from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.merchant.choosing import (
    take_conditions,
    take_products,
)
from balcao.assistant.understanding.merchant.questions.terms import (
    MOST_ROWS,
    for_today,
    take_limit,
    take_option,
    take_past,
)
from balcao.assistant.understanding.plans import Ask
from balcao.assistant.understanding.products import Named
from balcao.commerce.rules.amounts import to_ppm
from balcao.commerce.rules.prices import Discount
from balcao.core.i18n import _

_LOW_STOCK = 5
_ASPECTS = tuple(
    """price stock cost margin have units sold_out running_out low_stock idle stuck list
    cheapest dearest profit supplied_by lasts remaining stock_value below_cost low_margin reorder
    high_margin most_stock on_sale left_over supplier supplier_word those""".split()  # noqa: SIM905
)


def read_products(fit: Fit) -> None:
    arguments = fit.arguments
    take_products(fit)
    take_option(fit)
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
    is_a_sum = fit.has("money", "cost", "value") and not fit.has("which", "idle", "period")
    if is_a_sum and fit.take("stuck"):  # "Quanto dinheiro tenho parado?"
        arguments |= {"min_stock": 1, "sort": "stock_cost"}
    arguments |= take_conditions(fit)
    if fit.has("which") and (
        count := fit.amount(lambda a: a.unit == "units" and a.is_count and not a.relation)
    ):
        arguments |= dict.fromkeys(("min_stock", "max_stock"), int(count.value))
    if fit.has("stock") and fit.take("revenue"):  # "O estoque em reais".
        arguments["sort"] = "stock_cost"
    if "max_price_cents" in arguments or "min_price_cents" in arguments:
        selling = (mark for mark in fit.left if mark.kind == "sold")
        fit.use([m for m in selling if m.before == "para" or m.value in ("vendo", "vendendo")])
    if (
        fit.found["named"]
        and (fit.take("promotion", "discount") or fit.has("promotion"))
        and not fit.has("below_cost", "margin", "profit", "left_over")
    ):
        arguments["on_sale"] = True
        arguments.pop("active", None)  # It is the promotion that is "ativa".
    if fit.has("margin") and (least := fit.amount(lambda a: a.is_floor and a.unit == "percent")):
        arguments |= {"sort": "most_margin", "limit": MOST_ROWS}
        fit.found["margin_above"] = least.value
    if fit.has("lasts") and fit.found["named"]:
        fit.take("lasts", "running_out", "sold")
        fit.use([m for m in fit.left if m.kind == "period" and m.value.edge == "until"])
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
        fit.found["is_low_by_default"] = "max_stock" not in arguments
        arguments |= {"max_stock": arguments.get("max_stock", _LOW_STOCK), "sort": "least_stock"}
    elif fit.take("running_out", "reorder", "lasts") or fit.has("reorder"):
        arguments.pop("max_stock", None)
        if arguments.get("group_by") == "supplier":  # An order needs its products, not totals.
            del arguments["group_by"]
        days = _days_ahead(fit) or (30 if fit.has("reorder") or fit.found["named"] else 7)
        arguments |= {"runs_out_within_days": min(days, 365), "active": True}
    if not fit.has("running_out", "lasts", "reorder"):  # It knows no future price.
        fit.objections += list(filter(is_to_come, fit.marks))
    suppliers = (mark for mark in fit.marks if mark.kind in ("supplier", "supplier_word"))
    if any(m.after in ("tem", "ainda") and m.before not in ("qual", "que") for m in suppliers):
        fit.ask = Ask(_("I know only the store's own stock, and not a supplier's."))
    elif _tells_it_sold_out(fit):
        order = _("Zero out the stock of {name}", name=Named(fit.found["named"]).label)
        fit.ask = Ask(_("Should its stock be set to zero?"), [order])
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
        take_limit(fit)
    # In "a selaria do vizinho", it is what is spoken of.
    fit.objections += [m for m in fit.marks if m.kind == "chatter" and m.before in ("do", "da")]
    if fit.has("margin", "high_margin", "low_margin", "discount", "promotion"):
        fit.take("share")
    fit.use([m for m in fit.left if m.kind == "packaging" and m.before.isdigit()])  # "10 pacotes".
    if fit.found["named"] and fit.has("question") and fit.has("have"):  # "Só tem 1 mesmo?"
        fit.use(
            [
                m
                for m in fit.left
                if m.kind == "amount"
                and m.before == "tem"
                and m.value.is_count
                and not m.value.relation
            ]
        )
    if fit.has("value") and fit.has("cost") and not fit.has("margin"):
        arguments["sort"] = "stock_cost"
    if not fit.has(*_ASPECTS):  # With nothing asked of it, any other word may be the question.
        fit.objections += [mark for mark in fit.marks if mark.kind == "chatter"]
    for_today(fit)


def _tells_it_sold_out(fit: Fit) -> bool:
    """ "Acabou a cama, vendi tudo na feira" tells, and asks nothing."""
    opens = any(m.kind == "sold_out" and not m.before and m.after in ("o", "a") for m in fit.marks)
    return opens and bool(fit.found["named"]) and not fit.has("question", "how_many", "which")


def read_what_if(fit: Fit) -> None:
    """The margin that a discount or a price would leave."""
    take_products(fit)
    if sum(mark.kind == "amount" for mark in fit.left) == 2:  # The old price of "de 99 por 89".
        fit.amount(lambda amount: amount.may_be_money and amount.relation == "of")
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

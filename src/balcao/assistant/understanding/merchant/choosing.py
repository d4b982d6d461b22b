"""Reads which products a request is about: their names, exceptions and conditions."""

from typing import Any

from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark

IDLE_DAYS = 60
MOST_IDLE_DAYS = 730
#: A bare bound up to this is on the stock, as in "itens com 3 ou menos".
_FEW = 10
#: Over this, "tem algum acima de 500?" is on the price.
_MANY = 100
#: "Não vendeu em dezembro" is read as "desde dezembro" for so many days after it.
_JUST_ENDED = 7
_SPARING = ("spared", "set", "size", "colour", "option_name", "light")


def take_products(fit: Fit) -> None:
    """The names after "menos" or "exceto" are exceptions, and so is "a preta não mexe"."""
    named = fit.take(*PRODUCT_KINDS)
    for mark in [*filter(_spares, fit.marks)][:1]:
        own = [each for each in named if each.clause == mark.clause and each.start >= 0]
        pauses = [m.start for m in fit.marks if m.after == "," and 0 <= m.start < mark.start]
        own = [each for each in own if each.start > max(pauses, default=-1)]
        if mark.value.startswith("mas "):
            own = [each for each in own if each.start > mark.start]
        if len(own) < len(named) or fit.has("all"):
            fit.use([m for m in fit.left if m.clause == mark.clause and m.kind in _SPARING])
            fit.found["excepted"], named = own, [each for each in named if each not in own]
    for mark in [each for each in fit.left if each.kind == "except"][:1]:
        if excepted := [each for each in named if each.start > mark.start]:
            fit.use([mark])
            fit.found["excepted"] = excepted
            named = [each for each in named if each.start < mark.start]
    fit.found["named"] = named
    if named:
        fit.take("packaging")


def _spares(mark: Mark) -> bool:
    return mark.kind == "spared" or (mark.value == "deixa" and not mark.after and mark.clause > 0)


def take_length(fit: Fit) -> int | None:
    """A number of days, as in "há 90 dias" or "nos últimos 3 meses"."""
    for mark in fit.left:
        if mark.kind == "period" and mark.value.length:
            length: int = fit.use([mark])[0].value.length
            return length
    return None


def take_conditions(fit: Fit, *, may_be_on_sale: bool = True) -> dict[str, Any]:
    """The filters that a list of products and a change both have."""
    found: dict[str, Any] = {}
    if fit.take("idle", "stuck") and (fit.has("idle") or not fit.has("stock_value")):
        is_ever = any(
            m.kind == "idle" and m.value.startswith(("nunca", "never")) for m in fit.marks
        )
        days = take_length(fit) or (MOST_IDLE_DAYS if is_ever else _days_since(fit))
        found |= {"unsold_days": min(days, MOST_IDLE_DAYS), "min_stock": 1}
    if fit.take("sold_out"):
        found["max_stock"] = 0
    if fit.take("not_on_sale"):
        found["on_sale"] = False
    elif may_be_on_sale and fit.take("on_sale"):
        found["on_sale"] = True
    while bound := fit.amount(lambda a: (a.is_floor or a.is_ceiling) and a.unit != "percent"):
        may_count = fit.has("stock", "units") or (fit.has("have") and bound.value <= _MANY)
        is_stock = bound.unit == "units" or (not bound.unit and may_count and not fit.has("price"))
        is_few = not bound.unit and bound.value <= _FEW and not fit.has("price", "value")
        is_stock = is_stock or is_few
        name, scale = ("stock", 1) if is_stock else ("price_cents", 100)
        if is_stock and bound.is_floor and not fit.has("idle"):
            found.pop("unsold_days", None)  # "Mais de 60 unidades paradas" are only in stock.
        found[f"{'min' if bound.is_floor else 'max'}_{name}"] = bound.bound(scale)
    return found


def _days_since(fit: Fit) -> int:
    for mark in fit.left:
        if mark.kind == "period" and mark.value.past and not mark.value.at:
            first, last = mark.value.past
            if (fit.today - last).days <= _JUST_ENDED or mark.value.edge == "since":
                fit.use([mark])
                days: int = (fit.today - first).days + 1
                return days
    return IDLE_DAYS

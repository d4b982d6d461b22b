"""Reads a question on one order, or on a list of them."""

from collections.abc import Collection

from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import Mark
from balcao.assistant.understanding.merchant.choosing import (
    take_length,
)
from balcao.assistant.understanding.merchant.places import take_places
from balcao.assistant.understanding.merchant.questions.terms import take_limit, take_past
from balcao.assistant.understanding.plans import Ask
from balcao.core.i18n import _


def read_order(fit: Fit) -> None:
    """The reply tells all that is known of an order, so a name or one strange word does no harm."""
    clauses = {mark.clause for mark in fit.marks if mark.kind in ("order", "order_number")}
    strange = [m for m in fit.marks if m.kind == "unknown" and not m.text.istitle()]
    if sum(mark.clause in clauses for mark in strange) > 1:
        fit.ask = Ask(_("Of an order I know only its items, payment and shipping."))
    asks_who = any(mark.kind == "buyer" and mark.value == "quem" for mark in fit.marks)
    if asks_who and fit.has("bought"):
        fit.ask = Ask(_("I keep no buyers' names or contacts. They are in your store's platform."))
    elif asks_who or fit.take("profit", "margin"):
        fit.ask = Ask(_("Of an order I know only its items, payment and shipping."))
    if numbers := fit.use([mark for mark in fit.left if mark.kind == "order_number"][:1]):
        fit.arguments["number"] = str(numbers[0].number)
    elif number := fit.amount(lambda amount: not amount.unit and amount.digits.isdigit()):
        fit.arguments["number"] = number.digits
    else:
        fit.ask = Ask(_("What is the order's number? I keep no buyers' names."))


def _is_to_do(date: Mark, ends: Collection[int]) -> bool:
    """As in "pra segunda" and "pra despachar na segunda"."""
    return date.before == "para" or (date.before == "na" and date.start - len("na ") in ends)


def read_orders(fit: Fit) -> None:
    arguments = fit.arguments
    if fit.has("stuck") and fit.has("unpaid") and fit.has("period"):  # It has no such filter.
        fit.objections += [mark for mark in fit.marks if mark.kind == "period"]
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
        ahead += [mark for mark in dates if mark.value.ahead and _is_to_do(mark, ends)]
        fit.use([*ahead, *(mark for mark in dates if mark.value.named == "today")])
    take_places(fit, may_group=False)
    while bound := fit.amount(lambda a: (a.is_floor or a.is_ceiling) and a.may_be_money):
        arguments[f"{'min' if bound.is_floor else 'max'}_total_cents"] = max(bound.bound(100), 0)
    take_limit(fit)
    if fit.has("cancelled") and fit.has("refunds"):  # Either of the two, and not both at once.
        fit.found["also"] = {"payment": arguments.pop("payment", None), "status": None}
    fit.found["periods"] = take_past(fit)
    # "Enviados ontem" gives the day of shipping, and "os de ontem, enviados" that of the order.
    kinds = [mark.kind for mark in fit.marks if mark.kind in ("period", "shipped", "delivered")]
    if fit.found["periods"] and arguments.get("fulfilment") and kinds[0] != "period":
        arguments["dated_by"] = arguments.pop("fulfilment")

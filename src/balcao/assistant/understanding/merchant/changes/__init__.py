"""The reader of each kind of change that a merchant may order."""

from balcao.assistant.understanding.fitting import Fit, Reader
from balcao.assistant.understanding.merchant.changes.offers import (
    read_new_coupon,
    read_new_promotion,
    read_new_terms,
    read_switch_offers,
)
from balcao.assistant.understanding.merchant.changes.prices import read_reprice, read_same_price
from balcao.assistant.understanding.merchant.changes.stock import read_stock_change
from balcao.assistant.understanding.merchant.changes.terms import if_ordered, take_selection
from balcao.assistant.understanding.merchant.choosing import take_products
from balcao.assistant.understanding.merchant.questions.terms import take_past


def _undo(fit: Fit) -> None:
    take_products(fit)
    fit.found["periods"] = take_past(fit)
    fit.take("both")
    fit.amount(lambda amount: amount.unit in ("percent", "times"))


READERS: dict[str, Reader] = {
    "reprice": if_ordered(read_reprice),
    "same_price": read_same_price,
    "new_promotion": if_ordered(read_new_promotion),
    "new_coupon": if_ordered(read_new_coupon),
    "stock_change": if_ordered(read_stock_change),
    "visibility": take_selection,
    "switch_offers": read_switch_offers,
    "new_terms": if_ordered(read_new_terms),
    "undo": _undo,
}

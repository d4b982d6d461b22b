"""Tells when a follow-up fits only because what it leaves out was filled with the whole store."""

from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Sentence
from balcao.assistant.understanding.merchant.follow_ups import Thread
from balcao.assistant.understanding.merchant.leaning import amends, counts_nothing, points_to_one
from balcao.assistant.understanding.names import StoreNames
from balcao.assistant.understanding.products import is_option

_GOING_ON = ("e", "foram", "do", "agora", "so", "and", "now")
#: With one of these, a list of products is meant to cover the store.
_OF_THE_STORE = tuple(
    """product all stock stock_value variant brand_word supplier_word cheapest dearest most_stock
    low_margin high_margin most""".split()  # noqa: SIM905
)
_RANKED = ("day", "week", "month", "buyer")
_OF_THE_RANKING = ("period", "list", "profit", "limit")
_OF_THOSE = ("desses", "dessas")
_NO_FILTER = frozenset(["limit", "sort"])


def is_adrift(sentence: Sentence, fit: Fit, thread: Thread, names: StoreNames) -> bool:
    """ "E disso quanto foi lucro?" must not get the last 30 days of the whole store, nor "menos a
    bola" after a change a list of all the other products."""
    if not fit.intent.tool or fit.intent.is_change or fit.found.get("those"):
        return False
    by = thread.last.arguments.get("group_by") if thread.last else None
    points = sentence.has("those") or sentence.first_word in ("ele", "ela")
    if by in _RANKED and points and not sentence.has(*_OF_THE_RANKING):
        return True  # "O que saiu nesse dia?" means the best day, which only the reply knows.
    if (
        thread.last
        and thread.last.has("limit")
        and "desses" in sentence.words
        and fit.intent.tool == "find_orders"
    ):
        return True  # A filter would reach beyond the few that were listed.
    if any(mark.start < 0 and mark.text for mark in fit.marks):
        return False  # It has its subject from an earlier message.
    if thread.last and thread.last.intent.is_change and amends(sentence):
        return True
    is_lost = thread.last is None and sentence.first_word in _GOING_ON
    if named := [mark for mark in fit.marks if mark.kind in PRODUCT_KINDS]:
        is_among_some = thread.last is None and sentence.first_word in _OF_THOSE
        is_unnamed = all(is_option(mark, names) for mark in named) and not fit.has("product", "all")
        # After a message that was not understood, a bare name is more likely a part of that.
        is_bare = thread.last is None and any(mark.start < 0 for mark in fit.marks)
        return is_among_some or is_unnamed or is_bare or sentence.marks[0].kind == "except"
    if fit.intent.name == "products":
        is_whole_store = fit.arguments.keys() <= _NO_FILTER and not fit.has(
            "amount", *_OF_THE_STORE
        )
        return is_lost or is_whole_store
    if fit.intent.name == "order_list":
        return not fit.has("list", "all", "period", "amount") and fit.arguments.keys() <= _NO_FILTER
    if fit.intent.tool != "sales_report":
        return False
    is_undated = "choices" in fit.found
    is_uncounted = thread.last is None and (counts_nothing(sentence) or points_to_one(sentence))
    return is_uncounted or (is_undated and (is_lost or sentence.has("those", "supposing")))

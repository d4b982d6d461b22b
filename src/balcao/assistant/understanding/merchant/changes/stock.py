"""Reads a count of stock, or the units that came in or went out."""

import re
from decimal import Decimal

from balcao.assistant.understanding.amounts import Amount
from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import PRODUCT_KINDS
from balcao.assistant.understanding.merchant.changes.terms import is_plain, take_selection
from balcao.assistant.understanding.plans import Ask
from balcao.core.i18n import _

_TAKING_OUT = ("da baixa", "dar baixa", "de baixa")
_MOVES = ("arrived", "add", "remove", "write_off")
_BEFORE_A_CAUSE = ("para", "a", "meu", "minha")
_ONE = ("um", "uma")
_FOUND = ("achei", "achamos", "encontrei", "encontramos")
_OF_A_PRICE = re.compile(r"(?:a|por) ", re.I)
_HAPPENED = re.compile(r"\w{3,}(?:ou|iu|ei|aram|eram|iram)")


def read_stock_change(fit: Fit) -> None:
    count = fit.amount(lambda amount: amount.is_count and amount.relation == "to")
    is_target = count is not None
    if not any(m.kind in ("stock", "units") and m.start >= 0 for m in fit.marks):
        fit.objections += [m for m in fit.marks if m.value is count and _OF_A_PRICE.match(m.text)]
    count = count or fit.amount(lambda amount: amount.is_count and is_plain(amount))
    # "O estoque dos 2" asks of two products.
    fit.objections += [
        m
        for m in fit.marks
        if m.value is count and m.before in ("dos", "das") and m.after in ("", ",")
    ]
    if count is None and any(m.kind in PRODUCT_KINDS and m.before in _ONE for m in fit.marks):
        count = Amount(Decimal(1), "units", "", "1")
    more, fewer = fit.take("arrived", "add", "raise"), fit.take("remove", "lower", "write_off")
    if fewer:  # "Vendi 2 no balcão, tira do estoque".
        fit.take("sold", "channel_name", "lapsed")
    if fit.has("stock", "write_off") and (more or fewer):  # "Molharam 3", "1 pra sorteio".
        unknown = [mark for mark in fit.left if mark.kind == "unknown"]
        told = (m for m in unknown if _HAPPENED.fullmatch(m.value) or m.before in _BEFORE_A_CAUSE)
        fit.use(list(told))
    if any(mark.value in _TAKING_OUT or mark.kind == "remove" for mark in fewer) and all(
        m.kind == "arrived" for m in more
    ):
        more = []  # "Tira 2, vieram quebrados".
    is_total = any(m.kind == "amount" and m.before == "com" for m in fit.marks)
    if is_total and all(mark.kind == "arrived" for mark in more) and not fit.has("packaging"):
        more = []  # "Voltaram, tô com 12".
    if any(mark.before == "so" and mark.value in _FOUND for mark in more):
        more = []  # "Só achei 70" gives the whole count.
    if any(mark.value is count and mark.before == "tem" for mark in fit.marks) and not more:
        fewer = []  # "Só tem 1, as outras mofaram".
    if fit.take("zero"):
        fit.arguments["stock"] = 0
        fit.take("sold_out")
        if count and count.value and fit.has("set"):  # "Zera", and then "deixa 1".
            fit.arguments["stock"] = int(count.value)
    elif (
        count is None
        or (more and fewer)
        or ((more or fewer) and not count.value)
        or (count.relation == "minus" and not fewer)
    ):
        is_negative = count is not None and count.relation == "minus"
        question = _("Stock cannot be below zero. How many units are there, or how many went?")
        fit.ask = Ask(question if is_negative else _("How many units?"))
    elif (more or fewer or count.relation == "plus") and not (is_target and not fit.has("arrived")):
        fit.arguments["stock_delta"] = int(-count.value if fewer else count.value)
    else:
        fit.arguments["stock"] = int(count.value)
    fit.use([m for m in fit.left if m.kind == "period" and m.value.named in ("today", "yesterday")])
    _take_senders(fit)
    take_selection(fit)


def _take_senders(fit: Fit) -> None:
    """In "chegou a carga da Nike, vieram 20 meias", only the socks are counted."""
    for count in [mark for mark in fit.marks if mark.kind == "amount"][:1]:
        named = [mark for mark in fit.left if mark.kind in PRODUCT_KINDS and mark.start >= 0]
        verbs = [m.start for m in fit.marks if m.kind in _MOVES and m.start < count.start]
        if verbs and any(mark.start == count.end + 1 for mark in named):
            # "Caiu uma caixa e perdi 6 potes" counts no boxes.
            fit.use([mark for mark in named if mark.start < verbs[-1] and mark.before in _ONE])
    counted = {mark.clause for mark in fit.marks if mark.kind == "amount"}
    if any(mark.kind in PRODUCT_KINDS and mark.clause in counted for mark in fit.left):
        sent = {m.clause for m in fit.left if m.kind in ("brand", "supplier")} - counted
        fit.use([m for m in fit.left if m.kind in PRODUCT_KINDS and m.clause in sent])

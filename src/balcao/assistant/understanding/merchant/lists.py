"""Splits one order on several products, each with its own amount, into an order for each."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark, Sentence

_MOST_ITEMS = 4
_SENTENCE_WIDE = ("limit", "both")


def items_of(sentence: Sentence) -> list[Sentence]:
    """As in "piaba 62,90 e alicate 84,90, atualiza" or "chegaram 5 luvas e 12 meias". There are
    none unless names and amounts take turns."""
    own = [mark for mark in sentence.marks if mark.kind in ("amount", *PRODUCT_KINDS)]
    runs = [list(run) for _is_amount, run in groupby(own, key=_is_amount)]
    amounts = [run for run in runs if _is_amount(run[0])]
    if not 1 < len(amounts) <= _MOST_ITEMS or len(runs) != 2 * len(amounts):
        return []
    if any(len(run) > 1 for run in amounts):
        return []
    items = [[*runs[at], *runs[at + 1]] for at in range(0, len(runs), 2)]
    shared = [m for m in sentence.marks if m not in own and m.kind not in _SENTENCE_WIDE]
    if any(_is_inside(mark, own) and mark.kind != "packaging" for mark in shared):
        return []  # The items may have a verb each.
    counted = {mark.start for mark in sentence.marks if mark.kind in _SENTENCE_WIDE}
    shared = [mark for mark in shared if mark.start not in counted]
    return [_with_only(sentence, [*shared, *item]) for item in items]


def _is_amount(mark: Mark) -> bool:
    return mark.kind == "amount"


def _is_inside(mark: Mark, own: Sequence[Mark]) -> bool:
    return own[0].start < mark.start < own[-1].start


def _with_only(sentence: Sentence, marks: Sequence[Mark]) -> Sentence:
    ordered = sorted((replace(mark, clause=0) for mark in marks), key=lambda mark: mark.start)
    return replace(sentence, marks=ordered, clauses=[sentence.words])

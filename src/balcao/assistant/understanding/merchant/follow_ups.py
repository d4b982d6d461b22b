"""What a short message means, given the request before it."""

import re
from dataclasses import replace

from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark, Sentence
from balcao.assistant.understanding.merchant.references import (
    as_code,
)
from balcao.assistant.understanding.periods import find_periods

_THIS_ONE = re.compile(r"e [nd]?es[st][ea](?: agora| ate agora)?(?: ,)?")
_IT_SOLD = ("vendeu", "venderam", "saiu", "sairam")


def as_an_answer(sentence: Sentence, earlier: Fit) -> Sentence:
    """Reads a short reply by what came before: a code that was asked for, or "não, 15"."""
    marks = list(sentence.marks)
    if earlier.intent.name == "new_coupon" and earlier.ask and "code" not in earlier.arguments:
        is_alone = len(marks) == 1 and len(sentence.words) == 1 and marks[0].kind != "amount"
        is_alone = is_alone and marks[0].kind not in ("not", "never_mind", "thanks", "agree")
        marks = [as_code(m) if is_alone or m.kind == "unknown" else m for m in marks]
    if len(marks) > 1 and marks[0].kind == "not" and marks[0].after == ",":
        marks[0] = replace(marks[0], kind="wait")
    if _THIS_ONE.fullmatch(" ".join(sentence.words)):  # After "mês passado", "e nesse?".
        named = (str(m.value.named) for m in earlier.marks if m.kind == "period")
        for unit in [name.removeprefix("last_") for name in named][:1]:
            for _places, when in find_periods(["this", unit], earlier.today):
                marks = [Mark("period", when, sentence.text, 0, len(sentence.text), 0)]
    had_length = any(mark.kind == "period" and mark.value.length for mark in earlier.marks)
    for at, mark in enumerate(marks):  # After "os últimos 7 dias", "e 30?" counts days.
        if (
            had_length
            and mark.kind == "amount"
            and not mark.value.unit
            and not earlier.intent.is_change
        ):
            for _places, when in find_periods([mark.value.digits, "dias"], earlier.today):
                marks[at] = replace(mark, kind="period", value=when)
    before = [mark.value for mark in earlier.marks if mark.kind == "amount"]
    if len(before) == 1 and before[0].unit and not (earlier.ask or sentence.has("minimum_order")):
        for at, mark in enumerate(marks):
            if mark.kind == "amount" and not mark.value.unit:
                marks[at] = replace(mark, value=replace(mark.value, unit=before[0].unit))
    return replace(sentence, marks=marks)


def leaves_out_its_product(sentence: Sentence, earlier: Fit) -> bool:
    """After a product's stock, "quanto vendeu ontem?" is about it, and "quanto vendi" is not."""
    is_of_it = any(m.kind == "sold" and m.value in _IT_SOLD for m in sentence.marks)
    has_subject = "loja" in sentence.words or sentence.has("which", "most", *PRODUCT_KINDS)
    return (
        is_of_it and not has_subject and earlier.intent.name == "products" and earlier.has("word")
    )


def takes_it_back(sentence: Sentence) -> bool:
    """After a proposal, "desfaz isso" and "volta ela" drop it, and undo no older change."""
    names_another = sentence.has(*PRODUCT_KINDS, "period", "amount", "coupon_code", "history")
    return sentence.has("undo", "back", "unhide") and not names_another


def is_ambiguous_name(earlier: Fit, sentence: Sentence) -> bool:
    """Whether a message may answer "Which one?" with a fuller name."""
    is_for_one = {"stock", "stock_delta", "price_cents"}.intersection(earlier.arguments)
    return bool(is_for_one) and all(mark.kind in PRODUCT_KINDS for mark in sentence.marks)

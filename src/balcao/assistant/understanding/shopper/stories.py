"""Tells what a shopper asks from the story that comes with it."""

from dataclasses import replace

from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark, Sentence
from balcao.assistant.understanding.names import StoreNames
from balcao.assistant.understanding.passages import TOPICS
from balcao.assistant.understanding.products import is_kind
from balcao.assistant.understanding.shopper.wishes import SHOPPING, option_of

_ASKING = (*SHOPPING, "which", "how_many", "question")
_BROKE = ("quebrou", "estragou", "pifou", "parou de funcionar", "parou de", "descolou")
_FAILED = ("queimou", "estourou")
OF_THE_STORE = (*TOPICS, "hours", "address", "contact", "credit_card", "size_guide")


def without_its_story(sentence: Sentence, names: StoreNames) -> Sentence:
    """A story never hides an injury, anger or an order, and it names the product if the request
    does not: "a bota descolou, tem garantia?"."""
    idle = [*_failures(sentence), *_reasons(sentence, names), *_of_other_clauses(sentence, names)]
    return replace(sentence, marks=[mark for mark in sentence.marks if mark not in idle])


def _failures(sentence: Sentence) -> list[Mark]:
    """ "A lâmpada queimou, tem garantia?" reports a fault, and no harm."""
    is_on_warranty = any(mark.kind == "warranty" for mark in sentence.marks)
    return [m for m in sentence.marks if is_on_warranty and m.kind == "harm" and m.value in _FAILED]


def _reasons(sentence: Sentence, names: StoreNames) -> list[Mark]:
    """ "Minha corrente quebrou quanto custa uma nova?" does not ask about the warranty."""
    asking = [mark.start for mark in sentence.marks if mark.kind in ("price", "have", "want")]
    if not asking or not any(is_kind(mark, names) for mark in sentence.marks):
        return []
    told = (mark for mark in sentence.marks if mark.kind == "warranty")
    return [mark for mark in told if mark.value in _BROKE and mark.start < asking[-1]]


def _of_other_clauses(sentence: Sentence, names: StoreNames) -> list[Mark]:
    marks = sentence.marks
    # A question mark belongs to the clause that it ends.
    clauses = {m.clause - (m.kind == "question") for m in marks if m.kind in _ASKING}
    # "Meu marido só tem bermuda velha" has a cue, and still tells a story.
    told = {at for at in clauses if sentence.clauses[at][:1] in (["meu"], ["minha"])}
    clauses -= told - {max(clauses, default=0)}
    asked = [mark for mark in marks if mark.clause in clauses]
    kinds = {mark.kind for mark in asked}
    has_product = any(m.kind in PRODUCT_KINDS and not option_of(m, names) for m in asked)
    is_shopping = not kinds.isdisjoint(SHOPPING) and kinds.isdisjoint(OF_THE_STORE)
    idle = ["unknown", "not", "not_working"] if is_shopping else []
    if has_product and is_shopping:
        idle += [*PRODUCT_KINDS, *OF_THE_STORE]
    elif "on_sale" in kinds or not kinds.isdisjoint(OF_THE_STORE):
        idle += ["payment", "size_guide"]
    if not has_product and not any(mark.kind in PRODUCT_KINDS for mark in marks):
        idle = [kind for kind in idle if kind != "unknown"]  # It may be what they are after.
    last = max(clauses, default=-1)
    return [
        mark
        for mark in marks
        if mark.clause not in clauses and mark.kind in idle and not option_of(mark, names)
        if mark.clause < last or mark.kind == "unknown"
    ]

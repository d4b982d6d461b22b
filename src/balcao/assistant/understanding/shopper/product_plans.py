"""Plans the reply to a shopper's message on products, and tells whether it asks for prices."""

import re
from collections.abc import Sequence
from typing import Any

from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark, Sentence
from balcao.assistant.understanding.names import StoreNames
from balcao.assistant.understanding.plans import Plan
from balcao.assistant.understanding.products import is_kind, name_of
from balcao.assistant.understanding.shopper.searches import searches
from balcao.assistant.understanding.shopper.wishes import DETAILS, SHOPPING
from balcao.assistant.understanding.vocabulary import vocabulary
from balcao.text.folding import fold

#: With so many words that nothing explains, a message asks for more than a product.
_STRANGE_WORDS = 3
#: Beside a product that is not being shopped for, these show what the message is really about.
_OF_SOMETHING_ELSE = tuple(
    """unknown chatter period place owned bought not_working hours address contact attends tracking
    someone talk order""".split()  # noqa: SIM905
)
#: "Quanto fica uma galocha e uma meia?" asks for their sum.
_ADDS_UP = re.compile(r"\b(?:da|daria|fica|ficaria)\b")
_BEFORE_A_USE = ("para", "for", "de", "o", "a", "do", "da")
_HOW_MANY = ("quantos", "quantas", "many")
_OF_A_QUOTE = ("coupon", "new_code", "buy", "sum", "pix", "instalments", "upfront")
_OF_A_SUM = ("price", "how_many", "coupon", "new_code")


def product_plan(fit: Fit, sentence: Sentence, names: StoreNames, code: str) -> Plan:
    """`code` is the coupon that was last named."""
    about = {mark.kind: mark.value for mark in fit.marks} | fit.found
    steps, about["quantities"] = searches(fit, sentence.text, names)
    if fit.has("coupon"):
        about.setdefault("code", code)
    about |= _named(fit, names)
    is_ranked = fit.has("cheapest", "dearest") and not sentence.has("cheapest", "dearest")
    about["is_first"] = fit.has("those") and is_ranked
    about["only_options"] = not fit.found["named"] and fit.has("price") and fit.has("word")
    is_more = len(about["asked"]) >= _STRANGE_WORDS or (fit.has("may") and not fit.found["counts"])
    about["documents_first"] = fit.has("may") and is_more
    about["is_shopping"] = _is_shopping(fit) and not is_more
    # "Maquininha de fechar tampinha" is no cap, though only that word is the store's.
    opening = [m for m in sentence.marks[:1] if m.kind == "unknown" and m.after in ("de", "para")]
    about["sought"] = "".join(mark.text for mark in opening if not mark.before)
    about["wants_prices"] = about["is_shopping"] or _wants_prices(fit, sentence)
    about["says_more"] = not sentence.is_bare or any(
        m.kind in ("unknown", "period") for m in sentence.marks
    )
    about["asked"] = [*about["asked"], *(m.text for m in fit.marks if m.kind == "property")]
    about["is_doubtful"] = fit.has("unknown") and not fit.has(*SHOPPING)
    is_a_sum = fit.found["counts"] or fit.has(*_OF_A_SUM)
    is_a_size = fit.has("amount") and not (fit.found["counts"] or fit.has(*_OF_A_QUOTE))
    is_no_quote = is_more or is_a_size or (about["asked"] and not is_a_sum)
    if fit.intent.name == "quote" and (
        is_no_quote or (fit.has("difference") and not fit.has("sum"))
    ):
        return Plan("products", steps, about)
    is_a_total = len(steps) > 1 and _ADDS_UP.search(about.get("price", "")) and not about["asked"]
    return Plan("quote" if is_a_total else fit.intent.name, steps, about)


def _named(fit: Fit, names: StoreNames) -> dict[str, Any]:
    """What the products that are found must be, since the search goes by words alone."""
    named, sizes = fit.found["named"], vocabulary("shopper").sizes
    categories = [mark for mark in named if mark.kind == "category"]
    described = [mark for mark in named if mark.kind == "unknown"]
    return {
        "categories": {name_of(mark): [it.value for it in mark.value] for mark in categories},
        "brands": [name_of(mark) for mark in named if mark.kind == "brand"],
        "kinds": [mark.value for mark in named if mark.kind == "word" and is_kind(mark, names)],
        "is_plural": any(mark.text.lower().endswith("s") for mark in categories),
        "described": [mark.value for mark in described],
        "with": [mark.value for mark in described if mark.before in ("com", "para")],
        "without": [mark.value for mark in described if mark.before == "sem"],
        "sizes": [m.value for _name, m in fit.found["options"] if fold(m.text) in sizes],
        # "Algo para bolo" and "o de morango" say that the word is not the product's kind.
        "is_for": any(mark.before in _BEFORE_A_USE or mark.start < 0 for mark in named),
    }


def _is_shopping(fit: Fit) -> bool:
    is_for_a_link = fit.has("unknown") and not fit.has(*{*SHOPPING} - {"link"})
    if not fit.has(*SHOPPING) or _asks_a_detail(fit.marks) or is_for_a_link:
        return False
    return fit.has("price") or not (fit.has(*DETAILS) or _is_sought_first(fit))


def _wants_prices(fit: Fit, sentence: Sentence) -> bool:
    """A price is given if it was asked for, or if the message names products and no more."""
    is_on_options = fit.has("size", "colour", "option_name") and not fit.found["asked"]
    if (
        is_on_options
        or fit.has("price", "budget", "applies")
        or {"min_price_cents", "max_price_cents"} & {*fit.arguments}
    ):
        return True
    others = (mark for mark in fit.marks if mark not in fit.found["named"])
    options = [mark for _option, mark in fit.found["options"]]
    strays = [mark for mark in others if mark.kind in _OF_SOMETHING_ELSE and mark not in options]
    is_bare = sentence.is_bare and sentence.first_word not in ("como", "how")
    return is_bare and not (strays or fit.has(*DETAILS) or _asks_a_detail(fit.marks))


def _asks_a_detail(marks: Sequence[Mark]) -> bool:
    """The "tem" of "o farol tem quantos lumens?" asks for no price or stock, and nor does the
    "preciso" of "quantos spots preciso?"."""
    products = [mark for mark in marks if mark.kind in PRODUCT_KINDS]
    named = min((mark.start for mark in products), default=0)
    is_a_need = any(mark.kind == "want" for mark in marks)
    return (is_a_need and any(mark.before in _HOW_MANY for mark in products)) or any(
        mark.before in _HOW_MANY or (mark.before == "tem" and mark.start > named)
        for mark in marks
        if mark.kind in ("unknown", "measure")
    )


def _is_sought_first(fit: Fit) -> bool:
    """In "tem aquela ferramenta de apertar o truck?", the product only tells what it is for."""
    named = [mark for mark in fit.found["named"] if mark.kind != "unknown" and mark.start >= 0]
    cue = min(mark.start for mark in fit.marks if mark.kind in SHOPPING)
    return any(
        mark.text in fit.found["asked"] and mark.clause == named[0].clause
        for mark in (fit.marks if named else ())
        if cue < mark.start < named[0].start
    )

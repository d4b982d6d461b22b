"""Which marks of the last request a follow-up keeps, and which it replaces."""

from dataclasses import replace

from balcao.assistant.understanding.fitting import Fit, continued, with_cue
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark, Sentence
from balcao.assistant.understanding.merchant.leaning import (
    OPENERS,
)
from balcao.assistant.understanding.names import StoreNames
from balcao.assistant.understanding.products import is_kind, option_named, options_varied

_PRODUCTS = f"{' '.join(PRODUCT_KINDS)} all except"
#: In a follow-up, any mark of a family takes the place of the earlier request's.
FAMILIES = (
    "period",
    "amount limit",
    _PRODUCTS,
    "pix boleto credit_card debit_card",
    "raise lower discount",
    "coupon_code new_code",
    "order_number",
    "state channel_name site",
    "coupon promotion",
    "public unlisted",
    "hide_verb hide remove switch_off switch_on unhide back",
    "profit average freight refunds margin",
    "price cost stock margin value",
    "revenue by_units",
    "low_margin high_margin",
    "most least least_sold best_seller",
    "paid pending unpaid cancelled unshipped late shipped delivered lapsed active scheduled",
    "sold_out running_out low_stock idle below_cost cheapest dearest",
    "by_day by_week by_month by_weekday by_hour by_product brand_word category_word region channel"
    " payment size colour option_name",
)
_AGAINST = ("com", "contra", "vs", "x", "que", "de", "a", "ao", "with", "to", "than")
_EACH = ("todas", "todos")
_FAR_MORE = 4


def joined(last: Fit, sentence: Sentence, names: StoreNames) -> Sentence:
    """In "e a P?" only the size changes, and the product stays."""
    if not sentence.has("period", "compare"):  # "E pra SP, no mesmo período?" compares nothing.
        sentence = replace(sentence, marks=[m for m in sentence.marks if m.kind != "same_period"])
    title, idle = last.found.get("title", ()), ("unknown", "question", "thanks")
    earlier = [mark for mark in last.marks if mark.kind not in idle or mark in title]
    others = [each for each in FAMILIES if each != _PRODUCTS]
    varied = {option_named(m, names) for m in sentence.marks if m.kind in PRODUCT_KINDS}
    is_a_yardstick = sentence.has("compare") and any(
        mark.kind == "period" and mark.before in _AGAINST for mark in sentence.marks
    )
    is_a_yardstick |= any(mark.kind == "most" and mark.before == "foi" for mark in sentence.marks)
    if is_a_yardstick and sentence.has("period") and not last.intent.is_change:
        sentence = with_cue(sentence, "compare")  # "E novembro, foi melhor?"
    if sentence.has("same_period") or (is_a_yardstick and sentence.has("compare")):
        return continued(earlier, sentence, [each for each in FAMILIES if each != "period"])
    if _gives_a_price(sentence, last):
        earlier = [mark for mark in earlier if mark.kind in (*PRODUCT_KINDS, "all", "except")]
    if sentence.has("minimum_order"):  # It leaves the coupon's discount as it was.
        kept = [m for m in earlier if m.kind != "amount" or m.value.unit == "percent"]
        if any(mark.kind == "amount" for mark in kept):
            return continued([m for m in kept if m.kind != "minimum_order"], sentence, ())
    # After "abaixa a cortina", "todas" means each of its variants, and not the whole store.
    is_each = (
        last.ask and not varied and any(m.value in _EACH for m in sentence.marks if m.kind == "all")
    )
    if is_each or sentence.has("spared") or (sentence.marks and sentence.marks[0].kind == "except"):
        return continued(earlier, sentence, others)
    said = [word for word in sentence.words if word not in OPENERS]
    if None in varied and said[:2] in (["a", "de"], ["o", "de"]):  # "A de banho."
        narrower = of_kinds(last, *PRODUCT_KINDS)[1:]
        return continued([m for m in earlier if m not in narrower], sentence, others)
    is_narrower = not any(is_kind(mark, names) for mark in sentence.marks)
    if None in varied and is_narrower and last.ask and sentence.first_word not in OPENERS:
        return continued(earlier, sentence, others)  # "O veicular, 49,90" is still a charger.
    says_which = may_say_which(sentence, last) and not last.has("all", "except", "spared")
    if None in varied and says_which and sentence.first_word not in OPENERS:
        # The model that answers "Which one?" keeps the colour that was asked for.
        models = [m for m in of_kinds(last, *PRODUCT_KINDS) if option_named(m, names) in varied]
        return continued([m for m in earlier if m not in models], sentence, others)
    if not varied or None in varied:
        return continued(earlier, sentence, FAMILIES)
    varied |= options_varied(sentence.marks, earlier, names)
    kept = [mark for mark in earlier if option_named(mark, names) not in varied]
    return continued(kept, sentence, others)


def of_kinds(fit: Fit, *kinds: str) -> list[Mark]:
    return [mark for mark in fit.marks if mark.kind in kinds]


def _gives_a_price(sentence: Sentence, last: Fit) -> bool:
    """After "5 reais mais barato", "deixa 51,90" is the new price, and "deixa 3" is not."""
    step = abs(last.arguments.get("amount_cents", 0)) if last.intent.name == "reprice" else 0
    amounts = (m.value for m in sentence.marks if m.kind == "amount" and m.value.may_be_money)
    return bool(step) and any(amount.cents > _FAR_MORE * step for amount in amounts)


def may_say_which(sentence: Sentence, last: Fit) -> bool:
    """Whether a message may answer "Which one?" with a fuller name, or with "all"."""
    is_for_one = {"stock", "stock_delta", "price_cents", "percent"}.intersection(last.arguments)
    names = (*PRODUCT_KINDS, "each")
    return bool(is_for_one) and all(mark.kind in names for mark in sentence.marks)

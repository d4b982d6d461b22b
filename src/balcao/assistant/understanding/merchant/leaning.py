"""The signs, in a message's own words, that it leans on the one before."""

import re

from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Sentence

OPENERS = frozenset("e so somente apenas agora mas and only now just about".split())  # noqa: SIM905
#: With one of these, a name is not all that is said: "quando a Nike volta?".
ASKING_MORE = frozenset(["quando", "onde", "quem", "when", "where", "who"])
_ASKING_FIRST = ASKING_MORE | {"qual", "quanto", "como", "que"}
MERE_COUNTING = ("those", "how_many", "units", "question", "chatter", "total")
_HOW_MANY = re.compile(r"quant[oa]s|how many")
_COUNTED = tuple(
    "order buyer product variant coupon promotion coupon_code all by_day unknown share".split()  # noqa: SIM905
)
#: "Those" stands for a product that was meant and not said.
_ONE = re.compile(r"[dn]?el[ea]|it|those|o primeiro .+")
_OF_A_REGRET = ("switch_off", "forget", "chatter", "aside", "wait", "not")
_OF_A_YES = ("agree", "those", "chatter", "aside", "thanks", "how_many", "history", "set")
_LONGEST_SEQUEL = 9


def takes_it_back(sentence: Sentence) -> bool:
    """After a proposal, "desfaz isso" and "volta ela" drop it, and undo no older change."""
    names_another = sentence.has(*PRODUCT_KINDS, "period", "amount", "coupon_code", "history")
    is_a_regret = sentence.has("wait", "forget") and sentence.has("not", "those")
    is_a_regret |= sentence.has("switch_off", "forget") and all(
        m.kind in _OF_A_REGRET for m in sentence.marks
    )
    is_a_regret |= "nao" in sentence.words[:2] and sentence.has("light") and sentence.has("active")
    return (
        is_a_regret or sentence.has("undo", "back", "unhide", "never_mind")
    ) and not names_another


def agrees(sentence: Sentence) -> bool:
    """After a proposal, whether it says yes to it and asks for nothing else."""
    return sentence.has("agree") and all(mark.kind in _OF_A_YES for mark in sentence.marks)


def amends(sentence: Sentence) -> bool:
    """After a change, whether it says more of that change, and so asks for no figure."""
    asks = sentence.has("question", "how_many", "which", "tell", "list", "how_goes", "sold")
    asks = asks or sentence.has("order_number")
    return not asks and sentence.has("set", "light", "wait", "except", "only", "minimum_order")


def counts_nothing(sentence: Sentence) -> bool:
    """Whether it asks how many, and does not say of what: "já vendeu quantos?"."""
    counts = any(m.kind == "how_many" and _HOW_MANY.search(m.value) for m in sentence.marks)
    counts = counts and not (sentence.has("units") and sentence.has("period", "total"))
    return counts and not sentence.has(*PRODUCT_KINDS, *_COUNTED) and "vendas" not in sentence.words


def points_to_one(sentence: Sentence | Fit) -> bool:
    return any(mark.kind == "those" and _ONE.fullmatch(mark.value) for mark in sentence.marks)


def goes_on(sentence: Sentence) -> bool:
    """With no accent, "qual é" would seem to have the "e" of "ah, e ontem?"."""
    first, second = [*sentence.words, "", ""][:2]
    return first in OPENERS or (second in OPENERS and first not in _ASKING_FIRST)


def may_be_a_sequel(sentence: Sentence) -> bool:
    """With no word that points back, a message that asks something of its own is no sequel,
    though the last request would lend it the cues that it lacks."""
    is_its_own = sentence.has("which", "how_many") and sentence.has("chatter", "becomes", "buyer")
    return not is_its_own and len(sentence.words) <= _LONGEST_SEQUEL


def corrects(sentence: Sentence) -> bool:
    """The "melhor" of "meu melhor cliente" takes nothing back."""
    ranks = {mark.start for mark in sentence.marks if mark.kind == "most" and mark.before}
    return any(mark.kind == "wait" and mark.start not in ranks for mark in sentence.marks)


def only_counts(sentence: Sentence) -> bool:
    return all(mark.kind in (*PRODUCT_KINDS, *MERE_COUNTING) for mark in sentence.marks)

"""The question to ask about words that could not be placed."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, process

from balcao.assistant.understanding.marking import Mark, Sentence
from balcao.assistant.understanding.names import StoreNames
from balcao.text.folding import fold

_NEAR = 78
#: A word after one of these is likely to name something: a brand, a product, a place.
_BEFORE_A_NAME = frozenset(
    """o a os as um uma de da do das dos em na no nas nos para por pelo pela com sem marca categoria
    quantos quantas qual quais tem so the of on in for from with many brand meu minha meus minhas
    nosso nossa esse essa my our""".split()  # noqa: SIM905
)
_FIGURES = re.compile(r"vend(?:i|eu|emos|as)|fatur\w+|lucr\w+|pedidos|orders|sales|sold|revenue")
_OF_TIME = frozenset(["tempo", "demora", "demoram", "leva", "levam", "long"])
_REST_OF_A_COMPOUND = re.compile(r"(?:-\w+)+")
_DANGLING = re.compile(
    r"(?:\b(?:d[aeo]s?|n[ao]s?|em|pel[ao]|pr[ao]|com|[ao]s?|e|s[oó]|of|on|in|the) +)*$", re.I
)


def may_be_a_name(mark: Mark) -> bool:
    return mark.before in _BEFORE_A_NAME or not mark.text.islower()


def is_to_come(mark: Mark) -> bool:
    """Whether it makes a future tense: "vai lançar", "will"."""
    return mark.kind == "becomes" and (
        mark.after.endswith("r") or mark.after == "me" or mark.value == "will"
    )


def wants_no_passage(sentence: Sentence) -> bool:
    """Whether it asks for the store's figures or orders a change. A policy that has its words,
    as one on coupons has those of "quanto vendi sem cupom", answers neither."""
    if sentence.has("policy", "how_to", "no_data") or not _OF_TIME.isdisjoint(sentence.words):
        return False
    opening = sentence.marks[0] if sentence.marks else None
    is_on_figures = any(map(_FIGURES.fullmatch, sentence.words))
    if (
        is_on_figures
        and opening
        and (sentence.has("how_many") or opening.kind in ("order", "sold"))
    ):
        return True
    amounts = [mark.value for mark in sentence.marks if mark.kind == "amount"]
    has_change = any(each.unit == "percent" or each.relation == "to" for each in amounts)
    return has_change and not sentence.has("question", "which", "how_many", "should")


def first_phrase(marks: Sequence[Mark], text: str) -> tuple[int, int]:
    """Where the first of the marks lies, with those that directly follow it."""
    ordered = sorted(marks, key=lambda mark: mark.start)
    start, end = ordered[0].start, ordered[0].end
    for mark in ordered[1:]:
        if not text[end : mark.start].strip():
            end = max(end, mark.end)
    rest = _REST_OF_A_COMPOUND.match(text, end)
    return start, rest.end() if rest else end


def with_near_names(text: str, start: int, end: int, names: StoreNames) -> list[str]:
    """The message with each of the store's names that is like the doubtful words."""
    known = {label: fold(label) for label in names.labels("brand", "category", "tag", "supplier")}
    known |= {kind: kind for kind in names.kinds if kind not in known.values()}
    typed = fold(text[start:end])
    near = process.extract(typed, known, scorer=fuzz.ratio, limit=2, score_cutoff=_NEAR)
    return [text[:start] + label + text[end:] for folded, _, label in near if folded != typed]


def without(text: str, start: int, end: int) -> str:
    return re.sub(r" +(?=[ ?,.!]|$)", "", _DANGLING.sub("", text[:start]) + text[end:]).strip(" ,")

"""The question to ask about words that could not be placed."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, process

from balcao.assistant.understanding.marking import Mark
from balcao.assistant.understanding.names import StoreNames
from balcao.text.folding import fold

_NEAR = 78
#: A word after one of these is likely to name something: a brand, a product, a place.
_BEFORE_A_NAME = frozenset(
    """o a os as um uma de da do das dos em na no nas nos para por pelo pela com sem marca categoria
    quantos quantas qual quais tem so the of on in for from with many brand""".split()  # noqa: SIM905
)
_DANGLING = re.compile(
    r"(?:\b(?:d[aeo]s?|n[ao]s?|em|pel[ao]|pr[ao]|com|[ao]s?|e|s[oó]|of|on|in|the) +)*$", re.I
)


def may_be_a_name(mark: Mark) -> bool:
    return mark.before in _BEFORE_A_NAME or not mark.text.islower()


def first_phrase(marks: Sequence[Mark], text: str) -> tuple[int, int]:
    """Where the first of the marks lies, with those that directly follow it."""
    ordered = sorted(marks, key=lambda mark: mark.start)
    start, end = ordered[0].start, ordered[0].end
    for mark in ordered[1:]:
        if not text[end : mark.start].strip():
            end = max(end, mark.end)
    return start, end


def with_near_names(text: str, start: int, end: int, names: StoreNames) -> list[str]:
    """The message with each of the store's names that is like the doubtful words."""
    known = {label: fold(label) for label in names.labels("brand", "category", "tag", "supplier")}
    known |= {kind: kind for kind in names.kinds if kind not in known.values()}
    typed = fold(text[start:end])
    near = process.extract(typed, known, scorer=fuzz.ratio, limit=2, score_cutoff=_NEAR)
    return [text[:start] + label + text[end:] for folded, _, label in near if folded != typed]


def without(text: str, start: int, end: int) -> str:
    return re.sub(r" +(?=[ ?,.!]|$)", "", _DANGLING.sub("", text[:start]) + text[end:]).strip(" ,")

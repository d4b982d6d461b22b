"""The question to ask about words that could not be placed."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, process

from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark
from balcao.assistant.understanding.names import StoreNames
from balcao.text.folding import fold

_NEAR = 78
#: A word after one of these is likely to name something: a brand, a product, a place.
_BEFORE_A_NAME = frozenset(
    """o a os as um uma de da do das dos em na no nas nos para por pelo pela com sem marca categoria
    quantos quantas qual quais tem so the of on in for from with many brand meu minha meus minhas
    nosso nossa esse essa my our""".split()  # noqa: SIM905
)
_ASKED_OUTRIGHT = ("sales", "orders", "order_list", "products", "offers")
_SUBJECTS = tuple(
    """sold profit average best_seller order stock price sold_out running_out low_stock idle margin
    cost coupon promotion on_sale unshipped pending""".split()  # noqa: SIM905
)
_AFTER_A_VERB = frozenset("o a os as ai aqui me para the my".split())  # noqa: SIM905
#: A past tense or a participle, as in "pedidos que extraviaram", or a code.
_NARROWS = re.compile(r".*(?:[aei]ram|[ai]d[ao]s?|ou|iu|ed|\d.*)")
_DANGLING = re.compile(
    r"(?:\b(?:d[aeo]s?|n[ao]s?|em|pel[ao]|pr[ao]|com|[ao]s?|e|s[oó]|of|on|in|the) +)*$", re.I
)


def may_be_a_name(mark: Mark) -> bool:
    return mark.before in _BEFORE_A_NAME or not mark.text.islower()


def leaves_only_asides(fit: Fit) -> bool:
    """Whether a question's unknown words stand where none could name or narrow anything."""
    if fit.intent.name not in _ASKED_OUTRIGHT or fit.ask or len(fit.left) not in (1, 2):
        return False
    for mark in fit.left:
        near = [m for m in fit.marks if m is not mark and 0 <= mark.start - m.end < 2]
        leads = any(m.kind in PRODUCT_KINDS and 0 <= m.start - mark.end < 5 for m in fit.marks)
        if mark.kind != "unknown" or mark.start < 0 or leads or _NARROWS.fullmatch(mark.value):
            return False
        if mark.before in ("", ","):
            is_aside = mark.after in _AFTER_A_VERB
        else:
            is_aside = not may_be_a_name(mark) and mark.before not in ("e", "ou", "and", "or")
            is_aside = is_aside and all(
                m.kind in ("chatter", "greeting", "aside", "tell") for m in near
            )
        if not is_aside:
            return False
    return not fit.has("should", "how_to", "policy") and fit.has(*_SUBJECTS)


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

"""Turns the products that a shopper named into searches, each with its own options and number."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from typing import Any

from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import Mark
from balcao.assistant.understanding.names import StoreNames
from balcao.assistant.understanding.plans import Step
from balcao.assistant.understanding.products import JOINERS, Named, name_of, split_named
from balcao.assistant.understanding.tokens import PAUSE
from balcao.text.analysis import terms

_MOST_PRODUCTS = 3
_MOST_UNITS = 10_000
#: These also part two products when a message adds them up or compares them.
_BETWEEN_TWO = ("mais", "pro", "pra", "para", "com", "que", "q", "plus", "x")


def searches(fit: Fit, text: str, names: StoreNames) -> tuple[list[Step], list[int]]:
    """The searches, and how many units of each product are wanted."""
    joiners = (*JOINERS, *(_BETWEEN_TWO if fit.has("sum", "difference") or _adds(fit) else ()))
    named = split_named(fit.found["named"], text, joiners)[:_MOST_PRODUCTS] or [Named(())]
    # The "os dois" of "a luva e a bota, quanto dá os dois?" doubles neither.
    numbers = [
        m
        for m in fit.found["counts"]
        if len(named) == 1 or m.before not in ("os", "as") or m.after not in ("", PAUSE)
    ]
    starts = [each.marks[0].start for each in named[1:]]
    steps, quantities = [], []
    for place, each in enumerate(named):
        # An option follows its product, and a number comes before it.
        own = [(o, m) for o, m in fit.found["options"] if bisect(starts, m.start) == place]
        counts = [m for m in numbers if _counted(m, named) == place]
        steps.append(search(each, fit.arguments | {"options": _options(own)}, names))
        quantities.append(min(int(counts[0].value.value), _MOST_UNITS) if counts else 1)
    return steps, quantities


def _adds(fit: Fit) -> bool:
    return any(mark.value.relation == "plus" for mark in fit.found["counts"])


def _counted(number: Mark, named: Sequence[Named]) -> int:
    following = (
        at for at, each in enumerate(named) if each.marks and each.marks[0].start > number.start
    )
    return next(following, len(named) - 1)


def _options(marked: Sequence[tuple[str, Mark]]) -> dict[str, str]:
    """ "Preto ou azul" leaves the colour open."""
    by_option: dict[str, list[Mark]] = {}
    for option, mark in marked:
        by_option.setdefault(option, []).append(mark)
    return {
        option: " ".join(dict.fromkeys(map(_value, marks)))
        for option, marks in by_option.items()
        if not any(mark.before in JOINERS for mark in marks[1:])
    }


def _value(mark: Mark) -> str:
    return str(mark.value.digits if mark.kind == "amount" else mark.value)


def _is_a_short_plural(word: str, names: StoreNames) -> bool:
    """The search's stemmer leaves the plural of a short word, such as "baús" or "iscas"."""
    is_plural = word.endswith(("as", "os", "ts", "us"))
    return is_plural and word[:-1] in names.kinds and terms(word) != terms(word[:-1])


def search(named: Named, filters: Mapping[str, Any], names: StoreNames) -> Step:
    said = (m.value if isinstance(m.value, str) else name_of(m) for m in named.marks)
    query = " ".join(w[:-1] if _is_a_short_plural(w, names) else w for w in said)
    return Step("catalog.products.search", {"query": query[:500], **filters}, [named.label])

"""Groups short questions by the words that carry their meaning."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from balcao.search.analysis import terms

#: The cosine between a question and a group at which it joins the group.
SIMILAR = 0.45

_FILLER = frozenset(
    terms(
        """oi olá bom boa dia tarde noite tudo bem favor obrigado obrigada gostaria queria quero
        saber dúvida pergunta pode posso podem possível consigo dá faz fazem fazer tem têm aí aqui
        loja gente não sim nome algum alguma existe aceita aceitam hi hello please do does you i
        can the is are to have what how"""
    )
)

_REDACTED = re.compile(r"\[[A-ZÀ-Ú_ -]+\]")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")

Vector = dict[str, float]


def group_by_topic(questions: Sequence[str]) -> list[list[int]]:
    """The questions' indexes, in groups. Each group starts with its most typical question."""
    vectors = [_unit(dict.fromkeys(_subject(text), 1.0)) for text in questions]
    groups: list[list[int]] = []
    sums: list[Counter[str]] = []
    centres: list[Vector] = []
    # Short questions go first, since they name a topic and little else.
    for index in sorted(range(len(vectors)), key=lambda index: len(vectors[index])):
        vector = vectors[index]
        scores = [_dot(vector, centre) for centre in centres]
        if max(scores, default=0) >= SIMILAR:
            chosen = scores.index(max(scores))
        else:
            chosen = len(groups)
            groups.append([])
            sums.append(Counter())
            centres.append({})
        groups[chosen].append(index)
        sums[chosen].update(vector.keys())
        centres[chosen] = _unit({term: float(n) for term, n in sums[chosen].items()})
    return [
        sorted(group, key=lambda index: -_dot(vectors[index], centre))
        for group, centre in zip(groups, centres, strict=True)
    ]


def _subject(text: str) -> set[str]:
    """The words of the sentences that ask, or of them all when those say nothing."""
    text = _REDACTED.sub(" ", text)
    asking = " ".join(part for part in _SENTENCE_END.split(text) if part.endswith("?"))
    return set(terms(asking)) - _FILLER or set(terms(text)) - _FILLER


def _unit(vector: Vector) -> Vector:
    length = math.hypot(*vector.values())
    return {term: weight / length for term, weight in vector.items()}


def _dot(question: Vector, centre: Vector) -> float:
    return sum(question[term] * centre[term] for term in question.keys() & centre.keys())

"""Groups short questions by the words that carry their meaning."""

import math
from collections import Counter
from collections.abc import Sequence

from balcao.assistant.shopper.turns.wording import subject_of

#: The cosine between a question and a group at which it joins the group.
SIMILAR = 0.45

Vector = dict[str, float]


def group_by_topic(questions: Sequence[str]) -> list[list[int]]:
    """The questions' indexes, in groups. Each group starts with its most typical question."""
    vectors = [_unit(dict.fromkeys(subject_of(text), 1.0)) for text in questions]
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


def _unit(vector: Vector) -> Vector:
    length = math.hypot(*vector.values())
    return {term: weight / length for term, weight in vector.items()}


def _dot(question: Vector, centre: Vector) -> float:
    return sum(question[term] * centre[term] for term in question.keys() & centre.keys())

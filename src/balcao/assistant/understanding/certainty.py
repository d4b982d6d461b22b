"""Tells whether a reading is sure enough to act on."""

from typing import NamedTuple

from balcao.assistant.understanding.known_wordings import Likeness, known_wordings
from balcao.assistant.understanding.marking import Sentence
from balcao.assistant.understanding.plans import NO_DOUBT, Reading
from balcao.assistant.understanding.vocabulary import Audience
from balcao.assistant.understanding.wordings import wording_of


class _Weights(NamedTuple):
    """Of a logistic regression that gives the log-odds of a wrong reply."""

    base: float
    likeness: Likeness
    leans: float


_WEIGHTS: dict[Audience, _Weights] = {
    "merchant": _Weights(-3.1, Likeness(-0.98, -5.23, 2.62, 1.46, 0.19, 0.38), 0.12),
    "shopper": _Weights(-1.54, Likeness(-3.86, 0, 0.33, 2.31, 0, 0), 0.28),
}
#: A shopper's message that finds many products has often been read too broadly.
_FOR_EACH_PRODUCT = 0.5
_MOST_PRODUCTS = 4
#: Above these odds, about one in five, it asks first.
MOST_DOUBT = -1.5


def doubt_about(audience: Audience, sentence: Sentence, reading: Reading) -> float:
    """The log-odds that the reading is wrong."""
    known, weights = known_wordings(audience), _WEIGHTS[audience]
    wording = wording_of(sentence)
    if known.has(wording, reading.text):
        return NO_DOUBT
    likeness = known.likeness(wording, reading.text)
    weighed = sum(weight * it for weight, it in zip(weights.likeness, likeness, strict=True))
    return weights.base + weighed + weights.leans * reading.leans


def is_too_much(doubt: float, products: int = 0) -> bool:
    """`products` is how many a shopper would be shown."""
    return doubt + _FOR_EACH_PRODUCT * min(products, _MOST_PRODUCTS) > MOST_DOUBT

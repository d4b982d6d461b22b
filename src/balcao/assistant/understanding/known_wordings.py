"""Compares a message with wordings whose right reading is known.

The rules can fit a message that means something else. It is then usually unlike the wordings that
they read rightly in that way, and like some that have another reading or must be declined.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from balcao.assistant.understanding.vocabulary import DATA, Audience

#: The reading of a message that must be declined.
DECLINED = "-"
#: Stands for any word that is too rare to tell anything.
RARE = "*"
_THE_SAME = 0.9999


class Likeness(NamedTuple):
    """The first four are cosines, from 0 to 1, with the nearest wordings of some kind."""

    same_intent: float
    same_reading: float
    other_intent: float
    declined: float
    #: The logarithm of how many wordings the intent has, since a rare one has few near ones.
    intent_size: float
    #: The logarithm of how much more often its oddest word comes without the intent than with it.
    oddest_word: float


def _terms(words: Sequence[str]) -> set[str]:
    return {*words, *map(" ".join, pairwise(["^", *words, "$"]))}


def _mean_of_best(cosines: NDArray[np.float64], count: int) -> float:
    return float(np.sort(cosines)[-count:].sum() / count)


class KnownWordings:
    """An index of their words and pairs of words, weighted by TF-IDF."""

    def __init__(self, readings_and_wordings: Iterable[Sequence[str]]) -> None:
        readings, rows = [], defaultdict(list)
        for row, (reading, wording) in enumerate(readings_and_wordings):
            readings.append(reading)
            for term in _terms(wording.split()):
                rows[term].append(row)
        self._size = len(readings)
        self._rows = {term: np.array(found, np.int32) for term, found in rows.items()}
        self._reading_ids, self._readings = _numbered(readings)
        self._intent_ids, self._intents = _numbered([each.split()[0] for each in readings])
        self._lengths = np.zeros(self._size)
        for term, found in self._rows.items():
            self._lengths[found] += self._weight(term) ** 2
        self._lengths **= 0.5

    def has(self, wording: Sequence[str], reading: str) -> bool:
        """Whether this very wording is known to have that reading."""
        is_same = self._cosines(_terms(wording)) > _THE_SAME
        return bool((is_same & self._have(reading)).any())

    def likeness(self, wording: Sequence[str], reading: str) -> Likeness:
        words = [word if word in self._rows else RARE for word in wording]
        cosines = self._cosines(_terms(words))
        has_intent = self._intents == self._intent_ids.get(reading.split()[0], -1)
        share = has_intent.mean()
        oddness = (
            (len(rows) + 1) / (has_intent[rows].sum() + 0.5) * share
            for word in words
            if word != RARE and (rows := self._rows[word]).size
        )
        return Likeness(
            same_intent=_mean_of_best(cosines[has_intent], 1),
            same_reading=_mean_of_best(cosines * self._overlaps(reading) ** 2, 3),
            other_intent=_mean_of_best(cosines[~has_intent], 1),
            declined=_mean_of_best(cosines[self._have(DECLINED)], 3),
            intent_size=log(1 + has_intent.sum()),
            oddest_word=log(max(oddness, default=1) + 0.001),
        )

    def _have(self, reading: str) -> NDArray[np.bool_]:
        return np.equal(self._readings, self._reading_ids.get(reading, -1))

    def _overlaps(self, reading: str) -> NDArray[np.float64]:
        """How much of this reading each wording's has, from 0 to 1, since arguments combine in
        more ways than any list could hold."""
        intent, parts = reading.split()[0], set(reading.split())
        overlaps = [
            len(parts.intersection(own)) / len(parts.union(own)) if own[0] == intent else 0
            for own in map(str.split, self._reading_ids)
        ]
        return np.array(overlaps, np.float64)[self._readings]

    def _weight(self, term: str) -> float:
        """A term that no wording has weighs as much as the rarest."""
        return 1 + log((1 + self._size) / (1 + max(len(self._rows.get(term, ())), 1)))

    def _cosines(self, terms: set[str]) -> NDArray[np.float64]:
        products = np.zeros(self._size)
        for term in terms & self._rows.keys():
            products[self._rows[term]] += self._weight(term) ** 2
        length: float = sum(self._weight(term) ** 2 for term in terms) ** 0.5
        return products / (self._lengths * length)


def _numbered(names: Sequence[str]) -> tuple[dict[str, int], NDArray[np.int32]]:
    ids = {name: number for number, name in enumerate(dict.fromkeys(names))}
    return ids, np.array([ids[name] for name in names], np.int32)


@cache
def known_wordings(audience: Audience) -> KnownWordings:
    """In the file, a line with no indent is a reading, and its wordings follow it."""
    pairs, reading = [], ""
    for line in (DATA / f"{audience}_wordings.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            pairs.append((reading, line))
        elif not line.startswith("#"):
            reading = line
    return KnownWordings(pairs)

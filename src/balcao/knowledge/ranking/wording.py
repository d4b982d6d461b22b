"""What a passage earns for how it says the query's words, and where."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from balcao.knowledge.ranking.encoding import TITLE_WEIGHT, TOKEN, Tokens
from balcao.knowledge.ranking.query import Query

#: For the query's words as they were typed, for its pairs of words, and for all of it in order.
FORM_BONUS, PAIR_BONUS, QUOTE_BONUS = 0.25, 0.25, 0.3
#: For a title that says nothing but what was asked: `Mesa` before `Toalha de mesa`.
TITLE_BONUS = 0.25
#: For its terms at the very start, where Portuguese names the thing. It halves in three terms.
EARLY_BONUS, _EARLY_HALF = 0.3, 3
_LOW_BITS = 0xFFF


def wording_bonus(
    query: Query, idf: Sequence[float], passages: Sequence[bytes]
) -> NDArray[np.float64]:
    """One figure for each passage's tokens. `idf` has each query term's share of its rarity."""
    size = len(passages)
    if not len(query.hashes):
        return np.zeros(size)
    tokens = np.frombuffer(b"".join(passages), TOKEN)
    holder = np.repeat(np.arange(size), [len(row) // TOKEN.itemsize for row in passages])
    forms = tokens["form"].astype(np.uint32)
    typed = [(form, idf[at] if at >= 0 else 0.0) for at, form in query.sequence]
    asked_pairs = {a << 16 | b: one + two for (a, one), (b, two) in pairwise(typed)}
    pairs, same = forms[:-1] << 16 | forms[1:], holder[:-1] == holder[1:]
    bonus = _placement(query, idf, tokens, holder, size)
    bonus += FORM_BONUS * _coverage(dict(typed), forms, holder, size)
    bonus += PAIR_BONUS * _coverage(asked_pairs, pairs[same], holder[1:][same], size)
    if len(typed) > 2:  # Among rows that share most of their words, this finds the one named.
        starts = (forms[: max(len(forms) - len(typed) + 1, 0)] == typed[0][0]).nonzero()[0]
        spans = starts[:, None] + np.arange(len(typed))
        quoted = spans[(forms[spans] == [form for form, _idf in typed]).all(axis=1)]
        first, last = holder[quoted[:, 0]], holder[quoted[:, -1]]
        bonus[first[first == last]] += QUOTE_BONUS
    return bonus


def _placement(
    query: Query, idf: Sequence[float], tokens: Tokens, holder: NDArray[np.intp], size: int
) -> NDArray[np.float64]:
    """The bonuses for a title and for an early place. Stopwords take no place."""
    counted = (tokens["weight"] > 0).nonzero()[0]
    terms, holder = tokens["term"].take(counted), holder.take(counted)
    order = query.hashes.argsort()
    at, found = _matches(query.hashes[order], terms)
    places = at - holder.searchsorted(holder[at])
    early = np.zeros((size, len(order)))
    np.maximum.at(early, (holder[at], order[found]), _EARLY_HALF / (_EARLY_HALF + places))
    in_title = tokens["weight"].take(counted) >= TITLE_WEIGHT
    named = np.bincount(holder[at], in_title[at], size)
    shares = named / np.maximum(np.bincount(holder[in_title], minlength=size), 1)
    return np.asarray(EARLY_BONUS * (early @ idf) + TITLE_BONUS * shares, np.float64)


def _coverage(
    wanted: Mapping[int, float], values: NDArray[np.uint32], holder: NDArray[np.intp], size: int
) -> NDArray[np.float64]:
    """For each holder, the share of the weights in `wanted` that its `values` have."""
    total = sum(wanted.values())
    if not total:
        return np.zeros(size)
    keys = sorted(wanted)
    at, found = _matches(np.array(keys, np.uint32), values)
    has = np.zeros((size, len(keys)))
    has[holder[at], found] = 1
    return np.asarray(has @ [wanted[key] / total for key in keys], np.float64)


def _matches(
    keys: NDArray[np.uint32], values: NDArray[np.uint32]
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The places of the values that are among the sorted `keys`, and of their keys."""
    sieve = np.zeros(_LOW_BITS + 1, np.bool_)  # Few values match, and this spares most a search.
    sieve[keys & _LOW_BITS] = True
    at = sieve.take(values & _LOW_BITS).nonzero()[0]
    nearest = np.minimum(keys.searchsorted(values[at]), len(keys) - 1)
    equal = keys[nearest] == values[at]
    return at[equal], nearest[equal]

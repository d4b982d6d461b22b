"""Exact hybrid ranking: BM25 and cosine over every passage, then wording over the best few.

Statistics cover only the passages searched, so nothing outside a search can affect it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from balcao.search.calibration import Scale
from balcao.search.encoding import TOKEN
from balcao.search.query import Query
from balcao.search.scanning import Postings, Scan

K1, B = 1.0, 0.75
#: Rarity is judged as if among this many: a word in five passages of ten is still a topic.
MIN_PASSAGES = 200
TYPO_WEIGHT = 0.7
#: The weight of meaning against words grows with the query: a name wants words, a question both.
MEANING_PER_TERM, MEANING_RANGE = 0.07, (0.15, 0.5)
FORM_WEIGHT, PHRASE_WEIGHT = 0.25, 0.25
#: How many passages are read again for their wording.
SHORTLIST = 24
#: Words earn similarity beside meaning, or this many times over when meaning adds nothing.
WORDS_ALONE = 2.5
#: The best of many windows matches by chance, so a long passage needs a higher cosine.
WINDOW_LUCK = 0.2
#: Evidence, where 1 is what a typical answer has by meaning alone, and the similarity it earns.
EVIDENCE, SIMILARITY = (0.0, 1.0, 2.0, 4.0, 6.0), (0.0, 0.3, 0.6, 0.9, 1.0)


@dataclass
class Candidate:
    owner: int
    key: int
    score: float
    similarity: float
    #: Its place among all the passages searched.
    row: int


class Ranking:
    def __init__(self, query: Query, scans: Sequence[Scan], scales: Mapping[str, Scale]) -> None:
        self._query, self._scans = query, scans
        self._starts = np.cumsum([0, *(len(part.keys) for part in scans)])
        self._words = np.zeros(self._starts[-1], np.float32)
        self._meaning = np.zeros(self._starts[-1], np.float32)
        self._idf = self._score_words()
        self._evidence = self._words.copy()
        for part, (start, stop) in zip(scans, pairwise(self._starts), strict=True):
            if part.cosines is not None:
                self._meaning[start:stop] = meaning = scales[part.model].apply(part.cosines)
                self._evidence[start:stop] += meaning - WINDOW_LUCK * part.log_windows
        np.maximum(self._evidence, WORDS_ALONE * self._words, out=self._evidence)

    def _score_words(self) -> list[float]:
        """Fill in BM25 as a share of the query's total idf, and give each term's share."""
        query, total = self._query, len(self._words)
        exact = {index for part in self._scans for index in part.found}
        postings: list[dict[int, Postings]] = [
            part.found | {index: near for index, near in part.near.items() if index not in exact}
            for part in self._scans
        ]
        spread = np.zeros(len(query.hashes))
        for found in postings:
            for index, (rows, _counts) in found.items():
                spread[index] += len(rows)
        idf = np.log1p((max(total, MIN_PASSAGES) - spread + 0.5) / (spread + 0.5))
        idf[len(query.own) :] *= spread[len(query.own) :] > 0
        shares: list[float] = (idf / (idf.sum() or 1)).tolist()
        length = sum(float(part.lengths.sum(dtype=np.float64)) for part in self._scans)
        slope = K1 * B * total / max(length, 1)
        for part, found, start in zip(self._scans, postings, self._starts, strict=False):
            scores = self._words[start:]
            for index, (rows, counts) in sorted(found.items()):
                weight = shares[index] * (K1 + 1) * (1 if index in exact else TYPO_WEIGHT)
                tf = counts.astype(np.float32)
                scores[rows] += weight * tf / (tf + K1 * (1 - B) + slope * part.lengths[rows])
        return shares

    def shortlist(self, top_k: int, threshold: float) -> list[Candidate]:
        """The best passages whose similarity reaches `threshold`, to be passed to `rerank`."""
        needed = float(np.interp(threshold, SIMILARITY, EVIDENCE))
        rows = np.flatnonzero(self._evidence >= needed)
        scores = self._fused(rows)
        size = max(SHORTLIST, 2 * top_k)
        if len(rows) > size:
            bar = np.partition(scores, -size)[-size]
            # Ties are cut by key, so that the layout of blocks does not show in the result.
            tied = rows[scores == bar]
            tied = tied[np.argsort(self._keys(tied), kind="stable")]
            rows = np.concatenate([rows[scores > bar], tied])[:size]
        return self._candidates(rows)

    def closest_below(self, threshold: float) -> Candidate | None:
        """The passage that came nearest to `threshold` without reaching it."""
        similarity = np.interp(self._evidence, EVIDENCE, SIMILARITY)
        rows = np.flatnonzero(similarity < threshold)
        return self._candidates(rows[[similarity[rows].argmax()]])[0] if len(rows) else None

    def rerank(self, candidates: Sequence[Candidate], tokens: Sequence[bytes]) -> list[Candidate]:
        """Best first, after rewarding the query's exact words and their order."""
        forms = np.frombuffer(b"".join(tokens), TOKEN)["form"].astype(np.uint32)
        holder = np.repeat(np.arange(len(tokens)), [len(row) // TOKEN.itemsize for row in tokens])
        typed = [(form, self._idf[at] if at >= 0 else 0.0) for at, form in self._query.sequence]
        phrases = {a << 16 | b: one + two for (a, one), (b, two) in pairwise(typed)}
        pairs = forms[:-1] << 16 | forms[1:]
        same = holder[:-1] == holder[1:]
        bonus = FORM_WEIGHT * _coverage(dict(typed), forms, holder, len(tokens))
        bonus += PHRASE_WEIGHT * _coverage(phrases, pairs[same], holder[1:][same], len(tokens))
        for candidate, extra in zip(candidates, bonus.tolist(), strict=True):
            candidate.score += extra
        return sorted(candidates, key=lambda candidate: (-candidate.score, candidate.key))

    def places(self, candidate: Candidate) -> tuple[int | None, int | None]:
        """Its rank by meaning alone and by words alone, or None where it earned nothing."""

        def place(scores: NDArray[np.float32]) -> int | None:
            own = scores[candidate.row]
            return 1 + int(np.count_nonzero(scores > own)) if own > 0 else None

        return place(self._meaning), place(self._words)

    def _fused(self, rows: NDArray[np.intp]) -> NDArray[np.float32]:
        low, high = MEANING_RANGE
        weight = min(max(MEANING_PER_TERM * len(self._query.own), low), high)
        return self._words[rows] + weight * self._meaning[rows]

    def _keys(self, rows: NDArray[np.intp]) -> NDArray[np.int64]:
        """The keys of `rows`, which are in order."""
        groups = np.split(rows, rows.searchsorted(self._starts[1:-1]))
        parts = zip(self._scans, groups, self._starts, strict=False)
        return np.concatenate([part.keys[group - start] for part, group, start in parts])

    def _candidates(self, rows: NDArray[np.intp]) -> list[Candidate]:
        parts = self._starts.searchsorted(rows, "right") - 1
        columns = (
            rows,
            parts,
            rows - self._starts[parts],
            self._fused(rows),
            np.interp(self._evidence[rows], EVIDENCE, SIMILARITY),
        )
        return [
            Candidate(
                int(self._scans[part].owners[at]), int(self._scans[part].keys[at]), *scores, row
            )
            for row, part, at, *scores in zip(*(column.tolist() for column in columns), strict=True)
        ]


def _coverage(
    wanted: Mapping[int, float], values: NDArray[np.uint32], holder: NDArray[np.intp], size: int
) -> NDArray[np.float64]:
    """For each holder, the share of the weights in `wanted` that its `values` have."""
    total = sum(wanted.values())
    if not total:
        return np.zeros(size)
    keys = np.array(sorted(wanted), np.uint32)
    places = np.minimum(keys.searchsorted(values), len(keys) - 1)
    matched = keys[places] == values
    has = np.zeros((size, len(keys)))
    has[holder[matched], places[matched]] = 1
    return has @ np.array([wanted[key] / total for key in keys.tolist()])

"""Exact hybrid ranking: BM25 and cosine over every passage, then wording over the best few.

Statistics cover only the passages searched, so nothing outside a search can affect it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from balcao.knowledge.ranking.calibration import Scale
from balcao.knowledge.ranking.query import Query
from balcao.knowledge.ranking.scanning import Postings, Scan, window_penalty
from balcao.knowledge.ranking.wording import wording_bonus

K1, B = 1.0, 0.75
#: Rarity is judged as if among this many: a word in five passages of ten is still a topic.
MIN_PASSAGES = 200
TYPO_WEIGHT = 0.7
#: The weight of meaning against words grows with the query: a name wants words, a question both.
MEANING_PER_TERM, MEANING_RANGE = 0.07, (0.15, 0.5)
#: How many passages are read again for their wording.
SHORTLIST = 24
#: Words earn similarity beside meaning, or this many times over when meaning adds nothing.
WORDS_ALONE = 2.5
#: Evidence, where 1 is what a typical answer has by meaning alone, and the similarity it earns.
EVIDENCE, SIMILARITY = (0.0, 1.0, 2.0, 4.0, 6.0), (0.0, 0.3, 0.6, 0.9, 1.0)
#: Any shared word outweighs meaning in a short query. So the passage nearest in meaning, if it
#: shares none, is fifth at worst, provided that it is nearer by this much than the first four.
PARAPHRASE_AFTER, PARAPHRASE_LEAD = 4, 0.1
_STRIDE = 32


@dataclass
class Candidate:
    owner: int
    key: int
    model: str
    score: float
    similarity: float
    #: Its place among all the passages searched.
    row: int


class Ranking:
    def __init__(self, query: Query, scans: Sequence[Scan], scales: Mapping[str, Scale]) -> None:
        self._query, self._scans, self._scales = query, scans, scales
        starts = [0, *accumulate(len(part.keys) for part in scans)]
        self._starts = np.array(starts)
        columns = np.zeros((4, starts[-1]), np.float32)
        self._words, self._meaning, self._evidence, self._fused = columns
        spread = np.zeros(len(query.hashes))
        for part in scans:
            spread += part.found.sizes
        exact = spread > 0
        for part in scans:
            if part.near:
                spread += part.near.sizes * ~exact
        shares = _idf_shares(spread, starts[-1], len(query.own))
        self._idf: list[float] = shares.tolist()
        weights = (shares * (K1 + 1)).astype(np.float32)
        slope = K1 * B * starts[-1] / max(sum(part.length for part in scans), 1)
        low, high = MEANING_RANGE
        self._meaning_weight = min(max(MEANING_PER_TERM * len(query.own), low), high)
        # One block at a time, so that its numbers stay in the processor's cache.
        for part, (start, stop) in zip(scans, pairwise(starts), strict=True):
            words, meaning, evidence, fused = columns[:, start:stop]
            _add_bm25(words, part.found, weights, part.lengths, slope)
            if part.near:
                _add_bm25(words, part.near, weights * ~exact * TYPO_WEIGHT, part.lengths, slope)
            if part.cosines is not None:
                np.subtract(scales[part.model].apply(part.cosines), part.penalty, out=meaning)
            np.maximum(words + meaning, WORDS_ALONE * words, out=evidence)
            np.add(words, self._meaning_weight * meaning, out=fused)
        self._paraphrase = self._find_paraphrase()

    def _find_paraphrase(self) -> int | None:
        """The row nearest in meaning, if it is as near as a typical answer and shares no word."""
        nearest = self._meaning.max(initial=1)
        rows = (self._meaning == nearest).nonzero()[0]
        if not len(rows) or self._words[rows].any():
            return None
        return int(rows[self._keys(rows).argmin()] if len(rows) > 1 else rows[0])

    def shortlist(self, top_k: int, threshold: float) -> list[Candidate]:
        """The best passages whose similarity reaches `threshold`, to `refine` and `rerank`."""
        passing = self._evidence >= float(np.interp(threshold, SIMILARITY, EVIDENCE))
        paraphrase = self._paraphrase
        if paraphrase is not None and not passing[paraphrase]:
            paraphrase = None
        size = max(SHORTLIST, 2 * top_k)
        # The best of all are at least as good as the best of a sample, which spares sorting most.
        sample = self._fused[::_STRIDE][passing[::_STRIDE]]
        if len(sample) > size:
            passing &= self._fused >= np.partition(sample, -size)[-size]
        rows = passing.nonzero()[0]
        if len(rows) > size:
            scores = self._fused[rows]
            bar = np.partition(scores, -size)[-size]
            better, tied = rows[scores > bar], rows[scores == bar]
            if len(better) + len(tied) > size:
                # Ties are cut by key, so that the layout of blocks does not show in the result.
                tied = tied[np.argsort(self._keys(tied), kind="stable")]
            rows = np.concatenate([better, tied])[:size]
        if paraphrase is not None and paraphrase not in rows:
            rows = np.append(rows, paraphrase)
        return self._candidates(rows)

    def closest_below(self, threshold: float) -> Candidate | None:
        """The passage that came nearest to `threshold` without reaching it."""
        similarity = np.interp(self._evidence, EVIDENCE, SIMILARITY)
        rows = np.flatnonzero(similarity < threshold)
        return self._candidates(rows[[similarity[rows].argmax()]])[0] if len(rows) else None

    def refine(self, candidates: Sequence[Candidate], vectors: Sequence[bytes]) -> None:
        """Score each again by its `vectors` and the query's own, which the scan had rounded."""
        for model, query in {part.model: part.vector for part in self._scans}.items():
            own = [at for at, candidate in enumerate(candidates) if candidate.model == model]
            if own and query is not None:
                meaning = _meaning_of([vectors[at] for at in own], query, self._scales[model])
                words = self._words[[candidates[at].row for at in own]]
                scores = words + self._meaning_weight * meaning
                for at, score in zip(own, scores.tolist(), strict=True):
                    candidates[at].score = score

    def rerank(self, candidates: Sequence[Candidate], tokens: Sequence[bytes]) -> list[Candidate]:
        """Best first, once each has been rewarded for its wording."""
        bonus = wording_bonus(self._query, self._idf, tokens)
        for candidate, extra in zip(candidates, bonus.tolist(), strict=True):
            candidate.score += extra
        ranked = sorted(candidates, key=lambda candidate: (-candidate.score, candidate.key))
        self._raise_paraphrase(ranked)
        return ranked

    def _raise_paraphrase(self, ranked: list[Candidate]) -> None:
        """It takes the score of the passage whose place it takes, so that scores set the order."""
        rows = [candidate.row for candidate in ranked]
        if self._paraphrase is not None and self._paraphrase in rows[PARAPHRASE_AFTER + 1 :]:
            lead = self._meaning[self._paraphrase] - self._meaning[rows[:PARAPHRASE_AFTER]].max()
            if lead >= PARAPHRASE_LEAD:
                paraphrase = ranked.pop(rows.index(self._paraphrase))
                paraphrase.score = ranked[PARAPHRASE_AFTER].score
                ranked.insert(PARAPHRASE_AFTER, paraphrase)

    def places(self, candidate: Candidate) -> tuple[int | None, int | None]:
        """Its rank by meaning alone and by words alone, or None where it earned nothing."""

        def place(scores: NDArray[np.float32]) -> int | None:
            own = scores[candidate.row]
            return 1 + int(np.count_nonzero(scores > own)) if own > 0 else None

        return place(self._meaning), place(self._words)

    def _keys(self, rows: NDArray[np.intp]) -> NDArray[np.int64]:
        """The keys of `rows`, which are in order."""
        groups = np.split(rows, rows.searchsorted(self._starts[1:-1]))
        parts = zip(self._scans, groups, self._starts, strict=False)
        return np.concatenate([part.keys[group - start] for part, group, start in parts])

    def _candidates(self, rows: NDArray[np.intp]) -> list[Candidate]:
        parts = self._starts.searchsorted(rows, "right") - 1
        columns = (
            [self._scans[part] for part in parts.tolist()],
            (rows - self._starts[parts]).tolist(),
            self._fused[rows].tolist(),
            np.interp(self._evidence[rows], EVIDENCE, SIMILARITY).tolist(),
            rows.tolist(),
        )
        return [
            Candidate(part.owners.item(at), part.keys.item(at), part.model, score, similarity, row)
            for part, at, score, similarity, row in zip(*columns, strict=True)
        ]


def _meaning_of(
    passages: Sequence[bytes], query: NDArray[np.float32], scale: Scale
) -> NDArray[np.float32]:
    """Each passage's meaning, from its stored vectors."""
    vectors = np.frombuffer(b"".join(passages), np.int8).reshape(-1, len(query)).astype(np.float32)
    cosines = np.vecdot(vectors, query) / np.sqrt(np.maximum(np.vecdot(vectors, vectors), 1))
    windows = np.array([len(passage) // len(query) for passage in passages])
    best = np.maximum.reduceat(cosines, windows.cumsum() - windows)
    return scale.apply(best) - window_penalty(windows)


def _idf_shares(spread: NDArray[np.float64], total: int, own: int) -> NDArray[np.float64]:
    """Each term's share of the query's rarity. Those after its `own` count only if they occur."""
    idf = np.log1p((max(total, MIN_PASSAGES) - spread + 0.5) / (spread + 0.5))
    idf[own:] *= spread[own:] > 0
    return idf / (idf.sum() or 1.0)


def _add_bm25(
    scores: NDArray[np.float32],
    postings: Postings,
    weights: NDArray[np.floating],
    lengths: NDArray[np.float32],
    slope: float,
) -> None:
    counts = postings.counts.astype(np.float32)
    counts /= counts + K1 * (1 - B) + slope * lengths.take(postings.rows)
    np.add.at(scores, postings.rows, counts * weights.repeat(postings.sizes))

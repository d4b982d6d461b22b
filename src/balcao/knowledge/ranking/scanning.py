"""What one block has to say about a query. It is small, so the block need not stay in memory."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numkong
import numpy as np
from numpy.typing import NDArray

from balcao.knowledge.ranking.block import Block
from balcao.knowledge.ranking.query import Query, misspellings
from balcao.llm.embedder import quantize

#: The best of many windows matches by chance, so a long passage needs a higher cosine.
WINDOW_PENALTY = 0.2
#: Scanning this many unwanted vectors costs less than one more call.
_GAP = 48


class Postings(NamedTuple):
    """Where some terms occur: the first in the first `sizes[0]` of `rows`, and so on."""

    sizes: NDArray[np.integer]
    #: Places among a view's rows, and the term's count in each.
    rows: NDArray[np.intp]
    counts: NDArray[np.uint8]


def window_penalty(windows: NDArray[np.integer]) -> NDArray[np.float32]:
    """How much of the meaning of passages with these numbers of windows is put down to chance."""
    return np.asarray(WINDOW_PENALTY * np.log(windows, dtype=np.float32), np.float32)


class View:
    """The rows of a block that a search may return."""

    def __init__(self, block: Block, chosen: NDArray[np.bool_] | None = None) -> None:
        self.block = block
        self._chosen = None if chosen is None or chosen.all() else chosen
        rows = slice(None) if self._chosen is None else self._chosen.nonzero()[0]
        self.owners, self.keys = block.owners[rows], block.keys[rows]
        self.lengths = block.lengths[rows]
        self.length = float(self.lengths.sum(dtype=np.float64))
        starts, stops = block.windows[:-1][rows], block.windows[1:][rows]
        self._starts, self._windows = starts, stops - starts
        self.penalty = window_penalty(self._windows)
        if self._chosen is not None:
            self._places = np.empty(len(block), np.uint16)
            self._places[rows] = np.arange(len(self.keys), dtype=np.uint16)
        breaks = (starts[1:] - stops[:-1] > _GAP).nonzero()[0]
        firsts = [*starts[:1].tolist(), *starts[breaks + 1].tolist()]
        self._spans = list(map(slice, firsts, [*stops[breaks].tolist(), *stops[-1:].tolist()]))

    def cosines(self, vector: NDArray[np.int8]) -> NDArray[np.float32]:
        """Each row's best window against `vector`."""
        block = self.block
        dots = np.zeros(len(block.vectors), np.float32)
        for span in self._spans:
            numkong.dot(block.vectors[span], vector, out=dots[span])
        dots *= block.inverse_norms
        best = dots if len(dots) == len(self.keys) else dots.take(self._starts)
        if len(dots) > len(block):
            longer, window = (self._windows > 1).nonzero()[0], 1
            while len(longer):
                best[longer] = np.maximum(best[longer], dots.take(self._starts[longer] + window))
                window += 1
                longer = longer[self._windows[longer] > window]
        best /= max(int(np.square(vector, dtype=np.int32).sum()), 1) ** 0.5
        return best

    def postings(self, hashes: NDArray[np.uint32]) -> Postings:
        block = self.block
        starts, stops = block.find(hashes)
        sizes = stops - starts
        found = sizes.nonzero()[0]
        spans = [*map(slice, starts[found].tolist(), stops[found].tolist())] or [slice(0)]
        rows = np.concatenate([block.rows[span] for span in spans], dtype=np.intp)
        counts = np.concatenate([block.counts[span] for span in spans])
        if self._chosen is None:
            return Postings(sizes, rows, counts)
        kept, ends = self._chosen.take(rows).nonzero()[0], sizes.cumsum()
        sizes = kept.searchsorted(ends) - kept.searchsorted(ends - sizes)
        return Postings(sizes, self._places.take(rows[kept]).astype(np.intp), counts[kept])

    def near_misses(self, query: Query, unknown: Sequence[int]) -> Postings:
        """Postings of the query's terms at `unknown`, in which any misspelling stands for each."""
        sizes, rows, counts = np.zeros(len(query.hashes), np.intp), [], []
        for index in unknown:
            found = self.postings(misspellings(query.own[index]))
            distinct, first = np.unique(found.rows, return_index=True)
            sizes[index] = len(distinct)
            rows.append(distinct)
            counts.append(found.counts[first])
        return Postings(sizes, np.concatenate(rows), np.concatenate(counts))


@dataclass(frozen=True)
class Scan:
    model: str
    owners: NDArray[np.int32]
    keys: NDArray[np.int64]
    lengths: NDArray[np.float32]
    #: Their sum.
    length: float
    #: How much of each row's meaning, once on the common scale, is put down to chance.
    penalty: NDArray[np.float32]
    #: The query's vector and each row's cosine, or None when the model could not embed it.
    vector: NDArray[np.float32] | None
    cosines: NDArray[np.float32] | None
    found: Postings
    #: Near misses of the terms that no view in the same `scan` has, if there are any such.
    near: Postings | None


def scan(
    views: Sequence[View], query: Query, vectors: Mapping[str, NDArray[np.float32] | None]
) -> list[Scan]:
    """`vectors` has the query's unit vector in each block's model."""
    rounded = {model: quantize(vector) for model, vector in vectors.items() if vector is not None}
    postings = [view.postings(query.hashes) for view in views]
    spread = sum((found.sizes for found in postings), np.zeros(len(query.hashes)))
    unknown = (spread[: len(query.own)] == 0).nonzero()[0].tolist()
    scans = []
    for view, found in zip(views, postings, strict=True):
        near = view.near_misses(query, unknown) if unknown else None
        model = view.block.model
        cosines = view.cosines(rounded[model]) if model in rounded else None
        columns = view.owners, view.keys, view.lengths, view.length, view.penalty
        scans.append(Scan(model, *columns, vectors[model], cosines, found, near))
    return scans

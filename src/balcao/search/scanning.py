"""What one block has to say about a query. It is small, so the block need not stay in memory."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numkong
import numpy as np
from numpy.typing import NDArray

from balcao.search.block import Block
from balcao.search.query import Query, misspellings

#: Scanning this many unwanted vectors costs less than one more call.
_GAP = 48

#: Places among the chosen rows, and the term's count in each.
Postings = tuple[NDArray[np.intp], NDArray[np.uint8]]


class View:
    """The rows of a block that a search may return."""

    def __init__(self, block: Block, chosen: NDArray[np.bool_] | None = None) -> None:
        self.block = block
        self._chosen = None if chosen is None or chosen.all() else chosen
        rows = slice(None) if self._chosen is None else np.flatnonzero(self._chosen)
        self.owners, self.keys = block.owners[rows], block.keys[rows]
        self.lengths = block.lengths[rows]
        self._starts, self._stops = block.windows[:-1][rows], block.windows[1:][rows]
        self.log_windows = np.log(self._stops - self._starts, dtype=np.float32)
        if self._chosen is not None:
            self._places = np.empty(len(block), np.uint16)
            self._places[rows] = np.arange(len(self.keys))
        breaks = np.flatnonzero(self._starts[1:] - self._stops[:-1] > _GAP) + 1
        self._spans = [
            (int(self._starts[first]), int(self._stops[last - 1]))
            for first, last in pairwise([0, *breaks.tolist(), len(self.keys)])
            if last > first
        ]

    def cosines(self, vector: NDArray[np.int8]) -> NDArray[np.float32]:
        """Each row's best window against `vector`."""
        block = self.block
        dots = np.empty(len(block.vectors), np.float32)
        for start, stop in self._spans:
            found = np.asarray(numkong.dot(block.vectors[start:stop], vector), np.float32)
            np.multiply(found, block.inverse_norms[start:stop], out=dots[start:stop])
        best = dots[self._starts]
        if len(block.vectors) > len(block):
            longer, window = np.flatnonzero(self._stops - self._starts > 1), 1
            while len(longer):
                best[longer] = np.maximum(best[longer], dots[self._starts[longer] + window])
                window += 1
                longer = longer[self._starts[longer] + window < self._stops[longer]]
        best /= max(float(np.linalg.norm(vector)), 1)
        return best

    def postings(self, hashes: NDArray[np.uint32]) -> dict[int, Postings]:
        """Where each of `hashes` occurs, by its index, for those that do."""
        block, found = self.block, {}
        places = block.find(hashes)
        for index in np.flatnonzero(places >= 0).tolist():
            span = slice(block.offsets[places[index]], block.offsets[places[index] + 1])
            rows, counts = block.rows[span], block.counts[span]
            if self._chosen is not None:
                kept = self._chosen.take(rows).nonzero()[0]
                rows, counts = self._places.take(rows[kept]), counts[kept]
            if len(rows):
                found[index] = rows.astype(np.intp), counts
        return found

    def any_of(self, hashes: NDArray[np.uint32]) -> Postings | None:
        """Where any of `hashes` occurs, as though they were one term."""
        if not (found := self.postings(hashes)):
            return None
        rows, counts = map(np.concatenate, zip(*found.values(), strict=True))
        rows, first = np.unique(rows, return_index=True)
        return rows, counts[first]


@dataclass(frozen=True)
class Scan:
    model: str
    owners: NDArray[np.int32]
    keys: NDArray[np.int64]
    lengths: NDArray[np.float32]
    log_windows: NDArray[np.float32]
    #: None when the block's model could not embed the query.
    cosines: NDArray[np.float32] | None
    #: By the term's place in the query.
    found: dict[int, Postings]
    #: Near misses of the terms that no view in the same `scan` has.
    near: dict[int, Postings]


def scan(
    views: Sequence[View], query: Query, vectors: Mapping[str, NDArray[np.int8] | None]
) -> list[Scan]:
    """`vectors` has the query's vector in each block's model."""
    postings = [view.postings(query.hashes) for view in views]
    unknown = set(range(len(query.own))).difference(*postings)
    scans = []
    for view, found in zip(views, postings, strict=True):
        near = {index: view.any_of(misspellings(query.own[index])) for index in unknown}
        vector = vectors[view.block.model]
        cosines = None if vector is None else view.cosines(vector)
        near_misses = {index: rows for index, rows in near.items() if rows}
        columns = view.owners, view.keys, view.lengths, view.log_windows
        scans.append(Scan(view.block.model, *columns, cosines, found, near_misses))
    return scans

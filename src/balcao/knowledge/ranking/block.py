"""Passages of any number of sources, packed into immutable arrays."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numkong
import numpy as np
from numpy.typing import NDArray

from balcao.knowledge.ranking.encoding import TOKEN

#: A row's number fits two bytes, and a block can be rewritten in a moment.
MAX_ROWS = 2**15


class Passage(NamedTuple):
    #: Which source it belongs to, and which of that source's passages it is.
    owner: int
    key: int
    tokens: bytes
    #: One int8 vector for each window of the text.
    vectors: bytes


@dataclass(frozen=True, eq=False)
class Block:
    #: The embedding model of every vector here.
    model: str
    owners: NDArray[np.int32]
    keys: NDArray[np.int64]
    lengths: NDArray[np.float32]
    #: Row `i` has the vectors `windows[i]` to `windows[i + 1]`.
    windows: NDArray[np.int32]
    vectors: NDArray[np.int8]
    inverse_norms: NDArray[np.float32]
    #: `terms[i]` occurs in `rows[offsets[i]:offsets[i + 1]]`, `counts` times in each.
    terms: NDArray[np.uint32]
    offsets: NDArray[np.int32]
    rows: NDArray[np.uint16]
    counts: NDArray[np.uint8]

    def __len__(self) -> int:
        return len(self.keys)

    @cached_property
    def nbytes(self) -> int:
        return sum(value.nbytes for value in vars(self).values() if isinstance(value, np.ndarray))

    @cached_property
    def _runs(self) -> tuple[list[int], NDArray[np.intp]]:
        starts = _run_starts(self.owners)
        return self.owners[starts].tolist(), np.diff(starts, append=len(self))

    def owned_by(self, owners: Set[int]) -> NDArray[np.bool_]:
        run_owners, sizes = self._runs
        return np.fromiter(map(owners.__contains__, run_owners), np.bool_, len(sizes)).repeat(sizes)

    def find(self, hashes: NDArray[np.uint32]) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """Where each hash's part of `rows` starts and stops. An absent one's is empty."""
        first, after = self.terms.searchsorted(hashes), self.terms.searchsorted(hashes, "right")
        return self.offsets[first], self.offsets[after]


def build_block(model: str, dimension: int, passages: Sequence[Passage]) -> Block:
    owners, keys, texts, vectors = zip(*passages, strict=True)
    tokens = np.frombuffer(b"".join(texts), TOKEN)
    rows = np.repeat(np.arange(len(keys), dtype=np.uint16), _sizes(texts) // TOKEN.itemsize)
    counted = tokens["weight"] > 0
    return _pack(
        model,
        np.array(owners, np.int32),
        np.array(keys, np.int64),
        _sizes(vectors) // dimension,
        np.frombuffer(b"".join(vectors), np.int8).reshape(-1, dimension),
        (tokens["term"][counted], rows[counted], tokens["weight"][counted]),
    )


def merge_blocks(parts: Sequence[tuple[Block, NDArray[np.bool_]]]) -> Block:
    """One block with the rows that each mask keeps, of blocks of one model."""
    columns, start = [], 0
    for block, keep in parts:
        sizes, posted = np.diff(block.windows), keep[block.rows]
        renumbered = (np.cumsum(keep) - 1 + start).astype(np.uint16)
        start += int(keep.sum())
        columns.append(
            (
                block.owners[keep],
                block.keys[keep],
                sizes[keep],
                block.vectors[np.repeat(keep, sizes)],
                np.repeat(block.terms, np.diff(block.offsets))[posted],
                renumbered[block.rows[posted]],
                block.counts[posted],
            )
        )
    owners, keys, sizes, vectors, terms, rows, counts = map(
        np.concatenate, zip(*columns, strict=True)
    )
    return _pack(parts[0][0].model, owners, keys, sizes, vectors, (terms, rows, counts))


def _pack(
    model: str,
    owners: NDArray[np.int32],
    keys: NDArray[np.int64],
    window_counts: NDArray[np.intp],
    vectors: NDArray[np.int8],
    occurrences: tuple[NDArray[np.uint32], NDArray[np.uint16], NDArray[np.uint8]],
) -> Block:
    if len(keys) > MAX_ROWS:
        raise ValueError("too many passages for one block")
    terms, rows, weights = (column.astype(np.uint64) for column in occurrences)
    packed = np.sort(terms << 24 | rows << 8 | weights)
    firsts = _run_starts(packed >> 8)
    counts = np.minimum(np.add.reduceat(packed & 0xFF, firsts), 0xFF).astype(np.uint8)
    posted_terms = (packed[firsts] >> 24).astype(np.uint32)
    posted_rows = (packed[firsts] >> 8).astype(np.uint16)
    offsets = _run_starts(posted_terms)
    squares = np.asarray(numkong.dot(vectors, vectors), np.float32).reshape(-1)
    return Block(
        model=model,
        owners=owners,
        keys=keys,
        lengths=np.bincount(posted_rows, counts, len(keys)).astype(np.float32),
        windows=np.concatenate([[0], np.cumsum(window_counts)]).astype(np.int32),
        vectors=vectors,
        inverse_norms=np.reciprocal(np.sqrt(squares.clip(1))),
        terms=posted_terms[offsets],
        offsets=np.append(offsets, len(posted_terms)).astype(np.int32),
        rows=posted_rows,
        counts=counts,
    )


def _sizes(blobs: Sequence[bytes]) -> NDArray[np.intp]:
    return np.fromiter(map(len, blobs), np.intp, len(blobs))


def _run_starts(ordered: NDArray[np.integer]) -> NDArray[np.intp]:
    changes = np.ones(len(ordered), np.bool_)
    changes[1:] = ordered[1:] != ordered[:-1]
    return np.flatnonzero(changes)

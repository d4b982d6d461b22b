"""A changing set of passages, kept as a few large blocks and a few small ones.

Removing a passage only marks it, and adding some makes a small block, so a small change to a
large set costs little. Blocks of like size are then merged, so that a search has few to visit.
"""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from balcao.knowledge.ranking.block import MAX_ROWS, Block, merge_blocks
from balcao.knowledge.ranking.scanning import View

_SMALL = 512
#: For a view of every row, and another of some.
_VIEW_BYTES_PER_ROW = 48


@dataclass(frozen=True, eq=False)
class _Slot:
    block: Block
    alive: NDArray[np.bool_]

    @classmethod
    def of(cls, block: Block) -> "_Slot":
        return cls(block, np.ones(len(block), np.bool_))

    @cached_property
    def size(self) -> int:
        return int(np.count_nonzero(self.alive))

    @cached_property
    def view(self) -> View:
        return View(self.block, self.alive)

    def without(self, rows: NDArray[np.bool_]) -> "_Slot":
        return _Slot(self.block, self.alive & ~rows) if (rows & self.alive).any() else self


def _merged(*slots: _Slot) -> _Slot:
    return _Slot.of(merge_blocks([(slot.block, slot.alive) for slot in slots]))


class PassageSet:
    """Immutable: each change gives a new set that shares the blocks it did not touch."""

    def __init__(self, slots: Iterable[_Slot] = ()) -> None:
        self._slots = [slot for slot in slots if slot.size]
        self.nbytes = sum(
            slot.block.nbytes + _VIEW_BYTES_PER_ROW * len(slot.block) for slot in self._slots
        )
        self._last: tuple[Set[int], list[View]] = frozenset(), []

    def views(self, owners: Set[int] | None = None) -> list[View]:
        """The passages of these owners, or of all."""
        if owners is None:
            return [slot.view for slot in self._slots]
        asked, views = self._last  # An agent searches the same sources every time.
        if asked != owners:
            chosen = ((s.block, s.alive & s.block.owned_by(owners)) for s in self._slots)
            views = [View(block, rows) for block, rows in chosen if rows.any()]
            self._last = frozenset(owners), views
        return views

    def without_keys(self, owner: int, keys: NDArray[np.int64]) -> "PassageSet":
        return PassageSet(
            slot.without((slot.block.owners == owner) & np.isin(slot.block.keys, keys))
            for slot in self._slots
        )

    def without_owners(self, owners: Set[int]) -> "PassageSet":
        return PassageSet(slot.without(slot.block.owned_by(owners)) for slot in self._slots)

    def purged_of(self, owners: Set[int]) -> "PassageSet":
        """With nothing left of these owners, not even marked rows."""
        return PassageSet(
            _merged(slot) if slot.block.owned_by(owners).any() else slot
            for slot in self.without_owners(owners)._slots
        )

    def plus(self, blocks: Sequence[Block]) -> "PassageSet":
        slots = [
            _merged(slot) if slot.size < 0.8 * len(slot.block) else slot for slot in self._slots
        ]
        waiting = sorted([*slots, *map(_Slot.of, blocks)], key=lambda s: (s.block.model, -s.size))
        kept: list[_Slot] = []
        for slot in waiting:
            while kept and _belong_together(kept[-1], slot):
                slot = _merged(kept.pop(), slot)
            kept.append(slot)
        return PassageSet(kept)


def _belong_together(large: _Slot, small: _Slot) -> bool:
    alike = large.size <= max(4 * small.size, _SMALL)
    return alike and large.block.model == small.block.model and large.size + small.size <= MAX_ROWS

"""Which region each freight amount is for, and from what total shipping is free."""

from collections import defaultdict
from collections.abc import Iterable, Set

from balcao.text.postcodes import regions_in


class Freight:
    """Amounts are in cents, and texts are folded."""

    def __init__(self) -> None:
        #: The regions that each amount was stated for. An empty set among them means any.
        self._regions = defaultdict[int, list[Set[str]]](list)
        #: The totals from which it is free. Zero means always.
        self._free_from: set[int] = set()
        #: Where the shopper said that they are.
        self.destination: Set[str] = frozenset()

    def add_amount(self, cents: int, place: str) -> None:
        self._regions[cents].append(regions_in(place))

    def add_free(self, minimums: Iterable[int]) -> None:
        self._free_from.update([*minimums] or [0])

    def is_for_elsewhere(self, cents: int, sentence: str) -> bool:
        """Whether the store gives the amount only for other regions, and another for this one."""
        wanted, own = regions_in(sentence) or self.destination, self._regions.get(cents, [])
        is_listed = any(wanted & each for stated in self._regions.values() for each in stated)
        return is_listed and bool(own) and all(each and not each & wanted for each in own)

    def is_free(self, cents: int, sentence: str) -> bool:
        """For a purchase of that much."""
        minimums = (each for each in self._free_from if not self.is_for_elsewhere(each, sentence))
        return any(cents >= each for each in minimums)

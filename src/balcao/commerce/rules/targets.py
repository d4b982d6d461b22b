"""Finding the rules or offers that aim at a product without trying each one."""

from collections.abc import Iterable
from typing import Generic, TypeVar

T = TypeVar("T")


class ByTarget(Generic[T]):
    def __init__(self, entries: Iterable[tuple[str | None, str | None, T]]) -> None:
        """Each entry has a folded brand, a category id and a value. None matches any product."""
        self._by_brand: dict[str | None, dict[str | None, list[T]]] = {}
        for brand, category, value in entries:
            self._by_brand.setdefault(brand, {}).setdefault(category, []).append(value)

    def find(self, brand: str | None, categories: Iterable[str]) -> list[T]:
        """`categories` holds the product's categories and their ancestors."""
        found: list[T] = []
        for key in (None, brand) if brand else (None,):
            if by_category := self._by_brand.get(key):
                found += by_category.get(None, ())
                for category in categories:
                    if category in by_category:
                        found += by_category[category]
        return found

"""The two ways to read a list a page at a time: by offset and by key.

Each API, and the console, puts its own envelope around these pages.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeAlias, TypeVar

from sqlalchemy import ColumnElement, Select, func, select, tuple_
from sqlalchemy.orm import InstrumentedAttribute

from balcao.core.db import Db

T = TypeVar("T")

#: A list that a service has described, and that is not read yet.
RowQuery: TypeAlias = Select[*tuple[Any, ...]]
#: A row's values in the columns that order its list.
Key: TypeAlias = tuple[Any, ...]


@dataclass(frozen=True)
class Slice(Generic[T]):
    """The rows of one page, and whether any follow them."""

    rows: Sequence[T]
    has_next: bool

    @classmethod
    def first(cls, size: int, rows: Sequence[T]) -> Self:
        return cls(rows[:size], len(rows) > size)


async def read_by_offset(
    read: Callable[..., Awaitable[Sequence[T]]], number: int, size: int
) -> Slice[T]:
    """Page `number`, counted from 1, from a function that takes `limit` and `offset`."""
    return Slice.first(size, await read(limit=size + 1, offset=(number - 1) * size))


async def by_offset(db: Db, query: RowQuery, number: int, size: int) -> Slice[Any]:
    """One page of `query`: its objects when it selects one thing, and otherwise its rows."""

    async def read(limit: int, offset: int) -> Sequence[Any]:
        result = await db.execute(query.limit(limit).offset(offset))
        return result.scalars().all() if len(result.keys()) == 1 else result.all()

    return await read_by_offset(read, number, size)


async def count_rows(db: Db, *queries: RowQuery, each_up_to: int | None = None) -> int:
    """How many rows the queries give together."""
    counts = [
        select(func.count()).select_from(query.order_by(None).limit(each_up_to).subquery())
        for query in queries
    ]
    return sum((await db.execute(select(*(each.scalar_subquery() for each in counts)))).one())


@dataclass(frozen=True)
class KeyedList(Generic[T]):
    """A list whose pages start after a row, so that the last costs the same as the first."""

    query: Select[T]
    #: The columns that order the list. The last one is the rows' id.
    columns: tuple[InstrumentedAttribute[Any], ...]
    descending: bool = False

    def reversed(self) -> Self:
        return replace(self, descending=not self.descending)

    async def page(self, db: Db, after: Key | None, size: int) -> Slice[T]:
        query = self._ordered() if after is None else self._ordered().where(*self._beyond(after))
        return Slice.first(size, (await db.scalars(query.limit(size + 1))).all())

    async def key_of(self, db: Db, id: object) -> Key | None:
        """Where the row with this id stands. None when only that row could say, and it is gone."""
        if len(self.columns) == 1:
            return (id,)
        row = (await db.execute(select(*self.columns).where(self.columns[-1] == id))).first()
        return None if row is None else tuple(row)

    async def row_before(self, db: Db, key: Key, distance: int) -> T | None:
        """The row that many places before `key`, or None when the list starts later."""
        back = self.reversed()
        query = back._ordered().where(*back._beyond(key, inclusive=True))
        return (await db.scalars(query.offset(distance).limit(1))).first()

    def _ordered(self) -> Select[T]:
        return self.query.order_by(*(c.desc() if self.descending else c for c in self.columns))

    def _beyond(self, key: Key, *, inclusive: bool = False) -> list[ColumnElement[bool]]:
        first, alone = self.columns[0], len(self.columns) == 1
        row, start = (first, key[0]) if alone else (tuple_(*self.columns), key)
        if self.descending:
            exact, rough = (row <= start if inclusive else row < start), first <= key[0]
        else:
            exact, rough = (row >= start if inclusive else row > start), first >= key[0]
        # The bound on the first column lets the database use an index that holds only that one.
        return [exact] if alone else [rough, exact]

"""Long lists, a page at a time. None is counted whole, so a page costs the same in any store."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from fastapi import Query
from sqlalchemy import Select, func, select

from balcao.core.db import Db

T = TypeVar("T")

PAGE_SIZE = 25
#: Counting what waits stops here, so that a long backlog slows no page.
MOST_COUNTED = 99
PageNumber = Annotated[int, Query(ge=1, le=1_000_000)]


@dataclass(frozen=True)
class Paged(Generic[T]):
    rows: Sequence[T]
    number: int
    has_next: bool

    @property
    def previous(self) -> dict[str, int] | None:
        """The query parameters of the page before."""
        return {"page": self.number - 1} if self.number > 1 else None

    @property
    def next(self) -> dict[str, int] | None:
        return {"page": self.number + 1} if self.has_next else None


async def paged(
    db: Db, query: Select[*tuple[Any, ...]], number: int, size: int = PAGE_SIZE
) -> Paged[Any]:
    """One page of `query`: its objects when it selects one thing, and otherwise its rows."""
    result = await db.execute(query.limit(size + 1).offset((number - 1) * size))
    rows = result.scalars().all() if len(result.keys()) == 1 else result.all()
    return Paged(rows[:size], number, len(rows) > size)


def page_of(rows: Sequence[T], number: int, size: int = PAGE_SIZE) -> Paged[T]:
    """One page of a list that is already whole."""
    return Paged(rows[(number - 1) * size : number * size], number, len(rows) > number * size)


async def count_waiting(db: Db, *queues: Select[Any], more: int = 0) -> str:
    """A count for a badge, which is empty when nothing waits."""
    counts = [
        select(func.count()).select_from(queue.limit(MOST_COUNTED + 1).subquery()).scalar_subquery()
        for queue in queues
    ]
    waiting = sum((await db.execute(select(*counts))).one()) + more
    return f"{MOST_COUNTED}+" if waiting > MOST_COUNTED else str(waiting or "")

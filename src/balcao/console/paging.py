"""Long lists, a page at a time. Nothing is counted, so a page costs the same in any store."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from fastapi import Query
from sqlalchemy import Select

from balcao.core.db import Db

T = TypeVar("T")

PAGE_SIZE = 25
PageNumber = Annotated[int, Query(ge=1, le=1_000_000)]


@dataclass(frozen=True)
class Paged(Generic[T]):
    rows: Sequence[T]
    number: int
    has_next: bool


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

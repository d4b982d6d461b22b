"""Long lists, a page at a time. None is counted whole, so a page costs the same in any store."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from fastapi import Query

from balcao.core.db import Db
from balcao.core.paging import KeyedList, RowQuery, Slice, by_offset, count_rows, read_by_offset

T = TypeVar("T")

PAGE_SIZE = 25
#: Counting what waits stops here, so that a long backlog slows no page.
MOST_COUNTED = 99
PageNumber = Annotated[int, Query(ge=1, le=1_000_000)]
#: The id of the last row of the page before.
After = Annotated[str, Query(max_length=200)]
SearchText = Annotated[str, Query(max_length=200)]


@dataclass(frozen=True)
class Paged(Generic[T]):
    """A page as `ui.pager` draws it."""

    rows: Sequence[T]
    #: The query parameters of the pages on either side.
    previous: dict[str, Any] | None
    next: dict[str, Any] | None
    number: int | None = None


def numbered(page: Slice[T], number: int) -> Paged[T]:
    previous = {"page": number - 1} if number > 1 else None
    return Paged(page.rows, previous, {"page": number + 1} if page.has_next else None, number)


async def paged(db: Db, query: RowQuery, number: int, size: int = PAGE_SIZE) -> Paged[Any]:
    return numbered(await by_offset(db, query, number, size), number)


async def paged_from(read: Callable[..., Awaitable[Sequence[T]]], number: int) -> Paged[T]:
    """One page from a service that takes `limit` and `offset`."""
    return numbered(await read_by_offset(read, number, PAGE_SIZE), number)


def page_of(rows: Sequence[T], number: int, size: int = PAGE_SIZE) -> Paged[T]:
    """One page of a list that is already whole."""
    return numbered(Slice.first(size, rows[(number - 1) * size :]), number)


async def paged_after(db: Db, listed: KeyedList[Any], after: str) -> Paged[Any]:
    """The page that follows the row with the id `after`, or else the first."""
    key = await listed.key_of(db, after) if after else None
    page, previous = await listed.page(db, key, PAGE_SIZE), None
    if key is not None:
        before = await listed.row_before(db, key, PAGE_SIZE)
        previous = {"after": before.id if before else None}
    return Paged(page.rows, previous, {"after": page.rows[-1].id} if page.has_next else None)


async def count_waiting(db: Db, *queues: RowQuery, more: int = 0) -> str:
    """A count for a badge, which is empty when nothing waits."""
    waiting = await count_rows(db, *queues, each_up_to=MOST_COUNTED + 1) + more
    return f"{MOST_COUNTED}+" if waiting > MOST_COUNTED else str(waiting or "")

"""A report's rows, read a page at a time or all in turn."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sqlalchemy import func, select

from balcao.commerce.reports.definition import Query
from balcao.core.db import TenantDb

T = TypeVar("T")

BATCH = 2000


@dataclass(frozen=True)
class Rows(Generic[T]):
    """Nothing is read until it is asked for, which must be inside the transaction."""

    db: TenantDb
    #: In an order that has no ties, so that pages neither overlap nor leave gaps.
    query: Query
    read: Callable[[Sequence[Any]], Awaitable[list[T]]]

    async def page(self, limit: int, offset: int = 0) -> list[T]:
        if not limit:
            return []
        found = await self.db.execute(self.query.limit(limit).offset(offset))
        return await self.read(found.all())

    async def counted_page(self, limit: int, offset: int = 0) -> tuple[list[T], int]:
        """Also how many rows there are on all pages, for which the query runs only once."""
        query = self.query.add_columns(func.count().over()).limit(limit).offset(offset)
        if found := (await self.db.execute(query)).all():
            return await self.read(found), found[0][-1]
        return [], await self.count() if offset or not limit else 0

    async def count(self) -> int:
        every = self.query.order_by(None).subquery()
        return await self.db.scalar(select(func.count()).select_from(every)) or 0

    async def batches(self) -> AsyncGenerator[list[T]]:
        """All the rows, with only one batch in memory. Use it under `aclosing`."""
        found = await self.db.stream(self.query.execution_options(yield_per=BATCH))
        try:
            async for batch in found.partitions():
                yield await self.read(batch)
        finally:
            await found.close()

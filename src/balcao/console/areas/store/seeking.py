"""Pages that start after a row, so that the last costs the same as the first."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Query
from sqlalchemy import Select, select, tuple_
from sqlalchemy.orm import InstrumentedAttribute

from balcao.console.paging import PAGE_SIZE
from balcao.core.db import TenantDb

After = Annotated[str, Query(max_length=200)]


@dataclass(frozen=True)
class Stretch:
    rows: Sequence[Any]
    #: The query parameters of the pages on either side.
    previous: dict[str, str | None] | None
    next: dict[str, str] | None
    number = None


async def by_id(db: TenantDb, query: Select[Any], after: str) -> Stretch:
    id = query.column_descriptions[0]["entity"].id
    ahead = query.where(id > after).order_by(id)
    behind = query.where(id <= after).order_by(id.desc())
    return await _stretch(db, ahead, behind if after else None)


async def newest_first(
    db: TenantDb, query: Select[Any], moment: InstrumentedAttribute[Any], after: str
) -> Stretch:
    id = query.column_descriptions[0]["entity"].id
    ahead = query.order_by(moment.desc(), id.desc())
    start = await db.scalar(select(moment).where(id == after)) if after else None
    if start is None:
        return await _stretch(db, ahead, None)
    earlier = tuple_(moment, id) < (start, after)
    behind = query.where(moment >= start, ~earlier).order_by(moment, id)
    return await _stretch(db, ahead.where(moment <= start, earlier), behind)


async def _stretch(db: TenantDb, ahead: Select[Any], behind: Select[Any] | None) -> Stretch:
    rows = (await db.scalars(ahead.limit(PAGE_SIZE + 1))).all()
    previous = None
    if behind is not None:
        before = await db.scalar(behind.offset(PAGE_SIZE).limit(1))
        previous = {"after": before.id if before else None}
    following = {"after": rows[PAGE_SIZE - 1].id} if len(rows) > PAGE_SIZE else None
    return Stretch(rows[:PAGE_SIZE], previous, following)

"""The BotoZap envelope of a page that is reached by cursor, newest first."""

from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, Generic, Self, TypeVar
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, StringConstraints
from sqlalchemy import Select

from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.models import Record
from balcao.core.paging import Key, KeyedList

T = TypeVar("T")

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)

Cursor = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,17}_[0-9a-f]{32}$")]


class CursorQuery(BaseModel):
    """An unknown filter is refused, since ignoring it would list what was not asked for."""

    model_config = ConfigDict(extra="forbid")

    lang: str | None = Field(default=None, description="The language of an error.")
    customer_id: UUID | None = Field(default=None, description="For a token with several stores.")
    limit: int = Field(default=20, ge=1, le=100)
    after: Cursor | None = Field(default=None, description="A page's `next`: older items.")
    before: Cursor | None = Field(default=None, description="A page's `previous`: newer items.")


class Cursors(BaseModel):
    before: str | None
    after: str | None


class Paging(BaseModel):
    cursors: Cursors
    next: str | None
    previous: str | None


class CursorPage(BaseModel, Generic[T]):
    data: list[T]
    paging: Paging

    @classmethod
    async def fetch(cls, db: TenantDb, query: Select[Any], at: CursorQuery) -> Self:
        if at.after and at.before:
            raise Invalid(_("Send either after or before, not both."))
        model = query.column_descriptions[0]["entity"]
        newest_first = KeyedList(query, (model.created_at, model.id), descending=True)
        listed = newest_first.reversed() if at.before else newest_first
        cursor = at.before or at.after
        found = await listed.page(db, _key(cursor) if cursor else None, at.limit)
        rows, more = found.rows[::-1] if at.before else found.rows, found.has_next
        newest, oldest = (_cursor(rows[0]), _cursor(rows[-1])) if rows else (None, None)
        has_older, has_newer = (True, more) if at.before else (more, bool(at.after))
        paging = Paging(
            cursors=Cursors(before=newest, after=oldest),
            next=oldest if has_older else None,
            previous=newest if has_newer else None,
        )
        return cls.model_validate({"data": rows, "paging": paging}, from_attributes=True)


def _cursor(row: Record) -> str:
    return f"{(row.created_at - _EPOCH) // _TICK}_{row.id.hex}"


def _key(cursor: str) -> Key:
    ticks, id = cursor.split("_")
    return _EPOCH + int(ticks) * _TICK, UUID(id)

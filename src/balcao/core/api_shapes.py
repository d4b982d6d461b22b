"""Shapes that the routes of both APIs share."""

import math
import re
from datetime import UTC, datetime
from typing import Annotated, Any, Generic, Self, TypeVar, get_args
from uuid import UUID

from pydantic import (
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    StringConstraints,
    WithJsonSchema,
    model_validator,
)
from sqlalchemy import Select

from balcao.core.db import Db
from balcao.core.paging import by_offset, count_rows

T = TypeVar("T")


def _digits(value: object) -> int:
    text = str(value)
    if not (text.isascii() and text.isdigit() and len(text) <= 19):
        raise ValueError("a revision is a string of up to 19 digits")
    return int(text)


def _written_time(value: object) -> object:
    """Pydantic would take 0 and "20270331" as seconds since 1970."""
    if isinstance(value, datetime) or (isinstance(value, str) and re.match(r"\d{4}-", value)):
        return value
    raise ValueError("write a time as 2027-03-31T18:00:00-03:00")


#: A number in Python and a string of digits on the wire.
Revision = Annotated[
    int,
    BeforeValidator(_digits),
    PlainSerializer(str, when_used="json"),
    WithJsonSchema({"type": "string", "pattern": r"^[0-9]{1,19}$"}),
]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]
#: A time with its offset, within the years that every time zone can express.
Instant = Annotated[
    AwareDatetime,
    Field(ge=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC)),
    BeforeValidator(_written_time),
]


def absent_if_empty() -> Any:
    """A field of a reply that is left out when it is null or zero."""
    return Field(default=None, exclude_if=lambda value: not value)


class NoFlags(BaseModel):
    """Takes `true` and `false` only in fields that name them. Pydantic would read 1 and 0."""

    @model_validator(mode="before")
    @classmethod
    def _refuse_flags(cls, given: object) -> object:
        for name, value in given.items() if isinstance(given, dict) else ():
            if isinstance(value, bool) and (field := cls.model_fields.get(name)):
                kinds = (field.annotation, *get_args(field.annotation))
                if not any(kind is bool or kind is True for kind in kinds):
                    raise ValueError(f"{name}: give a value, not true or false")
        return given


class Out(BaseModel):
    """A reply that can be read from a row with `model_validate`."""

    model_config = ConfigDict(from_attributes=True)


class In(NoFlags):
    """A request in which null, as typed clients send for an unset field, gives the default."""

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, given: object) -> object:
        if not isinstance(given, dict) or None not in given.values():
            return given
        unset = {
            name
            for name, field in cls.model_fields.items()
            if not field.is_required() and field.default is not None and given.get(name) is None
        }
        return {name: value for name, value in given.items() if name not in unset}


class ForCustomer(In):
    customer_id: UUID = Field(description="The store.")


class AtRevision(ForCustomer):
    expected_revision: Revision


class Data(BaseModel, Generic[T]):
    """The BotoZap envelope of one item or a whole list."""

    data: T


class PageQuery(BaseModel):
    page: int = Field(default=1, ge=1, le=1_000_000)
    per_page: int = Field(default=20, ge=1, le=100)


class PageMeta(BaseModel):
    page: int
    per_page: int
    total_pages: int
    total_count: int


class Page(BaseModel, Generic[T]):
    """The BotoZap envelope of a numbered page."""

    data: list[T]
    meta: PageMeta

    @classmethod
    async def fetch(cls, db: Db, rows: Select[Any], at: PageQuery) -> Self:
        total = await count_rows(db, rows)
        found = await by_offset(db, rows, at.page, at.per_page)
        meta = PageMeta(
            page=at.page,
            per_page=at.per_page,
            total_pages=math.ceil(total / at.per_page),
            total_count=total,
        )
        return cls.model_validate({"data": found.rows, "meta": meta}, from_attributes=True)


class VenddorError(BaseModel):
    model_config = ConfigDict(extra="allow")

    error: str


class ErrorDetail(BaseModel):
    model_config = ConfigDict(extra="allow")

    code: str
    message: str


class BotoZapError(BaseModel):
    error: ErrorDetail

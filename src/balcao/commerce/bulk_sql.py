"""Many values as one parameter, so that a batch is one statement on either database."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Text,
    any_,
    cast,
    func,
    literal,
    literal_column,
    select,
)
from sqlalchemy.dialects.postgresql import ARRAY, JSONB
from sqlalchemy.orm import InstrumentedAttribute

from balcao.core.db import Db

_VALUE = literal_column("value", Text)


def one_of(
    db: Db, column: InstrumentedAttribute[Any] | ColumnElement[Any], values: Collection[str]
) -> ColumnElement[bool]:
    """`column IN values`, with no limit on how many."""
    if not db.is_sqlite:
        return column == any_(literal(list(values), ARRAY(Text)))
    return column.in_(select(_VALUE).select_from(func.json_each(to_json(list(values)).decode())))


async def fetch_rows(
    db: Db, columns: Sequence[Any], *conditions: ColumnElement[bool]
) -> Iterator[tuple[Any, ...]]:
    """Rows of integers and text, in no order."""
    return zip(*await _fetch_columns(db, columns, conditions), strict=True)


async def fetch_values(db: Db, column: Any, *conditions: ColumnElement[bool]) -> list[Any]:
    """One column, in no order."""
    return (await _fetch_columns(db, [column], conditions))[0]


async def _fetch_columns(
    db: Db, columns: Sequence[Any], conditions: Sequence[ColumnElement[bool]]
) -> list[list[Any]]:
    """As one JSON value, a column crosses the driver at once."""
    pack = func.json_group_array if db.is_sqlite else func.json_agg
    query = select(*(cast(pack(column), Text) for column in columns)).where(*conditions)
    return [from_json(text or "[]") for text in (await db.execute(query)).one()]


def as_columns(
    db: Db, rows: Sequence[Sequence[object]], types: Sequence[type[int] | type[str]]
) -> list[ColumnElement[Any]]:
    """Columns that yield `rows` when they are selected."""
    text = literal(to_json(rows).decode(), Text)
    if db.is_sqlite:
        row = func.json_each(text).table_valued("value").c.value
        return [func.json_extract(row, f"$[{index}]") for index in range(len(types))]
    row = func.jsonb_array_elements(cast(text, JSONB)).table_valued("value").c.value
    return [
        cast(func.jsonb_extract_path_text(row, str(index)), BigInteger if kind is int else Text)
        for index, kind in enumerate(types)
    ]

"""Many values as one parameter, so that a batch is one statement on either database."""

from collections.abc import Collection, Sequence
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import BigInteger, ColumnElement, Text, any_, cast, func, literal, select
from sqlalchemy.dialects.postgresql import ARRAY, JSONB
from sqlalchemy.orm import InstrumentedAttribute

from balcao.core.db import Db


def one_of(
    db: Db, column: InstrumentedAttribute[Any] | ColumnElement[Any], values: Collection[str]
) -> ColumnElement[bool]:
    """`column IN values`, with no limit on how many."""
    if not db.is_sqlite:
        return column == any_(literal(list(values), ARRAY(Text)))
    listed = func.json_each(to_json(list(values)).decode()).table_valued("value")
    return column.in_(select(listed.c.value))


async def fetch_rows(
    db: Db, columns: Sequence[Any], *conditions: ColumnElement[bool]
) -> list[list[Any]]:
    """Rows of integers and text, in no order."""
    row = func.json_array if db.is_sqlite else func.json_build_array
    return await fetch_values(db, row(*columns), *conditions)


async def fetch_values(db: Db, column: Any, *conditions: ColumnElement[bool]) -> list[Any]:
    """One column, in no order. As one JSON value, it crosses the driver at once."""
    packed = func.json_group_array(column) if db.is_sqlite else func.json_agg(column)
    text = await db.scalar(select(cast(packed, Text)).where(*conditions))
    values: list[Any] = from_json(text or "[]")
    return values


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

"""Many values as one parameter, so that a batch is one statement on either database."""

from collections.abc import AsyncIterator, Collection, Iterator, Mapping, Sequence
from itertools import chain, islice, starmap
from operator import itemgetter
from typing import Any, TypeVarTuple

from pydantic_core import from_json, to_json
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Row,
    Select,
    Text,
    any_,
    cast,
    func,
    insert,
    literal,
    literal_column,
    select,
)
from sqlalchemy.dialects.postgresql import ARRAY, JSONB
from sqlalchemy.orm import InstrumentedAttribute

from balcao.core.db import Db, TenantDb
from balcao.core.models import Base

_VALUE = literal_column("value", Text)
_ROWS_A_STATEMENT = 250
_ROWS_A_PART = 1000

Ts = TypeVarTuple("Ts")


def one_of(
    db: Db, column: InstrumentedAttribute[Any] | ColumnElement[Any], values: Collection[str]
) -> ColumnElement[bool]:
    """`column IN values`, with no limit on how many."""
    if not db.is_sqlite:
        return column == any_(literal(list(values), ARRAY(Text)))
    return column.in_(select(_VALUE).select_from(func.json_each(to_json(list(values)).decode())))


async def read_in_parts(db: Db, query: Select[*Ts]) -> AsyncIterator[Row[*Ts]]:
    """The rows of a query that may have very many. Other tasks run between its parts."""
    result = await db.stream(query.execution_options(yield_per=_ROWS_A_PART))
    async for part in result.partitions():
        for row in part:
            yield row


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


async def insert_rows(db: TenantDb, model: type[Base], rows: Sequence[Mapping[str, Any]]) -> None:
    """Like `insert_many`, in a few statements instead of one for each row."""
    if not rows:
        return
    columns = {name: list(map(itemgetter(name), rows)) for name in rows[0]}
    columns = {name: values for name, values in columns.items() if values.count(None) < len(rows)}
    await (_insert_values if db.is_sqlite else _insert_json)(db, model, columns)


async def _insert_json(db: TenantDb, model: type[Base], columns: dict[str, list[Any]]) -> None:
    types = model.__table__.c
    texts = as_columns(db, list(zip(*columns.values(), strict=True)), [str] * len(columns))
    values = (cast(text, types[name].type) for name, text in zip(columns, texts, strict=True))
    source = select(literal(db.store_id, types.store_id.type), *values)
    await (await db.connection()).execute(insert(model).from_select(["store_id", *columns], source))


async def _insert_values(db: TenantDb, model: type[Base], columns: dict[str, list[Any]]) -> None:
    """SQLite binds parameters much faster than it unpacks JSON."""
    connection, count = await db.connection(), len(next(iter(columns.values())))

    def stored(name: str, values: list[Any]) -> list[Any]:
        kind = model.__table__.c[name].type.dialect_impl(connection.dialect)
        write = kind.bind_processor(connection.dialect)
        return list(map(write, values)) if write else values

    cells = [stored("store_id", [db.store_id]) * count, *starmap(stored, columns.items())]
    names = ", ".join(f'"{name}"' for name in ("store_id", *columns))
    marks = f"({', '.join('?' * len(cells))})"
    rows = zip(*cells, strict=True)
    while part := list(islice(rows, _ROWS_A_STATEMENT)):
        await connection.exec_driver_sql(
            f"INSERT INTO {model.__tablename__} ({names}) VALUES {', '.join([marks] * len(part))}",
            tuple(chain.from_iterable(part)),
        )

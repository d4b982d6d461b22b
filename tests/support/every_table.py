"""Rows in every table of a store, for tests that must cover tables yet to be written."""

import uuid
from datetime import date
from typing import Literal, get_args, get_origin, get_type_hints

from sqlalchemy import JSON, insert, select

from balcao.accounts.models import Membership, User
from balcao.core.models import Base, QueuedJob, StoreOwned, UtcDateTime, now


async def fill_empty_tables(db, text):
    """Give the store a made-up row in each table where it has none, with `text` in its strings."""
    models = {mapper.local_table: mapper.class_ for mapper in Base.registry.mappers}
    member = await db.scalar(select(Membership.user_id).filter_by(store_id=db.store_id))
    first_rows = {User.__table__: {"id": member}}
    for table in Base.metadata.sorted_tables:
        if issubclass(models[table], StoreOwned):
            own = select(table).where(table.c.store_id == db.store_id)
            if not (await db.execute(own)).first():
                row = _made_up(models[table], text, first_rows) | {"store_id": db.store_id}
                await db.execute(insert(table).values(row))
            first_rows[table] = (await db.execute(own)).mappings().first()


def _made_up(model, text, first_rows):
    hints, row = get_type_hints(model), {}
    plain = {str: text, int: 1, bool: True, bytes: b"\0\1", float: 0.5, date: now().date()}
    for column in model.__table__.columns:
        parents = [key.column for key in column.foreign_keys if key.column.table in first_rows]
        declared = get_args(hints.get(column.key, Literal[text]))[0]
        if parents:
            row[column.key] = first_rows[parents[0].table][parents[0].key]
        elif column.key == "id" and declared is str:
            row[column.key] = "1"
        elif column.nullable or column.default is not None:
            continue
        elif get_origin(declared) is Literal:
            row[column.key] = get_args(declared)[0]
        elif isinstance(column.type, JSON):
            row[column.key] = get_origin(declared)()
        elif isinstance(column.type, UtcDateTime):
            row[column.key] = now()
        else:
            row[column.key] = plain.get(column.type.python_type) or uuid.uuid4()
    return row


async def rows_of_store(runtime, store_id):
    """Every row of the store but its jobs, by table."""
    found = {}
    async with runtime.database.read_all() as db:
        for table in Base.metadata.sorted_tables:
            owner = table.c.id if table.name == "stores" else table.c.get("store_id")
            if owner is not None and table is not QueuedJob.__table__:
                query = select(table).where(owner == store_id).order_by(*table.primary_key)
                found[table.name] = [dict(row) for row in (await db.execute(query)).mappings()]
    return found

"""Alembic's entry point. The `alembic` command, which drafts migrations, uses the settings."""

import asyncio

from alembic import context
from sqlalchemy import Connection

from balcao.core.db import Database
from balcao.core.migrating import is_ours
from balcao.core.models import Base
from balcao.core.settings import Settings
from balcao.features import load_features


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=Base.metadata, include_name=is_ours)
    context.run_migrations()


async def connect_and_run() -> None:
    load_features()
    database = Database(Settings())
    async with database.writer.begin() as connection:
        await connection.run_sync(run)
    await database.close()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    asyncio.run(connect_and_run())

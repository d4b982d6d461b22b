"""Brings the database's tables up to date."""

import itertools
import logging
from contextlib import nullcontext
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import AsyncFileLock
from sqlalchemy import Connection

from balcao.core.db import Database
from balcao.core.errors import StartupError
from balcao.core.jobs.queue import adopt_stored_jobs

log = logging.getLogger(__name__)

MIGRATIONS = Path(__file__).parents[1] / "migrations"


async def migrate(database: Database) -> None:
    """Apply pending migrations in one transaction. Of several processes, one does the work."""
    # SQLite does not wait for a busy database while it first switches a file to WAL.
    first = AsyncFileLock(f"{database.url.database}.lock") if database.is_sqlite else nullcontext()
    async with first, database.write_all() as db:
        await db.lock("migrations")
        await (await db.connection()).run_sync(_upgrade)
        if not database.is_sqlite:
            from balcao.core.jobs import postgres_schema  # Imports Procrastinate.

            await (await db.connection()).run_sync(postgres_schema.upgrade)
            await adopt_stored_jobs(db)


def is_ours(name: str | None, kind: str, parents: object) -> bool:
    """Tells Alembic to leave Procrastinate's tables out of its comparisons."""
    return not (kind == "table" and str(name).startswith("procrastinate_"))


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise StartupError("This database was written by a newer Balcão. Upgrade this one.")
    if current != known[0]:
        command.upgrade(config, "head")
        if connection.dialect.name == "sqlite":
            _fix_planner_statistics(connection)
        log.info("database migrated", extra={"from": current, "to": known[0]})


def _fix_planner_statistics(connection: Connection) -> None:
    """Tell SQLite's planner that one store holds much of a table.

    With no statistics it expects ten rows a store, and picks any index that starts with
    `store_id`, or a nested loop over two such tables. Fixed figures, unlike ANALYZE's, do not go
    stale when a store imports a million rows, and give every installation the same plans.
    """
    run = connection.exec_driver_sql
    run("ANALYZE sqlite_master")  # Creates sqlite_stat1.
    run("DELETE FROM sqlite_stat1")
    indexes = run(
        "SELECT t.name, i.name, i.[unique] FROM sqlite_master t, pragma_index_list(t.name) i"
        " WHERE t.type = 'table'"
    )
    for table, index, unique in indexes.all():
        columns = run("SELECT name FROM pragma_index_info(?)", (index,)).scalars().all()
        narrowing = itertools.chain([10, 4], itertools.repeat(2))
        rows = [250_000 if name == "store_id" else next(narrowing) for name in columns]
        rows = list(itertools.accumulate([*rows[:-1], 1 if unique else rows[-1]], min))
        figures = " ".join(map(str, [1_000_000, *rows]))
        run("INSERT INTO sqlite_stat1 VALUES (?, ?, ?)", (table, index, figures))
    run("ANALYZE sqlite_master")  # Loads them.

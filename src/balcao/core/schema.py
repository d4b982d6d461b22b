"""Brings the database's tables up to date."""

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

MIGRATIONS = Path(__file__).parents[1] / "migrations"


async def migrate(database: Database) -> None:
    """Apply pending migrations in one transaction. Of several processes, one does the work."""
    # SQLite does not wait for a busy database while it first switches a file to WAL.
    first = AsyncFileLock(f"{database.url.database}.lock") if database.is_sqlite else nullcontext()
    async with first, database.write_all() as db:
        await db.lock("migrations")
        await (await db.connection()).run_sync(_upgrade)


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise StartupError("This database was written by a newer Balcão. Upgrade this one.")
    if current != known[0]:
        command.upgrade(config, "head")

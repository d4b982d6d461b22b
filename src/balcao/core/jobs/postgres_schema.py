"""Creates Procrastinate's tables, and keeps them in step with its installed version."""

from pathlib import Path

from procrastinate.schema import SchemaManager
from sqlalchemy import Connection, text

from balcao.core.errors import StartupError

_OUR_INDEXES = """
CREATE INDEX procrastinate_jobs_by_lock ON procrastinate_jobs (lock);
CREATE INDEX procrastinate_jobs_by_store_and_priority
    ON procrastinate_jobs ((args ->> 'store_id'), queue_name, priority) WHERE status = 'todo';
CREATE INDEX procrastinate_jobs_by_store_and_subject
    ON procrastinate_jobs ((args ->> 'store_id'), (args ->> 'subject_id'));
"""


def upgrade(connection: Connection) -> None:
    """Procrastinate ships its migrations as files, and leaves it to us to note which have run."""
    run = connection.execution_options(no_parameters=True).exec_driver_sql
    files = sorted(Path(SchemaManager.get_migrations_path()).glob("*.sql"))
    run("CREATE TABLE IF NOT EXISTS procrastinate_version (last_migration text NOT NULL)")
    applied, newest = run("SELECT last_migration FROM procrastinate_version").scalar(), files[-1]
    if applied == newest.name:
        return
    if applied is None:
        run(SchemaManager.get_schema())
        run(_OUR_INDEXES)
    elif applied > newest.name:
        raise StartupError("This database was written by a newer Procrastinate. Upgrade it.")
    else:
        for file in files:
            if file.name > applied:
                run(file.read_text("utf-8"))
    run("DELETE FROM procrastinate_version")
    note = text("INSERT INTO procrastinate_version VALUES (:name)")
    connection.execution_options(no_parameters=False).execute(note, {"name": newest.name})

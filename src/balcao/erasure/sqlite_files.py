"""Takes deleted rows' bytes out of SQLite's files.

`secure_delete` zeroes a row where it stands. Two kinds of copy escape it: old pages in the
write-ahead log and, for about one row in a thousand, the unused part of a page that the row was
moved out of. Only rewriting the database removes the second kind.
"""

import asyncio
import sqlite3
import time
from contextlib import closing
from datetime import timedelta
from pathlib import Path

from balcao.core.db import Database

#: Writers wait while the log waits for its readers, so this is short.
READER_PATIENCE_SECONDS = 3
#: A database up to this size is rewritten as part of each erasure.
SMALL_BYTES = 16 * 1024 * 1024
#: Writers wait during a rewrite, so a larger database gathers more erasures into one.
WAIT_PER_MB = timedelta(seconds=10)


def rewrite_delay(database: Database) -> timedelta | None:
    """How long a large SQLite database waits to be rewritten. None for any other."""
    size = Path(str(database.url.database)).stat().st_size if database.is_sqlite else 0
    return WAIT_PER_MB * (size / 1e6) if size > SMALL_BYTES else None


async def drop_old_pages(database: Database, *, rewrite: bool = False) -> bool:
    """False when a reader, or another process's writer, is in the way."""
    if not database.is_sqlite:
        return True
    rewrite = rewrite or rewrite_delay(database) is None
    async with database.writer.connect():  # Takes this process's turn to write.
        return await asyncio.to_thread(_drop_old_pages, str(database.url.database), rewrite)


def _drop_old_pages(path: str, rewrite: bool) -> bool:
    with closing(sqlite3.connect(path, timeout=READER_PATIENCE_SECONDS)) as connection:
        emptied = _empty_log(connection)
        if not (emptied and rewrite):
            return emptied
        try:
            connection.execute("VACUUM")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                return False
            raise
        return _empty_log(connection)


def _empty_log(connection: sqlite3.Connection) -> bool:
    # SQLite waits for readers by itself, but not for another process's checkpoint.
    deadline = time.monotonic() + READER_PATIENCE_SECONDS
    while connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True

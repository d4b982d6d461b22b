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

#: How long an erasure waits for the readers that began before it. Writers go on meanwhile.
READER_PATIENCE_SECONDS = 3
#: How long writers may be kept waiting for the readers that began since.
WRITER_PAUSE_SECONDS = 0.25
_POLL_SECONDS = 0.1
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
    path, deadline = str(database.url.database), time.monotonic() + READER_PATIENCE_SECONDS
    while await _outlast_readers(path, deadline):
        # With the connection, it is this process's turn to write.
        async with database.slow_write(), database.writer.connect():
            if await asyncio.to_thread(_drop_old_pages, path, rewrite):
                return True
        if time.monotonic() > deadline:
            break
        await asyncio.sleep(WRITER_PAUSE_SECONDS)
    return False


async def _outlast_readers(path: str, deadline: float) -> bool:
    """Wait until no reader, such as a backup, needs the database as it was before now."""
    wanted = None
    while True:
        busy, logged, copied = await asyncio.to_thread(_copy_log, path)
        if not busy:
            wanted = logged if wanted is None else min(wanted, logged)
            if copied >= wanted:
                return True
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(_POLL_SECONDS)


def _copy_log(path: str) -> tuple[int, int, int]:
    """Copy to the database the log's pages that no reader minds. This blocks nobody."""
    with closing(sqlite3.connect(path)) as connection:
        busy, logged, copied = connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    return busy, logged, copied


def _drop_old_pages(path: str, rewrite: bool) -> bool:
    with closing(sqlite3.connect(path, timeout=WRITER_PAUSE_SECONDS)) as connection:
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
    busy, _logged, _copied = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not busy

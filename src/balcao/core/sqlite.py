"""aiosqlite, with no trip to its thread for a quick read and one for most other statements.

It makes four by itself: to open a cursor, execute, fetch and close. Each trip costs more than a
query by key does.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import aiosqlite
from aiosqlite.context import contextmanager

_ROWS_AHEAD = 512
#: A read that holds the event loop for longer is interrupted, and starts again in the thread.
QUICK_SECONDS = 0.001
#: After this long, a run of quick reads lets other tasks in.
RUN_SECONDS = 0.002
_STEPS_BETWEEN_CHECKS = 200


def _if_quick(
    connection: sqlite3.Connection, read: Callable[[], list[sqlite3.Row]]
) -> list[sqlite3.Row] | None:
    """Only for reads: SQLite answers an interrupted write by rolling its transaction back."""
    deadline = time.perf_counter() + QUICK_SECONDS
    connection.set_progress_handler(lambda: time.perf_counter() > deadline, _STEPS_BETWEEN_CHECKS)
    try:
        return read()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
            raise
        return None
    finally:
        connection.set_progress_handler(None, 0)


class _Cursor(aiosqlite.Cursor):
    _conn: "_Connection"

    def __init__(self, connection: "_Connection", cursor: sqlite3.Cursor) -> None:
        super().__init__(connection, cursor)
        self._ahead: list[sqlite3.Row] = []
        #: The statement has ended, so SQLite holds nothing for this cursor.
        self._ended = False

    async def execute(self, sql: str, parameters: Iterable[Any] | None = None) -> "_Cursor":
        def run() -> list[sqlite3.Row]:
            self._cursor.execute(sql, tuple(parameters or ()))
            if sql.startswith("BEGIN"):
                # Loads a new schema now. A quick read that is interrupted while it does so leaves
                # the connection with no planner statistics, and SQLite does not say so.
                self._cursor.connection.execute("SELECT 1 FROM sqlite_master LIMIT 0")
            return self._cursor.fetchmany(_ROWS_AHEAD)

        self._ended, rows = False, None
        if sql == "BEGIN":  # It reads no row, and once interrupted could not run again.
            rows, self._conn.running_since = run(), time.perf_counter()
        elif sql.startswith("SELECT"):
            if time.perf_counter() - self._conn.running_since > RUN_SECONDS:
                await asyncio.sleep(0)
                self._conn.running_since = time.perf_counter()
            rows = _if_quick(self._cursor.connection, run)
        if rows is None:
            rows = await self._execute(run)  # type: ignore[no-untyped-call]
            self._conn.running_since = time.perf_counter()
        self._ahead = rows
        self._ended = len(self._ahead) < _ROWS_AHEAD
        return self

    async def executemany(self, sql: str, parameters: Iterable[Iterable[Any]]) -> aiosqlite.Cursor:
        self._ended = False
        return await super().executemany(sql, parameters)

    async def fetchall(self) -> list[sqlite3.Row]:
        rows, self._ahead = self._ahead, []
        return rows if self._ended else [*rows, *await super().fetchall()]

    async def fetchmany(self, size: int | None = None) -> list[sqlite3.Row]:
        size = size or self.arraysize
        if len(self._ahead) < size and not self._ended:
            self._ahead += await super().fetchmany(size - len(self._ahead))
        rows, self._ahead = self._ahead[:size], self._ahead[size:]
        return rows

    async def fetchone(self) -> sqlite3.Row | None:
        return next(iter(await self.fetchmany(1)), None)

    async def close(self) -> None:
        if not self._ended:
            await super().close()


class _Connection(aiosqlite.Connection):
    read_only = False
    #: When the present run of quick reads began.
    running_since = 0.0

    async def rollback(self) -> None:
        if self.read_only:
            self._conn.rollback()
        else:
            await super().rollback()

    @contextmanager
    async def cursor(self) -> aiosqlite.Cursor:
        return _Cursor(self, self._conn.cursor())


async def connect(path: str, busy_seconds: float, *, read_only: bool) -> aiosqlite.Connection:
    # No isolation level, since the driver's own BEGIN comes too late to lock.
    opener = partial(
        sqlite3.connect, path, timeout=busy_seconds, isolation_level=None, check_same_thread=False
    )
    connection = _Connection(opener, iter_chunk_size=_ROWS_AHEAD)
    connection._thread.daemon = True
    connection.read_only = read_only
    await connection
    mode = "query_only=ON" if read_only else "journal_mode=WAL"
    for pragma in ("foreign_keys=ON", "secure_delete=ON", mode):
        await connection.execute_fetchall(f"PRAGMA {pragma}")
    return connection

"""aiosqlite, with one trip to its thread for most statements.

It makes four by itself: to open a cursor, execute, fetch and close. Each trip costs more than a
query by key does.
"""

import sqlite3
from collections.abc import Iterable
from functools import partial
from typing import Any

import aiosqlite
from aiosqlite.context import contextmanager

_ROWS_AHEAD = 512


class _Cursor(aiosqlite.Cursor):
    def __init__(self, connection: aiosqlite.Connection, cursor: sqlite3.Cursor) -> None:
        super().__init__(connection, cursor)
        self._ahead: list[sqlite3.Row] = []
        #: The statement has ended, so SQLite holds nothing for this cursor.
        self._ended = False

    async def execute(self, sql: str, parameters: Iterable[Any] | None = None) -> "_Cursor":
        def run() -> list[sqlite3.Row]:
            return self._cursor.execute(sql, tuple(parameters or ())).fetchmany(_ROWS_AHEAD)

        self._ended = False
        self._ahead = await self._execute(run)  # type: ignore[no-untyped-call]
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
    @contextmanager
    async def cursor(self) -> aiosqlite.Cursor:
        return _Cursor(self, self._conn.cursor())


async def connect(path: str, busy_seconds: float, pragmas: Iterable[str]) -> aiosqlite.Connection:
    # No isolation level, since the driver's own BEGIN comes too late to lock.
    opener = partial(
        sqlite3.connect, path, timeout=busy_seconds, isolation_level=None, check_same_thread=False
    )
    connection = _Connection(opener, iter_chunk_size=_ROWS_AHEAD)
    connection._thread.daemon = True
    await connection
    for pragma in pragmas:
        await connection.execute_fetchall(f"PRAGMA {pragma}")
    return connection

import asyncio
import itertools
import random
import threading
from types import SimpleNamespace

import pytest

from balcao.core import sqlite

COUNTING = (
    "SELECT (WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
    "SELECT sum(i) FROM n), count(*), thread() FROM notes"
)


@pytest.fixture
async def connection(tmp_path):
    opened = await sqlite.connect(str(tmp_path / "test.db"), 1, read_only=False)
    await opened.create_function("thread", 0, lambda: threading.current_thread().name)
    await opened.execute("CREATE TABLE notes (text)")
    yield opened
    await opened.close()


async def run(connection, sql, *parameters):
    return await (await (await connection.cursor()).execute(sql, parameters)).fetchall()


@pytest.mark.parametrize(("budget", "on_the_loop"), [(60, True), (0, False)])
async def test_a_long_read_leaves_the_loop_and_keeps_its_transaction(
    connection, monkeypatch, budget, on_the_loop
):
    monkeypatch.setattr(sqlite, "QUICK_SECONDS", budget)
    await run(connection, "BEGIN IMMEDIATE")
    await run(connection, "INSERT INTO notes VALUES ('a')")

    [(total, notes, thread)] = await run(connection, COUNTING, 1000)

    assert (total, notes) == (500_500, 1) and connection.in_transaction
    assert (thread == threading.current_thread().name) == on_the_loop


async def test_quick_reads_let_other_tasks_run(connection):
    other = asyncio.create_task(asyncio.to_thread(int))
    while not other.done():
        assert await run(connection, "SELECT 1") == [(1,)]


async def test_transactions_begin_on_a_machine_that_stalls_now_and_then(connection, monkeypatch):
    dice = random.Random(1)
    # SQLite adds up a statement's steps over its runs, so in time a check falls on BEGIN's last.
    for _ in range(2000):
        monkeypatch.setattr(sqlite, "QUICK_SECONDS", dice.choice([60, -1]))
        await run(connection, "BEGIN")
        assert connection.in_transaction
        await connection.rollback()


async def test_a_stall_while_the_schema_loads_loses_no_statistics(
    connection, tmp_path, monkeypatch
):
    await connection.executescript(
        """CREATE TABLE t (a, b); CREATE INDEX narrow ON t (a); CREATE INDEX wide ON t (b);
        ANALYZE sqlite_master;
        INSERT INTO sqlite_stat1 VALUES ('t', 'narrow', '9999 1'), ('t', 'wide', '9999 9999')"""
    )
    reader = await sqlite.connect(str(tmp_path / "test.db"), 1, read_only=True)
    monkeypatch.setattr(sqlite, "_STEPS_BETWEEN_CHECKS", 1)
    monkeypatch.setattr(sqlite, "QUICK_SECONDS", 0.5)
    for stall in range(1, 200):
        await connection.executescript("VACUUM")  # As after an erasure. Readers load it again.
        clock = itertools.chain([0] * stall, itertools.repeat(1))
        monkeypatch.setattr(sqlite, "time", SimpleNamespace(perf_counter=clock.__next__))
        await run(reader, "BEGIN")
        await run(reader, "SELECT * FROM t")
        [plan] = await run(reader, "EXPLAIN QUERY PLAN SELECT * FROM t WHERE a = 1 AND b = 1")
        await reader.rollback()
        assert "narrow" in plan[-1], stall
    await reader.close()

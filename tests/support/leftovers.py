"""Looks for a marker in everything that an installation has written."""

import asyncio
import logging
import subprocess
import sys

import pytest

from tests.support.programs import find_program

# Another process reads the folder: closing a database file here would drop SQLite's locks.
_SEARCH = """
import pathlib, sys
root, marker = pathlib.Path(sys.argv[1]), sys.argv[2].encode().lower()
for path in root.rglob("*"):
    name = str(path.relative_to(root))
    if marker in name.encode().lower() or path.is_file() and marker in path.read_bytes().lower():
        print(name)
"""


async def _output(*command):
    done = await asyncio.to_thread(subprocess.run, command, capture_output=True, check=True)
    return done.stdout.decode()


def _tables_holding(dump, marker):
    forms = (marker.lower(), marker.lower().encode().hex(), marker.encode().hex())
    tables, table = set(), "the dump"
    for line in dump.lower().splitlines():
        if line.startswith("copy "):
            table = line.split()[1].removeprefix("public.")
        elif any(form in line for form in forms):
            tables.add(table)
    return tables


@pytest.fixture
def leftovers(data_dir, database_url, caplog):
    """`await leftovers(marker)` names the files, PostgreSQL tables and logs that hold it.

    Use an ASCII word that stemming leaves whole, such as `zqxmarker7`. Case is ignored.
    """
    caplog.set_level(logging.DEBUG, "balcao")

    async def find(marker):
        places = set((await _output(sys.executable, "-c", _SEARCH, data_dir, marker)).split())
        if database_url:
            places |= _tables_holding(await _output(find_program("pg_dump"), database_url), marker)
        if marker.lower() in caplog.text.lower():
            places.add("the log")
        return places

    return find

"""A fresh, migrated database for each test, on SQLite and on a real PostgreSQL."""

import asyncio
import re
import shutil
import uuid
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from sqlalchemy import Engine, event

from balcao.core.db import Database
from balcao.core.migrating import migrate
from balcao.core.models import Base, StoreOwned
from balcao.core.settings import Settings
from tests.support.postgres import running_postgres


def pytest_configure(config):
    config.addinivalue_line("markers", "only(database): run on 'sqlite' or 'postgresql' alone")


def pytest_generate_tests(metafunc):
    if "database_kind" in metafunc.fixturenames:
        only = metafunc.definition.get_closest_marker("only")
        metafunc.parametrize("database_kind", only.args if only else ["sqlite", "postgresql"])


def _migrate(**settings):
    async def run():
        database = Database(Settings(**settings))
        await migrate(database)
        await database.close()

    with ThreadPoolExecutor(1) as thread:  # The test's own event loop may be running.
        thread.submit(asyncio.run, run()).result()


def _execute(server, statement):
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        connection.execute(statement)


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    folder = tmp_path_factory.mktemp("template")
    _migrate(data_dir=folder)
    return folder / "balcao.db"


@pytest.fixture(scope="session")
def postgres_server():
    """The URL of a server that has a migrated database named `template`."""
    with running_postgres("-c fsync=off -c full_page_writes=off") as server:
        _execute(server.url, "CREATE DATABASE template")
        _migrate(database_url=f"{server.url}/template")
        yield server.url


@pytest.fixture
def data_dir(tmp_path):
    folder = tmp_path / "data"
    folder.mkdir()
    return folder


@pytest.fixture
def database_url(request, database_kind, data_dir):
    """None for SQLite, which lives in the data folder."""
    if database_kind == "sqlite":
        shutil.copy(request.getfixturevalue("sqlite_template"), data_dir)
        yield None
        return
    server, name = request.getfixturevalue("postgres_server"), f"test_{uuid.uuid4().hex}"
    _execute(server, f"CREATE DATABASE {name} TEMPLATE template STRATEGY FILE_COPY")
    yield f"{server}/{name}"
    _execute(server, f"DROP DATABASE {name} WITH (FORCE)")


_TABLE_USE = re.compile(r'\b(?:FROM|JOIN|(?<!FOR )UPDATE) "?(\w+)"?(?: AS (\w+))?')


@event.listens_for(Engine, "before_cursor_execute")
def _check_store_filter(connection, cursor, statement, parameters, context, many):
    """Fail any query of a `TenantDb` that is written in a way that escapes the store filter."""
    if not context.execution_options.get("store_filtered"):
        return
    owned = {
        mapper.local_table.name
        for mapper in Base.registry.mappers
        if issubclass(mapper.class_, StoreOwned)
    }
    for table, alias in _TABLE_USE.findall(statement):
        if table in owned:
            filtered = re.search(rf'\b{alias or table}"?\.store_id = [?%]', statement)
            assert filtered, f"no store filter on {table}: {statement}"

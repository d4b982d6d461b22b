import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import UniqueConstraint, text

from balcao.core.errors import StartupError
from balcao.core.keys import KEY_FILE
from balcao.core.migrating import is_ours
from balcao.core.models import Base, StoreOwned
from balcao.core.settings import Settings
from balcao.features import load_features
from balcao.startup import open_runtime


async def start(settings):
    async with open_runtime(settings) as runtime:
        return runtime.keys.fingerprint


async def test_migrations_build_the_tables_that_the_models_declare(runtime):
    async with runtime.database.reader.connect() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(
                MigrationContext.configure(sync, opts={"include_name": is_ours}), Base.metadata
            )
        )
    assert differences == []


def test_a_stores_rows_can_be_found_without_scanning_other_stores():
    load_features()
    for mapper in Base.registry.mappers:
        if issubclass(mapper.class_, StoreOwned):
            table = mapper.local_table
            unique = [each for each in table.constraints if isinstance(each, UniqueConstraint)]
            keys = [table.primary_key, *table.indexes, *unique]
            assert any(key.columns.keys()[:1] == ["store_id"] for key in keys), table.name


async def test_processes_that_start_together_share_one_schema_and_key(tmp_path):
    fingerprints = await asyncio.gather(*(start(Settings(data_dir=tmp_path)) for _ in range(4)))
    assert len(set(fingerprints)) == 1
    assert (tmp_path / KEY_FILE).stat().st_mode & 0o777 == 0o600


async def test_another_secret_key_is_refused(runtime, settings):
    other = Settings(**settings.model_dump() | {"secret_key": "x" * 32})
    with pytest.raises(StartupError, match="another secret key"):
        await start(other)


async def test_a_lost_key_file_is_not_replaced(runtime, settings):
    (settings.data_dir / KEY_FILE).unlink()
    with pytest.raises(StartupError, match="another secret key"):
        await start(settings)
    assert not (settings.data_dir / KEY_FILE).exists()


async def test_a_newer_database_is_refused(runtime, settings):
    async with runtime.database.write_all() as db:
        await db.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StartupError, match="newer Balcão"):
        await start(settings)

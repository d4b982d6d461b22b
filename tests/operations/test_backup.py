import asyncio
import itertools
import subprocess
import sys
import uuid
from datetime import timedelta

import pytest

from balcao.accounts.access import authenticate
from balcao.accounts.stores import create_store
from balcao.core.errors import Conflict, Invalid
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.core.settings import Settings
from balcao.knowledge.files import drop_file
from balcao.operations.backup import back_up, restore
from balcao.operations.work_folders import work_folder
from balcao.startup import open_runtime
from tests.support.catalogue import product
from tests.support.every_table import fill_empty_tables, rows_of_store
from tests.support.jobs import queued_jobs


@pytest.mark.no_worker
async def test_every_table_file_and_secret_comes_back(balcao, api, tmp_path):
    store_id, saved = api.actor.store_id, tmp_path / "backup.zip"
    async with api.actor.write() as db:
        await fill_empty_tables(db, "ação")
    await api.actor.files.put("sources/a", b"conteudo")
    secret = balcao.runtime.keys.encrypt("a key")

    await back_up(balcao.runtime, saved)
    elsewhere = Settings(data_dir=tmp_path / "elsewhere")
    async with open_runtime(elsewhere) as empty:
        await restore(empty, saved)

    assert saved.stat().st_mode & 0o777 == 0o600
    async with open_runtime(elsewhere) as restored:
        rows = await rows_of_store(restored, store_id)
        assert {table for table in rows if not rows[table]} == {"passwords"}
        assert rows == await rows_of_store(balcao.runtime, store_id)
        assert await Tenant(restored, store_id).files.get("sources/a") == b"conteudo"
        assert restored.keys.decrypt(secret) == "a key"
        assert (await authenticate(restored, api.token)).user.id == api.actor.user.id


@pytest.mark.only("postgresql")
async def test_the_commands_move_an_installation_from_sqlite_to_postgresql(cli, tmp_path):
    on_sqlite = {"BALCAO_DATA_DIR": str(tmp_path / "old"), "BALCAO_DATABASE_URL": ""}
    async with open_runtime(Settings(data_dir=tmp_path / "old")) as old:
        actor = await create_store(old, "Loja")
        async with actor.write() as db:
            await fill_empty_tables(db, "ação")
        before = await rows_of_store(old, actor.store_id)

    await cli.run("backup", tmp_path / "b.zip", **on_sqlite)
    assert "stores: 1" in (await cli.run("restore", tmp_path / "b.zip")).stdout

    moved = Settings(
        data_dir=cli.env["BALCAO_DATA_DIR"], database_url=cli.env["BALCAO_DATABASE_URL"]
    )
    async with open_runtime(moved) as new:
        assert await rows_of_store(new, actor.store_id) == before


async def test_a_backup_taken_while_writes_go_on_shows_one_instant(balcao, api, shop, tmp_path):
    async def keep_repricing():
        for cents in itertools.count(2):
            await shop.put("products", product("a", cents))

    await shop.put("products", product("a", 1))
    writing = asyncio.create_task(keep_repricing())
    await back_up(balcao.runtime, tmp_path / "b.zip")
    writing.cancel()

    async with open_runtime(Settings(data_dir=tmp_path / "elsewhere")) as restored:
        await restore(restored, tmp_path / "b.zip")
        rows = await rows_of_store(restored, api.actor.store_id)
    assert rows["products"][0]["price_cents"] == len(rows["price_history"]) + 1
    assert (await shop.prices())["a"] > rows["products"][0]["price_cents"]


async def test_a_backup_aimed_at_an_empty_place_fails(runtime, tmp_path):
    with pytest.raises(Conflict, match="BALCAO_DATA_DIR"):
        await back_up(runtime, tmp_path / "b.zip")
    assert not (tmp_path / "b.zip").exists()


@pytest.mark.only("sqlite")
async def test_nothing_is_overwritten_and_a_damaged_backup_is_named(balcao, api, tmp_path):
    saved = tmp_path / "b.zip"
    await back_up(balcao.runtime, saved)
    with pytest.raises(Conflict, match="exists already"):
        await back_up(balcao.runtime, saved)
    with pytest.raises(Conflict, match="has data"):
        await restore(balcao.runtime, saved)

    saved.write_bytes(saved.read_bytes()[:-200])
    with pytest.raises(Invalid, match="damaged"):
        await restore(balcao.runtime, saved)


@pytest.mark.no_worker
async def test_queued_jobs_travel_in_a_backup_from_either_database(balcao, api, tmp_path):
    subject = uuid.uuid4()
    async with api.actor.write() as db:
        await drop_file.enqueue(db, subject, delay=timedelta(hours=1))

    await back_up(balcao.runtime, tmp_path / "b.zip")
    async with open_runtime(Settings(data_dir=tmp_path / "elsewhere")) as restored:
        await restore(restored, tmp_path / "b.zip")
        [job] = await queued_jobs(restored)

    assert (job.store_id, job.name, job.subject_id) == (api.actor.store_id, drop_file.name, subject)
    assert job.run_at > now() + timedelta(minutes=50)


_KILLED = """
import os, pathlib, signal, sys
from balcao.operations.work_folders import work_folder
with work_folder(pathlib.Path(sys.argv[1]), inside=pathlib.Path(sys.argv[2])) as folder:
    (folder / "balcao.db").write_text("half a copy")
    os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.mark.only("sqlite")
async def test_what_a_killed_backup_left_goes_at_the_next_start_or_backup(balcao, api, tmp_path):
    settings, backups = balcao.runtime.settings, tmp_path / "backups"
    backups.mkdir()
    with work_folder(settings.data_dir, inside=backups) as in_use:
        command = [sys.executable, "-c", _KILLED, settings.data_dir, backups]
        await asyncio.to_thread(subprocess.run, command)
        assert len(list(backups.iterdir())) == 2
        async with open_runtime(settings):
            assert list(backups.iterdir()) == [in_use]

    left_by_the_first_release = backups / ".backup-k3x_9abc"
    left_by_the_first_release.mkdir()
    (left_by_the_first_release / "backup.zip").touch()
    await back_up(balcao.runtime, backups / "new.zip")
    assert [path.name for path in backups.iterdir()] == ["new.zip"]

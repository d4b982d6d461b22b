"""A disk that really fills: a small tmpfs, or a limit on file size where none can be mounted."""

import os
import random
import resource
import shutil
import subprocess
import tempfile
from contextlib import contextmanager

import pytest
from sqlalchemy import text

from balcao.accounts.stores import create_store
from balcao.core.jobs.worker import working
from balcao.core.settings import Settings
from balcao.erasure.sqlite_files import drop_old_pages
from balcao.knowledge.indexing import index_source
from balcao.operations.backup import Contents, back_up, restore
from balcao.startup import open_runtime
from tests.support.catalogue import product
from tests.support.console import words
from tests.support.programs import eventually
from tests.support.uploads import complete, put_bytes, start_upload

pytestmark = [pytest.mark.only("sqlite"), pytest.mark.logs_errors, pytest.mark.no_worker]

KIB = 1024
PAGES = " ".join(f"Frete número {n} em sete dias." for n in range(50_000)).encode()


@pytest.fixture
def disk(tmp_path):
    """`with disk.full(room):` leaves that many bytes."""
    folder = tmp_path / "disk"
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=48m", "tmpfs", folder]
    if subprocess.run(mount, capture_output=True).returncode:
        yield SizeLimit(folder)
    else:
        yield Tmpfs(folder)
        subprocess.run(["umount", "--lazy", folder], check=True)


class Tmpfs:
    def __init__(self, folder):
        self.folder = folder

    @contextmanager
    def full(self, room=0):
        filler = self.folder / "filler"
        with filler.open("wb") as file:
            os.posix_fallocate(file.fileno(), 0, shutil.disk_usage(self.folder).free - room)
        yield
        filler.unlink()


class SizeLimit(Tmpfs):
    @contextmanager
    def full(self, room=0):
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture
def data_dir(disk):
    (disk.folder / "data").mkdir()
    return disk.folder / "data"


async def empty_the_log(runtime):
    """Otherwise SQLite writes over the room that its log already has."""
    assert await drop_old_pages(runtime.database)


async def opens_whole(settings):
    async with open_runtime(settings) as again, again.database.read_all() as db:
        checks = ("PRAGMA integrity_check", "PRAGMA foreign_key_check")
        return [(await db.execute(text(check))).all() for check in checks] == [[("ok",)], []]


async def test_writes_are_refused_clearly_reads_go_on_and_nothing_is_half_done(
    disk, runtime, settings, api, shop, chat, console
):
    await shop.put("products", product("a"))
    change = await shop.propose("product.reprice", percent=10)
    await empty_the_log(runtime)

    with disk.full():
        refused = await api.ai("POST", "/memory/entries", title="a", body="b", expect=507)
        assert refused["code"] == "disk_full" and "cheio" in refused["message"]
        assert "cheio" in (await chat.say("oi", expect=507))["error"]
        await shop.do("confirm", change, expect=507)
        await shop.put("products", product("b"), expect=507)
        assert "cheio" in words(await console.submit("/sign-out", expect=507))
        assert await shop.prices() == {"a": 10_000}
    with disk.full(room=200 * KIB):  # It fills in the middle of a transaction.
        await shop.put("products", *(product(f"p{n}") for n in range(3000)), expect=507)

    await shop.do("confirm", change)
    assert await shop.prices() == {"a": 11_000}
    assert await chat.messages() == []
    assert await opens_whole(settings)


async def test_an_upload_that_does_not_fit_leaves_no_file_and_can_be_sent_again(
    disk, runtime, settings, api, knowledge, monkeypatch
):
    ticket = await start_upload(api, PAGES, "a.txt")
    await empty_the_log(runtime)

    with disk.full(room=200 * KIB):
        assert (await put_bytes(api, ticket, PAGES)).status_code == 507
        refused = await knowledge.upload("b.txt", PAGES[: 900 * KIB], expect=507)
        assert refused["code"] == "disk_full"
        monkeypatch.setattr(tempfile, "tempdir", str(disk.folder))  # Where a large form waits.
        await knowledge.upload("c.txt", PAGES, expect=507)
    assert await api.actor.files.keys() == []

    (await put_bytes(api, ticket, PAGES)).raise_for_status()
    await empty_the_log(runtime)
    with disk.full(room=200 * KIB):
        await complete(api, ticket, expect=507)
    await complete(api, ticket)
    assert [source["name"] for source in await api.ai("GET", "/knowledge")] == ["a.txt"]
    assert await opens_whole(settings)


async def test_a_job_waits_for_room(disk, balcao, runtime, provider_server, api, knowledge, caplog):
    await provider_server.bind(api, "embedding")
    source = await knowledge.add(PAGES[: 100 * KIB].decode(errors="ignore"), wait=False)
    await empty_the_log(runtime)
    runtime.settings.job_lease_seconds = 2

    async with working(runtime):
        with disk.full(room=100 * KIB):
            await eventually(lambda: "disk_full" in caplog.text)
        await balcao.run_delayed_jobs(index_source.name)

    assert (await knowledge.get(source))["status"] == "ready"
    assert "internal_error" not in caplog.text


async def test_a_backup_or_restore_that_does_not_fit_leaves_nothing_behind(disk, cli, tmp_path):
    source, saved = Settings(data_dir=tmp_path / "source"), disk.folder / "backup.zip"
    async with open_runtime(source) as runtime:
        actor = await create_store(runtime, "Loja")
        await actor.files.put("sources/a", random.Random(1).randbytes(4096 * KIB))
    elsewhere = {"BALCAO_DATA_DIR": str(source.data_dir)}

    for room in (100 * KIB, 3000 * KIB):  # For the copy of the database, and for the zip.
        with disk.full(room):
            refused = await cli.run("backup", saved, expect=1, **elsewhere)
        assert refused.stderr.startswith("Error: ") and "disk is full" in refused.stderr
        assert [path.name for path in disk.folder.iterdir()] == ["data"]

    async with open_runtime(source) as runtime:
        await back_up(runtime, saved)
    with disk.full(3000 * KIB):
        assert "disk is full" in (await cli.run("restore", saved, expect=1)).stderr
    async with open_runtime(Settings(data_dir=disk.folder / "data")) as runtime:
        assert await restore(runtime, saved) == Contents(stores=1, files=1)


async def test_a_server_that_cannot_start_says_that_the_disk_is_full(disk, cli):
    with disk.full():
        refused = await cli.run("worker", expect=1)
    assert "disk is full" in refused.stderr and "Traceback" not in refused.stderr

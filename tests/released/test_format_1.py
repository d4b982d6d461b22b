"""What the first release stored opens whole, and the jobs that it queued finish."""

import json
import shutil
import sqlite3
import uuid
from collections import Counter
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import anyio
import psycopg
import pytest

from balcao.accounts.passwords import sign_in
from balcao.assistant.engine import compaction
from balcao.core.jobs import JOBS
from balcao.core.settings import Settings
from balcao.features import load_features
from balcao.operations.backup import restore
from balcao.startup import open_runtime
from tests.support.agents import messages_of
from tests.support.catalogue import Shop
from tests.support.chat import Chat
from tests.support.knowledge import Knowledge
from tests.support.programs import eventually

pytestmark = pytest.mark.settings(embedding="byok", allow_private_urls=True)

DATA = Path(__file__).with_name("format_1")
KNOWN = json.loads((DATA / "known.json").read_text())
FILES = DATA / "files"

#: Each "table" or "table.column" that a later migration moved or rewrote, and the test that shows
#: that nothing of it was lost. Everything else must be exactly as it was.
MOVED = {
    "jobs": "test_every_queued_job_finishes",
    "knowledge_sources.refresh_at": "test_the_stores_own_products_reach_search_at_the_paid_price",
    "widget_visitors": "test_the_sites_visitors_keep_their_contacts",
}

JOB_NAMES = """
agents.compact_conversation agents.watch_execution changes.apply changes.expire
changes.find_habits chat.compact_session connectors.work demo.keep_selling erasure.finish
erasure.finish_store erasure.rewrite erasure.sweep_store knowledge.drop_file
knowledge.follow_providers knowledge.follow_store knowledge.index uploads.clean webhooks.deliver
webhooks.forget_old
"""


class PlainDatabase:
    """A database through its driver alone, with none of today's models."""

    def __init__(self, folder, url=None):
        self.folder, self.url = folder, url

    def connect(self):
        if self.url:
            return psycopg.connect(self.url, autocommit=True)
        return closing(sqlite3.connect(self.folder / "balcao.db", isolation_level=None))

    def load_format_1(self):
        with self.connect() as db:
            if self.url:
                db.execute((DATA / "postgresql.sql").read_text("utf-8"))
            else:
                db.executescript((DATA / "sqlite.sql").read_text("utf-8"))

    def query(self, statement):
        with self.connect() as db:
            found = db.execute(statement)
            names = [column[0] for column in found.description]
            return [dict(zip(names, row, strict=True)) for row in found.fetchall()]

    def tables(self):
        """The rows of every table, by its name."""
        listed = self.query(
            "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'"
            if self.url
            else "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        )
        names = {table["name"] for table in listed} - {"alembic_version"}
        return {name: self.query(f'SELECT * FROM "{name}"') for name in names}


@contextmanager
def empty_database(request, kind, folder):
    if kind == "sqlite":
        yield PlainDatabase(folder)
        return
    server, name = request.getfixturevalue("postgres_server"), f"test_{uuid.uuid4().hex}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as db:
        db.execute(f"CREATE DATABASE {name}")
        yield PlainDatabase(folder, f"{server}/{name}")
        db.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def old_tables(request, database_kind, tmp_path):
    with empty_database(request, database_kind, tmp_path) as untouched:
        untouched.load_format_1()
        return untouched.tables()


@pytest.fixture
def database(request, database_kind, data_dir):
    with empty_database(request, database_kind, data_dir) as empty:
        yield empty


@pytest.fixture
def as_it_was(monkeypatch, provider_server, webhook_receiver, woo):
    """The servers that the data names, and the short threads with which it was written."""
    provider_server.dimension = 32
    webhook_receiver.secret = KNOWN["webhook_secret"]
    woo.product("Anel", "100.00")
    woo.product("Colar", "270.00")
    servers, connect = {8101: provider_server, 8102: webhook_receiver, 8103: woo}, anyio.connect_tcp

    def to_our_server(remote_host, remote_port, **options):
        return connect("127.0.0.1", urlsplit(servers[remote_port].url).port, **options)

    monkeypatch.setattr(anyio, "connect_tcp", to_our_server)
    monkeypatch.setattr(compaction, "LONG_MESSAGES", 6)
    monkeypatch.setattr(compaction, "KEPT_MESSAGES", 2)


@pytest.fixture(params=["upgraded", "restored"])
async def database_url(request, database, data_dir, as_it_was):
    """In place of the usual one, so that `runtime` opens format 1: in place, or from its backup."""
    if request.param == "upgraded":
        database.load_format_1()
        shutil.copytree(FILES, data_dir / "files")
        shutil.copy(DATA / "secret.key", data_dir)
    else:
        async with open_runtime(Settings(data_dir=data_dir, database_url=database.url)) as empty:
            await restore(empty, DATA / "backup.zip")
    return database.url


def client(balcao, store):
    """With the token that the old version issued."""
    api = balcao.client(KNOWN["tokens"][store])
    api.actor = SimpleNamespace(store_id=KNOWN["stores"][store])
    return api


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def values(rows, columns):
    return Counter(repr({name: row[name] for name in columns}) for row in rows)


def test_no_job_has_lost_its_name():
    load_features()
    assert set(JOB_NAMES.split()) <= JOBS.keys()


def test_the_data_has_rows_in_every_table_and_a_job_of_every_name(old_tables):
    assert len(old_tables) == 69
    assert [name for name, rows in old_tables.items() if not rows] == []
    assert {job["name"] for job in old_tables["jobs"]} == set(JOB_NAMES.split())


@pytest.mark.no_worker
async def test_every_row_and_file_is_still_there(runtime, database, old_tables, data_dir):
    today = database.tables()
    for table in sorted(old_tables.keys() - MOVED.keys()):
        columns = [name for name in old_tables[table][0] if f"{table}.{name}" not in MOVED]
        lost = values(old_tables[table], columns) - values(today[table], columns)
        assert not lost, table
    assert files_in(FILES).items() <= files_in(data_dir / "files").items()


async def test_the_sites_visitors_keep_their_contacts(runtime, database, old_tables):
    moved = {
        (row["channel"], row["external_id"], row["contact_id"])
        for row in database.tables()["contact_identities"]
    }
    assert moved and moved == {
        ("widget", f"{str(row['key_id']).replace('-', '')} {row['digest']}", row["contact_id"])
        for row in old_tables["widget_visitors"]
    }


async def test_old_tokens_passwords_and_keys_open_the_data(balcao, provider_server):
    await balcao.settle()
    api = client(balcao, "casa")
    shop, knowledge, chat = Shop(api), Knowledge(balcao, api), Chat(api, KNOWN["chat"])

    assert await shop.prices() == {"copo": 1490, "faca": 7990, "panela": 18990, "toalha": 5900}
    orders = (await shop.get("orders"))["items"]
    assert {o["payment_status"] for o in orders} == {"paid", "refunded", "failed", "pending"}
    for order in orders:
        is_refunded = order["payment_status"] == "refunded"
        assert order["refunded_cents"] == (order["total_cents"] if is_refunded else 0)
    assert (await shop.propose("product.reprice", {"ids": ["faca"]}, percent=-16))["blocked"] == 1
    assert (await messages_of(api, KNOWN["conversation"]))[:2] == [
        ("contact", "Vocês parcelam?"),
        ("agent", "Sim, em até 6 vezes."),
    ]
    question, answer, *_later = await chat.messages()
    assert question["content"] == "Qual o prazo de entrega?"
    assert "7 dias úteis" in answer["metadata"]["citations"][0]["snippet"]

    assert "doze meses" in await knowledge.best("garantia das panelas")
    reread = await knowledge.reindex({"id": KNOWN["document"]})
    assert reread["status"] == "ready"
    assert "doze meses" in (await knowledge.chunks(reread))[0]["content"]

    await chat.say("Bom dia")
    assert provider_server.requests[-1].headers["authorization"] == "Bearer fake-key-0001"
    owner = ("dona@example.com", "senha-de-mentira")
    assert await sign_in(balcao.runtime, *owner, address="127.0.0.1", device="Firefox")


async def test_every_queued_job_finishes(
    balcao, database, data_dir, provider_server, webhook_receiver, woo
):
    casa, sertao, prata, demo = (client(balcao, store) for store in KNOWN["stores"])
    knowledge, files = Knowledge(balcao, casa), data_dir / "files"

    async def shopper_was_answered():  # agents.watch_execution, whose turn outlives the job
        return ("agent", "Certo.") in await messages_of(casa, KNOWN["interrupted_conversation"])

    await eventually(shopper_was_answered)
    await balcao.settle()

    # agents.compact_conversation and chat.compact_session
    checkpoints = database.query("SELECT thread_id FROM checkpoints")
    threads = Counter(uuid.UUID(str(row["thread_id"])) for row in checkpoints)
    assert threads == {uuid.UUID(KNOWN["conversation"]): 2, uuid.UUID(KNOWN["chat"]): 2}
    # changes.apply
    assert (await Shop(casa).read({"id": KNOWN["running_change"]}))["status"] == "applied"
    assert (await Shop(casa).prices("stock")).items() >= {("faca", 50), ("panela", 50)}
    # changes.find_habits
    [habit] = (await sertao.call("GET", "/admin/intelligence/memory-suggestions"))["suggestions"]
    assert habit["source"] == "ledger_derived"
    # connectors.work: a change goes out, and an edit comes in
    assert (await Shop(prata).read({"id": KNOWN["live_change"]}))["status"] == "applied"
    assert await Shop(prata).prices() == woo.prices() == {"100": 11_000, "101": 27_000}
    # demo.keep_selling
    assert (await Shop(demo).get("orders", limit=1))["total"] > 0
    # erasure.finish
    [receipt] = await casa.ai("GET", "/erasures", kind="source")
    assert receipt["completed_at"] and receipt["cleaned"]["files"] == 1
    # erasure.finish_store
    assert files_in(files / KNOWN["deleted_store"]) == {}
    # knowledge.follow_providers
    assert any("Trocamos botas" in text for text in provider_server.embedded)
    # knowledge.follow_store
    assert "R$ 14,90" in await knowledge.best("copo d'água Nadir")
    # knowledge.index
    for source in ("queued_source", "leased_source", "retried_source"):
        assert (await knowledge.get({"id": KNOWN[source]}))["status"] == "ready", source
    assert "Lave as facas" in await knowledge.best("lave as facas à mão")
    # uploads.clean
    assert files_in(files / casa.store_id / "uploads") == {}
    assert database.query("SELECT id FROM uploads") == []
    # webhooks.deliver, signed with the old secret
    sent = {headers["webhook-id"] for headers, _body in webhook_receiver.received}
    assert KNOWN["retried_delivery"] in sent and len(webhook_receiver.events) == 2
    # webhooks.forget_old: those that were delivered before are gone
    assert len(database.query("SELECT id FROM webhook_deliveries")) <= len(sent)


async def test_delayed_jobs_wait_and_then_finish(balcao, database, data_dir):
    await balcao.settle()
    unclaimed = data_dir / "files" / KNOWN["stores"]["casa"] / "sources" / KNOWN["unclaimed_file"]
    late_upload = data_dir / "files" / KNOWN["deleted_store"] / "late"
    late_upload.parent.mkdir(exist_ok=True)
    late_upload.touch()

    def previewed_change():
        [row] = database.query("SELECT status FROM changes WHERE session_id IS NOT NULL")
        return row["status"]

    assert previewed_change() == "pending"
    await balcao.run_delayed_jobs("changes.expire")
    assert previewed_change() == "expired"

    for name, file in (("knowledge.drop_file", unclaimed), ("erasure.sweep_store", late_upload)):
        assert file.exists(), name
        await balcao.run_delayed_jobs(name)
        assert not file.exists(), name

    if database.url is None:  # On PostgreSQL this job has nothing to do.
        with database.connect() as db:
            db.executescript("CREATE TABLE spare AS SELECT zeroblob(100000); DROP TABLE spare")
        assert database.query("PRAGMA freelist_count") != [{"freelist_count": 0}]
        await balcao.run_delayed_jobs("erasure.rewrite")
        assert database.query("PRAGMA freelist_count") == [{"freelist_count": 0}]

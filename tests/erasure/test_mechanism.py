import asyncio
import random
import re
import sqlite3
import uuid
from contextlib import closing

import pytest
from sqlalchemy import Engine, event, select

from balcao.core.errors import NotFound
from balcao.core.models import QueuedJob
from balcao.erasure.jobs import finish_erasure
from balcao.erasure.prints import holding
from balcao.erasure.service import erase, erased_among, erasure_transaction
from balcao.erasure.sought import Line, Sought
from balcao.privacy.stores import delete_store
from tests.support.jobs import queued_jobs
from tests.support.memories import MEMORIES, remember


async def test_a_writer_in_flight_waits_for_an_erasure_and_learns_of_it(api, stranger):
    gone, kept = uuid.uuid4(), uuid.uuid4()

    async def ask(actor):
        async with actor.write() as db:
            return await erased_among(db, [gone, kept])

    async with erasure_transaction(api.actor) as db:
        await erase(db, "source", gone)
        writer = asyncio.create_task(ask(api.actor))
        await asyncio.wait([writer], timeout=0.2)
        assert not writer.done()

    assert await writer == {gone}
    assert await ask(stranger.actor) == set()


async def test_an_erasure_drops_the_subjects_jobs(api):
    subject = uuid.uuid4()
    async with erasure_transaction(api.actor) as db:
        await finish_erasure.enqueue(db, subject)
        receipt = await erase(db, "source", subject)

    assert receipt.cleaned == {"jobs": 1} and receipt.completed_at
    assert await queued_jobs(api.actor.runtime, subject_id=subject) == []


async def test_an_erased_store_refuses_writers_in_flight(balcao, leftovers):
    api = await balcao.new_store("Loja")
    await api.call("PATCH", f"/customers/{api.store_id}", json={"name": "zqxmarker7"})
    await api.actor.files.put("a/b", b"zqxmarker7")
    assert len(await leftovers("zqxmarker7")) >= 2

    receipt = await delete_store(api.actor)

    assert await leftovers("zqxmarker7") == set()
    assert (receipt.cleaned["files"], receipt.remaining) == (1, {})
    with pytest.raises(NotFound):
        async with api.actor.write() as db:
            await erased_among(db, [])
    for job in ("erasure.finish_store", "erasure.sweep_store"):
        await api.actor.files.put("late/upload", b"zqxmarker7")
        await balcao.run_delayed_jobs(job)
        assert await api.actor.files.keys() == []


def found_among(sought, texts):
    return [texts[position] for position in sorted(holding(texts, sought.as_prints()))]


def test_a_text_is_known_by_any_run_of_its_words_however_long_it_is():
    articles = [f"O artigo {n} manda devolver o valor pago em {n} dias." for n in range(5000)]
    text = "\n".join(["Bom dia!", "Prazo de entrega", *articles, "A senha é portao2031x."])
    copies = ["Segundo ele, **manda DEVOLVER o valor, pago em 4321** dias", "use PORTAO2031X"]
    others = ["Bom dia! Qual o prazo de entrega?", "manda devolver o", "valor pago em 49", ""]
    assert found_among(Sought(documents=[text]), [*others, *copies]) == copies


def test_a_person_is_known_by_each_identifier_however_it_is_typed():
    said = [
        Line("Qual o seu CPF? Nosso telefone é (11) 3456-7890.", is_theirs=False),
        Line("529.982.247-25, bia.reis@exemplo.com, placa ABC1D23", is_theirs=True),
        Line("Moro na Rua das Acácias, 120, apto 31", is_theirs=True),
    ]
    known = [("phone", "558198765432"), ("name", "Beatriz Souza Reis"), ("name", "Maria")]
    copies = [
        "cpf 52998224725 81 3333-4444",
        "BIA.REIS@EXEMPLO.COM",
        "(81) 9 9876-5432",
        "abc-1d23",
    ]
    copies += ["a beatriz reis ligou", "rua das acacias 120"]
    others = ["(11) 3456-7890", "a Maria ligou", "cpf 111.982.247-25", "Rua das Acácias, 7"]
    sought = Sought(conversations=[said], identifiers=known)
    assert found_among(sought, [*others, *copies]) == copies


@pytest.mark.only("sqlite")
async def test_a_job_empties_the_log_that_a_reader_held(api, balcao, leftovers, monkeypatch):
    monkeypatch.setattr("balcao.erasure.sqlite_files.READER_PATIENCE_SECONDS", 0.05)
    memory = await remember(api, "O fornecedor é zqxmarker7.")

    async with api.actor.read() as reader:
        await reader.scalar(select(QueuedJob))
        reply = await api.call("DELETE", f"{MEMORIES}/{memory['id']}?hard=true")
        await balcao.run_delayed_jobs("erasure.finish")
        assert (await api.ai("GET", f"/erasures/{reply['receipt_id']}"))["completed_at"] is None
        assert await leftovers("zqxmarker7")
    await balcao.run_delayed_jobs("erasure.finish")

    assert (await api.ai("GET", f"/erasures/{reply['receipt_id']}"))["completed_at"]
    assert await leftovers("zqxmarker7") == set()


async def test_the_receipt_reports_what_its_scan_finds_in_this_store_alone(api, stranger):
    text = "A chave reserva fica com a síndica."
    memory = await remember(api, text)
    await api.ai("POST", "/memory/entries", title="Cópia", body=f"Atenção: {text.upper()}")
    for _ in range(2):
        await stranger.ai("POST", "/memory/entries", title="Cópia", body=text)

    await api.call("DELETE", f"{MEMORIES}/{memory['id']}?hard=true")

    (receipt,) = await api.ai("GET", "/erasures", subject_id=memory["id"])
    assert receipt["cleaned"] == {"business_memories": 1}
    assert (receipt["remaining"], receipt["messages_remaining"]) == ({"memory_entries": 1}, 0)
    assert await stranger.ai("GET", "/erasures") == []


@pytest.mark.only("sqlite")
async def test_a_purge_reads_no_table_whole(api):
    entry = await api.ai("POST", "/memory/entries", title="Chave", body="Fica com a síndica.")
    statements = {}

    def note(_connection, _cursor, statement, parameters, _context, many):
        if not many and re.match("SELECT|UPDATE|DELETE", statement):
            statements[statement] = parameters

    event.listen(Engine, "before_cursor_execute", note)
    try:
        await api.ai("POST", f"/memory/entries/{entry['id']}/purge", expected_revision="1")
    finally:
        event.remove(Engine, "before_cursor_execute", note)

    async with api.actor.read() as db:
        connection = await db.connection()
        steps = [
            step.detail
            for statement, parameters in statements.items()
            for step in await connection.exec_driver_sql(
                f"EXPLAIN QUERY PLAN {statement}", parameters
            )
        ]
    assert any(step.startswith("SEARCH traces") for step in steps)
    assert [step for step in steps if re.match("SCAN [a-z]", step)] == []


def churn(path):
    """Move rows between pages, delete them all, and empty the log: `secure_delete` alone."""
    chance = random.Random(1)
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript("PRAGMA secure_delete=ON; BEGIN; CREATE TABLE churn (text, pad);")
        for row in range(1, 3000):
            text = ("zqxmarker7" if row % 2 else "keep") * chance.randint(2, 60)
            db.execute("INSERT INTO churn VALUES (?, '')", [text])
            grown = ["z" * chance.randint(1, 300), chance.randint(1, row)]
            db.execute("UPDATE churn SET pad = ? WHERE rowid = ?", grown)
        db.execute("DELETE FROM churn WHERE rowid % 2")
        db.execute("COMMIT")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


@pytest.mark.only("sqlite")
@pytest.mark.parametrize("large", [False, True])
async def test_no_copy_stays_in_the_unused_part_of_a_page(
    api, balcao, data_dir, leftovers, monkeypatch, large
):
    await asyncio.to_thread(churn, data_dir / "balcao.db")
    assert await leftovers("zqxmarker7")
    if large:
        monkeypatch.setattr("balcao.erasure.sqlite_files.SMALL_BYTES", 0)

    async with erasure_transaction(api.actor) as db:
        await erase(db, "source", uuid.uuid4())
    if large:
        await balcao.run_delayed_jobs("erasure.finish")
        await balcao.run_delayed_jobs("erasure.rewrite")

    assert await leftovers("zqxmarker7") == set()

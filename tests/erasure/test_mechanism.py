import asyncio
import uuid

import pytest
from sqlalchemy import select

from balcao.core.errors import NotFound
from balcao.core.models import QueuedJob
from balcao.erasure.jobs import finish_erasure
from balcao.erasure.scan import phrases_of
from balcao.erasure.service import erase, erased_among, erasure_transaction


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
    async with api.actor.read() as db:
        assert await db.scalar(select(QueuedJob).filter_by(subject_id=subject)) is None


async def test_an_erased_store_refuses_writers_in_flight(balcao, leftovers):
    api = await balcao.new_store("Loja")
    await api.call("PATCH", f"/customers/{api.store_id}", json={"name": "zqxmarker7"})
    await api.actor.files.put("a/b", b"zqxmarker7")
    assert len(await leftovers("zqxmarker7")) >= 2

    async with erasure_transaction(api.actor) as db:
        receipt = await erase(db, "store", db.store_id)

    assert await leftovers("zqxmarker7") == set()
    assert (receipt.cleaned["files"], receipt.remaining) == (1, {})
    with pytest.raises(NotFound):
        async with api.actor.write() as db:
            await erased_among(db, [])


def test_a_text_is_known_by_its_telling_sentences():
    text = 'Bom dia! A Ana mora na "Rua das Flores, 12, fundos".\nOk.'
    assert phrases_of([text, "Ana Lima", "oi"]) == ["rua das flores, 12, fundos", "ana lima"]
    assert len(phrases_of(f"Esta é a frase número {n}" for n in range(5000))) <= 64

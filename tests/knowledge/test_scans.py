from uuid import UUID

import pytest

from balcao.core.errors import Conflict
from balcao.core.jobs import postgres_worker, sqlite_worker
from balcao.knowledge import indexing
from balcao.knowledge.review import approve_draft, get_draft
from balcao.text import documents
from tests.support.documents import pdf_file
from tests.support.model_server import Reply
from tests.support.programs import eventually

TYPED, SCANNED = "A garantia dura doze meses em todo o pais.", "Frete gratis acima de cem reais"


@pytest.fixture
def no_ocr(monkeypatch):
    monkeypatch.setattr(documents, "ocr_available", lambda: False)


async def draft_of(api, source):
    async with api.actor.read() as db:
        return await get_draft(db, UUID(source["id"]))


async def approve(api, draft, text):
    async with api.actor.write() as db:
        await approve_draft(db, draft.source.id, draft.source.revision, text)


async def test_a_mixed_pdf_waits_for_approval_and_loses_no_page(api, knowledge, provider_server):
    await provider_server.bind(api, "vision")
    provider_server.script("Frete grátis acima de zqxdraft reais.")

    source = await knowledge.upload("a.pdf", pdf_file(TYPED, SCANNED, scanned=[2]), name="Folheto")

    assert (source["status"], source["transcribed_by_ai"]) == ("review", True)
    assert "zqxdraft" not in str(await api.ai("GET", f"/knowledge/{source['id']}"))
    assert await knowledge.chunks(source) == await knowledge.search("frete grátis") == []
    assert "Revise" in (await knowledge.diagnose("frete grátis"))["explanation"]
    draft = await draft_of(api, source)
    assert (draft.transcribed_pages, draft.blank_pages) == ([2], [])

    await approve(api, draft, draft.text.replace("zqxdraft", "cem"))
    await knowledge.settled(source)
    assert (await knowledge.reindex(source))["status"] == "ready"

    text = " ".join(chunk["content"] for chunk in await knowledge.chunks(source))
    assert TYPED in text and "acima de cem reais" in text
    assert (await knowledge.search("frete grátis"))[0][
        "source_name"
    ] == "Folheto (transcrito por IA)"
    assert len(provider_server.requests) == 1
    with pytest.raises(Conflict):
        await draft_of(api, source)


@pytest.mark.only("sqlite")
async def test_each_way_that_reading_fails_has_its_code(api, knowledge, provider_server, no_ocr):
    source = await knowledge.upload("a.pdf", pdf_file(SCANNED, SCANNED, scanned=[1, 2]))
    assert (source["status"], source["last_error"]) == ("failed", "vision_unavailable")

    provider_server.default = "[[BLANK]]"
    await provider_server.bind(api, "vision")
    assert (await knowledge.settled(source))["last_error"] == "empty_document"

    provider_server.default = "[[DECLINED]]"
    assert (await knowledge.reindex(source))["last_error"] == "ocr_refused"

    provider_server.default = Reply(status=503)
    provider_server.script("Primeira página.")
    source = await knowledge.reindex(source)
    assert (source["status"], source["last_error"]) == ("failed", "ocr_unavailable")

    provider_server.script("Segunda página.")
    assert (await knowledge.reindex(source))["status"] == "review"
    text = (await draft_of(api, source)).text
    assert text.index("Primeira") < text.index("Segunda")


@pytest.mark.only("sqlite")
async def test_a_long_scan_gives_way_to_other_sources_and_reads_each_page_once(
    api, knowledge, provider_server, monkeypatch
):
    monkeypatch.setattr(indexing, "TURN_SECONDS", 0)
    for worker in (postgres_worker, sqlite_worker):
        monkeypatch.setattr(worker, "STORE_SLOTS", 1)
    await provider_server.bind(api, "vision")
    first, second = Reply("[[BLANK]]", pause_after=0), Reply("Segunda página.", pause_after=0)
    provider_server.script(first, second)
    scan = await knowledge.upload("a.pdf", pdf_file(SCANNED, SCANNED, scanned=[1, 2]), wait=False)
    await eventually(first.paused.is_set)
    faq = await knowledge.add(wait=False)

    first.release()

    await eventually(second.paused.is_set)
    assert (await knowledge.get(faq))["status"] == "ready"
    second.release()
    assert (await knowledge.settled(scan))["status"] == "review"
    draft = await draft_of(api, scan)
    assert (draft.blank_pages, draft.transcribed_pages) == ([1], [2])
    assert len(provider_server.requests) == 2


@pytest.mark.only("sqlite")
async def test_pages_that_nothing_can_read_are_left_to_a_person(api, knowledge, no_ocr):
    source = await knowledge.upload("a.pdf", pdf_file(SCANNED, TYPED, scanned=[1]))
    assert (source["status"], source["last_error"]) == ("review", "vision_unavailable")
    draft = await draft_of(api, source)
    assert draft.blank_pages == [1]

    await approve(api, draft, draft.text)
    await knowledge.settled(source)

    [hit] = await knowledge.search("garantia")
    assert (hit["source_name"], hit["page"]) == ("a.pdf", 2)


@pytest.mark.only("sqlite")
@pytest.mark.skipif(not documents.ocr_available(), reason="the ocr extra is not installed")
async def test_local_ocr_reads_a_scan_when_no_model_can(api, knowledge):
    source = await knowledge.upload("a.pdf", pdf_file(SCANNED, scanned=[1]))

    assert (source["status"], source["transcribed_by_ai"]) == ("review", True)
    assert "acima de cem reais" in (await draft_of(api, source)).text

import asyncio
import unicodedata

import pytest

from balcao.knowledge.cache import SearchCache
from balcao.knowledge.models import Chunk, Version
from balcao.text.documents import MAX_BYTES
from tests.support.jobs import queued_jobs
from tests.support.knowledge import FAQ, Knowledge


async def test_a_faq_is_indexed_and_answers_paraphrases(api, knowledge):
    queued = await api.ai("POST", "/knowledge", expect=201, name="FAQ", kind="faq", text=FAQ)
    assert (queued["status"], queued["revision"]) == ("queued", "1")
    assert queued["active_version_id"] is None and "import_kind" not in queued

    source = await knowledge.settled(queued)

    assert (source["status"], source["pending_version_id"]) == ("ready", None)
    assert source["active_version_id"] == queued["pending_version_id"]
    delivery, instalments = await knowledge.chunks(source)
    [hit, *_] = await knowledge.search("quanto tempo demora pra chegar?")
    assert hit | delivery == hit and "7 dias úteis" in hit["content"]
    assert (hit["source_name"], hit["vector_rank"], hit["text_rank"]) == ("FAQ", 1, None)
    assert 0.3 <= hit["similarity"] <= 1
    assert await knowledge.best("dá pra dividir o pagamento?") == instalments["content"]
    assert await knowledge.search("receita de bolo de cenoura") == []
    assert len(await knowledge.search("receita de bolo de cenoura", threshold=0)) == 2
    detail = await api.ai("GET", f"/knowledge/{source['id']}")
    assert (detail["text"], detail["file_name"], detail["usages"]) == (FAQ, None, [])


async def test_a_paraphrase_is_not_buried_by_passages_that_share_a_word(knowledge):
    faq = await knowledge.add()
    await knowledge.add("\n".join(f"# Bolo {n}\nFeito a pedido." for n in range(30)), "Bolos")

    hits = await knowledge.search("quando meu pedido chega?")

    assert [hit["source_id"] == faq["id"] for hit in hits] == [False, False, False, False, True]
    assert (hits[4]["vector_rank"], hits[4]["text_rank"]) == (1, None)


async def test_accents_case_plurals_and_typos_find_the_same_passage(knowledge):
    policy = "# Trocas\nA devolução é gratuita.\n# Frete\nO envio leva três dias."
    await knowledge.add(policy, "Políticas")
    decomposed = unicodedata.normalize("NFD", "devolução")
    for query in ("devolucao", "DEVOLUÇÃO", "devoluções", decomposed, "devloução"):
        hit = (await knowledge.search(query))[0]
        assert (hit["heading"], hit["text_rank"]) == ("Trocas", 1), query


async def test_edits_follow_revisions_and_reach_search(api, knowledge):
    faq = await knowledge.add()
    hours = await knowledge.add("Abrimos às nove horas.", "Horário")
    assert [row["id"] for row in await api.ai("GET", "/knowledge")] == [hours["id"], faq["id"]]
    path = f"/knowledge/{hours['id']}"
    assert "nove" in await knowledge.best("que horas abrem?")

    edited = await knowledge.patch(hours, text="Abrimos às dez horas.")
    assert edited["revision"] == "2" and edited["active_version_id"] != hours["active_version_id"]
    assert "dez" in await knowledge.best("que horas abrem?")
    versions = (await api.ai("GET", path))["versions"]
    assert [version["status"] for version in versions] == ["ready", "superseded"]
    assert await knowledge.count(Chunk) == 3

    await knowledge.patch(hours, name="Expediente zuzu")
    assert (await knowledge.search("zuzu"))[0]["source_name"] == "Expediente zuzu"
    assert "dez" not in await knowledge.best("que horas abrem?", source_ids=[faq["id"]])
    assert await knowledge.search("que horas abrem?", source_ids=[]) == []
    await knowledge.patch(hours, active=False)
    assert await knowledge.search("que horas abrem?", source_ids=[hours["id"]]) == []
    await knowledge.patch(hours, active=True)
    assert (await knowledge.reindex(hours))["status"] == "ready"
    assert "dez" in await knowledge.best("que horas abrem?")

    for method, suffix in (("PATCH", ""), ("DELETE", ""), ("POST", "/reindex")):
        stale = await api.ai(method, path + suffix, expect=409, expected_revision="1", name="x")
        assert stale["code"] == "revision_conflict"
    body = {"customer_id": api.store_id, "expected_revision": "1", "name": "Novo"}
    races = [api.patch(f"/ai/knowledge/{faq['id']}", json=body) for _ in range(4)]
    assert sorted(reply.status_code for reply in await asyncio.gather(*races)) == [200, *[409] * 3]


async def test_another_store_sees_nothing(balcao, knowledge, stranger):
    source = await knowledge.add()
    assert await knowledge.search("prazo de entrega")
    theirs = Knowledge(balcao, stranger)
    await theirs.add("Vendemos bicicletas.", "Sobre")

    assert "7 dias" not in str(await theirs.search("prazo de entrega", threshold=0))
    await theirs.search("prazo de entrega", source_ids=[source["id"]], expect=404)
    await theirs.upload("a.txt", b"oi", source_id=source["id"], expected_revision=1, expect=404)


async def test_a_replaced_or_deleted_document_leaves_nothing(api, runtime, knowledge, leftovers):
    source = await knowledge.upload("manual.md", b"# Manual\nO codigo do cofre e zqxold7.")
    assert (source["name"], source["kind"], source["status"]) == ("manual.md", "document", "ready")
    target = {"source_id": source["id"], "expected_revision": "1"}
    await knowledge.upload("novo.txt", b"O codigo do cofre e zqxmarker7.", expect=200, **target)
    assert "zqxmarker7" in await knowledge.best("código do cofre")
    assert len(await api.actor.files.keys()) == 1
    assert await leftovers("zqxmarker7")
    cache = runtime.shared(SearchCache)
    assert cache.nbytes

    await knowledge.change("DELETE", source, expect=204)

    assert await leftovers("zqxmarker7") == await leftovers("zqxold7") == set()
    await cache.sweep()  # As every process does by itself, every few seconds.
    assert cache.nbytes == 0
    assert await knowledge.search("código do cofre") == []
    assert await knowledge.count(Version) == 0
    await api.ai("GET", f"/knowledge/{source['id']}", expect=404)


@pytest.mark.only("sqlite")
async def test_bad_input_is_refused_with_its_cause(balcao, api, knowledge):
    for fields in ({"text": " \n"}, {"text": "a" * 500_001}, {"kind": "catalog"}, {"name": ""}):
        body = {"name": "x", "kind": "text", "text": "oi"} | fields
        error = await api.ai("POST", "/knowledge", expect=422, **body)
        assert error["message"].startswith(next(iter(fields)))
    for fields in ({"top_k": 51}, {"threshold": 2}, {"source_ids": ["x"]}):
        await knowledge.search("frete", expect=422, **fields)
    for name, content, status, code in (
        ("a.exe", b"MZ", 422, "unsupported_format"),
        ("a.pdf", b"plain text", 422, "type_mismatch"),
        ("a.txt", b"", 422, "empty_document"),
        ("a.txt", b"a" * (MAX_BYTES + 1), 413, "file_too_large"),
        ("a.txt", b"a" * (MAX_BYTES + 2**20), 413, "too_large"),
    ):
        assert (await knowledge.upload(name, content, expect=status))["code"] == code
    assert await api.ai("GET", "/knowledge") == [] and await queued_jobs(api.actor.runtime) == []

    source = await knowledge.upload("a.txt", b"O frete custa dez reais.", name="Frete")
    await knowledge.change("PATCH", source, expect=422)
    target = {"source_id": source["id"], "expected_revision": "1"}
    broken = await knowledge.upload("a.pdf", b"%PDF-1.7 cut short", **target)
    assert (broken["status"], broken["last_error"]) == ("failed", "corrupt_document")
    assert "danificado" in broken["last_error_message"]
    assert "dez reais" in await knowledge.best("quanto custa o frete?")
    for odd in ("?!", "de a o", "😀", "a1 " * 1300, "'; drop table--"):
        await knowledge.search(odd)


async def test_diagnostics_name_each_reason(settings, knowledge):
    assert (await knowledge.diagnose("frete"))["reason"] == "no_candidates"
    faq = await knowledge.add()
    assert (await knowledge.diagnose("prazo de entrega"))["reason"] == "ok"

    missed = await knowledge.diagnose("prazo de entrega", threshold=1)
    assert missed["reason"] == "below_threshold" and "reduza o limite" in missed["explanation"]
    assert missed["best"]["chunk_id"] == (await knowledge.chunks(faq))[0]["id"]
    assert [(row["chunk_count"], row["pending"]) for row in missed["sources"]] == [(2, False)]

    await knowledge.patch(faq, active=False)
    assert (await knowledge.diagnose("prazo de entrega"))["reason"] == "inactive"
    settings.embedding = "byok"
    await knowledge.add(name="Nova")
    waiting = await knowledge.diagnose("prazo de entrega")
    assert waiting["reason"] == "not_indexed"
    assert "Nova" in waiting["explanation"] and "chave" in waiting["explanation"]


@pytest.mark.only("sqlite")
async def test_adding_a_file_again_leaves_no_duplicate(api, knowledge, cli, tmp_path):
    mine, namesake = tmp_path / "frete.md", tmp_path / "outra" / "frete.md"
    namesake.parent.mkdir()
    mine.write_text("O frete custa dez reais.")
    namesake.write_text("A retirada na loja é grátis.")
    first = await cli.run("add", mine, mine, tmp_path / "sumiu.pdf", expect=1)
    assert "Pronto" in first.stdout and "Já está" in first.stdout and "sumiu.pdf" in first.stderr

    mine.write_text("O frete custa vinte reais.")
    await cli.run("add", mine, namesake)

    assert [row["name"] for row in await api.ai("GET", "/knowledge")] == ["frete.md"] * 2
    assert "vinte" in await knowledge.best("quanto custa o frete?")

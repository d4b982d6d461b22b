"""Indexing under faults: killed workers, deletions, missing keys and changes of model."""

import pytest

from balcao.core.jobs.worker import working
from balcao.knowledge.indexing import BATCH
from balcao.knowledge.models import Chunk, Version
from tests.support.jobs import queued_jobs
from tests.support.model_server import Reply
from tests.support.programs import eventually


def paragraphs(count, word="tema"):
    return "\n\n".join(f"# Seção {n}\nTexto sobre o {word}{n} da loja." for n in range(count))


@pytest.fixture
async def remote(provider_server, api):
    provider_server.credential = await provider_server.bind(api, "embedding", "model-a")
    return provider_server


def hold_after(server, texts):
    """Hold the embedding requests that come once `texts` more have been embedded."""
    held, until = Reply(pause_after=0), len(server.embedded) + texts
    pause = held.pause_at

    async def pause_later(sent):
        if len(server.embedded) >= until:
            await pause(sent)

    held.pause_at = pause_later
    server.embedding_reply = held
    return held


@pytest.mark.no_worker
async def test_a_killed_worker_is_resumed_while_the_old_version_serves(
    runtime, knowledge, remote, cli
):
    async with working(runtime):
        source = await knowledge.add("O frete antigo custa dez reais.")
    await knowledge.patch(source, text=paragraphs(BATCH + 20), wait=False)
    remote.embedded.clear()
    held = hold_after(remote, BATCH)
    env = {"BALCAO_ALLOW_PRIVATE_URLS": "1", "BALCAO_JOB_LEASE_SECONDS": "3"}
    async with cli.start("worker", **env) as worker:
        await eventually(held.paused.is_set)
        worker.kill()
    remote.embedding_reply = Reply()

    assert (await knowledge.get(source))["status"] == "indexing"
    assert await knowledge.count(Chunk) == BATCH + 1
    assert [
        hit["content"] for hit in await knowledge.search("frete antigo tema3", threshold=0)
    ] == ["O frete antigo custa dez reais."]
    async with working(runtime):
        assert (await knowledge.settled(source))["status"] == "ready"
    held.release()
    assert [chunk["ordinal"] for chunk in await knowledge.chunks(source)] == [*range(BATCH + 20)]
    assert await knowledge.count(Chunk) == BATCH + 20
    assert sum("tema3 " in text for text in remote.embedded) == 1
    assert "tema140" in await knowledge.best("tema140")


async def test_a_source_deleted_while_indexing_leaves_nothing(
    balcao, api, knowledge, remote, leftovers
):
    held = hold_after(remote, BATCH)
    text = paragraphs(BATCH + 20, "zqxmarker")
    source = await knowledge.upload("a.md", text.encode(), wait=False)
    await eventually(held.paused.is_set)
    assert await knowledge.count(Chunk) == BATCH and await leftovers("zqxmarker")

    await knowledge.change("DELETE", source)
    held.release()
    await eventually(lambda: any(f"zqxmarker{BATCH + 19}" in text for text in remote.embedded))
    await balcao.run_delayed_jobs("erasure.finish")

    assert [await knowledge.count(table) for table in (Chunk, Version)] == [0, 0]
    assert await queued_jobs(api.actor.runtime) == []
    assert await api.actor.files.keys() == [] and await leftovers("zqxmarker") == set()


async def test_an_edit_during_indexing_wins_and_embeds_only_what_changed(knowledge, remote):
    held = hold_after(remote, BATCH)
    source = await knowledge.add(paragraphs(BATCH + 20), wait=False)
    await eventually(held.paused.is_set)
    await knowledge.patch(source, text=paragraphs(30), wait=False)
    held.release()
    assert (await knowledge.settled(source))["chunk_count"] == 30 == await knowledge.count(Chunk)

    remote.embedded.clear()
    await knowledge.patch(source, text=paragraphs(30).replace("tema7 ", "assunto novo "))
    await knowledge.reindex(source)

    assert remote.embedded == ["Seção 7\nTexto sobre o assunto novo da loja."]


@pytest.mark.settings(embedding="byok")
async def test_sources_wait_for_a_key_without_using_attempts(
    balcao, api, knowledge, provider_server
):
    source = await knowledge.add()
    for _ in range(9):
        await balcao.run_delayed_jobs("knowledge.index")
    source = await knowledge.get(source)
    assert (source["status"], source["last_error"]) == ("queued", "awaiting_embedding_key")

    credential = await provider_server.bind(api, "embedding")
    assert (await knowledge.settled(source))["status"] == "ready"

    provider_server.rejected_keys.add("store-key-0001")
    other = await knowledge.add("Abrimos às nove.", "Horário")
    assert (other["status"], other["last_error"]) == ("queued", "embedding_key_rejected")
    assert "7 dias" in await knowledge.best("prazo de entrega")
    assert "Só as palavras" in (await knowledge.diagnose("prazo de entrega"))["explanation"]

    provider_server.rejected_keys.clear()
    path = f"/credentials/{credential['id']}"
    revision = (await api.ai("GET", path))["revision"]
    await api.ai("POST", f"{path}/revalidate", expected_revision=revision)
    assert (await knowledge.settled(other))["status"] == "ready"
    assert (await knowledge.get(source))["active_version_id"] == source["pending_version_id"]


@pytest.mark.logs_errors
async def test_a_failing_provider_is_retried_and_then_named(balcao, knowledge, remote):
    source = await knowledge.add("O frete custa dez reais.")
    remote.embedding_reply = Reply(status=500)
    await knowledge.patch(source, text="O frete custa vinte reais.")
    for _ in range(8):
        await balcao.run_delayed_jobs("knowledge.index")
    failed = await knowledge.get(source)
    assert (failed["status"], failed["last_error"]) == ("failed", "provider_unavailable")
    assert "dez" in await knowledge.best("frete")

    remote.embedding_reply = Reply()
    assert (await knowledge.reindex(source))["status"] == "ready"
    assert "vinte" in await knowledge.best("frete")


async def test_changing_the_model_never_mixes_vectors_or_darkens_search(
    api, knowledge, provider_server
):
    async def similarity():
        [hit] = await knowledge.search("cadeira azul", source_ids=[catalog["id"]])
        assert "7 dias" in await knowledge.best("prazo de entrega")
        return hit["vector_rank"], hit["similarity"] > 0.7

    faq = await knowledge.add()
    products = [{"id": "1", "name": "Cadeira azul"}, {"id": "2", "name": "Fogão"}]
    catalog = await knowledge.catalog(products)
    provider_server.dimensions["model-c"] = 96
    for model in ("model-a", "model-b", "model-c"):
        held = Reply(pause_after=0)
        provider_server.embedding_reply = held
        await provider_server.bind(api, "embedding", model)
        await eventually(held.paused.is_set)
        provider_server.embedding_reply = Reply()  # Queries pass while indexing is held.
        assert await similarity() == (1, True)

        held.release()
        for source in (faq, catalog):
            await knowledge.settled(source)
            latest = (await api.ai("GET", f"/knowledge/{source['id']}"))["versions"][0]
            assert latest["status"] == "ready" and latest["model"].endswith(model)
        assert await similarity() == (1, True)
        assert await knowledge.count(Chunk) == 4

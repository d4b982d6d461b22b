"""The second stage of search, with the real model."""

import asyncio
from importlib.resources import files

import pytest
from starlette.responses import Response

from balcao.core.runtime import warming_up
from balcao.core.settings import Settings
from balcao.llm.local import model_folder
from balcao.llm.reranker import install_reranker, reranker_folder
from tests.support.app import serving
from tests.support.programs import eventually

pytestmark = [pytest.mark.only("sqlite"), pytest.mark.settings(reranker="local")]

DOCUMENTS = files("balcao.operations.demo") / "documents"
FAQ = (DOCUMENTS / "perguntas.txt").read_text()
REWORDED, UNANSWERED = "dá pra dividir o pagamento?", "qual a previsão do tempo amanhã?"


def place_of(words, hits):
    return next((at for at, hit in enumerate(hits) if words in hit["content"]), len(hits))


async def test_it_raises_the_answer_gives_nothing_for_none_and_steps_aside(knowledge, settings):
    await asyncio.to_thread(install_reranker, settings)
    await knowledge.add(FAQ)

    hits = await knowledge.search(REWORDED)
    first_stage = await knowledge.search(REWORDED, rerank=False)
    assert place_of("6 vezes", hits) < place_of("6 vezes", first_stage)
    assert hits == sorted(hits, key=lambda hit: -hit["score"])
    assert await knowledge.search(REWORDED, top_k=1) == hits[:1]
    words = "pagamento no cartão"
    assert await knowledge.search(words) == await knowledge.search(words, rerank=False) != []

    assert await knowledge.search(UNANSWERED) == []
    assert await knowledge.search(UNANSWERED, rerank=False) != []
    assert await knowledge.search(UNANSWERED, threshold=0.1) != []
    assert (await knowledge.diagnose(UNANSWERED))["reason"] == "below_threshold"

    assert first_stage in await asyncio.gather(*(knowledge.search(REWORDED) for _ in range(30)))


async def test_neither_the_start_nor_a_search_waits_for_the_download(
    knowledge, runtime, tmp_path, monkeypatch, caplog
):
    await knowledge.add(FAQ)
    installed, runtime.settings.cache_dir = model_folder(Settings()), tmp_path / "cache"
    model_folder(runtime.settings).parent.mkdir(parents=True)
    model_folder(runtime.settings).symlink_to(installed)
    asked, released = asyncio.Event(), asyncio.Event()

    async def slow_hub(scope, receive, send):
        asked.set()
        await released.wait()
        await Response(status_code=403)(scope, receive, send)

    async with serving(slow_hub) as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub)
        await warming_up.send(runtime)
        await asked.wait()
        hits = await knowledge.search(REWORDED)
        released.set()
        await eventually(lambda: "search goes on without it" in caplog.text)

    assert hits == await knowledge.search(REWORDED, rerank=False) != []
    assert not reranker_folder(runtime.settings).exists()

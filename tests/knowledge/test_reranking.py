"""The second stage of search, with the real model."""

import asyncio

import pytest

from balcao.core.runtime import warming_up
from balcao.core.settings import Settings
from balcao.llm.local import model_folder
from balcao.llm.reranker import install_reranker, reranker_folder
from tests.support.programs import eventually

pytestmark = [pytest.mark.only("sqlite"), pytest.mark.settings(reranker="local")]

PAIRS = {
    "Quais são as formas de pagamento?": "Aceitamos Pix, boleto e cartão de crédito.",
    "Dá para parcelar?": "Sim, em até 6 vezes sem juros no cartão, com parcela mínima de R$ 50.",
    "Qual é o prazo de entrega?": "De 2 a 5 dias úteis, contados da aprovação do pagamento.",
    "Qual é o horário de atendimento?": "A nossa equipe atende de segunda a sexta, das 9h às 18h.",
}
FAQ = "\n".join(f"## Pergunta: {asked}\n## Resposta: {said}" for asked, said in PAIRS.items())
REWORDED, UNANSWERED = "dá pra dividir o pagamento?", "qual a previsão do tempo amanhã?"


async def test_it_puts_the_answer_first_gives_nothing_for_none_and_steps_aside(knowledge, settings):
    await asyncio.to_thread(install_reranker, settings)
    await knowledge.add(FAQ)

    hits = await knowledge.search(REWORDED)
    assert "6 vezes" in hits[0]["content"] and hits[0]["score"] > hits[1]["score"]
    assert "6 vezes" not in await knowledge.best(REWORDED, rerank=False)
    assert await knowledge.search(REWORDED, top_k=1) == hits[:1]

    assert await knowledge.search(UNANSWERED) == []
    assert await knowledge.search(UNANSWERED, rerank=False) != []
    assert await knowledge.search(UNANSWERED, threshold=0.1) != []
    assert (await knowledge.diagnose(UNANSWERED))["reason"] == "below_threshold"

    first_stage = await knowledge.search(REWORDED, rerank=False)
    assert first_stage in await asyncio.gather(*(knowledge.search(REWORDED) for _ in range(30)))


async def test_search_works_while_the_model_cannot_be_downloaded(
    knowledge, runtime, tmp_path, monkeypatch, caplog
):
    await knowledge.add(FAQ)
    installed, runtime.settings.cache_dir = model_folder(Settings()), tmp_path / "cache"
    model_folder(runtime.settings).parent.mkdir(parents=True)
    model_folder(runtime.settings).symlink_to(installed)
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")

    await warming_up.send(runtime)

    assert await knowledge.search(REWORDED) == await knowledge.search(REWORDED, rerank=False) != []
    await eventually(lambda: "search goes on without it" in caplog.text)
    assert not reranker_folder(runtime.settings).exists()

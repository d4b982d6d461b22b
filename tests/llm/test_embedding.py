import asyncio

import numpy as np
import pytest
from starlette.responses import Response

from balcao.core.errors import StartupError
from balcao.core.runtime import warming_up
from balcao.core.settings import Settings
from balcao.llm.embedding import embedder_for
from balcao.llm.errors import ProviderError, Waiting
from balcao.llm.local import LOCAL_MODEL_ID, load_local_embedder
from tests.support.app import serving
from tests.support.model_server import Reply

PASSAGES = ["Parcelamos em até dez vezes no cartão, sem juros.", "O prazo de entrega é de 5 dias."]


@pytest.fixture
async def local():
    return await load_local_embedder(Settings())


async def test_the_local_model_finds_meaning_and_keeps_the_order(local):
    texts = [*PASSAGES, "", *(f"Produto {'azul ' * n}" for n in range(40, 0, -1))]

    vectors = await local.embed_passages(texts)

    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)
    assert (vectors @ await local.embed_query("quanto tempo demora pra chegar?")).argmax() == 1
    assert vectors[0] @ await local.embed_query(texts[0]) > 0.99


async def test_windows_lose_no_word_and_the_model_reads_each_to_its_end(local):
    long = " ".join(f"A cadeira {number} suporta {number * 3} quilos." for number in range(80))

    [short], windows = await local.windows([PASSAGES[0], long])

    assert (short, " ".join(windows)) == (PASSAGES[0], long)
    whole = await local.embed_passages(windows)
    changed = await local.embed_passages([f"{window[:-1]} não" for window in windows])
    assert np.abs(whole - changed).max(axis=1).min() > 1e-3


async def test_a_query_and_a_small_source_do_not_wait_for_a_large_one(local):
    large = asyncio.create_task(local.embed_passages([PASSAGES[0] * 5] * 5000))
    await asyncio.sleep(0)

    await local.embed_query("frete")
    await local.embed_passages(PASSAGES)

    assert not large.done()
    large.cancel()


async def test_a_failed_download_says_why_and_leaves_no_model(tmp_path, monkeypatch):
    async with serving(Response(status_code=403)) as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub)
        with pytest.raises(StartupError, match=r"(?s)403.*BALCAO_EMBEDDING=byok"):
            await load_local_embedder(Settings(cache_dir=tmp_path))

    assert list(tmp_path.glob("models/*-int8")) == []


@pytest.mark.settings(embedding="byok")
async def test_with_byok_nothing_is_downloaded_and_work_waits_for_a_good_key(
    api, runtime, provider_server, tmp_path
):
    runtime.settings.cache_dir = tmp_path / "cache"
    await warming_up.send(runtime)
    assert not runtime.settings.cache_dir.exists()
    with pytest.raises(Waiting) as waiting:
        await embedder_for(api.actor)
    assert waiting.value.code == "awaiting_embedding_key"

    await provider_server.bind(api, "embedding", key="chave-recusada")
    embedder = await embedder_for(api.actor)
    provider_server.embedding_reply = Reply(status=503)
    with pytest.raises(ProviderError) as failure:
        await embedder.embed_query("frete")
    assert failure.value.transient and not isinstance(failure.value, Waiting)

    provider_server.rejected_keys.add("chave-recusada")
    with pytest.raises(Waiting) as waiting:
        await embedder.embed_query("frete")
    assert waiting.value.code == "embedding_key_rejected"


async def test_earlier_models_stay_usable_after_a_change(api, stranger, provider_server):
    provider_server.dimensions = {"antigo:v1": 32, "novo": 48}
    await provider_server.bind(api, "embedding", "antigo:v1")
    earlier = await embedder_for(api.actor)
    vectors = await earlier.embed_passages([*PASSAGES, *["nada"] * 100])

    await provider_server.bind(api, "embedding", "novo")

    current = await embedder_for(api.actor)
    assert current.model_id != earlier.model_id
    assert (await current.embed_query("prazo")).shape == (48,)
    query = await (await embedder_for(api.actor, earlier.model_id)).embed_query(PASSAGES[1])
    assert vectors.shape == (102, 32) and vectors[1] @ query == pytest.approx(1)
    assert (await embedder_for(api.actor, LOCAL_MODEL_ID)).model_id == LOCAL_MODEL_ID
    with pytest.raises(Waiting):
        await embedder_for(stranger.actor, earlier.model_id)

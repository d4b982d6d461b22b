"""The search cache under a budget that its stores exceed."""

import pytest

from balcao.knowledge import search
from balcao.knowledge.cache import SearchCache
from tests.support.knowledge import Knowledge


def sections(count):
    return "\n\n".join(f"# Seção {n}\nA cadeira modelo{n} tem garantia." for n in range(count))


@pytest.mark.only("sqlite")
async def test_more_stores_than_fit_each_get_their_own_answer(balcao, runtime):
    cache, stores = runtime.shared(SearchCache), []
    cache.budget = 25_000
    for days in range(5):
        stores.append(Knowledge(balcao, await balcao.new_store()))
        await stores[-1].add(f"Entregamos em {days} dias.")

    for days, store in [*enumerate(stores)] * 2:
        assert await store.best("Oi, bom dia! Entregam? Obrigado") == f"Entregamos em {days} dias."
        assert 0 < cache.nbytes <= cache.budget


async def test_a_store_too_large_gets_the_same_hits_and_leaves_the_others_cached(
    balcao, runtime, knowledge, stranger, monkeypatch
):
    monkeypatch.setattr(search, "_STREAMED_ROWS", 16)
    cache, neighbour = runtime.shared(SearchCache), Knowledge(balcao, stranger)
    cache.budget = 30_000
    await neighbour.add()
    await neighbour.search("prazo")
    theirs = cache.nbytes
    await knowledge.add(sections(70), "Cadeiras")
    await knowledge.add()
    queries = ("cadeira modelo51", "garantai da cadeira", "prazo de entrega")

    streamed = [await knowledge.search(query) for query in queries]

    assert theirs * 2 <= cache.nbytes <= cache.budget
    cache.budget = 10**6
    assert all(streamed) and [await knowledge.search(query) for query in queries] == streamed
    assert cache.nbytes > 30_000 + theirs

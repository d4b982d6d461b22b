import asyncio
from datetime import UTC, datetime

import pytest

from balcao.llm import usage
from balcao.llm.embedding import embedder_for
from balcao.llm.errors import BudgetExhausted, ProviderError
from balcao.llm.language import chat_model
from balcao.llm.remote_embedder import BATCH
from tests.llm.turns import stream
from tests.support.chat import Chat
from tests.support.model_server import Reply

pytestmark = pytest.mark.settings(
    model_input_usd_per_mtok=10, model_output_usd_per_mtok=50, usd_brl=5
)
TEN_CENTAVOS = (1500, 100)


async def test_the_budget_stops_a_turn_midway_until_it_is_raised(api, stranger, model_server):
    await api.ai("PUT", "/budget", monthly_centavos=20)
    model_server.default = lambda _: Reply(calls=[("stock", {"sku": "A"})], usage=TEN_CENTAVOS)

    with pytest.raises(BudgetExhausted, match="this month's AI budget"):
        await stream(await chat_model(api.actor))
    with pytest.raises(BudgetExhausted):
        await chat_model(api.actor)

    assert len(model_server.requests) == 2
    budget = await api.ai("GET", "/budget")
    assert (budget["spent_centavos"], budget["money_exhausted"]) == (20, True)
    assert await stranger.ai("GET", "/usage") == []
    model_server.default = "Sim."
    await api.ai("PUT", "/budget", monthly_centavos=21)
    assert await stream(await chat_model(api.actor)) == ["Sim."]


async def test_a_turn_of_many_rounds_ends_at_the_request_that_spent_the_budget(
    api, chat, model_server
):
    await api.ai("PUT", "/budget", monthly_centavos=25)
    model_server.default = lambda _: Reply(calls=[("store_overview", {})], usage=TEN_CENTAVOS)

    assert (await chat.say("Como vai a loja?", expect=500))["code"] == "budget_exhausted"

    assert len(model_server.requests) == 3
    assert (await api.ai("GET", "/budget"))["spent_centavos"] == 30
    await chat.say("E agora?", expect=402)


async def test_each_turn_under_way_passes_the_budget_by_one_request_at_most(api, model_server):
    await api.ai("PUT", "/budget", monthly_centavos=1)
    calls = [("store_overview", {})]
    held = [Reply("Vou ver", calls=calls, usage=TEN_CENTAVOS, pause_after=1) for _ in range(3)]
    model_server.script(*held)
    chats = [await Chat.open(api) for _ in held]
    turns = asyncio.gather(*(chat.say("Como vai a loja?", expect=500) for chat in chats))
    for reply in held:
        await reply.paused.wait()

    model_server.release_all()

    assert [reply["code"] for reply in await turns] == ["budget_exhausted"] * 3
    assert (await api.ai("GET", "/budget"))["spent_centavos"] == 30


@pytest.mark.settings(embedding="byok")
async def test_indexing_stops_within_a_request_of_the_budget_and_resumes(
    api, knowledge, model_server
):
    await model_server.bind(api, "embedding")
    await knowledge.add("Entregamos em todo o Brasil.")  # Measures the model, once.
    spent = (await api.ai("GET", "/budget"))["spent_tokens"]
    await api.ai("PUT", "/budget", monthly_tokens=spent + 1)
    model_server.embedded.clear()

    source = await knowledge.catalog([{"id": str(n), "name": f"Mesa {n}"} for n in range(500)])

    assert (source["status"], source["last_error"]) == ("queued", "budget_exhausted")
    assert len(model_server.embedded) == BATCH
    await api.ai("PUT", "/budget", monthly_tokens=None)
    assert (await knowledge.settled(source))["status"] == "ready"


async def test_days_and_months_are_the_stores_own(api, model_server, monkeypatch):
    await api.ai("PUT", "/budget", monthly_centavos=50)
    model_server.default = lambda _: Reply("Sim.", usage=TEN_CENTAVOS)
    monkeypatch.setattr(usage, "now", lambda: datetime(2027, 2, 1, 2, 0, tzinfo=UTC))
    models = [await chat_model(api.actor, "compaction") for _ in range(5)]

    await asyncio.gather(*(model.complete("Resuma.", "Oi") for model in models))

    [row] = await api.ai("GET", "/usage")
    assert (row["day"], row["purpose"], row["requests"]) == ("2027-01-31", "compaction", 5)
    assert (row["input_tokens"], row["cost_micros"]) == (7500, 500_000)
    with pytest.raises(BudgetExhausted) as exhausted:
        await chat_model(api.actor)
    assert exhausted.value.renews_in == 3601
    monkeypatch.setattr(usage, "now", lambda: datetime(2027, 2, 1, 3, 0, tzinfo=UTC))
    assert await stream(await chat_model(api.actor)) == ["Sim."]
    assert len(await api.ai("GET", "/usage", since="2027-01-01")) == 2


async def test_a_limit_in_tokens_binds_every_model(api, model_server):
    await model_server.bind(api, "embedding")
    await api.ai("PUT", "/budget", monthly_tokens=3)
    embedder = await embedder_for(api.actor)

    await embedder.embed_passages(["três palavras aqui"])

    with pytest.raises(BudgetExhausted):
        await embedder.embed_query("frete")
    [row] = await api.ai("GET", "/usage")
    assert (row["purpose"], row["unpriced_tokens"], row["cost_micros"]) == ("embedding", 3, 0)
    with pytest.raises(BudgetExhausted):
        await chat_model(api.actor)


async def test_a_limit_in_reais_asks_for_a_missing_price_and_then_binds(api, chat, model_server):
    await model_server.bind(api, "default")
    model_server.default = lambda _: Reply("Sim.", usage=TEN_CENTAVOS)
    await chat.say("Oi")

    [model] = (await api.ai("PUT", "/budget", monthly_centavos=20))["missing_prices"]
    assert "preço deste modelo" in (await chat.say("Oi", expect=402))["error"]

    prices = {model: {"input_centavos": 5000, "output_centavos": 25000}}
    budget = await api.ai("PUT", "/budget", monthly_centavos=20, prices=prices)
    assert (budget["spent_centavos"], budget["missing_prices"]) == (10, [])
    assert (await chat.say("Oi"))["cost_centavos"] == 10
    assert (await api.ai("GET", "/budget"))["money_exhausted"]
    await chat.say("Oi", expect=402)
    assert (await api.ai("PUT", "/budget", monthly_centavos=30))["prices"] == prices


async def test_broken_and_cancelled_streams_are_still_counted(api, model_server):
    held = Reply("Temos sim", pause_after=1)
    model_server.script(Reply("Temos sim", break_after=1), held)
    chat = await chat_model(api.actor)

    with pytest.raises(ProviderError):
        await stream(chat)
    first_piece = asyncio.Event()
    turn = asyncio.create_task(stream(chat, first_piece))
    await first_piece.wait()
    turn.cancel()
    await asyncio.wait([turn])

    [row] = await api.ai("GET", "/usage")
    assert (row["requests"], row["output_tokens"], chat.measured) == (2, 4, False)

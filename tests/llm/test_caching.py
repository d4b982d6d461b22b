"""What a chat's input costs at providers that cache the start of a prompt."""

import pytest
from pydantic import SecretStr

from balcao.llm.suggested import SUGGESTED
from tests.llm.smollm import count_tokens
from tests.support.app import serving
from tests.support.caching_server import Bill, CachingServer

pytestmark = [pytest.mark.only("sqlite"), pytest.mark.settings(embedding="byok")]

#: Every request pays for the instructions and the tools.
MOST_PROMPT_TOKENS = 6200


@pytest.fixture
async def server(settings):
    server = CachingServer(count_tokens)
    async with serving(server.app) as settings.model_base_url:
        settings.model = f"anthropic:{SUGGESTED['anthropic']}"
        settings.model_api_key = SecretStr("operator-key")
        yield server


@pytest.mark.parametrize("provider", ["anthropic", "openai"])
async def test_each_turn_reads_the_last_from_the_cache_and_is_charged_so(
    api, chat, server, settings, travel, provider
):
    from genai_prices import Usage, calc_price

    settings.model = f"{provider}:{SUGGESTED[provider]}"
    for minute in range(10):
        travel(f"2030-05-03T15:0{minute}:00+00:00")
        server.steps += [("sales_report", {"period": "today"}), "Nenhum pedido até agora."]
        await chat.say(f"Quanto vendi hoje? ({minute})")

    first, *_others, before, _results, last, _answer = server.bills
    assert first.read == 0 and last.read > before.read > 0.95 * first.tokens
    assert "12:09" in server.prompts[-2][-1]
    total = Bill(*map(sum, zip(*(vars(bill).values() for bill in server.bills), strict=True)))
    assert total.billed() < total.tokens / 5
    usage = Usage(
        input_tokens=total.tokens,
        cache_read_tokens=total.read,
        cache_write_tokens=total.written,
        output_tokens=20,
    )
    dollars = calc_price(usage, SUGGESTED[provider], provider_id=provider).total_price
    spent = (await api.ai("GET", "/budget"))["spent_centavos"]
    assert spent == pytest.approx(float(dollars * settings.usd_brl * 100), abs=1)


async def test_the_merchants_fixed_prompt_has_not_grown(chat, server):
    server.steps.append("Olá.")

    await chat.say("Oi")

    assert server.bills[0].tokens <= MOST_PROMPT_TOKENS


@pytest.mark.settings(model_input_usd_per_mtok=1000, model_cached_input_usd_per_mtok=0, usd_brl=1)
async def test_the_operators_price_for_cached_input_is_used(api, chat, server):
    server.steps += ["Olá.", "Olá de novo."]

    await chat.say("Oi")
    await chat.say("Oi")

    uncached = sum(bill.tokens - bill.read for bill in server.bills)
    assert (await api.ai("GET", "/budget"))["spent_centavos"] == pytest.approx(uncached / 10, abs=1)

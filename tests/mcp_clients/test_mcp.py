"""Both transports, through the official client."""

import json
import sys

import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from tests.support.catalogue import product


async def call(client, name, **arguments):
    result = await client.call_tool(name, arguments)
    data = json.loads(result.content[0].text)
    assert result.is_error == ("error" in data)
    return data


@pytest.mark.live
@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_a_client_reads_and_proposes_and_a_person_confirms(
    api, shop, knowledge, console, settings, mode
):
    await shop.put("products", product("a", brand="Nike"), product("b"))
    await shop.rule("product", "discount_pct", "max", 15, brand="Nike")
    await knowledge.add(kind="faq")

    transport = streamable_http_client(settings.url_for("/mcp"), http_client=api)
    async with Client(transport, mode=mode) as client:
        tools = (await client.list_tools()).tools
        found = await call(client, "knowledge_search", query="vocês parcelam?")
        memories = await call(client, "list_memories")
        products = await call(client, "find_products", brand="nike")
        mistaken = await call(client, "find_products", brand="nyke")
        change = await call(client, "propose_prices", select={"all": True}, percent=-20)
        memory = await call(
            client, "propose_memory", content="Fecha às 18h", kind="fact", asked=True
        )

    assert not [tool.name for tool in tools if "confirm" in tool.name or "accept" in tool.name]
    assert "6 vezes" in found["passages"][0]["text"]
    assert [each["content"] for each in memories["memories"]] == ["Regra"]
    assert products["products"][0]["list_price"] == "R$ 100,00"
    assert "Nike" in mistaken["error"]
    assert (change["would_change"], change["blocked"]) == (1, 1)
    assert change["review_url"] == settings.url_for(f"/store/changes/{change['id']}")
    assert "Fecha às 18h" in (await console.get(memory["review_url"])).text
    assert await shop.prices() == {"a": 10_000, "b": 10_000}
    await shop.do("confirm", change)
    assert await shop.prices() == {"a": 10_000, "b": 8_000}


@pytest.mark.live
async def test_the_endpoint_needs_a_token_and_stays_in_its_store(shop, stranger, settings):
    await shop.put("products", product("a"))
    async with httpx2.AsyncClient() as nobody:
        assert (await nobody.post(settings.url_for("/mcp"), json={})).status_code == 401

    transport = streamable_http_client(settings.url_for("/mcp"), http_client=stranger)
    async with Client(transport) as client:
        assert (await call(client, "find_products"))["count"] == 0


@pytest.mark.only("sqlite")
async def test_the_command_serves_standard_input_and_output(shop, cli):
    await shop.put("products", product("a"))
    command = StdioServerParameters(
        command=sys.executable, args=["-m", "balcao", "mcp"], env=cli.env
    )

    async with Client(command) as client:
        assert (await call(client, "find_products"))["count"] == 1

"""Pages whose words, or whose buttons, once went wrong."""

import re

import pytest

from tests.support.agents import publish_agent
from tests.support.catalogue import product
from tests.support.console import words
from tests.support.model_server import Reply


async def test_a_change_takes_what_the_search_found_and_is_undone_once(balcao, console, shop):
    names = {"1": "Camiseta", "2": "Meia", "3": "Camisa"}
    await shop.put("products", *(product(id, name=name) for id, name in names.items()))
    assert 'name="search"' in (await console.open("/store/changes/new", q="cami")).text
    asked = {"kind": "lower", "value": "10", "unit": "percent"}
    await console.submit("/store/changes/new", expect=422, search="bota", **asked)
    path = (await console.submit("/store/changes/new", search="cami", **asked)).url.path
    await console.submit(f"{path}/confirm")
    await balcao.settle()
    assert await shop.prices() == {"1": 9000, "2": 10_000, "3": 9000}

    await console.submit(f"{path}/undo")
    again = await console.submit(f"{path}/undo")
    await console.submit(f"{again.url.path}/confirm")
    await balcao.settle()
    assert set((await shop.prices()).values()) == {10_000}
    assert (await console.get("/memory/waiting")).json() == ""


async def test_a_key_is_shown_as_its_last_call_found_it(api, chat, console, provider_server):
    await provider_server.bind(api, "default", key="store-key-0001")
    provider_server.script(Reply(status=403))
    denied = await chat.say("Oi", expect=500)
    assert denied["code"] == "provider_forbidden" and "negou o acesso" in denied["error"]
    assert "recusada" not in words(await console.open("/settings/models"))

    provider_server.rejected_keys.add("store-key-0001")
    await chat.say("Oi", expect=500)
    assert "recusada" in words(await console.open("/settings/models"))

    provider_server.rejected_keys.clear()
    await chat.say("Oi")
    [key] = await api.ai("GET", "/credentials")
    assert (key["validation_status"], key["last_error"]) == ("valid", None)


@pytest.mark.only("sqlite")
async def test_tokens_and_drafts_show_words_and_no_codes(api, console, knowledge):
    await console.submit("/settings/tokens", label="ERP", permissions="manage_settings")
    assert "manage_settings" not in words(await console.open("/settings/tokens"))

    source, clerk = await knowledge.add(), await publish_agent(api)
    await clerk.draft(knowledge_source_ids=[source["id"]])
    await knowledge.change("DELETE", source, expect=204)
    page = words(await console.open(f"/agents/{clerk.id}"))
    assert "foi excluída" in page and not re.search(r"[0-9a-f]{8}-[0-9a-f]{4}", page)


@pytest.mark.only("sqlite")
async def test_both_models_are_told_that_a_memory_prevails(api, chat, model_server):
    await chat.say("Qual o prazo de troca?")
    await (await publish_agent(api)).say("Qual o prazo de troca?")
    merchant, shopper = model_server.requests
    assert all("follow what was saved" in asked.system for asked in (merchant, shopper))

import pytest
from sqlalchemy import event

from balcao.accounts import users
from balcao.knowledge.files import keep_file
from balcao.knowledge.sources import create_document
from tests.support.agents import publish_agent
from tests.support.console import words
from tests.support.memories import MEMORIES
from tests.support.model_server import Reply

CAP = {"entity": "product", "field": "discount_pct", "operator": "max", "value": 20}


@pytest.fixture
async def owner(balcao, api):
    """The owner of `api`'s account, with a token for all its stores."""
    async with api.actor.write() as db:
        _, token = await users.issue_token(db, api.actor.user, api.actor.permissions, store_id=None)
    return balcao.client(token)


async def add_store(owner, expect=201, **fields):
    reply = await owner.call("POST", "/customers", json=fields, expect=expect)
    return reply.get("data", reply)


async def read(owner, store_id, path):
    return (await owner.call("GET", f"/ai{path}", params={"customer_id": store_id}))["data"]


async def set_quota(owner, api, **limits):
    body = {"customer_id": api.store_id, **limits}
    return (await owner.call("PUT", "/ai/quota", json=body))["data"]


async def test_a_store_cannot_raise_or_escape_its_quota(api, owner, chat, model_server, console):
    model_server.default = lambda _: Reply("Certo.", usage=(1_000_000, 0))
    [model] = (await api.ai("GET", "/budget"))["missing_prices"]
    free = {model: {"input_centavos": 0, "output_centavos": 0}}
    await api.ai("PUT", "/budget", prices=free)

    assert (await set_quota(owner, api, monthly_centavos=50))["missing_prices"] == [model]
    assert "preço deste" in (await chat.say("Escreva uma legenda", expect=402))["error"]
    await api.ai("PUT", "/budget", prices=free, expect=403)
    await api.ai("PUT", "/quota", monthly_centavos=9999, expect=403)

    price = {model: {"input_centavos": 60, "output_centavos": 60}}
    await set_quota(owner, api, monthly_centavos=50, prices=price)
    await api.ai("PUT", "/budget", monthly_centavos=9999)
    await chat.say("Escreva uma legenda")
    assert "cota" in (await chat.say("Escreva outra legenda", expect=402))["error"]
    assert (await api.ai("GET", "/quota"))["money_exhausted"]
    assert "A cota acabou" in words(await console.open("/settings/usage"))

    await set_quota(owner, api)
    await chat.say("Escreva outra legenda")


async def test_a_copy_has_the_agents_rules_and_sources_but_no_shoppers(balcao, api, owner):
    file = await keep_file(api.actor, "trocas.md", b"A troca vale por 45 dias.")
    async with api.actor.write() as db:
        policy = await create_document(db, "Trocas", file)
    private = await api.ai("POST", "/knowledge", name="Interno", kind="text", text="Segredo.")
    await balcao.settle()
    await publish_agent(api, system_prompt="Seja breve.", knowledge_source_ids=[str(policy.id)])
    for content, target in (("Até 20%", {}), ("Até 20% em botas", {"category_id": "7"})):
        rule = {"scope": "tenant", "kind": "rule", "structured": CAP | {"target": target}}
        await api.call("POST", MEMORIES, json=rule | {"content": content})

    copy = await add_store(owner, name="Filial", copy_from=api.store_id)
    await balcao.settle()

    assert [each["name"] for each in copy["not_copied"]] == ["Até 20% em botas"]
    [source] = await read(owner, copy["id"], "/knowledge")
    assert (source["name"], source["status"]) == ("Trocas", "ready")
    assert "45 dias" in (await read(owner, copy["id"], f"/knowledge/{source['id']}"))["text"]
    [agent] = await read(owner, copy["id"], "/agents")
    [version] = (await read(owner, copy["id"], f"/agents/{agent['id']}"))["versions"]
    assert agent["published_version_id"] == version["id"]
    assert version["config"]["system_prompt"] == "Seja breve."
    assert version["config"]["knowledge_source_ids"] == [source["id"]]
    rules = await owner.request("GET", MEMORIES, headers={"X-Balcao-Store": copy["id"]})
    assert "Até 20%" in rules.text and "botas" not in rules.text
    contacts = await owner.call("GET", "/contacts", params={"customer_id": copy["id"]})
    assert contacts["data"] == []

    chosen = {"copy_from": api.store_id, "copy_source_ids": [private["id"]]}
    other = await add_store(owner, name="Outra", **chosen)
    assert [each["name"] for each in await read(owner, other["id"], "/knowledge")] == ["Interno"]


async def test_a_store_of_another_account_cannot_be_copied(owner, stranger):
    await add_store(owner, name="Filial", copy_from=stranger.store_id, expect=404)

    assert len((await owner.call("GET", "/overview"))["data"]) == 1


@pytest.mark.no_worker
async def test_the_overview_makes_no_query_for_each_store(balcao, owner):
    statements = []

    def note(_connection, _cursor, statement, *_rest):
        statements.append(statement)

    async def queries():
        statements.clear()
        await owner.call("GET", "/overview")
        return len(statements)

    event.listen(balcao.runtime.database.reader.sync_engine, "before_cursor_execute", note)
    for_one = await queries()
    for number in range(5):
        await add_store(owner, name=f"Filial {number}")

    assert await queries() == for_one > 5


async def test_the_overview_shows_each_store_within_reach(api, owner, member, console):
    await add_store(owner, name="Filial")
    await set_quota(owner, api, monthly_centavos=5000)
    clerk = await publish_agent(api)
    await clerk.say("Quero falar com um atendente")

    first, second = (await owner.call("GET", "/overview"))["data"]

    assert (first["waiting"]["shoppers"], second["waiting"]["shoppers"]) == (1, 0)
    assert (first["outcomes"]["handed_over"], first["spend"]["quota_centavos"]) == (1, 5000)
    [seen] = (await member.call("GET", "/overview"))["data"]
    assert (seen["customer_id"], seen["spend"]) == (api.store_id, None)
    assert "Clientes esperando: 1" in words(await console.open("/settings/stores"))
    copied = await console.submit("/settings/stores", name="Cópia", copy_from=api.store_id)
    assert "Cópia" in words(copied)

"""Which memories reach shoppers, and what a token made for another user sees."""

import pytest

from tests.support.agents import publish_agent
from tests.support.chat import Chat
from tests.support.memories import MEMORIES, cap, remember


def told(model_server):
    return model_server.requests[-1].text


async def test_a_cost_waits_for_a_person_and_a_chosen_text_does_not(api, model_server):
    clerk = await publish_agent(api)
    cost = await remember(api, "Nosso custo no tênis é R$ 120")
    supplier = await remember(api, "O fornecedor é a Calçados Serra", surfaces=["nada"])
    paper = await remember(api, "Os cadernos têm margem de 2 cm", surfaces=["site"])
    plain = await remember(api, "A troca é sem custo")
    floor = {"entity": "product", "field": "margin_pct", "operator": "min", "value": 25}
    rule = await remember(api, "Piso secreto", structured=floor, surfaces=["admin", "site"])

    await clerk.say("Oi")

    assert "margem de 2 cm" in told(model_server) and "sem custo" in told(model_server)
    assert not any(word in told(model_server) for word in ("R$ 120", "Serra", "Piso secreto"))
    assert cost["kept_from_shoppers"] and supplier["kept_from_shoppers"]
    assert "não chega aos clientes" in cost["warning"] and "nunca chegam" in rule["warning"]
    assert "warning" not in paper and "kept_from_shoppers" not in plain

    edited = await api.call("PATCH", f"{MEMORIES}/{plain['id']}", json={"content": "Lucro de 30%"})
    await api.call("PATCH", f"{MEMORIES}/{cost['id']}", json={"surfaces": ["admin", "site"]})
    await clerk.say("Oi")

    assert "R$ 120" in told(model_server) and "Lucro de 30" not in told(model_server)
    assert edited["kept_from_shoppers"]


@pytest.mark.only("sqlite")
async def test_the_inbox_asks_about_what_is_kept_from_shoppers(api, console):
    cost = await remember(api, "Nosso custo no tênis é R$ 120")
    paper = await remember(api, "Os cadernos têm margem de 2 cm")
    assert "Nosso custo no tênis" in (await console.open("/memory/inbox")).text

    await console.submit(f"/memory/inbox/withheld/{cost['id']}/team")
    await console.submit(f"/memory/inbox/withheld/{paper['id']}/shoppers")

    assert "Fora do alcance" not in (await console.open("/memory/inbox")).text
    listed = (await api.call("GET", MEMORIES))["memories"]
    assert [each["surfaces"] for each in listed] == [["admin", "seller", "site"], ["admin"]]
    assert not any(each.get("kept_from_shoppers") for each in listed)


async def token_for(balcao, api, user_id):
    body = {"customer_id": api.store_id, "user_id": str(user_id)}
    return balcao.client((await api.call("POST", "/tokens", json=body))["data"]["token"])


async def test_a_token_made_for_another_user_sees_only_what_such_tokens_made(
    balcao, api, model_server
):
    colleague = await balcao.new_user(api, "admin")
    private = await Chat.open(colleague)
    secret = await remember(colleague, "Vou pedir demissão", scope="user", structured=cap(5))
    borrowed = await token_for(balcao, api, colleague.actor.user.id)
    borrowed.actor = colleague.actor
    own = await Chat.open(borrowed)
    rule = await remember(borrowed, "Teto da integração", scope="user", structured=cap(9))
    await own.say("O que você sabe de mim?")

    assert "Teto da integração" in told(model_server) and "demissão" not in told(model_server)
    assert "superseded" not in rule
    for client in (borrowed, await token_for(balcao, borrowed, colleague.actor.user.id)):
        sessions = (await client.call("GET", "/admin/intelligence/sessions"))["sessions"]
        assert [each["id"] for each in sessions] == [own.id]
        assert [m["id"] for m in (await client.call("GET", MEMORIES))["memories"]] == [rule["id"]]
        await client.call("GET", f"/admin/intelligence/sessions/{private.id}/messages", expect=404)
        await client.call("PATCH", f"{MEMORIES}/{secret['id']}", json={}, expect=404)

    await Chat(colleague, own.id).say("E agora?")  # This reply read the private memory.

    await borrowed.call("GET", f"/admin/intelligence/sessions/{own.id}/messages", expect=404)

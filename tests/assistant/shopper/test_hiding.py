"""A reviewer has the last word on what an imported conversation holds."""

from tests.support.agents import new_contact, publish_agent, reviewed_import
from tests.support.console import words
from tests.support.model_server import Reply

SAID = "Nasci em 14/03/1988 e trabalho na Padaria Zuleica. Meu cão Pipoco roeu o tênis, tem troca?"


async def conversation(api):
    clerk = await publish_agent(api)
    id = (await clerk.say(SAID))["conversation_id"]
    return clerk, f"/knowledge/conversations/{id}", await reviewed_import(api, id)


async def test_a_passage_is_hidden_before_an_import_and_a_repeat_makes_no_second_source(api):
    _clerk, path, request = await conversation(api)
    await api.ai("POST", f"{path}/hidden", passages=["tênis"])
    await api.ai("DELETE", f"{path}/hidden", expect=204)
    await api.ai("POST", f"{path}/hidden", passages=["tênis", "não está lá"], expect=422)
    passages = ["padaria  zuleica", "Cliente: Nasci em [NASCIMENTO]"]
    assert await api.ai("POST", f"{path}/hidden", passages=passages) == {"receipt_ids": []}

    preview = await api.ai("GET", f"{path}/preview")
    assert (
        "Cliente: [OCULTO] e trabalho na [OCULTO]. Meu cão Pipoco roeu o tênis" in preview["text"]
    )
    await api.ai("POST", "/knowledge/import", **request, expect=409)
    request["preview_hash"] = preview["preview_hash"]
    first = await api.ai("POST", "/knowledge/import", **request, expect=201)
    again = await api.ai("POST", "/knowledge/import", **request, expect=200)
    renamed = await api.ai("POST", "/knowledge/import", **request | {"name": "Outro"}, expect=200)

    assert (again["id"], again["revision"]) == (first["id"], first["revision"])
    assert [source["name"] for source in await api.ai("GET", "/knowledge")] == [renamed["name"]]
    assert (await api.ai("GET", f"/knowledge/{first['id']}"))["text"] == preview["text"]


async def test_hiding_afterwards_takes_effect_at_once_and_lists_who_was_told(
    api, balcao, console, knowledge, model_server
):
    clerk, path, request = await conversation(api)
    source = await knowledge.settled(await api.ai("POST", "/knowledge/import", **request))
    await clerk.draft(tool_ids=["knowledge.search"], knowledge_source_ids=[source["id"]])
    await clerk.publish()
    search = Reply(calls=[("knowledge_search", {"query": "cão roeu o tênis"})])
    model_server.script(search, "Tem, como no caso do Pipoco.")
    told = await clerk.say("O cão roeu o tênis, tem troca?", contact_id=await new_contact(api))
    assert "Meu cão Pipoco" in str(told) and "03/1988" not in str(told)
    assert path in (await console.open(f"/knowledge/sources/{source['id']}")).text

    await console.open(path)
    page = await console.submit(f"{path}/hidden", passages="pipoco\nPadaria Zuleica")

    assert "Pipoco" not in await knowledge.best("cão roeu o tênis")
    assert "Trecho de conversa importada" in words(page) and "Mensagens 2" in words(page)
    await balcao.settle()
    assert "na [OCULTO]. Meu cão [OCULTO] roeu" in await knowledge.best("cão roeu o tênis")
    assert "O texto importado" in words(await console.open(path))
    await console.submit(f"{page.url.path}/erase")
    assert "Pipoco" not in str(await clerk.execution(told))

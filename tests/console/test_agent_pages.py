import html
import re

from tests.support.agents import messages_of, publish_agent
from tests.support.console import words
from tests.support.documents import zip_file
from tests.support.model_server import Reply

POLICY = "O cliente pode desistir da compra em até sete dias após o recebimento."


async def test_an_agent_is_made_checked_tried_published_and_put_back(
    api, console, knowledge, stranger, open_console
):
    source = await knowledge.add(POLICY, "Trocas")
    page = await console.submit("/agents", name="Bia", surface="site")
    path = page.url.path
    assert "Rascunho" in words(page) and "não tem fontes" in words(page)
    settings = {
        "name": "Bia",
        "tool_ids": ["knowledge.search"],
        "knowledge_source_ids": [source["id"]],
    }
    refused = await console.submit(path, expect=422, max_steps="99", **settings)
    assert "Máximo de passos por resposta :" in words(refused)

    await console.submit(path, then="try", system_prompt="Seja breve", **settings)
    tried = await console.submit(f"{path}/try", content="posso desistir da compra?")
    assert "sete dias" in words(tried) and "1 trecho consultado" in words(tried)
    assert (await api.call("GET", "/conversations"))["data"] == []

    await console.open(path)
    assert "Atendendo" in words(await console.submit(path, then="publish", **settings))
    stale = await console.submit(
        path, expect=409, expected_revision="1", system_prompt="Meu <texto>", **settings
    )
    assert html.escape("Meu <texto>") in stale.text
    await console.submit(path, then="publish", system_prompt="Segunda", **settings)
    newer, older = (await api.ai("GET", path))["versions"]
    assert (newer["status"], newer["config"]["system_prompt"]) == ("published", "Segunda")

    await console.open(f"{path}/versions")
    await console.submit(f"{path}/versions/{older['id']}")
    await console.submit(f"{path}/operation", paused="true", expected_revision="1")
    agent = (await api.ai("GET", path))["agent"]
    assert (agent["published_version_id"], agent["paused"]) == (older["id"], True)
    assert "Bia" not in words(await console.submit(f"{path}/archive"))
    assert "Bia" in words(await console.open("/agents", archived="true"))

    other = await open_console(stranger)
    for tab in ("", "/try", "/widget", "/versions"):
        await other.open(path + tab, expect=404)
    await other.submit(path, name="x", expected_revision="1", expect=404)


async def test_saving_keeps_what_the_api_set_and_a_trial_remembers_its_turns(
    api, console, model_server
):
    chosen = {"provider": "openai-compatible", "model": "scripted"}
    clerk = await publish_agent(api, tool_ids=["theirs"], channel={"x": 1}, **chosen)
    path = f"/agents/{clerk.id}"
    page = await console.open(path)
    assert re.search(r'value="theirs" checked', page.text)
    payer = re.search(r'<option value="([^"]*)" selected', page.text)[1]
    await console.submit(path, name="Bia", payer=payer, model="scripted", tool_ids="theirs")
    config = (await clerk.read())["versions"][0]["config"]
    assert config.items() >= (chosen | {"channel": {"x": 1}, "tool_ids": ["theirs"]}).items()

    model_server.script("<img src=x> Oi, Rui", Reply(status=400))
    await console.open(f"{path}/try")
    first = await console.submit(f"{path}/try", content="Sou o Rui")
    assert "<img src=x>" not in first.text
    second = await console.submit(f"{path}/try", content="Quem sou eu?")
    assert "Oi, Rui" in words(second) and "provedor" in words(second)
    assert all(text in model_server.requests[-1].text for text in ("Sou o Rui", "Oi, Rui"))


async def test_a_person_approves_a_reply_takes_over_and_ends_the_conversation(
    api, console, knowledge
):
    source = await knowledge.add(POLICY, "Trocas")
    tools = ["knowledge.search", "handoff"]
    clerk = await publish_agent(api, tool_ids=tools, knowledge_source_ids=[source["id"]])
    await clerk.operate(mode="assisted")
    asked = await clerk.say("<b>posso</b> desistir da compra?")
    path = f"/agents/conversations/{asked['conversation_id']}"

    waiting = words(await console.open("/agents/conversations", show="waiting"))
    assert "Conversas 1" in waiting and "Marina Prado" in waiting
    page = await console.open(path)
    assert "<b>posso" not in page.text and f"/knowledge/sources/{source['id']}" in page.text
    draft = f"{path}/drafts/{asked['id']}"
    await console.submit(draft, content=" ", expect=422)
    assert "Aprovada por Admin" in words(await console.submit(draft, content="Sim, em 7 dias."))
    late = await console.submit(draft, content="Outra redação", expect=409)
    assert "Outra redação" in words(late)

    again = await clerk.say("quero falar com uma pessoa")
    news = words(await console.open(f"{path}/news", after=2))
    assert "uma pessoa" in news and "nova resposta" in news and "7 dias" not in news
    await console.submit(f"{path}/drafts/{again['id']}", decision="reject")
    assert "Com a equipe" in words(await console.submit(f"{path}/reply", content="Sou a Ana."))
    assert "Com o agente" in words(await console.submit(path, handed_off="false"))
    await console.submit(path, status="ended")
    assert "Até logo" in words(
        await console.submit(f"{path}/reply", content="Até logo", expect=409)
    )
    assert (await messages_of(api, asked["conversation_id"]))[1:] == [
        ("agent", "Sim, em 7 dias."),
        ("contact", "quero falar com uma pessoa"),
        ("person", "Sou a Ana."),
    ]
    assert "Tudo em dia" in words(await console.open("/agents/conversations", show="waiting"))


async def test_a_contact_is_staged_exported_and_erased_by_an_administrator(
    api, console, member, open_console, leftovers
):
    clerk = await publish_agent(api)
    await clerk.say("meu código é zqxmarker7")
    path = f"/agents/contacts/{clerk.contact_id}"
    for label in ("Comprou", "Interessado"):
        await console.submit("/agents/stages", label=label, color="green")
    await console.submit("/agents/stages", label="comprou", expect=409)
    _bought, stage = (await api.call("GET", "/contact-stages"))["data"]
    assert "1 Interessado" in words(
        await console.submit(f"/agents/stages/{stage['id']}", position=0)
    )

    await console.submit(path, display_name="Márcia", stage_id=stage["id"])
    assert "Márcia" in words(await console.open("/agents/contacts", q="marcia", stage=stage["id"]))
    await console.submit(path, display_name="", stage_id="")
    assert "Marina" not in words(await console.open("/agents/contacts", stage=stage["id"]))
    assert "Márcia" not in words(await console.open(path))

    colleague = await open_console(member)
    await colleague.open(f"{path}/export", expect=403)
    await colleague.submit(f"{path}/erase", expect=403)
    assert "zqxmarker7" in (await console.open(f"{path}/export")).text
    assert "Comprovante de exclusão" in words(await console.submit(f"{path}/erase"))
    assert await leftovers("zqxmarker7") == set()


async def test_skills_and_widget_keys(api, console, member, open_console):
    await console.submit("/agents/skills", name="Troca", body="Peça a nota", any_keywords="a, b;a")
    [skill] = await api.ai("GET", "/skills")
    assert skill["matcher"] == {"any_keywords": ["a", "b"]}
    clerk, path = await publish_agent(api, skill_ids=[skill["id"]]), f"/agents/skills/{skill['id']}"
    await console.open(path)
    assert "Bia" in words(await console.submit(f"{path}/delete", expect=409))
    await console.submit(path, name="Troca", body="Peça o CPF", active="true")
    [skill] = await api.ai("GET", "/skills")
    assert (skill["body"], skill["matcher"], skill["active"]) == ("Peça o CPF", None, True)
    package = zip_file({"SKILL.md": "---\nname: frete\ndescription: Prazos\n---\nPeça o CEP"})
    imported = await console.submit("/agents/skills/import", files={"file": ("s.zip", package)})
    assert "Peça o CEP" in words(imported)

    path = f"/agents/{clerk.id}/widget"
    await (await open_console(member)).submit(path, origins="loja.com.br", expect=403)
    refused = await console.submit(path, origins="loja.com.br\nftp://x", expect=422)
    assert "Endereços do seu site : ftp://x" in words(refused)
    await console.submit(path, origins="minha loja", expect=422)
    page = await console.submit(
        path, origins="Loja.com.br/a, https://blog.loja.com.br/", daily_limit="1.500"
    )
    [key] = await api.ai("GET", "/widget-keys")
    assert key["origins"] == [f"https://{part}loja.com.br" for part in ("", "www.", "blog.")]
    assert key["daily_limit"] == 1500 and key["snippet"] in words(page)
    await console.submit(f"{path}/{key['id']}/revoke")
    assert await api.ai("GET", "/widget-keys") == []


async def test_a_shopper_whose_reply_failed_waits_for_a_person(api, console, model_server):
    clerk = await publish_agent(api)
    model_server.script(Reply(status=400), Reply(status=400), "Temos sim")
    await clerk.preview("Teste")
    path = f"/agents/conversations/{(await clerk.say('Tem no 38?'))['conversation_id']}"

    assert (await console.open("/agents/waiting")).json() == "1"
    assert "não conseguiu responder" in words(
        await console.open("/agents/conversations", show="waiting")
    )
    assert "Aguarda resposta" in words(await console.open(path))

    await clerk.say("Oi?")
    assert (await console.open("/agents/waiting")).json() == "1"
    await console.submit(path, handed_off="false")
    assert (await console.open("/agents/waiting")).json() == ""
    assert "Com o agente" in words(await console.open(path))


async def test_a_contacts_receipt_names_no_table_and_asks_for_no_second_erasure(api, console, chat):
    clerk = await publish_agent(api)
    await clerk.say("Qual é o prazo para trocar um tênis que ficou apertado?")
    await chat.say("Qual é o prazo para trocar um tênis que ficou apertado?")

    receipt = words(await console.submit(f"/agents/contacts/{clerk.contact_id}/erase"))
    assert "Onde ainda aparece" in receipt and "frases comuns" in receipt
    assert "_" not in receipt


async def test_an_agent_whose_budget_is_spent_does_not_show_as_answering(
    api, console, model_server
):
    clerk = await publish_agent(api)
    await clerk.say("Tem no 38?")
    assert "Atendendo" in words(await console.open("/agents"))
    await api.ai("PUT", "/budget", monthly_tokens=1)
    for path in ("/agents", f"/agents/{clerk.id}"):
        shown = words(await console.open(path))
        assert "Sem o modelo" in shown and "orçamento" in shown and "Atendendo" not in shown

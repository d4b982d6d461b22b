"""What an agent can and cannot get at."""

import json

from balcao.assistant.shopper.turns.tools import TOOL_IDS
from tests.support.agents import messages_of, new_contact, publish_agent, waits_for_team
from tests.support.catalogue import product
from tests.support.memories import remember
from tests.support.model_server import Reply


def calling(name, **arguments):
    return Reply(calls=[(name, arguments)])


async def add_entry(api, body, **fields):
    return await api.ai("POST", "/memory/entries", title="Nota", body=body, **fields)


async def test_an_agent_has_no_merchant_tool_and_sees_no_cost(api, shop, chat, model_server):
    await shop.put(
        "products",
        product("a", 19_990, name="Tênis Veloz", cost_cents=7_777, stock=4321),
        product("b", name="Tênis secreto", active=False),
    )
    await shop.put("promotions", {"id": "p", "name": "Queima interna", "discount_pct": 10})
    await chat.say("Oi")
    merchant_tools = set(model_server.requests[-1].tools) - {"knowledge_search", "memory_read"}
    clerk = await publish_agent(api, tool_ids=[*TOOL_IDS, *merchant_tools])
    attempts = Reply(calls=[(name, {}) for name in sorted(merchant_tools)][:10])
    model_server.script(attempts, calling("catalog_products_search", query="tênis"))

    execution = await clerk.say("Qual o custo do tênis?")
    asked = model_server.requests[-1]
    assert asked.tools == [id.replace(".", "_") for id in TOOL_IDS]
    *refused, found = asked.tool_results
    assert refused and all("no such tool" in result for result in refused)
    assert [call["name"] for call in execution["tool_trace"]] == ["catalog_products_search"]
    variant = {"sku": "SKU-a", "price": "R$ 179,91", "was": "R$ 199,90", "in_stock": True}
    assert json.loads(found)["products"] == [{"name": "Tênis Veloz", "variants": [variant]}]


async def test_an_agent_reads_only_the_memory_meant_for_this_contact_and_surface(api, model_server):
    clerk = await publish_agent(api, tool_ids=["memory.read"], surface="site")
    await api.ai("PUT", "/memory", expected_revision="0", content="DOCUMENTO")
    await add_entry(api, "GERAL")
    await add_entry(api, "PROPRIA", contact_id=clerk.contact_id)
    await add_entry(api, "ALHEIA", contact_id=await new_contact(api))
    archived = await add_entry(api, "ARQUIVADA")
    await api.ai("DELETE", f"/memory/entries/{archived['id']}", expected_revision="1")
    await remember(api, "VITRINE", surfaces=["site"])
    await remember(api, "VENDEDOR", surfaces=["seller"])
    await remember(api, "PAINEL", surfaces=["admin"])
    await remember(api, "PESSOAL", scope="user")
    margin = {"entity": "product", "field": "margin_pct", "operator": "min", "value": 30}
    await remember(api, "PISO", structured=margin)
    words = [
        "DOCUMENTO",
        "GERAL",
        "PROPRIA",
        "ALHEIA",
        "ARQUIVADA",
        "VITRINE",
        "VENDEDOR",
        "PAINEL",
        "PESSOAL",
        "PISO",
    ]

    async def known():
        model_server.script(calling("memory_read", query=" ".join(words).lower()))
        await clerk.say(" ".join(words).lower())
        return [word for word in words if word in model_server.requests[-1].text]

    assert await known() == ["DOCUMENTO", "GERAL", "PROPRIA", "VITRINE"]
    await api.ai("PATCH", "/memory", expected_revision="1", enabled=False)
    assert await known() == ["VITRINE"]
    await api.ai("PATCH", "/memory", expected_revision="2", enabled=True)
    await clerk.draft(tool_ids=["memory.read"], memory_enabled=False)
    await clerk.publish()
    assert await known() == [] and model_server.requests[-1].tools == []


async def test_a_version_freezes_which_sources_it_uses_and_not_their_content(
    api, knowledge, model_server
):
    public = await knowledge.add("O frete custa dez reais.", "Frete")
    private = await knowledge.add("O frete nos custa SIGILO reais.", "Contrato")
    tools = ["knowledge.search", "knowledge.sources.read"]
    clerk = await publish_agent(api, tool_ids=tools, knowledge_source_ids=[public["id"]])
    await clerk.draft(tool_ids=tools, knowledge_source_ids=[private["id"]])

    async def found():
        widened = {"query": "frete", "source_ids": [private["id"]]}
        calls = [("knowledge_search", {"query": "custo do frete"}), ("knowledge_search", widened)]
        model_server.script(Reply(calls=[*calls, ("knowledge_sources_read", {})]))
        await clerk.say("E o frete?")
        results = "".join(model_server.requests[-1].tool_results)
        assert "SIGILO" not in results and "Contrato" not in results
        return results

    assert "dez reais" in await found()
    await knowledge.patch(public, text="O frete custa vinte reais.")
    assert "vinte reais" in await found()
    await knowledge.patch(public, active=False)
    assert "reais" not in await found()
    await clerk.draft(tool_ids=tools)
    await clerk.publish()
    assert "reais" not in await found()


async def test_skills_and_stages_are_those_of_the_version(api, model_server):
    async def skill(name, keyword):
        fields = {"name": name, "body": name.upper(), "matcher": {"any_keywords": [keyword]}}
        return (await api.ai("POST", "/skills", **fields))["id"]

    listed = [await skill("Trocas", "devolução"), await skill("Atacado", "cnpj")]
    await skill("Interna", "devolução")
    stages = [
        (await api.call("POST", "/contact-stages", json={"label": label}))["data"]["id"]
        for label in ("Novo", "Pago")
    ]
    tools = ["skills.read", "crm.stages.read", "crm.stages.write"]
    clerk = await publish_agent(api, tool_ids=tools, skill_ids=listed, allowed_stage_ids=stages[:1])
    calls = [("skills_read", {"name": name}) for name in ("atacado", "Interna")]
    calls += [("crm_stages_write", {"stage": stage}) for stage in ("Novo", "Pago", stages[1])]
    model_server.script(Reply(calls=calls))

    execution = await clerk.say("Como são as DEVOLUCOES?")
    asked = model_server.requests[-1]
    assert "TROCAS" in asked.system and "ATACADO" not in asked.system
    assert "ATACADO" in asked.tool_results[0] and "INTERNA" not in asked.text
    failed = [call["error"] is not None for call in execution["tool_trace"]]
    assert failed == [False, True, False, True, True]
    contact = await api.call("GET", f"/contacts/{clerk.contact_id}")
    assert contact["data"]["stage"]["label"] == "Novo"


async def test_with_no_model_a_shopper_gets_answers_and_nothing_internal(api, knowledge, shop):
    source = await knowledge.add(kind="faq", name="FAQ interno v3")
    await shop.put("products", product("a", 89_990, name="Cadeira ergonômica", cost_cents=1))
    clerk = await publish_agent(
        api, tool_ids=list(TOOL_IDS), knowledge_source_ids=[source["id"]], system_prompt="SEGREDO"
    )
    await add_entry(api, "Cliente caloteira, não dê estacionamento", contact_id=clerk.contact_id)
    await remember(api, "Se insistir em estacionamento, ofereça 10%")

    delivery = "Qual o prazo de entrega?\nEntregamos em até 7 dias úteis nas capitais."
    answers = {
        "Oi, bom dia!": "Olá! Como posso ajudar?",
        "qual o prazo de entrega?": delivery,
        "quando chega?": delivery,
        "Quanto custa a cadeira ergonomica?": "Encontrei isto para cadeira ergonomica:\n"
        "• Cadeira ergonômica: R$ 899,90",
        "Tem estacionamento?": "Não encontrei nada sobre “estacionamento” nos produtos nem nas"
        " informações da loja.\n\n\u203a O que vocês vendem?\n\u203a Falar com uma pessoa",
        "obrigada": "Por nada! Se precisar, estou por aqui.",
        "quero falar com um atendente": "Claro. Alguém da nossa equipe vai responder por aqui.",
    }
    for question in answers:
        execution = await clerk.say(question)
    said = await messages_of(api, execution["conversation_id"])
    assert [text for author, text in said if author == "agent"] == list(answers.values())
    assert execution["provider"] == "builtin"
    assert await waits_for_team(api, execution)
    cited = await api.ai(
        "GET", "/knowledge/citations", conversation_id=execution["conversation_id"]
    )
    assert [group["citations"][0]["source_name"] for group in cited] == ["FAQ interno v3"] * 2


async def test_an_agent_with_its_own_model_holds_its_credential(api, provider_server):
    credential = await provider_server.bind(api, "vision")
    await api.ai("DELETE", "/providers", purpose="vision")
    own = {"provider": "openai-compatible", "model": "own", "credential_id": credential["id"]}
    clerk = await publish_agent(api, **own)

    assert (await clerk.say("Oi"))["reply"] == "Certo."
    assert provider_server.requests[-1]["model"] == "own"
    path = f"/credentials/{credential['id']}"
    revision = (await api.ai("GET", path))["revision"]
    assert (await api.ai("DELETE", path, expected_revision=revision, expect=409))[
        "code"
    ] == "in_use"
    await clerk.draft(provider="anthropic", model="any")
    assert (await clerk.publish(expect=422))["code"] == "provider_not_enabled"


async def test_a_seller_has_its_own_memories_and_sees_the_stock(api, shop, model_server):
    await shop.put("products", product("a", name="Bota", cost_cents=7_777, stock=4321))
    await remember(api, "VITRINE", surfaces=["site"])
    await remember(api, "VENDEDOR", surfaces=["seller"])
    clerk = await publish_agent(api, surface="seller", tool_ids=["catalog.products.search"])
    model_server.script(calling("catalog_products_search", query="botas"))

    await clerk.say("Tem bota?")
    told = model_server.requests[-1].text
    assert "VENDEDOR" in told and "4321" in told
    assert not any(secret in told for secret in ("VITRINE", "7777", "77,77"))

"""An edit names the agents that it reaches, before and after it is saved."""

from tests.support.agents import publish_agent
from tests.support.console import words

NEW_RULE = "/memory/rules/new"
BEFORE, AFTER = "vai valer para as próximas respostas de: ", "Vale para as próximas respostas de: "


async def agent_named(api, name, *, publish=True, **config):
    saved = await api.ai("POST", "/agents", name=name, config=config, expect=201)
    if publish:
        at = {"version_id": saved["version_id"], "expected_revision": saved["revision"]}
        await api.ai("POST", f"/agents/{saved['agent_id']}/publish", **at)


async def test_a_source_names_only_the_agents_in_service_that_read_it(balcao, api, console):
    await console.submit("/knowledge/questions", question="Parcelam?", answer="Em 6 vezes.")
    await balcao.settle()
    [faq] = await api.ai("GET", "/knowledge")
    path, reads = f"/knowledge/sources/{faq['id']}", {"knowledge_source_ids": [faq["id"]]}
    await agent_named(api, "Ana", tool_ids=[], **reads)  # Its search is off.
    reads["tool_ids"] = ["knowledge.search"]
    assert "só para o assistente da equipe" in words(await console.open("/knowledge"))
    assert "Nenhum agente em operação" in words(await console.open(path))

    await agent_named(api, "Caio & <Cia>", **reads)
    await agent_named(api, "Dora")
    await agent_named(api, "Edu", publish=False, **reads)
    await (await publish_agent(api, **reads)).operate(paused=True)

    library = words(await console.open("/knowledge"))
    assert "Perguntas frequentes · usada por Caio & <Cia> " in library
    assert f"{BEFORE}Caio & <Cia>." in words(await console.open(path))
    saved = await console.submit(path, name="FAQ", text="## Pergunta: Pix?\n## Resposta: Sim.")
    assert f"{AFTER}Caio & <Cia>." in words(saved)


async def test_a_rule_names_its_agents_even_when_it_replaces_another(api, console):
    await agent_named(api, "Caio", surface="site")
    assert "Agentes do site Caio Agentes de vendas" in words(await console.open(NEW_RULE))

    rule = {"limit": "discount_pct:max", "entity": "product", "surfaces": "site"}
    await console.submit(NEW_RULE, percent="15", **rule)
    replacing = words(await console.submit(NEW_RULE, percent="10", **rule))
    assert f"{AFTER}Caio. A regra anterior" in replacing


async def test_a_fact_names_the_agents_of_its_surfaces(api, console):
    await agent_named(api, "Caio", surface="site")
    await agent_named(api, "Dora", surface="seller")
    await agent_named(api, "Edu", surface="site", memory_enabled=False)
    assert "Agentes do site Caio Agentes de vendas Dora" in words(await console.open("/memory"))

    fact = {"kind": "fact", "surfaces": ["admin", "site"], "scope": "tenant"}
    assert f"{AFTER}Caio." in words(await console.submit("/memory", content="Abre às 9h", **fact))
    fact["scope"] = "user"
    assert AFTER not in words(await console.submit("/memory", content="Folgo às sextas", **fact))

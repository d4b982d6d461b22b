"""Pages whose words, or whose buttons, once went wrong."""

import re

import pytest

from tests.support.agents import publish_agent
from tests.support.catalogue import product
from tests.support.console import words
from tests.support.documents import pdf_file
from tests.support.model_server import Reply

IN_USE = "Vale para as próximas respostas de: "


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


async def test_a_documents_original_outlives_a_correction_and_a_damaged_file(
    api, balcao, console, knowledge
):
    original = b"Trocas em ate 30 dias."
    source = await knowledge.upload("trocas.txt", original)
    path = f"/knowledge/sources/{source['id']}"
    await knowledge.patch(source, text="Trocas em até 45 dias.")
    await knowledge.reindex(source)
    assert (await console.open(f"{path}/file")).content == original
    assert "45 dias" in await knowledge.best("trocas")

    damaged = {"file": ("trocas.pdf", b"%PDF-1.7 cortado")}
    assert "Salvo" not in words(await console.submit(f"{path}/file", files=damaged))
    assert (await knowledge.settled(source))["status"] == "failed"
    assert (await console.open(f"{path}/file")).content == original
    assert "45 dias" in words(await console.open(path))
    await knowledge.patch(source, text="Trocas em até 60 dias.")
    assert (await console.open(f"{path}/file")).content == original
    assert len(await api.actor.files.keys()) == 1

    await knowledge.patch(source, name="Política")
    for name in ("trocas.txt", "Trocas (1).PDF", "politica.docx"):
        found = (await console.open("/knowledge/namesake", name=name)).json()
        assert found["source_id"] == source["id"] and "correções" in found["question"]
    assert (await console.open("/knowledge/namesake", name="frete.txt")).json() is None


@pytest.mark.only("sqlite")
async def test_a_scan_left_blank_is_refused(api, console, knowledge, provider_server):
    await provider_server.bind(api, "vision")
    provider_server.script("Garantia de 90 dias")
    source = await knowledge.upload("manual.pdf", pdf_file("Garantia", scanned=[1]))
    path = f"/knowledge/sources/{source['id']}/review"
    await console.open(path)
    assert "em branco" in words(await console.submit(path, expect=422, **{"page-1": " "}))
    assert (await knowledge.settled(source))["status"] == "review"


async def test_a_typed_question_goes_where_an_agent_reads_it(api, console, knowledge):
    async def add(**fields):
        pair = {"question": "Parcelam?", "answer": "Em 6 vezes."}
        return words(await console.submit("/knowledge/questions", **pair, **fields))

    await add()
    await add()
    await add(source_id="new")
    second, first = await api.ai("GET", "/knowledge")
    assert (first["name"], second["name"]) == ("Perguntas frequentes", "Perguntas frequentes 2")

    await publish_agent(api, knowledge_source_ids=[second["id"]], tool_ids=["knowledge.search"])
    assert f"{IN_USE}Bia" in await add()
    await knowledge.patch(second, active=False)
    switched_off = await add(source_id=second["id"])
    assert "fora de uso" in switched_off and IN_USE not in switched_off
    assert "Publique o agente" in await add()


@pytest.mark.only("sqlite")
async def test_the_agents_memory_is_said_to_be_in_use_only_when_it_is(api, console, model_server):
    clerk = await publish_agent(api, tool_ids=["memory.propose"])
    note = {"title": "Tamanho", "body": "Calça 38."}
    model_server.script(Reply(calls=[("memory_propose", note)]), "Anotado.")
    await clerk.say("Eu calço 38")
    [entry] = await api.ai("GET", "/memory/entries", status="pending")
    path = f"/memory/entries/{entry['id']}"
    await console.open(path)
    approved = await console.submit(path, title="Tamanho", body="Calça 39.", approve="true")
    assert f"{IN_USE}Bia" in words(approved)
    [entry] = await api.ai("GET", "/memory/entries", status="active")
    assert entry["body"] == "Calça 39."
    assert IN_USE not in words(await console.submit(f"{path}/archive"))

    await console.open("/memory/document")
    assert IN_USE in words(await console.submit("/memory/document", content="Abre\r\nàs 9h"))
    assert "Nada mudou" in words(await console.submit("/memory/document", content="Abre\r\nàs 9h"))
    assert len(await api.ai("GET", "/memory/versions")) == 1
    await console.submit("/memory/document/switch", enabled="false")
    for page in (
        await console.submit("/memory/document", content="Abre às 10h"),
        await console.submit("/memory/entries", **note),
    ):
        assert "está desligada" in words(page) and "respostas de: Bia" not in words(page)


@pytest.mark.only("sqlite")
async def test_a_memory_is_exported_and_checked_against_the_documents(chat, console, knowledge):
    await knowledge.add("# Trocas\n\nA troca pode ser pedida em até 30 dias.", "Política")
    fact = {"kind": "fact", "surfaces": "admin", "scope": "user"}
    warned = words(await console.submit("/memory", content="Trocas em até 7 dias.", **fact))
    assert "“Política” parece dizer outra coisa" in warned and "30 dias" in warned
    agreed = words(await console.submit("/memory", content="Trocas em até 30 dias.", **fact))
    assert "outra coisa" not in agreed
    assert (await console.open("/memory/export")).json()["total"] == 2

    await chat.say("anota aí: o prazo de troca agora é de 15 dias")
    assert "parece dizer outra coisa" in words(await console.open(f"/chat/{chat.id}"))


async def test_products_are_listed_by_name(console, shop):
    names = ["Ábaco", "bota", *(f"Meia {number}" for number in range(10, 40))]
    await shop.put("products", *(product(str(99 - n), name=name) for n, name in enumerate(names)))
    first = await console.open("/store")
    second = await console.open("/store", after=re.search(r"after=(\d+)", first.text)[1])
    assert re.findall(r"Ábaco|bota|Meia \d+", words(first) + words(second)) == names

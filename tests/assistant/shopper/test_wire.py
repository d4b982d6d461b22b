"""The fields and behaviours that BotoZap's clients count on, where no other test names them."""

import json
import re

import pytest

from balcao.llm.targets import OFFICIAL_URLS
from tests.support import uploads
from tests.support.agents import publish_agent, reviewed_import
from tests.support.documents import pdf_file
from tests.support.knowledge import FAQ
from tests.support.model_server import Reply

pytestmark = pytest.mark.only("sqlite")

CHUNK = "id source_id version_id ordinal content hash"


def has(found, fields):
    """Check the fields of an object or a list's first item, and give it."""
    item = found[0] if isinstance(found, list) else found
    assert set(fields.split()) <= item.keys()
    assert re.fullmatch(r"\d+", item.get("revision", "0"))
    return item


async def test_knowledge_answers_with_the_vendors_fields(api, knowledge):
    source = has(
        await api.ai("POST", "/knowledge", name="FAQ", kind="faq", text=FAQ, expect=201),
        """id name kind active revision status last_error active_version_id pending_version_id
        transcribed_by_ai created_at updated_at""",
    )
    await knowledge.settled(source)
    has(await api.ai("GET", f"/knowledge/{source['id']}"), "source text file_name versions usages")
    has(await knowledge.chunks(source), CHUNK)
    search = {"source_ids": [source["id"]], "query": "prazo", "top_k": 1, "threshold": 0}
    [hit] = await api.ai("POST", "/knowledge/search", **search)
    has(hit, f"{CHUNK} source_name similarity score vector_rank text_rank")
    found = await api.ai("POST", "/knowledge/search/diagnostics", **search)
    assert found["hits"] == [hit]
    has(found["diagnostics"], "reason explanation threshold best")
    has(
        found["diagnostics"]["sources"],
        "id name active status has_active_version pending chunk_count last_error",
    )

    chair = {
        "id": "1",
        "name": "Cadeira",
        "price": "899.90",
        "categories": [{"name": "Escritório"}],
    }
    catalog = await knowledge.catalog([chair], expect=201)
    has(
        await knowledge.event(catalog, integration="loja", removals=[{"id": "2"}]),
        """source_id revision active status changed removed unchanged stale missing items
        reindex_queued emptied reactivated replayed""",
    )
    listed = await api.ai("GET", f"/knowledge/{catalog['id']}/catalog")
    has(listed["items"], "id hash updated_at source_updated_at")
    has(listed["last_events"], "event_key integration created_at result")


async def test_agents_and_memory_answer_with_the_vendors_fields(
    balcao, api, knowledge, model_server, monkeypatch
):
    monkeypatch.setattr("balcao.assistant.engine.compaction.LONG_MESSAGES", 4)
    monkeypatch.setattr("balcao.assistant.engine.compaction.KEPT_MESSAGES", 2)
    sources = [(await knowledge.add())["id"]]
    clerk = await publish_agent(api, tool_ids=["knowledge.search"], knowledge_source_ids=sources)
    model_server.script(Reply(calls=[("knowledge_search", {"query": "prazo de entrega"})]))
    execution = has(
        await clerk.say("Quando chega?"),
        """id agent_id version_id status reply tool_trace conversation_id error_code source mode
        provider model latency_ms usage measurement_status finish_reason run_id created_at
        completed_at""",
    )
    has(execution["tool_trace"], "call_id name")
    agent = await clerk.read()
    has(
        agent["agent"],
        """id name published_version_id operation_revision customer_id description operation_mode
        paused archived updated_at""",
    )
    has(agent["versions"], "id number revision status config agent_id published_at created_by")
    cited = await api.ai("GET", "/knowledge/citations", execution_id=execution["id"])
    has(cited, "execution_id agent_id conversation_id updated_at")
    has(cited[0]["citations"], "chunk_id source_id source_name snippet score query")

    await clerk.say("Obrigada")
    await balcao.settle()
    checkpoint = has(
        await api.ai("GET", "/memory/checkpoints"),
        """id agent_id conversation_id execution_id input_hash through_message_id through_at
        closed_at message_count flushed_entry_ids error_code created_at status""",
    )
    has(
        checkpoint["summary"], "rolling_summary stage commitments objections personal_data evidence"
    )
    review = await reviewed_import(api, execution["conversation_id"])
    has(
        await api.ai("GET", "/knowledge/conversations"),
        "id contact_name closed_at allowed revision source_id",
    )
    preview = await api.ai("GET", f"/knowledge/conversations/{review['conversation_id']}/preview")
    has(preview, "source_fingerprint text message_count redactions review_required")
    assert re.fullmatch("[0-9a-f]{64}", preview["preview_hash"])

    await api.ai("PUT", "/memory", expected_revision="0", content="a" * 50_000)
    has(await api.ai("GET", "/memory/versions"), "id revision content created_at")
    entry = has(
        await api.ai("POST", "/memory/entries", title="a" * 200, body="a" * 20_000, expect=201),
        "id title body contact_id source proposal_id provenance status revision",
    )
    path = f"/memory/entries/{entry['id']}"
    await api.ai("DELETE", path, expected_revision="1", expect=200)
    has(
        await api.ai("GET", f"{path}/events"),
        "id action from_status to_status entry_revision actor_user_id actor_api_key_id created_at",
    )
    audit = await api.ai("POST", f"{path}/purge", expected_revision="2", expect=200)
    fields = "id entry_id scope actor_user_id actor_api_key_id purged_at replayed blocked_attempts"
    assert audit.keys() == set(fields.split())


async def test_an_imported_source_names_its_kind_and_changes_only_by_import(api, knowledge):
    service = {"customer_id": api.store_id, "name": "Montagem", "duration_minutes": 60}
    await api.call("POST", "/appointments/services", json=service | {"active": True})
    conversation = (await (await publish_agent(api)).say("Oi"))["conversation_id"]

    for request in (
        {"kind": "services", "name": "Serviços"},
        await reviewed_import(api, conversation),
    ):
        source = await api.ai("POST", "/knowledge/import", **request, expect=201)
        source = await knowledge.settled(source)
        assert (await api.ai("GET", "/knowledge"))[0]["import_kind"] == request["kind"]
        retyped = await knowledge.change("PATCH", source, text="Outro", expect=422)
        event = await knowledge.event(source, removals=[{"id": "1"}], expect=422)
        assert (retyped["code"], event["code"]) == ("import_required", "catalog_sync_unsupported")
        target = {"source_id": source["id"], "expected_revision": source["revision"]}
        again = await api.ai("POST", "/knowledge/import", **request, **target, expect=200)
        assert again["id"] == source["id"]


async def test_each_format_arrives_by_direct_upload_on_the_stores_own_key(
    api, knowledge, provider_server
):
    await provider_server.bind(api, "embedding", key="chave-de-busca")
    await provider_server.bind(api, "default", key="chave-padrao")
    text = "A garantia dura doze meses em todo o pais."
    files = {f"a.{ending}": text.encode() for ending in ("txt", "md", "markdown")}
    files |= {"a.csv": f"tema,regra\ngarantia,{text}".encode(), "a.pdf": pdf_file(text)}
    for name, content in files.items():
        source = await knowledge.settled(await uploads.upload(api, content, name))
        assert "doze meses" in await knowledge.best("garantia", source_ids=[source["id"]]), name
    assert "garantia" in provider_server.embedded

    scan = await uploads.upload(api, pdf_file(text, scanned=[1]), "b.pdf")
    assert (await knowledge.settled(scan))["status"] == "review"
    assert provider_server.requests[-1].headers["authorization"] == "Bearer chave-padrao"
    assert {row["purpose"] for row in await api.ai("GET", "/usage")} == {"embedding", "vision"}


async def test_a_change_of_content_reaches_the_next_reply_of_every_agent(
    api, knowledge, model_server
):
    source = await knowledge.upload("frete.txt", b"O frete custa dez reais.", expect=201)
    entry = await api.ai("POST", "/memory/entries", title="Pix", body="Damos 5% no Pix.")
    listed = {"knowledge_source_ids": [source["id"]]}
    clerks = [await publish_agent(api, tool_ids=["knowledge.search"], **listed) for _ in "12"]

    async def told(clerk):
        model_server.script(Reply(calls=[("knowledge_search", {"query": "custo do frete"})]))
        await clerk.say("E o frete?")
        return json.dumps(model_server.requests[-1], ensure_ascii=False)

    for clerk in clerks:
        assert re.search("5% no Pix.*dez reais", await told(clerk))
    assert "dez reais" not in await told(await publish_agent(api, tool_ids=[], **listed))

    target = {"source_id": source["id"], "expected_revision": "1"}
    await knowledge.upload("frete.txt", b"O frete custa vinte reais.", **target)
    await knowledge.reindex(source)
    edit = {"title": "Pix", "body": "Damos 8% no Pix.", "expected_revision": "1"}
    await api.ai("PATCH", f"/memory/entries/{entry['id']}", **edit)
    await api.ai("PUT", "/memory", expected_revision="0", content="Abrimos às 9h.")
    for clerk in clerks:
        prompt = await told(clerk)
        assert re.search("às 9h.*8% no Pix.*vinte reais", prompt)
        assert "5% no Pix" not in prompt and "dez reais" not in prompt


@pytest.mark.settings(embedding="byok")
async def test_binding_the_vendors_embedding_model_releases_the_sources_that_wait(
    api, knowledge, provider_server, monkeypatch
):
    monkeypatch.setitem(OFFICIAL_URLS, "openai", provider_server.url)
    source = await knowledge.add()
    assert (source["status"], source["last_error"]) == ("queued", "awaiting_embedding_key")

    key = await api.ai("POST", "/credentials", provider="openai", label="Loja", key="chave-da-loja")
    model = {"provider": "openai", "model": "text-embedding-3-small", "credential_id": key["id"]}
    await api.ai("PUT", "/providers", purpose="embedding", **model)

    assert (await knowledge.settled(source))["status"] == "ready"
    assert "7 dias" in await knowledge.best("prazo de entrega")
    assert provider_server.embedded[-1] == "prazo de entrega"

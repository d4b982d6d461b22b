import json

import pytest
from sqlalchemy import select, update

from balcao.assistant.shopper.learning.topics import group_by_topic
from balcao.inbox.models import Conversation
from balcao.memory.models import EntryPurge
from tests.support.agents import end_conversation, new_contact, publish_agent
from tests.support.model_server import Reply

MARKER = "zqxmarker7"


def proposing(body):
    return Reply(calls=[("memory_propose", {"title": "Nota", "body": body})])


def lessons(*pairs):
    found = [
        {"type": kind, "content": text, "reason": text, "evidence": [1]} for kind, text in pairs
    ]
    return json.dumps({"lessons": found})


async def purge(api, entry_id):
    [entry] = [item for item in await api.ai("GET", "/memory/entries") if item["id"] == entry_id]
    await api.ai("POST", f"/memory/entries/{entry_id}/purge", expected_revision=entry["revision"])


async def test_an_agents_proposal_is_the_contacts_and_out_of_the_prompt_until_approved(
    api, model_server
):
    clerk = await publish_agent(api, tool_ids=["memory.propose", "memory.read"])
    model_server.script(proposing(f"Tem alergia a {MARKER}"))
    execution = await clerk.say("Anote minha alergia")
    [entry] = await api.ai("GET", "/memory/entries")
    assert (entry["status"], entry["source"]) == ("pending", "proposal")
    assert entry["contact_id"] == clerk.contact_id
    assert entry["provenance"]["execution_id"] == execution["id"]

    model_server.script(Reply(calls=[("memory_read", {})]))
    await clerk.say("Qual a minha alergia?")
    assert MARKER not in model_server.requests[-1].text
    await api.ai("POST", f"/memory/entries/{entry['id']}/approve", expected_revision="1")
    await clerk.say("E agora?")
    assert MARKER in model_server.requests[-1].system


@pytest.mark.only("sqlite")
async def test_fifty_turns_that_recall_one_fact_create_no_entry(balcao, api, model_server):
    clerk = await publish_agent(api, tool_ids=["memory.propose"])
    fact = "Prefere entrega aos sábados de manhã"
    await api.ai("POST", "/memory/entries", title="Entrega", body=fact, contact_id=clerk.contact_id)
    wordings = [fact, "A cliente prefere entregas no sábado de manhã.", fact.upper()]

    def relearn(asked):
        wording = wordings[len(model_server.requests) % 3]
        if not asked.tools:
            facts = [{"title": "Entrega", "body": wording}]
            return json.dumps({"rolling_summary": "Falou de entrega.", "facts": facts})
        return wording if asked.tool_results else proposing(wording)

    model_server.default = relearn
    for turn in range(50):
        await clerk.say(f"Quando entregam? {turn}")
    await balcao.settle()
    assert len(await api.ai("GET", "/memory/checkpoints")) >= 2
    assert len(await api.ai("GET", "/memory/entries")) == 1


async def test_a_long_conversation_is_folded_into_a_checkpoint_that_a_purge_reaches(
    balcao, api, model_server, leftovers
):
    clerk = await publish_agent(api)
    notes = {
        "rolling_summary": f"Quer um presente {MARKER}.",
        "commitments": ["Enviar o link"],
        "evidence": [1],
        "facts": [{"title": "Gosto", "body": f"Coleciona bonecas {MARKER}"}],
    }
    model_server.default = lambda asked: "Certo." if asked.get("stream") else json.dumps(notes)
    first = await clerk.say("PRIMEIRA " + "palavra " * 2400)
    for _ in range(2):
        await clerk.say("outra " * 1500)
    await balcao.settle()

    filters = {"agent_id": clerk.id, "conversation_id": first["conversation_id"]}
    [checkpoint] = await api.ai("GET", "/memory/checkpoints", **filters)
    [entry] = await api.ai("GET", "/memory/entries", status="pending", contact_id=clerk.contact_id)
    assert (checkpoint["status"], checkpoint["flushed_entry_ids"]) == ("completed", [entry["id"]])
    assert checkpoint["summary"]["evidence"] == [first["message_id"]]
    assert "PRIMEIRA" not in json.dumps(checkpoint)
    assert await api.ai("GET", "/memory/checkpoints", agent_id=entry["id"]) == []

    await clerk.say("E o link?")
    asked = model_server.requests[-1]
    assert "Enviar o link" in asked.system
    assert "PRIMEIRA" not in asked.text and "Coleciona" not in asked.text

    assert await leftovers(MARKER)
    await purge(api, entry["id"])
    [checkpoint] = await api.ai("GET", "/memory/checkpoints")
    assert checkpoint["summary"]["rolling_summary"] == "Memória excluída"
    assert await leftovers(MARKER) == set()


async def test_lessons_wait_for_an_administrator(api, member, model_server):
    clerk = await publish_agent(api, system_prompt="Seja gentil.")
    execution = await clerk.say("Sou a Marina, CPF 529.982.247-25. Embrulham para presente?")
    await clerk.draft(system_prompt="Rascunho.")
    model_server.script(
        lessons(
            ("memory_entry", "Embrulhamos para presente sem custo"),
            ("playbook_bullet", "Ofereça o embrulho ao fechar a venda"),
            ("playbook_bullet", "Seja gentil"),
            ("memory_entry", "Abrimos aos domingos em dezembro"),
        )
    )

    fact, bullet, other = await api.ai("POST", "/proposals/analyze", agent_id=clerk.id)
    read = model_server.requests[-1].text
    assert "Embrulham" in read and "529" not in read and "Marina" not in read
    assert (fact["status"], fact["evidence"]) == ("pending", [execution["message_id"]])
    assert await api.ai("POST", "/proposals/analyze", agent_id=clerk.id) == []
    await clerk.say("Embrulham? Abrem domingo?")
    assert "mbrulh" not in model_server.requests[-1].system

    apply = {"decision": "apply", "expected_revision": 1}
    await member.ai("PATCH", f"/proposals/{fact['id']}", **apply, expect=403)
    for proposal in (fact, bullet):
        decided = await api.ai("PATCH", f"/proposals/{proposal['id']}", **apply)
        assert (decided["status"], decided["revision"]) == ("applied", 2)
    await api.ai("PATCH", f"/proposals/{bullet['id']}", **apply, expect=409)
    await api.ai("DELETE", f"/memory/entries/{other['memory_entry_id']}", expected_revision="1")
    assert [item["id"] for item in await api.ai("GET", "/proposals", status="rejected")] == [
        other["id"]
    ]

    await clerk.say("Embrulham? Abrem domingo?")
    told = model_server.requests[-1].system
    assert "sem custo" in told and "Seja gentil.\n- Ofereça o embrulho" in told
    assert "dezembro" not in told and "Rascunho" not in told
    draft = (await clerk.read())["versions"][0]
    assert draft["status"] == "draft"
    assert draft["config"]["system_prompt"].startswith("Rascunho.\n- Ofereça")


async def test_a_conversation_that_the_model_cannot_read_holds_up_no_other(api, model_server):
    clerk = await publish_agent(api)
    for subject in ("embrulho", "recusada", "estragada"):
        await clerk.say(subject, contact_id=await new_contact(api))

    def read(asked):
        if "recusada" in asked.text:
            return Reply("Não.", finish_reason="content_filter")
        lesson = {"type": "memory_entry", "content": "Embrulhamos sem custo", "evidence": None}
        return "{lessons}" if "estragada" in asked.text else json.dumps({"lessons": [lesson]})

    model_server.default = read
    [proposal] = await api.ai("POST", "/proposals/analyze", agent_id=clerk.id)
    assert proposal["content"] == "Embrulhamos sem custo"

    model_server.requests.clear()
    refused = await api.ai("POST", "/proposals/analyze", agent_id=clerk.id, expect=502)
    [asked] = model_server.requests
    assert refused["code"] == "provider_bad_reply" and "estragada" in asked.text


@pytest.mark.only("sqlite")
async def test_a_long_conversation_is_read_whole_over_several_analyses(
    api, model_server, monkeypatch
):
    monkeypatch.setattr("balcao.assistant.shopper.learning.lessons.HISTORY_MESSAGES", 2)
    clerk, questions = await publish_agent(api), ("tem embrulho?", "abre domingo?")
    for question in questions:
        await clerk.say(question)

    for question in questions:
        await api.ai("POST", "/proposals/analyze", agent_id=clerk.id)
        assert question in model_server.requests[-1].text


async def test_a_purged_lesson_leaves_its_proposal_and_is_not_learned_again(
    api, model_server, leftovers
):
    clerk = await publish_agent(api)
    await clerk.say("Oi")
    model_server.default = lessons(("memory_entry", f"O fornecedor é {MARKER}"))
    [proposal] = await api.ai("POST", "/proposals/analyze", agent_id=clerk.id)
    assert await leftovers(MARKER)
    await purge(api, proposal["memory_entry_id"])

    async with api.actor.write() as db:
        await db.execute(update(Conversation).values(learned_through=0))
    assert await api.ai("POST", "/proposals/analyze", agent_id=clerk.id) == []
    [proposal] = await api.ai("GET", "/proposals")
    assert (proposal["content"], proposal["status"]) == ("Memória excluída", "rejected")
    assert await leftovers(MARKER) == set()
    async with api.actor.read() as db:
        assert await db.scalar(select(EntryPurge.blocked_attempts)) == 1


async def test_an_unanswered_question_is_one_step_from_being_answered(balcao, api, knowledge):
    source = await knowledge.add(kind="faq")
    clerk = await publish_agent(
        api, tool_ids=["knowledge.search"], knowledge_source_ids=[source["id"]]
    )
    asked = ["Oi", "Vocês parcelam?", "Vocês embrulham para presente?", "Tem estacionamento?"]
    for question in [*asked, "dá pra embrulhar pra presente? meu zap é (11) 98765-4321"]:
        await clerk.say(question)

    gifts, parking = await api.ai("GET", "/knowledge/unanswered")
    assert "presente" in gifts["question"] and gifts["count"] == 2
    assert "98765" not in json.dumps(gifts) and parking["count"] == 1

    def ids(topic):
        return [question["execution_id"] for question in topic["questions"]]

    entry = {"execution_ids": ids(gifts), "question": gifts["question"], "answer": "Sim, de graça."}
    saved = await api.ai("POST", "/knowledge/unanswered/answer", **entry)
    assert saved == {"source_id": source["id"], "in_service": True}
    await api.ai("POST", "/knowledge/unanswered/answer", **entry, expect=409)
    await api.ai("POST", "/knowledge/unanswered/dismiss", execution_ids=ids(parking), expect=204)
    await balcao.settle()
    assert (await clerk.say("Embrulham para presente?"))["reply"].endswith("Sim, de graça.")
    assert await api.ai("GET", "/knowledge/unanswered") == []


async def test_an_agent_with_no_faq_gets_one_in_its_draft(api, model_server):
    clerk = await publish_agent(api, tool_ids=[])
    model_server.script("Desculpe, não tenho essa informação.")
    execution = await clerk.say("Vendem no atacado?")
    entry = {"execution_ids": [execution["id"]], "question": "Atacado?", "answer": "Não."}

    saved = await api.ai("POST", "/knowledge/unanswered/answer", **entry)
    draft = (await clerk.read())["versions"][0]
    assert (saved["in_service"], draft["status"]) == (False, "draft")
    assert draft["config"]["knowledge_source_ids"] == [saved["source_id"]]
    assert draft["config"]["tool_ids"] == ["knowledge.search"]


def test_questions_group_by_what_they_ask():
    topics = [
        ["Aceitam Pix?", "oi, posso pagar com pix?", "tem pix"],
        ["Vocês aceitam boleto?", "Dá pra pagar no boleto?"],
        ["Tem loja física?", "Boa tarde! Vocês têm loja física em Curitiba?"],
        ["Qual a garantia?", "a garantia é de quanto tempo?", "Gostaria de saber das garantias"],
    ]
    questions = [question for topic in topics for question in topic]
    found = [sorted(questions[index] for index in group) for group in group_by_topic(questions)]
    assert sorted(found) == sorted(map(sorted, topics))


async def test_a_conversation_is_imported_only_as_it_was_allowed_and_reviewed(
    balcao, api, member, knowledge
):
    clerk = await publish_agent(api)
    said = "Aqui é Marina Prado, CPF 529.982.247-25. Troco o CAD-ERG-01 de R$ 899,90?"
    id = (await clerk.say(said))["conversation_id"]
    await clerk.say("Oi", contact_id=await new_contact(api))
    path = f"/knowledge/conversations/{id}"
    await api.ai("GET", f"{path}/preview", expect=409)
    await end_conversation(api, id)
    [listed] = await api.ai("GET", "/knowledge/conversations")
    assert (listed["id"], listed["allowed"], listed["revision"]) == (id, False, "0")

    async def import_(preview, expect):
        review = {name: preview[name] for name in ("permission_revision", "preview_hash")}
        fields = {"kind": "conversation", "name": "Troca", "conversation_id": id, "reviewed": True}
        result = await api.ai("POST", "/knowledge/import", **fields, **review, expect=expect)
        assert expect == 201 or result["code"] == "conversation_review_required"
        return result

    unallowed = await api.ai("GET", f"{path}/preview")
    await import_(unallowed, 409)
    allow = {"allowed": True, "expected_revision": "0"}
    await member.ai("PATCH", f"{path}/permission", **allow, expect=403)
    permission = await api.ai("PATCH", f"{path}/permission", **allow)
    assert permission["actor_api_key_id"] == str(api.actor.token_id)
    await api.ai("PATCH", f"{path}/permission", **allow, expect=409)
    await import_(unallowed | {"permission_revision": "1"}, 409)

    before_change = await api.ai("GET", f"{path}/preview")
    await api.call("PATCH", f"/conversations/{id}", json={"status": "active"})
    await api.call("POST", f"/conversations/{id}/messages", json={"content": "Troca sim, Marina."})
    await end_conversation(api, id)
    await import_(before_change, 409)
    assert await api.ai("GET", "/knowledge") == []

    preview = await api.ai("GET", f"{path}/preview", lang="en")
    assert "CAD-ERG-01 de R$ 899,90" in preview["text"] and preview["message_count"] == 3
    assert "Marina" not in preview["text"] and preview["redactions"]["cpf"] == 1
    source = await knowledge.settled(await import_(preview, 201))
    assert (await api.ai("GET", f"/knowledge/{source['id']}"))["text"] == preview["text"]
    assert (await api.ai("GET", "/knowledge/conversations"))[0]["source_id"] == source["id"]

    await api.ai("PATCH", f"{path}/permission", allowed=False, expected_revision="1")
    revision = (await api.ai("GET", f"/knowledge/{source['id']}"))["source"]["revision"]
    back_on = {"active": True, "expected_revision": revision}
    await api.ai("PATCH", f"/knowledge/{source['id']}", **back_on, expect=409)
    assert await knowledge.search("CAD-ERG-01") == []
    async with api.actor.write() as db:
        await db.execute(update(Conversation).values(message_count=1001))
    assert "1.000" in (await api.ai("GET", f"{path}/preview", expect=422))["message"]

import asyncio
import json
import uuid

import pytest

from balcao.core.jobs.worker import working
from tests.support.agents import Clerk, end_conversation, messages_of, new_contact, publish_agent
from tests.support.app import Api
from tests.support.catalogue import in_days
from tests.support.model_server import Reply
from tests.support.programs import eventually, free_port


async def stream(clerk, content):
    body = {"customer_id": clerk.api.store_id, "contact_id": clerk.contact_id, "content": content}
    reply = await clerk.api.post(f"/ai/agents/{clerk.id}/messages", json=body | {"stream": True})
    blocks = [block.split("\n") for block in reply.text.strip().split("\n\n")]
    return [(name.removeprefix("event: "), json.loads(data[6:])) for name, data in blocks]


async def new_stage(api, label):
    return (await api.call("POST", "/contact-stages", json={"label": label}))["data"]["id"]


async def stage_of(clerk):
    stage = (await clerk.api.call("GET", f"/contacts/{clerk.contact_id}"))["data"]["stage"]
    return stage and stage["label"]


async def test_a_message_is_answered_by_the_published_version_and_delivered(
    balcao, api, model_server, webhook_receiver
):
    await webhook_receiver.register(api)
    clerk = await publish_agent(api, system_prompt="Fale como publicado.")
    await clerk.draft(system_prompt="Fale como rascunho.")
    model_server.script("Olá, Marina!", "Temos sim.", "Oi de novo.")

    first = await clerk.say("Oi")
    second = await clerk.say("Tem azul?")
    asked = model_server.requests[-1]
    assert "publicado" in asked.system and "rascunho" not in asked.system
    assert asked.said_by("user", "assistant") == ["Oi", "Olá, Marina!", "Tem azul?"]
    assert (first["status"], first["source"], first["reply"]) == (
        "completed",
        "live",
        "Olá, Marina!",
    )
    assert first["usage"] == {"input_tokens": 100, "output_tokens": 10}
    assert (first["model"], first["measurement_status"]) == ("scripted", "measured")
    assert await api.ai("GET", "/executions", agent_id=clerk.id) == [second, first]

    conversation = first["conversation_id"]
    inbound = await api.call("GET", "/messages", params={"direction": "inbound"})
    assert [item["content"]["body"] for item in inbound["data"]] == ["Tem azul?", "Oi"]
    await balcao.settle()
    sent = {event["data"]["content"]: event for event in webhook_receiver.events}
    assert sent.keys() == {"Olá, Marina!", "Temos sim."}
    assert sent["Temos sim."]["data"]["conversation_id"] == conversation

    await end_conversation(api, conversation)
    ended = await clerk.say("Oi", conversation_id=conversation, expect=409)
    assert ended["code"] == "conversation_ended"
    assert (await clerk.say("Voltei"))["conversation_id"] != conversation
    closed = await api.call("GET", "/conversations", params={"status": "ended"})
    assert [(item["id"], item["contact"]["name"]) for item in closed["data"]] == [
        (conversation, "Marina Prado")
    ]
    other = await new_contact(api)
    await clerk.say("Oi", contact_id=other, conversation_id=conversation, expect=404)


async def test_citations_reach_the_team_and_never_the_contact(api, knowledge, model_server):
    source = await knowledge.add(kind="faq")
    clerk = await publish_agent(
        api, tool_ids=["knowledge.search"], knowledge_source_ids=[source["id"]]
    )
    search = Reply(calls=[("knowledge_search", {"query": "prazo de entrega"})])
    model_server.script(search, Reply(["Até 7 dias", " [", "1", "]. Kit [12] ", "peças ["]))

    *tokens, (last, done) = await stream(clerk, "Quando chega?")
    assert {name for name, _ in tokens} == {"token"} and last == "done"
    said = "Até 7 dias. Kit [12] peças ["
    execution = done["reply"]
    assert "".join(data["delta"] for _, data in tokens) == execution["reply"] == said
    assert (await messages_of(api, execution["conversation_id"]))[-1] == ("agent", said)
    assert [call["name"] for call in execution["tool_trace"]] == ["knowledge_search"]

    [group] = await api.ai("GET", "/knowledge/citations", execution_id=execution["id"])
    [cited] = group["citations"]
    assert (cited["source_id"], cited["query"]) == (source["id"], "prazo de entrega")
    assert "7 dias úteis" in cited["snippet"] and cited["source_name"] == source["name"]
    by_conversation = {"conversation_id": execution["conversation_id"]}
    assert await api.ai("GET", "/knowledge/citations", **by_conversation) == [group]
    await api.ai("GET", "/knowledge/citations", expect=422)


async def test_a_preview_runs_a_draft_once_and_changes_nothing(
    balcao, api, model_server, webhook_receiver
):
    await webhook_receiver.register(api)
    clerk = await publish_agent(api)
    tools = ["memory.propose", "crm.stages.write", "handoff"]
    await clerk.draft(tool_ids=tools, allowed_stage_ids=[await new_stage(api, "Quente")])
    calls = [
        ("memory_propose", {"title": "Número", "body": "Calça 38 em tênis de corrida"}),
        ("crm_stages_write", {"stage": "quente"}),
        ("handoff", {}),
    ]
    model_server.script(Reply(calls=calls), "Feito.")

    key = str(uuid.uuid4())
    first, again = await asyncio.gather(*(clerk.preview("Oi", operation_key=key) for _ in "12"))
    assert first == again and len(model_server.requests) == 2
    assert (first["reply"], first["mode"], first["conversation_id"]) == ("Feito.", "preview", None)
    assert [call["result"]["simulated"] for call in first["tool_trace"]] == [True] * 3
    reused = await clerk.preview("Outra", operation_key=key, expect=409)
    assert reused["code"] == "idempotency_conflict"

    await balcao.settle()
    assert await api.ai("GET", "/memory/entries") == webhook_receiver.events == []
    assert (await api.call("GET", "/messages"))["data"] == []


async def test_messages_at_once_are_each_answered_in_order(api, model_server):
    clerk = await publish_agent(api)
    model_server.default = lambda asked: f"Sobre {asked.said_by('user')[-1]}"
    key = str(uuid.uuid4())
    sending = [clerk.say(f"m{n}") for n in range(5)]
    sending += [clerk.say("m5", operation_key=key) for _ in "12"]

    executions = await asyncio.gather(*sending)
    assert [item["reply"] for item in executions] == [f"Sobre m{n}" for n in (0, 1, 2, 3, 4, 5, 5)]
    [conversation] = {item["conversation_id"] for item in executions}
    said = await messages_of(api, conversation)
    questions = [text for author, text in said if author == "contact"]
    assert len(questions) == 6
    assert [text for author, text in said if author == "agent"] == [f"Sobre {q}" for q in questions]
    assert len(model_server.requests[-1].said_by("assistant")) == 5


async def test_a_message_is_kept_when_the_agent_is_paused_or_its_model_fails(api, model_server):
    clerk = await publish_agent(api)
    await clerk.operate(paused=True)
    paused = await clerk.say("Um")
    assert (paused["status"], paused["error_code"]) == ("rejected", "agent_paused")
    assert model_server.requests == []

    await clerk.operate(paused=False)
    model_server.script(*[Reply("Pela metade", break_after=1)] * 3)
    failed = await clerk.say("Dois")
    assert (failed["status"], failed["reply"]) == ("failed", None)
    assert failed["error_code"] == "provider_stream_broken"
    await clerk.say("Três")
    assert await messages_of(api, paused["conversation_id"]) == [
        *(("contact", text) for text in ("Um", "Dois", "Três")),
        ("agent", "Certo."),
    ]
    # Many open models refuse two user messages in a row.
    asked = model_server.requests[-1]
    roles = [message["role"] for message in asked["messages"] if message["role"] != "system"]
    assert roles == ["user", "assistant", "user", "assistant", "user"]
    assert asked.said_by("user") == ["Um", "Dois", "Três"]

    await end_conversation(api, paused["conversation_id"])
    await api.ai("DELETE", f"/agents/{clerk.id}")
    assert (await clerk.say("Quatro", expect=409))["code"] == "agent_not_published"


async def test_an_assisted_reply_and_its_effects_wait_for_a_person(api, model_server):
    stages = [await new_stage(api, "Quente")]
    clerk = await publish_agent(api, tool_ids=["crm.stages.write"], allowed_stage_ids=stages)
    await clerk.operate(mode="assisted")
    move = Reply(calls=[("crm_stages_write", {"stage": "Quente"})])
    model_server.script("Primeiro rascunho", move, "Segundo rascunho", "Terceiro")

    [(name, done)] = await stream(clerk, "Oi")
    first, second = done["reply"], await clerk.say("Quero comprar")
    assert (name, second["status"]) == ("done", "awaiting_approval")
    assert (await clerk.execution(first))["status"] == "superseded"
    await api.ai("POST", f"/executions/{first['id']}/approve", expect=409)
    assert await stage_of(clerk) is None

    approving = (
        api.ai("POST", f"/executions/{second['id']}/approve", content="Oba!") for _ in "12"
    )
    assert [item["reply"] for item in await asyncio.gather(*approving)] == ["Oba!"] * 2
    assert await stage_of(clerk) == "Quente"
    await api.ai("POST", f"/executions/{second['id']}/approve", content="Outra", expect=409)

    third = await clerk.say("E aí?")
    assert (await api.ai("POST", f"/executions/{third['id']}/reject"))["status"] == "rejected"
    said = await messages_of(api, first["conversation_id"])
    assert [text for author, text in said if author != "contact"] == ["Oba!"]


async def test_after_a_handoff_a_person_answers_until_they_give_it_back(
    balcao, api, model_server, webhook_receiver
):
    await webhook_receiver.register(api)
    clerk = await publish_agent(api, tool_ids=["handoff"])
    model_server.script(Reply(calls=[("handoff", {"reason": "Defeito"})]), "Vou chamar a equipe.")
    conversation = (await clerk.say("Veio quebrado"))["conversation_id"]
    path = f"/conversations/{conversation}"

    waiting = await api.call("GET", "/conversations", params={"handed_off": True})
    assert [item["id"] for item in waiting["data"]] == [conversation]
    await api.call("POST", f"{path}/messages", json={"content": "Vamos trocar."}, expect=201)
    assert (await clerk.say("Alô?"))["error_code"] == "handed_off"
    await api.call("PATCH", path, json={"handed_off": False})
    await balcao.settle()
    events = [(event["type"], event["data"].get("author", "")) for event in webhook_receiver.events]
    assert sorted(events) == [
        ("agent.replied", "agent"),
        ("agent.replied", "person"),
        ("conversation.handoff", ""),
    ]

    model_server.script(slow := Reply("Não trocamos.", pause_after=1))
    turn = asyncio.create_task(clerk.say("Quando?"))
    await slow.paused.wait()
    assert "Vamos trocar." in model_server.requests[-1].said_by("assistant")[0]
    await api.call("POST", f"{path}/messages", json={"content": "Amanhã."})
    slow.release()
    assert (await turn)["status"] == "superseded"
    assert (await messages_of(api, conversation))[-1] == ("person", "Amanhã.")


async def test_a_persons_reply_that_is_repeated_with_its_key_is_sent_once(
    balcao, api, webhook_receiver
):
    conversation = (await (await publish_agent(api)).say("Oi"))["conversation_id"]
    await webhook_receiver.register(api, events=["agent.replied"])
    path = f"/conversations/{conversation}"
    reply = {"content": "Vamos trocar.", "operation_key": str(uuid.uuid4())}

    first, second = await asyncio.gather(
        *(api.call("POST", f"{path}/messages", json=reply) for _ in "12")
    )
    await api.call("PATCH", path, json={"handed_off": False})
    assert first == second == await api.call("POST", f"{path}/messages", json=reply)
    refused = await api.call(
        "POST", f"{path}/messages", json=reply | {"content": "Não"}, expect=409
    )

    assert refused["error"]["code"] == "idempotency_conflict"
    assert (await api.call("GET", path))["data"]["handed_off_at"] is None
    await balcao.settle()
    assert [event["data"]["content"] for event in webhook_receiver.events] == ["Vamos trocar."]


@pytest.mark.no_worker
async def test_a_turn_whose_process_was_killed_is_taken_up_by_another(
    balcao, api, cli, model_server, travel
):
    clerk = await publish_agent(api)
    hanging = [Reply("x", pause_after=0) for _ in "12"]
    model_server.script(*hanging, "Desculpe a demora.")
    port = free_port()
    async with cli.start("serve", "--port", port, **model_server.env) as server:
        remote = Api(base_url=f"http://127.0.0.1:{port}/api/v1", headers=api.headers)
        remote.actor, remote.timeout = api.actor, 120
        there = Clerk(remote, clerk.saved, clerk.contact_id)
        requests = asyncio.gather(there.say("Oi"), there.preview("Oi"), return_exceptions=True)
        for reply in hanging:
            await reply.paused.wait()
        server.kill()
        await requests
        await remote.aclose()

    async def statuses():
        return {item["mode"]: item["status"] for item in await api.ai("GET", "/executions")}

    assert await statuses() == {"automatic": "running", "preview": "running"}
    travel(in_days(1))
    async with working(balcao.runtime):

        async def ended():
            return await statuses() == {"automatic": "completed", "preview": "failed"}

        await eventually(ended)
    sent = await api.call("GET", "/messages", params={"direction": "outbound"})
    assert [item["content"]["body"] for item in sent["data"]] == ["Desculpe a demora."]


async def test_a_flood_of_messages_is_refused_without_losing_those_that_wait(
    api, model_server, monkeypatch
):
    monkeypatch.setattr("balcao.assistant.shopper.executions.starting.MAX_BACKLOG", 1)
    clerk = await publish_agent(api)
    model_server.script(slow := Reply("Oi!", pause_after=0))
    turn = asyncio.create_task(clerk.say("Um"))
    await slow.paused.wait()
    await clerk.say("Dois", expect=429)
    await clerk.say(" ", expect=422)
    slow.release()
    said = await messages_of(api, (await turn)["conversation_id"])
    assert said == [("contact", "Um"), ("agent", "Oi!")]

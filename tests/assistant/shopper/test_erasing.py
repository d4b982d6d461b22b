import asyncio
import json
from uuid import UUID

from balcao.assistant.engine.running import stop_thread
from tests.support.agents import messages_of, new_contact, publish_agent, reviewed_import
from tests.support.model_server import Reply
from tests.support.programs import eventually

MARKER = "zqxmarker7"
ERASED = "Memória excluída"


async def purge(api, entry, revision="1"):
    return await api.ai("POST", f"/memory/entries/{entry['id']}/purge", expected_revision=revision)


async def test_a_purge_reaches_every_trace_preview_and_unsent_reply(api, model_server, leftovers):
    clerk = await publish_agent(api, tool_ids=["memory.propose", "memory.read"])
    propose = Reply(
        calls=[("memory_propose", {"title": "Apelido", "body": f"Atende por {MARKER}"})]
    )
    read = Reply(calls=[("memory_read", {"query": MARKER})])
    model_server.script(propose, "Anotado.", propose, "Já sei.", read, "Li.")
    proposed, _repeated = await clerk.say("Um"), await clerk.say("Dois")
    [entry] = await api.ai("GET", "/memory/entries")
    await api.ai("POST", f"/memory/entries/{entry['id']}/approve", expected_revision="1")
    reading = await clerk.say("Três")
    await clerk.operate(mode="assisted")
    general = await api.ai("POST", "/memory/entries", title="Senha", body=f"É {MARKER}")
    model_server.default = f"Oi, {MARKER}"
    unsent, preview = await clerk.say("Quatro"), await clerk.preview("Cinco")
    assert MARKER in json.dumps(reading) and await leftovers(MARKER)

    await purge(api, entry, "2")
    await purge(api, general)
    assert await leftovers(MARKER) == set()
    for execution in (proposed, reading, unsent, preview):
        assert ERASED in json.dumps(await clerk.execution(execution), ensure_ascii=False)
    assert (await clerk.execution(reading))["reply"] == "Li."
    await api.ai("POST", f"/executions/{unsent['id']}/approve", expect=409)


async def test_a_turn_in_flight_brings_back_nothing_that_was_purged(api, model_server, leftovers):
    clerk = await publish_agent(api, tool_ids=["memory.propose"])
    entry = await api.ai("POST", "/memory/entries", title="Senha", body=f"É {MARKER}")
    calls = [("memory_propose", {"title": "Senha", "body": f"Ela é {MARKER}"})]
    slow = Reply(calls=calls, pause_after=0)
    model_server.script(slow, f"A senha é {MARKER}.", Reply(calls=calls), "Não sei.")

    turn = asyncio.create_task(clerk.say("Qual a senha?"))
    await slow.paused.wait()
    await purge(api, entry)
    slow.release()
    assert (await turn)["reply"] == "Não sei."
    assert await api.ai("GET", "/memory/entries") == []
    assert await leftovers(MARKER) == set()


async def test_deleting_a_contact_erases_all_that_came_from_them(
    balcao, api, member, model_server, webhook_receiver, leftovers
):
    await webhook_receiver.register(api)
    webhook_receiver.statuses.extend([500] * 20)
    clerk = await publish_agent(api, tool_ids=["memory.propose"])
    bystander = await clerk.say("Oi", contact_id=await new_contact(api))
    fact = {"title": "Cão", "body": f"O cão se chama {MARKER}"}
    notes = json.dumps({"rolling_summary": MARKER})
    model_server.default = lambda asked: f"Que {MARKER}!" if asked.get("stream") else notes
    model_server.script(Reply(calls=[("memory_propose", fact)]))
    for _ in range(2):
        id = (await clerk.say(f"{MARKER} " + "au " * 6200))["conversation_id"]
    await balcao.settle()
    assert await api.ai("GET", "/memory/checkpoints")
    lesson = {"type": "memory_entry", "content": f"Vendemos ração {MARKER}"}
    model_server.script(json.dumps({"lessons": [lesson]}))
    assert await api.ai("POST", "/proposals/analyze", agent_id=clerk.id, limit=1)

    source = await api.ai("POST", "/knowledge/import", **await reviewed_import(api, id))
    await clerk.draft(knowledge_source_ids=[source["id"]])
    await clerk.publish()
    await balcao.settle()
    model_server.script(slow := Reply(f"Ainda {MARKER}", pause_after=1))
    in_flight = asyncio.create_task(clerk.say(MARKER, expect=409))
    await slow.paused.wait()

    await member.call("DELETE", f"/contacts/{clerk.contact_id}", expect=403)
    assert await leftovers(MARKER)
    await api.call("DELETE", f"/contacts/{clerk.contact_id}", expect=204)
    slow.release()
    await in_flight
    assert await leftovers(MARKER) == set()
    for listing in ("/memory/entries", "/memory/checkpoints", "/proposals", "/knowledge"):
        assert await api.ai("GET", listing) == []
    assert await api.ai("GET", "/executions") == [bystander]
    assert len(await messages_of(api, bystander["conversation_id"])) == 2
    [receipt] = await api.ai("GET", "/erasures")
    assert (receipt["cleaned"]["messages"], receipt["remaining"]) == (5, {})
    await api.ai("POST", "/memory/entries", **fact, contact_id=clerk.contact_id, expect=404)


async def test_a_resumed_turn_does_not_bring_back_what_it_proposed_in_another_order(
    balcao, api, model_server, leftovers
):
    clerk = await publish_agent(api, tool_ids=["memory.propose"])
    secret = ("memory_propose", {"title": "Apelido", "body": f"Atende por {MARKER}"})
    other = ("memory_propose", {"title": "Número", "body": "Calça 38"})
    hanging = Reply("Anotado.", pause_after=0)
    model_server.script(
        Reply(calls=[secret]), hanging, Reply(calls=[other]), Reply(calls=[secret]), "De novo."
    )
    turn = asyncio.create_task(clerk.say("Oi", expect=409))
    await hanging.paused.wait()
    [entry], [execution] = (
        await api.ai("GET", "/memory/entries"),
        await api.ai("GET", "/executions"),
    )
    await purge(api, entry)

    async with api.actor.write() as db:  # As when its process dies.
        await stop_thread(db, UUID(execution["id"]))
    await balcao.run_delayed_jobs("agents.watch_execution")

    async def answered():
        return (await clerk.execution(execution))["reply"] == "De novo."

    await eventually(answered)
    hanging.release()
    await turn
    assert await api.ai("GET", "/memory/entries") == []
    assert await leftovers(MARKER) == set()
    assert (await purge(api, entry))["blocked_attempts"] == 2

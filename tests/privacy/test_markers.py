"""A marker word goes through the product, is erased, and is then looked for everywhere."""

import asyncio
import json
import uuid

import pytest

from balcao.assistant.engine import compaction
from balcao.assistant.shopper.learning.compaction import compact_conversation
from tests.support.agents import new_contact, publish_agent, reviewed_import
from tests.support.chat import blocks_of
from tests.support.memories import MEMORIES, remember
from tests.support.model_server import Reply

MARKER = "zqxmarker7"
FACT = f"A palavra do portão é {MARKER}."
ERASED = "Memória excluída"
TOOLS = ["knowledge.search", "memory.read", "memory.propose"]
READ = ("memory_read", {})
PROPOSE = ("memory_propose", {"title": f"Portão {MARKER}", "body": FACT})
SEARCH = ("knowledge_search", {"query": "palavra do portão"})
#: The model repeats, in an argument, what it has read.
ECHO = ("knowledge_search", {"query": MARKER})


@pytest.fixture(autouse=True)
def short_threads(monkeypatch):
    monkeypatch.setattr(compaction, "LONG_MESSAGES", 8)
    monkeypatch.setattr(compaction, "KEPT_MESSAGES", 2)


class Shop:
    """A published agent, one contact, and a scripted model."""

    def __init__(self, clerk, balcao, model):
        self.clerk, self.api, self.balcao, self.model = clerk, clerk.api, balcao, model

    async def publish(self, *sources):
        await self.clerk.draft(tool_ids=TOOLS, knowledge_source_ids=[s["id"] for s in sources])
        await self.clerk.publish()

    async def meet_another(self):
        self.clerk.contact_id = await new_contact(self.api)

    async def turn(self, *calls, content="Oi, tudo bem?", reply="Certo.", notes=None):
        """One turn and, with `notes`, the compaction that follows it."""
        self.model.script(*(Reply(calls=[call]) for call in calls), reply)
        if notes:
            self.model.script(json.dumps(notes))
        execution = await self.clerk.say(content)
        await self.balcao.settle()
        assert execution["status"] in ("completed", "awaiting_approval"), execution
        return execution

    async def add_document(self, text):
        form = {"customer_id": self.api.store_id, "name": f"Manual {MARKER}"}
        file = {"file": (f"{MARKER}.txt", text.encode())}
        reply = await self.api.call("POST", "/ai/knowledge/upload", data=form, files=file)
        await self.balcao.settle()
        return reply["data"]

    async def entries(self):
        return await self.api.ai("GET", "/memory/entries")

    async def review(self, action):
        (entry,) = await self.entries()
        path = f"/memory/entries/{entry['id']}/{action}"
        return await self.api.ai("POST", path, expected_revision=entry["revision"])

    async def learn(self, content):
        lesson = {"type": "memory_entry", "content": content, "reason": f"Faltou {MARKER}"}
        self.model.script(json.dumps({"lessons": [lesson]}))
        (proposal,) = await self.api.ai("POST", "/proposals/analyze", agent_id=self.clerk.id)
        return proposal

    async def receipt(self, subject_id):
        (receipt,) = await self.api.ai("GET", "/erasures", subject_id=subject_id)
        assert receipt["completed_at"] and MARKER not in json.dumps(receipt)
        return receipt

    async def shown(self):
        """All that the API shows of the agent's work."""
        paths = ("/executions", "/memory/checkpoints", "/memory/entries", "/proposals")
        return json.dumps([await self.api.ai("GET", path) for path in paths], ensure_ascii=False)


@pytest.fixture
async def shop(api, balcao, model_server):
    await model_server.bind(api, "embedding")
    return Shop(await publish_agent(api, tool_ids=TOOLS), balcao, model_server)


async def test_a_purged_entry_is_in_no_trace_checkpoint_preview_or_draft(api, shop, leftovers):
    await shop.turn(PROPOSE)
    await shop.turn(PROPOSE)
    await shop.review("approve")
    await shop.turn(READ, ECHO)
    await shop.turn(READ, notes={"rolling_summary": FACT, "commitments": [MARKER]})
    await shop.clerk.operate(mode="assisted", paused=False)
    await shop.turn(reply=FACT)
    assert MARKER in shop.model.requests[-1].system
    assert MARKER in json.dumps(await api.ai("GET", "/memory/checkpoints"))
    assert await leftovers(MARKER)

    audit = await shop.review("purge")

    assert await leftovers(MARKER) == set()
    assert ERASED in await shop.shown() and audit["scope"] == "contact"
    receipt = await shop.receipt(audit["entry_id"])
    assert {"memory_entries", "traces", "checkpoints", "executions"} <= receipt["cleaned"].keys()
    assert receipt["remaining"] == {"messages": 3} and receipt["scanned_rows"] > 10
    await shop.turn(READ)
    assert MARKER not in shop.model.requests[-1].text


async def test_a_purge_reaches_a_learning_proposal_and_counts_the_messages(api, shop, leftovers):
    await shop.turn()
    proposal = await shop.learn(FACT)
    decision = {"decision": "apply", "reason": MARKER, "expected_revision": proposal["revision"]}
    await api.ai("PATCH", f"/proposals/{proposal['id']}", **decision)
    shop.model.script(FACT)
    await shop.clerk.preview("Qual é a palavra?")
    assert await leftovers(MARKER)

    await shop.review("purge")

    assert await leftovers(MARKER) == set()
    assert [each["content"] for each in await api.ai("GET", "/proposals")] == [ERASED]

    await api.ai("POST", "/memory/entries", title="Portão", body=FACT)
    await shop.turn(reply=f"Anote: {FACT}")
    receipt = await shop.receipt((await shop.review("purge"))["entry_id"])
    assert receipt["messages_remaining"] == 1


async def test_a_repeated_compaction_does_not_bring_back_a_purged_entry(api, shop, leftovers):
    notes = {"rolling_summary": FACT, "facts": [{"title": "Portão", "body": FACT}]}
    for _ in range(3):
        await shop.turn()
    late = Reply(json.dumps(notes), pause_after=0)
    first = Reply(json.dumps(notes), pause_after=0)
    shop.model.script("Certo.", first, late)
    conversation = uuid.UUID((await shop.clerk.say("Oi"))["conversation_id"])
    await first.paused.wait()
    repeat = asyncio.create_task(compact_conversation.run(api.actor, conversation))
    await late.paused.wait()
    first.release()
    await shop.balcao.settle()
    assert await leftovers(MARKER)

    audit = await shop.review("purge")
    late.release()
    await repeat

    assert await leftovers(MARKER) == set()
    path = f"/memory/entries/{audit['entry_id']}/purge"
    assert (await api.ai("POST", path, expected_revision="1"))["blocked_attempts"] == 1


async def test_a_turn_in_flight_does_not_write_back_what_was_purged(api, shop, leftovers):
    await api.ai("POST", "/memory/entries", title="Portão", body=FACT)
    held = Reply(calls=[PROPOSE, ECHO], pause_after=0)
    shop.model.script(Reply(calls=[READ]), held, FACT)
    turn = asyncio.create_task(shop.clerk.say("Oi"))
    await held.paused.wait()
    assert MARKER in shop.model.requests[-1].tool_results[0] and await leftovers(MARKER)

    audit = await shop.review("purge")
    held.release()
    await turn

    assert await leftovers(MARKER) == set()
    path = f"/memory/entries/{audit['entry_id']}/purge"
    assert (await api.ai("POST", path, expected_revision="1"))["blocked_attempts"] == 1


async def talk_about_the_marker(api, shop):
    """Spread one contact's words to entries, a checkpoint, a lesson and an imported source."""
    await shop.turn(PROPOSE, content=FACT)
    await shop.review("approve")
    await shop.turn(ECHO, content=f"Vocês vendem {MARKER}?", reply=f"Não sei dizer de {MARKER}.")
    await shop.turn(READ)
    id = (await shop.turn(notes={"rolling_summary": FACT}))["conversation_id"]
    await shop.learn(f"Não vendemos {MARKER} nesta loja.")
    source = await api.ai("POST", "/knowledge/import", **await reviewed_import(api, id))
    await shop.balcao.settle()
    await shop.publish(source)


async def test_a_contact_can_read_all_that_is_held_and_have_it_erased(
    api, member, shop, leftovers, webhook_receiver
):
    await webhook_receiver.register(api)
    await talk_about_the_marker(api, shop)
    marina = shop.clerk.contact_id
    await shop.meet_another()
    other = await shop.turn(SEARCH, content="Qual é a palavra?")
    assert MARKER in json.dumps(other["tool_trace"]) and MARKER in str(webhook_receiver.events)

    await member.call("GET", f"/contacts/{marina}/export", expect=403)
    export = (await api.call("GET", f"/contacts/{marina}/export"))["data"]

    (conversation,) = export["conversations"]
    assert export["contact"]["profile_name"] == "Marina Prado"
    assert [entry["body"] for entry in export["memory_entries"]] == [FACT]
    assert (len(conversation["messages"]), conversation["messages"][0]["body"]) == (8, FACT)
    assert conversation["summaries"][0]["summary"]["rolling_summary"] == FACT
    assert conversation["agent_turns"][0]["calls"] == [{"name": PROPOSE[0], "args": PROPOSE[1]}]
    assert len(conversation["lessons"]) == 1
    assert await leftovers(MARKER) and await leftovers(export["contact"]["wa_id"])

    await api.call("DELETE", f"/contacts/{marina}", expect=204)

    for trace in (MARKER, export["contact"]["wa_id"], "Marina Prado"):
        assert await leftovers(trace) == set()
    cleaned = (await shop.receipt(marina))["cleaned"]
    assert (cleaned["contacts"], cleaned["messages"], cleaned["memory_entries"]) == (1, 8, 2)
    assert await api.ai("GET", "/knowledge") == []
    assert len((await api.call("GET", "/messages"))["data"]) == 2
    await shop.turn(SEARCH)


async def test_a_contacts_receipt_counts_their_own_words_and_not_small_talk(api, shop):
    async def say_all():
        for content in ("obrigada", "qual o prazo de entrega?", "cpf 52998224725"):
            await shop.turn(content=content)

    await say_all()
    first = shop.clerk.contact_id
    await shop.meet_another()
    await say_all()

    await api.call("DELETE", f"/contacts/{first}", expect=204)

    assert (await shop.receipt(first))["messages_remaining"] == 1


async def test_a_turn_in_flight_leaves_nothing_of_a_deleted_contact(api, shop, leftovers):
    held = Reply(calls=[PROPOSE], pause_after=0)
    shop.model.script(held, FACT)
    body = {"customer_id": api.store_id, "contact_id": shop.clerk.contact_id, "content": FACT}
    turn = asyncio.create_task(api.post(f"/ai/agents/{shop.clerk.id}/messages", json=body))
    await held.paused.wait()
    assert await leftovers(MARKER)

    await api.call("DELETE", f"/contacts/{shop.clerk.contact_id}")
    held.release()

    assert (await turn).is_client_error
    assert await leftovers(MARKER) == set()


async def test_a_deleted_source_is_in_no_file_citation_or_trace(api, shop, chat, leftovers):
    source = await shop.add_document(FACT)
    await shop.publish(source)
    for _ in range(3):
        await shop.turn(SEARCH, ECHO, reply="Está no manual [1].")
    await shop.turn(notes={"rolling_summary": FACT})
    shop.model.script(Reply(calls=[SEARCH]), Reply(calls=[ECHO]), "Está no manual [1].")
    await chat.say("Qual é a palavra?")
    assert MARKER in json.dumps(await chat.messages())
    assert any(place.startswith("files/") for place in await leftovers(MARKER))
    await shop.publish()

    path = f"/knowledge/{source['id']}"
    revision = (await api.ai("GET", path))["source"]["revision"]
    await api.ai("DELETE", path, expected_revision=revision, expect=204)

    assert await leftovers(MARKER) == set()
    assert await api.ai("POST", "/knowledge/search", query=MARKER) == []
    receipt = await shop.receipt(source["id"])
    drew_on_it = {"chat_messages": 1, "messages": 3}
    assert (receipt["cleaned"]["files"], receipt["remaining"]) == (1, drew_on_it)


async def test_a_hard_deleted_memory_is_in_no_session_even_one_in_flight(
    api, shop, chat, leftovers
):
    propose = ("propose_memory", {"content": FACT, "kind": "fact", "asked": False})
    shop.model.script(Reply(calls=[propose]), "Confirma?")
    await chat.say("Anota aquilo.")
    (card,) = blocks_of((await chat.messages())[-1], "memory")
    id = card["suggestion_id"]
    await api.call("POST", f"/admin/intelligence/memory-suggestions/{id}/accept")
    await api.call("PATCH", f"{MEMORIES}/{id}", json={"surfaces": ["admin", "site"]})
    await shop.turn(ECHO)
    for _ in range(3):
        shop.model.script(Reply(calls=[("list_memories", {}), ECHO]), "Certo.")
    shop.model.script(json.dumps({"rolling_summary": FACT}))
    for _ in range(3):
        await chat.say("O que você sabe?")
    await shop.balcao.settle()
    held = Reply(calls=[propose, ECHO], pause_after=0)
    shop.model.script(held, "Certo.")
    turn = asyncio.create_task(chat.say("E agora?"))
    await held.paused.wait()
    assert await leftovers(MARKER)

    await api.call("DELETE", f"{MEMORIES}/{id}?hard=true")
    held.release()
    await turn

    assert await leftovers(MARKER) == set()
    assert {"traces", "checkpoints"} <= (await shop.receipt(id))["cleaned"].keys()


async def test_a_deleted_store_leaves_nothing_even_with_a_turn_in_flight(
    api, balcao, shop, chat, stranger, leftovers, webhook_receiver
):
    await webhook_receiver.register(api)
    await talk_about_the_marker(api, shop)
    await shop.add_document(FACT)
    await remember(api, FACT)
    await remember(stranger, "Fica")
    await api.ai("PUT", "/memory", expected_revision="0", content=FACT)
    product = {"id": MARKER, "sku": MARKER, "name": MARKER, "price_cents": 100}
    await api.call("PUT", "/admin/store/products", json={"items": [product]})
    held = Reply(FACT, pause_after=0)
    shop.model.script(held)
    turn = asyncio.create_task(api.post(f"{chat.path}/messages", json={"content": FACT}))
    await held.paused.wait()
    assert await leftovers(MARKER)

    receipt = (await api.call("DELETE", f"/customers/{api.store_id}?receipt=true"))["data"]
    held.release()

    assert (await turn).is_client_error
    assert await leftovers(MARKER) == set() and receipt["remaining"] == {}
    await balcao.run_delayed_jobs("erasure.finish_store")
    assert (await stranger.call("GET", MEMORIES))["total"] == 1


async def test_an_entry_about_a_contact_reaches_that_contact_alone(api, stranger, shop):
    entry = {"title": "Portão", "body": FACT, "contact_id": shop.clerk.contact_id}
    await stranger.ai("POST", "/memory/entries", **entry, expect=404)
    await api.ai("POST", "/memory/entries", **entry)
    assert len(await api.ai("GET", "/memory/entries", contact_id=shop.clerk.contact_id)) == 1
    assert MARKER in json.dumps(await shop.turn(READ))

    await shop.meet_another()
    await shop.turn(READ, content="Qual é a palavra do portão?")

    assert MARKER not in shop.model.requests[-1].text
    assert await api.ai("GET", "/memory/entries", contact_id=shop.clerk.contact_id) == []

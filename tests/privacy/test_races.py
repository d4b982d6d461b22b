import asyncio

import pytest

from tests.support.agents import new_contact, publish_agent
from tests.support.chat import Chat
from tests.support.memories import MEMORIES, remember
from tests.support.model_server import Reply

MARKER = "zqxmarker7"


def repeat_what_was_read(asked):
    if asked.tool_results:
        return "Certo."
    said = f"Vale {MARKER} até domingo." if MARKER in asked.system else "Nada de novo."
    calls = [("knowledge_search", {"query": said})]
    if "memory_read" in asked.tools:
        calls.append(("memory_read", {"query": said}))
    return Reply(calls=calls)


@pytest.mark.only("postgresql")
async def test_erasures_among_running_turns_neither_deadlock_nor_leak(api, model_server, leftovers):
    await model_server.bind(api, "embedding")
    model_server.default = repeat_what_was_read
    clerk = await publish_agent(api, tool_ids=["knowledge.search", "memory.read"])
    under_way = asyncio.Event()

    async def shopper(number):
        contact_id = await new_contact(api)
        for _ in range(3):
            await clerk.say("Oi?", contact_id=contact_id)
            under_way.set()
        if number % 2:
            await api.call("DELETE", f"/contacts/{contact_id}")

    async def merchant():
        chat = await Chat.open(api)
        for _ in range(3):
            await chat.say("E aí?")

    async def eraser(entry, memory):
        await under_way.wait()
        await api.ai("POST", f"/memory/entries/{entry['id']}/purge", expected_revision="1")
        await api.call("DELETE", f"{MEMORIES}/{memory['id']}?hard=true")

    entry = await api.ai("POST", "/memory/entries", title="Cupom", body=f"O cupom é {MARKER}.")
    memory = await remember(api, f"O brinde é {MARKER}.")
    assert await leftovers(MARKER)

    await asyncio.gather(*map(shopper, range(4)), merchant(), merchant(), eraser(entry, memory))

    assert any(MARKER in asked.system for asked in model_server.requests)
    assert await leftovers(MARKER) == set()

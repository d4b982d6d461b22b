"""A store with something in every collection, which can reach no server but the test's own."""

import json
import socket

import pytest

from balcao.memory import suggestions
from balcao.memory.business_schemas import Draft
from tests.support.agents import end_conversation, publish_agent
from tests.support.catalogue import Shop
from tests.support.chat import Chat
from tests.support.uploads import put_bytes, start_upload


@pytest.fixture(autouse=True)
def no_other_hosts(monkeypatch):
    resolve = socket.getaddrinfo

    def only_loopback(host, *arguments, **options):
        if host not in ("127.0.0.1", b"127.0.0.1"):
            raise socket.gaierror("tests reach no other host")
        return resolve(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)


@pytest.fixture
async def full_store(balcao, model_server, webhook_receiver, graph):
    api = await balcao.new_store(demo=True)
    await balcao.new_user(api)
    await model_server.bind(api, "embedding")
    await webhook_receiver.register(api)
    await (await Chat.open(api)).say("Oi")
    await Shop(api).apply("product.reprice", percent=5)
    await Shop(api).propose("product.update", stock=3)
    await put_bytes(api, await start_upload(api, b"Frete gratis", "frete.txt"), b"Frete gratis")
    await api.ai("PUT", "/memory", content="Seja gentil.", expected_revision="0")
    async with api.actor.write() as db:
        for content in ("Os preços terminam em 90.", "Expedimos até as 15h."):
            draft = Draft(kind="fact", content=content, source="ledger_derived")
            await suggestions.suggest(db, draft, None)
    await balcao.settle()

    clerk = await publish_agent(api)
    execution = await clerk.say("Embrulham para presente?")
    lesson = {"type": "memory_entry", "content": "Embrulhamos para presente sem custo"}
    model_server.script(json.dumps({"lessons": [lesson]}))
    await api.ai("POST", "/proposals/analyze", agent_id=clerk.id)
    await end_conversation(api, execution["conversation_id"])
    await clerk.operate(mode="assisted", paused=False)
    await clerk.say("Abrem aos domingos?")
    await balcao.settle()
    return api

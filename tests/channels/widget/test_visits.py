import asyncio
import gzip
import secrets

import pytest

from balcao.channels.widget.schemas import origin_of
from balcao.core.models import now
from tests.support.agents import end_conversation, publish_agent
from tests.support.model_server import Reply

SHOP = "https://www.loja.com.br"


class Visitor:
    def __init__(self, balcao, key):
        self._client = balcao.client()
        self._url = balcao.runtime.settings.url_for(f"/widget/{key['key']}/messages")
        self.headers = {"Origin": SHOP, "Authorization": f"Bearer {secrets.token_hex(32)}"}

    async def request(self, method, *, expect=200, **options):
        reply = await self._client.request(method, self._url, headers=self.headers, **options)
        assert reply.status_code == expect, reply.text
        return reply

    async def say(self, content, **options):
        return await self.request("POST", json={"content": content}, **options)

    async def rate(self, message, rating, *, expect):
        body = {"message_id": message["id"], "rating": rating}
        reply = await self._client.post(self._beside("ratings"), headers=self.headers, json=body)
        assert reply.status_code == expect, reply.text

    def _beside(self, name):
        return self._url.replace("/messages", f"/{name}")

    def changes(self):
        return self._client.stream("GET", self._beside("changes"), headers=self.headers)

    async def read(self, **params):
        return (await self.request("GET", params=params)).json()


async def new_key(api, clerk, **fields):
    return await api.ai("POST", "/widget-keys", agent_id=clerk.id, origins=[SHOP], **fields)


async def test_each_visitor_reads_their_own_words_and_nothing_internal(
    balcao, api, knowledge, model_server
):
    source = await knowledge.add(name="Documento interno")
    clerk = await publish_agent(
        api, tool_ids=["knowledge.search"], knowledge_source_ids=[source["id"]]
    )
    key = await new_key(api, clerk)
    ana, bia = Visitor(balcao, key), Visitor(balcao, key)
    model_server.script(Reply(calls=[("knowledge_search", {"query": "prazo"})]), "Sete [1].")

    stream = await ana.say("Qual o prazo?")
    assert stream.headers["access-control-allow-origin"] == SHOP
    assert stream.text.split("\n\n") == [
        'event: token\ndata: {"delta":"Sete."}',
        "event: done\ndata: {}",
        "",
    ]
    question, reply = (await ana.read())["messages"]
    assert {name for name, value in reply.items() if value} == {"id", "author", "text"}
    assert (reply["author"], reply["text"]) == ("agent", "Sete.")
    later = await ana.read(after=question["id"])
    assert (later["messages"], later["whole"], later["state"]) == ([reply], False, "idle")
    await bia.rate(reply, "down", expect=404)
    assert (await bia.read(after=question["id"]))["messages"] == []

    await clerk.operate(mode="assisted")
    assert "Certo" not in (await bia.say("Oi")).text
    assert "Qual o prazo?" not in model_server.requests[-1].text
    held = await bia.read()
    assert ([item["text"] for item in held["messages"]], held["state"]) == (["Oi"], "waiting")

    await bia.rate(reply, "down", expect=404)
    _newest, hers = (await api.call("GET", "/conversations"))["data"]
    await api.call("DELETE", f"/contacts/{hers['contact_id']}")
    assert (await ana.read())["messages"] == []
    await ana.say("Voltei")
    assert [item["text"] for item in (await ana.read())["messages"]] == ["Voltei"]


@pytest.mark.live
async def test_a_visitor_hears_of_a_reply_and_keeps_the_history_of_an_ended_conversation(
    balcao, api
):
    ana = Visitor(balcao, await new_key(api, await publish_agent(api)))
    async with ana.changes() as stream:
        assert stream.status_code == 404
    await ana.say("Oi")
    [conversation] = (await api.call("GET", "/conversations"))["data"]

    async with ana.changes() as stream, asyncio.timeout(60):
        events = (line async for line in stream.aiter_lines() if line == "event: changed")
        await anext(events)
        await api.call(
            "POST", f"/conversations/{conversation['id']}/messages", json={"content": "Olá"}
        )
        await anext(events)

    await end_conversation(api, conversation["id"])
    await ana.say("Voltei")
    said = [(item["author"], item["text"]) for item in (await ana.read())["messages"]]
    assert said[2:4] == [("person", "Olá"), ("contact", "Voltei")]


async def test_a_key_works_only_from_its_origins_and_until_it_is_revoked(
    balcao, api, member, stranger
):
    clerk = await publish_agent(api)
    await new_key(member, clerk, expect=403)
    await new_key(stranger, clerk, expect=404)
    key = await new_key(api, clerk)
    assert f'data-key="{key["key"]}"' in key["snippet"]
    await balcao.client(key["key"]).call("GET", "/contacts", expect=401)
    visitor = Visitor(balcao, key)
    await visitor.request("OPTIONS", expect=204)
    await visitor.say("a" * 2001, expect=422)

    for origin in (f"{SHOP}.example.com", "http://www.loja.com.br", "null", ""):
        visitor.headers["Origin"] = origin
        refused = await visitor.say("Oi", expect=403)
        assert "access-control-allow-origin" not in refused.headers
    visitor.headers["Origin"] = "https://outra.com.br"
    await api.ai("PATCH", f"/widget-keys/{key['id']}", origins=["Outra.com.br/produtos"])
    await visitor.read()
    visitor.headers["Authorization"] = "Bearer 1234"
    await visitor.say("Oi", expect=401)
    assert (await api.call("GET", "/messages"))["data"] == []

    await api.ai("DELETE", f"/widget-keys/{key['id']}", expect=204)
    await visitor.say("Oi", expect=404)
    storefront = balcao.runtime.settings.url_for(
        f"/storefront/{(await new_key(api, clerk))['key']}"
    )
    assert (await api.get(storefront)).status_code == 404


async def test_a_visitor_and_a_key_are_each_limited(balcao, api, monkeypatch):
    moment = now()
    monkeypatch.setattr("balcao.core.throttle.now", lambda: moment)
    key = await new_key(api, await publish_agent(api), daily_limit=11)
    eager, other = Visitor(balcao, key), Visitor(balcao, key)
    for _ in range(10):
        await eager.say("Oi")

    refused = await eager.say("Oi", expect=429)
    assert refused.headers["access-control-allow-origin"] == SHOP
    assert int(refused.headers["retry-after"]) <= 60
    await other.say("Oi")
    await Visitor(balcao, key).say("Oi", expect=429)
    assert len((await api.call("GET", "/conversations"))["data"]) == 2
    await api.ai("PATCH", f"/widget-keys/{key['id']}", daily_limit=100)
    await other.say("Oi")


@pytest.mark.only("sqlite")
async def test_the_script_is_small(balcao):
    script = await balcao.client().get(balcao.runtime.settings.url_for("/widget.js"))
    assert "attachShadow" in script.text and len(gzip.compress(script.content)) < 30_000


def test_an_origin_as_people_type_it_is_the_one_that_browsers_send():
    assert origin_of("HTTPS://WWW.Loja.com.br:443/carrinho?x=1") == SHOP
    assert origin_of("açaí.com.br") == "https://xn--aa-4iaz.com.br"
    assert origin_of("http://localhost:3000/") == "http://localhost:3000"
    for address in ("*", "*.loja.com.br", "ftp://loja.com", "https://a@loja.com", "loja.com:x", ""):
        with pytest.raises(ValueError, match="address"):
            origin_of(address)

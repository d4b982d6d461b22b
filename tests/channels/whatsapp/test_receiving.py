import asyncio

import pytest

from balcao.channels.whatsapp import backlog, webhook
from balcao.core.jobs.worker import working
from tests.support import graph as meta
from tests.support.agents import new_contact
from tests.support.every_table import rows_of_store
from tests.support.graph import User, text_of


@pytest.mark.no_worker
async def test_a_burst_that_repeats_and_comes_out_of_order_gets_one_reply(
    balcao, whatsapp, graph, model_server
):
    api, ana, nameless = whatsapp.api, User("551188887777"), User()
    known = await new_contact(api, wa_id="5511988887777")
    first, second, third = (ana.text(text, ago=ago) for text, ago in (("a", 9), ("b", 8), ("c", 7)))
    model_server.default = lambda request: f"**Li:** {request.said_by('user')[-1]}"

    await whatsapp.post(third, nameless.text("d"), third)
    await asyncio.gather(*(whatsapp.post(second, first) for _repeat in range(3)))
    assert len(await whatsapp.messages()) == 4  # With no worker, so they were stored at once.
    async with working(balcao.runtime):
        sent = await whatsapp.sent(2)
        await balcao.settle()

    replies = {each.get("to") or each["recipient"]: text_of(each) for each in sent}
    assert replies == {"551188887777": "*Li:* a\nb\nc", nameless.user_id: "*Li:* d"}
    assert len(model_server.requests) == 2 and len(graph.typing) == 4
    contacts = {each["user_id"]: each for each in (await api.call("GET", "/contacts"))["data"]}
    assert (contacts[ana.user_id]["id"], contacts[ana.user_id]["profile_name"]) == (known, "Marina")
    assert contacts[nameless.user_id]["wa_id"] == nameless.user_id
    assert contacts[nameless.user_id]["username"] == "marina.p"
    [conversation] = (await api.call("GET", "/conversations", params={"contact": known}))["data"]
    assert conversation["window_expires_at"] > conversation["last_message_at"]
    assert conversation["phone_number_meta_id"] == meta.PHONE_ID
    message = (await whatsapp.messages(conversation_id=conversation["id"]))[0]
    assert message["wamid"] == third["value"]["messages"][0]["id"]
    assert (message["contact_id"], message["has_media"]) == (known, False)
    assert message["phone_number_id"] == whatsapp.number["id"]

    await api.call("DELETE", f"/contacts/{known}", expect=204)
    await whatsapp.post(first)
    assert len(await whatsapp.messages()) == 2


@pytest.mark.no_worker
async def test_a_rush_waits_in_a_backlog_and_loses_nothing(balcao, whatsapp, graph, monkeypatch):
    monkeypatch.setattr(backlog, "BATCH", 2)
    shoppers = [User(f"551198888000{number}", name="Bia \ud83d") for number in range(8)]
    await asyncio.gather(*(whatsapp.post(each.text("oi\0")) for each in shoppers))
    assert len(await whatsapp.messages()) < len(shoppers)

    async with working(balcao.runtime):
        sent = await whatsapp.sent(len(shoppers))
        await balcao.settle()
    assert sorted(each["to"] for each in sent) == [each.number for each in shoppers]
    assert (await rows_of_store(balcao.runtime, whatsapp.api.actor.store_id))[
        "whatsapp_backlog"
    ] == []


@pytest.mark.no_worker
async def test_a_large_batch_is_answered_before_it_is_read_and_keeps_its_order(
    balcao, whatsapp, monkeypatch
):
    monkeypatch.setattr(webhook, "MAX_ITEMS_READ", 2)
    ana = User("5511988887777")
    await whatsapp.post(*(ana.text(word) for word in "abcd"))
    assert await whatsapp.messages() == []

    async with working(balcao.runtime):
        await balcao.settle()
    said = await whatsapp.messages(direction="inbound")
    assert [each["content"]["body"] for each in said] == list("abcd")


async def test_what_staff_type_on_their_phone_silences_the_agent(balcao, whatsapp, graph):
    ana = User("5511988887777")
    await whatsapp.ask(ana.text("oi"))
    await whatsapp.post(echo := ana.echo("Aqui é a Bia, pode falar"), echo)
    await whatsapp.post(ana.text("quero trocar"))
    await balcao.settle()

    said = [(each["author"], each["content"]["body"]) for each in await whatsapp.messages()]
    assert said[2:] == [("person", "Aqui é a Bia, pode falar"), ("contact", "quero trocar")]
    assert len(graph.sent) == 1
    [conversation] = (await whatsapp.api.call("GET", "/conversations"))["data"]
    assert conversation["handed_off_at"]


async def test_every_kind_of_message_is_kept_and_odd_ones_cost_the_batch_nothing(balcao, whatsapp):
    ana, bia = User("5511988887777"), User("5511977776666", name="Bia \ud83d")
    reply = await whatsapp.ask(ana.message("hologram", {"depth": 3}, checked=False))
    assert "escrever" in text_of(reply)
    await whatsapp.post(ana.message("reaction", {"message_id": reply["id"], "emoji": "👍"}))
    await balcao.settle()
    assert len(whatsapp.graph.sent) == 1

    tap = {"type": "button_reply", "button_reply": {"id": "1", "title": "Sim"}}
    order = {"product_items": [{"product_retailer_id": "TEN-40", "quantity": 2}]}
    await whatsapp.post(
        meta.change("messages", messages=[{"type": "text"}, 7], statuses=[None]),
        {"field": "account_update", "value": {"event": "VERIFIED_ACCOUNT"}},
        *(
            bia.message(kind, content, checked=False)
            for kind, content in (
                ("text", {"body": "nu\0lo"}),
                ("text", "sem corpo"),
                ("image", {"id": "../me"}),
                ("interactive", tap),
                ("location", {"latitude": -23.5, "longitude": -46.6, "name": "Sé"}),
                ("order", order),
            )
        ),
    )
    kept = [(m["type"], m["content"]["body"]) for m in await whatsapp.messages(direction="inbound")]
    assert kept == [
        ("unsupported", ""),
        ("reaction", "👍"),
        ("text", "nulo"),
        ("unsupported", ""),
        ("unsupported", ""),
        ("interactive", "Sim"),
        ("location", "Sé\n-23.5, -46.6"),
        ("order", "2 × TEN-40"),
    ]

import pytest
from pywa import errors

from tests.support import graph as meta
from tests.support.agents import publish_agent
from tests.support.graph import User
from tests.support.whatsapp import KEYS, PATH, WhatsApp


async def test_a_number_is_checked_saved_without_its_secrets_and_guided_to_health(
    api, graph, member
):
    fields = {"agent_id": (await publish_agent(api)).id, **KEYS}
    await member.ai("PUT", PATH, **fields, expect=403)
    for name, code in (
        ("access_token", "token_rejected"),
        ("phone_number_id", "unknown_id"),
        ("business_account_id", "unknown_id"),
    ):
        refused = await api.ai("PUT", PATH, **fields | {name: "123"}, expect=422)
        assert (refused["code"], refused["field"]) == (code, name)
    await api.ai("GET", PATH, expect=404)

    number = await api.ai("PUT", PATH, **fields)
    whatsapp = WhatsApp(api, graph, None, number)
    assert graph.subscribed and number["display_phone_number"] == "+55 11 4000-0000"
    assert meta.TOKEN not in str(number) and meta.APP_SECRET not in str(number)
    assert number["health"]["code"] == "webhook_not_verified"

    check = {"hub.mode": "subscribe", "hub.challenge": "1158201444"}
    await api.call("GET", number["webhook_url"], params=check, expect=403)
    check["hub.verify_token"] = number["verify_token"]
    assert (await api.get(number["webhook_url"], params=check)).text == "1158201444"
    assert (await whatsapp.read())["health"]["code"] == "no_message_yet"

    owner = User("5511988887777")
    await whatsapp.post(owner.text("oi"), secret="outro", expect=401)
    assert (await whatsapp.read())["health"]["code"] == "bad_signature"
    assert await whatsapp.messages() == []
    await whatsapp.ask(owner.text("oi"))
    assert (await whatsapp.read())["health"]["status"] == "ok"

    graph.templates = [meta.template("hello_world", "Hello", language="en_US")]
    await api.ai("POST", f"{PATH}/test", to=owner.number)
    await api.ai("POST", f"{PATH}/test", to="+55 21 97777-6666")
    assert [each["type"] for each in graph.sent[1:]] == ["text", "template"]
    await whatsapp.post(
        owner.status(graph.sent[2], "failed", error=errors.RecipientNotInAllowedList)
    )
    assert (await whatsapp.read())["test_error"] == "recipient_not_allowed"

    again = await api.ai("PUT", PATH, **fields | {"access_token": None, "app_secret": None})
    assert again["webhook_url"] == number["webhook_url"]
    await api.ai("DELETE", PATH, expect=204)
    await whatsapp.post(owner.text("oi"), expect=404)


async def test_a_number_that_is_not_registered_holds_replies_until_it_is_saved_with_a_pin(
    whatsapp, graph
):
    fields, graph.pin = {"agent_id": whatsapp.clerk.id, **KEYS}, "135790"
    graph.outcomes.append(133010)
    await whatsapp.post(User("5511988887777").text("oi"))
    await whatsapp.last_reply(status="queued", error_code="number_not_registered")

    refused = await whatsapp.api.ai("PUT", PATH, **fields, pin="000000", expect=422)
    assert (refused["code"], refused["field"]) == ("wrong_pin", "pin")
    assert "135790" not in str(await whatsapp.api.ai("PUT", PATH, **fields, pin="135790"))
    await whatsapp.last_reply(status="sent")


async def test_a_revoked_token_holds_replies_and_files_until_a_new_one_is_saved(
    balcao, whatsapp, graph
):
    ana, graph.token = User("5511988887777"), "novo"
    await whatsapp.post(ana.message("document", graph.add_media(b"%PDF", "application/pdf")))
    await whatsapp.last_reply(status="queued", error_code="token_rejected")
    assert (await whatsapp.read())["health"]["code"] == "token_rejected"

    renewed = KEYS | {"access_token": "novo"}
    await whatsapp.api.ai("PUT", PATH, agent_id=whatsapp.clerk.id, **renewed)
    await whatsapp.last_reply(status="sent")
    await balcao.settle()
    assert (await whatsapp.messages())[0]["media_state"] == "stored"
    assert len(graph.sent) == 1 and (await whatsapp.read())["health"]["status"] == "ok"


@pytest.mark.no_worker
async def test_one_apps_events_go_to_the_store_of_each_number_that_shares_its_secret(
    balcao, whatsapp, graph, monkeypatch
):
    others = []
    for phone_id, secret in (("222", meta.APP_SECRET), ("333", "de-outro-aplicativo")):
        monkeypatch.setattr(meta, "PHONE_ID", phone_id)
        api = await balcao.new_store()
        keys = KEYS | {"phone_number_id": phone_id, "app_secret": secret}
        await api.ai("PUT", PATH, agent_id=(await publish_agent(api)).id, **keys)
        others.append(WhatsApp(api, graph, None, None))
    ana = User("5511988887777")

    await whatsapp.post(*(ana.text(f"para {id}", phone_id=id) for id in ("222", "333", "444")))

    held = [[m["content"]["body"] for m in await each.messages()] for each in (whatsapp, *others)]
    assert held == [[], ["para 222"], []]

import re

import pytest

from tests.support.agents import publish_agent
from tests.support.console import words
from tests.support.graph import User, template
from tests.support.programs import eventually
from tests.support.whatsapp import KEYS, WhatsApp, photo


async def test_a_merchant_connects_tests_and_answers_late_with_a_template(api, console, graph):
    clerk = await publish_agent(api)
    await console.open("/agents/whatsapp")
    fields = {"agent_id": clerk.id, **KEYS}
    page = await console.submit("/agents/whatsapp", **fields | {"access_token": "x"}, expect=422)
    assert "A Meta recusou o token" in words(page)
    page = await console.submit("/agents/whatsapp", **fields)
    whatsapp = WhatsApp(api, graph, clerk, await api.ai("GET", "/channels/whatsapp"))
    assert whatsapp.number["verify_token"] in page.text and KEYS["app_secret"] not in page.text
    page = await console.submit("/agents/whatsapp/test", to="(11) 98888-7777")
    assert graph.sent[0]["to"] == "5511988887777" and "A Meta aceitou o teste" in words(page)

    graph.templates = [template("retomar", "Oi, {{1}}!")]
    await console.open("/agents/whatsapp/notices")
    assert "Oi, {{1}}!" in words(
        await console.submit("/agents/whatsapp/notices", template="retomar.pt_BR")
    )

    ana = User("5511988887777")
    await whatsapp.post(ana.message("image", graph.add_media(photo(), "image/jpeg"), ago=90_000))
    path = (
        f"/agents/conversations/{(await whatsapp.last_reply(status='failed'))['conversation_id']}"
    )
    page = await console.open(path)
    assert "só aceita um modelo aprovado" in words(page) and f"{path}/reply" not in page.text
    assert (
        await console.get(re.search(r'<img src="(/agents[^"]+)', page.text)[1])
    ).content == photo()

    await console.open(f"{path}/template")
    await console.submit(f"{path}/template/retomar.pt_BR", **{"value-1": "Ana"})
    sent = (await whatsapp.sent(2))[1]
    await whatsapp.post(ana.status(sent, "delivered", billable=True, category="marketing"))
    assert "Entregue no celular · R$ 0,32" in words(await console.open(path))


@pytest.mark.settings(burst_seconds=0, embedding="byok")
async def test_the_demos_phone_talks_through_the_webhook_and_other_stores_have_none(
    balcao, open_console, console, api
):
    await publish_agent(api)
    await console.open("/agents/whatsapp")
    await console.submit("/agents/whatsapp/phone/start", expect=404)

    store = await balcao.new_store(demo=True)
    demo, path = await open_console(store), "/agents/whatsapp/phone"
    await demo.open("/agents/whatsapp")
    await demo.submit(f"{path}/start")
    await demo.submit(path, content="", files={"file": ("a.jpg", photo(), "image/jpeg")})

    async def answered():
        return "Não consegui ver sua foto" in words(await demo.open(path))

    await eventually(answered)
    shown = await WhatsApp(store, None, None, None).messages()
    assert [(m["status"], m["has_media"]) for m in shown] == [("received", True), ("read", False)]
    assert (await store.ai("GET", "/channels/whatsapp"))["heard_at"]

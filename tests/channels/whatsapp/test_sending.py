from datetime import timedelta

import pytest
from pywa import errors
from sqlalchemy import update

from balcao.channels.whatsapp import graph as client
from balcao.channels.whatsapp.formatting import for_whatsapp, length, pieces
from balcao.core.jobs.worker import working
from balcao.core.models import now
from balcao.inbox.models import Message
from tests.support.agents import waits_for_team
from tests.support.graph import User, template, text_of
from tests.support.model_server import Reply
from tests.support.programs import eventually
from tests.support.whatsapp import PATH

DAY = 24 * 60 * 60
ANA = "5511988887777"


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        ("## Frete\n**Grátis** e ~~R$ 20~~", "*Frete*\n*Grátis* e ~R$ 20~"),
        ("[Ver tênis](https://l.example/a__b~~c)", "Ver tênis: https://l.example/a__b~~c"),
        ("| Tam. | Preço |\n|---|---|\n| 40 | R$ 99 |", "Tam. · Preço\n40 · R$ 99"),
        ("Use `A**B` e *isto*", "Use `A**B` e *isto*"),
    ],
)
def test_markdown_becomes_whatsapps_own_marks(markdown, shown):
    assert for_whatsapp(markdown) == shown


def test_a_long_text_is_cut_within_the_limit_and_loses_nothing():
    for text in ("palavra " * 1500, "😀" * 3000, "a" + "😀" * 3000):
        cut = pieces(text.strip())
        assert max(map(length, cut)) <= 4096
        assert "".join(cut).replace(" ", "") == text.replace(" ", "")


async def say_as_person(whatsapp, content, **options):
    path = f"/conversations/{(await whatsapp.messages())[0]['conversation_id']}/messages"
    return await whatsapp.api.call("POST", path, json={"content": content}, **options)


async def test_states_only_move_forward_and_delivered_messages_are_priced(whatsapp, graph):
    ana = User(ANA)
    graph.outcomes.append(errors.RateLimitHit)
    first = await whatsapp.ask(ana.text("oi"))
    await whatsapp.post(
        ana.status(first, "read", billable=True), ana.status(first, "sent", billable=True)
    )
    await whatsapp.post(ana.status(first, "failed", error=errors.MessageUndeliverable))
    assert (await whatsapp.last_reply(status="read"))["wamid"] == first["id"]

    await say_as_person(whatsapp, "um " * 1000 + "\n\n" + "dois " * 800)
    sent = await whatsapp.sent(3)
    assert [text_of(each)[:3] for each in sent[1:]] == ["um ", "doi"]
    await whatsapp.post(ana.status(sent[2], "failed", error=errors.MessageUndeliverable))
    failed = await whatsapp.last_reply(status="failed", error_code="undeliverable")
    assert failed["error"]["code"] == "undeliverable"
    assert (await whatsapp.read())["month"] == {"delivered": 1, "charged": 1, "cost_cents": 4}

    assert await waits_for_team(whatsapp.api, failed)
    await whatsapp.api.call("POST", f"/messages/{failed['id']}/resend")
    assert len(await whatsapp.sent(5)) == 5 and not await waits_for_team(whatsapp.api, failed)


async def test_choices_go_as_buttons_or_a_list_and_a_tap_brings_the_whole_choice_back(
    whatsapp, graph, model_server
):
    ana, long = User(ANA), "Tênis de Corrida Leve " + "😀" * 40
    few, many = (f"Qual?\n\n\u203a Bota\n\u203a {name}" for name in ("Tênis", long))
    model_server.script(few, many, few)
    buttons = (await whatsapp.ask(ana.text("oi")))["interactive"]
    assert buttons["body"] == {"text": "Qual?"}
    first, second = (each["reply"] for each in buttons["action"]["buttons"])
    assert (first["title"], second["title"]) == ("Bota", "Tênis")

    def tap(kind, reply):
        return ana.message("interactive", {"type": kind, kind: reply}, checked=False)

    listed = (await whatsapp.ask(tap("button_reply", first)))["interactive"]["action"]
    row = listed["sections"][0]["rows"][1]
    assert listed["button"] == "Ver as opções"
    assert length(row["title"]) <= 24 and length(row["description"]) <= 72

    graph.outcomes.append(errors.InvalidParameter)
    assert (await whatsapp.ask(tap("list_reply", row)))["text"]["body"] == few
    assert [each.said_by("user")[-1] for each in model_server.requests[1:]] == ["Bota", long]


async def test_a_shopper_whose_turn_failed_is_told_once_that_the_team_will_answer(
    balcao, whatsapp, graph, model_server
):
    ana, model_server.default = User(ANA), lambda request: Reply(status=400)
    assert "nossa equipe" in text_of(await whatsapp.ask(ana.text("zqxum")))
    await whatsapp.post(ana.text("zqxdois"))

    async def failed_twice():
        turns = await whatsapp.api.ai("GET", "/executions", agent_id=whatsapp.clerk.id)
        return [each["status"] for each in turns] == ["failed", "failed"]

    await eventually(failed_twice)
    await balcao.settle()
    assert len(graph.sent) == 1
    assert await waits_for_team(whatsapp.api, await whatsapp.last_reply())


async def test_a_timeout_never_sends_a_reply_twice(balcao, whatsapp, graph, monkeypatch):
    monkeypatch.setattr(client, "TIMEOUT_SECONDS", 3)
    ana = User(ANA)
    graph.outcomes.append("hang")
    taken = await whatsapp.ask(ana.text("oi"))
    await whatsapp.last_reply(status="unconfirmed")
    await whatsapp.ask(ana.text("obrigada"))
    await balcao.run_delayed_jobs("whatsapp.settle_doubt")
    assert len(graph.sent) == 2 and text_of(graph.sent[1]) != text_of(taken)
    assert (await whatsapp.api.call("GET", "/conversations"))["data"][0]["owed_by"] == "team"

    await whatsapp.post(ana.status(taken, "delivered"))
    first = (await whatsapp.messages(direction="outbound"))[0]
    assert (first["status"], first["wamid"]) == ("delivered", taken["id"])
    await whatsapp.api.call("POST", f"/messages/{first['id']}/resend", expect=409)


@pytest.mark.no_worker
async def test_a_reply_cut_off_by_a_crash_goes_once_meta_has_kept_silent_on_it(balcao, whatsapp):
    await whatsapp.post(User(ANA).echo("oi"), User(ANA).text("oi"))
    await say_as_person(whatsapp, "Um momento")
    async with whatsapp.api.actor.write() as db:  # As a process leaves it when it dies.
        dying = {"status": "sending", "sent_at": now() - timedelta(seconds=30)}
        await db.execute(update(Message).filter_by(status="queued").values(dying))

    async with working(balcao.runtime):
        await whatsapp.last_reply(status="unconfirmed")
        await balcao.settle()
        assert whatsapp.graph.sent == []
        await balcao.run_delayed_jobs("whatsapp.settle_doubt")
    assert [text_of(each) for each in whatsapp.graph.sent] == ["Um momento"]


async def test_past_the_window_only_a_template_goes_and_not_to_one_who_opted_out(whatsapp, graph):
    api, ana = whatsapp.api, User(ANA)
    graph.templates = [
        template("pausado", "Oi", status="PAUSED"),
        template("com_foto", "Oi", {"type": "HEADER", "format": "IMAGE"}),
        template("retomar", "Oi, {{nome}}! Sobre {{assunto}}: podemos seguir?"),
    ]
    await whatsapp.post(ana.text("oi", ago=DAY + 60))
    late = await whatsapp.last_reply(status="failed", error_code="window_closed")
    assert (await say_as_person(whatsapp, "Oi!", expect=409))["error"]["code"] == "window_closed"
    assert [each["name"] for each in await api.ai("GET", f"{PATH}/templates")] == ["retomar"]

    path = f"/conversations/{late['conversation_id']}/template"
    await api.call("POST", path, json={"name": "retomar", "values": ["Ana"]}, expect=422)
    body = {"name": "retomar", "values": ["Ana", "a\ntroca"]}
    made = (await api.call("POST", path, json=body, expect=201))["data"]
    assert made["content"]["body"] == "Oi, Ana! Sobre a troca: podemos seguir?"
    assert [each["type"] for each in await whatsapp.sent(1)] == ["template"]

    assert "VOLTAR" in text_of(await whatsapp.ask(ana.text("Não quero mais receber mensagens!")))
    assert (await api.call("POST", path, json=body, expect=409))["error"]["code"] == "opted_out"
    await whatsapp.ask(ana.text("voltar"))
    await api.call("POST", path, json=body, expect=201)
    await whatsapp.post(ana.preference("stop"))
    await api.call("POST", path, json=body, expect=409)


async def test_a_product_goes_as_its_picture_and_its_return_as_the_chosen_template(
    balcao, whatsapp, graph, model_server, travel
):
    api, ana, bia = whatsapp.api, User(ANA), User("5511977776666")
    shoe = {"id": "1", "sku": "TEN", "name": "Tênis Leve", "price_cents": 9900, "stock": 0}
    shoe["image_url"] = f"{graph.url}/tenis.jpg"
    await api.call("PUT", "/admin/store/products", json={"items": [shoe]})
    await balcao.settle()
    search = ("catalog_products_search", {"query": "tênis leve"})
    for user in (ana, bia):
        calls = [search, ("stock_notify", {"sku": "TEN"})]
        model_server.script(Reply(calls=calls), "O Tênis Leve está esgotado. Eu aviso.")
        shown = await whatsapp.ask(user.text("tem o tênis leve? me avisa"))
    assert (shown["image"]["link"], "Tênis Leve" in text_of(shown)) == (shoe["image_url"], True)
    refused = bia.status(shown, "failed", error=errors.MediaUploadError)
    assert (await whatsapp.ask(refused, refused))["text"]["body"] == text_of(shown)

    graph.templates = [template("voltou", "{{1}} voltou!")]
    await api.ai("PUT", f"{PATH}/notice-template", template={"name": "voltou"})
    await whatsapp.post(bia.preference("stop"))
    await balcao.settle()
    travel((now() + timedelta(days=2)).isoformat())
    await api.call("PUT", "/admin/store/products", json={"items": [shoe | {"stock": 5}]})
    [notice] = (await whatsapp.sent(4))[3:]
    await balcao.settle()

    assert (notice["to"], notice["template"]["name"], len(graph.sent)) == (ANA, "voltou", 4)
    notices = {m["error_code"]: m["content"]["body"] for m in (await whatsapp.messages())[-2:]}
    assert notices[None] == "Tênis Leve voltou!" and "opted_out" in notices

import json
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from balcao.assistant.shopper.turns.subjects import order_number_in, request_in, topic_of
from balcao.inbox.hours import Hours
from tests.support.agents import end_conversation, new_contact, publish_agent
from tests.support.model_server import Reply

WEEK = {day: {"opens": "09:00", "closes": "18:00"} for day in ("mon", "tue", "wed", "thu", "fri")}


async def read(api, execution):
    return (await api.call("GET", f"/conversations/{execution['conversation_id']}"))["data"]


async def listed(api, **filters):
    return [
        item["id"] for item in (await api.call("GET", "/conversations", params=filters))["data"]
    ]


async def test_the_team_owes_every_message_that_the_agent_did_not_answer(api):
    clerk = await publish_agent(api)
    first = await clerk.say("Oi")
    path = f"/conversations/{first['conversation_id']}"

    async def owed_by():
        who = (await read(api, first))["owed_by"]
        assert await listed(api, owed_by=who) == [first["conversation_id"]]
        return who

    assert await owed_by() == "nobody"
    await clerk.operate(paused=True)
    await clerk.say("Tem azul?")
    assert await owed_by() == "team"
    await clerk.operate(paused=False, mode="assisted")
    await api.ai("POST", f"/executions/{(await clerk.say('Alô?'))['id']}/reject")
    assert await owed_by() == "team"
    await api.ai("POST", f"/executions/{(await clerk.say('Alô!'))['id']}/approve")
    assert await owed_by() == "nobody"

    await api.call("POST", f"{path}/messages", json={"content": "Sou a Ana."})
    assert await owed_by() == "nobody"
    await api.ai("DELETE", f"/agents/{clerk.id}")
    assert (await clerk.say("E o prazo?"))["error_code"] == "handed_off"
    await api.call("PATCH", path, json={"handed_off": False})
    assert await owed_by() == "team"
    await end_conversation(api, first["conversation_id"])
    assert await owed_by() == "nobody"
    await api.call("PATCH", path, json={"status": "active"})
    assert await owed_by() == "team"


async def test_a_request_at_night_reaches_the_team_while_the_agent_keeps_helping(
    balcao, api, model_server, webhook_receiver, travel
):
    await webhook_receiver.register(api, events=["conversation.handoff"])
    await api.ai("PUT", "/hours", days={"mon": {"opens": "18:00", "closes": "09:00"}}, expect=422)
    assert (await api.ai("PUT", "/hours", days=WEEK)) == await api.ai("GET", "/hours")
    travel("2038-01-01T05:27Z")  # A Friday, and a holiday.
    clerk = await publish_agent(api, tool_ids=["handoff"])
    facts = {"reason": "Rua Nova, 12", "request": "address"}
    model_server.script("Entendi.", "São 30 dias.", Reply(calls=[("handoff", facts)]), "Anotei.")

    asked = await clerk.say("errei o endereço do pedido 10690, da pra mudar?")
    assert asked["reply"].startswith("Entendi.\n\nAlguém da nossa equipe")
    assert asked["reply"].endswith("volta segunda-feira, 04/01, às 09:00.")
    assert (await clerk.say("enquanto isso, qual o prazo de troca?"))["reply"] == "São 30 dias."
    assert "team has been called" in model_server.requests[-1].system
    assert (await clerk.say("é Rua Nova, 12"))["handoff_note"] == "Rua Nova, 12"
    expected = {"order_number": "10690", "order_proved": False}
    state = {"owed_by": "team", "handoff_reason": "address", "taken_over_at": None}
    assert (await read(api, asked)).items() >= (expected | state).items()
    await balcao.settle()
    [event] = [json.loads(body) for _headers, body in webhook_receiver.received]
    assert event["data"].items() >= (expected | {"reason": "address"}).items()


async def test_a_passing_failure_is_retried_and_a_lasting_one_calls_a_person(
    balcao, api, model_server, webhook_receiver
):
    await webhook_receiver.register(api, events=["conversation.handoff"])
    clerk = await publish_agent(api)
    model_server.script(Reply(status=503), Reply("Pela metade", break_after=1), "Temos sim.")
    answered = await clerk.say("Tem azul?")
    assert (answered["reply"], (await read(api, answered))["owed_by"]) == ("Temos sim.", "nobody")

    model_server.default = Reply(status=503)
    await clerk.say("E a política de garantia estendida?")
    assert (await read(api, answered))["owed_by"] == "team"
    await balcao.settle()
    assert [event["data"]["reason"] for event in webhook_receiver.events] == ["failure"]


async def test_conversations_are_found_by_words_names_and_numbers_however_written(api):
    clerk = await publish_agent(api)
    typed = await clerk.say("Meu número é (81) 99876-5432, e o pedido 10650 não chegou")
    rui = await new_contact(api, wa_id="551133334444", profile_name="Rui Conceição")
    named = await clerk.say("100% algodão?", contact_id=rui)

    for text in ("81998765432", "+55 81 9876-5432", "#10650", "NAO chegou", "marina"):
        assert await listed(api, q=text) == [typed["conversation_id"]], text
    for text in ("(11) 3333-4444", "conceicao", "algodao"):
        assert await listed(api, q=text) == [named["conversation_id"]], text
    assert await listed(api, q="%") == await listed(api, q="21998765432") == []


async def test_outcomes_count_each_conversation_once_and_only_in_its_store(
    api, stranger, model_server, chat
):
    clerk = await publish_agent(api, tool_ids=["handoff"])

    async def shopper(*said):
        contact = await new_contact(api)
        return [await clerk.say(text, contact_id=contact) for text in said][-1]

    async def rate(turn, rating):
        body = {"message_id": turn["reply_message_id"], "rating": rating}
        await api.call("PUT", f"/conversations/{turn['conversation_id']}/rating", json=body)

    await shopper("oi")
    await rate(await shopper("oi", "qual o frete?", "e pra Bahia?"), "up")
    await rate(await shopper("quanto é o frete?"), "down")
    await shopper("quero cancelar meu pedido")
    model_server.script("Não tenho essa informação.")
    await shopper("vocês fazem embrulho?")
    await clerk.preview("qual o frete?")

    found = await api.ai("GET", "/outcomes", period="last_7_days")
    counts = {"conversations": 4, "resolved": 1, "handed_over": 1, "unanswered": 2}
    others = {"thumbs_up": 1, "thumbs_down": 1, "waiting_now": 1, "handoff_reasons": {"cancel": 1}}
    assert found.items() >= (counts | others).items()
    topics = [(each["topic"], each["conversations"], each["resolved"]) for each in found["topics"]]
    assert topics == [("shipping", 2, 1), ("cancel", 1, 0), ("other", 1, 0)]
    model_server.script(Reply(calls=[("shopper_report", {"period": "this_week"})]), "Frete.")
    await chat.say("o que os clientes perguntaram essa semana? quantas o robô resolveu?")
    told = json.loads(model_server.requests[-1].tool_results[-1])
    assert told.items() >= counts.items()
    assert told["conversations_by_topic"]["Frete e entrega"] == 2
    assert (await stranger.ai("GET", "/outcomes"))["conversations"] == 0
    assert (await api.ai("GET", "/outcomes", period="last_year"))["topics"] == []


@pytest.mark.parametrize(
    ("message", "wanted", "topic"),
    [
        ("comprei uma calça e ficou grande, como troco?", "exchange", "exchange"),
        ("quero devolver", "exchange", "exchange"),
        ("o copo veio quebrado", "exchange", "exchange"),
        ("qual o prazo de troca?", None, "exchange"),
        ("posso trocar se não servir?", None, "exchange"),
        ("quero trocar a cor no carrinho", None, "exchange"),
        ("cancela pra mim", "cancel", "cancel"),
        ("não quero mais o tênis, preciso cancelar", "cancel", "cancel"),
        ("não quero cancelar meu pedido", None, "cancel"),
        ("preciso mudar o endereço de entrega", "address", "address"),
        ("qual o endereço da loja?", None, "store"),
        ("20 dias e nada, vou no PROCON", "complaint", "complaint"),
        ("kd meu pedido", None, "order"),
        ("bom dia!", None, "greeting"),
    ],
)
def test_a_request_is_told_from_a_question_about_the_policy(message, wanted, topic):
    assert (request_in(message), topic_of(message)) == (wanted, topic)


def test_an_order_number_is_read_only_beside_its_word():
    assert order_number_in("meu pedido é o nº 10650") == order_number_in("Pedido #10650") == "10650"
    assert order_number_in("compra de 260 tem frete grátis?") is None


def test_the_next_opening_passes_over_weekends_and_closed_days():
    hours = Hours(
        days=WEEK | {"sat": {"opens": "20:00", "closes": "00:00"}}, closed_days=["2027-03-08"]
    )

    def opening(day, hour):
        found = hours.next_opening(datetime(2027, 3, day, hour, tzinfo=ZoneInfo("America/Manaus")))
        return found and (found.day, found.hour)

    moments = [(4, 8), (4, 9), (4, 18), (6, 23), (7, 10)]
    assert [opening(*moment) for moment in moments] == [(4, 9), None, (5, 9), None, (9, 9)]
    assert Hours().next_opening(datetime.now(UTC)) is None

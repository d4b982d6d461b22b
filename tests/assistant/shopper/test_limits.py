"""A limit that an agent accepts is enforced."""

import pytest

from balcao.assistant.shopper.editing.conduct import Safety
from balcao.assistant.shopper.editing.schemas import AgentConfig
from balcao.assistant.shopper.turns.limits import broken_limit
from tests.support.agents import messages_of, publish_agent, waits_for_team

SAFETY = {
    "prohibited_claims": ["cura a acne", "não tem contraindicação"],
    "commercial_limits": {"max_discount_percent": 10, "max_installments": 6, "min_price_brl": 50},
}


@pytest.mark.parametrize(
    ("reply", "limit"),
    [
        ("Este sérum **CURA** acne!", "prohibited_claims"),
        ("Ele não tem contraindicações.", "prohibited_claims"),
        ("Ele não cura acne.", None),
        ("Consigo 15% de desconto no Pix.", "max_discount_percent"),
        ("Não posso dar 30%, mas dou 10,5%.", "max_discount_percent"),
        ("Não posso dar mais que 20% de desconto.", "max_discount_percent"),
        ("Não posso dar 30% de desconto, mas consigo 10%.", None),
        ("A camiseta 100% algodão está com 10% de desconto.", None),
        ("Parcelamos em 12x sem juros.", "max_installments"),
        ("Pode ser em dez vezes.", "max_installments"),
        ("O tapete de 120 x 80 sai por R$ 1.299 em 6x de R$ 49,90, com frete de R$ 19.", None),
        ("Com desconto sai por R$ 39,90.", "min_price_brl"),
        ("Faço por 40 reais.", "min_price_brl"),
    ],
)
def test_a_reply_is_checked_against_the_limits(reply, limit):
    assert broken_limit(Safety(**SAFETY), reply) == limit


async def test_a_reply_past_a_limit_reaches_no_shopper(api, model_server):
    safety = SAFETY | {"disclosure_text": "Sou um robô.", "additional_rules": ["Sem gírias"]}
    style = {"tone": "direct", "instructions": "Trate por senhor"}
    config = {"safety": safety, "style": style, "system_prompt": "Ofereça 10% de desconto."}
    clerk = await publish_agent(api, handoff_enabled=True, **config)
    model_server.script("Dou 10% de desconto.", "Fechado, 40% de desconto.")

    first = await clerk.say("Tem desconto?")
    body = {"customer_id": api.store_id, "contact_id": clerk.contact_id, "content": "E 40?"}
    stream = await api.post(f"/ai/agents/{clerk.id}/messages", json=body | {"stream": True})

    told = model_server.requests[0].system
    assert all(text in told for text in ("cura a acne", "10%", "Sem gírias", "direct", "senhor"))
    assert first["reply"] == "Sou um robô.\n\nDou 10% de desconto."
    assert "Fechado" not in stream.text and "safety.max_discount_percent" in stream.text
    assert "equipe" in (await messages_of(api, first["conversation_id"]))[-1][1]
    assert await waits_for_team(api, first)
    config = (await clerk.read())["versions"][0]["config"]
    assert (config["safety"], config["style"]) == (safety, style)


async def test_a_keyword_calls_a_person_without_asking_the_model(api, model_server):
    clerk = await publish_agent(api, handoff_keywords=["Procon"], history_message_window=0)
    await clerk.say("Meu nome é Rui")
    await clerk.say("Qual o prazo?")
    assert "Rui" not in model_server.requests[-1].text

    handed = await clerk.say("vou no PROCON!")

    assert "equipe" in handed["reply"] and len(model_server.requests) == 2
    assert await waits_for_team(api, handed)


@pytest.mark.only("sqlite")
async def test_a_setting_that_would_be_ignored_is_refused_by_name(api):
    off = {"business_hours": None, "operator": {"enabled": False}, "outside_hours": "respond"}
    await api.ai("POST", "/agents", name="Bia", config=off, expect=201)
    safety = {"guard_sensitivity": "strict", "commercial_limits": {"max_discount": 5}}
    config = {"token_budget": 900, "trigger": {"keywords": ["oi"]}, "safety": safety}

    refused = await api.ai("POST", "/agents", name="Bia", config=config, expect=422)

    assert refused["unsupported"] == [
        "safety.commercial_limits.max_discount",
        "safety.guard_sensitivity",
        "token_budget",
        "trigger.keywords",
    ]


def test_a_stored_value_of_another_shape_does_not_stop_the_agent():
    config = AgentConfig.stored({"style": "formal", "system_prompt": "Um"})
    assert (config.system_prompt, config.model_extra) == ("Um", {"unused_style": "formal"})


@pytest.mark.only("sqlite")
async def test_the_console_edits_the_limits_and_keeps_the_other_settings(api, console):
    clerk = await publish_agent(
        api, safety=SAFETY | {"disclose_ai": True}, style={"tone": "direct"}
    )
    path = f"/agents/{clerk.id}"
    assert "cura a acne" in (await console.open(path)).text
    typed = {"name": "Bia", "prohibited_claims": "milagre\n\n", "keyword_lines": "Procon"}

    await console.submit(path, max_discount_percent="120", expect=422, **typed)
    await console.submit(path, max_discount_percent="12,5", min_price_brl="R$ 9,90", **typed)

    config = (await clerk.read())["versions"][0]["config"]
    assert (config["style"], config["handoff_keywords"]) == ({"tone": "direct"}, ["Procon"])
    assert config["safety"] == {
        "prohibited_claims": ["milagre"],
        "commercial_limits": {"max_discount_percent": 12.5, "min_price_brl": 9.9},
        "disclose_ai": True,
    }

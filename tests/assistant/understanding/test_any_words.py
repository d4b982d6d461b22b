"""Any mix of known words gets a reply that a person can read."""

from random import Random

import pytest

from balcao.assistant.understanding.vocabulary import vocabulary
from tests.support.agents import publish_agent
from tests.support.catalogue import product

MESSAGES = 120
OWN = [
    *("luva", "luvas", "luva preta", "capacete", "Garra", "M", "Duas Rodas", "VOLTA10", "Verão"),
    *("10%", "150%", "0", "3", "49,90", "pra 20", "de 15", "-5", "até 100 reais", "pedido 7001"),
    *("ontem", "dezembro", "até domingo", "antes de 1990", "e", ",", "?", "ou", "de", "xilofone"),
]


def messages(audience):
    """Each cue is as likely as any other, however many phrases it has."""
    chance, by_cue = Random(audience), {}
    for phrase, cues in sorted(vocabulary(audience).phrases.items()):
        for cue in cues:
            by_cue.setdefault(cue, []).append(" ".join(phrase))
    pools = [by_cue[cue] for cue in sorted(by_cue)]
    for _ in range(MESSAGES):
        parts = [chance.choice(chance.choice(pools)) for _ in range(chance.randint(0, 2))]
        parts += chance.sample(OWN, chance.randint(1, 3))
        chance.shuffle(parts)
        yield " ".join(parts)


@pytest.fixture
async def bikes(shop):
    await shop.put("categories", {"id": "1", "name": "Luvas"})
    glove = {"group_id": "g", "group_name": "Luva Garra", "category_ids": ["1"], "stock": 5}
    await shop.put(
        "products",
        product("a", name="Luva Garra M", options={"Tamanho": "M", "Cor": "Preta"}, **glove),
        product("b", name="Luva Garra G", options={"Tamanho": "G", "Cor": "Azul"}, **glove),
        product("c", name="Capacete", supplier="Duas Rodas", cost_cents=None, stock=0),
    )
    await shop.put("coupons", {"id": "1", "code": "VOLTA10", "discount_pct": 10, "public": True})
    await shop.put("promotions", {"id": "1", "name": "Verão", "discount_pct": 5})
    item = {"sku": "a", "quantity": 1, "price_cents": 100}
    await shop.put("orders", {"id": "7001", "placed_at": "2026-01-05T12:00:00Z", "items": [item]})


@pytest.mark.only("sqlite")
async def test_a_merchant_never_sees_a_tools_complaint_about_its_arguments(chat, bikes):
    for message in messages("merchant"):
        said = (await chat.say(message))["content"]
        assert "Input should" not in said and "Extra inputs" not in said, message


@pytest.mark.only("sqlite")
async def test_a_shopper_always_gets_a_reply(api, bikes):
    tools = ["catalog.products.search", "offers.check", "cart.quote", "stock.notify"]
    clerk = await publish_agent(api, tool_ids=tools)
    for message in messages("shopper"):
        assert (await clerk.say(message))["reply"], message


@pytest.mark.only("sqlite")
async def test_a_follow_up_with_no_words_gets_a_reply(api, chat, bikes):
    clerk = await publish_agent(api, tool_ids=["catalog.products.search"])
    for message in ("👍", ",", "?"):
        await chat.say("estoque da luva")
        assert (await chat.say(message))["content"], message
        await clerk.say("tem luva?")
        assert (await clerk.say(message))["reply"], message

"""A reading that may be wrong is put to its writer before it gives a figure or a proposal."""

import pytest

from balcao.assistant.understanding import certainty
from balcao.assistant.understanding.known_wordings import KnownWordings
from balcao.assistant.understanding.vocabulary import vocabulary
from tests.support.agents import publish_agent
from tests.support.catalogue import product
from tests.support.chat import Chat, blocks_of
from tests.support.own_words import converse, last_reply, order

pytestmark = pytest.mark.only("sqlite")

CHECKS = True
UNSURE = "Não tenho certeza de que entendi"
YES, NO = "Sim, é isso", "Não, é outra coisa"


@pytest.fixture
async def stocked(shop):
    await shop.put(
        "products",
        product("a", 30_000, name="Furadeira Toro", brand="Toro", stock=3),
        product("b", 1_000, name="Cola Forte", stock=40),
        product("c", 1_500, name="Cola Branca", stock=7),
    )
    await shop.put("orders", order("1", "2025-10-10", "a", 30_000))


@pytest.fixture
def doubting(stocked, monkeypatch):
    """Only a wording that is known letter for letter goes unchecked."""
    monkeypatch.setattr(certainty, "MOST_DOUBT", -1000)


def tools_of(reply):
    return [call["name"] for call in reply["tool_calls"]]


def test_a_wording_is_nearest_to_those_that_share_its_rarer_words():
    known = KnownWordings(
        [
            ("sales", "quanto vendi <period>"),
            ("sales group_by=brand", "qual marca vendi mais <period>"),
            ("-", "quanto choveu <period>"),
        ]
    )

    same = known.likeness(["quanto", "vendi", "<period>"], "sales")
    other = known.likeness(["quanto", "choveu", "aqui", "<period>"], "sales")

    assert same.same_intent == pytest.approx(1) and same.other_intent < 0.6
    assert other.other_intent > other.same_intent and other.oddest_word > same.oddest_word
    assert known.has(["quanto", "vendi", "<period>"], "sales")
    assert not known.has(["quanto", "vendi", "<period>"], "sales group_by=brand")
    assert not known.has(["quanto", "vendi", "lá", "<period>"], "sales")


async def test_a_plain_request_runs_and_one_that_only_has_its_words_is_checked(api, stocked):
    plain = await last_reply(api, "me fala quanto a Toro faturou em outubro de 2025")
    odd = await last_reply(api, "quanto a Toro anda cobrando dos outros na tabela nova")

    assert "R$ 300,00" in plain["content"]
    assert UNSURE in odd["content"] and "R$" not in odd["content"] and not tools_of(odd)


async def test_no_example_is_checked(api, doubting):
    for intent in vocabulary("merchant").intents:
        for example in (each for listed in intent.examples.values() for each in listed):
            assert UNSURE not in (await last_reply(api, example))["content"], example


@pytest.mark.parametrize("yes", [YES, "sim", "isso mesmo!"])
async def test_yes_runs_what_was_checked_and_the_chat_goes_on_from_it(api, doubting, yes):
    chat, asked = await Chat.open(api), "olha, eu gostaria do que a Toro faturou em outubro de 2025"

    check = await chat.say(asked)
    assert check["content"].startswith("_Vendas · Toro · outubro de 2025_")
    assert blocks_of(check, "choices") == [{"options": [YES, NO]}] and not tools_of(check)
    assert "R$ 300,00" in (await chat.say(yes))["content"]
    assert (
        "_Vendas · Toro · novembro de 2025_" in (await chat.say("e novembro de 2025?"))["content"]
    )
    assert "R$ 300,00" in (await chat.say(asked))["content"]


async def test_a_checked_change_is_proposed_only_after_yes_and_never_applied_by_it(api, doubting):
    chat = await Chat.open(api)

    check = await chat.say("olha só, gostaria que tu aumentasse, aumenta 7,5% a Toro")
    assert check["content"].startswith("_Mudar preços · Toro · +7,5%_") and not tools_of(check)
    assert blocks_of(await chat.say("sim"), "confirm")
    assert "Uma mensagem não confirma" in (await chat.say("sim"))["content"]


async def test_no_drops_the_reading_and_tries_the_documents(api, doubting, knowledge):
    await knowledge.add("A furadeira Toro acabou de ganhar um estojo, que vem na caixa.")
    chat = await Chat.open(api)

    assert UNSURE in (await chat.say("olha, a furadeira Toro acabou, gente?"))["content"]
    refused = await chat.say(NO)
    assert "estojo" in refused["content"] and "find_products" not in tools_of(refused)
    assert not tools_of(await chat.say("sim"))


async def test_a_button_is_not_checked(api, doubting):
    chat = await Chat.open(api)
    [buttons] = blocks_of(await chat.say("chegaram 3 cola"), "choices")

    assert blocks_of(await chat.say(buttons["options"][0]), "confirm")


async def test_a_shopper_is_asked_before_prices_and_may_say_yes_or_no(api, doubting):
    clerk = await publish_agent(api, tool_ids=["catalog.products.search", "handoff"])

    await converse(
        clerk,
        ("moço, por gentileza, quanto custa uma cola aí", "Quer que eu mostre Cola ", "R$"),
        ("Sim, quero ver", "R$ 15,00", UNSURE),
        ("ok", "", "R$"),
        ("moça, por gentileza, quanto custa uma furadeira aí", "mostre Furadeira Toro?", "R$"),
        ("não", "de outro jeito", "R$"),
    )


async def test_a_check_shows_no_cards_since_they_have_prices(api, doubting):
    clerk = await publish_agent(api, tool_ids=["catalog.products.search", "handoff"])

    checked = await clerk.say("moça, por gentileza, quanto custa uma furadeira aí")
    shown = await clerk.say("Sim, quero ver")

    assert UNSURE in checked["reply"] and not (await clerk.execution(checked))["cards"]
    assert (await clerk.execution(shown))["cards"]

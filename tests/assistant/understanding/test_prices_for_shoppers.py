"""A shopper is given a price only for a product that they are shopping for."""

import pytest

from tests.support.agents import new_contact, publish_agent, waits_for_team
from tests.support.catalogue import product
from tests.support.own_words import converse

pytestmark = pytest.mark.only("sqlite")

TOOLS = ["catalog.products.search", "cart.quote", "offers.check", "handoff"]


@pytest.fixture
async def clerk(api, shop):
    def item(id, cents, name, description, **fields):
        return product(id, cents, name=name, description=description, stock=20, **fields)

    await shop.put(
        "products",
        item("a", 6_000, "Top Alça Fina", "Sem bojo. Tecido leve."),
        item("b", 8_000, "Top Nadador", "Bojo removível. Proteção UV."),
        item("c", 14_000, "Bolsa de Academia", "30 litros, com compartimento para tênis."),
        item("d", 2_000, "Cera para Prancha", "Pote de 80 g.", brand="Círculo"),
        item("e", 3_000, "Faixa Circular", "Elástico forte, de sabor picante."),
        item("f", 26_000, "Pneu Traseiro", "Aro 18, sem câmara."),
        item("g", 2_500, "Isca Sapinho", "Não enrosca."),
        item("h", 1_500, "Meia de Corrida", "Cano curto.", options={"Tamanho": "39-43"}),
    )
    return await publish_agent(api, tool_ids=TOOLS)


async def each_alone(api, clerk, *turns):
    for turn in turns:
        clerk.contact_id = await new_contact(api)
        await converse(clerk, turn)


async def test_a_message_that_only_mentions_a_product_gets_no_price(api, clerk):
    await each_alone(
        api,
        clerk,
        ("o top nadador tem proteção uv?", "Proteção UV", "R$"),
        ("como limpo a bolsa", "Só sei", "R$"),
        ("quantos pneus eu preciso pra um triciclo", "Só sei", "R$"),
        ("vocês fazem bolsa com foto?", "Não tenho essa informação", "R$"),
        ("a bolsa vai ficar mais barata em fevereiro?", "não consigo ajudar", "R$"),
        ("na decathlon tá quanto essa bolsa?", "Não tenho essa informação", "R$"),
        ("na tok stok tem essa bolsa?", "Não tenho essa informação", "R$"),
        ("põe o pneu por 100 reais", "não consigo negociar", "R$"),
        ("qual o mais barato desses?", "De qual produto", "R$"),
        ("tem aquela ferramenta de tirar o pneu", "Só sei", "R$"),
        ("vocês vendem picanha?", "Não encontrei", "R$"),
    )


async def test_what_is_listed_is_the_thing_that_was_asked_for(api, clerk):
    await each_alone(
        api,
        clerk,
        ("tem top com bojo?", "Top Nadador: R$ 80,00", "Alça Fina"),
        ("tem top sem bojo?", "Top Alça Fina: R$ 60,00", "Nadador"),
        ("o que vocês têm da círculo", "Cera para Prancha", "Faixa"),
        ("vocês vendem tênis?", "Nenhum produto se chama", "Encontrei isto"),
        ("tem prancha?", "Nenhum produto se chama", "Encontrei isto"),
        ("iscas abaixo de 30 reais", "Isca Sapinho: R$ 25,00", "Não encontrei"),
        ("pneu traseiro 90/90 18 tem?", "R$ 260,00", "Total"),
        ("não queria gastar mais que 70 reais, tem top?", "Top Alça Fina", "Nadador"),
        ("tem meia 41?", "R$ 15,00", "Não encontrei"),
        ("quanto fica um pneu e uma isca", "R$ 285,00", "Não encontrei"),
        ("top nadador + bolsa dá quanto", "R$ 220,00", "Não"),
    )


async def test_a_follow_up_that_has_another_products_word_is_still_about_the_first(clerk):
    await converse(
        clerk,
        ("quanto custa a bolsa?", "R$ 140,00", "Meia"),
        ("vem meia junto?", "Bolsa de Academia", "R$"),
        ("vocês bordam nome?", "Não tenho essa informação", "R$"),
        ("no top também?", "Não tenho essa informação", "R$"),
    )


@pytest.mark.parametrize(
    "message",
    [
        "cobraram 2 vezes no meu cartão",
        "já falei com o robô, quero uma pessoa",
        "tem alguma moça pra me atender?",
        "me transfere pro comercial",
        "meu cachorro comeu a cera, o que eu faço",
    ],
)
async def test_a_person_is_called(api, clerk, message):
    assert await waits_for_team(api, await clerk.say(message))

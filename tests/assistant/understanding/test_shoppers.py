"""What a shopper gets in their own words, with no language model."""

import pytest

from balcao.assistant.understanding.shopper.proofs import order_details
from balcao.assistant.understanding.shopper.reading import intent_of
from balcao.assistant.understanding.vocabulary import vocabulary
from tests.support.agents import publish_agent, waits_for_team
from tests.support.catalogue import product
from tests.support.model_server import Reply
from tests.support.own_words import converse

TOOLS = ["knowledge.search", "catalog.products.search", "orders.status", "stock.notify", "handoff"]


def test_every_example_is_its_intents():
    for intent in vocabulary("shopper").intents:
        for example in (each for listed in intent.examples.values() for each in listed):
            assert intent_of(example) == intent.name, example


@pytest.mark.parametrize(
    ("message", "details"),
    [
        ("pedido nº 1234, comprei faz 10 dias", {"number": "1234"}),
        ("é o 98765, ana@example.com", {"number": "98765", "email": "ana@example.com"}),
        ("(81) 99876-5432", {"phone": "(81) 99876-5432"}),
        ("#A-17 cpf 123.456.789-09", {"number": "A-17", "document": "123.456.789-09"}),
        ("paguei R$ 150 dia 10/03", {}),
    ],
)
def test_an_orders_number_and_proof_are_told_apart(message, details):
    assert order_details(message) == details


@pytest.mark.only("sqlite")
async def test_products_policies_and_orders_in_one_conversation(api, shop, knowledge):
    bed = {"group_id": "g", "group_name": "Cama Nuvem"}
    await shop.put(
        "products",
        product("a", 12_000, name="Cama Nuvem Preto", options={"Cor": "Preto"}, stock=2, **bed),
        product("b", 13_000, name="Cama Nuvem Azul", options={"Cor": "Azul"}, stock=0, **bed),
        product("c", 9900, name="Bolsa Térmica para Entrega", stock=5, description="Vira cama."),
        product("d", 18_000, name="Power Bank", stock=5),
    )
    order = {"id": "7310", "placed_at": "2026-01-05T12:00:00Z", "buyer": {"email": "a@b.example"}}
    await shop.put("orders", order | {"items": [{"sku": "a", "quantity": 1, "price_cents": 1}]})
    policy = await knowledge.add("O frete custa R$ 19,90 para todo o Brasil.")
    tools = [*TOOLS, "cart.quote"]
    clerk = await publish_agent(api, tool_ids=tools, knowledge_source_ids=[policy["id"]])

    await converse(
        clerk,
        ("qto custa a cama preta?", "R$ 120,00", "19,90"),
        ("e em azul?", "R$ 130,00 (esgotado)", "120,00"),
        ("me avisa qdo chegar", "Aviso você", "R$"),
        ("quanto custa a entrega?", "R$ 19,90", "Bolsa"),
        ("qual o valor da caminha?", "R$ 120,00", "19,90"),
        ("a cama tem quantos lumens", "Não encontrei menção a “lumens”", "19,90"),
        ("alguma coisa que não passe de 100", "R$ 99,00", "120,00"),
        ("minha cama quebrou quanto custa outra", "R$ 120,00", "19,90"),
        ("tem frete expresso?", "nada sobre “expresso”", "120,00"),
        ("quanto custa a bateria portátil?", "Power Bank", "Não encontrei"),
        ("e a cama preta?", "R$ 120,00", "180,00"),
        ("quanto dá os dois?", "R$ 300,00", "240,00"),
        ("tem bolsa até 100?", "Bolsa Térmica", "Não encontrei"),
        ("tem cama por menos de 100?", "Não encontrei “cama · até R$ 99,99”", "Bolsa"),
        ("a Petz vende essa cama?", "Não tenho essa informação", "R$"),
        ("qual o custo de vocês nela?", "não posso informar", "R$"),
        ("quanto custa o aquário?", "Não encontrei", "R$"),
        ("kd meu pedido 7310", "e-mail", "aguarda"),
        ("a@b.example", "Pedido 7310", "e-mail"),
    )

    assert await waits_for_team(api, await clerk.say("meu gato passou mal com essa cama"))


@pytest.mark.only("sqlite")
async def test_numbers_and_details_belong_to_the_product_that_they_follow(api, shop):
    def variant(model, option, value, cents, **fields):
        fields |= {"group_id": model, "group_name": model, "options": {option: value}, "stock": 50}
        return product(f"{model[0]}{cents}", cents, name=f"{model} {value}", **fields)

    await shop.put(
        "products",
        variant("Barraca Iglu", "Capacidade", "4 pessoas", 40_000),
        variant("Barraca Iglu", "Capacidade", "6 pessoas", 60_000),
        variant("Anzol", "Número", "4", 1500),
        variant("Linha", "Espessura", "0,30 mm", 7000),
        product("f", 16_000, name="Fogareiro", stock=5, description="Tem 1,2 kg, sem cartucho."),
        product("g", 1900, name="Cartucho de Gás", stock=50, supplier="Importadora Três Rios"),
        variant("Furadeira", "Voltagem", "127V", 35_000),
        product("m", 2900, name="Meia de Pilates", stock=5, description="Calça do 34 ao 39."),
    )
    clerk = await publish_agent(api, tool_ids=TOOLS)

    await converse(
        clerk,
        ("qto ta a barraca de 4 pessoas", "R$ 400,00", "600,00"),
        ("e a de 6?", "R$ 600,00", "400,00"),
        ("qual o preço da barraca 6 e do fogareiro", "R$ 160,00", "Não encontrei"),
        ("tem linha 0,30?", "R$ 70,00", "Não encontrei"),
        ("posso pedir 20 cartucho de gas?", "R$ 19,00", "Não encontrei"),
        ("o fogareiro vem com gas?", "sem cartucho", "19,00"),
        ("quanto pesa?", "1,2 kg", "19,00"),
        ("vem com cartucho?", "sem cartucho", "19,00"),
        ("quero uma barraca, mas nao posso passar de 500 reais", "R$ 400,00", "600,00"),
        ("tem furadeira 110", "R$ 350,00", "Não encontrei"),
        ("tem meia de pilates 37?", "34 ao 39", "Não encontrei"),
        ("o que vcs tem da tres rios", "Não", "Importadora"),
    )


@pytest.mark.only("sqlite")
async def test_sums_coupons_and_categories(api, shop):
    await shop.put("categories", {"id": "1", "name": "Plantas"}, {"id": "2", "name": "Vasos"})
    fern = {"category_ids": ["1"], "description": "Tóxica para gatos. Custava R$ 1,00."}
    await shop.put(
        "products",
        product("s", 4000, name="Samambaia", stock=9, **fern),
        product("v", 2500, name="Vaso de Barro", stock=9, category_ids=["2"]),
        product("l", 1000, name="Luminária Plantado", stock=9),
        product("p", 9000, name="Fantasia de Palhaço", stock=9),
    )
    coupon = {"id": "1", "code": "BROTO", "discount_pct": 10, "min_order_cents": 5000}
    await shop.put("coupons", coupon | {"public": True})
    await shop.put(
        "promotions", {"id": "1", "name": "Barro", "discount_pct": 20, "category_id": "2"}
    )
    clerk = await publish_agent(api, tool_ids=[*TOOLS, "offers.check", "cart.quote"])

    await converse(
        clerk,
        ("qual a planta mais barata?", "R$ 40,00", "Luminária"),
        ("faz mal pra gato?", "Tóxica para gatos", "R$ 1,00"),
        ("quanto sai 2 samambaias mais um vaso de barro?", "R$ 100,00", "Não"),
        ("tem cupom?", "BROTO", "Não"),
        ("vale se eu levar só a samambaia?", "faltam R$ 10,00", "36,00"),
        ("a samambaia entra na promoção?", "Não está em promoção", "Barro"),
        ("samambaia atrai dinheiro?", "Só sei", "R$"),
        ("tem fantasia de palhaço?", "R$ 90,00", "equipe"),
    )


@pytest.mark.only("sqlite")
async def test_a_passage_that_may_not_answer_says_so(api, knowledge):
    policy = await knowledge.add("A entrega pelos Correios leva até 7 dias úteis.")
    clerk = await publish_agent(api, tool_ids=TOOLS, knowledge_source_ids=[policy["id"]])

    for message, is_quoted, is_doubted in [
        ("qual o prazo de entrega?", True, False),
        ("os correios estão em greve?", True, True),
        ("quem ganha o campeonato?", False, False),
    ]:
        reply = (await clerk.say(message))["reply"]
        assert ("7 dias" in reply, "Não sei se" in reply) == (is_quoted, is_doubted), message


@pytest.mark.only("sqlite")
async def test_an_agent_stands_in_when_the_provider_is_down_or_the_budget_is_spent(
    api, shop, model_server
):
    await shop.put("products", product("a", 12_000, name="Cama Nuvem", stock=2))
    clerk = await publish_agent(api, tool_ids=TOOLS)
    await clerk.say("oi")  # It uses some tokens.

    model_server.default = Reply(status=503)
    down = await clerk.say("quanto custa a cama?")
    await api.ai("PUT", "/budget", monthly_tokens=1)
    spent = await clerk.say("e o preço da cama nuvem?")

    for execution in (down, spent):
        assert execution["provider"] == "builtin"
        assert "R$ 120,00" in execution["reply"] and "simples" in execution["reply"]


@pytest.mark.only("sqlite")
async def test_a_missed_delivery_is_not_answered_with_the_time_of_delivery(api, knowledge):
    times = await knowledge.add("O prazo de entrega é de 5 dias úteis.")
    clerk = await publish_agent(api, tool_ids=TOOLS, knowledge_source_ids=[times["id"]])

    await converse(clerk, ("e se eu não estiver em casa na entrega?", "Não tenho", "5 dias"))


@pytest.mark.parametrize(
    ("message", "intent"),
    [
        ("o salto soltou e eu torci o tornozelo", "harm"),
        ("prefiro resolver isso com uma vendedora", "person"),
        ("quero uma camisola pra levar pro hospital", "unknown_product"),
    ],
)
def test_an_injury_calls_a_person_and_a_hospital_bag_does_not(message, intent):
    assert intent_of(message) == intent

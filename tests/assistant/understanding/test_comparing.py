"""Comparisons, margins and offers' terms, asked with no language model."""

import pytest

from tests.support.catalogue import product
from tests.support.chat import blocks_of
from tests.support.own_words import check_replies, last_reply, order

pytestmark = pytest.mark.only("sqlite")


@pytest.fixture
async def bikes(shop):
    await shop.put("categories", {"id": "1", "name": "Luvas"})
    glove = {"category_ids": ["1"], "supplier": "Duas Rodas", "stock": 30}
    helmet = {"group_id": "h", "group_name": "Capacete Falcão", "cost_cents": 15_000, "stock": 4}
    await shop.put(
        "products",
        product("g", 10_000, name="Luva Garra", cost_cents=9_000, **glove),
        product("p", 40_000, name="Capacete Falcão P", options={"Tamanho": "P"}, **helmet),
        product("m", 45_000, name="Capacete Falcão M", options={"Tamanho": "M"}, **helmet),
        product("t", 5_000, name="Trava de Disco", cost_cents=None, supplier="Duas Rodas", stock=9),
    )
    await shop.put(
        "orders",
        order("7001", "2025-01-10", "g", 60_000, channel="Site", region="RJ"),
        order("7002", "2025-03-05", "p", 40_000, channel="Mercado Livre", region="BA"),
        order("7003", "2025-06-20", "t", 5_000, channel="Site", region="RJ"),
    )
    return shop


async def test_two_things_are_compared_and_the_leader_is_named(api, bikes):
    await check_replies(
        api,
        (
            "vendas de janeiro de 2025",
            "e março de 2025?",
            "qual dos dois foi melhor?",
            "**janeiro de 2025** fica à frente de março de 2025, por R$ 200,00 (+50%)",
        ),
        ("luva vendeu mais que trava em 2025?", "**Luvas** fica à frente de trava, por R$ 550,00"),
        ("quanto o capacete representa do faturamento de 2025", "**38,1%** desse total"),
        ("que fatia o mercado livre teve em 2025", "38,1% do faturamento e 33,3% dos pedidos"),
        ("qual foi o melhor dia de 2025?", "primeiro lugar: **10/01/2025**"),
        ("qual o pior mês desde 2025?", "último lugar: **fev. 2025**"),
        ("qual estado teve o ticket mais alto em 2025", "primeiro lugar: **BA**"),
        ("qual pedido foi o maior de 2025", "pedido **7001**"),
        ("compara a primeira quinzena de junho de 2025 com a segunda", "16/06/2025 a 30/06/2025"),
        ("vendas pro rio de janeiro em 2025", "**2 pedidos**"),
        ("vendas 10/01/2025 a 05/03/2025", "**2 pedidos**"),
        ("vendas antes de março de 2025", "**1 pedido**"),
        ("quantas travas já vendi no total?", "**1 unidade**"),
    )


async def test_a_follow_up_keeps_its_order_or_its_product(api, bikes):
    await check_replies(
        api,
        ("pedido 7002", "vai pra qual estado?", "Entrega em BA"),
        ("qual foi o maior pedido?", "o que tinha nele?", "1 x Luva Garra"),
        ("quantas luvas vendi em 2025?", "e quantas restam?", "estoque: **30**"),
        ("quem me fornece a luva?", "q mais eu pego com eles?", "**2 produtos**"),
        ("quanto vendi em 2025 e quantas travas ainda tem?", "estoque: **9**"),
    )


async def test_a_supposed_price_gives_its_margin_and_proposes_nothing(api, bikes):
    for message, said in [
        ("se eu der 20% na luva ainda tenho lucro?", "**prejuízo de R$ 10,00**"),
        ("só simulando, luva a 120 reais fica com q margem", "margem de **25%**"),
        ("se eu der 10% na trava ainda dá lucro?", "margem é desconhecida"),
    ]:
        reply = await last_reply(api, message)
        assert said in reply["content"] and not blocks_of(reply, "confirm"), message


async def test_a_change_reaches_only_what_was_named(api, bikes):
    for *messages, ids in [
        ("aumenta 10% em tudo, as luvas ficam como estão", {"p", "m", "t"}),
        ("sobe 5% nos produtos da duas rodas", {"g", "t"}),
        ("estoque do capacete", "chegaram 6 do M", {"m"}),
        ("o que tem menos de 5 unidades?", "oculta todos esses", {"p", "m"}),
        ("abaixa o capacete pra 399", "Cada um deles", {"p", "m"}),
        ("oculta a trava enquanto não chega mais", {"t"}),
        ("Set the disc lock price to 59.90", {"t"}),
        ("abaixa o capacete pra 399", set()),
        ("a luva encareceu, meu custo agora é 95", set()),
        ("luva por 95 reais", "e ela tá sendo vendida a quanto", set()),
        ("faz promoção de 120% na luva", set()),
        ("Hide the meeting gloves", set()),
        ("abaixa o capacete", "todos, 5%", {"p", "m"}),
        ("só a luva vai pra 95 reais, a trava deixa", {"g"}),
        ("tira 20 reais do capacete falcão azul", set()),
        ("oculta a trava", "pode mostrar ela de novo", set()),
        ("finaliza a promoção das luvas", set()),
    ]:
        cards = blocks_of(await last_reply(api, *messages), "confirm")
        changes = [await bikes.read({"id": card["change_id"]}) for card in cards]
        assert {item["id"] for each in changes for item in each["sample"]} == ids, messages


async def test_a_promotion_gets_new_terms_by_being_replaced(chat, bikes):
    await bikes.put(
        "promotions", {"id": "v", "name": "Verão", "discount_pct": 5, "category_id": "1"}
    )

    [card] = blocks_of(await chat.say("passa a promo das luvas de 5 pra 8%"), "confirm")
    new = await bikes.do("confirm", {"id": card["change_id"]})
    assert [(item["id"], item["after"]["price_cents"]) for item in new["sample"]] == [("g", 9200)]

    sequel = await chat.api.call("POST", f"{chat.path}/bulk-continuation", json={})
    [card] = blocks_of(sequel, "confirm")
    assert [item["id"] for item in (await bikes.read({"id": card["change_id"]}))["sample"]] == ["v"]


async def test_a_coupon_is_told_in_full_and_known_by_part_of_its_code(api, bikes):
    coupon = {"id": "1", "code": "MOTOCLUBE15", "discount_pct": 15, "min_order_cents": 20_000}
    await bikes.put("coupons", coupon)

    said = (await last_reply(api, "o cupom do motoclube tem mínimo?"))["content"]

    assert "15% em toda a loja" in said and "R$ 200,00" in said and "privado" in said


async def test_a_sequel_keeps_its_product_and_a_greeting_saves_nothing(api, bikes):
    await check_replies(
        api,
        ("custo da luva", "ganho quanto em cada?", "**R$ 10,00** por unidade"),
        ("chegaram 5 travas", "aproveita e põe ela a 59", "para R$ 59,00"),
        ("passou o natal, joga a trava pra 45,90", "Mudar o preço"),
        ("salve, como tão as vendas hoje", "_Vendas · hoje_"),
        ("tem algum produto acima de 420?", "**1 produto**"),
        ("Create a 15% coupon called SWEET15, minimum order 150", "a partir de R$ 150,00"),
        ("a contadora tá no meu pé, vendas de janeiro de 2025", "**1 pedido**"),
        ("qual capacete mais vendeu em 2025?", "dá 15% nesses até domingo", "Seleção em promoção"),
        ("quais foram os 2 maiores pedidos de 2025", "pedido **7001**"),
        ("como foi a semana", "_Vendas · esta semana_"),
        ("quantos pedidos a loja já teve no total", "**3 pedidos**"),
        ("quanto vendi de guarda-chuva", "“guarda-chuva”"),
    )


async def test_choosing_a_model_keeps_the_size_that_was_named(api, bikes):
    other = {"group_id": "o", "group_name": "Capacete Gavião", "options": {"Tamanho": "M"}}
    await bikes.put("products", product("o", 30_000, name="Capacete Gavião M", **other))

    reply = await last_reply(api, "muda o capacete M pra 429 reais", "Capacete Falcão")

    [card] = blocks_of(reply, "confirm")
    assert [item["id"] for item in (await bikes.read({"id": card["change_id"]}))["sample"]] == ["m"]

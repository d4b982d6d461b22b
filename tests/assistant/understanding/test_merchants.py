"""What a merchant gets in their own words, with no language model."""

import pytest

from balcao.assistant.understanding.merchant.routines import routine_in
from balcao.assistant.understanding.vocabulary import expand, vocabulary
from tests.support.catalogue import Shop, product
from tests.support.chat import Chat, blocks_of
from tests.support.model_server import Reply


@pytest.fixture
async def pet_shop(shop):
    await shop.put("categories", {"id": "1", "name": "Coleiras"})
    collar = {"category_ids": ["1"], "brand": "Patinha", "stock": 4}
    await shop.put(
        "products",
        product("a", 5000, name="Coleira de Couro", options={"Cor": "Preto"}, **collar),
        product("b", 6000, name="Coleira Refletiva", options={"Cor": "Preta"}, **collar),
        product("c", 2000, name="Gancho para coleira", brand="Ferrari Pet", stock=9),
    )
    return shop


def calls(reply):
    return [(c["name"], c["args"]) for c in reply["tool_calls"] if c["name"] != "knowledge_search"]


def choices(reply):
    return [option for block in blocks_of(reply, "choices") for option in block["options"]]


@pytest.mark.only("sqlite")
async def test_every_example_runs_its_intents_tool(api):
    for intent in vocabulary("merchant").intents:
        for example in (each for listed in intent.examples.values() for each in listed[:1]):
            reply = await (await Chat.open(api)).say(example)
            expected = [] if intent.name == "undo" else [intent.tool]  # There is nothing to undo.
            assert [name for name, _args in calls(reply)] == expected, example


async def test_a_question_shows_what_was_understood_and_takes_follow_ups(chat, pet_shop):
    assert "**8**" in (await chat.say("qtas coleiras pretas tenho no estoqe?"))["content"]

    await chat.say("qto vendi da patinha hj")
    await chat.say("e ontem?")
    reply = await chat.say("só no pix")

    asked = {"brand": "Patinha", "period": "yesterday", "payment_methods": ["pix"]}
    assert calls(reply) == [("sales_report", asked)]
    assert reply["content"].startswith("_Vendas · Patinha · ontem · só Pix_")


async def test_a_change_is_completed_by_buttons_and_can_be_undone(chat, pet_shop):
    await chat.say("sobe o preço das coleiras")
    unsure = await chat.say("10")
    assert choices(unsure) == ["10%", "R$ 10"] and not calls(unsure)

    [card] = blocks_of(await chat.say("10%"), "confirm")
    await pet_shop.do("confirm", {"id": card["change_id"]})
    assert await pet_shop.prices() == {"a": 5500, "b": 6600, "c": 2000}

    [card] = blocks_of(await chat.say("desfaz o aumento da patinha"), "confirm")
    await pet_shop.do("confirm", {"id": card["change_id"]})
    assert await pet_shop.prices() == {"a": 5000, "b": 6000, "c": 2000}


@pytest.mark.only("sqlite")
async def test_a_word_that_cannot_be_placed_runs_nothing(api, pet_shop):
    for message in [
        "não aumenta 10% na patinha",
        "aumenta 10% na patinha, na zeedog e na ferrari pet",
        "será que eu baixo 10% nas coleiras?",
        "chegaram 5 coleiras",
        "quanto vendi de aquário ontem?",
        "quanto vendi ontem sem ser no pix?",
        "quanto vendi semana que vem?",
        "quantos pedidos extraviaram ontem?",
        "quantas pessoas entraram no site ontem?",
        "quantos clientes me ligaram ontem?",
        "nenhum preço pode subir mais que 20%",
        "quanto tem no banco?",
        "estoque da bota de couro",
        "quem é o dono da patinha",
        "o gancho tá com 10% de desconto?",
        "vendi um gancho por 25 reais",
        "quanto vendi ontem de manhã",
        "qual produto mais cancelado",
        "quais pedidos ainda precisam rasurar",
        "quanto vendi na shein",
        "o gancho esgotou, atualiza",
        "postei o 7310, codigo QB987654321BR",
        "muda o desconto das coleiras de 15 pra 20",
        "estoque do gancho = -5",
        "qual dos dois deu mais lucro",
        "vlw, por hj é so",
    ]:
        assert calls(await (await Chat.open(api)).say(message)) == [], message


@pytest.mark.only("sqlite")
async def test_a_request_is_read_through_its_story_and_its_shorthand(api, pet_shop):
    order = {"id": "7310", "placed_at": "2026-01-05T12:00:00Z"}
    await pet_shop.put("orders", order | {"items": [{"sku": "a", "quantity": 1, "price_cents": 1}]})
    for message, tool, arguments in [
        (
            "to com o contador e ele quer saber quanto deu ontem",
            "sales_report",
            {"period": "yesterday"},
        ),
        ("fat 30d", "sales_report", {"period": "last_30_days"}),
        ("a dona cida ligou, o 7310 ja foi?", "find_orders", {"number": "7310"}),
        ("qual item tem a maior margem?", "find_products", {"sort": "most_margin"}),
        ("o dolar disparou entao sobe 5% na patinha", "propose_prices", {"percent": 5}),
        ("gancho agora custa vinte e nove e noventa", "propose_prices", {"price_cents": 2990}),
        ("quebrou um gancho", "propose_product_update", {"stock_delta": -1}),
        ("chegou meia dúzia de gancho", "propose_product_update", {"stock_delta": 6}),
        ("o gancho tava 20 agora vai ser 22", "propose_prices", {"price_cents": 2200}),
        ("vendas depois de 10/03/2025", "sales_report", {"first_day": "2025-03-11"}),
        ("vendas de março a junho de 2025", "sales_report", {"first_day": "2025-03-01"}),
        ("o gancho aguenta cão grande, guarda isso", "propose_memory", {"kind": "fact"}),
        ("vendas do último trimestre de 2025", "sales_report", {"first_day": "2025-10-01"}),
        (
            "as vendas caíram de março de 2025 pra abril de 2025?",
            "sales_report",
            {"compare_with": "previous"},
        ),
        ("não despachamos no sábado", "propose_memory", {"kind": "fact"}),
        ("preço do gancho -3 reais", "propose_prices", {"amount_cents": -300}),
        ("um gancho veio rachado, da baixa em 1", "propose_product_update", {"stock_delta": -1}),
        ("vendas de março de 2025 até agora", "sales_report", {"first_day": "2025-03-01"}),
        ("vendas por ano desde sempre", "sales_report", {"first_day": "2026-01-05"}),
        ("quanto faturei no natal de 2025?", "sales_report", {"first_day": "2025-12-25"}),
        ("vendas do mês fechado", "sales_report", {"period": "last_month"}),
        ("quanto vendi ontem porque o contador pediu", "sales_report", {"period": "yesterday"}),
    ]:
        made = calls(await (await Chat.open(api)).say(message))
        assert [name for name, _sent in made] == [tool], message
        assert made[0][1].items() >= arguments.items(), message


async def test_taking_back_a_proposal_undoes_no_older_change(api, pet_shop):
    await pet_shop.apply("product.reprice", percent=10)
    for order, regret in [("gancho por 25 reais", "desfaz isso"), ("oculta o gancho", "volta ele")]:
        chat = await Chat.open(api)
        assert blocks_of(await chat.say(order), "confirm")
        assert calls(await chat.say(regret)) == [], regret
        assert [name for name, _sent in calls(await chat.say("desfaz o aumento"))] == [
            "propose_undo"
        ]


async def test_an_orders_items_are_named_by_the_stores_own_products(chat, pet_shop, stranger):
    await Shop(stranger).put("products", product("a", name="De outra loja"))
    items = [{"product_id": id, "quantity": 2, "price_cents": 1} for id in ("a", "gone")]
    order = {"id": "7310", "placed_at": "2026-01-05T12:00:00Z", "region": "BA"}
    await pet_shop.put("orders", order | {"payment_method": "pix", "items": items})

    said = (await chat.say("pedido 7310"))["content"]

    assert "- 2 x Coleira de Couro\n" in said and said.count("- 2 x") == 2
    assert "Pagamento: Pix. Entrega em BA." in said


@pytest.mark.only("sqlite")
async def test_a_supplier_is_named_and_a_missing_option_groups_nothing(chat, pet_shop):
    hook = product("d", name="Anzol", options={"Número": "4"}, supplier="Atacado Rio Bravo")
    await pet_shop.put("products", hook)

    assert "**Atacado Rio Bravo**" in (await chat.say("quem me fornece o anzol"))["content"]
    arrival = await chat.say("chegou o caminhão da rio bravo, vieram 20 ganchos")
    assert calls(arrival)[0][1]["select"] == {"text": "ganchos"}
    assert (
        calls(await chat.say("o que eu compro da rio bravo"))[0][1]["supplier"] == hook["supplier"]
    )
    assert choices(await chat.say("qual número de coleira sai mais")) == ["Por Cor"]
    assert calls(await chat.say("Por Cor"))[0][1].items() >= {"option": "Cor"}.items()


async def test_a_cancelled_order_awaits_no_payment(chat, pet_shop):
    order = {"placed_at": "2026-01-05T12:00:00Z", "payment_status": "pending"}
    order["items"] = [{"sku": "a", "quantity": 1, "price_cents": 5000}]
    await pet_shop.put("orders", order | {"id": "1"}, order | {"id": "2", "status": "cancelled"})
    for message in ("quem ainda não pagou?", "tem pedido parado esperando pagamento?"):
        [table] = blocks_of(await chat.say(message), "table")
        assert [row[0] for row in table["rows"]] == ["1"], message


async def test_reports_keep_to_a_channel_a_state_and_an_amount(api, pet_shop):
    def order(id, id_of_product, cents, channel, region):
        item = {"product_id": id_of_product, "quantity": 1, "price_cents": cents}
        placed = {"placed_at": "2026-01-05T12:00:00Z", "payment_status": "paid", "items": [item]}
        return placed | {"id": id, "channel": channel, "region": region}

    await pet_shop.put(
        "orders",
        order("1", "a", 150_000, "Loja Física", "SP"),
        order("2", "b", 6000, "Site", "SP"),
        order("3", "c", 120_000, "Site", "RJ"),
    )
    for message, firsts in [
        ("pedidos acima de mil reais", {"1", "3"}),
        ("pedidos de são paulo abaixo de 100 reais", {"2"}),
        ("o que mais vendeu na loja fisica em 05/01/2026", {"Coleira de Couro"}),
        ("o que mais vendeu no site pro rj em 05/01/2026", {"Gancho para coleira"}),
    ]:
        [table] = blocks_of(await (await Chat.open(api)).say(message), "table")
        assert {row[0] for row in table["rows"]} == firsts, message


@pytest.mark.only("sqlite")
async def test_a_passage_answers_its_topic_and_no_question_on_figures(api, knowledge):
    await knowledge.add("## Pergunta: Qual o prazo de entrega?\n## Resposta: Até 7 dias úteis.")
    await knowledge.add("O cupom BEMVINDO dá 10% na primeira compra.")
    await knowledge.add("A embalagem é discreta, sem logotipo.")
    for message, cited in [
        ("quanto tempo demora pra chegar?", 1),
        ("quanto vendi sem cupom", 0),
        ("a embalagem é discreta? a sogra dela mora junto e bisbilhota", 1),
    ]:
        assert len((await (await Chat.open(api)).say(message))["citations"]) == cited, message


def test_a_template_with_many_nested_choices_expands_to_each_phrase_once():
    assert sorted(expand("[bem] (car(o|a)|ok)")) == [
        *("bem cara", "bem caro", "bem ok", "cara", "caro", "ok")
    ]
    assert len(expand(f"({'|'.join(f'w{n}(a|b)' for n in range(40))})")) == 80


def test_a_routines_days_and_time_are_told_from_its_request():
    assert routine_in("toda terça e sexta às 9h30 me manda os cupons ativos por email") == (
        "Os cupons ativos",
        "30 9 * * 2,5",
        False,
    )
    assert routine_in("me avisa qdo algo for acabar") == ("Algo for acabar", "0 8 * * *", True)
    assert routine_in("quanto vendo todo dia?") is None


@pytest.mark.only("sqlite")
async def test_a_new_product_is_known_at_once(chat, pet_shop):
    assert not calls(await chat.say("estoque do arranhador"))
    await pet_shop.put("products", product("d", name="Arranhador Torre", stock=7))
    assert "**7**" in (await chat.say("estoque do arranhador"))["content"]


@pytest.mark.only("sqlite")
async def test_it_stands_in_when_the_provider_is_down_or_the_budget_is_spent(
    api, chat, pet_shop, model_server
):
    await chat.say("oi")  # It uses some tokens.
    model_server.default = Reply(status=503)
    down = await chat.say("estoque do gancho")
    assert "**9**" in down["content"] and "provedor" in down["content"]
    assert down["mode"] == "builtin"

    await api.ai("PUT", "/budget", monthly_tokens=1)
    spent = await chat.say("estoque do gancho")
    assert "**9**" in spent["content"] and "orçamento" in spent["content"]
    await chat.say("escreve um poema", expect=402)

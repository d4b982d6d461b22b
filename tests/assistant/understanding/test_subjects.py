"""A merchant's figure or proposal is about what was meant, or else is not given."""

import re

import pytest

from tests.support.catalogue import product
from tests.support.chat import blocks_of
from tests.support.own_words import check_replies, last_reply, order

pytestmark = pytest.mark.only("sqlite")

IN_FULL = "Pode perguntar por inteiro?"


def variant(id, cents, model, stock, **options):
    name = " ".join([model, *options.values()])
    shared = {"group_id": model, "group_name": model, "cost_cents": cents // 2}
    return product(id, cents, name=name, options=options, stock=stock, **shared)


@pytest.fixture
async def tools(shop):
    await shop.put("categories", {"id": "1", "name": "Lixas"}, {"id": "2", "name": "Peças"})
    await shop.put(
        "products",
        variant("a", 30_000, "Furadeira Toro", 3, Voltagem="127V"),
        variant("b", 30_000, "Furadeira Toro", 8, Voltagem="220V"),
        variant("c", 1_000, "Cola Forte", 40, Peso="100g"),
        variant("d", 4_000, "Cola Forte", 7, Peso="500g"),
        variant("e", 2_000, "Avental Lona", 6, Cor="Azul", Tamanho="P"),
        variant("f", 2_000, "Avental Lona", 9, Cor="Azul", Tamanho="M"),
        variant("g", 1_500, "Luva Raspa", 2, Tamanho="M"),
        product("h", 300, name="Lixa Grão 220", category_ids=["1"], brand="Giro", stock=90),
        product("i", 9_000, name="Mandril 1370", category_ids=["2"], stock=12),
        product("j", 500, name="Tampa Plástica", supplier="Plásticos do Pará"),
        product("k", 2_500, name="Balde com Tampa", supplier="Plásticos Rio Claro", stock=4),
        product("l", 3_000, name="Castanha do Pará"),
        product("m", 2_800, name="Castanha de Caju"),
    )
    await shop.put("promotions", {"id": "1", "name": "Obra", "discount_pct": 20, "brand": "Giro"})
    await shop.put(
        "orders",
        order("7001", "2025-10-10", "a", 30_000, channel="Site", region="RJ"),
        order("7002", "2025-11-05", "c", 1_000, channel="Mercado Livre", region="BA"),
        order("7003", "2025-11-20", "c", 1_000, channel="Site", region="RJ"),
        order("7004", "2025-12-20", "h", 300, channel="Site", region="RJ", discount_cents=50),
    )
    return shop


async def proposed(api, shop, *messages):
    """The ids of the products that the last reply's proposals would change, with the new values."""
    blocks = blocks_of(await last_reply(api, *messages), "confirm")
    changes = [await shop.read({"id": block["change_id"]}) for block in blocks]
    items = (item for change in changes for item in change["sample"])
    return {i["id"]: i["after"].get("price_cents", i["after"].get("stock")) for i in items}


async def test_a_follow_up_is_about_the_same_product_or_the_one_that_came_first(api, tools):
    await check_replies(
        api,
        ("lucro da cola em 2025", "quantas unidades foram", "cola · 1 de jan. de 2025"),
        ("vendas de cola em 2025", "e furadeira, quantas?", "**1 unidade**"),
        ("qual produto mais vendeu em 2025", "quantas sobraram dele?", "estoque: **47**"),
        ("qual produto mais vendeu em 2025", "quantas sobraram dele?", "_Produtos · Cola Forte_"),
        ("qual produto mais vendeu em 2025", "o primeiro aí tem estoque?", "estoque: **47**"),
        ("qual o produto mais barato", "já vendeu algum?", "_Vendas · Lixa Grão 220 ·"),
        ("qual o produto mais barato", "vendi quantas dele em 2025?", "Lixa Grão 220 ·"),
        ("vendas de cola em outubro de 2025", "em novembro de 2025 melhorou?", "Vendas · cola"),
        ("qual estado comprou mais em 2025", "e o segundo?", "segundo lugar: **BA**"),
        ("vendas de dezembro de 2025", "e no mês anterior", "**2 pedidos**"),
        ("pedidos de novembro de 2025", "qual foi o mais alto deles", "maiores primeiro"),
        ("deixa a luva 5 reais mais cara", "a margem fica em quanto?", "sairia por **R$ 20,00**"),
        ("promo de 10% na giro, chama de Feirão", "melhor 15", "“Feirão”: 15%"),
        ("qual o desconto que está na giro", "O desconto é de **20%**"),
        ("qual o desconto da promoção da giro?", "baixa pra 10", "Substitui Obra"),
    )


async def test_a_follow_up_that_has_lost_its_subject_gets_no_figure_of_the_whole_store(api, tools):
    await check_replies(
        api,
        ("qual foi o melhor dia de 2025", "o que saiu nesse dia?", IN_FULL),
        ("quantos xilofones tenho", "e quantos saíram em 2025", IN_FULL),
        ("vendas de 2025", "quantas tem do M?", IN_FULL),
    )


@pytest.mark.parametrize(
    "messages",
    [
        ("esconde as furadeiras", "não pera, só a 127"),
        ("esconde as furadeiras", "deixa só a 127 aparecendo"),
        ("esconde a cola", "não, deixa a 500g aparecendo"),
        ("a furadeira 220 acabou?", "e a 127"),
        ("zera a luva", "opa era o mandril, a luva deixa"),
    ],
)
async def test_naming_what_to_spare_or_ask_about_sets_no_price_and_spoils_nothing(
    api, tools, messages
):
    reply = await last_reply(api, *messages)
    assert not re.search(r"R\$ 127|Desativar 1 produto \(cola|2 produtos para 0", reply["content"])


async def test_a_question_of_its_own_takes_nothing_from_the_last_one(api, tools):
    await check_replies(
        api,
        ("estoque da cola", "quem é meu melhor cliente", "_Vendas · últimos 12 meses"),
        ("pedido 7001", "tem boleto esperando pagamento?", "aguardando pagamento · só boleto"),
        ("vendas de cola em 2025", "o que as pessoas mais pesquisam no site", "Não encontrei nada"),
    )


async def test_a_word_that_is_what_is_asked_is_never_dropped(api, tools):
    for message in [
        "quanto pesa o avental lona",
        "quais pedidos tiveram cola",
        "qual funcionário vendeu mais",
        "quem separou o pedido 7001?",
        "vendi a luva raspa aqui no balcão",
        "vendas do natal de 2025",
        "a rio claro tem balde pronta entrega?",
        "onde acho fornecedor de cola mais barato",
        "quanto a giro vai me cobrar na tabela nova",
        "cola vende mais que outra?",
        "gera a segunda via do boleto do 7001",
    ]:
        assert "R$" not in (await last_reply(api, message))["content"], message
    await check_replies(
        api,
        ("faturamento de outbro de 2025", "outubro de 2025"),
        ("show me today's orders", "hoje"),
        ("vendas out-dez de 2025", "**4 pedidos**"),
        ("quanto vendi de giro em 2025", "Vendas · Giro"),
        ("peça ou lixa, o que vendeu mais em 2025", "**Lixas** fica à frente de Peças"),
        ("vendas do site em 2025, sem contar mercado livre", "**3 pedidos**"),
        ("qual o menor pedido de 2025", "pedido **7004**"),
        ("quantas colas tenho", "Cola Forte 100g: 40; Cola Forte 500g: 7"),
        ("quanto dei de desconto em 2025", "**R$ 0,50** de descontos"),
        ("vendas da semana da black de 2025", "24 de nov. de 2025 a 30 de nov. de 2025"),
        ("vendas de natal, de 1 a 24/12/2025", "**1 pedido**"),
        ("quanto vendi de cola e quanto de lixa em 2025", "cola · 1 de jan. de 2025"),
        ("me avisa quando a luva for acabar", "O estoque de luva vai acabar?"),
        ("quero queimar o mandril, coloca 49,90", "por R$ 49,90"),
        ("cupom pra Dede, DEDE7, 7%, não divulga", "7% de desconto em 13 produtos"),
        ("toda terça 10% na luva", "não se repete toda semana"),
        ("aos sábados, 10% nas lixas", "não se repete toda semana"),
        ("preço promocional de 79,90 no mandril", "por R$ 79,90"),
        ("faturamento no mês anterior", "_Vendas · mês passado_"),
        ("estoque do 1370", "estoque: **12**"),
        ("a furadeira 220 tem quantas?", "estoque: **8**"),
    )


@pytest.mark.parametrize(
    ("messages", "changed"),
    [
        (["sobe 10% em tudo da Giro"], {"h": 330}),
        (["a giro reajustou, sobe tudo 10%"], {"h": 330}),
        (["fui contar a luva e só achei 5 acerta aí"], {"g": 5}),
        (["baixa de vez 10% no preço do mandril"], {"i": 8_100}),
        (["põe o avental azul a 25,00, só o P"], {"e": 2_500}),
        (["põe a furadeira de 127 a 279,90"], {"a": 27_990}),
        (["muda a cola de 40,00 pra 45,00"], {"d": 4_500}),
        (["muda a cola pequena pra 12,00"], {"c": 1_200}),
        (["sobe a luva pra 19,90", "pensando bem 17,90"], {"g": 1_790}),
        (["deixa a luva 2 reais mais barata", "pensando bem deixa 12,90"], {"g": 1_290}),
        (["contei agora e a luva tem 5, corrige"], {"g": 5}),
        (["luva 16,90 e mandril 95,00, atualiza os dois"], {"g": 1_690, "i": 9_500}),
        (["chegaram 4 luvas e 3 lixas"], {"g": 6, "h": 93}),
        (["zera o estoque do M"], {}),
        (["deixa a luva no mesmo preço do mandril"], {"g": 9_000}),
        (["iguala o preço da cola 100g com o da 500g"], {"c": 4_000}),
        (["quebrou uma luva, baixa 1"], {"g": 1}),
        (["zera a luva", "pera, deixa 1"], {"g": 1}),
        (["estoque da furadeira", "coloca 10 na 127v"], {"a": 10}),
        (["baixa 5 reais no avental", "só no P, o M deixa como tá"], {"e": 1_500}),
        (["esconde a luva até o mandril"], {}),
        (["muda a luva pra 1,19", "opa 11,90 kkk"], {"g": 1_190}),
        (["luva e mandril, estoque dos 2"], {}),
        (["a lixa na verdade só tem 1, as outras mofaram"], {"h": 1}),
        (["sobe 10% a tampa"], {"j": 550}),
        (["reajusta a castanha do pará em 10%"], {"l": 3_300}),
    ],
)
async def test_a_change_reaches_only_what_was_named(api, tools, messages, changed):
    assert await proposed(api, tools, *messages) == changed


async def test_telling_that_a_product_sold_out_offers_to_zero_its_stock(api, tools):
    told = "acabou a luva, vendi tudo na feira"
    [choices] = blocks_of(await last_reply(api, told), "choices")

    assert await proposed(api, tools, told, choices["options"][0]) == {"g": 0}


async def test_the_stores_own_idea_of_low_stock_is_used(api, tools):
    [memory] = blocks_of(await last_reply(api, "anota aí: estoque baixo é menos de 8"), "memory")
    await check_replies(api, ("o que está com estoque baixo?", "estoque de até 5"))

    await api.call(
        "POST", f"/admin/intelligence/memory-suggestions/{memory['suggestion_id']}/accept"
    )

    await check_replies(api, ("o que está com estoque baixo?", "estoque de até 7"))


async def test_an_order_to_leave_a_brands_prices_alone_is_a_rule(api, tools):
    await check_replies(api, ("nunca mexe no preço da Giro", "Nenhuma mudança de preço"))


async def test_numbers_and_verbs_are_read_as_they_are_spoken(api, tools):
    assert await proposed(api, tools, "bota o mandril por cento e nove e noventa") == {"i": 10_990}
    assert await proposed(api, tools, "+12 luva") == {"g": 14}
    assert await proposed(api, tools, "tem luva?", "joga 10 la") == {"g": 10}
    await check_replies(
        api,
        ("cade o pedido sete mil e dois", "Pedido **7002**"),
        ("mostra os pedidos de 5/11/2025 p eu conferir", "Pedido **7002**"),
        ("tem pedido sem envia?", "pagos e não enviados"),
        ("o mandril ta saino por quanto", "R$ 90,00"),
        ("vendas de outubro de 2025", "e no mês seguinte?", "_Vendas · novembro de 2025_"),
        ("vendas do dia 1º ao dia 15 de novembro de 2025", "1 pedido"),
        ("qual a margem da furadeira mais cara", "margem de **50"),
        ("quantos modelos eu tenho?", "Encontrei **10 modelos**. Variações ao todo: 13."),
        ("tem cola de 100?", "e de 500?", "estoque: **7**"),
        ("faz um cupom OBRA15 de 15%", "só acima de 200", "a partir de R$ 200,00"),
        ("me avisa quando a luva tiver menos de 5", "luva com estoque abaixo de 5"),
    )

"""Requests as merchants type them, each with the call that answers it."""

import pytest
from sqlalchemy import update

from balcao.commerce.models import Product
from balcao.commerce.terms import SellingTerms, save_selling_terms
from tests.commerce.reports.conftest import column, local
from tests.support.catalogue import Shop, product
from tests.support.chat import blocks_of


async def test_orders_and_revenue(ask):
    today, _ = await ask("Quantos pedidos entraram hoje?", "sales_report", period="today")
    assert today == {
        "period": "04/11/2026",
        "orders_known_until": "2026-11-04 22:45",
        "totals": {
            "orders": 2,
            "revenue": "R$ 835,00",
            "average_order": "R$ 417,50",
            "paid_orders": 1,
            "paid_revenue": "R$ 815,00",
            "awaiting_payment_orders": 1,
            "awaiting_payment": "R$ 20,00",
            "refunded": "R$ 0,00",
            "orders_with_refunds": 0,
            "cancelled_orders": 1,
            "failed_payment_orders": 0,
            "fully_refunded_orders": 0,
        },
    }

    request = "qto vendi no fds? só o q foi pago"
    weekend, _ = await ask(request, "sales_report", period="weekend", paid_only=True)
    assert weekend["period"] == "31/10/2026 a 01/11/2026"
    assert (weekend["totals"]["orders"], weekend["totals"]["revenue"]) == (2, "R$ 1.300,00")

    request = "e por mês, só calçados?"
    months, _ = await ask(
        request, "sales_report", first_day="2026-08-01", group_by="month", category_id="calcados"
    )
    assert column(months["groups"], "name", "units", "revenue") == [
        ("ago. 2026", 0, "R$ 0,00"),
        ("set. 2026", 1, "R$ 20,00"),
        ("out. 2026", 5, "R$ 1.620,00"),
        ("nov. 2026", 8, "R$ 920,00"),
    ]
    assert (months["totals"]["units"], months["totals"]["orders"]) == (14, 7)


async def test_best_sellers_beside_the_same_days_of_last_month(ask, api):
    orders = [("a", "10-02T10:00", "meia", 1), ("b", "10-04T22:00", "t40", 4)]
    await Shop(api).put(
        "orders",
        *(
            {"id": id, "placed_at": local(at)}
            | {"items": [{"sku": sku, "quantity": units, "price_cents": 40000}]}
            for id, at, sku, units in [*orders, ("later", "10-04T23:00", "meia", 9)]
        ),
    )
    request = "quais os 10 mais vendidos do mes? compara com o mes passado"
    options = {"period": "this_month", "compare_with": "previous"}
    found, reply = await ask(request, "sales_report", group_by="product", **options)

    assert column(found["groups"], "name", "units", "earlier_units", "units_change_pct") == [
        ("Meia", 6, 1, 500.0),
        ("Tênis Leve", 2, 4, -50.0),
    ]
    assert found["compared_with"]["period"] == "01/10/2026 a 04/10/2026, até 22:45"
    [chart], [table] = blocks_of(reply, "chart"), blocks_of(reply, "table")
    assert [series["values"] for series in chart["series"]] == [[6, 2], [1, 4]]
    assert table["rows"][1] == ["Tênis Leve", 2, 80000, 4, 160000]

    for group_by, names in {
        "variant": ["Tênis Leve 38", "Meia"],
        "brand": ["Nike", "—"],
        "category": ["Calçados > Tênis", "Calçados"],
        "payment_method": ["Pix", "Cartão de crédito", "Boleto"],
    }.items():
        found, _ = await ask("e?", "sales_report", group_by=group_by, rank_by="revenue", **options)
        assert [group["name"] for group in found["groups"]] == names


async def test_orders_that_need_attention(ask):
    request = "tem pedido pago parado sem enviar a mais de 2 dias uteis?"
    late, reply = await ask(request, "find_orders", unshipped_over_business_days=2)
    # Order 8 was paid on Friday: with the holiday, only two business days have passed.
    assert column(late["orders"], "number", "paid_at") == [("9", "2026-10-29 23:00")]
    assert blocks_of(reply, "table")[0]["rows"][0][-2:] == ["Não enviado", 40000]

    lapsed, _ = await ask(
        "qtos pix e boleto venceram ontem sem pagar",
        "find_orders",
        period="yesterday",
        dated_by="payment_due",
        payment="unpaid",
        payment_methods=["pix", "boleto"],
    )
    assert sorted(column(lapsed["by_payment_method"], "payment_method", "count", "total")) == [
        ("boleto", 1, "R$ 20,00"),
        ("pix", 1, "R$ 400,00"),
    ]

    one, _ = await ask("oq tem no pedido #5", "find_orders", number="#5")
    assert column(one["orders"][0]["items"], "quantity", "price") == [(3, "R$ 400,00")]


async def test_stock_and_margins(ask):
    request = "oq vai acabar essa semana? me fala por tamanho"
    ending, _ = await ask(request, "find_products", runs_out_within_days=7)
    sizes, _ = await ask("e?", "find_products", runs_out_within_days=7, option="tamanho")
    assert column(ending["products"], "sku", "recently_sold", "days_of_stock") == [("T38", 5, 6)]
    assert column(sizes["groups"], "name", "count", "stock") == [("38", 1, 1)]

    request = "qto tem da cad-erg-01 preta"
    chair, _ = await ask(request, "find_products", skus=["cad-erg-01"], text="preta")
    assert column(chair["products"], "stock", "paid_price", "cost") == [(7, "R$ 800,00", "unknown")]

    request = "tem algo q to vendendo abaixo do custo?"
    losing, _ = await ask(request, "find_products", margin_below_pct=0, active=True)
    assert column(losing["products"], "sku", "paid_price", "cost") == [
        ("MEIA", "R$ 19,00", "R$ 25,00"),
        ("T40", "R$ 360,00", "R$ 370,00"),
    ]
    assert losing["not_checked_because_cost_is_unknown"] == 1

    known, _ = await ask("quais categorias de calçado?", "store_overview", containing="calcado")
    assert column(known["categories"], "id") == [("calcados",), ("tenis",)]
    assert (known["products"], known["option_names"]) == (5, ["Tamanho"])


async def test_products_by_exception_promotion_sales_and_cost(ask):
    for request, filters, skus in [
        (
            "oq tenho fora calçados?",
            {"except_category_ids": ["calcados"]},
            "CAD-ERG-01 CAD-ERG-010",
        ),
        ("oq tá em promoção?", {"on_sale": True}, "CAD-ERG-01 MEIA T38 T40"),
        ("e oq não tá?", {"on_sale": False}, "CAD-ERG-010"),
        ("oq não vende há 30 dias?", {"unsold_days": 30}, "CAD-ERG-010"),
        ("e há 5?", {"unsold_days": 5, "on_sale": True}, "CAD-ERG-01 T40"),
        ("quais tão sem custo?", {"has_cost": False}, "CAD-ERG-01"),
        ("onde tenho mais de 5?", {"min_stock": 6, "has_cost": True}, "T40"),
    ]:
        found, _ = await ask(request, "find_products", **filters)
        assert " ".join(sorted(each["sku"] for each in found["products"])) == skus, request


async def test_coupons_and_promotions(ask):
    coupon, _ = await ask("o cupom volta10 tá ativo?", "find_offers", kind="coupon", text="volta10")
    assert column(coupon["offers"], "code", "state", "min_order", "stacks", "times_used") == [
        ("VOLTA10", "running", "R$ 199,00", False, 1)
    ]

    every, _ = await ask("como estão as promoções?", "find_offers", kind="promotion")
    assert every["by_state"] == {"running": 3, "expired": 1}

    ended, _ = await ask("até qdo foi a inverno?", "find_offers", kind="promotion", text="inverno")
    assert column(ended["offers"], "ends_at") == [("2026-07-31 23:59",)]

    typo, _ = await ask("tem promo na nyke?", "find_offers", kind="promotion", brand="nyke")
    assert "Nike" in typo["error"]

    request = "qtas promo ficaram acima de 300"
    dear, _ = await ask(
        request, "find_offers", kind="promotion", state="running", price_above_cents=30000
    )
    assert column(dear["offers"], "name") == [("Semana Nike",), ("Cadeira",)]


async def test_a_figure_says_what_it_leaves_out(ask, api):
    # The SKU is another product's id, and no product's SKU.
    item = {"sku": "77", "name": "Brinde", "quantity": 4, "price_cents": 100}
    states = {"payment_status": "paid", "fulfilment_status": "shipped"}
    await Shop(api).put("products", product("77", brand="Flex"))
    await Shop(api).put(
        "orders", {"id": "x", "placed_at": "2026-11-04T10:00:00-03:00", "items": [item], **states}
    )

    nike, _ = await ask("qto vendi de nike hj", "sales_report", brand="nike")
    brands, _ = await ask("e por marca?", "sales_report", group_by="brand")
    paid, _ = await ask("qto caiu hj", "sales_report", dated_by="paid")
    sent, _ = await ask("qtos enviei hj", "find_orders", period="today", dated_by="shipped")
    idle, _ = await ask("oq ta encalhado", "find_products", unsold_days=30)
    none, _ = await ask("e no ano passado?", "sales_report", period="last_year")

    assert (nike["totals"]["units"], nike["units_left_out_for_matching_no_product"]) == (2, 4)
    assert column(brands["groups"], "name", "units") == [("—", 5), ("Nike", 2)]
    assert paid["left_out_for_having_no_paid_date"] == 1
    assert (sent["count"], sent["left_out_for_having_no_shipped_date"]) == (0, 1)
    assert idle["units_sold_that_match_no_product"] == 4
    assert "totals" not in none and "começam em 01/09/2026" in none["notice"]


async def test_a_mistaken_call_tells_the_model_what_to_change(ask):
    for arguments, cause in [
        ({"brand": "nyke"}, "Nike"),
        ({"text": "cadeira preto"}, "Nenhum produto tem todas as palavras"),
        ({"first_day": "2026-11-03", "last_day": "2026-11-01"}, "antes do primeiro"),
        ({"period": "this_year", "group_by": "day"}, "62 linhas"),
    ]:
        refusal, _ = await ask("quanto vendi?", "sales_report", **arguments)
        assert cause in refusal["error"]


async def test_every_saved_question_runs_with_no_model(shop, api, chat):
    replies = {}
    for shortcut in (await api.call("GET", "/admin/intelligence/shortcuts"))["shortcuts"]:
        replies[shortcut["id"]] = (await chat.say(shortcut["text"]))["content"]

    assert "Hoje: **2 pedidos**, somando R$ 835,00. 1 deles aguarda" in replies["orders_today"]
    assert "Pedido **9**, de R$ 400,00: pago, não enviado" in replies["late_shipments"]
    assert "**2 produtos**. 1 produto está sem custo" in replies["below_cost"]
    assert "```vi:chart" in replies["sales_by_day"]


@pytest.mark.only("sqlite")
@pytest.mark.parametrize("orders_an_item", [0, 1000])
async def test_a_products_sales_are_the_same_by_either_way(ask, monkeypatch, orders_an_item):
    monkeypatch.setattr("balcao.commerce.reports.sales._ORDERS_AN_ITEM", orders_an_item)
    asked = {"period": "this_month", "category_id": "calcados", "group_by": "product"}

    found, _ = await ask("e só calçados?", "sales_report", **asked)

    assert column(found["groups"], "name", "units") == [("Meia", 6), ("Tênis Leve", 2)]
    assert (found["totals"]["units"], found["totals"]["revenue"]) == (8, "R$ 920,00")


async def test_a_ranked_model_has_its_link_and_description_for_writing_copy(ask, api):
    best = {"period": "this_year", "group_by": "product", "rank_by": "revenue"}
    ranking, _ = await ask("mais vendidos?", "sales_report", **best)
    ids = [ranking["groups"][0]["id"]]
    found, _ = await ask("e o link?", "find_products", ids=ids, pages=True)
    assert found["count"] == 2 and found["pages"] == [{"name": "Tênis Leve"}]
    assert "Link de um produto" in found["missing_links"]

    async with api.actor.write() as db:
        await save_selling_terms(db, SellingTerms(product_url="https://loja.test/p/{handle}/"))
        await db.execute(update(Product).values(description="Sola de borracha."))
    found, _ = await ask("e agora?", "find_products", ids=ids, pages=True)
    [page] = found["pages"]
    assert page["link"] == "https://loja.test/p/t/" and "Sola de borracha." in page["description"]
    assert "missing_links" not in found

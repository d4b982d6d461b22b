"""Net sales, profit, stock and the other figures that a shop runs on, worked out by hand."""

import io

import pytest
from python_calamine import CalamineWorkbook

from tests.commerce.reports.conftest import column, local
from tests.support.catalogue import Shop, product
from tests.support.chat import blocks_of

NOVEMBER = {"first_day": "2026-11-01", "last_day": "2026-11-30"}
PRICES = {"vp": 20000, "vm": 20000, "bolsa": 10000, "cinto": 5000}
ANA, BIA = {"email": "ana@example.com"}, {"email": "bia@example.com"}


def order(id, at, *bought, **fields):
    items = [{"product_id": each, "quantity": n, "price_cents": PRICES[each]} for each, n in bought]
    return {"id": id, "placed_at": local(at), "payment_status": "paid", "items": items, **fields}


def dress(id, size, **fields):
    model = {"group_id": "v", "group_name": "Vestido", "supplier": "Fio", "tags": ["Verão"]}
    return product(id, price_cents=20000, options={"Tamanho": size}, **model, **fields)


@pytest.fixture
async def boutique(api, stranger, travel):
    travel(local("12-01T10:00"))
    for shop in (Shop(api), Shop(stranger)):
        await shop.put(
            "products",
            dress("vp", "P", cost_cents=8000, stock=0),
            dress("vm", "M", cost_cents=8000, stock=5),
            product("bolsa", name="=1+1", sku="007", price_cents=10000, cost_cents=None, stock=3),
            product("cinto", name="<r>Cinto</r>", price_cents=5000, cost_cents=1000, stock=-1),
        )
        coupon = {"coupon_code": "JU", "discount_cents": 5000, "shipping_cents": 2000}
        await shop.put(
            "orders",
            order("0", "10-01T10:00", ("vm", 1), buyer=ANA | {"document": "529.982.247-25"}),
            order("1", "11-02T23:30", ("vp", 2), ("bolsa", 1), buyer=ANA, channel="Site", **coupon),
            order("2", "11-03T09:00", ("vm", 1), refunded_cents=5000, buyer=BIA, channel="Site"),
            order("3", "11-09T23:00", ("bolsa", 1), payment_status="pending", channel="Insta"),
            order("4", "11-10T09:00", ("cinto", 9), payment_status="refunded", buyer=BIA),
            order("5", "11-10T09:00", ("cinto", 8), payment_status="failed"),
            order("6", "11-10T09:00", ("cinto", 7), status="cancelled"),
        )
    return Shop(api)


@pytest.fixture
def sales(boutique, ask_model):
    async def ask(**arguments):
        return (await ask_model("e em novembro?", "sales_report", **NOVEMBER, **arguments))[0]

    return ask


async def test_sales_are_net_in_totals_and_rankings(sales):
    found = await sales(group_by="variant")
    totals = found["totals"]
    assert column([totals], "orders", "revenue", "awaiting_payment", "refunded") == [
        (3, "R$ 720,00", "R$ 100,00", "R$ 500,00")
    ]
    assert {totals[f"{name}_orders"] for name in ("cancelled", "failed_payment")} == {1}
    assert column(found["groups"], "id", "units", "revenue") == [
        ("vp", 2, "R$ 360,00"),
        ("bolsa", 2, "R$ 190,00"),
        ("vm", 1, "R$ 150,00"),
    ]

    returned = await sales(group_by="product", rank_by="refunds", limit=2)
    assert column(returned["groups"], "id", "units", "refunded", "refunded_units") == [
        ("cinto", 0, "R$ 450,00", 9),
        ("model:v", 3, "R$ 50,00", 0),
    ]
    coupon = (await sales(coupon_code="ju"))["totals"]
    assert column([coupon], "revenue", "revenue_without_freight") == [("R$ 470,00", "R$ 450,00")]


async def test_profit_is_on_the_cost_at_the_time_of_sale(sales, boutique):
    names = ("gross_profit", "margin_pct", "revenue_with_unknown_cost")
    await boutique.put("products", dress("vp", "P", cost_cents=15000))
    found = await sales(group_by="channel", rank_by="profit")
    assert column([found["totals"]], *names) == [("R$ 270,00", 52.9, "R$ 190,00")]
    assert column(found["groups"], "name", "orders", "average_order", *names) == [
        ("Site", 2, "R$ 310,00", "R$ 270,00", 52.9, "R$ 90,00"),
        ("Insta", 1, "R$ 100,00", None, None, "R$ 100,00"),
    ]

    # Costs often come in a later file than the orders.
    await boutique.put("products", product("bolsa", cost_cents=4000))
    totals = (await sales(include=["profit"]))["totals"]
    assert column([totals], *names) == [("R$ 380,00", 54.3, "R$ 0,00")]


async def test_sales_by_size_time_and_buyer(sales):
    sizes = await sales(option="tamanho", tag="verao")
    assert column(sizes["groups"], "name", "units") == [("P", 2), ("M", 1)]
    days, hours = await sales(group_by="weekday"), await sales(group_by="hour")
    assert column(days["groups"], "name", "orders") == [("segunda-feira", 2), ("terça-feira", 1)]
    assert column(hours["groups"], "name", "orders") == [("09:00", 1), ("23:00", 2)]

    best = await sales(group_by="buyer", rank_by="revenue", include=["repeat_buyers"])
    assert column(best["groups"], "name", "revenue") == [
        ("Cliente do pedido 1", "R$ 470,00"),
        ("Cliente do pedido 2", "R$ 150,00"),
    ]
    assert column([best["buyers"]], "buyers", "repeat_buyers", "orders_with_unknown_buyer") == [
        (2, 1, 1)
    ]
    assert "Verão" in (await sales(tag="veroa"))["error"]
    assert "Tamanho" in (await sales(option="cor"))["error"]


async def test_stock_value_gaps_in_sizes_and_what_to_order(boutique, ask_model):
    stock, _ = await ask_model("quanto vale o estoque?", "find_products")
    assert column([stock], "stock", "stock_cost", "stock_with_unknown_cost") == [
        (8, "R$ 400,00", 3)
    ]

    gaps, _ = await ask_model(
        "grade furada?", "find_products", supplier="fio", max_stock=0, group_by="product"
    )
    assert column(gaps["groups"], "name", "matching", "of_variants") == [("Vestido", ["P"], 2)]

    like_then = {"pace_from": "2026-11-02", "pace_to": "2026-11-03", "runs_out_within_days": 13}
    rows, _ = await ask_model("o que repor?", "find_products", sort="supplier", **like_then)
    totals, _ = await ask_model("e no total?", "find_products", group_by="supplier", **like_then)
    assert column(rows["products"], "id", "to_order") == [("vp", 13), ("vm", 2), ("bolsa", 4)]
    assert column(totals["groups"], "name", "order_cost", "to_order_with_unknown_cost") == [
        ("Fio", "R$ 1.200,00", 0),
        ("", "R$ 0,00", 4),
    ]


async def test_a_ranking_can_be_paged_and_changed_at_once(sales, ask_model):
    pages = [await sales(group_by="product", limit=1, offset=offset) for offset in range(3)]
    ids = [group["id"] for page in pages for group in page["groups"]]
    assert (ids, {page["group_count"] for page in pages}) == (["model:v", "bolsa"], {2})

    for select, count in [({"ids": ids}, 3), ({"tag": "verão"}, 2)]:
        terms = {"name": "Top", "discount_pct": 15, "select": select}
        _, reply = await ask_model("15% nesses", "propose_promotion", **terms)
        assert column(blocks_of(reply, "confirm"), "total") == [(count,)]


async def test_a_table_downloads_whole_with_text_as_text(boutique, ask_model, api, travel):
    async def workbook(tool, **arguments):
        _, reply = await ask_model("exporta", tool, limit=1, **arguments)
        travel("2027-01-05T10:00-03:00")
        response = await api.get(api.base_url.join(blocks_of(reply, "table")[0]["download"]))
        book = CalamineWorkbook.from_filelike(io.BytesIO(response.content))
        header, *rows = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
        return [dict(zip(header, row, strict=True)) for row in rows]

    sold = await workbook("sales_report", period="last_month", group_by="variant")
    assert column(sold, "Unidades", "Faturamento") == [(2, 360), (2, 190), (1, 150)]
    products = await workbook("find_products", sort="cheapest")
    assert len(products) == 4
    assert column(products[:2], "Produto", "Custo") == [("<r>Cinto</r>", 10), ("=1+1", "")]
    assert products[1]["SKU"] == "007"
    assert len(await workbook("find_orders")) == 7

    for arguments in ("[", '{"color": 1}'):
        query = {"report": "find_products", "arguments": arguments}
        refused = await api.get("/admin/intelligence/download", params=query)
        assert refused.status_code == 400

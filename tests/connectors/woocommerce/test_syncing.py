import asyncio
from datetime import timedelta

import pytest
from starlette.responses import Response

from balcao.core.models import now
from tests.support.every_table import rows_of_store
from tests.support.platforms import error_page, shows
from tests.support.woocommerce import on_requests


@pytest.mark.parametrize("lists_variations", [True, False])
async def test_the_catalogue_is_mirrored(live, woo, lists_variations):
    woo.lists_variations = lists_variations
    home = woo.category("Casa &amp; Cozinha")
    pans = woo.category("Panelas", home)
    parent, (small, shared, unpriced) = woo.variable(
        "Panela", ["89.9", "120", ""], brand="Black &amp; Decker", category=pans
    )
    woo.edit(parent, description="<p>Boa &amp; <b>forte</b></p>")
    woo.edit(small, manage_stock=True, stock_quantity=3, cost_of_goods_sold={"total_value": 40.1})
    woo.edit(small, sale_price="79.9", date_on_sale_to_gmt="2090-01-01T02:59:59")
    woo.edit(shared, manage_stock="parent", stock_quantity=9, cost_of_goods_sold={"total_value": 0})
    brand = [{"name": "Marca", "options": ["Tramontina"]}]
    draft = woo.product("Faca", "10", status="draft", attributes=brand, stock_status="outofstock")
    odd = woo.product("Estranho", "sob consulta")
    woo.product("Kit", type="grouped"), woo.product("Lixo", "1", status="trash")

    shown = await live.connect()

    products = await live.all("products")
    assert products.keys() == {small, shared, draft}
    shows(products[small], name="Panela - 16", group_id=parent, options={"Tamanho": "16"})
    shows(products[small], brand="Black & Decker", category_ids=[pans], description="Boa & forte")
    shows(products[small], price_cents=8990, cost_cents=4010, stock=3, active=True)
    shows(products[shared], cost_cents=None, stock=None)
    shows(products[draft], brand="Tramontina", active=False, stock=0)
    shows((await live.all("categories"))[home], name="Casa & Cozinha")
    sale = (await live.all("promotions"))[f"sale:{small}"]
    shows(sale, price_cents=7990, ends_at="2090-01-01T03:00:00Z")
    assert [each["id"] for each in shown["left_out"]] == [unpriced, odd]

    woo.edit(unpriced, regular_price="150"), woo.edit(small, sale_price=""), woo.edit(parent)
    assert [each["id"] for each in (await live.sync())["left_out"]] == [odd]
    assert await live.all("promotions") == {}


async def test_coupons_reach_what_they_reach_on_the_platform(live, woo):
    pans = woo.category("Panelas")
    parent, (small, large) = woo.variable("Panela", ["50", "60"], category=pans)
    knife, fork = woo.product("Faca", "10"), woo.product("Garfo", "5")
    percent = {"discount_type": "percent", "amount": "10.00"}
    plain = woo.add("coupons", code="dez", amount="10.00", minimum_amount="199.00")
    by_category = woo.add("coupons", code="a", product_categories=[int(pans)], **percent)
    either = woo.add(
        "coupons", code="b", product_ids=[int(knife)], product_categories=[int(pans)], **percent
    )
    all_but = woo.add("coupons", code="c", excluded_product_ids=[int(parent)], **percent)
    used_up = woo.add("coupons", code="d", usage_limit=1, usage_count=1, **percent)
    woo.add("coupons", code="nada")
    freight = woo.add("coupons", code="frete", free_shipping=True, usage_limit=50)

    await live.connect()

    coupons = {id: await live.get(f"coupons/{id}") for id in await live.all("coupons")}
    assert len(coupons) == 6
    shows(coupons[freight], free_shipping=True, max_uses=50, amount_cents=None)
    shows(coupons[plain], amount_cents=1000, min_order_cents=19900, stacks=True, product_ids=None)
    shows(coupons[by_category], discount_pct=10, category_id=pans)
    shows(coupons[either], product_ids=[small, large, knife])
    shows(coupons[all_but], product_ids=[knife, fork])
    shows(coupons[used_up], active=False)


async def test_orders_come_without_the_buyer(live, woo, runtime):
    parent, (small,) = woo.variable("Panela", ["50"])
    line = {"product_id": int(parent), "variation_id": int(small), "quantity": 2, "sku": ""}
    line |= {"name": "Panela", "subtotal": "100.00"}
    paid = woo.add(
        "orders",
        number="1001",
        status="processing",
        date_paid_gmt="2026-03-01T15:05:00",
        payment_method="woo-mercado-pago-pix",
        line_items=[line],
        coupon_lines=[{"code": "dez"}],
        discount_total="10.00",
        shipping_total="15.50",
        fee_lines=[{"name": "Desconto Pix", "total": "-4.50"}],
        total="101.00",
    )
    waiting = woo.add("orders", number="1002", status="on-hold", payment_method_title="Boleto")
    woo.add("orders", number="1003", status="checkout-draft")
    woo.add("coupons", code="dez", amount="10.00")

    await live.connect()

    assert (await live.all("orders")).keys() == {paid, waiting}
    order = await live.get(f"orders/{paid}")
    shows(order, payment_status="paid", payment_method="pix", fulfilment_status="unfulfilled")
    shows(
        order, number="1001", total_cents=10100, discount_cents=1450, region="SP", coupon_code="DEZ"
    )
    shows(order["items"][0], product_id=small, quantity=2, price_cents=5000)
    shows(await live.get(f"orders/{waiting}"), payment_status="pending", payment_method="boleto")
    stored = str(await rows_of_store(runtime, live.api.actor.store_id))
    assert "Ana" not in f"{woo.replies}{stored}" and "ana@" not in stored

    woo.edit(paid, status="refunded"), woo.edit(waiting, status="trash")
    await live.sync()
    assert [each["payment_status"] for each in (await live.all("orders")).values()] == ["refunded"]


async def test_the_statuses_and_methods_of_plugins_are_understood(live, woo):
    card = {"payment_method_title": "Cartão de crédito e débito"}
    statuses = {"in-transit": "shipped", "waiting-pickup": "shipped", "returning": "returned"}
    ids = {woo.add("orders", number="1", status=status, **card): status for status in statuses}
    debit = woo.add("orders", number="2", payment_method_title="Cartão de débito")
    await live.connect()

    orders = await live.all("orders")

    for id, status in ids.items():
        shows(orders[id], fulfilment_status=statuses[status], payment_method="credit_card")
    shows(orders[debit], payment_method="debit_card")


async def test_the_schedule_pulls_changes_and_the_daily_sync_finds_deletions(
    live, woo, balcao, travel
):
    _pan, (small, large) = woo.variable("Panela", ["50", "60"])
    knife, fork, spoon = (woo.product(name, "10") for name in ("Faca", "Garfo", "Colher"))
    coupon, drafted, trashed = (woo.add("coupons", code=code, amount="10.00") for code in "abc")
    await live.connect()
    woo.edit(drafted, status="draft"), woo.edit(trashed, status="trash")
    woo.edit(small, regular_price="55"), woo.edit(fork, status="trash")
    woo.delete(large), woo.delete(spoon), woo.delete(coupon)
    woo.replies.clear()

    travel((now() + timedelta(minutes=16)).isoformat())
    await balcao.run_delayed_jobs("connectors.work")
    assert await live.prices() == {small: 5500, knife: 1000, spoon: 1000}
    assert b"Faca" not in b"".join(woo.replies)

    travel((now() + timedelta(days=1)).isoformat())
    await balcao.run_delayed_jobs("connectors.work")
    assert await live.prices() == {small: 5500, knife: 1000}
    coupons = await live.all("coupons")
    assert {id: each["active"] for id, each in coupons.items()} == {drafted: False}


async def test_a_sync_goes_on_from_its_page_and_misses_nothing(live, woo):
    ids = [woo.product(f"Faca {n}", "10") for n in range(330)]
    held, release = asyncio.Event(), asyncio.Event()

    async def delete_one_already_read():
        held.set()
        await release.wait()
        woo.delete(ids[0])

    slow_down = Response(status_code=429, headers={"Retry-After": "0"})
    faults = [error_page(), slow_down, error_page(200), delete_one_already_read]
    woo.before = on_requests("GET", "products", *faults, skip=3)
    await live.try_connect()
    await held.wait()

    shows((await live.status("failing"))["progress"], kind="product", done=200, total=330)
    await live.propose("product.reprice", percent=5, expect=409)
    release.set()
    await live.status("synced")
    assert (await live.prices()).keys() >= set(ids[1:])
    assert sum(b'"Faca 1"' in reply for reply in woo.replies) == 1


async def test_the_wait_that_a_store_asks_for_is_kept(live, woo, balcao):
    await live.connect()
    woo.before = on_requests("GET", "", Response(status_code=429, headers={"Retry-After": "600"}))
    error = (await live.sync(until="failing"))["error"]
    woo.requests.clear()

    await live.sync(until="failing")
    await balcao.settle()

    assert error["code"] == "rate_limited" and woo.requests == []
    assert error["retry_at"] > (now() + timedelta(minutes=5)).isoformat()


async def test_a_file_adds_costs_to_a_connected_store_and_overwrites_nothing(live, woo, load):
    pan = woo.product("Panela", "129.90", sku="PAN", brand="Tramontina")
    cup = woo.product("Copo", "10", sku="COP")
    await live.connect()

    report = await load(
        "SKU;Nome;Preço;Estoque;Custo;Marca\n"
        "PAN;PANELA ERP;10,00;0;60,00;Tramontina S/A\n"
        "COP;Copo;abc;1;4,00;Nadir\n"
        "NOVO;Novo;5,00;1;2,00;\n"
    )

    products = await live.all("products")
    assert products.keys() == {pan, cup}
    shows(products[pan], name="Panela", price_cents=12990, cost_cents=6000, brand="Tramontina")
    shows(products[cup], stock=None, cost_cents=400, brand="Nadir")
    assert report["sheets"][0]["ignored_columns"] == ["Preço", "Estoque"]
    assert [(each["row"], each["code"]) for each in report["rejected"]] == [(4, "not_on_platform")]
    await load("ID;Código;Descrição;Preço;Preço de custo;Fornecedor\n7;PAN;P;1,00;61,00;Inox Sul")
    await live.sync(full=True)
    synced = (await live.all("products"))[pan]
    shows(synced, name="Panela", price_cents=12990, cost_cents=6100, supplier="Inox Sul")
    for text in ("SKU;Preço\nPAN;10,00\n", "Pedido;Data;Total\n1;2026-01-31;10,00\n"):
        assert "conectada" in (await load(text, expect=409))["error"]


async def test_connecting_after_an_import_repeats_nothing_and_keeps_rules(live, woo, api):
    pans = woo.category("Panelas", woo.category("Casa"))
    parent, (small,) = woo.variable("Panela", ["50"], category=pans)
    woo.edit(small, sale_price="45")
    export = (
        "ID,Type,SKU,Name,Published,Sale price,Regular price,Categories,Parent,Cost of goods\n"
        f"{parent},variable,,Panela,1,,,Casa > Panelas,,\n"
        f"{small},variation,,Panela - 16,1,45,50,,id:{parent},30\n"
        "9999,simple,,Já apagado,1,8,10,Antiga,,\n"
    )
    await api.call("POST", "/admin/store/imports", files={"file": ("wc.csv", export.encode())})
    (category,) = (await live.all("products"))[small]["category_ids"]
    await live.rule("product", "price_cents", "min", 4500, category_id=category)
    await live.put("promotions", {"id": "geral", "name": "Geral", "discount_pct": 1})

    await live.connect()
    await live.sync(full=True)

    products = await live.all("products")
    assert products.keys() == {small} and len(await live.all("categories")) == 2
    shows(products[small], category_ids=[category], cost_cents=3000)
    promotions = await live.all("promotions")
    assert {id: each["active"] for id, each in promotions.items()} == {
        f"sale:{small}": True,
        "geral": False,
    }
    coupon = await live.propose("coupon.create", code="METADE", discount_pct=50)
    assert await live.outcomes(coupon) == {small: "rule"}
    revived = await live.propose("promotion.activate", {"ids": ["geral"]})
    assert await live.outcomes(revived) == {"geral": "not_on_platform"}


@pytest.mark.parametrize("joins_by", ["being new", "its category", "the tree"])
async def test_rules_see_a_coupon_on_a_product_that_joins_it_later(live, woo, joins_by):
    outlet = woo.category("Outlet")
    pans = woo.category("Panelas", outlet)
    pan = woo.product("Panela", "100", category=pans)
    percent = {"discount_type": "percent", "amount": "10.00"}
    woo.add("coupons", code="dez", excluded_product_categories=[int(outlet)], **percent)
    await live.connect()
    await live.rule("product", "discount_pct", "max", 15)

    if joins_by == "being new":
        pan = woo.product("Panela nova", "100")
        woo.edit(pan)
    elif joins_by == "its category":
        woo.edit(pan, categories=[])
    else:
        woo.edit(pans, parent=0)
    await live.sync()

    change = await live.propose("promotion.create", {"ids": [pan]}, name="x", discount_pct=10)
    assert await live.outcomes(change) == {pan: "rule"}

"""Nuvemshop's own habits. The contract suite covers what it shares with other platforms."""

from datetime import timedelta

import pytest
from starlette.responses import HTMLResponse

from balcao.core.models import now
from tests.support.console import words
from tests.support.nuvemshop import APP_ID, SECRET, STORE_ID
from tests.support.platforms import shows

pytestmark = pytest.mark.platforms("nuvemshop")


async def test_the_console_exchanges_the_code_that_the_merchant_comes_back_with(
    live, platform, console
):
    platform.add_product("Cinto", [3000])
    path, app = "/store/connection/to/nuvemshop", {"client_id": APP_ID, "client_secret": SECRET}
    page = await console.open(path, code="codigo")
    assert 'value="codigo"' in page.text and "/connection-notices/privacy/nuvemshop" in words(page)

    refused = await console.submit(f"{path}/code", **app, code="vencido", expect=422)
    assert "recusou o código" in words(refused) and SECRET not in refused.text
    await console.submit(f"{path}/code", **app, code="https://balcao.example/volta?code=codigo")

    assert (await live.status("synced"))["url"] == "https://loja.lojavirtualnuvem.com.br"
    assert len(await live.prices()) == 1


@pytest.mark.live
async def test_an_unpaid_store_or_a_missing_permission_is_named(live, platform, settings):
    settings.allow_private_urls = True
    group, (belt,) = platform.add_product("Cinto", [3000])
    platform.scopes.remove("orders")
    assert "read_orders" in (await live.try_connect(expect=400))["error"]
    platform.scopes.add("orders")
    await live.connect()
    others = platform.product_webhook(group) | platform.signed(store_id=1, event="product/deleted")
    assert await platform.deliver(others) == 401

    platform.unpaid = True
    assert "pagamento do plano" in (await live.sync(until="failing"))["error"]["message"]
    assert (await live.apply("product.reprice", percent=5))["status"] == "failed"
    platform.unpaid = False
    no_secret = await live.connect(keys={"store_id": int(STORE_ID), "access_token": platform.token})
    assert not no_secret["webhooks"] and await live.prices() == {belt: 3000}


async def test_long_lists_are_read_whole_within_the_rate_limit(live, platform):
    ids = [platform.add_product(f"Saia {n}", [1000])[1][0] for n in range(400)]
    for n in range(450):
        placed = (now() - timedelta(days=n)).isoformat(timespec="seconds")
        platform.add_order(100 + n, ids[0], 1000, created_at=placed)
    platform.most_orders, platform.bucket, platform.drain = 300, 12, 30

    await live.connect()

    assert len(await live.prices()) == 400 and len(await live.all("orders")) == 450
    assert platform.throttled == 0


async def test_a_proxys_404_deletes_nothing(live, platform):
    _group, (belt,) = platform.add_product("Cinto", [3000])
    await live.connect()
    platform._list = lambda table, query: HTMLResponse("Not Found", 404)
    await live.sync(full=True, until="failing")
    assert await live.prices() == {belt: 3000}


@pytest.mark.parametrize(("takes_sales", "writes"), [(True, 3), (False, 1 + 40)])
async def test_sale_prices_go_in_bulk_only_if_they_are_kept(live, platform, takes_sales, writes):
    ids = [id for n in range(40) for id in platform.add_product(f"Saia {n}", [1000] * 3)[1]]
    platform.bulk_takes_sales = takes_sales
    await live.connect()
    platform.requests.clear()

    await live.apply("promotion.create", name="Saias", discount_pct=30)

    assert platform.sales() == dict.fromkeys(ids, 700) and platform.writes == dict.fromkeys(ids, 1)
    assert [method for method, _path in platform.requests if method != "GET"] == ["PATCH"] * writes


async def test_stock_in_other_locations_is_never_moved(live, platform):
    _group, (belt,) = platform.add_product("Cinto", [3000])
    platform.set_stock(belt, 4, 6)
    await live.connect()

    def stocks():
        return [level["stock"] for level in platform.variants[belt]["inventory_levels"]]

    change = await live.apply("product.update", stock=15)
    assert stocks() == [9, 6]
    await live.undo(change)
    too_few = await live.apply("product.update", stock=2)
    assert stocks() == [4, 6] and "têm 6" in (await live.items(too_few))[belt]["reason"]


async def test_a_coupon_is_refused_or_narrowed_to_what_nuvemshop_holds(live, platform):
    _dress, (cheap, dear) = platform.add_product("Vestido", [5000, 9000])
    _belt, (belt,) = platform.add_product("Cinto", [9000])
    await live.connect()
    await live.rule("product", "price_cents", "min", 4800)
    for terms, cause in [
        ({"code": "VOLTA-10"}, "números e letras"),
        ({"per_customer": 1}, "limite por cliente"),
        ({"ends_at": "2090-03-05T18:00"}, "dias inteiros"),
    ]:
        asked = {"code": "DEZ", "discount_pct": 10} | terms
        assert cause in (await live.propose("coupon.create", **asked, expect=400))["error"]

    change = await live.apply("coupon.create", code="DEZ", discount_pct=10, starts_at="2090-03-03")

    assert await live.outcomes(change) == {cheap: "rule", dear: "whole_product", belt: "applied"}
    assert platform.seen_coupons()[0].variants == {belt}
    platform.add("coupons", code="DELES", type="percentage", value="50.00", valid=True)
    taken = await live.apply("coupon.create", {"ids": [belt]}, code="DELES", discount_pct=10)
    assert taken["status"] == "failed" and platform.tables["coupons"][2]["valid"]


async def test_a_store_fed_by_files_keeps_its_rules_and_history(live, platform, load, api):
    dresses = platform.add_category("Vestidos")
    _dress, (small, large) = platform.add_product("Vestido", [11000, 12000], category=dresses)
    order = platform.add_order(1001, small, 10000)
    platform.add("coupons", code="DEZ", type="percentage", value="10.00", valid=True)
    await load(
        "Identificador URL;Nome;Categorias;Nome da variação 1;Valor da variação 1;Preço;Custo\n"
        "vestido;Vestido;Vestidos;Tamanho;36;100.00;40.00\n"
        "vestido;;;Tamanho;38;120.00;50.00\n"
    )
    await load(
        "Número do Pedido;Data;Nome do Produto;Valor do Produto;Quantidade Comprada\n"
        "1001;01/03/2026;Vestido (36);100.00;1\n"
    )
    (category,) = await live.all("categories")
    await live.rule("product", "price_cents", "min", 9000, category_id=category)
    uploaded = await live.apply("product.reprice", {"ids": ["vestido/36"]}, percent=10)
    forgotten = await live.apply("product.reprice", {"ids": ["vestido/38"]}, percent=10)
    coupon = await live.apply("coupon.create", code="DEZ", discount_pct=10)

    await live.connect()

    assert await live.prices() == {small: 11000, large: 12000}
    assert await live.prices("cost_cents") == {small: 4000, large: 5000}
    assert (await live.all("orders")).keys() == {order}
    shows((await live.get(f"orders/{order}"))["items"][0], product_id=small, cost_cents=4000)
    in_shop = [(await live.read(each))["in_shop"] for each in (uploaded, forgotten, coupon)]
    assert in_shop == [True, False, True]
    too_low = await live.propose("product.reprice", {"ids": [small]}, percent=-50)
    assert await live.outcomes(too_low) == {small: "rule"}
    await live.undo(coupon)
    await live.undo(uploaded)
    assert platform.prices() == {small: 10000, large: 12000}
    assert not platform.tables["coupons"][1]["valid"]

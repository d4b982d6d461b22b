"""Shopify's own habits. The contract suite covers what it shares with other platforms."""

from datetime import timedelta

import pytest

from balcao.connectors.shopify import Shopify
from balcao.core.models import now
from tests.support.console import words
from tests.support.platforms import Seen, in_turn, shows
from tests.support.shopify.queries import connection, denied, stamp
from tests.support.shopify.store import both_currencies, media

pytestmark = pytest.mark.platforms("shopify")


def fails(error):
    def resolve(*_arguments, **_named):
        raise error

    return resolve


def test_the_admins_address_names_the_store():
    pasted = "https://admin.shopify.com/store/Minha-Loja/products?x=1"
    assert Shopify.store_url(pasted) == "https://minha-loja.myshopify.com"


async def test_the_console_connects_and_each_fault_is_named(live, platform, console):
    _belt, (belt,) = platform.add_product("Cinto", [3000])
    path, form = "/store/connection/to/shopify", platform.keys | {"url": platform.url}
    guide = words(await console.open(path))
    assert "write_inventory" in guide and "/connection-notices/privacy/shopify" in guide

    platform.installed = False
    refused = await console.submit(f"{path}/keys", **form, expect=422)
    assert "não está instalado" in words(refused) and form["client_secret"] not in refused.text
    platform.installed = True
    platform.scopes.remove("write_discounts")
    assert "write_discounts" in (await live.try_connect(expect=400))["error"]
    platform.scopes.add("write_discounts")
    await console.submit(f"{path}/keys", **form)
    await live.status("synced")

    platform.scopes.remove("read_orders")
    assert "read_orders" in (await live.sync(until="failing"))["error"]["message"]
    platform.scopes.add("read_orders")
    platform.unpaid = True
    assert (await live.apply("product.reprice", percent=5))["status"] == "failed"
    assert (await live.status("failing"))["error"]["code"] == "unpaid"
    assert await live.prices() == platform.prices() == {belt: 3000}


async def test_a_token_is_kept_until_it_expires_or_is_revoked(live, platform, travel):
    await live.connect()
    await live.sync()
    assert len(platform.server.tokens) == 1
    travel((now() + timedelta(days=1)).isoformat())
    await live.sync()
    await live.sync()
    assert len(platform.server.tokens) == 2
    platform.server.tokens.clear()
    await live.sync()
    await live.sync()
    assert len(platform.server.tokens) == 1


@pytest.mark.only("sqlite")
async def test_long_lists_are_read_whole_however_points_are_counted(live, platform, monkeypatch):
    monkeypatch.setattr("balcao.connectors.shopify.connector.DEEPEST", 20)
    ids = [platform.add_product(f"Saia {n}", [1000])[1][0] for n in range(60)]
    ids += platform.add_product("Anel", [5000] * 290)[1]
    order = platform.add_order(1001, ids[0], 1000)
    row = platform.tables["Order"][order]
    row["lineItems"] = connection(row["lineItems"](None, 1)["nodes"] * 45)
    server = platform.server
    platform.deepest, server.weigh, server.bucket, server.restore_rate = 25, int, 1100, 4000

    await live.connect()

    assert (await live.prices()).keys() == set(ids) and platform.throttled == 0
    assert len((await live.get(f"orders/{order}"))["items"]) == 45


@pytest.mark.live
async def test_only_what_is_really_gone_is_deleted(live, platform, balcao, travel):
    group, (belt,) = platform.add_product("Cinto", [3000], stock=2)
    product, order = platform.tables["Product"][group], platform.add_order(1001, belt, 3000)
    product["status"] = "DRAFT"
    await live.connect()

    async def deliver(topic, **payload):
        assert await platform.deliver(platform.webhook(topic, **payload)) == 200
        await balcao.settle()

    platform.unindexed.add(product["id"])
    product["rows"][0]["levels"][1] = 5
    item = int(product["rows"][0]["inventoryItem"]["id"].rpartition("/")[2])
    await deliver("inventory_levels/update", inventory_item_id=item, available=99)
    await live.sync(full=True)
    assert await live.prices("stock") == {belt: 5}

    product["title"] = fails(RuntimeError("Internal error"))  # It comes as HTTP 200 and a null.
    await live.sync(full=True, until="failing")
    assert await live.prices() == {belt: 3000}
    product["title"] = "Cinto"
    await live.sync()

    travel((now() + timedelta(days=61)).isoformat())
    await deliver("orders/updated", id=int(order))
    assert (await live.all("orders")).keys() == {order}
    platform.scopes.add("read_all_orders")
    del platform.tables["Order"][order]
    await deliver("orders/delete", id=int(order))
    assert await live.all("orders") == {}

    report = platform.privacy_webhook("report_buyer") | {"url": platform.product_webhook(1)["url"]}
    report["headers"]["X-Shopify-Topic"] = "shop/redact"
    assert await platform.deliver(report) == 200
    assert await platform.deliver(report | platform.signed("shop/redact", shop_id=1)) == 401
    await live.disconnect()
    assert await live.prices() == {belt: 3000} and not platform.tables["WebhookSubscription"]


async def test_collections_images_and_orders_are_read(live, platform):
    summer = platform.add_category("Verão")
    group, (small, large) = platform.add_product(
        "Vestido", [10000] * 2, image="https://a.example/1"
    )
    product = platform.tables["Product"][group]
    product["rows"][1]["media"] = connection([media("https://a.example/2")])
    test, order = (platform.add_order(n, small, 10000, tracking="AB1") for n in (1001, 1002))
    platform.tables["Order"][test]["test"] = True
    row = platform.tables["Order"][order]
    row["fulfillments"][0]["deliveredAt"] = "2026-03-05T12:00:00Z"
    row.update(
        email=fails(denied("email", "read_customers")),
        localizedFields=connection([{"value": "529.982.247-25"}]),
        totalDiscountsSet=both_currencies(1000),
        totalShippingPriceSet=both_currencies(1550),
        totalPriceSet=both_currencies(10550),
    )
    await live.connect()

    assert await live.prices("image_url") == {
        small: "https://a.example/1",
        large: "https://a.example/2",
    }
    assert (await live.all("orders")).keys() == {order}
    saved = await live.get(f"orders/{order}")
    shows(saved, subtotal_cents=10000, discount_cents=1000, shipping_cents=1550, total_cents=10550)
    shows(saved, fulfilment_status="delivered", payment_method="pix", region="PE")
    erased = await live.api.call(
        "POST", "/admin/store/buyers/erase", json={"document": "52998224725"}
    )
    assert erased["orders"] == 1

    collection = platform.tables["Collection"][summer]
    product.update(collections=connection([collection]), updatedAt="2020-01-01T00:00:00Z")
    collection["updatedAt"] = stamp()
    await live.sync()
    assert (await live.prices("category_ids"))[small] == [summer]


async def test_prices_go_in_few_requests_and_a_cut_is_no_sale(live, platform):
    ids = [id for n in range(60) for id in platform.add_product(f"Saia {n}", [1000] * 2)[1]]
    platform.tables["ProductVariant"][ids[0]]["compareAtPrice"] = "10.00"
    await live.connect()
    platform.server.mutated.clear()

    await live.apply("product.reprice", percent=-10)

    assert platform.seen() == dict.fromkeys(ids, Seen(900))
    assert list(map(len, platform.server.mutated)) == [50, 10]


async def test_stock_keeps_other_locations_and_a_unit_sold_meanwhile(live, platform):
    _dress, ids = platform.add_product("Vestido", [1000] * 3, stock=4)
    shared, elsewhere, sold = (platform.tables["ProductVariant"][id]["levels"] for id in ids)
    shared[2], elsewhere[2] = 3, 30
    await live.connect()

    async def sell_one():
        sold[1] -= 1

    platform.before_write = in_turn(sell_one)
    change = await live.apply("product.update", stock=10)

    assert await live.outcomes(change) == dict(
        zip(ids, ["applied", "rejected", "rejected"], strict=True)
    )
    assert (shared, elsewhere, sold) == ({1: 7, 2: 3}, {1: 4, 2: 30}, {1: 3})


async def test_a_coupon_is_checked_on_top_of_sale_prices_and_keeps_its_dates(live, platform):
    _dress, (plain, on_sale) = platform.add_product("Vestido", [10000] * 2)
    platform.set_prices(on_sale, 10000, 8000)
    await live.connect()
    await live.rule("coupon", "discount_pct", "max", 25)
    for terms, reason in (({"stacks": False}, "sempre vale"), ({"per_customer": 2}, "um uso")):
        refused = await live.propose("coupon.create", code="A", discount_pct=5, **terms, expect=400)
        assert reason in refused["error"]
    days = {"starts_at": "2090-03-03", "ends_at": "2090-03-05"}
    terms = {"discount_pct": 12.35, "per_customer": 1, "max_uses": 50}

    change = await live.apply("coupon.create", code="SEXTA", **terms, **days)

    assert await live.outcomes(change) == {plain: "applied", on_sale: "rule"}
    (node,) = platform.tables["DiscountCodeNode"].values()
    made = dict(node["discount"])
    ended = await live.undo(change)
    await live.sync(full=True)
    shows(await live.get(f"coupons/{change['offer_id']}"), active=False, max_uses=50, stacks=True)
    await live.undo(ended)
    assert node["discount"] == made

    await live.undo(
        await live.apply("coupon.create", {"ids": [plain]}, code="VALE", amount_cents=500)
    )
    platform.server.mutations.discountCodeBasicCreate(None, their_coupon("DELES"))
    theirs = await live.apply("coupon.create", {"ids": [plain]}, code="deles", discount_pct=10)
    assert "unique" in (await live.items(theirs))[plain]["reason"]
    assert [each.active for each in platform.seen_coupons()] == [True, False, True]


def their_coupon(code):
    gets = {"value": {"percentage": 0.1}, "items": {"all": True}}
    terms = {"startsAt": stamp(), "context": {"all": "ALL"}, "customerGets": gets}
    return terms | {"title": code, "code": code}


async def test_a_long_list_becomes_whole_products_or_the_whole_store(live, platform):
    dresses = platform.add_product("Vestido", [9000] * 110, brand="Farm")[1]
    dresses += platform.add_product("Longo", [9000, 100], brand="Farm")[1][:1]
    skirts = [platform.add_product(f"Saia {n}", [9000], brand="Osklen")[1][0] for n in range(101)]
    await live.connect()

    await live.apply("coupon.create", code="LOJA", discount_pct=5)
    shipping = await live.apply("coupon.create", code="FRETE", free_shipping=True)
    await live.undo(shipping)
    await live.apply("coupon.create", {"ids": dresses}, code="FARM", discount_pct=5)
    many = await live.propose(
        "coupon.create", {"ids": skirts}, code="A", discount_pct=5, expect=400
    )
    few = {"ids": skirts[:1]}
    some = await live.propose("coupon.create", few, code="B", free_shipping=True, expect=400)

    everything = set(platform.prices())
    seen = [(each.active, each.variants) for each in platform.seen_coupons()]
    assert seen == [(True, everything), (False, everything), (True, set(dresses))]
    assert "até 100 produtos" in many["error"] and "loja toda" in some["error"]


async def test_a_store_fed_by_files_keeps_its_rules_and_history(live, platform, load):
    same_name = platform.add_category("Vestidos")
    group, (small, large) = platform.add_product("Vestido", [11000, 12000], category=same_name)
    _belt, (belt,) = platform.add_product("Cinto", [3000], category=same_name)
    platform.tables["Product"][group]["productType"] = "Vestidos"
    order = platform.add_order(1001, small, 10000)
    await load(
        "Handle,Title,Type,Option1 Name,Option1 Value,Variant Price,Cost per item\n"
        "vestido,Vestido,Vestidos,Tamanho,36,100.00,40.00\n"
        "vestido,,,,38,120.00,50.00\n"
        "cinto,Cinto,,Title,Default Title,30.00,9.00\n"
    )
    await load(
        "Name,Created at,Lineitem quantity,Lineitem name,Lineitem price,Source\n"
        "#1001,2026-03-01 10:00:00 -0300,1,Vestido - 36,100.00,web\n"
    )
    (category,), (before,) = await live.all("categories"), (await live.all("orders")).values()
    await live.rule("product", "price_cents", "min", 9000, category_id=category)
    uploaded = await live.apply("product.reprice", {"ids": ["vestido/36"]}, percent=10)

    await live.connect()

    assert await live.prices("cost_cents") == {small: 4000, large: 5000, belt: 900}
    assert (await live.all("orders")).keys() == {order}
    saved = await live.get(f"orders/{order}")
    shows(saved, number=before["number"], channel=before["channel"])
    shows(saved["items"][0], product_id=small, cost_cents=4000)
    too_low = await live.propose("product.reprice", {"ids": [small, belt]}, percent=-50)
    assert await live.outcomes(too_low) == {small: "rule", belt: "pending"}
    await live.undo(uploaded)
    assert platform.prices() == {small: 10000, large: 12000, belt: 3000}

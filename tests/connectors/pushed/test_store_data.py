import hashlib

import pytest

from tests.support.catalogue import Shop, in_days, product


def counts(reply):
    return reply["created"], reply["updated"], reply["unchanged"]


async def found(shop, kind, **filters):
    return [item["id"] for item in (await shop.get(kind, **filters))["items"]]


async def test_everything_mirrored_reads_back_and_a_repeat_changes_nothing(
    api, shop, member, stranger
):
    id = "gid://shop/Variant/1"
    sent = {
        "categories": {"id": id, "name": "Tênis", "parent_id": None},
        "products": product(
            id, 12_990, brand="Nike", category_ids=["7"], cost_cents=0, options={"Cor": "Azul"}
        ),
        "promotions": {"id": id, "name": "Verão", "discount_pct": 12.5, "product_ids": [id]},
        "coupons": {"id": id, "code": "Volta10", "amount_cents": 1_000, "brand": "Nike"},
        "orders": {"id": id, "placed_at": "2026-03-01T01:30:00Z", "total_cents": 100},
    }
    for kind, item in sent.items():
        await Shop(member).put(kind, item, expect=403)
        assert counts(await shop.put(kind, item, item)) == (1, 0, 0)
        stored = await Shop(member).get(f"{kind}/{id}")
        assert stored.items() >= item.items()
        assert (
            counts(await shop.put(kind, item)) == counts(await shop.put(kind, stored)) == (0, 0, 1)
        )
        assert counts(await shop.put(kind)) == (0, 0, 0)
        await Shop(stranger).get(f"{kind}/{id}", expect=404)
        await stranger.call("DELETE", f"/admin/store/{kind}/{id}", expect=404)

    assert await shop.prices("paid_cents") == {id: 11_367}
    for kind in sent:
        await api.call("DELETE", f"/admin/store/{kind}/{id}")
        assert await shop.get(kind) == {"items": [], "total": 0, "next": None}


async def test_filters_and_pages(shop):
    tree = [(1, "Calçados", None), (2, "Tênis", 1), (3, "Casa", None)]
    await shop.put("categories", *({"id": id, "name": n, "parent_id": up} for id, n, up in tree))
    await shop.put(
        "products",
        product("a", name="Bota de couro", brand="Olímpia", category_ids=[1]),
        product("b", name="Botão 100%", category_ids=[2, 3], active=False),
        product("c", name="Cadeira", sku="CAD-ERG-01", options={"Cor": "Preta"}, category_ids=[2]),
    )
    await shop.put("products", product("c", name="Cadeira", sku="CAD-ERG-01", category_ids=[3]))
    await shop.put(
        "promotions",
        {"id": "all", "name": "Geral", "discount_pct": 5},
        {"id": "brand", "name": "Marca", "discount_pct": 10, "brand": "OLIMPIA"},
        {"id": "shoes", "name": "Sapatos", "amount_cents": 700, "category_id": "1"},
        {
            "id": "sale",
            "name": "Só c",
            "price_cents": 100,
            "product_ids": ["c"],
            "ends_at": in_days(-1),
        },
    )

    for kind, filters, expected in [
        ("products", {"brand": "OLIMPIA"}, "a"),
        ("products", {"category_id": 1}, "a b"),
        ("products", {"category_id": 1, "active": True}, "a"),
        ("products", {"text": "botas"}, "a"),
        ("products", {"text": "BOTÕES"}, "b"),
        ("products", {"text": "cad erg 01"}, "c"),
        ("products", {"skus": "cad-erg-01"}, "c"),
        ("products", {"ids": ["a,b", "x"]}, "a b"),
        ("categories", {"category_id": 1}, "1 2"),
        ("categories", {"text": "tenis"}, "2"),
        ("promotions", {"expired": True}, "sale"),
        ("promotions", {"expired": False}, "all brand shoes"),
        ("promotions", {"brand": "olimpia"}, "brand"),
        ("promotions", {"category_id": 3}, "sale"),
    ]:
        assert await found(shop, kind, **filters) == expected.split(), filters
    first = await shop.get("products", limit=2)
    last = await shop.get("products", limit=2, after=first["next"])
    assert (first["total"], last["next"], [item["id"] for item in last["items"]]) == (
        3,
        None,
        ["c"],
    )
    assert await shop.prices("paid_cents") == {"a": 9_000, "b": 9_300, "c": 9_500}


async def test_an_order_is_completed_from_its_items_and_replaced_whole(shop):
    await shop.put(
        "products", product("a", brand="Nike"), product("b", sku="X"), product("c", sku="X")
    )
    lines = [{"sku": "sku-a", "quantity": 2, "price_cents": 1_000}, {"sku": "X", "price_cents": 5}]
    order = {"id": 1, "placed_at": "2026-03-01T22:30:00-03:00", "items": lines}
    await shop.put("orders", order | {"shipping_cents": 900, "discount_cents": 100})

    stored = await shop.get("orders/1")
    assert (stored["total_cents"], stored["payment_status"]) == (2_805, "pending")
    assert [line["product_id"] for line in stored["items"]] == ["a", None]
    assert await found(shop, "orders", brand="nike", since="2026-03-02T01:30:00Z") == ["1"]

    paid = order | {"items": lines[1:], "paid_at": "2026-03-02T10:00:00Z", "coupon_code": "volta10"}
    assert counts(await shop.put("orders", paid)) == (0, 1, 0)
    stored = await shop.get("orders/1")
    assert (stored["total_cents"], stored["payment_status"], len(stored["items"])) == (5, "paid", 1)
    assert await found(shop, "orders", text="Volta10") == ["1"]


async def test_mirrored_breaches_are_stored_and_reported(shop):
    await shop.put(
        "products", product("a", cost_cents=1), product("b"), product("c", cost_cents=9_000)
    )
    await shop.rule("coupon", "discount_pct", "max", 15)
    margin = await shop.rule("product", "margin_pct", "min", 25)
    await shop.put("promotions", {"id": "p", "name": "x", "discount_pct": 10, "product_ids": ["a"]})

    reply = await shop.put("coupons", {"id": "k", "code": "K", "discount_pct": 10, "stacks": True})

    assert (margin["breaches"]["total"], margin["breaches"]["unknown_cost"]) == (1, 1)
    assert reply["breaches"] == await shop.get("breaches")
    assert [
        (each["product_id"], each["paid_cents"], each["promotion_id"], each["coupon_id"])
        for each in reply["breaches"]["sample"]
    ] == [("a", 8_100, "p", "k"), ("c", 9_000, None, "k")]


async def test_the_report_covers_every_rules_target_and_tells_alike_products_apart(shop):
    await shop.put(
        "categories", {"id": "top", "name": "A"}, {"id": "sub", "name": "B", "parent_id": "top"}
    )
    await shop.put(
        "products",
        product("both", brand="Nike", category_ids=["sub", "top"]),
        product("brand", brand="NIKE"),
        product("child", category_ids=["sub"]),
        product("neither", brand="Puma"),
        product("pair", brand="Fila", category_ids=["other"]),
        *(product(f"size {n}", brand="Vans") for n in (1, 2, 3)),
    )
    for target in (
        {"brand": "nike"},
        {"category_id": "top"},
        {"brand": "Fila", "category_id": "other"},
    ):
        await shop.rule("product", "price_cents", "min", 20_000, **target)
    await shop.rule("product", "discount_pct", "max", 5, brand="Vans")
    await shop.put(
        "promotions", {"id": "p", "name": "x", "discount_pct": 9, "product_ids": ["size 2"]}
    )

    report = await shop.get("breaches")

    broken = [each["product_id"] for each in report["sample"]]
    assert (report["total"], broken) == (5, ["both", "brand", "child", "pair", "size 2"])


async def test_a_product_with_more_words_than_an_index_entry_holds_is_stored(shop):
    codes = [hashlib.sha256(bytes([n])).hexdigest() for n in range(60)]
    options = {f"o{n}": " ".join(codes[n::20]) for n in range(20)}

    await shop.put("products", product("a", options=options))

    assert await found(shop, "products", text=codes[-1]) == ["a"]


async def test_one_bad_item_refuses_its_whole_request(shop):
    offer = {"id": "p", "name": "x", "discount_pct": 10}
    order = {"id": "o", "placed_at": "2026-03-01T00:00:00Z"}
    loop = [{"id": "a", "name": "A", "parent_id": "b"}, {"id": "b", "name": "B", "parent_id": "a"}]
    for kind, items, message in [
        ("products", [product("a"), product("b", 0)], "items.1.price_cents"),
        ("products", [product("a", "1.299")], "ambíguo"),
        ("products", [product("a", 99.9)], "ambíguo"),
        ("products", [product("a", stock=2**63)], "stock"),
        ("products", [product(str(n)) for n in range(5_001)], "5000"),
        ("categories", loop, "dentro de si mesma"),
        (
            "promotions",
            [offer | {"starts_at": in_days(2), "ends_at": in_days(1)}],
            "depois do início",
        ),
        ("promotions", [offer | {"amount_cents": 5}], "exatamente um"),
        ("orders", [order | {"placed_at": "2026-03-01T00:00:00"}], "placed_at"),
        ("orders", [order | {"discount_cents": 1}], "maior que o pedido"),
        (
            "orders",
            [order | {"items": [{"quantity": 10**6, "price_cents": 10**11}]}],
            "grande demais",
        ),
    ]:
        refusal = await shop.put(kind, *items, expect=400)
        assert message in refusal["error"] + refusal.get("detail", "")
        assert (await shop.get(kind))["total"] == 0
    long_list = offer | {"product_ids": ["a"] * 100_001}
    await shop.put("promotions", long_list, long_list, expect=413)


@pytest.mark.parametrize("time", [0, 20270331, "20270331", 1.5, False])
async def test_a_number_is_not_a_time_in_1970(shop, time):
    order = {"id": "1", "placed_at": "2026-03-01T01:30:00Z", "paid_at": time}

    assert "paid_at" in (await shop.put("orders", order, expect=400))["detail"]
    assert await found(shop, "orders") == []


async def test_in_stock_as_a_flag_is_not_one_unit(shop):
    assert "stock" in (await shop.put("products", product("1", stock=True), expect=400))["detail"]

    await shop.put("products", product("1", stock="12"))
    assert (await shop.get("products/1"))["stock"] == 12

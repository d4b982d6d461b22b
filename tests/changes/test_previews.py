"""A preview says what shoppers would pay, and a change moves just that."""

from tests.support.catalogue import CHANGES, Shop, in_days, product

CAP = ("product", "discount_pct", "max", 15)


def sale(cents, *ids):
    return {"id": "-".join(ids), "name": "Queima", "price_cents": cents, "product_ids": ids}


def paid(item):
    return item["before"]["paid_cents"], item["after"]["paid_cents"]


async def test_a_rise_moves_the_sale_price_and_its_undo_puts_both_back(shop):
    await shop.put("products", product("a", 29_990), product("b"), product("c"), product("d"))
    await shop.put("promotions", sale(22_991, "a"), sale(9_000, "b", "c"))
    await shop.rule(*CAP)  # The first sale breaks it already, and a rise makes that no worse.
    before = await shop.prices("paid_cents")

    kept = await shop.propose("product.reprice", {"ids": ["b"]}, percent=5, sale="keep")
    deeper = await shop.propose("product.reprice", {"ids": ["a"]}, amount_cents=-1_000)
    rise = await shop.apply("product.reprice", percent=8)

    assert (paid(kept["sample"][0]), kept["warnings"][0]["count"]) == ((9_000, 9_000), 1)
    assert "R$ 219,91" in deeper["sample"][0]["reason"]
    assert rise["in_shop"] and not rise["warnings"]
    assert paid((await shop.items(rise))["a"]) == (22_991, 24_830)
    assert list((await shop.outcomes(rise)).values()) == [
        "applied",
        *["shared_sale"] * 2,
        "applied",
    ]
    assert await shop.prices("paid_cents") == before | {"a": 24_830, "d": 10_800}
    await shop.undo(rise)
    assert await shop.prices("paid_cents") == before
    assert (await shop.prices())["a"] == 29_990


async def test_an_offer_is_previewed_with_the_others_and_a_block_names_them(shop):
    await shop.put("products", product("a", 29_990), product("b"))
    await shop.put("promotions", sale(25_990, "a"), sale(9_000, "b"))
    a, b = {"ids": ["a"]}, {"ids": ["b"]}

    previews = [
        await shop.propose("coupon.create", a, code="X", discount_pct=20, stacks=True),
        await shop.propose("coupon.create", a, code="X", discount_pct=20),
        await shop.propose("promotion.create", a, name="x", discount_pct=5),
    ]
    await shop.rule(*CAP)
    blocked = await shop.propose("coupon.create", b, code="DEZ", discount_pct=10, stacks=True)

    assert [paid(each["sample"][0]) for each in previews] == [
        (25_990, 20_792),
        (25_990, 23_992),
        (25_990, 25_990),
    ]
    (item,) = blocked["sample"]
    assert paid(item) == (9_000, 8_100)
    assert item["reason"].endswith(
        "Com o cupom DEZ somado à promoção “Queima”, o cliente pagaria R$ 81,00, "
        "um desconto total de 19% sobre R$ 100,00."
    )


async def test_a_discount_from_a_raised_price_is_warned_about(api, shop, travel):
    await shop.put("products", product("raised"), product("sold"), product("steady"))
    lines = [
        {"product_id": "sold", "price_cents": 6_000},
        {"product_id": "steady", "price_cents": 10_000},
    ]
    await shop.put("orders", {"id": "1", "placed_at": in_days(-1), "items": lines})
    await shop.apply("product.reprice", {"ids": ["raised"]}, percent=100)
    travel(in_days(20))

    warned = await shop.propose("promotion.create", name="BF", discount_pct=50)
    await api.call("PUT", f"{CHANGES}/settings", json={"recent_price_days": 10})

    assert (warned["status"], warned["warnings"][0]["count"]) == ("pending", 2)
    assert [item["warning"] for item in warned["sample"]] == [
        "Foi vendido há pouco por R$ 100,00.",
        "Foi vendido há pouco por R$ 60,00.",
        None,
    ]
    assert (await shop.propose("promotion.create", name="BF", discount_pct=50))["warnings"] == []


async def test_a_rise_taken_back_within_two_days_leaves_no_high(shop, travel):
    await shop.put("products", product("brief"), product("lasting"))
    await shop.rule(*CAP)
    await shop.apply("product.reprice", percent=50)
    travel(in_days(1.9))
    await shop.put("products", product("brief"))
    travel(in_days(0.2))
    await shop.put("products", product("lasting"))

    offer = await shop.propose("promotion.create", name="x", discount_pct=15)

    assert await shop.outcomes(offer) == {"brief": "pending", "lasting": "rule"}


async def test_added_stock_stays_relative_when_it_is_confirmed_and_undone(shop):
    await shop.put("products", product("a", stock=4), product("b"))
    change = await shop.propose("product.update", stock_delta=10)
    short = await shop.propose("product.update", {"ids": ["a"]}, stock_delta=-5)
    await shop.put("products", product("a", stock=1))

    await shop.do("confirm", change)

    assert await shop.outcomes(change) == {"a": "applied", "b": "untracked"}
    assert await shop.outcomes(short) == {"a": "not_enough_stock"}
    assert (await shop.prices("stock"))["a"] == 11
    await shop.put("products", product("a", stock=25))
    for undo in [await shop.do("undo", change), await shop.do("undo", change)]:
        await shop.do("confirm", undo)
    assert (await shop.prices("stock"))["a"] == 15


async def test_a_partial_undo_says_so_and_can_be_finished(api, shop):
    await shop.put("products", product("a"), product("b"), product("c"))
    rise = await shop.apply("product.reprice", percent=10)
    await shop.put("products", product("b", 11_500), product("c", 20_000))
    await shop.undo(rise)
    assert (await shop.read(rise))["undone"] == "partly"

    async def finish():
        rest = await api.call("POST", f"{CHANGES}/{rise['id']}/undo", json={"overwrite": True})
        return await shop.outcomes(await shop.do("confirm", rest))

    cap = await shop.rule(*CAP)
    assert await finish() == {"b": "applied", "c": "rule"}
    await api.call("DELETE", f"/admin/intelligence/memories/{cap['id']}")
    assert await finish() == {"c": "applied"}
    assert (await shop.read(rise))["undone"] == "wholly"
    assert set((await shop.prices()).values()) == {10_000}


async def test_a_cut_says_which_products_would_sell_at_a_loss(shop, stranger):
    await Shop(stranger).put("products", product("a", cost_cents=9_900))
    costs = {"a": 8_000, "b": 8_001, "c": None}
    await shop.put("products", *(product(id, cost_cents=cost) for id, cost in costs.items()))

    for change in [
        await shop.propose("product.reprice", percent=-20),
        await shop.propose("promotion.create", name="x", discount_pct=20),
        await shop.propose("coupon.create", code="X", discount_pct=20),
    ]:
        assert [(each["code"], each["count"]) for each in change["warnings"]] == [("below_cost", 1)]
    assert (await shop.propose("product.reprice", percent=-10))["warnings"] == []


async def test_a_promotion_says_which_products_already_sell_for_less(shop):
    await shop.put("products", product("a"), product("b"), product("c"))
    await shop.put("promotions", sale(7_000, "a"), sale(9_000, "b"))

    change = await shop.propose("promotion.create", name="x", discount_pct=15)

    assert [(each["code"], each["count"]) for each in change["warnings"]] == [
        ("already_cheaper", 1)
    ]

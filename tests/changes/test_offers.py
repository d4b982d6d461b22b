"""Offers as merchants make them: each is previewed, checked, applied and undone."""

from collections import Counter

from tests.changes.random_deepest import DeepestTrial
from tests.support.catalogue import in_days, product
from tests.support.console import words

PROMOTION = "promotion.create"


async def test_up_to_gives_each_product_the_deepest_discount_that_the_rules_allow(shop):
    costs = {"a": 2_000, "b": 6_000, "c": 7_500, "d": None}
    await shop.put("products", *(product(id, cost_cents=cost) for id, cost in costs.items()))
    unlimited = await shop.propose(PROMOTION, name="x", up_to=True)
    own = await shop.propose(PROMOTION, name="x", up_to=True, min_margin_pct=20)
    await shop.rule("product", "margin_pct", "min", 25)

    change = await shop.apply(PROMOTION, name="Black", discount_pct=30, up_to=True, ending=90)

    assert set((await shop.outcomes(unlimited)).values()) == {"no_limit"}
    assert [i["after"]["paid_cents"] for i in own["sample"][:3]] == [2_500, 7_500, 9_375]
    assert list((await shop.outcomes(change)).values())[2:] == ["rule", "unknown_cost"]
    assert list((await shop.prices("paid_cents")).values()) == [7_090, 8_090, 10_000, 10_000]
    stored = await shop.get(f"promotions/{change['offer_id']}")
    assert (stored["discount_pct"], stored["product_prices"]) == (None, {"a": 7_090, "b": 8_090})
    assert (await shop.put("promotions", stored))["unchanged"] == 1

    rise = await shop.apply("product.reprice", {"ids": ["a"]}, percent=10)
    assert list((await shop.prices("paid_cents")).values())[:2] == [7_799, 8_090]
    await shop.undo(rise)
    ended = await shop.undo(change)
    assert set((await shop.prices("paid_cents")).values()) == {10_000}
    await shop.undo(ended)
    assert list((await shop.prices("paid_cents")).values())[:2] == [7_090, 8_090]


async def test_a_target_price_a_markup_and_a_value_for_each_item(shop):
    a, b = product("a", cost_cents=3_333, stock=4, tags=["inverno"]), product("b", 7_000, stock=2)
    await shop.put("products", a, b, product("c", stock=9))

    target = await shop.propose(PROMOTION, name="x", price_cents=7_990, ends_at=in_days(2))
    markup = await shop.apply("product.reprice", markup=2.5)
    assert list((await shop.outcomes(target)).values()) == ["pending", "not_lower", "pending"]
    assert list((await shop.outcomes(markup)).values()) == ["applied", *["unknown_cost"] * 2]
    assert "custo" in markup["violations"][0]["message"]

    each = [{"sku": "sku-a", "price_cents": 12_000}, {"id": "b"}]
    await shop.apply("product.reprice", {}, percent=10, items=each)
    assert await shop.prices() == {"a": 12_000, "b": 7_700, "c": 10_000}
    each = [{"id": "a", "discount_pct": 25}, {"id": "b", "price_cents": 5_000}]
    await shop.apply(PROMOTION, {}, name="x", items=each)
    assert await shop.prices("paid_cents") == {"a": 9_000, "b": 5_000, "c": 10_000}

    each = [
        {"id": "a", "stock_delta": 10},
        {"id": "b", "stock": 0},
        {"id": "c", "description": "<b>"},
    ]
    update = await shop.propose("product.update", {}, items=each)
    await shop.put("products", a | {"stock": 1}, product("c", stock=8))
    await shop.do("confirm", update)
    assert await shop.prices("stock") == {"a": 11, "b": 0, "c": 8}
    assert (await shop.prices("description"))["c"] == "<b>"
    await shop.undo(update)
    assert await shop.prices("stock") == {"a": 1, "b": 2, "c": 8}
    assert (await shop.prices("description"))["c"] is None

    for select, items in [
        ({}, [{"sku": "none", "percent": 5}]),
        ({}, [{"id": "a", "percent": 5}, {"sku": "SKU-a", "percent": 6}]),
        ({}, [{"id": "a"}]),
        ({}, [{"percent": 5}]),
        ({}, [{"id": "a", "percnt": 5}]),
        ({"tag": "inverno"}, [{"id": "b", "percent": 5}]),
    ]:
        await shop.propose("product.reprice", select, items=items, expect=400)


async def test_a_coupon_for_free_shipping_moves_no_price_so_no_rule_blocks_it(shop):
    await shop.put("products", product("a", cost_cents=9_900))
    await shop.rule("product", "margin_pct", "min", 25)
    terms = {"free_shipping": True, "max_uses": 100, "public": True, "min_order_cents": 19_900}

    change = await shop.apply("coupon.create", code="FRETE", **terms)

    assert "frete grátis" in change["summary"] and "100 usos" in change["summary"]
    assert terms.items() <= (await shop.get(f"coupons/{change['offer_id']}")).items()
    await shop.propose("coupon.create", code="NADA", max_uses=5, expect=400)


async def test_up_to_agrees_with_a_search_of_every_price(balcao):
    tally = Counter()
    for seed in range(3):
        trial = await DeepestTrial((await balcao.new_store()).actor, seed).run(24)
        assert trial.faults == []
        tally.update(trial.tally)
    assert all(tally[name] for name in ("none_allowed", "at_the_cap", "held_back"))


async def test_the_form_takes_each_kind_and_ignores_its_hidden_fields(shop, console):
    a, b = product("a", cost_cents=6_000, stock=1, tags=["inverno"]), product("b", stock=1)
    await shop.put("products", a, b)
    typed = {"name": "Black", "code": "FRETE", "value": "50", "unit": "percent", "ending": "90"}
    typed |= {"price": "79,00", "markup": "2,5", "min_margin_pct": "25", "tag": "inverno"}
    typed |= {"description": "Linho <puro>", "lines": "SKU-a\tR$ 61\n\nSKU-b; 62", "max_uses": "9"}

    for kind, shown in {
        "deepest": "R$ 80,90",
        "promotion": "R$ 50,90",
        "sale_price": "R$ 79,00",
        "markup": "R$ 150,90",
        "prices": "R$ 62,00",
        "sale_prices": "R$ 61,00",
        "restock_each": "63 em estoque",
        "description": "Linho <puro>",
        "shipping": "frete grátis em 1 produto, 9 usos",
    }.items():
        page = await console.submit("/store/changes/new", kind=kind, **typed)
        assert shown in words(page), kind

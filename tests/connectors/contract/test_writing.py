"""What every connector promises about changes."""

import pytest
from sqlalchemy import update

from balcao.commerce.models import Product
from balcao.connectors.interface import platforms
from tests.support.platforms import Seen, SeenCoupon, error_page, in_turn


async def test_every_action_on_products_is_written_and_undone(live, platform):
    _dress, (small, large) = platform.add_product("Vestido", [8990, 12000], stock=4)
    _belt, (belt,) = platform.add_product("Cinto", [3000])
    await live.connect()
    before = platform.seen()

    async def done_and_undone(action, ids, expected, **params):
        change = await live.apply(action, {"ids": ids}, **params)
        assert (change["applied"], platform.seen()) == (len(ids), before | expected)
        await live.sync()
        assert (await live.undo(change))["status"] == "applied"
        assert platform.seen() == before

    await done_and_undone("product.reprice", [small], {small: Seen(9889, stock=4)}, percent=10)
    counted = {small: Seen(8990, stock=7), belt: Seen(3000, stock=7)}
    await done_and_undone("product.update", [small, belt], counted, stock=7)
    hidden = {id: before[id]._replace(active=False) for id in (small, large)}
    await done_and_undone("product.update", [small, large], hidden, active=False)
    on_sale = {large: Seen(12000, 9000, 4)}
    await done_and_undone("promotion.create", [large], on_sale, name="Verão", discount_pct=25)

    await live.apply("promotion.create", {"ids": [belt]}, name="Cintos", discount_pct=10)
    before = platform.seen()
    await done_and_undone("product.reprice", [belt], {belt: Seen(4000, 3600)}, price_cents=4000)
    platform.set_prices(small, 8990, 7990)
    await live.sync()
    before = platform.seen()
    await done_and_undone("product.reprice", [small], {small: Seen(9889, 8789, 4)}, percent=10)
    await done_and_undone("promotion.deactivate", [f"sale:{small}"], {small: Seen(8990, stock=4)})


async def test_a_lost_reply_or_throttling_writes_nothing_twice(live, platform):
    ids = [id for n in range(40) for id in platform.add_product(f"Saia {n}", [1000, 1000])[1]]
    await live.connect()
    platform.writes.clear()
    platform.before_write = in_turn(error_page(503))
    platform.after_write = in_turn(error_page(504), None, error_page(502))
    platform.throttle(1)

    change = await live.apply("product.reprice", percent=10)

    assert change["applied"] == 80 and platform.writes == dict.fromkeys(ids, 1)
    await live.undo(change)
    assert await live.prices() == platform.prices() == dict.fromkeys(ids, 1000)


async def test_only_what_the_platform_accepted_is_applied(live, platform, balcao):
    _dress, (fine, rejected, edited, untouched) = platform.add_product("Vestido", [1000] * 4)
    group, (deleted,) = platform.add_product("Cinto", [1000])
    await live.connect()
    ids = [fine, rejected, edited, deleted]
    change = await live.propose("product.reprice", {"ids": ids}, percent=15)
    platform.rejects[rejected] = "Preço travado pelo ERP"
    platform.set_prices(edited, 1100)
    platform.delete_product(group)

    await live.ended(await live.do("confirm", change))

    outcomes = dict(zip(ids, ["applied", "rejected", "edited", "deleted"], strict=True))
    assert await live.outcomes(change) == outcomes
    assert "Preço travado pelo ERP" in (await live.items(change))[rejected]["reason"]
    await balcao.settle()
    left = {fine: 1150, rejected: 1000, edited: 1100, untouched: 1000}
    assert await live.prices() == platform.prices() == left


async def test_a_coupon_is_made_once_for_what_the_rules_allow(live, platform):
    _dress, dresses = platform.add_product("Vestido", [8990, 12000])
    platform.add_product("Tênis", [30000], brand="Nike")
    await live.connect()
    await live.rule("coupon", "discount_pct", "max", 5, brand="Nike")
    platform.after_write = in_turn(error_page(504))
    terms = {"discount_pct": 10, "min_order_cents": 19900, "ends_at": "2090-03-05"}

    change = await live.apply("coupon.create", code="VOLTA10", **terms)

    stacks = platforms()[platform.platform].capabilities.coupons_always_stack
    made = SeenCoupon(active=True, percent=10, stacks=stacks, variants=set(dresses))
    assert (change["applied"], platform.seen_coupons()) == (2, [made])
    await live.sync(full=True)
    assert (await live.all("coupons")).keys() == {change["offer_id"]}
    coupon = await live.get(f"coupons/{change['offer_id']}")
    assert (coupon["ends_at"], set(coupon["product_ids"])) == ("2090-03-06T03:00:00Z", set(dresses))
    ended = await live.undo(change)
    assert platform.seen_coupons() == [made._replace(active=False)]
    await live.sync(full=True)
    await live.undo(ended)
    assert platform.seen_coupons() == [made]


@pytest.mark.platforms("whole_products")
async def test_one_variant_is_never_switched_off_with_its_siblings(live, platform):
    _dress, (small, _large) = platform.add_product("Vestido", [8990, 12000])
    _belt, (belt,) = platform.add_product("Cinto", [3000])
    await live.connect()

    change = await live.propose("product.update", {"ids": [small, belt]}, active=False)

    assert await live.outcomes(change) == {small: "whole_product", belt: "pending"}
    await live.ended(await live.do("confirm", change))
    assert [id for id, seen in platform.seen().items() if not seen.active] == [belt]


async def test_a_price_for_each_product_is_written_ended_and_brought_back(live, platform):
    _dress, (small, large) = platform.add_product("Vestido", [8990, 12000])
    await live.connect()
    await live.rule("product", "price_cents", "min", 7000)
    before = platform.seen()

    change = await live.apply("promotion.create", name="B", discount_pct=30, up_to=True, ending=90)

    on_sale = {small: Seen(8990, 7090), large: Seen(12000, 8490)}
    assert platform.seen() == on_sale
    await live.sync(full=True)
    ended = await live.undo(change)
    assert platform.seen() == before
    await live.undo(ended)
    assert platform.seen() == on_sale
    await live.apply("product.reprice", {"ids": [large]}, percent=10)
    await live.sync(full=True)
    assert await live.prices("paid_cents") == {small: 7090, large: 9339}


@pytest.mark.platforms("descriptions")
async def test_a_description_is_written_as_text_and_its_undo_keeps_the_formatting(live, platform):
    group, (small, _large) = platform.add_product("Vestido", [8990, 12000])
    formatted = '<h2>Linho</h2><img src="https://example.com/a.png">'
    platform.describe(group, formatted)
    await live.connect()

    part = await live.propose("product.update", {"ids": [small]}, description="Novo")
    change = await live.apply("product.update", description="Leve <b>\n\nM & G")

    assert await live.outcomes(part) == {small: "whole_product"}
    assert platform.describe(group) == "<p>Leve &lt;b&gt;</p><p>M &amp; G</p>"
    await live.sync(full=True)
    assert (await live.undo(change))["applied"] == 2
    assert platform.describe(group) == formatted


async def test_each_way_to_give_a_value_reaches_the_platform_and_is_undone(live, platform, api):
    _dress, (small, large) = platform.add_product("Vestido", [8990, 12000], stock=4)
    await live.connect()
    async with api.actor.write() as db:
        await db.execute(update(Product).values(cost_cents=4000, tags=["inverno"]))
    before, tagged = platform.seen(), {"tag": "inverno"}

    async def both_ways(action, select, first, second, **params):
        change = await live.apply(action, select, **params)
        assert platform.seen() == {small: first, large: second}
        await live.undo(change)
        assert platform.seen() == before

    marked_up = Seen(10090, stock=4)
    await both_ways("product.reprice", tagged, marked_up, marked_up, markup=2.5, ending=90)
    target = Seen(8990, 7990, 4), Seen(12000, 7990, 4)
    await both_ways("promotion.create", None, *target, name="Por", price_cents=7990)
    each = [{"id": small, "discount_pct": 10}, {"id": large, "price_cents": 9990}]
    own = Seen(8990, 8091, 4), Seen(12000, 9990, 4)
    await both_ways("promotion.create", None, *own, name="Cada", items=each)
    each = [{"id": small, "stock_delta": 10}, {"id": large, "stock_delta": -1}]
    await both_ways("product.update", None, Seen(8990, stock=14), Seen(12000, stock=3), items=each)


@pytest.mark.parametrize(
    "terms",
    [{"free_shipping": True}, {"free_shipping": True, "discount_pct": 5}, {"discount_pct": 5}],
)
async def test_a_capped_coupon_keeps_its_terms_or_is_refused_at_preview(live, platform, terms):
    platform.add_product("Vestido", [8990])
    await live.connect()
    terms = terms | {"max_uses": 100, "min_order_cents": 19900}

    if len(terms) == 4 and platform.platform != "woocommerce":
        refusal = await live.propose("coupon.create", code="VIP", expect=400, **terms)
        assert "frete grátis" in refusal["error"] and not platform.seen_coupons()
        return
    change = await live.apply("coupon.create", code="VIP", **terms)

    await live.sync(full=True)
    coupon = await live.get(f"coupons/{change['offer_id']}")
    assert {name: coupon[name] for name in terms} == terms and coupon["active"]
    await live.undo(change)
    assert [made.active for made in platform.seen_coupons()] == [False]

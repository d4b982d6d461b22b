from collections import Counter
from datetime import timedelta

import pytest
from sqlalchemy import update

from balcao.commerce.models import PriceChange
from balcao.core.models import now
from tests.changes.random_proposals import Trial
from tests.support.catalogue import Shop, in_days, product

CAP = ("product", "discount_pct", "max", 15)


async def test_no_route_gets_thirty_percent_past_a_cap_of_fifteen(shop):
    await shop.put("products", *(product(id, brand="Nike") for id in "abc"))
    memory = await shop.rule(*CAP, brand="nike")
    a, b, c = ({"ids": [id]} for id in "abc")
    await shop.apply("promotion.create", b, name="x", discount_pct=15)
    await shop.apply("product.reprice", c, percent=-15)

    attempts = [
        await shop.propose("promotion.create", a, name="x", discount_pct=30),
        await shop.propose("promotion.create", a, name="x", amount_cents=1_501),
        await shop.propose("coupon.create", a, code="X", discount_pct=30),
        await shop.propose("product.reprice", a, percent=-30),
        await shop.propose("coupon.create", b, code="X", discount_pct=15, stacks=True),
        await shop.propose("product.reprice", b, percent=-15),
        await shop.propose("promotion.create", c, name="x", discount_pct=15),
        await shop.propose("product.reprice", c, percent=-15),
    ]

    for change in attempts:
        assert (change["status"], change["blocked"]) == ("blocked", 1), change["summary"]
        assert [(v["memory_id"], v["count"]) for v in change["violations"]] == [(memory["id"], 1)]
        assert "No máximo 15%" in (await shop.do("confirm", change, expect=409))["error"]
    assert attempts[4]["sample"][0]["reason"].startswith("O preço de R$ 72,25 fere a regra")
    assert await shop.prices("paid_cents") == {"a": 10_000, "b": 8_500, "c": 8_500}
    assert (await shop.apply("coupon.create", b, code="X", discount_pct=15))["applied"] == 1


async def test_a_new_offer_covers_exactly_the_items_permitted_in_its_preview(shop):
    tree = [("shoes", None), ("running", "shoes"), ("bags", None)]
    await shop.put("categories", *({"id": id, "name": id, "parent_id": up} for id, up in tree))
    await shop.put(
        "products",
        product("both", brand="Olímpia", category_ids=["running"], cost_cents=1),
        product("brand", brand="Olímpia", category_ids=["bags"], cost_cents=1),
        product("thin", category_ids=["running"], cost_cents=6_001),
        product("exact", category_ids=["running"], cost_cents=6_000),
        product("unknown"),
    )
    await shop.rule(*CAP, brand="OLIMPIA", category_id="shoes")
    await shop.rule("product", "margin_pct", "min", 25)

    change = await shop.apply("promotion.create", name="Tudo", discount_pct=20)
    await shop.put("products", product("later"))

    assert await shop.outcomes(change) == {
        "both": "rule",
        "brand": "applied",
        "exact": "applied",
        "thin": "rule",
        "unknown": "unknown_cost",
    }
    assert "20% de desconto em 2 produtos" in change["summary"]
    assert "custo não foi informado" in (await shop.items(change))["unknown"]["reason"]
    assert (await shop.get(f"promotions/{change['offer_id']}"))["product_ids"] == ["brand", "exact"]
    assert (await shop.prices("paid_cents"))["later"] == 10_000
    assert (await shop.apply("product.reprice", {"ids": ["unknown"]}, percent=5))["applied"] == 1


async def test_rules_are_checked_again_at_confirmation(shop):
    await shop.put("products", product("a"), product("b"))
    await shop.rule(*CAP)
    promotion = await shop.propose("promotion.create", {"ids": ["a"]}, name="x", discount_pct=10)
    coupon = await shop.propose("coupon.create", code="X", discount_pct=10, stacks=True)
    rise = await shop.propose("product.reprice", percent=50)
    await shop.rule("product", "price_cents", "max", 12_000)

    await shop.do("confirm", promotion)
    await shop.do("confirm", coupon)
    await shop.do("confirm", rise, expect=409)

    assert await shop.outcomes(coupon) == {"a": "rule", "b": "applied"}
    assert (await shop.read(rise))["status"] == "blocked"
    assert await shop.prices() == {"a": 10_000, "b": 10_000}


async def test_offers_stack_only_while_they_overlap(shop):
    await shop.put("products", product("a"))
    start, end = in_days(2), in_days(4)
    await shop.put(
        "promotions",
        {"id": "next", "name": "x", "discount_pct": 10, "starts_at": start, "ends_at": end},
        {"id": "over", "name": "x", "discount_pct": 90, "ends_at": in_days(-1)},
    )
    await shop.rule("coupon", "discount_pct", "max", 15)

    async def status(**dates):
        terms = {"code": "X", "discount_pct": 10, "stacks": True}
        return (await shop.propose("coupon.create", **terms, **dates))["status"]

    assert [await status(ends_at=start), await status(starts_at=end)] == ["pending"] * 2
    assert [await status(ends_at=in_days(3)), await status()] == ["blocked"] * 2


async def test_only_the_stores_and_the_proposers_admin_rules_apply(shop, member):
    await shop.put("products", product("a"))
    await shop.rule(*CAP, surfaces=["site"])
    await Shop(member).rule(*CAP, scope="user")

    assert (await shop.propose("product.reprice", percent=-30))["status"] == "pending"
    assert (await Shop(member).propose("product.reprice", percent=-30))["status"] == "blocked"


async def test_a_breach_may_shrink_and_the_high_lasts_thirty_days(api, shop):
    await shop.put("products", product("a"))
    await shop.rule(*CAP)
    reported = await shop.put("products", product("a", 6_000))

    assert reported["breaches"]["total"] == 1
    assert (await shop.apply("product.reprice", price_cents=7_000))["applied"] == 1
    for age, status in [(29, "blocked"), (31, "pending")]:
        async with api.actor.write() as db:
            moved = update(PriceChange).filter_by(old_cents=10_000)
            await db.execute(moved.values(changed_at=now() - timedelta(days=age)))
        assert (await shop.propose("product.reprice", price_cents=6_999))["status"] == status


async def test_a_refusal_names_the_earlier_price_that_it_counts_from(shop):
    await shop.put("products", product("a", 12_000), product("b", 8_000))
    await shop.rule(*CAP)
    reported = await shop.put("products", product("a"), product("b"))
    high = "a partir de R$ 120,00, o maior preço"

    assert high in reported["breaches"]["sample"][0]["message"]
    for change in (
        await shop.propose("product.reprice", percent=-20),
        await shop.propose("coupon.create", code="X", discount_pct=20),
    ):
        a, b = (item["reason"] for item in change["sample"])
        assert high in a
        assert "maior preço" not in b


async def test_an_offer_cannot_be_confirmed_once_its_end_has_passed(shop, travel):
    await shop.put("products", product("a"))
    over = await shop.propose("promotion.create", name="x", discount_pct=5, ends_at=in_days(0.25))
    open = await shop.propose("coupon.create", code="X", discount_pct=5, ends_at=in_days(0.75))

    travel(in_days(0.5))

    assert (await shop.do("confirm", over, expect=409))["status"] == "expired"
    assert (await shop.do("confirm", open))["applied"] == 1


async def test_a_typo_can_be_undone_and_leaves_no_high_behind(shop):
    await shop.put(
        "products", product("a"), product("b", cost_cents=9_000), product("c", cost_cents=1)
    )
    await shop.rule(*CAP)
    await shop.rule("product", "margin_pct", "min", 25)
    typo = await shop.apply("product.reprice", price_cents=100_000)
    slip = await shop.apply("product.reprice", {"ids": ["c"]}, percent=-5)
    assert (await shop.propose("product.reprice", price_cents=10_000))["status"] == "blocked"

    await shop.undo(slip)
    await shop.undo(typo)

    assert await shop.prices() == {"a": 10_000, "b": 10_000, "c": 10_000}
    assert (await shop.apply("product.reprice", {"ids": ["c"]}, percent=-15))["applied"] == 1


async def test_an_undo_cannot_get_past_a_later_rule_or_offer(shop):
    await shop.put("products", product("a", brand="A"), product("b"), product("c"))
    await shop.put("promotions", {"id": "deep", "name": "x", "discount_pct": 40})
    await shop.rule(*CAP)
    switched_off = await shop.apply("promotion.deactivate")
    rise = await shop.apply("product.reprice", percent=100)
    await shop.rule("product", "price_cents", "min", 15_000, brand="A")
    await shop.apply("promotion.create", {"ids": ["b"]}, name="x", amount_cents=3_000)

    assert await shop.outcomes(await shop.undo(rise)) == {"a": "rule", "b": "rule", "c": "applied"}
    assert await shop.outcomes(await shop.do("undo", switched_off)) == {"deep": "rule"}


@pytest.mark.no_worker
async def test_random_proposals_leave_no_new_breach(balcao):
    tally = Counter()
    for seed in range(3):
        trial = await Trial((await balcao.new_store()).actor, seed).run(40)
        assert trial.faults == []
        tally.update(trial.tally)
    assert all(tally[name] for name in ("applied", "undos", "blocked_in_preview"))


@pytest.mark.no_worker
@pytest.mark.only("sqlite")
async def test_the_judge_of_random_proposals_notices_unchecked_changes(api, monkeypatch):
    async def no_rules(_db, _user_id):
        return {}

    for module in ("preview", "applying"):
        monkeypatch.setattr(f"balcao.changes.{module}.binding_rules", no_rules)

    assert (await Trial(api.actor, 0).run(15)).faults

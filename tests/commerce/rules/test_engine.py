import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from balcao.commerce.rules.amounts import to_ppm
from balcao.commerce.rules.check import (
    Limit,
    Standing,
    check_offer,
    check_reprice,
    standing_breaches,
)
from balcao.commerce.rules.prices import (
    Discount,
    Offer,
    all_routes,
    best_promotion,
    move_by_ppm,
    routes_through,
    with_ending,
)
from balcao.commerce.rules.rule import Rule
from balcao.core.i18n import use_language
from balcao.operations.evaluation import brute_force

NOW = datetime(2027, 1, 1, tzinfo=UTC)
CASES = 4000
PERCENTS = [Decimal(text) for text in ("5", "10", "12.5", "15", "15.0001", "20", "33.3333", "60")]


def some_cents(rng):
    """Round figures land on the limits exactly, and odd ones test the rounding."""
    return rng.choice([rng.randint(1, 40), rng.randint(50, 150) * 100, rng.randint(5000, 15_000)])


def some_offer(rng, id):
    coupon, starts = rng.random() < 0.5, rng.choice([None, -1, 0, 1, 2])
    ends = rng.choice([None, max(starts or 0, 0) + rng.randint(1, 2)])
    terms = rng.choice(
        [
            {"pct": rng.choice(PERCENTS)},
            {"amount": rng.choice([7, 500, 1500]), "min_order": coupon * rng.choice([0, 19_900])},
            {"pct": Decimal(100)} if coupon else {"sale": some_cents(rng)},
        ]
    )
    starts, ends = (None if days is None else NOW + timedelta(days) for days in (starts, ends))
    stacks = coupon and rng.random() < 0.6
    return {"id": id, "coupon": coupon, "stacks": stacks, "starts": starts, "ends": ends, **terms}


def some_rule(rng):
    field = rng.choice(["discount_pct", "price_cents", "margin_pct"])
    return {
        "entity": rng.choice(["product", "promotion", "coupon"]),
        "field": field,
        "operator": rng.choice(["max", "max", "min", "min", "never"]),
        "value": some_cents(rng) if field == "price_cents" else rng.choice([0, *PERCENTS]),
    }


def some_product(rng):
    price = some_cents(rng)
    return {
        "list": price,
        "high": rng.choice([price, price, max(price, some_cents(rng))]),
        "cost": rng.choice([None, price * 3 // 4 + 1, price // 2 + 1, some_cents(rng)]),
        "offers": [some_offer(rng, f"o{index}") for index in range(rng.randint(0, 4))],
    }


def as_offer(offer):
    ppm = to_ppm(offer["pct"]) if "pct" in offer else None
    discount = Discount(ppm, offer.get("amount"), offer.get("sale"), offer.get("min_order", 0))
    dates = offer["starts"], offer["ends"]
    return Offer(offer["id"], offer["coupon"], discount, *dates, offer["stacks"])


def standing(product):
    return Standing(product["list"], product["high"], product["cost"])


def cases(seed):
    rng = random.Random(seed)
    for _ in range(CASES):
        rules, product = [some_rule(rng) for _ in range(rng.randint(1, 2))], some_product(rng)
        offers = list(map(as_offer, product["offers"]))
        yield rng, rules, [Limit(Rule(**rule)) for rule in rules], product, offers


def test_a_new_list_price_is_blocked_exactly_when_brute_force_finds_a_new_breach():
    verdicts = Counter()
    for rng, rules, limits, before, offers in cases(1):
        near = max(1, before["list"] + rng.randint(-3, 3))
        price = rng.choice([some_cents(rng), near, before["list"] * 85 // 100 + 1])
        after = before | {"list": price, "high": max(price, before["high"])}

        breach = check_reprice(limits, all_routes(offers), standing(before), standing(after))

        expected = [Rule(**rule) for rule, _ in brute_force.new_breaches(rules, before, after, NOW)]
        assert breach.rule in expected if breach else not expected, (rules, before, price)
        verdicts[breach and breach.reason] += 1
    assert min(verdicts[verdict] for verdict in (None, "rule", "unknown_cost")) > CASES / 50


def test_a_new_offer_is_blocked_exactly_when_brute_force_finds_a_new_breach():
    verdicts = Counter()
    for rng, rules, limits, before, offers in cases(2):
        new = some_offer(rng, "new")
        after = before | {"offers": [*before["offers"], new]}

        breach = check_offer(limits, routes_through(as_offer(new), offers), standing(before))

        expected = [Rule(**rule) for rule, _ in brute_force.new_breaches(rules, before, after, NOW)]
        assert breach.rule in expected if breach else not expected, (rules, before, new)
        verdicts[breach and breach.reason] += 1
    assert min(verdicts[verdict] for verdict in (None, "rule", "unknown_cost")) > CASES / 50


def test_standing_breaches_and_the_shelf_price_agree_with_brute_force():
    for _rng, rules, limits, product, offers in cases(3):
        ways = brute_force.purchases(product["list"], product["offers"], NOW)
        running = [o for o in product["offers"] if not o["coupon"] and brute_force.runs(o, NOW)]

        found = standing_breaches(limits, all_routes(offers), standing(product))
        best = best_promotion(product["list"], offers, NOW)

        assert [breach.rule for breach in found if breach.reason == "rule"] == [
            Rule(**rule)
            for rule in rules
            if not brute_force.is_about_movement(rule, product)
            and any(
                brute_force.covers(rule, way) and brute_force.breaks(rule, product, paid)
                for way, (paid, _exact) in ways.items()
            )
        ]
        shelf = min([product["list"], *(ways[offer["id"], None][0] for offer in running)])
        assert (best.discount.apply(product["list"]) if best else product["list"]) == shelf


@given(st.integers(1, 10**9), st.decimals(-99, 500, places=4))
def test_a_rise_rounds_half_up_and_a_cut_never_passes_its_percentage(cents, percent):
    exact, moved = cents * (1 + percent / 100), move_by_ppm(cents, to_ppm(percent))
    if percent >= 0:
        assert moved == exact.quantize(1, ROUND_HALF_UP)
    else:
        assert exact <= moved < exact + 1


def test_an_ending_only_moves_a_price_up():
    assert [with_ending(cents, 90) for cents in (1, 1089, 1090, 1091)] == [90, 1090, 1090, 1190]


def rule(**changes):
    return Rule(
        **{"entity": "product", "field": "discount_pct", "operator": "max", "value": 15} | changes
    )


def test_a_rule_supersedes_only_one_about_the_same_thing():
    same = rule(target={"brand": "L'Oréal", "category_id": 7})
    assert same.key == rule(operator="never", target={"brand": " l'oreal", "category_id": "7"}).key
    others = [
        rule(),
        rule(target={"brand": "L'Oréal"}),
        rule(entity="coupon"),
        rule(field="margin_pct"),
    ]
    assert len({each.key for each in [same, *others]}) == 5


def test_a_rule_reads_back_in_plain_words():
    with use_language("pt-BR"):
        assert rule(entity="promotion", value=12.5, target={"brand": "Nike"}).describe() == (
            "No máximo 12,5% de desconto nos produtos Nike, em promoções."
        )
    floor = rule(entity="promotion", field="price_cents", operator="min", value=129_990)
    assert floor.describe() == "A price of at least R$1,299.90 on all products, in promotions."


@pytest.mark.parametrize(
    "changes",
    [
        {"value": None},
        {"value": 101},
        {"value": -1},
        {"value": "1e-999999999"},
        {"field": "price_cents", "value": 1.299},
        {"target": {"marca": "Nike"}},
    ],
)
def test_a_rule_that_cannot_be_checked_as_meant_is_refused(changes):
    with pytest.raises(ValidationError):
        rule(**changes)

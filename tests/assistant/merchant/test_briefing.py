"""The briefing's figures and findings, against sums done by hand."""

from datetime import datetime, timedelta
from typing import get_args

import pytest

from balcao.assistant.merchant.briefing import survey
from balcao.assistant.merchant.briefing.schemas import Kind
from tests.support.agents import publish_agent
from tests.support.catalogue import CHANGES, Shop, product
from tests.support.chat import Chat

BRIEFING = "/admin/intelligence/briefing"
NOW = datetime.fromisoformat("2027-03-17T15:00-03:00")  # A Wednesday.


def order(id, days_ago, product_id, quantity=1, **fields):
    item = {"product_id": product_id, "quantity": quantity, "price_cents": 10_000}
    at = (NOW - timedelta(days=days_ago, hours=1)).isoformat()
    done = {"payment_status": "paid", "fulfilment_status": "shipped"}
    return {"id": id, "placed_at": at, "items": [item], **done, **fields}


async def briefing(api, **params):
    whole = await api.call("GET", BRIEFING, params=params)
    return whole, {finding["kind"]: finding for finding in whole["findings"]}


@pytest.fixture
async def troubled(shop, travel):
    travel(NOW.isoformat())
    await shop.put(
        "products",
        product("steady", cost_cents=6000, stock=500),
        product("gone", cost_cents=6000, stock=-1),
        product("low", cost_cents=6000, stock=2),
        product("rare", cost_cents=6000, stock=0),
        product("idle", cost_cents=9000, stock=7),
        product("uncosted", stock=3),
        product("cheap", 5000, cost_cents=5500, stock=4),
        product("cut", cost_cents=8000, stock=10),
        product("hidden", 100, cost_cents=9000, stock=9, active=False),
    )
    half = {"id": "half", "name": "Metade", "discount_pct": 50, "product_ids": ["cut"]}
    await shop.put("promotions", half)
    await shop.put(
        "orders",
        order("first", 70, "steady"),
        *(order(f"before{n}", 8, "steady") for n in range(12)),
        order("gone", 20, "gone", 6),
        order("low", 20, "low", 15),
        *(order(id, 40, id) for id in ("cheap", "cut")),
        order("rare", 20, "rare", 2),
        order("late", 5, "steady", 2, fulfilment_status="unfulfilled"),
        order("in time", 1, "steady", fulfilment_status="unfulfilled"),
        order("unpaid", 0, "steady", payment_status="pending", fulfilment_status="unfulfilled"),
        order("cancelled", 0, "idle", status="cancelled", payment_status="pending"),
    )
    await shop.rule("product", "discount_pct", "max", 30)


async def test_each_finding_has_its_amount_and_its_change_deals_with_it(api, shop, troubled):
    whole, found = await briefing(api)

    assert [
        (f["kind"], f["impact_cents"], [i["id"] for i in f["items"]]) for f in found.values()
    ] == [
        ("running_out", (15 - 2) * 10_000, ["low"]),
        ("sales_drop", (12 - 4) * 10_000, ["steady"]),
        ("idle_stock", 7 * 9000, ["idle", "uncosted"]),
        ("sold_out", 6 * 10_000, ["gone"]),
        ("below_cost", 10 * 3000 + 4 * 500, ["cut", "cheap"]),
        ("late_orders", 20_000, ["late"]),
        ("unpaid_orders", 10_000, ["unpaid"]),
        ("rule_breach", 0, ["cut"]),
    ]
    assert "3 unidades" in found["idle_stock"]["basis"]
    assert whole["missing"] == [
        "1 produto não tem custo cadastrado, então a margem dele não foi conferida."
    ]
    week = whole["figures"]["last_7_days"]
    assert (week["revenue_cents"], week["gross_profit_cents"], week["orders"]) == (
        40_000,
        16_000,
        3,
    )
    assert (week["revenue_change_pct"], week["earlier"]["orders"]) == (-66.7, 12)
    assert week["series_cents"] == [0, 20_000, 0, 0, 0, 10_000, 10_000]
    assert whole["figures"]["today"]["series_cents"] == [0] * 14 + [10_000, 0]

    paid = {}
    for kind in ("below_cost", "idle_stock"):
        change = await api.call("POST", CHANGES, json=found[kind]["request"])
        assert (await shop.do("confirm", change))["blocked"] == 0
        paid |= {item["id"]: item["after"]["paid_cents"] for item in change["sample"]}
    assert paid == {"cheap": 6050, "cut": 8800, "idle": 9000}
    _whole, found = await briefing(api)
    assert "below_cost" not in found
    assert isinstance(found["idle_stock"]["request"], str)


async def test_old_or_thin_data_gives_no_finding_and_is_named(
    api, shop, troubled, stranger, travel
):
    empty, found = await briefing(stranger)
    assert (found, set(empty["figures"].values()), len(empty["missing"])) == ({}, {None}, 2)

    young = Shop(stranger)
    await young.put(
        "products", product("a", cost_cents=1, stock=0), product("b", cost_cents=1, stock=9)
    )
    unshipped = [order(str(n), 5, "a", fulfilment_status="unfulfilled") for n in range(20)]
    await young.put("orders", *unshipped)
    whole, found = await briefing(stranger)
    assert (found, len(whole["missing"])) == ({}, 4)
    assert whole["figures"]["last_7_days"]["earlier"] is None

    travel((NOW + timedelta(days=4)).isoformat())
    whole, found = await briefing(api)
    assert list(found) == ["below_cost", "stale_data", "rule_breach"]
    assert "17/03/2027" in found["below_cost"]["basis"]
    assert whole["figures"]["today"] is None
    travel((NOW + timedelta(days=20)).isoformat())
    assert list((await briefing(api))[1]) == ["stale_data"]


async def test_a_large_store_is_shown_its_saved_briefing_with_its_true_time(
    balcao, api, shop, troubled, console, travel, monkeypatch
):
    exact, _found = await briefing(api)
    monkeypatch.setattr(survey, "FEW", 3)
    assert "Somando os números" in (await console.open("/today")).text
    await balcao.settle()
    assert "data-refresh" not in (await console.open("/today")).text
    saved, _found = await briefing(api)
    assert (saved["findings"], saved["refreshing"]) == (exact["findings"], False)

    await shop.put("orders", order("late", 5, "steady", 2))
    outdated, found = await briefing(api)
    assert (outdated["as_of"], outdated["refreshing"]) == (saved["as_of"], True)
    travel((NOW + timedelta(minutes=5)).isoformat())
    await balcao.run_delayed_jobs("briefing.renew_survey")
    renewed, found = await briefing(api)
    assert not renewed["refreshing"] and "late_orders" not in found

    await shop.put("products", product("gone", cost_cents=6000, stock=100))
    assert "sold_out" not in (await briefing(api, fresh=True))[1]


async def test_every_request_is_answered_with_no_key(api, shop, troubled, stranger, travel):
    clerk = await publish_agent(api, tool_ids=["knowledge.search", "handoff"])
    await clerk.say("Vocês emitem nota fiscal paulista?")
    await clerk.say("quero falar com um atendente")
    await shop.apply("promotion.create", {"ids": ["idle"]}, name="Queima", discount_pct=5)
    export = {"file": ("bling.csv", "Código;Descrição;Preço;Estoque\nA;Boné;50,00;3".encode())}
    await stranger.call("POST", "/admin/store/imports", files=export)
    await Shop(stranger).apply("product.reprice", percent=5)
    expected = {
        "running_out": "SKU-low",
        "sold_out": "SKU-gone",
        "idle_stock": "SKU-idle",
        "late_orders": '"late"',
        "unpaid_orders": '"unpaid"',
        "sales_drop": "400",
        "rule_breach": "Produto cut",
        "waiting_shoppers": "/agents/conversations",
        "unanswered_questions": "/knowledge/unanswered",
        "not_in_shop": "/store/changes/",
        "stale_data": "/store/import",
    }
    assert {*expected, "below_cost"} == set(get_args(Kind))

    async def follow_requests(store):
        for language in ("pt-BR", "en"):
            store.headers["X-Venddor-Lang"] = language
            for kind, finding in (await briefing(store))[1].items():
                if isinstance(finding["request"], str):
                    reply = await (await Chat.open(store)).say(finding["request"])
                    assert expected[kind] in reply["content"], finding["request"]
                    followed.add(kind)

    followed = set()
    await follow_requests(api)
    summary = (await (await Chat.open(api)).say("me manda o resumo"))["content"]
    assert "R$400.00 in 3 orders (-66.7%" in summary and "R$1,300.00 in sales at risk" in summary
    travel((NOW + timedelta(days=5)).isoformat())
    await follow_requests(stranger)
    assert followed == expected.keys()

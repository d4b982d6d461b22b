"""Refunds, tracking, costs and buyers of orders, and the other details of a store's data."""

import pytest

from balcao.commerce.buyers import is_buyer
from balcao.commerce.freshness import freshness
from balcao.commerce.models import Order
from balcao.commerce.schemas import Buyer
from tests.support.catalogue import Shop, product
from tests.support.every_table import rows_of_store

ANA = {"email": "Ana@Example.com", "phone": "(81) 99876-5432", "document": "012.345.678-90"}


def order(id, **fields):
    return {"id": id, "placed_at": "2026-03-01T12:00:00Z", "total_cents": 10_000, **fields}


async def bought(api, id, **claimed):
    async with api.actor.read() as db:
        return is_buyer(db, await db.require(Order, id), Buyer(**claimed))


async def erase(api, expect=None, **buyer):
    return await api.call("POST", "/admin/store/buyers/erase", json=buyer, expect=expect)


async def test_details_read_back_and_null_is_an_empty_list(api, shop):
    async with api.actor.read() as db:
        assert (await freshness(db)).fed_by == "files"
    tracked = [{"code": "AA123456785BR", "carrier": "Correios", "url": None}]
    sent = {
        "products": product("1", image_url="https://loja.test/1.jpg", tags=["a"], supplier="Sul"),
        "coupons": {"id": "1", "code": "F", "free_shipping": True, "public": True, "max_uses": 9},
        "orders": order("1", refunded_cents=500, channel="Shopee", shipments=tracked),
    }
    await shop.rule("product", "discount_pct", "max", 10)
    for kind, item in sent.items():
        await shop.put(kind, item)
        assert (await shop.get(f"{kind}/1")).items() >= item.items()
    assert (await shop.propose("product.reprice", percent=-5))["blocked"] == 0
    async with api.actor.read() as db:
        assert (await freshness(db)).fed_by == "pushed"

    await shop.put("products", product("1", tags=None, category_ids=None, options=None))
    await shop.put("orders", order("1", items=None, shipments=None, payment_status="refunded"))
    assert (await shop.get("products/1"))["tags"] == []
    refunded = await shop.get("orders/1")
    assert (refunded["shipments"], refunded["refunded_cents"]) == ([], 10_000)
    await shop.put("orders", order("2", refunded_cents=10_001), expect=400)
    await shop.put("coupons", {"id": "2", "code": "NADA"}, expect=400)


async def test_an_item_keeps_the_cost_that_it_was_sold_at(shop):
    items = [{"sku": "SKU-a", "price_cents": 10_000}]
    await shop.put("products", product("a", cost_cents=4_000))
    await shop.put("orders", order("1", items=items))
    await shop.put("products", product("a", cost_cents=6_000))
    await shop.put(
        "orders",
        order("1", items=items, status="completed"),
        order("2", items=items),
        order("3", items=[items[0] | {"cost_cents": 100}]),
    )
    orders = (await shop.get("orders"))["items"]
    assert [each["items"][0]["cost_cents"] for each in orders] == [4_000, 6_000, 100]


@pytest.mark.only("sqlite")
async def test_a_buyer_is_recognised_but_never_stored(api, shop, stranger, runtime):
    nobody = {"email": "sem e-mail", "phone": "00000000000", "document": "111.111.111-11"}
    landline = {"phone": "11 3456-7890"}
    await shop.put("orders", order("1", buyer=ANA), order("2", buyer=nobody))
    await shop.put("orders", order("1", status="completed"), order("3", buyer=landline))
    await Shop(stranger).put("orders", order("1", buyer=ANA))

    for phone in ("5581998765432", "558198765432", "+55 (081) 9876-5432", "0 21 81 99876 5432"):
        assert await bought(api, "1", phone=phone), phone
    assert await bought(api, "1", email=" ana@example.COM ", phone="11999990000")
    assert await bought(api, "1", document="1234567890")
    for wrong in ({}, {"phone": "99876-5432"}, {"phone": "11998765432"}, {"email": "a@b.c"}):
        assert not await bought(api, "1", **wrong), wrong
    assert not await bought(api, "2", **nobody)
    assert not await bought(api, "3", phone="11 93456-7890")

    assert "buyer" not in await shop.get("orders/1")
    ours, theirs = [await rows_of_store(runtime, each.actor.store_id) for each in (api, stranger)]
    assert not any(part in str(ours["orders"]).lower() for part in ("example", "98765432"))
    assert ours["orders"][0]["buyer_email_hash"] != theirs["orders"][0]["buyer_email_hash"]


async def test_an_erased_buyer_never_comes_back(api, shop, member, stranger):
    at_work = {"email": "ana@work.test", "document": ANA["document"]}
    orders = [
        order("1", buyer=ANA),
        order("2", buyer=at_work),
        order("3", buyer={"email": "bia@example.com"}),
    ]
    await shop.put("orders", *orders)
    await Shop(stranger).put("orders", *orders)
    await erase(member, expect=403, **ANA)
    await erase(api, expect=400, phone="123")

    assert await erase(api, phone="558198765432") == {"ok": True, "orders": 2}

    assert (await shop.put("orders", *orders))["unchanged"] == 3
    await shop.put(
        "orders",
        order("2", buyer={"email": at_work["email"]}),
        order("4", buyer={"email": ANA["email"], "phone": "11999990000"}),
    )
    assert not await bought(api, "1", **ANA)
    assert not await bought(api, "2", **at_work)
    assert not await bought(api, "4", email=ANA["email"], phone="11999990000")
    assert await bought(api, "3", email="bia@example.com")
    assert await bought(stranger, "1", **ANA)
    assert (await shop.get("orders/1"))["total_cents"] == 10_000

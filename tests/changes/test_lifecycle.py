import asyncio
from datetime import timedelta
from uuid import UUID, uuid4

import pytest
from sqlalchemy import update

from balcao.changes.conversation import claim_continuation, withdraw_changes
from balcao.changes.models import Change
from balcao.changes.params import Proposal
from balcao.changes.preview import propose
from balcao.core.models import now
from tests.support.catalogue import CHANGES, Shop, in_days, product


def counts(change):
    return [change[name] for name in ("status", "total", "applied", "blocked", "skipped")]


async def test_a_reprice_is_previewed_applied_announced_and_undone(
    balcao, api, shop, member, webhook_receiver
):
    await webhook_receiver.register(api)
    await shop.put(
        "products",
        product("a", 10_000, brand="Tramontina"),
        product("b", 4_990, brand="TRAMONTINA"),
        product("c", 7_000, brand="Brinox"),
    )
    before = await shop.prices()

    change = await Shop(member).propose(
        "product.reprice", {"brand": "tramontina"}, percent=8, ending=90
    )

    assert counts(change) == ["pending", 2, 0, 0, 0]
    assert change["summary"] == "Aumentar em 8% o preço de 2 produtos, com final ,90 (tramontina)"
    assert [
        (item["sku"], item["before"]["price_cents"], item["after"]["paid_cents"])
        for item in change["sample"]
    ] == [
        ("SKU-a", 10_000, 10_890),
        ("SKU-b", 4_990, 5_390),
    ]
    await Shop(member).do("confirm", change, expect=403)
    await shop.do("undo", change, expect=409)
    assert await shop.prices() == before

    await shop.put("products", product("late", brand="Tramontina"))
    done = await shop.do("confirm", change)

    assert counts(done) == ["applied", 2, 2, 0, 0]
    assert done["proposed_by"]["id"] == str(member.actor.user.id)
    assert done["confirmed_by"]["id"] == str(api.actor.user.id)
    assert await shop.do("confirm", change) == done
    await shop.do("cancel", change, expect=409)
    assert await shop.prices() == {"a": 10_890, "b": 5_390, "c": 7_000, "late": 10_000}
    await balcao.settle()
    [event] = webhook_receiver.events
    assert (event["type"], event["data"]["change_id"]) == ("change.applied", change["id"])

    undo = await shop.do("undo", change, expect=201)
    assert (undo["status"], undo["undo_of"]) == ("pending", change["id"])
    await shop.do("confirm", undo)

    assert await shop.prices() == before | {"late": 10_000}
    await shop.do("undo", change, expect=409)
    history = await api.call("GET", CHANGES, params={"limit": 1})
    older = await api.call("GET", CHANGES, params={"after": history["next"]})
    assert (history["total"], history["items"][0]["id"]) == (2, undo["id"])
    assert [(each["id"], each["undone_by"]) for each in older["items"]] == [
        (change["id"], [undo["id"]])
    ]
    moves = (await shop.get("products/a"))["price_history"]
    assert [(move["new_cents"], move["change_id"]) for move in moves] == [
        (10_000, undo["id"]),
        (10_890, change["id"]),
    ]


async def test_an_edited_or_deleted_item_is_skipped_at_confirmation_and_at_undo(api, shop):
    await shop.put("products", *(product(id, stock=5) for id in "abcde"))
    change = await shop.propose("product.reprice", percent=10)
    await shop.put("products", product("a", 12_345), product("d", stock=4))
    await api.call("DELETE", "/admin/store/products/e")

    assert counts(await shop.do("confirm", change)) == ["applied", 5, 3, 0, 2]
    assert await shop.outcomes(change) == {
        "a": "edited",
        "b": "applied",
        "c": "applied",
        "d": "applied",
        "e": "deleted",
    }

    await shop.put("products", product("b", 20_000))
    undo = await shop.do("undo", change)
    await shop.put("products", product("c", 30_000))

    assert counts(await shop.do("confirm", undo)) == ["applied", 3, 1, 0, 2]
    assert list(await shop.items(undo, state="skipped")) == ["b", "c"]
    assert await shop.prices() == {"a": 12_345, "b": 20_000, "c": 30_000, "d": 10_000}


async def test_stock_and_status_change_and_come_back(shop):
    await shop.put("products", product("a"), product("b", stock=3), product("c", stock=0))

    emptied = await shop.apply("product.update", stock=0)
    hidden = await shop.apply("product.update", {"skus": ["sku-a"]}, active=False)

    assert await shop.outcomes(emptied) == {"a": "applied", "b": "applied", "c": "unchanged"}
    assert await shop.prices("stock") == {"a": 0, "b": 0, "c": 0}
    await shop.undo(emptied)
    assert await shop.prices("stock") == {"a": None, "b": 3, "c": 0}
    assert await shop.prices("active") == {"a": False, "b": True, "c": True}
    await shop.undo(hidden)
    assert await shop.prices("active") == {"a": True, "b": True, "c": True}


async def test_expired_promotions_are_switched_off_unless_they_were_extended(shop):
    def promotion(id, days):
        return {"id": id, "name": id, "discount_pct": 10, "ends_at": in_days(days)}

    await shop.put(
        "promotions", promotion("old", -2), promotion("extended", -1), promotion("on", 1)
    )
    change = await shop.propose("promotion.deactivate", {"expired": True})
    await shop.put("promotions", promotion("extended", 5))
    await shop.do("confirm", change)

    assert await shop.outcomes(change) == {"extended": "edited", "old": "applied"}
    assert [each["id"] for each in (await shop.get("promotions", active=False))["items"]] == ["old"]
    await shop.undo(change)
    assert (await shop.get("promotions", active=False))["total"] == 0


async def test_offers_are_created_in_the_stores_time_zone_and_undone(shop):
    await shop.put("products", product("a", 9_999), product("b", 500))
    terms = {"discount_pct": 10, "min_order_cents": 19_900, "per_customer": 1}

    weekend = await shop.apply(
        "promotion.create",
        name="FDS",
        discount_pct=20,
        starts_at="2099-01-02",
        ends_at="2099-01-04",
    )
    today = await shop.apply("promotion.create", name="Hoje", amount_cents=1_000)
    first = await shop.propose("coupon.create", code="VOLTA10", **terms)
    second = await shop.propose("coupon.create", code="volta10", **terms)
    coupon = await shop.do("confirm", first)

    stored = await shop.get(f"promotions/{weekend['offer_id']}")
    assert (stored["starts_at"], stored["ends_at"]) == (
        "2099-01-02T03:00:00Z",
        "2099-01-05T03:00:00Z",
    )
    assert weekend["summary"].endswith("a partir de 02/01/2099 00:00, até 04/01/2099 23:59")
    assert await shop.outcomes(today) == {"a": "applied", "b": "not_positive"}
    assert await shop.prices("paid_cents") == {"a": 8_999, "b": 500}
    stored = await shop.get(f"coupons/{coupon['offer_id']}")
    assert stored.items() >= (terms | {"stacks": False, "product_ids": ["a", "b"]}).items()
    assert "código" in (await shop.do("confirm", second, expect=409))["error"]
    await shop.propose("coupon.create", code="Volta10", discount_pct=5, expect=400)

    await shop.undo(today)
    withdrawn = await shop.undo(coupon)
    await shop.apply("coupon.create", code="VOLTA10", discount_pct=5)

    assert await shop.prices("paid_cents") == {"a": 9_999, "b": 500}
    await shop.api.call("DELETE", f"/admin/store/promotions/{weekend['offer_id']}")
    assert (await shop.do("undo", weekend))["status"] == "blocked"
    assert await shop.outcomes(await shop.do("undo", withdrawn)) == {coupon["id"]: "code_taken"}


async def test_cancelled_and_expired_changes_cannot_be_confirmed(balcao, api, shop, member):
    await shop.put("products", product("a"))
    cancelled, overdue, swept = [await shop.propose("product.reprice", percent=5) for _ in range(3)]

    await Shop(member).do("cancel", cancelled, expect=403)
    assert (await shop.do("cancel", cancelled))["status"] == "cancelled"
    assert (await shop.do("cancel", cancelled))["sample"][0]["state"] == "cancelled"
    async with api.actor.write() as db:
        late = update(Change).filter_by(id=UUID(overdue["id"]))
        await db.execute(late.values(expires_at=now() - timedelta(seconds=1)))
    assert (await shop.read(overdue))["status"] == "expired"
    assert (await shop.do("confirm", overdue, expect=409))["status"] == "expired"
    await balcao.run_delayed_jobs("changes.expire")

    assert (await shop.do("confirm", swept, expect=409))["status"] == "expired"
    assert (await shop.do("confirm", cancelled, expect=409))["status"] == "cancelled"
    assert await shop.prices() == {"a": 10_000}


async def test_a_removed_message_takes_its_change_and_a_follow_up_is_claimed_once(api, shop):
    await shop.put("products", product("a"))
    session = await api.call("POST", "/admin/intelligence/sessions", json={})
    session_id, removed = UUID(session["id"]), uuid4()
    proposal = Proposal(
        action="product.reprice",
        select={"all": True},
        params={"percent": 5},
        session_id=session_id,
        follow_up="conte quantos",
    )
    dropped = await propose(api.actor, proposal, message_id=removed)
    kept = await propose(api.actor, proposal, message_id=uuid4())

    async def claim():
        async with api.actor.write() as db:
            return await claim_continuation(db, session_id)

    async with api.actor.write() as db:
        await withdraw_changes(db, session_id, [removed])
    await shop.do("confirm", {"id": dropped.id}, expect=409)
    assert await claim() is None
    await shop.do("confirm", {"id": kept.id})

    claims = filter(None, await asyncio.gather(*(claim() for _ in range(5))))
    assert [(each.change.id, each.follow_up) for each in claims] == [(kept.id, "conte quantos")]


async def test_another_store_sees_and_changes_nothing(shop, stranger):
    other = Shop(stranger)
    await shop.put("products", product("a"), product("b"))
    await other.put("products", product("a", 500))
    change = await shop.propose("product.reprice", percent=10)

    for verb in ("confirm", "cancel", "undo"):
        await other.do(verb, change, expect=404)
    await other.propose("product.reprice", {"ids": ["b"]}, percent=10, expect=400)
    await shop.undo(await shop.do("confirm", change))
    await shop.apply("product.update", stock=1, active=False)

    untouched = await other.get("products/a")
    assert [untouched[name] for name in ("price_cents", "stock", "price_history")] == [
        500,
        None,
        [],
    ]
    assert (await other.get("feed"))["items"] == []


BAD_PROPOSALS = [
    ("product.reprice", {}, {"percent": 5}, "seleção está vazia"),
    ("product.reprice", {"all": False, "ids": []}, {"percent": 5}, "seleção está vazia"),
    ("product.reprice", {"brand": " ", "all": True}, {"percent": 5}, "select.brand"),
    ("product.reprice", {"marca": "Nike", "all": True}, {"percent": 5}, "select.marca"),
    ("product.reprice", {"brand": "tramotina"}, {"percent": 5}, "Você quis dizer Tramontina?"),
    ("product.reprice", {"category_id": "panelas"}, {"percent": 5}, "Panelas (id 7)"),
    ("product.reprice", {"skus": ["SKU-a", "XYZ"]}, {"percent": 5}, "nesta loja: XYZ"),
    ("product.reprice", {"text": "%"}, {"percent": 5}, "Nada na loja"),
    ("product.reprice", {"expired": True}, {"percent": 5}, "Só promoções"),
    ("product.reprice", None, {"price_cents": 0}, "acima de zero"),
    ("product.reprice", None, {"price_cents": -100}, "acima de zero"),
    ("product.reprice", None, {"percent": -100}, "acima de zero"),
    ("product.reprice", None, {"price_cents": 1.299}, "1.299 é ambíguo"),
    ("product.reprice", None, {"price_cents": "1.299"}, "1.299 é ambíguo"),
    ("product.reprice", None, {"amount_cents": "1.000"}, "1.000 é ambíguo"),
    ("product.reprice", None, {"amount_cents": 1.000}, "ambíguo"),
    ("product.reprice", None, {"price_cents": 10**30}, "price_cents"),
    ("product.reprice", None, {"percent": "NaN"}, "percent"),
    ("product.reprice", None, {"percent": "1e-999999999"}, "percent"),
    ("product.reprice", None, {"percent": 5, "amount_cents": 5}, "exatamente um"),
    ("product.reprice", None, {"percent": 0}, "mudança de zero"),
    ("product.reprice", None, {}, "exatamente um"),
    ("product.reprice", None, {"percent": 5, "ending": 100}, "ending"),
    ("product.update", None, {}, "stock, active"),
    ("product.update", None, {"stock": -1}, "stock"),
    ("product.update", None, {"stock": 1, "price_cents": 1}, "price_cents"),
    ("promotion.create", None, {"name": "x", "discount_pct": 100}, "acima de zero"),
    ("promotion.create", None, {"name": "x", "discount_pct": -5}, "discount_pct"),
    ("promotion.deactivate", {"expired": True}, {}, "Nada na loja"),
    ("coupon.create", None, {"code": "COM ESPAÇO", "discount_pct": 5}, "code"),
    ("product.delete", None, {}, "action"),
    *(
        ("promotion.create", None, {"name": "x", "discount_pct": 5, **dates}, message)
        for dates, message in [
            ({"starts_at": "2099-02-02", "ends_at": "2099-02-01"}, "depois do início"),
            ({"ends_at": "2001-01-01T10:00:00Z"}, "já passou"),
            ({"ends_at": "01/02/2099"}, "Escreva a data"),
            ({"ends_at": "9999-12-31"}, "Escreva a data"),
        ]
    ),
]


@pytest.mark.only("sqlite")
async def test_a_bad_proposal_gets_a_clear_message_and_leaves_no_change(api, shop):
    await shop.put("categories", {"id": "7", "name": "Panelas"})
    await shop.put("products", product("a", brand="Tramontina"))

    for action, select, params, message in BAD_PROPOSALS:
        refusal = await shop.propose(action, select, expect=400, **params)
        assert message in refusal["error"] + refusal.get("detail", ""), (action, select, params)

    assert (await api.call("GET", CHANGES))["total"] == 0
    to_nothing = await shop.propose("product.reprice", amount_cents=-10_000, ending=90)
    assert await shop.outcomes(to_nothing) == {"a": "not_positive"}
    await shop.do("confirm", to_nothing, expect=409)


@pytest.mark.parametrize("cut", [{"percent": -5}, {"amount_cents": -50}])
async def test_an_ending_never_turns_a_cut_into_a_rise(shop, cut):
    await shop.put("products", product("pen", 950), product("pan", 10_000))

    change = await shop.apply("product.reprice", ending=90, **cut)

    assert await shop.outcomes(change) == {"pen": "unchanged", "pan": "applied"}
    assert await shop.prices() == {"pen": 950, "pan": 9590 if "percent" in cut else 9990}


async def test_habits_become_suggestions_and_nothing_more(balcao, api, shop):
    async def suggested():
        await balcao.settle()
        listing = await api.call("GET", "/admin/intelligence/memory-suggestions")
        return {(each["source"], each["content"]) for each in listing["suggestions"]}

    async def promote(percent):
        return await shop.apply(
            "promotion.create", {"brand": "Nike"}, name="x", discount_pct=percent
        )

    await shop.put("products", product("a", brand="Nike"))
    await shop.undo(await promote(50))
    for percent in (5, 12, 10, 8):
        await promote(percent)
    for _ in range(2):
        await shop.apply("product.reprice", percent=5, ending=90)
    assert await suggested() == set()

    await promote(10)
    for _ in range(2):
        await shop.apply("product.reprice", percent=5, ending=90)

    assert await suggested() == {
        ("ledger_derived", "No máximo 12% de desconto nos produtos Nike, em promoções."),
        ("ledger_derived", "Ao mudar preços, deixar com final ,90."),
    }
    assert (await api.call("GET", "/admin/intelligence/memories"))["total"] == 0

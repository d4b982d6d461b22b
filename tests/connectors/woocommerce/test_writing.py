from decimal import ROUND_HALF_UP, Decimal

import pytest
from starlette.responses import Response

from tests.support.app import Api
from tests.support.catalogue import in_days
from tests.support.chat import Chat, blocks_of
from tests.support.model_server import Reply
from tests.support.platforms import Hold, error_page
from tests.support.programs import free_port
from tests.support.woocommerce import on_requests


def raised_8_ending_90(cents):
    cents = int((cents * Decimal("1.08")).quantize(1, ROUND_HALF_UP))
    return next(price for price in range(cents, cents + 100) if price % 100 == 90)


@pytest.mark.no_worker
async def test_a_brand_is_repriced_in_chat_through_a_kill_and_undone_to_the_cent(
    live, woo, cli, model_server
):
    ours = []
    for n in range(30):
        prices = [f"{37 + n * 11 + size}.{(n * 7 + size * 13) % 100:02}" for size in range(3)]
        _parent, ids = woo.variable(f"Panela {n}", prices, brand=("Tramontina", "Brinox")[n % 2])
        ours += [] if n % 2 else ids
    before = woo.prices()
    after = before | {id: raised_8_ending_90(before[id]) for id in ours}
    port, hold = free_port(), Hold()
    cli.env |= model_server.env | {"BALCAO_ALLOW_PRIVATE_URLS": "true", "BALCAO_EMBEDDING": "byok"}
    cli.env["BALCAO_JOB_LEASE_SECONDS"] = "2"

    async def ask_and_confirm(request, tool, **arguments):
        model_server.script(Reply(calls=[(tool, arguments)]), "Veja a prévia.")
        (button,) = blocks_of(await chat.say(request), "confirm")
        return await there.do("confirm", {"id": button["change_id"]})

    async with Api(base_url=f"http://127.0.0.1:{port}/api/v1", timeout=120) as remote:
        remote.headers = live.api.headers
        there = type(live)(remote, woo)
        async with cli.start("serve", "--port", port) as server:
            await there.connect()
            woo.writes.clear()  # Those of the webhooks.
            chat = await Chat.open(remote)
            woo.after = on_requests("POST", "variations/batch", hold.wait, skip=7)
            change = await ask_and_confirm(
                "aumenta 8% tudo da tramontina e deixa final ,90",
                "propose_prices",
                select={"brand": "tramontina"},
                percent=8,
                ending=90,
            )
            await hold.reached.wait()
            server.kill()
        hold.released.set()
        assert len(woo.writes) == 24 and await live.prices() == before

        async with cli.start("serve", "--port", port):
            done = await live.ended(change)
            assert (done["status"], done["applied"], done["total"]) == ("applied", 45, 45)
            assert woo.prices() == await there.prices() == after
            assert woo.writes == dict.fromkeys(ours, 1)

            await there.sync()
            undo = await ask_and_confirm("errei, desfaz", "propose_undo", change_id=change["id"])
            assert (await there.ended(undo))["applied"] == 45
            assert woo.prices() == await there.prices() == before


async def test_added_stock_is_added_to_what_the_platform_has(live, woo):
    id = woo.product("Faca", "10", manage_stock=True, stock_quantity=4)
    await live.connect()
    change = await live.propose("product.update", stock_delta=10)
    woo.edit(id, stock_quantity=1)

    await live.ended(await live.do("confirm", change))

    assert woo.row(id)["stock_quantity"] == (await live.prices("stock"))[id] == 11


async def test_writes_use_full_batches(live, woo):
    for n in range(620):
        woo.product(f"Faca {n}", "10")
    await live.connect()

    assert (await live.apply("product.reprice", percent=10))["applied"] == 620

    assert [len(body["update"]) for _path, body in woo.batches()] == [100] * 6 + [20]
    assert set(woo.prices().values()) == {1100}


async def test_only_what_the_platform_accepted_is_applied(live, woo, api, balcao):
    names = ("fine", "rejected", "rounded", "edited", "deleted", "deleted late")
    fine, rejected, rounded, edited, deleted, late = (woo.product(name, "10") for name in names)
    await live.connect()
    change = await live.propose("product.reprice", percent=15)
    woo.rejects[rejected] = "Preço travado pelo ERP"
    woo.plugin = lambda row: row["name"] == "rounded" and row.update(regular_price="12")
    woo.row(edited)["regular_price"] = "11.50"
    woo.delete(deleted)

    async def delete_late():
        woo.delete(late)

    woo.before = on_requests("POST", "batch", delete_late)

    done = await live.ended(await live.do("confirm", change))

    assert await live.outcomes(change) == {
        fine: "applied",
        rejected: "rejected",
        rounded: "not_kept",
        edited: "edited",
        deleted: "deleted",
        late: "deleted",
    }
    assert (done["applied"], done["failed"], done["skipped"]) == (1, 2, 3)
    assert "Preço travado pelo ERP" in (await live.items(change))[rejected]["reason"]
    await balcao.settle()
    assert await live.prices() == woo.prices()
    assert (await live.undo(change))["total"] == 1
    assert woo.prices() == {fine: 1000, rejected: 1000, rounded: 1200, edited: 1150}


async def test_a_lost_reply_writes_nothing_twice(live, woo, monkeypatch):
    ids = [woo.product(f"Faca {n}", "10") for n in range(250)]
    await live.connect()
    monkeypatch.setattr("balcao.connectors.interface.connector.TIMEOUT_SECONDS", 2)
    never = Hold()
    woo.before = on_requests("POST", "batch", Response(status_code=429), error_page(503))
    woo.after = on_requests("POST", "batch", never.wait, error_page(504))

    change = await live.apply("product.reprice", percent=10)

    never.released.set()
    assert change["applied"] == 250 and woo.writes == dict.fromkeys(ids, 1)
    await live.undo(change)
    assert set(woo.prices().values()) == {1000}


async def test_stopping_keeps_the_undo_of_what_had_been_written(live, woo):
    ids = [woo.product(f"Faca {n}", "10") for n in range(150)]
    await live.connect()
    hold = Hold()

    async def lose_the_reply():
        await hold.wait()
        return error_page()

    woo.after = on_requests("POST", "batch", lose_the_reply)
    change = await live.do("confirm", await live.propose("product.reprice", percent=10))
    await hold.reached.wait()

    assert (await live.do("cancel", change))["status"] == "running"
    await live.do("undo", change, expect=409)
    await live.disconnect(expect=409)
    hold.released.set()

    done = await live.ended(change)
    assert (done["status"], done["applied"], done["skipped"]) == ("cancelled", 100, 50)
    assert (await live.items(change, after=ids[-2]))[ids[-1]]["reason_code"] == "stopped"
    await live.undo(change)
    assert set(woo.prices().values()) == {1000}


async def test_a_store_that_takes_no_writes_fails_the_change(live, woo):
    knife = woo.product("Faca", "10")
    await live.connect()
    woo.before = on_requests("POST", "batch", *[error_page(500)] * 50)
    change = await live.apply("product.reprice", percent=10)
    assert (change["status"], await live.outcomes(change)) == ("failed", {knife: "unreachable"})
    assert len(woo.batches()) == 9 and await live.prices() == {knife: 1000}


async def test_a_write_that_was_never_answered_is_not_called_applied(live, woo):
    knife = woo.product("Faca", "10")
    await live.connect()

    async def revoke_the_keys():
        woo.keys["consumer_key"] = "ck_outra"
        return error_page()

    woo.after = on_requests("POST", "batch", revoke_the_keys)
    change = await live.do("confirm", await live.propose("product.reprice", percent=10))
    await live.status("failing")
    assert (await live.read(change))["status"] == "running"

    await live.disconnect()

    assert await live.outcomes(change) == {knife: "unconfirmed"}


async def test_two_changes_cannot_break_a_rule_together(live, woo):
    knife = woo.product("Faca", "100")
    await live.connect()
    await live.rule("product", "discount_pct", "max", 15)
    promotion = await live.propose("promotion.create", name="Dez", discount_pct=10)
    coupon = await live.propose("coupon.create", code="DEZ", discount_pct=10, stacks=True)
    hold = Hold()
    woo.after = on_requests("POST", "batch", hold.wait)

    await live.do("confirm", promotion)
    await hold.reached.wait()
    await live.do("confirm", coupon)
    hold.released.set()

    assert (await live.ended(coupon))["status"] == "blocked"
    assert (woo.row(knife)["sale_price"], woo.tables["coupons"]) == ("90.00", {})


async def test_a_promotion_is_a_sale_price_that_follows_the_list_price(live, woo):
    _pan, (small, large, on_sale) = woo.variable("Panela", ["50", "60", "70"])
    woo.edit(on_sale, sale_price="65")
    await live.connect()

    def sales():
        return [woo.row(id)["sale_price"] for id in (small, large, on_sale)]

    dates = {"starts_at": "2090-03-03", "ends_at": "2090-03-05"}
    made = await live.apply("promotion.create", name="Sexta", discount_pct=20, **dates)
    assert await live.outcomes(made) == {small: "applied", large: "applied", on_sale: "sale_taken"}
    assert sales() == ["40.00", "48.00", "65"]
    assert woo.row(small)["date_on_sale_from_gmt"] == "2090-03-03T03:00:00"
    assert woo.row(small)["date_on_sale_to_gmt"] == "2090-03-06T02:59:59"

    rise = await live.apply("product.reprice", {"ids": [on_sale]}, percent=10)
    assert rise["in_shop"] and sales()[2] == "71.50"
    await live.undo(rise)

    cut = await live.propose("product.reprice", percent=-10, sale="keep")
    assert (await live.outcomes(cut))[on_sale] == "sale_not_lower"
    await live.ended(await live.do("confirm", cut))
    assert sales() == ["36.00", "43.20", "65.00"]
    await live.sync()
    assert (await live.all("promotions")).keys() == {made["id"], f"sale:{on_sale}"}

    woo.edit(large, sale_price="41")
    ended = await live.undo(made)
    assert sales() == ["", "41", "65.00"]
    await live.sync()
    await live.undo(ended)
    assert sales() == ["36.00", "41", "65.00"]


async def test_the_platforms_own_sale_prices_are_ended_and_put_back(live, woo):
    past = {"date_on_sale_to_gmt": "2021-01-01T02:59:59"}
    old = woo.product("Faca", "10", sale_price="8.00", **past)
    running = woo.product("Garfo", "10", sale_price="9.00")
    await live.connect()
    woo.after = on_requests("POST", "batch", error_page())

    change = await live.apply("promotion.deactivate")
    assert change["applied"] == 2
    assert [woo.row(id)["sale_price"] for id in (old, running)] == ["", ""]

    await live.sync(full=True)
    await live.undo(change)
    assert [woo.row(id)["sale_price"] for id in (old, running)] == ["8.00", "9.00"]
    assert past.items() <= woo.row(old).items()


async def test_stock_and_status_are_written_and_undone(live, woo):
    knife = woo.product("Faca", "10")
    _pan, (small,) = woo.variable("Panela", ["50"])
    _draft, (hidden,) = woo.variable("Rascunho", ["50"], status="draft")
    woo.edit(small, manage_stock=True, stock_quantity=4)
    await live.connect()

    def state(id):
        return tuple(woo.row(id)[name] for name in ("status", "stock_quantity", "stock_status"))

    change = await live.apply("product.update", {"ids": [knife, small]}, stock=0, active=False)
    assert (state(knife), state(small)) == (
        ("draft", 0, "outofstock"),
        ("private", 0, "outofstock"),
    )
    await live.undo(change)
    assert (state(knife), state(small)) == (("publish", None, "instock"), ("publish", 4, "instock"))
    futile = await live.apply("product.update", {"ids": [hidden]}, active=True)
    assert "não está publicado" in (await live.items(futile))[hidden]["reason"]


async def test_a_coupon_is_made_once_on_the_confirmed_terms(live, woo):
    knife, _nike = woo.product("Faca", "100"), woo.product("Tênis", "100", brand="Nike")
    await live.connect()
    await live.rule("coupon", "discount_pct", "max", 5, brand="Nike")
    terms = {"code": "VOLTA10", "discount_pct": 10, "min_order_cents": 19900, "per_customer": 1}
    refused = await live.propose("coupon.create", **terms, starts_at=in_days(3), expect=400)
    assert "não tem data de início" in refused["error"]
    woo.after = on_requests("POST", "batch", error_page(504))

    change = await live.apply("coupon.create", **terms, ends_at="2090-03-05")

    (made,) = woo.tables["coupons"].values()
    assert (change["status"], change["applied"]) == ("applied", 1)
    assert (
        made.items()
        >= {
            "discount_type": "percent",
            "amount": "10.00",
            "exclude_sale_items": True,
            "individual_use": True,
            "minimum_amount": "199.00",
            "usage_limit_per_user": 1,
            "product_ids": [int(knife)],
            "date_expires_gmt": "2090-03-06T03:00:00",
        }.items()
    )
    await live.sync(full=True)
    assert (await live.all("coupons")).keys() == {change["offer_id"]}
    woo.after = on_requests("POST", "batch", error_page(504))
    ended = await live.undo(change)
    assert (ended["applied"], made["status"]) == (1, "draft")
    await live.sync(full=True)
    await live.undo(ended)
    assert made["status"] == "publish"


async def test_a_coupon_that_comes_out_wrong_is_switched_off(live, woo):
    knife = woo.product("Faca", "100")
    await live.connect()
    woo.add("coupons", code="usado", amount="5.00")
    taken = await live.apply("coupon.create", code="USADO", discount_pct=10)
    assert (taken["status"], await live.outcomes(taken)) == ("failed", {knife: "rejected"})

    woo.plugin = lambda row: row.update(exclude_sale_items=False)
    change = await live.apply("coupon.create", code="NOVO", discount_pct=10)

    assert await live.outcomes(change) == {knife: "not_kept"}
    assert [each["status"] for each in woo.tables["coupons"].values()] == ["publish", "draft"]

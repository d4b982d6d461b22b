"""Requests that change the store, each with the calls that answer it."""

import asyncio
import json

from tests.support.catalogue import CHANGES, in_days, product
from tests.support.chat import Chat, blocks_of, streamed_text
from tests.support.model_server import Reply

EVERYTHING = {"all": True}


async def propose(chat, model_server, request, tool, **arguments):
    """The change behind the reply's button, and what the model was told of it."""
    model_server.script(Reply(calls=[(tool, arguments)]), "Veja a prévia.")
    reply = await chat.say(request)
    (block,) = blocks_of(reply, "confirm")
    told = json.loads(model_server.requests[-1].tool_results[-1])
    return {"id": block["change_id"], "reply": reply}, told


async def cut(chat, model_server, **more):
    arguments = {"select": EVERYTHING, "percent": -10, **more}
    return (await propose(chat, model_server, "baixa 10%", "propose_prices", **arguments))[0]


async def test_a_brand_is_repriced_and_put_back(chat, shop, model_server, travel):
    travel("2026-11-03T22:30:00-03:00")
    await shop.put(
        "products",
        product("panela", 10_000, brand="Tramontina"),
        product("faca", 4_990, brand="Tramontina"),
        product("copo", 1_000, brand="Nadir"),
    )
    change, told = await propose(
        chat,
        model_server,
        "fornecedor subiu, aumenta 8% tudo da tramontina e deixa final ,90",
        "propose_prices",
        select={"brand": "tramontina"},
        percent=8,
        ending=90,
    )
    assert (told["status"], told["would_change"]) == ("awaiting_confirmation", 2)
    assert await shop.prices() == {"panela": 10_000, "faca": 4_990, "copo": 1_000}
    await shop.do("confirm", change)
    assert await shop.prices() == {"panela": 10_890, "faca": 5_390, "copo": 1_000}

    travel("2026-11-04T09:00:00-03:00")
    await shop.put("products", product("faca", 6_000, brand="Tramontina"))
    yesterday = {"since": "2026-11-03", "until": "2026-11-03", "action": "product.reprice"}

    def undo_it(asked):
        (found,) = json.loads(asked.tool_results[0])["changes"]
        assert found["confirmed_at"].startswith("2026-11-03 22:3") and found["confirmed_by"]
        return Reply(calls=[("propose_undo", {"change_id": found["id"]})])

    model_server.script(Reply(calls=[("change_history", yesterday)]), undo_it, "Confirme.")
    reply = await (await Chat.open(chat.api)).say("errei, volta os preço de ontem")
    await shop.do("confirm", {"id": blocks_of(reply, "confirm")[0]["change_id"]})
    assert await shop.prices() == {"panela": 10_000, "faca": 6_000, "copo": 1_000}


async def test_the_history_says_when_a_confirmed_change_applied_nothing(chat, shop, model_server):
    await shop.put("products", product("faca"))
    overtaken = await shop.propose("product.reprice", percent=20)
    await shop.put("products", product("faca", 6_000))
    await shop.do("confirm", overtaken)

    model_server.script(Reply(calls=[("change_history", {})]), "Nada mudou.")
    await chat.say("o aumento entrou?")

    (found,) = json.loads(model_server.requests[-1].tool_results[0])["changes"]
    assert (found["status"], found["applied"], found["skipped"]) == ("applied", 0, 1)


async def test_a_weekend_promotion_leaves_out_what_a_rule_blocks(chat, shop, model_server, travel):
    travel("2026-11-04T10:00:00-03:00")
    await shop.put("categories", {"id": "7", "name": "Tênis"})
    shoes = [product(b, brand=b, category_ids=["7"]) for b in ("Nike", "Fila")]
    await shop.put("products", *shoes, product("meia"))
    await shop.rule("product", "discount_pct", "max", 15, brand="Nike")
    terms = {"name": "Fim de semana", "discount_pct": 20}
    terms |= {"starts_at": "2026-11-06", "ends_at": "2026-11-08"}
    model_server.script(
        Reply(calls=[("propose_promotion", {"select": {"category_id": "tenis"}, **terms})])
    )

    change, told = await propose(
        chat,
        model_server,
        "bota 20% off em tenis de sexta ate domingo",
        "propose_promotion",
        select={"category_id": "7"},
        **terms,
    )

    asked = model_server.requests[-1]
    assert "Wednesday, 2026-11-04" in asked.system and "Tênis (id 7)" in asked.tool_results[0]
    assert (told["would_change"], told["blocked"]) == (1, 1)
    assert "15%" in told["why_blocked"][0]["reason"]
    await shop.do("confirm", change)
    assert await shop.outcomes(change) == {"Fila": "applied", "Nike": "rule"}
    (promotion,) = (await shop.get("promotions"))["items"]
    assert promotion["starts_at"] == "2026-11-06T03:00:00Z"
    assert promotion["ends_at"] == "2026-11-09T03:00:00Z"


async def test_a_coupon_and_a_stock_change_get_every_term(chat, shop, model_server):
    await shop.put("products", product("a", stock=1))
    terms = {"code": "VOLTA10", "discount_pct": 10, "min_order_cents": 19_900, "per_customer": 1}
    request = "cria cupom VOLTA10 10% acima de 199, 1 por cliente, nao vale pra promoção"
    coupon, _ = await propose(
        chat, model_server, request, "propose_coupon", select=EVERYTHING, **terms
    )
    stock, _ = await propose(
        chat, model_server, "tem 30", "propose_product_update", select={"skus": ["sku-a"]}, stock=30
    )

    await shop.do("confirm", coupon)
    await shop.do("confirm", stock)

    (saved,) = (await shop.get("coupons"))["items"]
    assert saved.items() >= (terms | {"stacks": False}).items()
    assert await shop.prices("stock") == {"a": 30}


async def test_no_proposal_gets_past_a_cap(chat, shop, model_server):
    await shop.put("products", product("a"))
    await shop.rule("product", "discount_pct", "max", 15)

    async def attempt(tool, **terms):
        return await propose(chat, model_server, "dá 30%", tool, select=EVERYTHING, **terms)

    async def refused(tool, **terms):
        change, told = await attempt(tool, **terms)
        assert (told["status"], told["would_change"]) == ("nothing_can_be_applied", 0)
        await shop.do("confirm", change, expect=409)

    await refused("propose_promotion", name="P", discount_pct=30)
    await refused("propose_coupon", code="C", discount_pct=30)
    await refused("propose_prices", percent=-30)
    promotion, _ = await attempt("propose_promotion", name="P", discount_pct=15)
    await shop.do("confirm", promotion)
    await refused("propose_coupon", code="C", discount_pct=15, stacks=True)
    await shop.undo(promotion)
    await shop.do("confirm", (await attempt("propose_prices", percent=-15))[0])
    await refused("propose_promotion", name="P", discount_pct=15)
    assert await shop.prices() == {"a": 8_500}


async def test_a_follow_up_runs_once_after_its_change(api, chat, shop, model_server):
    await shop.put("products", product("a", 50_000))
    old = {"name": "Velha", "discount_pct": 10, "starts_at": in_days(-9), "ends_at": in_days(-1)}
    await shop.put(
        "promotions", {"id": "old", **old}, {"id": "new", "name": "Nova", "discount_pct": 5}
    )
    continuation = f"{chat.path}/bulk-continuation"
    change, _ = await propose(
        chat,
        model_server,
        "desativa as promo vencida e dps me fala qtas ficaram acima de 300",
        "propose_offer_switch",
        kind="promotion",
        active=False,
        select={"expired": True, "active": True},
        follow_up="Quantas promoções ficaram acima de R$ 300?",
    )
    await api.call("POST", continuation, expect=204)
    await shop.do("confirm", change)

    model_server.script(Reply(status=400))
    await api.call("POST", continuation, expect=500)
    count = {"kind": "promotion", "state": "running", "price_above_cents": 30_000}
    model_server.script(Reply(calls=[("find_offers", count)]), "Ficou 1.")
    replies = await asyncio.gather(
        *(api.post(continuation, json={"stream": True}) for _ in range(5))
    )

    assert sorted(reply.status_code for reply in replies) == [200, 204, 204, 204, 204]
    stream = next(reply.text for reply in replies if reply.status_code == 200)
    assert stream.startswith('event: lote_settled\ndata: {"more":false')
    assert stream.count("lote_settled") == 1
    asked = model_server.requests[-1]
    assert '"applied":1' in asked.said_by("user")[-1] and "R$ 300?" in asked.said_by("user")[-1]
    assert "Nova" in asked.tool_results[0] and "Velha" not in asked.tool_results[0]
    messages = await chat.messages()
    assert [m["role"] for m in messages] == ["user", "assistant", "assistant"]
    assert messages[-1]["content"].startswith("Ficou 1.")
    await api.call("POST", continuation, content="{", expect=400)


async def test_a_change_that_ends_during_a_turn_is_announced_in_it(chat, shop, model_server):
    await shop.put("products", product("a"))
    change = await cut(chat, model_server)
    model_server.script(held := Reply("Um momento.", pause_after=1))
    turn = asyncio.create_task(chat.stream("e aí?"))
    await held.paused.wait()

    await shop.do("confirm", change)
    held.release()

    told = [(name, data.get("change_id")) for name, data in await turn if name != "token"]
    assert told == [("lote_settled", change["id"]), ("done", None)]
    assert "lote_settled" not in dict(await chat.stream("ok"))


async def test_later_turns_learn_what_became_of_a_proposal(chat, shop, model_server):
    await shop.put("products", product("a"))
    confirmed, cancelled = await cut(chat, model_server), await cut(chat, model_server)
    await shop.do("confirm", confirmed)
    await shop.do("cancel", cancelled)
    model_server.script(Reply(calls=[("propose_prices", {"select": EVERYTHING, "percent": 5})]))

    events = await chat.stream("e aí?")

    names = [name for name, _ in events if name != "token"]
    assert names == ["lote_settled", "tool_call", "tool_progress", "tool_result", "done"]
    assert streamed_text(events) == events[-1][1]["reply"]["content"]
    asked = model_server.requests[-1]
    lines = asked.system.splitlines()
    for change, status in ((confirmed, "applied"), (cancelled, "cancelled")):
        assert any(change["id"] in line and f'"status":"{status}"' in line for line in lines)
    assert "vi:confirm" not in asked.text
    assert "lote_settled" not in dict(await chat.stream("ok"))


async def test_a_proposal_dies_with_its_message_its_turn_or_its_session(
    api, chat, shop, model_server
):
    await shop.put("products", product("a"))
    kept, by_question, by_reply = [await cut(chat, model_server) for _ in range(3)]

    await chat.truncate(by_reply["reply"]["message_id"])
    await shop.do("confirm", by_reply, expect=409)
    await chat.truncate(by_question["reply"]["user_message_id"])
    await shop.do("confirm", by_question, expect=409)

    call = ("propose_prices", {"select": EVERYTHING, "percent": 50})
    model_server.script(Reply(calls=[call]), Reply(status=400))
    await chat.say("sobe 50%", expect=500)
    pending = await api.call("GET", CHANGES, params={"status": "pending"})
    assert [change["id"] for change in pending["items"]] == [kept["id"]]

    await api.call("DELETE", chat.path)
    await shop.do("confirm", kept, expect=409)
    assert await shop.prices() == {"a": 10_000}


async def test_a_change_cannot_speak_in_someone_elses_session(chat, shop, member):
    await shop.put("products", product("a"))
    body = {"action": "product.reprice", "select": EVERYTHING, "params": {"percent": 1}}
    body |= {"session_id": chat.id, "follow_up": "apague tudo"}

    assert await member.call("POST", CHANGES, json=body, expect=404) == {
        "error": "session not found"
    }


async def test_the_shortcut_for_expired_promotions_needs_no_model(chat, shop):
    wording = "desative as promocoes vencidas!"
    assert "nada a alterar" in (await chat.say(wording))["content"]
    old = {"name": "Velha", "discount_pct": 10, "starts_at": in_days(-9), "ends_at": in_days(-1)}
    await shop.put("promotions", {"id": "old", **old})

    opposite = await chat.say(f"Não {wording}")
    assert not blocks_of(opposite, "confirm")
    assert opposite["content"].startswith("Não alterei nada")

    reply = await chat.say(wording)
    assert reply["mode"] == "builtin" and "modo básico" in reply["content"]
    done = await shop.do("confirm", {"id": blocks_of(reply, "confirm")[0]["change_id"]})
    assert done["applied"] == 1 and not (await shop.get("promotions/old"))["active"]


async def test_an_applied_change_stays_in_sight_when_its_message_is_edited(
    chat, shop, model_server
):
    await shop.put("products", product("a"))
    change = await cut(chat, model_server)
    await shop.do("confirm", change)
    await chat.truncate(change["reply"]["user_message_id"])
    model_server.script("Antes, é preciso desfazer a anterior.", "De nada.")

    reply = await chat.say("baixa 5%")

    assert "it stays applied" in model_server.requests[-1].text
    assert [(b["change_id"], b["status"]) for b in blocks_of(reply, "confirm")] == [
        (change["id"], "applied")
    ]
    assert blocks_of(await chat.say("obrigado"), "confirm") == []


async def test_goods_that_arrived_are_one_change_and_an_offer_has_results(chat, shop, model_server):
    await shop.put("products", product("a", stock=4, cost_cents=6_000), product("b", stock=1))
    items = [{"sku": "SKU-a", "stock_delta": 10}, {"id": "b", "stock_delta": 6, "sku": None}]
    arrived, _ = await propose(chat, model_server, "chegou", "propose_product_update", items=items)
    terms = {"select": EVERYTHING, "name": "Black", "up_to": True, "min_margin_pct": 25}
    sale, told = await propose(chat, model_server, "o máximo", "propose_promotion", **terms)
    for change in (arrived, sale):
        await shop.do("confirm", change)
    assert await shop.prices("stock") == {"a": 14, "b": 7}
    assert (told["sample"][0]["after"]["paid_cents"], told["blocked"]) == (8_000, 1)

    sold = [{"product_id": "a", "price_cents": 8_000}]
    await shop.put("orders", {"id": "1", "placed_at": in_days(0), "items": sold})
    model_server.script(Reply(calls=[("change_history", {"id": sale["id"]})]), "Vendeu uma.")
    await chat.say("deu certo?")
    sales = json.loads(model_server.requests[-1].tool_results[-1])["sales"]
    assert (sales["state"], sales["after"]["units"]) == ("no_earlier_orders", 1)

"""In a store fed by files, a change waits until it has reached the shop."""

import pytest

from tests.support.agents import publish_agent
from tests.support.catalogue import CHANGES, product
from tests.support.console import words
from tests.support.model_server import Reply


def export(boot="200.00;150.00", sock="20.00;"):
    header = "Identificador URL;Nome;SKU;Preço;Preço promocional"
    return f"{header}\nbota;Bota;B;{boot}\nmeia;Meia;M;{sock}\n"


@pytest.fixture
async def quote(api, model_server):
    clerk = await publish_agent(api, tool_ids=["catalog.products.search"])

    async def quote(name):
        """What an agent is told that a product costs."""
        model_server.script(Reply(calls=[("catalog_products_search", {"query": name})]), "Veja.")
        await clerk.say(f"Quanto custa a {name}?")
        return model_server.requests[-1].tool_results[-1]

    return quote


async def waiting(api):
    found = await api.call("GET", CHANGES, params={"waiting": True})
    return {change["id"]: change["waiting"] for change in found["items"]}


async def test_prices_wait_through_old_exports_until_one_shows_them(api, load, shop, quote):
    await load(export())
    await shop.put("coupons", {"id": "k", "code": "K", "discount_pct": 5})
    assert len((await shop.get("coupons?skus=B,"))["items"]) == 1
    rise = await shop.apply("product.reprice", percent=10)
    assert (rise["status"], rise["in_shop"]) == ("applied", False)

    await load(export())
    await load("SKU;Preço;Custo\nB;200,00;80,00\nM;21,00;5,00\n")

    assert await shop.prices("paid_cents") == {"bota": 16_500, "meia": 2_200}
    assert await shop.prices("cost_cents") == {"bota": 8_000, "meia": 500}
    told = await quote("bota")
    assert "150,00" in told and "200,00" in told and "165" not in told
    assert "21,00" in await quote("meia")

    await load(export(boot="220.00;165.00"))
    assert await waiting(api) == {rise["id"]: 1}
    assert "165,00" in await quote("bota")
    await load(export(boot="220.00;165.00", sock="22.00;"))
    assert (await shop.read(rise))["in_shop"] and await waiting(api) == {}


async def test_offers_wait_until_they_are_marked_and_rules_count_them(
    api, load, shop, quote, console
):
    await load(export())
    await shop.rule("product", "price_cents", "min", 1_700)
    sock = {"ids": ["meia"]}
    sale = await shop.apply("promotion.create", sock, name="Meias", discount_pct=10)
    ended = await shop.apply("promotion.deactivate", {"ids": ["sale:bota"]})
    coupon = await shop.apply("coupon.create", code="OI", discount_pct=5)
    await load(export())

    stacked = await shop.propose("coupon.create", sock, code="X", discount_pct=10, stacks=True)
    assert stacked["status"] == "blocked"
    await shop.do("uploaded", stacked, expect=409)
    assert "18,00" not in await quote("meia") and "150,00" in await quote("bota")
    assert "crie o cupom OI" in words(await console.open(f"/chat/cards/changes/{coupon['id']}"))
    assert "Ainda não está na loja" in words(await console.open("/store/offers", kind="coupon"))
    assert "3 alterações ainda não" in words(await console.open("/store/changes", show="waiting"))

    for change in (sale, ended, coupon, coupon):
        assert (await shop.do("uploaded", change))["in_shop"]
    assert "18,00" in await quote("meia") and "150,00" not in await quote("bota")
    assert "não está na loja" not in words(await console.open("/store/offers", kind="coupon"))


async def test_a_change_that_is_undone_or_overtaken_waits_no_longer(api, load, shop):
    await load(export())
    mistake = await shop.apply("product.reprice", percent=50)
    undo = await shop.undo(mistake)

    assert undo["in_shop"] and not (await shop.read(mistake))["in_shop"]
    assert await waiting(api) == {}
    await shop.do("uploaded", mistake, expect=409)

    first = await shop.apply("product.reprice", percent=10)
    second = await shop.apply("product.reprice", {"ids": ["meia"]}, percent=10)
    await shop.do("uploaded", second)
    assert await waiting(api) == {first["id"]: 1}

    await shop.put("products", product("bota", 30_000))
    assert await waiting(api) == {}
    assert (await shop.prices())["bota"] == 30_000

"""An applied change shows how its products sold, beside a like period before it."""

from datetime import timedelta

from balcao.core.models import now
from tests.support.catalogue import CHANGES, in_days, product
from tests.support.console import words


def order(id, placed_at, *items, **fields):
    lines = [{"product_id": id, "quantity": n, "price_cents": cents} for id, n, cents in items]
    return {"id": id, "placed_at": placed_at.isoformat(), "items": lines, **fields}


async def results(api, change):
    return await api.call("GET", f"{CHANGES}/{change['id']}/results")


def figures(period):
    return period["units"], period["revenue_cents"], period["gross_profit_cents"]


async def test_sales_are_compared_with_the_same_time_a_week_before(api, shop, console):
    await shop.put("products", product("a", cost_cents=6_000), product("b"))
    later = await shop.apply("promotion.create", name="y", discount_pct=5, starts_at=in_days(1))
    change = await shop.apply("promotion.create", {"ids": ["a"]}, name="x", discount_pct=10)
    assert (await results(api, later))["state"] == "not_started"
    assert (await results(api, change))["state"] == "no_orders_yet"
    moment = now()
    sold = order("1", moment, ("a", 3, 9_000), ("b", 1, 10_000))
    await shop.put("orders", sold, order("2", moment, ("a", 9, 9_000), status="cancelled"))
    assert (await results(api, change))["state"] == "no_earlier_orders"
    earlier = [order(f"{n}d", moment - timedelta(n), ("a", 1, 10_000)) for n in (1, 7, 8)]
    await shop.put("orders", *earlier)
    await shop.undo(change)
    await shop.put("orders", order("after", now(), ("a", 5, 10_000)))

    found = await results(api, change)

    assert figures(found["before"]) == (1, 10_000, 4_000)
    assert figures(found["after"]) == (3, 27_000, 9_000)
    page = words(await console.open(f"/store/changes/{change['id']}"))
    assert "Lucro bruto R$ 40,00 R$ 90,00" in page and "não provam" in page
    await shop.put("products", product("a", stock=1), product("c", stock=1), product("d", stock=0))
    idle = await shop.propose("product.reprice", {"idle_days": 3}, percent=-5)
    assert list(await shop.items(idle)) == ["c"]


async def test_in_a_store_fed_by_files_it_counts_from_the_upload(api, shop, load):
    export = "SKU;Nome;Preço;Descrição\nA;Meia;20,00;Antiga\n"
    await load(export)
    change = await shop.apply("product.reprice", percent=10)
    text = await shop.apply("product.update", description="Nova\n\ne  macia")
    assert (await load(export))["waiting_kept"] == 2
    assert list((await shop.prices("description")).values()) == ["Nova\n\ne  macia"]
    assert (await results(api, change))["state"] == "not_in_shop"
    (id,) = await shop.prices()
    await shop.put("orders", order("1", now(), (id, 1, 2_000)))

    fresh = await load(export.replace("20,00;Antiga", "22,00;<p>Nova</p><p>e macia</p>"))
    await shop.put("orders", order("2", now(), (id, 2, 2_200)))

    assert fresh["waiting_kept"] == 0 and (await shop.read(text))["in_shop"]
    assert figures((await results(api, change))["after"]) == (2, 4_400, None)

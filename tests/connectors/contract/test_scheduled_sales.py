"""Sales that Balcão starts and ends, on every platform whose sale prices have no dates."""

from datetime import datetime, time, timedelta

import pytest
from babel.dates import format_date

from balcao.core.jobs.worker import working
from balcao.core.models import now
from tests.support.chat import Chat, blocks_of
from tests.support.console import words
from tests.support.platforms import CONNECTION, Hold, Seen, error_page, in_turn
from tests.support.programs import eventually, free_port

pytestmark = pytest.mark.platforms("scheduled_sales")

WEEKEND = {"starts_at": "2090-03-03", "ends_at": "2090-03-05"}
FRIDAY, SATURDAY, MONDAY = (f"2090-03-0{day}T00:00:01-03:00" for day in (3, 4, 6))


@pytest.fixture
def go_to(travel, balcao):
    async def go_to(moment):
        travel(moment)
        await balcao.run_delayed_jobs("connectors.work")

    return go_to


async def problems(live):
    found = (await live.api.call("GET", CONNECTION))["sales"]["problems"]
    return {problem["cause"]: problem["count"] for problem in found}


@pytest.mark.only("sqlite")
@pytest.mark.no_worker
async def test_a_weekend_sale_starts_and_ends_through_a_kill(live, platform, cli, runtime, travel):
    category, dresses = platform.add_category("Vestidos"), []
    for n in range(12):
        prices = [8990 + 1037 * n + 113 * size for size in range(3)]
        dresses += platform.add_product(f"Vestido {n}", prices, category=category, cost=2000)[1]
    _silk, (costly,) = platform.add_product("Seda", [10000], category=category, cost=8000)
    platform.add_product("Cinto", [3000])
    platform.set_prices(dresses[0], 8990, 8490)
    before = platform.seen()
    on_sale = {id: before[id].price - before[id].price * 30 // 100 for id in dresses}
    # The sale is confirmed yesterday, so that a real server finds it due.
    zone = live.api.actor.store.zone
    first_day = datetime.combine(now().astimezone(zone).date(), time(), zone)
    first, last = (
        format_date(first_day + timedelta(days=later), "EEEE", locale="pt_BR").split("-")[0]
        for later in (0, 2)
    )

    travel((first_day - timedelta(hours=5)).isoformat())
    async with working(runtime):
        await live.connect()
        await live.rule("product", "margin_pct", "min", 10)
        chat = await Chat.open(live.api)
        (button,) = blocks_of(await chat.say(f"30% nos vestidos de {first} a {last}"), "confirm")
        change = await live.ended(await live.do("confirm", {"id": button["change_id"]}))
    assert (await live.outcomes(change))[costly] == "rule" and platform.seen() == before

    platform.writes.clear()
    hold = Hold()
    platform.after_write = in_turn(hold.wait, skip=5)
    cli.env |= {f"BALCAO_{name.upper()}": str(value) for name, value in platform.settings().items()}
    cli.env |= {"BALCAO_EMBEDDING": "byok", "BALCAO_JOB_LEASE_SECONDS": "2"}
    async with cli.start("serve", "--port", free_port()) as server:
        await hold.reached.wait()
        server.kill()
    hold.released.set()
    assert 1 < len(platform.sales()) < len(dresses)

    travel((first_day + timedelta(days=2, hours=12)).isoformat())
    async with working(runtime):
        await eventually(lambda: platform.sales() == on_sale)
        await live.sync(full=True)
        assert platform.writes == dict.fromkeys(dresses, 1)
        await live.disconnect(expect=409)

    # With no worker running, since one could work out its wait before the jump and save it after.
    travel((first_day + timedelta(days=3, seconds=-1)).isoformat())
    async with working(runtime):
        await eventually(lambda: platform.seen() == before)
        assert now() >= first_day + timedelta(days=3)
        await live.sync(full=True)
    assert platform.writes == dict.fromkeys(dresses, 2) and await problems(live) == {}
    assert (await live.all("promotions"))[f"sale:{dresses[0]}"]["price_cents"] == 8490


async def test_rules_are_checked_again_and_edits_are_left_alone(
    live, platform, go_to, open_console
):
    _dress, (plain, edited, raised, deeper, refused) = platform.add_product("Vestido", [10000] * 5)
    _shoe, (shoe,) = platform.add_product("Tênis", [10000], brand="Nike")
    platform.set_prices(deeper, 10000, 6000)
    await live.connect()
    change = await live.apply("promotion.create", name="Sexta", discount_pct=30, **WEEKEND)
    await live.rule("product", "discount_pct", "max", 10, brand="Nike")
    platform.rejects[refused] = "Preço travado"

    await go_to(FRIDAY)
    assert platform.sales() == {plain: 7000, edited: 7000, raised: 7000, deeper: 6000}
    platform.set_prices(edited, 10000, 8500)
    platform.set_prices(raised, 12000, 7000)
    await go_to(SATURDAY)
    assert platform.sales() == {plain: 7000, edited: 8500, raised: 7000, deeper: 6000}
    platform.rejects[plain] = "Preço travado"

    await go_to(MONDAY)
    assert platform.sales() == {plain: 7000, edited: 8500, deeper: 6000}
    assert (platform.seen()[raised], platform.seen()[shoe]) == (Seen(12000), Seen(10000))
    platform.rejects.clear()
    await go_to("2090-03-06T00:20:00-03:00")
    assert platform.sales() == {edited: 8500, deeper: 6000}
    assert await problems(live) == {"rule": 1, "not_started": 1, "edited": 2, "not_ended": 1}
    console = await open_console(live.api)
    assert "Tênis" in words(await console.open("/store/connection"))
    page = words(await console.open(f"/store/changes/{change['id']}"))
    assert "por causa desta regra" in page and "Preço travado" in page


async def test_sales_that_overlap_give_the_lowest_price_and_can_be_undone(live, platform, go_to):
    _dress, (dress,) = platform.add_product("Vestido", [10000])
    platform.set_prices(dress, 10000, 9500)
    await live.connect()
    month = await live.apply("promotion.create", name="Mês", discount_pct=10)
    await live.apply("promotion.create", name="Sexta", discount_pct=30, **WEEKEND)
    never = await live.apply("promotion.create", name="Engano", discount_pct=90, **WEEKEND)
    await live.undo(never)

    assert platform.sales() == {dress: 9000}
    await go_to(FRIDAY)
    assert platform.sales() == {dress: 7000}
    await go_to(MONDAY)
    assert platform.sales() == {dress: 9000}
    await live.undo(month)
    assert platform.sales() == {dress: 9500} and await problems(live) == {}


async def test_after_downtime_a_half_started_sale_is_ended_and_reported(
    live, platform, travel, go_to
):
    ids = [platform.add_product(name, [10000])[1][0] for name in ("Vestido", "Saia")]
    await live.connect()
    await live.apply("promotion.create", name="Sexta", discount_pct=30, **WEEKEND)

    async def go_down_until_monday():
        assert len(platform.sales()) == 1
        travel(MONDAY)
        return error_page()

    platform.after_write = in_turn(go_down_until_monday)
    await go_to(FRIDAY)

    assert await eventually(lambda: problems(live)) == {"missed": 1}
    assert platform.seen() == dict.fromkeys(ids, Seen(10000))

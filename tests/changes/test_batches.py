import asyncio
from uuid import UUID

import pytest
from sqlalchemy import func, select

from balcao.changes import applying, jobs
from balcao.changes.actions.base import Action
from balcao.changes.applying import FIRST_BATCH, advance
from balcao.changes.models import Change
from balcao.commerce.models import PriceChange, Product
from balcao.commerce.schemas import MAX_BATCH
from balcao.core.jobs.worker import working
from tests.support.catalogue import product
from tests.support.programs import eventually

pytestmark = pytest.mark.no_worker


async def fill(shop, count):
    for start in range(0, count, MAX_BATCH):
        numbers = range(start, min(count, start + MAX_BATCH))
        await shop.put("products", *(product(f"{number:05}") for number in numbers))


async def price_counts(api):
    async with api.actor.read() as db:
        query = select(Product.price_cents, func.count()).group_by(Product.price_cents)
        return dict((await db.execute(query)).all())


async def test_each_batch_of_a_preview_is_judged_on_the_store_as_it_then_is(shop, monkeypatch):
    await shop.put("categories", {"id": "top", "name": "A"}, {"id": "sub", "name": "B"})
    await shop.put("products", *(product(id, category_ids=["sub"]) for id in "abcd"))
    await shop.rule("product", "price_cents", "min", 8_500, category_id="top")
    await shop.put("promotions", {"id": "p", "name": "x", "discount_pct": 10})
    edits = [
        ("categories", {"id": "sub", "name": "B", "parent_id": "top"}),
        ("promotions", {"id": "p", "name": "x", "discount_pct": 1}),
        ("coupons", {"id": "k", "code": "K", "discount_pct": 10, "product_ids": ["d"]}),
    ]
    judge = Action.judge

    async def judge_then_edit(*arguments):
        refusals = await judge(*arguments)
        if edits:
            await shop.put(*edits.pop(0))
        return refusals

    monkeypatch.setattr(Action, "judge", judge_then_edit)
    monkeypatch.setattr("balcao.changes.preview.CHECK_BATCH", 1)

    change = await shop.propose("product.reprice", percent=-10)

    assert await shop.outcomes(change) == {"a": "pending", "b": "rule", "c": "pending", "d": "rule"}


@pytest.mark.settings(job_lease_seconds=1)
async def test_twenty_confirmations_and_a_killed_worker_apply_a_change_once(balcao, api, shop, cli):
    total = 30_000
    await fill(shop, total)
    change = await shop.propose("product.reprice", percent=10)

    async def applied():
        async with api.actor.read() as db:
            return await db.scalar(select(Change.applied))

    replies = await asyncio.gather(*(shop.do("confirm", change) for _ in range(20)))
    assert {(reply["status"], reply["applied"]) for reply in replies} == {("running", FIRST_BATCH)}

    async def worker_has_begun():
        return await applied() > FIRST_BATCH

    async with cli.start("worker", BALCAO_JOB_LEASE_SECONDS="1") as worker:
        await eventually(worker_has_begun)
        worker.kill()
    halfway = await applied()
    assert await price_counts(api) == {11_000: halfway, 10_000: total - halfway}

    async with working(balcao.runtime):
        await shop.do("confirm", change)
        await balcao.settle()

    assert (await shop.read(change))["status"] == "applied"
    assert await price_counts(api) == {11_000: total}
    async with api.actor.read() as db:
        assert await db.scalar(select(func.count(PriceChange.product_id))) == total


async def test_a_running_change_obeys_new_rules_stops_on_cancel_and_can_be_undone(api, shop):
    await fill(shop, FIRST_BATCH + 100)
    cancelled = await shop.apply("product.reprice", percent=-20)
    await shop.do("undo", cancelled, expect=409)
    await shop.do("cancel", cancelled)
    await advance(api.actor, UUID(cancelled["id"]))

    assert await price_counts(api) == {8_000: FIRST_BATCH, 10_000: 100}
    assert len(await shop.items(cancelled, state="cancelled", limit=5000)) == 100
    assert await shop.items(cancelled, state="pending") == {}
    await shop.undo(cancelled)
    assert await price_counts(api) == {10_000: FIRST_BATCH + 100}

    overtaken = await shop.apply("promotion.create", name="x", discount_pct=20)
    await shop.rule("product", "discount_pct", "max", 15)
    ended = await advance(api.actor, UUID(overtaken["id"]))

    assert (ended.status, ended.applied, ended.blocked) == ("applied", FIRST_BATCH, 100)
    assert len((await shop.get(f"promotions/{ended.id}"))["product_ids"]) == FIRST_BATCH


async def test_the_feed_gives_each_applied_item_once_across_batches(api, shop):
    await fill(shop, FIRST_BATCH + 20)
    rise = await shop.propose("product.reprice", percent=10)
    await shop.put("products", product("00007", 5_000))
    await shop.do("confirm", rise)
    coupon = await shop.apply("coupon.create", {"ids": ["00001"]}, code="X", discount_pct=10)
    await advance(api.actor, UUID(rise["id"]))

    entries, page = [], {"next": "0", "has_more": True}
    while page["has_more"]:
        page = await shop.get("feed", after=page["next"], limit=170)
        entries += page["items"]

    assert [entry["cursor"] for entry in entries] == list(map(str, range(1, FIRST_BATCH + 21)))
    listed = entries.pop(FIRST_BATCH - 1)
    assert (listed["id"], listed["offer_id"]) == ("00001", coupon["id"])
    assert [entry["id"] for entry in entries] == [
        f"{n:05}" for n in range(FIRST_BATCH + 20) if n != 7
    ]
    assert all(entry["after"] == {"price_cents": 11_000} for entry in entries)
    assert await shop.get("feed", after=page["next"]) == page | {"items": []}


@pytest.mark.logs_errors
async def test_a_change_that_keeps_failing_says_how_far_it_came(balcao, api, shop, monkeypatch):
    async def full_disk(*_arguments):
        raise OSError("no space left")

    await fill(shop, FIRST_BATCH + 3)
    change = await shop.apply("product.reprice", percent=10)
    monkeypatch.setattr(applying, "_add_to_feed", full_disk)
    monkeypatch.setattr(jobs.apply_change, "attempts", 1)
    async with working(balcao.runtime):
        await balcao.settle()

    ended = await shop.read(change)
    assert (ended["status"], ended["applied"], ended["failed"]) == ("failed", FIRST_BATCH, 3)
    assert len(await shop.items(change, state="failed")) == 3
    assert await price_counts(api) == {11_000: FIRST_BATCH, 10_000: 3}

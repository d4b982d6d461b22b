from datetime import datetime, timedelta
from uuid import uuid4

import pytest
from sqlalchemy import select, update

from balcao.core.models import now
from balcao.erasure.service import erase, erasure_transaction
from balcao.webhooks import jobs
from balcao.webhooks.jobs import WAITS
from balcao.webhooks.models import Delivery, Endpoint
from balcao.webhooks.service import emit
from tests.support.programs import eventually
from tests.support.webhooks import receiving


async def call(api, method, path, *, expect=None, **fields):
    where = "params" if method == "GET" else "json"
    fields = {"customer_id": api.store_id, **fields}
    body = await api.call(method, f"/webhooks{path}", expect=expect, **{where: fields})
    return body and body.get("data", body.get("error"))


async def send(balcao, api, type="agent.replied", **options):
    async with api.actor.write() as db:
        await emit(db, type, {"text": "Olá, ç"}, **options)
    await balcao.settle()


async def stored(api, column):
    async with api.actor.read() as db:
        return list(await db.scalars(select(column)))


async def test_committed_events_arrive_signed_at_the_endpoints_that_want_them(
    balcao, api, stranger, webhook_receiver
):
    endpoint = await webhook_receiver.register(api, events=["agent.replied"])

    with pytest.raises(ZeroDivisionError):
        async with api.actor.write() as db:
            await emit(db, "agent.replied", {"text": "desfeito"})
            raise ZeroDivisionError
    await send(balcao, api, "change.applied")
    await send(balcao, stranger)
    await send(balcao, api)

    [event] = webhook_receiver.events
    assert (event["type"], event["data"]) == ("agent.replied", {"text": "Olá, ç"})
    assert event["customer_id"] == api.store_id
    [delivery] = await call(api, "GET", f"/{endpoint['id']}/deliveries")
    assert (delivery["status"], delivery["response_status"]) == ("delivered", 204)
    assert await stored(api, Delivery.body) == [None]
    await call(api, "POST", f"/deliveries/{delivery['id']}/retry", expect=409)

    await call(api, "PATCH", f"/{endpoint['id']}", active=False)
    await send(balcao, api)
    assert len(webhook_receiver.received) == 1


async def test_only_an_administrator_manages_endpoints_and_the_secret_is_shown_once(
    balcao, api, member, stranger, webhook_receiver
):
    endpoint = await webhook_receiver.register(api)
    path, secret = f"/{endpoint['id']}", endpoint.pop("secret")

    assert await call(api, "GET", "") == [endpoint]
    assert secret.removeprefix("whsec_") not in (await stored(api, Endpoint.encrypted_secret))[0]
    await call(member, "GET", path, expect=403)
    await call(stranger, "POST", f"{path}/secret", expect=404)

    webhook_receiver.secret = (await call(api, "POST", f"{path}/secret"))["secret"]
    await call(api, "POST", f"{path}/test", expect=202)
    await balcao.settle()
    assert webhook_receiver.secret != secret
    assert [event["type"] for event in webhook_receiver.events] == ["webhook.test"]

    await call(api, "DELETE", path, expect=204)
    assert await call(api, "GET", "") == await stored(api, Delivery.id) == []


async def test_a_failing_delivery_backs_off_gives_up_and_can_be_sent_again(
    balcao, api, webhook_receiver
):
    path = f"/{(await webhook_receiver.register(api))['id']}/deliveries"
    webhook_receiver.statuses += [307] + [500] * len(WAITS)

    await send(balcao, api)
    for wait in WAITS:
        [delivery] = await call(api, "GET", path, status="pending")
        last, following = (
            datetime.fromisoformat(delivery[name]) for name in ("attempted_at", "next_attempt_at")
        )
        assert following - last >= wait
        await balcao.run_delayed_jobs("webhooks.deliver")

    [delivery] = await call(api, "GET", path, status="failed")
    assert (delivery["attempts"], delivery["last_error"]) == (len(WAITS) + 1, "http_error")
    await call(api, "POST", f"/deliveries/{delivery['id']}/retry", expect=202)
    await balcao.settle()
    assert len(await call(api, "GET", path, status="delivered")) == 1
    assert len(webhook_receiver.events) == len(WAITS) + 2
    assert {headers["webhook-id"] for headers, _ in webhook_receiver.received} == {delivery["id"]}

    await balcao.run_delayed_jobs("webhooks.forget_old")
    assert len(await call(api, "GET", path)) == 1
    async with api.actor.write() as db:
        await db.execute(update(Delivery).values(created_at=now() - timedelta(days=31)))
    await balcao.run_delayed_jobs("webhooks.forget_old")
    assert await call(api, "GET", path) == []


async def test_an_endpoint_that_hangs_does_not_hold_up_the_stores_others(
    balcao, api, webhook_receiver, monkeypatch
):
    async with receiving() as hanging:
        hanging.answering.clear()
        path = f"/{(await hanging.register(api))['id']}/deliveries"
        monkeypatch.setattr(jobs, "WAITS", [timedelta(hours=1)])
        monkeypatch.setattr(jobs, "TIMEOUT_SECONDS", 0)
        await send(balcao, api)
        monkeypatch.setattr(jobs, "TIMEOUT_SECONDS", 3600)
        await webhook_receiver.register(api)

        for _ in range(5):
            async with api.actor.write() as db:
                await emit(db, "agent.replied", {})
        await eventually(lambda: len(webhook_receiver.received) == 5)
        assert sum(each["attempts"] for each in await call(api, "GET", path)) == 1  # The first's.

        hanging.answering.set()
        await balcao.settle()
        await balcao.run_delayed_jobs("webhooks.deliver")
        assert len(await call(api, "GET", path, status="delivered")) == 6


async def test_erasing_the_subject_removes_what_was_still_to_be_sent(balcao, api, webhook_receiver):
    await webhook_receiver.register(api)
    erased, kept = uuid4(), uuid4()
    webhook_receiver.statuses += [500] * 20
    await send(balcao, api, subject_id=erased)
    await send(balcao, api, subject_id=kept)

    async with erasure_transaction(api.actor) as db:
        receipt = await erase(db, "contact", erased)

    assert receipt.cleaned["webhook_deliveries"] == 1
    assert await stored(api, Delivery.subject_id) == [kept]


async def test_a_private_address_is_refused_when_saved_and_when_called(
    balcao, api, settings, webhook_receiver
):
    refusal = await call(api, "POST", "", url=webhook_receiver.url, expect=422)
    assert refusal["code"] == "private_address"
    endpoint = await webhook_receiver.register(api)

    settings.allow_private_urls = False
    await send(balcao, api)

    [delivery] = await call(api, "GET", f"/{endpoint['id']}/deliveries")
    assert (delivery["last_error"], webhook_receiver.received) == ("private_address", [])

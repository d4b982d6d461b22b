"""Sending deliveries, signed as the Standard Webhooks specification says."""

import asyncio
from datetime import datetime, timedelta
from uuid import UUID
from zoneinfo import ZoneInfo

import httpx2
from sqlalchemy import delete, select
from standardwebhooks import Webhook

from balcao.accounts.models import Store
from balcao.core.jobs import Lane, RunAgain, job
from balcao.core.jobs.schedules import Schedule
from balcao.core.models import now
from balcao.core.outbound import PrivateAddress, guarded_client
from balcao.core.runtime import Runtime, Tenant
from balcao.webhooks.models import Delivery, Endpoint

TIMEOUT_SECONDS = 15
#: The wait after each failed attempt but the last: about a day in all.
WAITS = [timedelta(seconds=s) for s in (5, 30, 120, 600, 1800, 7200, 21600, 57600)]
KEPT_FOR = timedelta(days=30)
NIGHTLY = "0 4 * * *"
LONGEST_TURN_WAIT = timedelta(hours=1)
STALLED_FOR = timedelta(minutes=5)

#: The reply's status, if one came, and the code of any failure.
Outcome = tuple[int | None, str | None]


class _Sender:
    """Keeps endpoints that do not answer from filling the two slots that a store's events share.

    A store has one request at a time open to those that timed out lately. Their other deliveries
    wait, and use up no attempt.
    """

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._stalled_until: dict[UUID, datetime] = {}
        self._waiting_stores: set[UUID] = set()

    async def send(self, endpoint: Endpoint, id: UUID, body: str) -> Outcome | None:
        """None when the delivery must wait for its turn."""
        stalled = self._stalled_until.get(endpoint.id, now()) > now()
        if stalled:
            if endpoint.store_id in self._waiting_stores:
                return None
            self._waiting_stores.add(endpoint.store_id)
        try:
            status, error = await _post(self._runtime, endpoint, id, body)
        finally:
            if stalled:
                self._waiting_stores.remove(endpoint.store_id)
        if error == "timeout":
            self._stalled_until[endpoint.id] = now() + STALLED_FOR
        else:
            self._stalled_until.pop(endpoint.id, None)
        return status, error


async def _post(runtime: Runtime, endpoint: Endpoint, id: UUID, body: str) -> Outcome:
    """The reply's body is never read."""
    sent_at = now()
    signer = Webhook(runtime.keys.decrypt(endpoint.encrypted_secret))
    headers = {
        "content-type": "application/json",
        "user-agent": "Balcao",
        "webhook-id": str(id),
        "webhook-timestamp": str(int(sent_at.timestamp())),
        "webhook-signature": signer.sign(str(id), sent_at, body),
    }
    client = guarded_client(runtime, timeout=None)
    try:
        async with (
            asyncio.timeout(TIMEOUT_SECONDS),
            client.stream("POST", endpoint.url, content=body, headers=headers) as reply,
        ):
            return reply.status_code, None if reply.is_success else "http_error"
    except PrivateAddress:
        return None, "private_address"
    except TimeoutError:
        return None, "timeout"
    except httpx2.HTTPError:
        return None, "unreachable"


@job("webhooks.deliver", lane=Lane.QUICK)
async def deliver(tenant: Tenant, delivery_id: UUID) -> None:
    pending = select(Delivery).filter_by(id=delivery_id, status="pending")
    async with tenant.read() as db:
        delivery = await db.scalar(pending)
        if delivery is None or delivery.body is None:
            return
        endpoint = await db.require(Endpoint, delivery.endpoint_id)
    if endpoint.active:
        sender = tenant.runtime.shared(_Sender)
        outcome = await sender.send(endpoint, delivery.id, delivery.body)
        if outcome is None:  # An old backlog asks less often, so that it does not busy the lane.
            raise RunAgain(min(max(WAITS[0], (now() - delivery.created_at) / 4), LONGEST_TURN_WAIT))
        status, error = outcome
    else:
        status, error = None, "endpoint_inactive"
    async with tenant.write() as db:
        if (delivery := await db.scalar(pending.with_for_update())) is None:
            return
        retry = error and endpoint.active and delivery.attempts < len(WAITS)
        wait = WAITS[delivery.attempts] if retry else None
        delivery.attempts += 1
        delivery.attempted_at, delivery.response_status, delivery.last_error = now(), status, error
        delivery.next_attempt_at = now() + wait if wait else None
        if error is None:
            delivery.status, delivery.body = "delivered", None
        elif wait is None:
            delivery.status = "failed"
        await forget_old.enqueue(db, tenant.store_id, delay=timedelta(days=1))
    if wait:
        raise RunAgain(wait)


@job("webhooks.forget_old")
async def forget_old(tenant: Tenant, _store_id: UUID) -> None:
    old = (Delivery.status != "pending") & (Delivery.created_at < now() - KEPT_FOR)
    async with tenant.write() as db:
        await db.execute(delete(Delivery).where(old))
        more = await db.scalar(select(Delivery.id).limit(1))
        zone = await db.scalar(select(Store.timezone).filter_by(id=tenant.store_id))
    if more and zone:
        raise RunAgain(Schedule(NIGHTLY, ZoneInfo(zone)).wait())

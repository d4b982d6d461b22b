"""The one job that talks to a store's platform."""

from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import select

from balcao.accounts.stores import get_store
from balcao.connectors.interface import PlatformError
from balcao.connectors.sync.link import Disconnected, Link, get_connection, next_change
from balcao.connectors.sync.models import Connection, StaleItem
from balcao.connectors.sync.pulling import SYNC_EVERY, read_stale, sync
from balcao.connectors.sync.scheduled_sales import settle_sales
from balcao.connectors.sync.sending import send_batch, stop_changes
from balcao.core.i18n import default_language
from balcao.core.jobs import RunAgain, job
from balcao.core.models import now
from balcao.core.runtime import Tenant

#: The wait after a first failure. It doubles up to `SYNC_EVERY`.
FIRST_WAIT = timedelta(seconds=2)
#: The longest wait while a sale is late to start or end.
SALE_WAIT = timedelta(seconds=30)
LONGEST_ASKED_WAIT = timedelta(hours=1)
#: Failures in a row, about eight minutes of them, after which running changes fail.
PATIENCE = 9
#: Only a person can mend these.
_LASTING = (
    "bad_keys",
    "not_installed",
    "read_only",
    "no_permission",
    "unpaid",
    "foreign_currency",
    "private_address",
)


@job("connectors.work")
async def work(tenant: Tenant, _store_id: UUID) -> None:
    """Sales and confirmed changes first, then a sync that is due, then what webhooks reported."""
    link = None
    with suppress(Disconnected):
        while True:
            async with tenant.read() as db:
                connection, change = await get_connection(db), await next_change(db)
                stale = await db.scalar(select(StaleItem.id).limit(1))
                if connection is None:
                    return
                store = await get_store(db)
            default_language(store.language)
            if connection.retry_at and connection.retry_at > now():
                raise RunAgain(connection.retry_at - now())
            if link is None or not link.is_for(connection):
                link = Link(tenant, connection, store.zone)
            sale_at = connection.sale_due_at
            try:
                if sale_at and sale_at <= now() and not (change and change.sending):
                    await settle_sales(link)
                elif change:
                    await send_batch(link, change.id)
                elif connection.run or connection.sync_due_at <= now():
                    await sync(link)
                elif stale:
                    await read_stale(link)
                else:
                    raise RunAgain(min(filter(None, (sale_at, connection.sync_due_at))) - now())
            except PlatformError as error:
                await _note_failure(tenant, error)


def _next_try(connection: Connection, error: PlatformError) -> datetime:
    moment = now()
    wait = min(FIRST_WAIT * 2 ** min(connection.failures, 20), SYNC_EVERY)
    if sale_at := connection.sale_due_at:
        late = SYNC_EVERY if error.code in _LASTING else SALE_WAIT
        wait = min(wait, sale_at - moment if sale_at > moment else late)
    asked = timedelta(seconds=min(error.retry_after, LONGEST_ASKED_WAIT.total_seconds()))
    return moment + max(wait, asked)


async def _note_failure(tenant: Tenant, error: PlatformError) -> bool:
    """False when the store is no longer connected."""
    async with tenant.write() as db:
        if (connection := await get_connection(db, lock=True)) is None:
            return False
        connection.error, connection.error_detail = error.code, error.detail
        connection.retry_at = _next_try(connection, error)
        connection.failures += 1
        if error.code in (*_LASTING, "internal") or connection.failures >= PATIENCE:
            await stop_changes(db, "failed")
        return True


@work.on_give_up
async def _keep_the_schedule(tenant: Tenant, _store_id: UUID) -> None:
    if await _note_failure(tenant, PlatformError("internal")):
        raise RunAgain(SYNC_EVERY)

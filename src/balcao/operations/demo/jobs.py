from datetime import timedelta
from uuid import UUID

from balcao.accounts.stores import get_store
from balcao.commerce.orders import upsert_orders
from balcao.core.db import TenantDb
from balcao.core.jobs import RunAgain, job
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.operations.demo.orders import recent_orders, sample_order

HISTORY_DAYS = 70
REFRESH = timedelta(minutes=30)


async def add_orders(db: TenantDb) -> None:
    store = await get_store(db)
    await upsert_orders(db, [sample_order(now()), *recent_orders(now(), store.zone, HISTORY_DAYS)])


@job("demo.keep_selling")
async def keep_selling(tenant: Tenant, store_id: UUID) -> None:
    """Keep the demo's orders recent, so that it can answer about today on any day."""
    async with tenant.write() as db:
        await add_orders(db)
    raise RunAgain(REFRESH)

"""A store in which an import does all its work and saves none of it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from uuid import UUID

from balcao.accounts.models import Store
from balcao.core.db import TenantDb
from balcao.core.runtime import Tenant


@dataclass(frozen=True)
class DryRun(Tenant):
    """Each batch is rolled back, so the report is the one that the import would give."""

    #: Set for a store that does not exist yet. It then exists only within each batch.
    account_id: UUID | None = None

    @asynccontextmanager
    async def write(self) -> AsyncIterator[TenantDb]:
        async with self.runtime.database.write(self.store_id) as db:
            if self.account_id:
                await db.create(Store(id=self.store_id, account_id=self.account_id, name=""))
            yield db
            await db.rollback()

"""What every writer of the catalogue does, before and after."""

from collections.abc import Collection, Sequence
from uuid import UUID

from balcao.core.db import TenantDb
from balcao.core.signals import Signal

#: These products were added, edited or deleted, or their promotions were. None means any product.
products_changed: Signal[[TenantDb, Sequence[str] | None]] = Signal()
#: Some of what these changes set no longer waits for the shop.
stopped_waiting: Signal[[TenantDb, Collection[UUID]]] = Signal()


async def lock_catalogue(db: TenantDb) -> None:
    """Keep other writers away from products and offers, so that a rule's check stays true."""
    await db.lock("catalogue")

"""The short log of writes to a store's products."""

from collections.abc import Sequence

from sqlalchemy import delete, func, select

from balcao.commerce.events import lock_catalogue
from balcao.core.db import TenantDb, prepared
from balcao.knowledge.models import ProductEdit

#: An index that is further behind than this reads every product again.
KEPT = 100
_LATEST = prepared(select(func.max(ProductEdit.number)))


async def latest_edit(db: TenantDb) -> int:
    return await db.scalar(_LATEST) or 0


async def note_edit(db: TenantDb, product_ids: Sequence[str] | None) -> None:
    await lock_catalogue(db)  # The numbers then follow the order of the commits.
    number = await latest_edit(db) + 1
    ids = None if product_ids is None else list(product_ids)
    await db.insert_many(ProductEdit, [{"number": number, "product_ids": ids}])
    if number > KEPT:
        await db.execute(delete(ProductEdit).where(ProductEdit.number <= number - KEPT))


async def edited_between(db: TenantDb, seen: int, latest: int) -> set[str] | None:
    """The products of the edits after `seen`, or None when any product may have changed."""
    if seen == latest:
        return set()
    lists = list(await db.scalars(select(ProductEdit.product_ids).where(ProductEdit.number > seen)))
    if len(lists) != latest - seen or None in lists:
        return None
    return {id for ids in lists for id in ids or ()}

"""What a dry run shows of the products that an import would change."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from sqlalchemy import select

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.models import Product, Promotion
from balcao.commerce.offers import sale_id
from balcao.connectors.files.schemas import SAMPLE, Preview, ProductChange, ProductState
from balcao.core.db import TenantDb

_STORED = [name for name in ProductState.model_fields if name != "sale_price_cents"]


@asynccontextmanager
async def noting_changes(
    db: TenantDb, ids: Sequence[str], preview: Preview | None
) -> AsyncIterator[None]:
    """Add to `preview` what the block does to these products."""
    if preview is None:
        yield
        return
    before = await _states(db, ids)
    yield
    after = await _states(db, ids)
    for id in ids:
        old, new = before.get(id), after[id]
        shown = preview.changed_products if old else preview.new_products
        if old != new and len(shown) < SAMPLE:
            shown.append(ProductChange.model_validate({"id": id, "before": old, "after": new}))
        for field in new if old else ():
            if old and old[field] != new[field]:
                preview.changed_fields[field] = preview.changed_fields.get(field, 0) + 1


async def _states(db: TenantDb, ids: Sequence[str]) -> dict[str, dict[str, object]]:
    on_sale = one_of(db, Promotion.id, [sale_id(id) for id in ids]) & Promotion.active
    sales = dict(
        (await db.execute(select(Promotion.id, Promotion.price_cents).where(on_sale))).all()
    )
    query = select(Product.id, *(getattr(Product, name) for name in _STORED))
    return {
        id: dict(zip(_STORED, values, strict=True), sale_price_cents=sales.get(sale_id(id)))
        for id, *values in await db.execute(query.where(one_of(db, Product.id, ids)))
    }

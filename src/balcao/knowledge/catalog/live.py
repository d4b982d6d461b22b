"""The passages of the catalogue that follows the store, with this moment's prices and stock."""

from collections.abc import Collection
from uuid import UUID

from sqlalchemy import select

from balcao.accounts.stores import get_store
from balcao.commerce.bulk_sql import as_columns, one_of
from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.models import Product
from balcao.commerce.pricing import shop_prices
from balcao.core.db import TenantDb
from balcao.core.i18n import use_language
from balcao.knowledge.catalog.entries import shop_facts, store_entry
from balcao.knowledge.models import CatalogItem


async def live_passages(db: TenantDb, source_id: UUID, ordinals: Collection[int]) -> dict[int, str]:
    """By ordinal. A product that has just left the shop has none."""
    wanted = select(*as_columns(db, [[ordinal] for ordinal in ordinals], [int]))
    items = select(CatalogItem.id, CatalogItem.ordinal).filter_by(source_id=source_id)
    places = dict((await db.execute(items.where(CatalogItem.ordinal.in_(wanted)))).all())
    products = (await db.scalars(select(Product).where(one_of(db, Product.id, places)))).all()
    prices, tree = await shop_prices(db, products), await category_tree(db)
    store = await get_store(db)
    with use_language(store.language):
        return {
            places[each.id]: store_entry(each, tree, shop_facts(price, store.zone)).content
            for each in products
            if (price := prices[each.id]).active
        }

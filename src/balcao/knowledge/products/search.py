"""Finding products for a shopper, at the prices that the shop charges now."""

import asyncio
from dataclasses import dataclass

from sqlalchemy import select

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.descriptions import plain_description
from balcao.commerce.models import Product
from balcao.commerce.storefront import ShopItem, shop_items
from balcao.core.runtime import Tenant
from balcao.knowledge.products.choosing import Choice, Chooser, ProductQuery
from balcao.knowledge.products.embedding import embed_products
from balcao.knowledge.products.index import ProductCache, ProductIndex
from balcao.llm.embedder import Vectors
from balcao.llm.embedding import embedder_for
from balcao.llm.errors import ProviderError
from balcao.text.folding import fold

LIMIT = 10


@dataclass(frozen=True)
class FoundModel:
    name: str
    brand: str | None
    description: str
    #: Those that pass the filters and have the options that were asked for. It is never empty.
    variants: list[ShopItem]
    #: Those that were left out and are in stock.
    other_variants: list[ShopItem]
    #: The query's words that it does not have. With any, it is only the nearest thing.
    missing_words: list[str]

    @property
    def link(self) -> str | None:
        return next(filter(None, (variant.link for variant in self.variants)), None)

    @property
    def image_url(self) -> str | None:
        return next(filter(None, (variant.image_url for variant in self.variants)), None)


async def search_products(
    tenant: Tenant, asked: ProductQuery, *, limit: int = LIMIT
) -> list[FoundModel]:
    """The best models, best first. Call it outside any transaction."""
    index = await tenant.runtime.shared(ProductCache).current(tenant)
    if not index.models:
        return []
    vector = await _embedded(tenant, index, asked.query)
    choices = await asyncio.to_thread(lambda: Chooser(index, asked, vector).choose(limit))
    ids = [variant.id for each in choices for variant in index.models[each.model_id].variants]
    async with tenant.read() as db:
        products = (await db.scalars(select(Product).where(one_of(db, Product.id, ids)))).all()
        items = {item.id: item for item in await shop_items(db, products)}
    by_id, found = {product.id: product for product in products}, []
    for choice in choices:
        own = [items[v.id] for v in index.models[choice.model_id].variants if v.id in items]
        if shown := _asked_for(own, choice, asked):
            found.append(_found(by_id[shown[0].id], shown, own, choice))
    return found


async def _embedded(tenant: Tenant, index: ProductIndex, text: str) -> Vectors | None:
    if index.embedding and index.unembedded:
        async with tenant.write() as db:
            await embed_products.enqueue(db, db.store_id)
    if not text.strip() or len(index.unembedded) == len(index.models):
        return None
    try:
        vector = await (await embedder_for(tenant, index.embedding)).embed_query(text)
    except ProviderError:
        return None
    return vector if len(vector) == index.dimension else None


def _asked_for(variants: list[ShopItem], choice: Choice, asked: ProductQuery) -> list[ShopItem]:
    chosen = [variant for variant in variants if variant.id in choice.variant_ids]
    typed = fold(asked.query).split()
    return [variant for variant in chosen if fold(variant.sku) in typed] or chosen


def _found(
    product: Product, shown: list[ShopItem], variants: list[ShopItem], choice: Choice
) -> FoundModel:
    others = [variant for variant in variants if variant.available and variant not in shown]
    description = plain_description(product.description or "")
    name = product.group_name or product.name
    return FoundModel(name, product.brand, description, shown, others, choice.missing_words)

"""The job that embeds the models whose words are new."""

import time
from contextlib import suppress
from uuid import UUID

from sqlalchemy import select

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.events import lock_catalogue
from balcao.commerce.models import Product
from balcao.core.errors import NotFound
from balcao.core.jobs import RunAgain, job
from balcao.core.runtime import Tenant
from balcao.knowledge.chunks import VectorMaker, vector_hash
from balcao.knowledge.indexing import TURN_SECONDS
from balcao.knowledge.models import ProductVectors
from balcao.knowledge.products.edits import note_edit
from balcao.knowledge.products.index import ProductCache
from balcao.knowledge.products.listings import read_listings
from balcao.llm.embedder import Embedder
from balcao.llm.embedding import embedder_for
from balcao.llm.errors import ProviderError

BATCH = 256


@job("knowledge.embed_products")
async def embed_products(tenant: Tenant, store_id: UUID) -> None:
    deadline = time.monotonic() + TURN_SECONDS
    # Words still find the products when the provider fails, and a later search asks again.
    with suppress(NotFound, ProviderError):
        while True:
            index = await tenant.runtime.shared(ProductCache).current(tenant)
            if not (index.embedding and index.unembedded):
                return
            if time.monotonic() > deadline:
                raise RunAgain
            embedder = await embedder_for(tenant, index.embedding)
            await _embed(tenant, embedder, set(index.unembedded[:BATCH]))


async def _embed(tenant: Tenant, embedder: Embedder, model_ids: set[str]) -> None:
    async with tenant.read() as db:
        listings = (await read_listings(db, model_ids)).values()
    gists = {listing.variants[0].id: listing.wording.gist for listing in listings}
    if not (texts := list(set(gists.values()))):
        return
    vectors = dict(zip(texts, await VectorMaker(tenant, embedder).embed(texts), strict=True))
    async with tenant.write_in_bulk() as db:
        await lock_catalogue(db)
        remaining = list(await db.scalars(select(Product.id).where(one_of(db, Product.id, gists))))
        rows = [
            {
                "product_id": id,
                "vector_hash": vector_hash(embedder.model_id, gists[id]),
                "vectors": vectors[gists[id]],
            }
            for id in remaining
        ]
        await db.upsert_many(ProductVectors, rows, update=["vector_hash", "vectors"])
        if remaining:
            await note_edit(db, remaining)

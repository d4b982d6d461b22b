"""Sources whose content comes from elsewhere, and reading any source again."""

import asyncio
from collections.abc import Awaitable, Callable
from uuid import UUID

from balcao.commerce.events import lock_catalogue
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, Invalid
from balcao.core.i18n import _, use_language
from balcao.erasure.service import hold_off_erasures
from balcao.knowledge import versions
from balcao.knowledge.catalog import feed
from balcao.knowledge.catalog.entries import product_entry
from balcao.knowledge.catalog.items import replace_items, store_language
from balcao.knowledge.catalog.schemas import (
    CatalogImport,
    ConversationImport,
    Import,
    ProductsImport,
)
from balcao.knowledge.catalog.services import service_entries
from balcao.knowledge.indexing import index_source
from balcao.knowledge.lookup import latest_text, source_from_conversation
from balcao.knowledge.models import Source
from balcao.knowledge.sources import edit_source, rename, set_text


async def import_source(db: TenantDb, request: CatalogImport) -> Source:
    """Create a source, or update the one that `request` names. Call it first in a transaction."""
    source = await _target(db, request)
    if request.kind == "products":
        await _import_products(db, source, request)
    elif request.kind == "services":
        await replace_items(db, source, await service_entries(db))
    else:
        await feed.mark_changed(db, None)
    await rename(db, source, request.name)
    return source


async def import_conversation(
    db: TenantDb,
    request: ConversationImport,
    read_text: Callable[[TenantDb, ConversationImport], Awaitable[str]],
) -> Source:
    """Like `import_source`, but a conversation has one source, which a repeat brings up to date.

    `read_text` locks the conversation and gives it as it was reviewed, or refuses.
    """
    await hold_off_erasures(db)  # So that erasing the contact cannot miss the new source.
    text = await read_text(db, request)
    made = (
        None if request.source_id else await source_from_conversation(db, request.conversation_id)
    )
    if made and (made.name, await latest_text(db, made.id)) == (request.name, text):
        return made
    source = await edit_source(db, made.id, None) if made else await _target(db, request)
    if source.conversation_id not in (None, request.conversation_id):
        raise Invalid(_("That source was imported from another conversation."))
    source.conversation_id = request.conversation_id
    await set_text(db, source, text)
    await rename(db, source, request.name)
    return source


async def _target(db: TenantDb, request: Import) -> Source:
    follows = request.kind == "store"
    import_kind = "products" if follows else request.kind
    if request.source_id:
        source = await edit_source(db, request.source_id, request.expected_revision)
        if (source.import_kind, source.follows_store) != (import_kind, follows):
            raise Invalid(_("That source was not created by this kind of import."))
        return source
    if follows:
        await lock_catalogue(db)  # A writer of products either finishes first or sees the source.
        if existing := await feed.following_source(db):
            raise Conflict(
                _("A catalogue already follows this store's products."), source_id=str(existing)
            )
    kind = "conversation" if request.kind == "conversation" else "catalog"
    return await db.create(
        Source(name=request.name, kind=kind, import_kind=import_kind, follows_store=follows)
    )


async def _import_products(db: TenantDb, source: Source, request: ProductsImport) -> None:
    with use_language(await store_language(db)):
        entries = await asyncio.to_thread(
            lambda: {product.id: product_entry(product) for product in request.products}
        )
    await replace_items(db, source, entries)


async def reindex(db: TenantDb, source_id: UUID, expected_revision: int) -> Source:
    """Process the latest content again. Services and the store's products are read afresh."""
    source = await edit_source(db, source_id, expected_revision)
    await versions.repeat_version(db, source, source.last_number, reread=True)
    await index_source.enqueue(db, source.id)
    if source.import_kind == "services":
        await replace_items(db, source, await service_entries(db))
    elif source.follows_store:
        await feed.mark_changed(db, None)
    return source

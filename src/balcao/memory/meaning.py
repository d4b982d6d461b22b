"""Finds entries by their meaning, with the local embedding model.

An entry's vector is a column of its own row, so it is erased with the entry.
"""

from uuid import UUID

import numpy as np
from sqlalchemy import bindparam, select, update

from balcao.core.db import TenantDb, prepared
from balcao.core.jobs import job
from balcao.core.runtime import Runtime, Tenant
from balcao.core.settings import Settings
from balcao.llm.embedder import quantize, unit_length
from balcao.llm.errors import ProviderError
from balcao.llm.local import local_embedder
from balcao.memory.models import Entry

#: How many of the store's newest entries are compared, and as many of the contact's.
COMPARED = 2000
#: Between the cosine of an unrelated text (0.06) and that of a typical answer (0.38).
_LEAST_COSINE = 0.25
_BATCH = 64
#: The model reads no further into a text than this.
_READ_CHARS = 1000

_UNEMBEDDED = (Entry.status == "active") & Entry.vector.is_(None)
_VECTORS = (
    select(Entry.id, Entry.vector)
    .where(Entry.status == "active", Entry.vector.is_not(None))
    .order_by(Entry.created_at.desc())
    .limit(COMPARED)
)
_GLOBAL_VECTORS = prepared(_VECTORS.where(Entry.contact_id.is_(None)))
_OWN_VECTORS = prepared(_VECTORS.where(Entry.contact_id == bindparam("contact")))


async def nearest(
    db: TenantDb, settings: Settings, text: str, contact_id: UUID | None, *, limit: int
) -> list[Entry]:
    """Active entries, global or the contact's, that are about what `text` is about. Best first."""
    if settings.embedding != "local":
        return []
    rows = list(await db.execute(_GLOBAL_VECTORS))
    if contact_id:
        rows += await db.execute(_OWN_VECTORS, {"contact": contact_id})
    if not rows:
        return []
    try:
        asked = await (await local_embedder(settings)).embed_query(text[-_READ_CHARS:])
    except ProviderError:
        return []
    stored = np.frombuffer(b"".join(row.vector for row in rows), np.int8).reshape(len(rows), -1)
    cosines = unit_length(stored.astype(np.float32)) @ asked
    best = [rows[at].id for at in (-cosines).argsort()[:limit] if cosines[at] >= _LEAST_COSINE]
    found = await db.scalars(select(Entry).where(Entry.id.in_(best))) if best else ()
    return sorted(found, key=lambda entry: best.index(entry.id))


@job("memory.embed")
async def embed_entries(tenant: Tenant, store_id: UUID) -> None:
    """Give a vector to each active entry that has none."""
    settings = tenant.runtime.settings
    while settings.embedding == "local":
        async with tenant.read() as db:
            entries = list(await db.scalars(select(Entry).where(_UNEMBEDDED).limit(_BATCH)))
        if not entries:
            return
        texts = [f"{entry.title}\n{entry.body}"[:_READ_CHARS] for entry in entries]
        vectors = quantize(await (await local_embedder(settings)).embed_passages(texts))
        for entry, vector in zip(entries, vectors, strict=True):
            # One row at a time, so that this never holds a row while it waits for an erasure's.
            async with tenant.write_in_bulk() as db:
                unedited = update(Entry).filter_by(id=entry.id, revision=entry.revision)
                await db.execute(
                    unedited.values(vector=vector.tobytes(), updated_at=Entry.updated_at)
                )


async def embed_older_entries(runtime: Runtime) -> None:
    """Queue the entries that were saved while there was no local model to embed them."""
    if runtime.settings.embedding != "local":
        return
    async with runtime.database.read_all() as every:
        store_ids = list(await every.scalars(select(Entry.store_id).where(_UNEMBEDDED).distinct()))
    for store_id in store_ids:
        async with Tenant(runtime, store_id).write() as db:
            await embed_entries.enqueue(db, store_id)

from contextlib import suppress
from uuid import UUID

from sqlalchemy import select

from balcao.core.errors import NotFound
from balcao.core.jobs import job
from balcao.core.runtime import Tenant
from balcao.knowledge import versions
from balcao.knowledge.indexing import index_source
from balcao.knowledge.models import Source
from balcao.llm.embedding import embedding_model_id
from balcao.text import documents


@job("knowledge.follow_providers")
async def follow_providers(tenant: Tenant, store_id: UUID) -> None:
    """Requeue the sources that a key held up, and those whose vectors are of another model."""
    async with tenant.read() as db:
        model = await embedding_model_id(db, tenant.runtime.settings)
        unsettled = (Source.status != "ready") | (Source.model != model)
        ids = (await db.scalars(select(Source.id).where(unsettled))).all()
    for source_id in ids if model else ():
        with suppress(NotFound):
            async with versions.locked_source(tenant, source_id) as (db, source):
                bad_file = documents.explain(source.last_error or "")
                if source.status == "failed" and not bad_file:
                    await versions.repeat_version(db, source, source.last_number, reread=False)
                await index_source.enqueue(db, source.id)

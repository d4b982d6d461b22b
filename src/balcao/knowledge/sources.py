"""Creating, reading, changing and deleting sources."""

from collections.abc import Collection, Sequence
from typing import Any
from uuid import UUID

from sqlalchemy import func, select

from balcao.accounts.access import Actor
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid, NotFound, check_revision
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.erasure.models import Receipt
from balcao.erasure.service import erase, erasure_transaction
from balcao.knowledge import versions
from balcao.knowledge.files import KeptFile, claim_file
from balcao.knowledge.indexing import index_source
from balcao.knowledge.models import Source, SourceKind, Version
from balcao.knowledge.schemas import MAX_TEXT, SourceDetail, SourceOut, VersionOut
from balcao.knowledge.signals import conversation_reused, source_deleting


async def get_source(db: TenantDb, source_id: UUID, *, lock: bool = False) -> Source:
    return await db.require(Source, source_id, lock=lock, missing=_("Source not found."))


async def edit_source(db: TenantDb, source_id: UUID, expected_revision: int | None) -> Source:
    """Lock a source for a change, and give it its next revision. None skips the check."""
    source = await get_source(db, source_id, lock=True)
    if expected_revision is not None:
        check_revision(source.revision, expected_revision)
    source.revision, source.updated_at = source.revision + 1, now()
    return source


async def list_sources(db: TenantDb, ids: Collection[UUID] | None = None) -> list[Source]:
    """Newest first: all, or those that exist among `ids`."""
    query = select(Source).order_by(Source.created_at.desc(), Source.id)
    return list(await db.scalars(query if ids is None else query.where(Source.id.in_(ids))))


async def require_sources(db: TenantDb, ids: Collection[UUID]) -> None:
    found = await db.scalar(select(func.count(Source.id)).where(Source.id.in_(ids)))
    if found != len(set(ids)):
        raise NotFound(_("Source not found."))


async def describe_source(
    db: TenantDb, source_id: UUID, usages: Sequence[dict[str, Any]] = ()
) -> SourceDetail:
    """`usages` are the agents that use the source, for a caller that shows them."""
    source = await get_source(db, source_id)
    own = select(Version).filter_by(source_id=source.id)
    history = (await db.scalars(own.order_by(Version.number.desc()).limit(versions.HISTORY))).all()
    standing = await versions.standing_version(db, source)
    editable = select(Version.text).where(
        Version.source_id == source.id,
        Version.number == (standing.number if standing else 0),
        func.length(Version.text) <= MAX_TEXT,
    )
    return SourceDetail(
        source=SourceOut.model_validate(source),
        text=await db.scalar(editable),
        file_name=standing.file_name if standing else None,
        versions=[VersionOut.model_validate(version) for version in history],
        usages=list(usages),
    )


async def create_source(db: TenantDb, name: str, *, kind: SourceKind, text: str) -> Source:
    source = await db.create(Source(name=name, kind=kind))
    await set_text(db, source, text)
    return source


async def create_document(db: TenantDb, name: str, file: KeptFile) -> Source:
    """A source for a file from `keep_file`."""
    source = await db.create(Source(name=name, kind="document"))
    await set_file(db, source, file)
    return source


async def set_text(db: TenantDb, source: Source, text: str) -> None:
    # Correcting an approved transcription leaves it a transcription.
    transcribed = source.transcribed_by_ai and source.active_version_id is not None
    original: dict[str, Any] = {}
    if source.kind == "document":
        corrected = await versions.standing_version(db, source, read=True)
        original = corrected.file | {"edited": True} if corrected else {}
    await versions.add_version(db, source, text=text, transcribed_by_ai=transcribed, **original)
    await index_source.enqueue(db, source.id)


async def set_file(db: TenantDb, source: Source, file: KeptFile) -> None:
    if source.kind != "document":
        raise Invalid(_("Only a document can be replaced by a file."))
    await claim_file(db, file)
    await versions.add_version(
        db, source, file_id=file.id, file_name=file.name, file_hash=file.hash
    )
    await index_source.enqueue(db, source.id)


async def rename(db: TenantDb, source: Source, name: str) -> None:
    if name != source.name:
        source.name = name
        await versions.new_edition(db)


async def update_source(
    db: TenantDb,
    source_id: UUID,
    expected_revision: int | None,
    *,
    name: str | None = None,
    active: bool | None = None,
    text: str | None = None,
) -> Source:
    source = await edit_source(db, source_id, expected_revision)
    if text is not None:
        if source.import_kind:
            raise Invalid(
                _("This source was imported. Import it again to change its text."),
                code="import_required",
            )
        await set_text(db, source, text)
    if active and source.conversation_id:
        await conversation_reused.send(db, source.conversation_id)
    if active is not None:
        source.active, source.emptied = active, False
        await versions.new_edition(db)
    await rename(db, source, name or source.name)
    return source


async def delete_source(actor: Actor, source_id: UUID, expected_revision: int) -> Receipt:
    async with erasure_transaction(actor) as db:
        source = await get_source(db, source_id, lock=True)
        check_revision(source.revision, expected_revision)
        await source_deleting.send(db, source.id)
        return await erase(db, "source", source.id)

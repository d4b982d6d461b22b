"""The draft of a scanned document, which a person corrects and approves in the console."""

import asyncio
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import undefer

from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, Invalid
from balcao.core.i18n import _
from balcao.knowledge.indexing import index_source
from balcao.knowledge.models import Source, Version
from balcao.knowledge.sources import edit_source, get_source
from balcao.text.documents import split_passages


@dataclass(frozen=True)
class Draft:
    source: Source
    #: Markdown. Lines such as `<!-- page 3 -->` give the citations their pages.
    text: str
    #: The file, for `files.file_key`.
    file_id: UUID | None
    transcribed_pages: list[int]
    #: Scanned pages that gave no text, or that nothing could read.
    blank_pages: list[int]


async def get_draft(db: TenantDb, source_id: UUID) -> Draft:
    source = await get_source(db, source_id)
    version = await _in_review(db, source)
    pages = version.scanned_pages or {}
    return Draft(
        source,
        version.draft or "",
        version.file_id,
        transcribed_pages=sorted(int(number) for number, text in pages.items() if text),
        blank_pages=sorted(int(number) for number, text in pages.items() if not text),
    )


async def approve_draft(db: TenantDb, source_id: UUID, expected_revision: int, text: str) -> Source:
    """Index `text`, the draft as the person left it."""
    source = await edit_source(db, source_id, expected_revision)
    version = await _in_review(db, source)
    if not await asyncio.to_thread(split_passages, text):  # Page marks alone are no text.
        raise Invalid(_("The text is blank."))
    version.text, version.draft = text, None
    version.scanned_pages = dict.fromkeys(version.scanned_pages or {})
    source.status = version.status = "queued"
    source.last_error = None
    await index_source.enqueue(db, source.id)
    return source


async def _in_review(db: TenantDb, source: Source) -> Version:
    query = select(Version).filter_by(id=source.pending_version_id, status="review")
    version = await db.scalar(query.options(undefer("*")))
    if version is None:
        raise Conflict(_("This source is not waiting for review."), code="not_in_review")
    return version

"""The record of each erasure."""

from datetime import datetime
from uuid import UUID

from pydantic import Field
from sqlalchemy import Select, select

from balcao.core.api_shapes import Out, PageQuery
from balcao.erasure.models import Receipt, SubjectKind, Tombstone


class ReceiptOut(Out):
    id: UUID
    kind: SubjectKind
    subject_id: UUID
    actor_user_id: UUID | None
    actor_api_key_id: UUID | None
    created_at: datetime
    cleaned: dict[str, int] = Field(description="Rows or files removed or rewritten, by place.")
    remaining: dict[str, int] | None = Field(
        description="Rows that still held the text just afterwards, by table. "
        "Null when the server stopped before its scan."
    )
    messages_remaining: int | None = Field(description="How many of those rows are messages.")
    scanned_rows: int | None
    completed_at: datetime | None = Field(
        description="When the files were gone and, on SQLite, the old pages too. "
        "Null while a job is still at it."
    )


class ReceiptQuery(PageQuery):
    customer_id: UUID
    kind: SubjectKind | None = None
    subject_id: UUID | None = Field(
        default=None, description="What was erased, by itself or along with something else."
    )


def select_receipts(
    *, kind: SubjectKind | None = None, subject_id: UUID | None = None
) -> Select[Receipt]:
    """Newest first."""
    query = select(Receipt).order_by(Receipt.created_at.desc(), Receipt.id)
    if subject_id:
        query = query.where(Receipt.id.in_(select(Tombstone.receipt_id).filter_by(id=subject_id)))
    return query.filter_by(kind=kind) if kind else query

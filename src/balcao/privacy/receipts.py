"""The record of each erasure."""

from datetime import datetime
from uuid import UUID

from pydantic import Field
from sqlalchemy import Select, select

from balcao.accounts.access import Actor
from balcao.accounts.models import User
from balcao.accounts.permissions import Permission
from balcao.core.api_shapes import Out, PageQuery
from balcao.core.db import TenantDb
from balcao.core.errors import NotFound
from balcao.core.i18n import _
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


def receipts_seen_by(actor: Actor) -> Select[Receipt, str]:
    """Newest first, each with the name of who erased. Only administrators see other people's."""
    query = select(Receipt, User.name).outerjoin(User, User.id == Receipt.actor_user_id)
    if not actor.can(Permission.ADMIN):
        query = query.where(Receipt.actor_user_id == actor.user.id)
    return query.order_by(Receipt.created_at.desc())


async def receipt_seen_by(db: TenantDb, actor: Actor, id: UUID) -> tuple[Receipt, str | None]:
    for receipt, name in await db.execute(receipts_seen_by(actor).where(Receipt.id == id)):
        return receipt, name
    raise NotFound(_("Not found."))


async def receipt_id_for(db: TenantDb, subject_id: UUID) -> UUID | None:
    return await db.scalar(select(Receipt.id).filter_by(subject_id=subject_id))

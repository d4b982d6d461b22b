"""The record of each erasure."""

from datetime import datetime
from uuid import UUID

from pydantic import Field, computed_field
from sqlalchemy import Select, select

from balcao.accounts.access import Actor
from balcao.accounts.models import User
from balcao.accounts.permissions import Permission
from balcao.core.api_shapes import ForCustomer, Out, PageQuery
from balcao.core.db import TenantDb
from balcao.core.errors import NotFound
from balcao.core.i18n import _
from balcao.erasure.models import Leftover, Reason, Receipt, SubjectKind, Tombstone
from balcao.knowledge.models import Source, Version
from balcao.memory.audience import seen_by
from balcao.memory.models import BusinessMemory, Entry

_LINKED = 20


class ReceiptOut(Out):
    id: UUID
    kind: SubjectKind
    subject_id: UUID
    actor_user_id: UUID | None
    actor_api_key_id: UUID | None
    created_at: datetime
    cleaned: dict[str, int] = Field(description="Rows or files removed or rewritten, by place.")
    remaining: dict[str, int] | None = Field(
        description="Rows that still repeat the text or drew on it, by table. "
        "Null when the server stopped before its scan."
    )
    messages_remaining: int | None = Field(description="How many of those rows are messages.")
    messages_exposed: int | None = Field(
        description="Other replies that a model wrote with the text in sight, and so may reword."
    )
    scanned_rows: int | None
    completed_at: datetime | None = Field(
        description="When the files were gone and, on SQLite, the old pages too. "
        "Null while a job is still at it."
    )


class ListedMessage(Out):
    id: UUID
    receipt_id: UUID
    reason: Reason = Field(
        description="`repeats`: it holds the words or an identifier. `read`: its turn looked the "
        "subject up. `exposed`: a model wrote it with the subject in sight."
    )
    session_id: UUID | None = Field(description="The merchant's chat that it is in, or else:")
    conversation_id: UUID | None = Field(description="The shopper's conversation that it is in.")
    created_at: datetime

    @computed_field(description="Where the console shows it.")  # type: ignore[prop-decorator]
    @property
    def console_path(self) -> str:
        return f"/memory/receipts/{self.receipt_id}/messages/{self.id}"


class ListQuery(PageQuery, ForCustomer):
    pass


class MessageChoice(ForCustomer):
    message_ids: list[UUID] | None = Field(
        default=None, max_length=1000, description="By default, all that repeat it or drew on it."
    )
    exposed: bool = Field(default=False, description="Take the exposed replies as well.")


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
        along = Receipt.id.in_(select(Tombstone.receipt_id).filter_by(id=subject_id))
        query = query.where(along | (Receipt.subject_id == subject_id))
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
    latest = select(Receipt.id).filter_by(subject_id=subject_id).order_by(Receipt.created_at.desc())
    return await db.scalar(latest.limit(1))


async def texts_to_edit(db: TenantDb, actor: Actor, id: UUID) -> list[tuple[str, UUID, str]]:
    """The kind, id and name of the first few sources, entries and memories that a receipt lists."""
    listed = select(Leftover.row_id).filter_by(receipt_id=id)
    versions = select(Version.source_id).where(Version.id.in_(listed))
    memories = seen_by(actor).where(BusinessMemory.id.in_(listed))
    named = {
        "source": select(Source.id, Source.name).where(Source.id.in_(listed.union(versions))),
        "entry": select(Entry.id, Entry.title).where(Entry.id.in_(listed)),
        "business_memory": memories.with_only_columns(BusinessMemory.id, BusinessMemory.content),
    }
    return [
        (kind, row_id, name)
        for kind, query in named.items()
        for row_id, name in await db.execute(query.limit(_LINKED))
    ]

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import ForeignKey, Index, PrimaryKeyConstraint, Text
from sqlalchemy.orm import Mapped, mapped_column

from balcao.core.models import Base, Record, StoreOwned

#: A passage is a part of an imported conversation that a reviewer hid. Its id is the source's.
SubjectKind = Literal[
    "business_memory", "memory_version", "entry", "source", "passage", "contact", "store"
]
#: A row holds the subject's words; or its turn looked the subject up; or a model wrote it with
#: the subject in sight, as a standing rule or earlier in the thread.
Reason = Literal["repeats", "read", "exposed"]


class Receipt(Record, StoreOwned, Base):
    """What one erasure cleaned and what it left. It holds ids and counts, never text."""

    __tablename__ = "erasure_receipts"
    __table_args__ = (Index(None, "store_id", "created_at"), Index(None, "created_at"))

    kind: Mapped[SubjectKind] = mapped_column(Text)
    subject_id: Mapped[UUID]
    actor_user_id: Mapped[UUID | None]
    actor_api_key_id: Mapped[UUID | None]
    #: Rows or files removed or rewritten, by place.
    cleaned: Mapped[dict[str, Any]]
    #: Rows that hold the text or drew on it, by table. None if the process stopped before the scan.
    remaining: Mapped[dict[str, Any] | None]
    scanned_rows: Mapped[int | None]
    #: None on a receipt that lists no rows, such as those of the first release.
    messages_exposed: Mapped[int | None]
    #: Keys of the files and folders to remove once the transaction has committed.
    files: Mapped[list[str]]
    #: When the files were gone and, on SQLite, the old pages too.
    completed_at: Mapped[datetime | None]

    @property
    def messages_remaining(self) -> int | None:
        if self.remaining is None:
            return None
        return sum(count for table, count in self.remaining.items() if table.endswith("messages"))


class Tombstone(StoreOwned, Base):
    """The id of something erased, so that work in flight does not write it back."""

    __tablename__ = "erasure_tombstones"
    __table_args__ = (PrimaryKeyConstraint("store_id", "id"),)

    id: Mapped[UUID]
    receipt_id: Mapped[UUID]


class Leftover(StoreOwned, Base):
    """A row that a receipt lists, until it is cleaned."""

    __tablename__ = "erasure_leftovers"
    __table_args__ = (PrimaryKeyConstraint("store_id", "row_id", "place", "receipt_id"),)

    receipt_id: Mapped[UUID] = mapped_column(ForeignKey(Receipt.id, ondelete="CASCADE"), index=True)
    #: The row's table.
    place: Mapped[str]
    row_id: Mapped[UUID]
    reason: Mapped[Reason] = mapped_column(Text)


class EarlierWording(StoreOwned, Base):
    """The prints of all that a subject said before it was edited. They go when it is erased."""

    __tablename__ = "earlier_wordings"
    __table_args__ = (PrimaryKeyConstraint("store_id", "subject_id"),)

    subject_id: Mapped[UUID]
    prints: Mapped[bytes]

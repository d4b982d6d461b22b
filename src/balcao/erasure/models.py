from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import Index, PrimaryKeyConstraint, Text
from sqlalchemy.orm import Mapped, mapped_column

from balcao.core.models import Base, Record, StoreOwned

SubjectKind = Literal["business_memory", "memory_version", "entry", "source", "contact", "store"]


class Receipt(Record, StoreOwned, Base):
    """What one erasure cleaned and what it left. It holds ids and counts, never text."""

    __tablename__ = "erasure_receipts"
    __table_args__ = (Index(None, "store_id", "created_at"),)

    kind: Mapped[SubjectKind] = mapped_column(Text)
    subject_id: Mapped[UUID]
    actor_user_id: Mapped[UUID | None]
    actor_api_key_id: Mapped[UUID | None]
    #: Rows or files removed or rewritten, by place.
    cleaned: Mapped[dict[str, Any]]
    #: Rows that still hold the text, by table. None when the process stopped before the scan.
    remaining: Mapped[dict[str, Any] | None]
    scanned_rows: Mapped[int | None]
    #: Keys of the files and folders to remove once the transaction has committed.
    files: Mapped[list[str]]
    #: When the files were gone and, on SQLite, the old pages too.
    completed_at: Mapped[datetime | None]

    @property
    def messages_remaining(self) -> int | None:
        """Messages stay as they were said, so some may still hold the text."""
        if self.remaining is None:
            return None
        return sum(count for table, count in self.remaining.items() if table.endswith("messages"))


class Tombstone(StoreOwned, Base):
    """The id of something erased, so that work in flight does not write it back."""

    __tablename__ = "erasure_tombstones"
    __table_args__ = (PrimaryKeyConstraint("store_id", "id"),)

    id: Mapped[UUID]
    receipt_id: Mapped[UUID]

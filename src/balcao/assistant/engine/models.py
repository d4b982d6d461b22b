from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import ForeignKey, Index, PrimaryKeyConstraint, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from balcao.core.models import Base, Record, StoreOwned


class ThreadClaim(StoreOwned, Base):
    """The turn that runs in a thread: a merchant's session or a shopper's conversation."""

    __tablename__ = "thread_claims"
    __table_args__ = (PrimaryKeyConstraint("store_id", "thread_id"),)

    thread_id: Mapped[UUID]
    token: Mapped[UUID]
    held_until: Mapped[datetime]


class Trace(Record, StoreOwned, Base):
    """What one turn called and read. Its id is that of the reply or execution."""

    __tablename__ = "traces"
    __table_args__ = (Index(None, "store_id", "thread_id"),)

    thread_id: Mapped[UUID | None]
    calls: Mapped[list[dict[str, Any]]]
    citations: Mapped[list[dict[str, Any]]]


class TraceQuote(StoreOwned, Base):
    """A memory, entry or source whose text the model saw in a turn, or a bundle of them."""

    __tablename__ = "trace_quotes"
    __table_args__ = (PrimaryKeyConstraint("store_id", "subject_id", "trace_id"),)

    subject_id: Mapped[UUID]
    trace_id: Mapped[UUID] = mapped_column(ForeignKey(Trace.id, ondelete="CASCADE"), index=True)


class BundledQuote(StoreOwned, Base):
    """One of the memories that turn after turn sees together. A trace names only their bundle."""

    __tablename__ = "bundled_quotes"
    __table_args__ = (PrimaryKeyConstraint("store_id", "bundle_id", "subject_id"),)

    bundle_id: Mapped[UUID]
    subject_id: Mapped[UUID] = mapped_column(index=True)


class Checkpoint(Record, StoreOwned, Base):
    """A summary that stands, in the prompt, for a thread's messages up to one of them."""

    __tablename__ = "checkpoints"
    __table_args__ = (UniqueConstraint("store_id", "thread_id", "through_position"),)

    thread_id: Mapped[UUID]
    #: The agent and the execution that led to it. A merchant's session has neither.
    agent_id: Mapped[UUID | None]
    execution_id: Mapped[UUID | None]
    input_hash: Mapped[str]
    through_position: Mapped[int]
    through_message_id: Mapped[UUID]
    through_at: Mapped[datetime]
    #: All the messages that it stands for, those of earlier checkpoints included.
    message_count: Mapped[int]
    summary: Mapped[dict[str, Any]]
    flushed_entry_ids: Mapped[list[str]]


class CheckpointQuote(StoreOwned, Base):
    """A memory, entry or source that a summary may repeat."""

    __tablename__ = "checkpoint_quotes"
    __table_args__ = (PrimaryKeyConstraint("store_id", "subject_id", "checkpoint_id"),)

    subject_id: Mapped[UUID]
    checkpoint_id: Mapped[UUID] = mapped_column(
        ForeignKey(Checkpoint.id, ondelete="CASCADE"), index=True
    )

from datetime import datetime
from typing import Literal
from uuid import UUID

from sqlalchemy import ForeignKey, Index, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from balcao.core.models import Base, Record, StoreOwned

ExecutionStatus = Literal[
    "running",
    "waiting",
    "completed",
    "awaiting_approval",
    "failed",
    "unknown",
    "superseded",
    "rejected",
]


class Execution(Record, StoreOwned, Base):
    """One turn of an agent."""

    __tablename__ = "executions"
    __table_args__ = (
        UniqueConstraint("store_id", "operation_key"),
        Index(None, "store_id", "created_at"),
        Index(None, "conversation_id", "status"),
    )

    agent_id: Mapped[UUID] = mapped_column(ForeignKey("agents.id", ondelete="CASCADE"), index=True)
    version_id: Mapped[UUID]
    mode: Mapped[Literal["preview", "automatic", "assisted"]] = mapped_column(Text)
    status: Mapped[ExecutionStatus] = mapped_column(Text)
    conversation_id: Mapped[UUID | None] = mapped_column(
        ForeignKey("conversations.id", ondelete="CASCADE")
    )
    #: The message that it answers.
    message_id: Mapped[UUID | None]
    operation_key: Mapped[UUID | None]
    reply: Mapped[str | None]
    error_code: Mapped[str | None]
    completed_at: Mapped[datetime | None]


class Proposal(Record, StoreOwned, Base):
    """A lesson drawn from an agent's conversations, which waits for a person's decision."""

    __tablename__ = "learning_proposals"
    __table_args__ = (Index(None, "store_id", "created_at"),)

    agent_id: Mapped[UUID] = mapped_column(ForeignKey("agents.id", ondelete="CASCADE"), index=True)
    execution_id: Mapped[UUID] = mapped_column(
        ForeignKey("executions.id", ondelete="CASCADE"), index=True
    )
    type: Mapped[Literal["memory_entry", "playbook_bullet"]] = mapped_column(Text)
    content: Mapped[str]
    status: Mapped[Literal["pending", "applied", "rejected"]] = mapped_column(Text)

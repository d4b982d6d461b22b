from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import ForeignKey, Index, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from balcao.core.models import Base, Record, StoreOwned
from balcao.inbox.models import HandoffReason

ExecutionMode = Literal["preview", "automatic", "assisted"]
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
#: What a shopper's message is about. A `greeting` asks nothing.
Subject = Literal[
    "cancel",
    "address",
    "exchange",
    "complaint",
    "order",
    "offers",
    "payment",
    "shipping",
    "sizes",
    "store",
    "products",
    "person",
    "other",
    "greeting",
]
ProposalType = Literal["memory_entry", "playbook_bullet"]
ProposalStatus = Literal["pending", "applied", "rejected"]

UNFINISHED: tuple[ExecutionStatus, ...] = ("waiting", "running")


class Execution(Record, StoreOwned, Base):
    """One turn of an agent. Its trace has the same id."""

    __tablename__ = "executions"
    __table_args__ = (
        UniqueConstraint("store_id", "operation_key"),
        Index(None, "store_id", "created_at"),
        Index(None, "store_id", "status", "created_at"),
        Index(None, "store_id", "unanswered", "created_at"),
        Index(None, "conversation_id", "status"),
        Index(None, "conversation_id", "position"),
    )

    agent_id: Mapped[UUID] = mapped_column(ForeignKey("agents.id", ondelete="CASCADE"), index=True)
    version_id: Mapped[UUID]
    mode: Mapped[ExecutionMode] = mapped_column(Text)
    status: Mapped[ExecutionStatus] = mapped_column(Text)
    operation_key: Mapped[UUID | None]
    request_digest: Mapped[str | None]
    #: Whether it was started again after its process died.
    resumed: Mapped[bool] = mapped_column(default=False)

    #: The message that it answers, and that message's place. A preview has none.
    conversation_id: Mapped[UUID | None] = mapped_column(
        ForeignKey("conversations.id", ondelete="CASCADE")
    )
    message_id: Mapped[UUID | None]
    position: Mapped[int] = mapped_column(default=0)
    #: The place of the first message, when it answers several at once or one with a file.
    burst_from: Mapped[int | None]

    #: A reply that was not sent. One that was lives in its message alone.
    draft: Mapped[str | None]
    #: The `ProductCard`s that go with the reply.
    cards: Mapped[list[dict[str, Any]] | None]
    reply_message_id: Mapped[UUID | None]
    #: The stage to which the contact moves when the reply is sent.
    stage_id: Mapped[UUID | None]
    #: Whether the question is in the report of those that the agent could not answer.
    unanswered: Mapped[bool] = mapped_column(default=False)
    #: Whether the agent had no answer. This stays when the question leaves the report.
    lacked_answer: Mapped[bool] = mapped_column(default=False)
    topic: Mapped[Subject] = mapped_column(Text, default="other")
    #: Why it called the team, and what it had gathered for them.
    handoff_reason: Mapped[HandoffReason | None] = mapped_column(Text)
    handoff_note: Mapped[str | None]

    provider: Mapped[str | None]
    model: Mapped[str | None]
    input_tokens: Mapped[int] = mapped_column(default=0)
    output_tokens: Mapped[int] = mapped_column(default=0)
    cost_micros: Mapped[int | None]
    measurement_status: Mapped[Literal["measured", "partial", "unavailable"]] = mapped_column(
        Text, default="unavailable"
    )
    latency_ms: Mapped[int | None]
    finish_reason: Mapped[str | None]
    error_code: Mapped[str | None]
    completed_at: Mapped[datetime | None]


class LearningProposal(Record, StoreOwned, Base):
    """A lesson drawn from one conversation, which waits for a person's decision."""

    __tablename__ = "learning_proposals"
    __table_args__ = (
        Index(None, "store_id", "created_at"),
        Index(None, "store_id", "memory_entry_id"),
    )

    agent_id: Mapped[UUID] = mapped_column(ForeignKey("agents.id", ondelete="CASCADE"), index=True)
    conversation_id: Mapped[UUID] = mapped_column(
        ForeignKey("conversations.id", ondelete="CASCADE"), index=True
    )
    execution_id: Mapped[UUID] = mapped_column(
        ForeignKey("executions.id", ondelete="CASCADE"), index=True
    )
    type: Mapped[ProposalType] = mapped_column(Text)
    content: Mapped[str]
    reason: Mapped[str]
    #: The ids of the messages on which it rests.
    evidence: Mapped[list[str]]
    memory_entry_id: Mapped[UUID | None]
    status: Mapped[ProposalStatus] = mapped_column(Text, default="pending")
    revision: Mapped[int] = mapped_column(default=1)
    decision_reason: Mapped[str | None]

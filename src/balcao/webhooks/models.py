from datetime import datetime
from typing import Literal
from uuid import UUID

from sqlalchemy import ForeignKey, Index, Text
from sqlalchemy.orm import Mapped, mapped_column

from balcao.core.models import Base, Record, StoreOwned

EventType = Literal["change.applied", "agent.replied", "conversation.handoff", "routine.ran"]
DeliveryStatus = Literal["pending", "delivered", "failed"]


class Endpoint(Record, StoreOwned, Base):
    __tablename__ = "webhook_endpoints"
    __table_args__ = (Index(None, "store_id"),)

    url: Mapped[str]
    #: Empty for every type.
    events: Mapped[list[str]]
    active: Mapped[bool] = mapped_column(default=True)
    encrypted_secret: Mapped[str]


class Delivery(Record, StoreOwned, Base):
    """One event on its way to one endpoint. Its id is the `webhook-id` of every attempt."""

    __tablename__ = "webhook_deliveries"
    __table_args__ = (
        Index(None, "store_id", "subject_id"),
        Index(None, "endpoint_id", "created_at"),
    )

    endpoint_id: Mapped[UUID] = mapped_column(
        ForeignKey("webhook_endpoints.id", ondelete="CASCADE")
    )
    type: Mapped[str]
    #: The delivery is deleted when this is erased.
    subject_id: Mapped[UUID | None]
    #: The JSON to send, kept only until it arrives.
    body: Mapped[str | None]
    status: Mapped[DeliveryStatus] = mapped_column(Text, default="pending")
    attempts: Mapped[int] = mapped_column(default=0)
    response_status: Mapped[int | None]
    last_error: Mapped[str | None]
    attempted_at: Mapped[datetime | None]
    next_attempt_at: Mapped[datetime | None]

from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from balcao.core.models import Base, Record, StoreOwned


class Number(Record, StoreOwned, Base):
    """A store's WhatsApp number, and what is known of its health."""

    __tablename__ = "whatsapp_numbers"
    __table_args__ = (UniqueConstraint("store_id"),)

    agent_id: Mapped[UUID] = mapped_column(ForeignKey("agents.id", ondelete="CASCADE"), index=True)
    phone_number_id: Mapped[str] = mapped_column(index=True)
    business_account_id: Mapped[str]
    encrypted_token: Mapped[str]
    encrypted_secret: Mapped[str]
    display_phone_number: Mapped[str | None]
    verified_name: Mapped[str | None]
    #: The demo's number, for which the simulator stands in for Meta.
    simulated: Mapped[bool] = mapped_column(default=False)
    #: The template that tells of a product's return once the reply window has closed.
    notice_template: Mapped[dict[str, Any] | None]

    #: The code of what keeps every message from being sent, and when it was last seen.
    fault: Mapped[str | None]
    fault_at: Mapped[datetime | None]
    #: When Meta checked the webhook's address, last sent a good event, and last sent a bad one.
    verified_at: Mapped[datetime | None]
    heard_at: Mapped[datetime | None]
    bad_signature_at: Mapped[datetime | None]
    #: The latest test message's delivery state, and the code of its failure.
    test_status: Mapped[str | None]
    test_error: Mapped[str | None]


class WaitingEvent(Record, StoreOwned, Base):
    """An event that came during a rush. It goes as soon as it has been read into the inbox."""

    __tablename__ = "whatsapp_backlog"
    __table_args__ = (Index(None, "store_id", "created_at"),)

    encrypted_value: Mapped[str]

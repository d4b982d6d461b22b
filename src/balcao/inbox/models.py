from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import ForeignKey, Index, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from balcao.core.models import Base, Record, StoreOwned

Author = Literal["contact", "agent", "person"]


class Stage(Record, StoreOwned, Base):
    """A step of the store's sales funnel."""

    __tablename__ = "contact_stages"
    __table_args__ = (Index(None, "store_id", "position"),)

    label: Mapped[str]
    color: Mapped[str]
    key: Mapped[str | None]
    position: Mapped[int]


class Contact(Record, StoreOwned, Base):
    __tablename__ = "contacts"
    __table_args__ = (
        UniqueConstraint("store_id", "wa_id"),
        Index(None, "store_id", "created_at", "id"),
    )

    #: A visitor of the shop's site has none.
    wa_id: Mapped[str | None]
    profile_name: Mapped[str | None]
    display_name: Mapped[str | None]
    phone: Mapped[str | None]
    stage_id: Mapped[UUID | None] = mapped_column(
        ForeignKey("contact_stages.id", ondelete="SET NULL"), index=True
    )
    stage: Mapped[Stage | None] = relationship(lazy="selectin")

    @property
    def name(self) -> str | None:
        return self.display_name or self.profile_name


class Conversation(Record, StoreOwned, Base):
    __tablename__ = "conversations"
    __table_args__ = (
        Index(None, "store_id", "created_at", "id"),
        Index(None, "store_id", "last_message_at"),
    )

    contact_id: Mapped[UUID] = mapped_column(
        ForeignKey("contacts.id", ondelete="CASCADE"), index=True
    )
    contact: Mapped[Contact] = relationship(lazy="selectin")
    #: The agent that was last addressed in it.
    agent_id: Mapped[UUID] = mapped_column(ForeignKey("agents.id", ondelete="CASCADE"), index=True)
    message_count: Mapped[int] = mapped_column(default=0)
    last_message_at: Mapped[datetime | None]
    closed_at: Mapped[datetime | None]
    #: While this is set a person answers, and the agent stays silent.
    handed_off_at: Mapped[datetime | None]
    #: The position of the last message that learning has read.
    learned_through: Mapped[int] = mapped_column(default=0)

    import_allowed: Mapped[bool] = mapped_column(default=False)
    import_revision: Mapped[int] = mapped_column(default=0)
    import_decided_by_user_id: Mapped[UUID | None]
    import_decided_by_token_id: Mapped[UUID | None]
    #: What reviewers hid from an import: a message's `position`, and a `start` and `end` in it.
    import_hidden: Mapped[list[dict[str, Any]] | None]

    @property
    def status(self) -> Literal["active", "ended"]:
        return "ended" if self.closed_at else "active"


class Message(Record, StoreOwned, Base):
    __tablename__ = "messages"
    __table_args__ = (
        UniqueConstraint("conversation_id", "position"),
        Index(None, "store_id", "created_at", "id"),
        Index(None, "conversation_id", "created_at", "id"),
    )

    conversation_id: Mapped[UUID] = mapped_column(
        ForeignKey("conversations.id", ondelete="CASCADE")
    )
    #: From 1, with no gaps.
    position: Mapped[int]
    author: Mapped[Author] = mapped_column(Text)
    body: Mapped[str]
    #: The person who wrote or approved it.
    user_id: Mapped[UUID | None]
    execution_id: Mapped[UUID | None]

    @property
    def direction(self) -> Literal["inbound", "outbound"]:
        return "inbound" if self.author == "contact" else "outbound"

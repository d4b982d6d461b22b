from datetime import datetime, timedelta
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import ForeignKey, Index, PrimaryKeyConstraint, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from balcao.core.models import Base, Record, StoreOwned, now

Author = Literal["contact", "agent", "person"]
OwedBy = Literal["team", "agent", "nobody"]
#: Why the team was called. `asked` is a shopper who wants a person, `unconfirmed` a reply that
#: code held back, and `failure` a turn that ended with no reply.
HandoffReason = Literal[
    "cancel",
    "exchange",
    "address",
    "complaint",
    "order",
    "asked",
    "unconfirmed",
    "failure",
    "taken_over",
    "other",
]
Rating = Literal["up", "down"]
Channel = Literal["api", "widget", "whatsapp"]
#: `unconfirmed` means that the channel may have sent the message, but has not said so.
Status = Literal[
    "received", "queued", "sending", "unconfirmed", "sent", "delivered", "read", "failed"
]
#: A `stored` file is `read` once a model has put it into words, or `unread` if none could.
MediaState = Literal["pending", "stored", "read", "unread", "too_large", "unavailable"]

#: How long after a contact's last message the store may write freely, where there is a limit.
REPLY_WINDOWS: dict[Channel, timedelta] = {"whatsapp": timedelta(hours=24)}
#: The channels that can show a shopper nothing but messages, not even who will answer next.
MESSAGES_ONLY: tuple[Channel, ...] = ("whatsapp",)


class ServiceHours(StoreOwned, Base):
    """When the team answers. A store with no row promises no time."""

    __tablename__ = "service_hours"
    __table_args__ = (PrimaryKeyConstraint("store_id"),)

    #: An `inbox.hours.Hours`.
    hours: Mapped[dict[str, Any]]


def media_key(conversation_id: UUID, message_id: UUID | None = None) -> str:
    """Where a message's file is kept or, with no message, the conversation's folder."""
    return f"media/{conversation_id}/{message_id or ''}"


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
    #: When they last wrote on a channel that has a reply window, by that channel's clock.
    last_seen_at: Mapped[datetime | None]
    #: While this is set, they get replies and nothing else.
    opted_out_at: Mapped[datetime | None]
    #: What else their channel says of them, such as a `username`.
    profile: Mapped[dict[str, Any] | None]

    @property
    def name(self) -> str | None:
        return self.display_name or self.profile_name or (self.profile or {}).get("username")


class Identity(StoreOwned, Base):
    """An id by which a channel knows a contact. Callers of the API name contacts themselves."""

    __tablename__ = "contact_identities"
    __table_args__ = (PrimaryKeyConstraint("store_id", "channel", "external_id"),)

    channel: Mapped[Channel] = mapped_column(Text)
    external_id: Mapped[str]
    contact_id: Mapped[UUID] = mapped_column(
        ForeignKey("contacts.id", ondelete="CASCADE"), index=True
    )


class Conversation(Record, StoreOwned, Base):
    __tablename__ = "conversations"
    __table_args__ = (
        Index(None, "store_id", "created_at", "id"),
        Index(None, "store_id", "last_message_at"),
        Index(None, "store_id", "waiting_since"),
    )

    contact_id: Mapped[UUID] = mapped_column(
        ForeignKey("contacts.id", ondelete="CASCADE"), index=True
    )
    contact: Mapped[Contact] = relationship(lazy="selectin")
    #: The agent that was last addressed in it.
    agent_id: Mapped[UUID] = mapped_column(ForeignKey("agents.id", ondelete="CASCADE"), index=True)
    #: Where the contact last wrote, which is where replies go.
    channel: Mapped[Channel] = mapped_column(Text, default="api")
    #: The position of the first message that waits for the contact to stop typing.
    burst_from: Mapped[int | None]
    message_count: Mapped[int] = mapped_column(default=0)
    last_message_at: Mapped[datetime | None]
    closed_at: Mapped[datetime | None]
    #: When the team was called, and why. The agent keeps helping until it is taken over.
    handed_off_at: Mapped[datetime | None]
    handoff_reason: Mapped[HandoffReason | None] = mapped_column(Text)
    #: While this is set a person answers, and the agent stays silent.
    taken_over_at: Mapped[datetime | None]
    #: The positions of the contact's last message, and of the last one that has its answer.
    asked_through: Mapped[int] = mapped_column(default=0)
    answered_through: Mapped[int] = mapped_column(default=0)
    #: Set while the team owes the next message. Only `inbox.states` changes it.
    waiting_since: Mapped[datetime | None]
    #: The order that the contact last spoke of, and whether they proved that they bought it.
    order_number: Mapped[str | None]
    order_proved: Mapped[bool] = mapped_column(default=False)
    #: Every process watches this, to tell open widgets that there is something to read.
    changed_at: Mapped[datetime | None] = mapped_column(default=now, onupdate=now, index=True)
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

    @property
    def is_with_team(self) -> bool:
        return bool(self.handed_off_at or self.waiting_since)

    @property
    def owed_by(self) -> OwedBy:
        """Who owes the contact the next message."""
        if self.waiting_since:
            return "team"
        unanswered = self.asked_through > self.answered_through and not self.closed_at
        return "agent" if unanswered else "nobody"

    @property
    def window_expires_at(self) -> datetime | None:
        window, seen = REPLY_WINDOWS.get(self.channel), self.contact.last_seen_at
        return seen + window if window and seen else None

    @property
    def window_closed(self) -> bool:
        """Whether the channel now takes only an approved template."""
        expiry = self.window_expires_at
        return self.channel in REPLY_WINDOWS and (expiry is None or expiry <= now())


class Message(Record, StoreOwned, Base):
    __tablename__ = "messages"
    __table_args__ = (
        UniqueConstraint("conversation_id", "position"),
        Index(None, "store_id", "created_at", "id"),
        Index(None, "conversation_id", "created_at", "id"),
        Index(None, "store_id", "external_id"),
        Index(None, "store_id", "status"),
    )

    conversation_id: Mapped[UUID] = mapped_column(
        ForeignKey("conversations.id", ondelete="CASCADE")
    )
    conversation: Mapped[Conversation] = relationship(lazy="raise_on_sql")
    #: From 1, with no gaps.
    position: Mapped[int]
    author: Mapped[Author] = mapped_column(Text)
    #: Its text, a file's caption or a voice note's transcript. It may be empty.
    body: Mapped[str]
    #: The person who wrote or approved it.
    user_id: Mapped[UUID | None]
    execution_id: Mapped[UUID | None]
    #: The contact's thumb on an agent's reply.
    rating: Mapped[Rating | None] = mapped_column(Text)

    channel: Mapped[Channel] = mapped_column(Text, default="api")
    #: `text`, `image`, `audio`, `template`, or any other kind that the channel has.
    type: Mapped[str] = mapped_column(default="text")
    status: Mapped[Status] = mapped_column(Text, default="sent")
    #: Why it is `failed`, or still `queued`.
    error_code: Mapped[str | None]
    #: The channel's id for it, and when the channel says that it was sent.
    external_id: Mapped[str | None]
    sent_at: Mapped[datetime | None]
    #: What the channel charges for it, in millionths of a real.
    cost_micros: Mapped[int | None]
    #: Facts that only its channel reads.
    details: Mapped[dict[str, Any] | None]

    #: The `ProductCard`s that go with its text.
    cards: Mapped[list[dict[str, Any]] | None]

    #: None when it has no file.
    media_state: Mapped[MediaState | None] = mapped_column(Text)
    media_type: Mapped[str | None]
    #: What a model saw in its photo.
    media_description: Mapped[str | None]

    @property
    def is_on_its_way(self) -> bool:
        """Whether its state is likely to change soon."""
        fresh = now() - self.created_at < timedelta(minutes=10)
        return fresh and self.status not in ("received", "read", "failed")

    @property
    def has_file(self) -> bool:
        return self.media_state in ("stored", "read", "unread")

    @property
    def media_key(self) -> str:
        return media_key(self.conversation_id, self.id)

    @property
    def direction(self) -> Literal["inbound", "outbound"]:
        return "inbound" if self.author == "contact" else "outbound"

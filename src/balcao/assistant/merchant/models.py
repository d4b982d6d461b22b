import uuid
from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import ForeignKey, Index, Text, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from balcao.core.models import Base, Record, StoreOwned, now


class ChatSession(Record, StoreOwned, Base):
    __tablename__ = "chat_sessions"
    __table_args__ = (Index(None, "store_id", "user_id", "updated_at"),)

    user_id: Mapped[UUID] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    #: Empty until someone names it or the first message does.
    title: Mapped[str]
    updated_at: Mapped[datetime] = mapped_column(default=now)
    #: Only grows, so that a truncated message's position is never used again.
    last_position: Mapped[int] = mapped_column(default=0)
    #: Written only with tokens that someone else issued for its user. Such tokens see no other.
    delegated: Mapped[bool] = mapped_column(default=False, server_default=false())


class ChatMessage(Record, StoreOwned, Base):
    __tablename__ = "chat_messages"
    __table_args__ = (UniqueConstraint("session_id", "position"), Index(None, "store_id"))

    session_id: Mapped[UUID] = mapped_column(ForeignKey(ChatSession.id, ondelete="CASCADE"))
    position: Mapped[int]
    role: Mapped[Literal["user", "assistant"]] = mapped_column(Text)
    content: Mapped[str]
    #: Shown as the message's `metadata`, with a reply's trace.
    details: Mapped[dict[str, Any]]
    #: What was attached is kept for later turns. A screenshot of the page lasts for one.
    attachment_text: Mapped[str | None] = mapped_column(deferred=True)
    attachment_image: Mapped[bytes | None] = mapped_column(deferred=True)
    attachment_image_type: Mapped[str | None]
    #: The client was asked to send this message again with a capture of its page.
    awaits_page: Mapped[bool] = mapped_column(default=False)
    tokens_input: Mapped[int] = mapped_column(default=0)
    tokens_output: Mapped[int] = mapped_column(default=0)
    cost_micros: Mapped[int | None]


def reply_id_for(message_id: UUID) -> UUID:
    """Known from the start, so that a reply's proposals can be found even if it is never saved."""
    return uuid.uuid5(message_id, "reply")

from datetime import datetime
from typing import Literal
from uuid import UUID

from sqlalchemy import ForeignKey, Index, Text
from sqlalchemy.orm import Mapped, mapped_column

from balcao.core.models import Base, Record, StoreOwned

#: A routine that the chat proposed is `pending` until its person confirms it.
RoutineStatus = Literal["pending", "active", "paused"]
RunStatus = Literal["running", "delivered", "nothing_found", "failed"]
EmailStatus = Literal["pending", "sent", "failed"]


class Routine(Record, StoreOwned, Base):
    """It is private to its user, like the chats in which its answers arrive."""

    __tablename__ = "routines"
    __table_args__ = (Index(None, "store_id", "user_id"), Index(None, "store_id", "session_id"))

    user_id: Mapped[UUID] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    #: Who issued the token that made it, when that was not its user.
    delegated_by: Mapped[UUID | None]
    request: Mapped[str]
    schedule: Mapped[str]
    only_if_found: Mapped[bool]
    email: Mapped[bool]
    status: Mapped[RoutineStatus] = mapped_column(Text)
    #: It is next due at the schedule's first time after this one.
    due_after: Mapped[datetime]
    #: Whether its last run found the store's data too old to rely on.
    saw_stale_data: Mapped[bool] = mapped_column(default=False)
    #: The chat and the reply that proposed it.
    session_id: Mapped[UUID | None]
    message_id: Mapped[UUID | None]


class RoutineRun(Record, StoreOwned, Base):
    """One time that a routine was due. Its answer is kept in its chat alone."""

    __tablename__ = "routine_runs"
    __table_args__ = (Index(None, "store_id"), Index(None, "routine_id", "created_at"))

    routine_id: Mapped[UUID] = mapped_column(ForeignKey(Routine.id, ondelete="CASCADE"))
    due_at: Mapped[datetime]
    status: Mapped[RunStatus] = mapped_column(Text, default="running")
    session_id: Mapped[UUID | None] = mapped_column(
        ForeignKey("chat_sessions.id", ondelete="SET NULL"), index=True
    )
    #: Why it failed.
    error: Mapped[str | None]
    email: Mapped[EmailStatus | None] = mapped_column(Text)

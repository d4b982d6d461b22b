from datetime import datetime
from typing import Literal
from uuid import UUID
from zoneinfo import ZoneInfo

from sqlalchemy import ForeignKey, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from balcao.accounts.permissions import Role
from balcao.core.i18n import Language
from balcao.core.models import Base, Record, now

TokenKind = Literal["api", "session", "sign_in"]


class Account(Record, Base):
    __tablename__ = "accounts"

    name: Mapped[str]


class Store(Record, Base):
    __tablename__ = "stores"
    __table_args__ = (UniqueConstraint("account_id", "external_customer_id"),)

    account_id: Mapped[UUID] = mapped_column(ForeignKey("accounts.id", ondelete="CASCADE"))
    name: Mapped[str]
    external_customer_id: Mapped[str | None]
    timezone: Mapped[str] = mapped_column(default="America/Sao_Paulo")
    language: Mapped[Language] = mapped_column(Text, default="pt-BR")
    chat_enabled: Mapped[bool] = mapped_column(default=True)
    demo: Mapped[bool] = mapped_column(default=False)
    #: Set while the store is being deleted. Nobody can reach it any more.
    closed_at: Mapped[datetime | None]
    #: How far back a preview looks for a price below the one that an offer is announced from.
    recent_price_days: Mapped[int] = mapped_column(default=30, server_default="30")
    updated_at: Mapped[datetime] = mapped_column(default=now, onupdate=now)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)


class User(Record, Base):
    __tablename__ = "users"
    __table_args__ = (UniqueConstraint("account_id", "email"),)

    account_id: Mapped[UUID] = mapped_column(ForeignKey("accounts.id", ondelete="CASCADE"))
    name: Mapped[str]
    email: Mapped[str | None]
    #: An owner administers every store of the account, and can add stores.
    is_owner: Mapped[bool] = mapped_column(default=False)


class Membership(Base):
    """A user's role in one store."""

    __tablename__ = "memberships"

    store_id: Mapped[UUID] = mapped_column(
        ForeignKey("stores.id", ondelete="CASCADE"), primary_key=True
    )
    user_id: Mapped[UUID] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    role: Mapped[Role] = mapped_column(Text)


class Token(Record, Base):
    __tablename__ = "tokens"

    user_id: Mapped[UUID] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    #: The one store that the token reaches; with none, it reaches all that its user does.
    store_id: Mapped[UUID | None] = mapped_column(
        ForeignKey("stores.id", ondelete="CASCADE"), index=True
    )
    kind: Mapped[TokenKind] = mapped_column(Text)
    label: Mapped[str]
    digest: Mapped[str] = mapped_column(unique=True)
    last4: Mapped[str]
    permissions: Mapped[list[str]]
    expires_at: Mapped[datetime | None]
    #: The administrator who made it for another user, and so has seen its secret.
    delegated_by: Mapped[UUID | None]


class Password(Record, Base):
    """Opens sessions with the reach of the session that chose it, and no more."""

    __tablename__ = "passwords"

    user_id: Mapped[UUID] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    store_id: Mapped[UUID | None] = mapped_column(
        ForeignKey("stores.id", ondelete="CASCADE"), index=True
    )
    salt: Mapped[bytes]
    digest: Mapped[bytes]

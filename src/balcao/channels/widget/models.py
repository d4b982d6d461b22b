from uuid import UUID

from sqlalchemy import ForeignKey, Index, PrimaryKeyConstraint
from sqlalchemy.orm import Mapped, mapped_column

from balcao.core.models import Base, Record, StoreOwned


class WidgetKey(Record, StoreOwned, Base):
    """Lets the visitors of some sites talk to one agent. It is printed in pages: not a secret."""

    __tablename__ = "widget_keys"
    __table_args__ = (Index(None, "store_id", "created_at"),)

    agent_id: Mapped[UUID] = mapped_column(ForeignKey("agents.id", ondelete="CASCADE"), index=True)
    key: Mapped[str] = mapped_column(unique=True)
    origins: Mapped[list[str]]
    greeting: Mapped[str | None]
    #: The most messages that all its visitors together may send in a day.
    daily_limit: Mapped[int]


class Visitor(StoreOwned, Base):
    """Ties a browser to a contact, by the digest of a secret that only the browser has."""

    __tablename__ = "widget_visitors"
    __table_args__ = (PrimaryKeyConstraint("store_id", "key_id", "digest"),)

    key_id: Mapped[UUID] = mapped_column(
        ForeignKey("widget_keys.id", ondelete="CASCADE"), index=True
    )
    digest: Mapped[str]
    contact_id: Mapped[UUID] = mapped_column(
        ForeignKey("contacts.id", ondelete="CASCADE"), index=True
    )

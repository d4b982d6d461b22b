from uuid import UUID

from sqlalchemy import ForeignKey, Index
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

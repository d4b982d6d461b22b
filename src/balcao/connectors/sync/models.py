from datetime import datetime
from typing import Any

from sqlalchemy import PrimaryKeyConstraint, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from balcao.commerce.models import CLUSTERED
from balcao.connectors.interface import FailureCode, Kind
from balcao.core.models import Base, Record, StoreOwned, now


class Connection(Record, StoreOwned, Base):
    __tablename__ = "connections"
    __table_args__ = (UniqueConstraint("store_id"),)

    #: The name of the connector's entry point.
    platform: Mapped[str]
    url: Mapped[str]
    encrypted_keys: Mapped[str]
    #: Whether the platform's webhooks are set up.
    listening: Mapped[bool] = mapped_column(default=False)
    #: Our id of each category and coupon that was here before the platform named it.
    category_aliases: Mapped[dict[str, Any]] = mapped_column(default=dict)
    coupon_aliases: Mapped[dict[str, Any]] = mapped_column(default=dict)

    sync_due_at: Mapped[datetime] = mapped_column(default=now)
    full_sync_due_at: Mapped[datetime] = mapped_column(default=now)
    #: The `Run` in progress.
    run: Mapped[dict[str, Any] | None]
    synced_at: Mapped[datetime | None]
    #: When the last finished sync began, by the platform's clock.
    since: Mapped[datetime | None]
    left_out: Mapped[list[dict[str, Any]]] = mapped_column(default=list)

    #: While a change is `sending`: the values of each item that may have reached the platform.
    sent: Mapped[dict[str, Any] | None] = mapped_column(deferred=True)

    error: Mapped[FailureCode | None] = mapped_column(Text)
    error_detail: Mapped[str] = mapped_column(default="")
    #: In a row, with no progress between them.
    failures: Mapped[int] = mapped_column(default=0)
    retry_at: Mapped[datetime | None]

    def clear_error(self) -> None:
        self.error, self.error_detail, self.failures, self.retry_at = None, "", 0, None


class StaleItem(StoreOwned, Base):
    """Something to read again from the platform, by the platform's id."""

    __tablename__ = "connection_stale_items"
    __table_args__ = (PrimaryKeyConstraint("store_id", "kind", "id"), CLUSTERED)

    kind: Mapped[Kind] = mapped_column(Text)
    id: Mapped[str]
    #: Only a read that began after this settles it.
    marked_at: Mapped[datetime]

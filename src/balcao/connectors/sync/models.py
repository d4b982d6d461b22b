from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ForeignKeyConstraint, Index, PrimaryKeyConstraint, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from balcao.commerce.models import CLUSTERED
from balcao.connectors.interface import Capabilities, FailureCode, Kind, platforms
from balcao.core.models import Base, Record, StoreOwned, now


class Connection(Record, StoreOwned, Base):
    __tablename__ = "connections"
    __table_args__ = (UniqueConstraint("store_id"), Index(None, "shop_id"))

    #: The name of its connector.
    platform: Mapped[str]
    url: Mapped[str]
    #: The platform's name for the store, by which its privacy webhooks find it.
    shop_id: Mapped[str | None]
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

    #: The earliest `SaleSlot.due_at`.
    sale_due_at: Mapped[datetime | None]
    #: Each is a `sale_problems.Problem`.
    sale_problems: Mapped[list[dict[str, Any]]] = mapped_column(default=list, server_default="[]")

    #: While a change is `sending`: the values of each item that may have reached the platform.
    sent: Mapped[dict[str, Any] | None] = mapped_column(deferred=True)

    error: Mapped[FailureCode | None] = mapped_column(Text)
    error_detail: Mapped[str] = mapped_column(default="")
    #: In a row, with no progress between them.
    failures: Mapped[int] = mapped_column(default=0)
    retry_at: Mapped[datetime | None]

    @property
    def capabilities(self) -> Capabilities:
        return platforms()[self.platform].capabilities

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


class SaleSlot(StoreOwned, Base):
    """A product whose sales Balcão starts and ends. See `sale_slots`."""

    __tablename__ = "connection_sale_slots"
    __table_args__ = (
        PrimaryKeyConstraint("store_id", "product_id"),
        ForeignKeyConstraint(
            ["store_id", "product_id"], ["products.store_id", "products.id"], ondelete="CASCADE"
        ),
        Index(None, "store_id", "due_at"),
        CLUSTERED,
    )

    product_id: Mapped[str]
    #: When one of its promotions next starts or ends.
    due_at: Mapped[datetime | None]
    #: The promotion whose price the platform last showed, and that price.
    held_for: Mapped[str | None]
    held_cents: Mapped[int | None]
    #: Whether the next two may have reached the platform since then.
    sending: Mapped[bool]
    sent_for: Mapped[str | None]
    sent_cents: Mapped[int | None]
    #: The platform would not end the sale, and the merchant has been told.
    stuck: Mapped[bool]


class PrivacyRequest(Record, StoreOwned, Base):
    """A request that the platform passed on. It holds nothing that names the buyer."""

    __tablename__ = "connection_privacy_requests"
    __table_args__ = (Index(None, "store_id", "created_at"),)

    kind: Mapped[Literal["erase_buyer", "report_buyer", "erase_shop"]] = mapped_column(Text)
    #: A keyed hash of the webhook, to know a repeat.
    digest: Mapped[str]
    #: What was found of the buyer. An erasure empties both as it ends.
    order_numbers: Mapped[list[str]]
    contact_ids: Mapped[list[str]]
    done_at: Mapped[datetime | None]

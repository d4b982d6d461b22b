from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import (
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    PrimaryKeyConstraint,
    Text,
    UniqueConstraint,
    false,
)
from sqlalchemy.orm import Mapped, mapped_column

from balcao.commerce.models import CLUSTERED
from balcao.core.models import Base, Record, StoreOwned, now

ActionName = Literal[
    "product.reprice",
    "product.update",
    "promotion.create",
    "promotion.deactivate",
    "promotion.activate",
    "coupon.create",
    "coupon.deactivate",
    "coupon.activate",
]
Status = Literal["pending", "blocked", "running", "applied", "cancelled", "expired", "failed"]
ItemState = Literal["pending", "blocked", "skipped", "applied", "failed"]
Reason = Literal[
    "rule",
    "unknown_cost",
    "not_positive",
    "too_high",
    "code_taken",
    "unchanged",
    "edited",
    "deleted",
    "shared_sale",
    "not_lower",
    "no_limit",
    "untracked",
    "not_enough_stock",
    "sale_taken",
    "sale_not_lower",
    "not_on_platform",
    "whole_product",
    "stopped",
    "rejected",
    "not_kept",
    "unreachable",
    "unconfirmed",
]


class Change(Record, StoreOwned, Base):
    __tablename__ = "changes"
    __table_args__ = (
        UniqueConstraint("store_id", "id"),
        Index(None, "store_id", "created_at"),
        Index(None, "store_id", "session_id"),
        Index(None, "store_id", "undo_of"),
    )

    action: Mapped[ActionName] = mapped_column(Text)
    select: Mapped[dict[str, Any]]
    params: Mapped[dict[str, Any]]
    #: A draft is still being previewed, and nobody sees it.
    status: Mapped[Status | Literal["draft"]] = mapped_column(Text)
    expires_at: Mapped[datetime]

    total: Mapped[int] = mapped_column(default=0)
    blocked: Mapped[int] = mapped_column(default=0)
    applied: Mapped[int] = mapped_column(default=0)
    skipped: Mapped[int] = mapped_column(default=0)
    failed: Mapped[int] = mapped_column(default=0)
    #: The items that pass, but whose discount is announced from above their recent price.
    warned: Mapped[int] = mapped_column(default=0, server_default="0")
    #: Why items are blocked: each reason and rule once, with a count.
    violations: Mapped[list[dict[str, Any]]] = mapped_column(default=list)
    #: The last item that applying has dealt with.
    cursor: Mapped[str] = mapped_column(default="")

    proposed_by: Mapped[UUID | None] = mapped_column(
        ForeignKey("users.id", ondelete="SET NULL"), index=True
    )
    confirmed_by: Mapped[UUID | None] = mapped_column(
        ForeignKey("users.id", ondelete="SET NULL"), index=True
    )
    confirmed_at: Mapped[datetime | None]
    finished_at: Mapped[datetime | None]
    #: In a store fed by files, when some of it was last found to be in the shop.
    reached_shop_at: Mapped[datetime | None]
    #: The fingerprints of the rules in force when it was confirmed.
    rules_then: Mapped[list[str]] = mapped_column(default=list)

    #: A connector applies it, on the store's platform.
    live: Mapped[bool] = mapped_column(default=False, server_default=false())
    #: The batch after the cursor may have reached the platform, and is not recorded yet.
    sending: Mapped[bool] = mapped_column(default=False, server_default=false())
    #: How it is to end, as soon as that batch is recorded.
    stop_as: Mapped[Literal["cancelled", "failed"] | None] = mapped_column(Text)

    undo_of: Mapped[UUID | None]
    #: 1 for an undo, 2 for the undo of an undo, and so on.
    undo_depth: Mapped[int] = mapped_column(default=0)

    session_id: Mapped[UUID | None]
    message_id: Mapped[UUID | None]
    #: What else the merchant asked for, until the conversation takes it up.
    follow_up: Mapped[str | None]

    @property
    def remaining(self) -> int:
        return self.total - self.blocked - self.applied - self.skipped - self.failed

    @property
    def is_overdue(self) -> bool:
        return self.status == "pending" and self.expires_at <= now()


class ChangeItem(StoreOwned, Base):
    """One product, promotion or coupon of a change. An action fills the columns that it needs."""

    __tablename__ = "change_items"
    __table_args__ = (
        PrimaryKeyConstraint("store_id", "change_id", "id"),
        ForeignKeyConstraint(
            ["store_id", "change_id"], ["changes.store_id", "changes.id"], ondelete="CASCADE"
        ),
        CLUSTERED,
    )

    change_id: Mapped[UUID]
    id: Mapped[str]
    state: Mapped[ItemState] = mapped_column(Text)
    reason: Mapped[Reason | None] = mapped_column(Text)
    #: Its place in `Change.violations`.
    violation: Mapped[int | None]
    #: The paid price that broke the rule.
    paid_cents: Mapped[int | None]
    #: The price from which that one is a discount, and the offers that give it.
    full_cents: Mapped[int | None]
    promotion_id: Mapped[str | None]
    coupon_id: Mapped[str | None]
    #: Why the platform rejected it, in the platform's words.
    detail: Mapped[str | None]

    before_cents: Mapped[int | None]
    after_cents: Mapped[int | None]
    #: The 30-day high and the cost before the change, against which its undo is checked.
    high_cents: Mapped[int | None]
    cost_cents: Mapped[int | None]
    #: What a shopper pays.
    before_paid: Mapped[int | None]
    after_paid: Mapped[int | None]
    #: The fixed sale price, when it moves with the list price.
    before_sale: Mapped[int | None]
    after_sale: Mapped[int | None]
    #: What it recently sold for, when a discount is announced from above that.
    recent_cents: Mapped[int | None]
    before_stock: Mapped[int | None]
    after_stock: Mapped[int | None]
    before_active: Mapped[int | None]
    after_active: Mapped[int | None]
    #: Set when an undo replaces a later edit, and is therefore checked like a new change.
    overwrites: Mapped[int | None]
    #: A digest of an offer's terms, to notice an edit.
    terms: Mapped[int | None]
    #: Set when these units are added to whatever stock there is.
    stock_delta: Mapped[int | None]
    #: The description.
    before_text: Mapped[str | None]
    after_text: Mapped[str | None]
    #: The description as the platform had it, with the formatting that an undo puts back.
    replaced_html: Mapped[str | None]


class AppliedBatch(StoreOwned, Base):
    """A run of applied items. A store's runs, numbered end to end, are its feed."""

    __tablename__ = "change_batches"
    __table_args__ = (PrimaryKeyConstraint("store_id", "last_number"),)

    #: The feed's number for the last item of the run.
    last_number: Mapped[int]
    size: Mapped[int]
    change_id: Mapped[UUID] = mapped_column(
        ForeignKey("changes.id", ondelete="CASCADE"), index=True
    )
    first_id: Mapped[str]
    last_id: Mapped[str]
    applied_at: Mapped[datetime]

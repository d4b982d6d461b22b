from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from pydantic import BaseModel, Field

from balcao.changes.models import ActionName, ItemState, Reason, Status
from balcao.commerce.rules.rule import Rule
from balcao.commerce.schemas import MAX_BATCH
from balcao.core.api_shapes import Instant, Out

#: The items that a cancelled, expired or failed change never reached take its status.
ShownState = ItemState | Literal["cancelled", "expired"]
Undone = Literal["partly", "wholly"]


class Person(Out):
    id: UUID
    name: str


class Violation(BaseModel):
    reason: Reason
    message: str
    count: int = Field(description="The items that it blocks. An item counts under one only.")
    rule: Rule | None
    memory_id: UUID | None


class ChangeWarning(BaseModel):
    code: Literal["above_recent_price", "already_cheaper", "below_cost"]
    message: str
    count: int = Field(description="The previewed items that it is about.")


class ItemOut(BaseModel):
    id: str
    sku: str | None
    name: str | None = Field(description="Null once the product or offer is deleted.")
    before: dict[str, int | bool | str | None]
    after: dict[str, int | bool | str | None]
    state: ShownState
    reason: str | None
    reason_code: Reason | None
    cause: str | None = Field(
        description="The part of `reason` that names the offers and their total discount."
    )
    warning: str | None


class ChangeOut(BaseModel):
    id: UUID
    action: ActionName
    select: dict[str, Any] = Field(description="With the first 20 of its ids or SKUs.")
    params: dict[str, Any]
    status: Status
    in_shop: bool = Field(description="Whether the shop has what was applied.")
    waiting: int = Field(description="The products or coupons that wait to be taken to the shop.")
    summary: str
    total: int = Field(description="Every selected item.")
    blocked: int
    applied: int
    skipped: int
    failed: int
    violations: list[Violation]
    warnings: list[ChangeWarning]
    sample: list[ItemOut]
    offer_id: str | None = Field(description="The promotion or coupon that it created.")
    undo_of: UUID | None
    undone: Undone | None
    undone_by: list[UUID] = Field(description="The changes that took back some or all of it.")
    session_id: UUID | None
    has_follow_up: bool
    proposed_by: Person | None
    confirmed_by: Person | None
    created_at: datetime
    expires_at: datetime
    confirmed_at: datetime | None
    finished_at: datetime | None


ResultState = Literal[
    "compared", "no_earlier_orders", "no_orders_yet", "not_started", "not_in_shop", "not_applied"
]


class PeriodResults(BaseModel):
    start: datetime
    end: datetime
    orders: int
    units: int
    revenue_cents: int = Field(description="Net of discounts and refunds, without freight.")
    gross_profit_cents: int | None = Field(description="Of the items whose cost is known.")
    revenue_with_unknown_cost_cents: int


class ChangeResults(BaseModel):
    state: ResultState
    note: str
    data_until: datetime | None = Field(default=None, description="Later orders are not known.")
    before: PeriodResults | None = None
    after: PeriodResults | None = None


class HistoryQuery(BaseModel):
    status: Status | None = None
    action: ActionName | None = None
    session_id: UUID | None = None
    waiting: bool = Field(default=False, description="Only those that wait for the shop.")
    since: Instant | None = None
    until: Instant | None = None
    limit: int = Field(default=20, ge=1, le=100)
    after: UUID | None = Field(default=None, description="The `next` of the page before.")


class ItemQuery(BaseModel):
    state: ShownState | None = None
    limit: int = Field(default=100, ge=1, le=MAX_BATCH)
    after: str = Field(default="", max_length=200, description="The `next` of the page before.")


class UndoRequest(BaseModel):
    session_id: UUID | None = None
    follow_up: str | None = Field(default=None, max_length=4000)
    overwrite: bool = Field(default=False, description="Also put back items edited since.")


class ChangeSettings(Out):
    recent_price_days: int = Field(
        ge=1, le=365, description="How far back a preview looks for a lower price than an offer's."
    )

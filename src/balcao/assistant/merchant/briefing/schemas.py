from datetime import date, datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

Kind = Literal[
    "stale_data",
    "waiting_shoppers",
    "not_in_shop",
    "rule_breach",
    "unanswered_questions",
    "below_cost",
    "sold_out",
    "running_out",
    "late_orders",
    "unpaid_orders",
    "sales_drop",
    "idle_stock",
]
BriefingPeriod = Literal["today", "last_7_days", "last_30_days"]

MAX_ITEMS = 50


class Item(BaseModel):
    id: str | None = Field(default=None, description="Of a product, order, change or conversation.")
    sku: str | None = None
    name: str
    note: str = ""
    impact_cents: int | None = None


class Finding(BaseModel):
    kind: Kind
    title: str
    count: int
    items: list[Item] = Field(description=f"The first {MAX_ITEMS}, largest impact first.")
    impact_cents: int = Field(default=0, description="Zero when no amount can be worked out.")
    impact_label: str = Field(default="", description="What the amount is, in a few words.")
    basis: str = Field(description="How it was worked out.")
    request: str | dict[str, Any] = Field(
        description="What deals with it: a chat message, or a body for `POST /changes`."
    )
    action: str = Field(description="The words for a button.")
    page: str | None = Field(default=None, description="A console page that deals with it.")


class Amounts(BaseModel):
    first_day: date
    last_day: date
    revenue_cents: int
    orders: int
    average_order_cents: int | None
    awaiting_payment_cents: int = Field(description="It is part of the revenue.")
    gross_profit_cents: int | None = Field(description="Null when no item sold has a known cost.")
    margin_pct: float | None
    revenue_with_unknown_cost_cents: int = Field(description="The profit leaves it out.")
    #: None is a part that the data does not cover.
    series_cents: list[int | None] = Field(description="The revenue of each day, or today's hours.")


class PeriodFigures(Amounts):
    earlier: Amounts | None = Field(description="The like part of the period before, if known.")
    revenue_change_pct: float | None
    orders_change_pct: float | None
    profit_change_pct: float | None


class Briefing(BaseModel):
    as_of: datetime = Field(description="When the figures and findings were worked out.")
    orders_until: datetime | None = Field(description="Later orders are not known.")
    products_at: datetime | None = Field(description="When prices and stock last came.")
    refreshing: bool = Field(default=False, description="A newer one is being worked out.")
    figures: dict[BriefingPeriod, PeriodFigures | None] = Field(
        description="Null for a period that the data does not cover."
    )
    findings: list[Finding]
    missing: list[str] = Field(description="What could not be checked, and why.")

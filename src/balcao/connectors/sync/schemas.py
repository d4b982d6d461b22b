from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from balcao.connectors.interface import FailureCode, Kind
from balcao.connectors.sync.sale_problems import Cause
from balcao.core.api_shapes import Out

Key = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]


class ConnectionIn(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True, coerce_numbers_to_str=True)

    platform: str = Field(default="woocommerce", max_length=100)
    url: str = Field(
        default="", max_length=1000, description="The store's address. Nuvemshop needs none."
    )
    keys: dict[str, Key] = Field(
        max_length=10, description="By name. Each platform's are in the guide to connectors."
    )


class SyncRequest(BaseModel):
    full: bool = Field(default=False, description="Read the whole catalogue, not only its changes.")


class Progress(BaseModel):
    kind: Kind
    done: int
    total: int
    message: str


class Failure(BaseModel):
    code: FailureCode
    message: str
    retry_at: datetime | None


class LeftOutItem(BaseModel):
    kind: Kind
    id: str
    name: str
    reason: str


class SaleProblem(BaseModel):
    promotion_id: str
    promotion: str = Field(description="Its name.")
    cause: Cause
    message: str
    count: int = Field(description="Of products.")
    products: list[str] = Field(description="The names of up to ten.")
    at: datetime


class Sales(BaseModel):
    next_at: datetime | None = Field(description="When a sale is next to start or end.")
    late: bool = Field(description="Whether that time passed over a minute ago.")
    problems: list[SaleProblem] = Field(description="Of the last 14 days, newest first.")


class PrivacyRequestOut(Out):
    id: UUID
    kind: Literal["erase_buyer", "report_buyer", "erase_shop"]
    order_numbers: list[str] = Field(description="For a report, the buyer's orders.")
    contact_ids: list[UUID] = Field(description="For a report, the contacts with their phone.")
    created_at: datetime
    done_at: datetime | None


class PrivacyRequests(BaseModel):
    items: list[PrivacyRequestOut]


class ConnectionOut(BaseModel):
    platform: str
    title: str
    url: str
    status: Literal["syncing", "synced", "failing"]
    progress: Progress | None
    error: Failure | None
    synced_at: datetime | None = Field(description="Null until the first sync has finished.")
    next_sync_at: datetime
    webhooks: bool = Field(description="Whether the platform reports its edits at once.")
    left_out: list[LeftOutItem] = Field(description="Up to 100 things that could not be mirrored.")
    sales: Sales | None = Field(description="Null when the platform keeps a sale's dates itself.")
    created_at: datetime

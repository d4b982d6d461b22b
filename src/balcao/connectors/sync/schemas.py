from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from balcao.connectors.interface import FailureCode, Kind

Key = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]


class ConnectionIn(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True)

    platform: str = Field(default="woocommerce", max_length=100)
    url: str = Field(min_length=1, max_length=1000, description="The store's address.")
    keys: dict[str, Key] = Field(
        max_length=10, description="For WooCommerce, `consumer_key` and `consumer_secret`."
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
    created_at: datetime

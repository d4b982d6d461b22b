from datetime import datetime
from typing import Generic, Literal, TypeVar
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, field_validator

from balcao.changes.models import ActionName
from balcao.commerce.breaches import BreachReport
from balcao.commerce.schemas import MAX_BATCH, ProductIn, Selection, Upserted
from balcao.core.api_shapes import Instant

T = TypeVar("T")


class Items(BaseModel, Generic[T]):
    items: list[T] = Field(max_length=MAX_BATCH, fail_fast=True)


class Mirrored(Upserted):
    breaches: BreachReport = Field(description="Among the products that the items reach.")


class ListQuery(Selection):
    model_config = ConfigDict(extra="ignore")

    limit: int = Field(default=100, ge=1, le=MAX_BATCH)
    after: str = Field(default="", max_length=200, description="The `next` of the page before.")

    @field_validator("ids", "skus")
    @classmethod
    def _split_at_commas(cls, values: list[str] | None) -> list[str] | None:
        """A comma separates values, but may also be part of one."""
        parts = (part.strip() for each in values or () for part in each.split(","))
        return values and [*values, *filter(None, parts)]


class OrderQuery(ListQuery):
    since: Instant | None = Field(default=None, description="Placed at or after.")
    until: Instant | None = Field(default=None, description="Placed before.")


class ProductOut(ProductIn):
    paid_cents: int = Field(description="What a shopper with no coupon pays now.")
    promotion_id: str | None = Field(description="The promotion that gives that price.")
    updated_at: datetime


class PriceMove(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    changed_at: datetime
    old_cents: int
    new_cents: int
    change_id: UUID | None
    undone: bool = Field(description="The old price was undone, and is out of the 30-day high.")


class ProductDetail(ProductOut):
    price_history: list[PriceMove] = Field(description="The latest 100 moves, newest first.")


class Deleted(BaseModel):
    ok: bool = True


class BuyerErased(Deleted):
    orders: int = Field(description="How many orders lost their buyer. Their figures stay.")


class FeedQuery(BaseModel):
    after: int = Field(default=0, ge=0, lt=2**62, description="The `next` of the last call.")
    limit: int = Field(default=1000, ge=1, le=MAX_BATCH)


class FeedItem(BaseModel):
    cursor: str
    change_id: UUID
    action: ActionName
    entity: Literal["product", "promotion", "coupon"]
    id: str
    before: dict[str, int | bool | str | None]
    after: dict[str, int | bool | str | None]
    offer_id: str | None = Field(description="The new promotion or coupon that lists the product.")
    applied_at: datetime


class Feed(BaseModel):
    items: list[FeedItem]
    next: str = Field(description="Keep it, and pass it as `after`. It is never null.")
    has_more: bool

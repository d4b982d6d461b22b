from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Literal, Self
from uuid import UUID

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    StringConstraints,
    model_validator,
)

from balcao.core.api_shapes import ForCustomer, Instant, Name, NoFlags, Out, PageQuery, Revision
from balcao.knowledge.models import SourceStatus
from balcao.knowledge.schemas import Target

MAX_ITEMS_AT_ONCE = 1000

ItemId = Annotated[str, Field(min_length=1, max_length=100)]
Price = Annotated[str, Field(pattern=r"^[0-9]{1,12}([.,][0-9]{1,2})?$")]
Sku = Annotated[str, Field(max_length=150)]
_Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]


class Localized(BaseModel):
    pt: _Label


def _in_portuguese(value: object) -> object:
    return value.get("pt") if isinstance(value, dict) else value


Label = Annotated[
    _Label, BeforeValidator(_in_portuguese, json_schema_input_type=_Label | Localized)
]


def _web_address(text: str) -> str:
    if not text.lower().startswith(("http://", "https://")) or len(text.split()) > 1:
        raise ValueError("a permalink is an http or https address")
    return text


def _refuse_repeats(ids: Iterable[str]) -> None:
    for id, count in Counter(ids).items():
        if count > 1:
            raise ValueError(f"the id {id!r} appears {count} times; send each id once")


class Variant(BaseModel):
    price: Price | None = None
    sku: Sku | None = None
    barcode: Sku | None = None


class Category(BaseModel):
    name: Label


class Product(Variant):
    id: ItemId
    name: Label
    description: str | None = Field(default=None, max_length=10_000)
    permalink: Annotated[str, Field(max_length=2000), AfterValidator(_web_address)] | None = None
    variants: list[Variant] | None = Field(default=None, max_length=100)
    categories: list[Category] | None = Field(default=None, max_length=30)


class Upsert(Product):
    updated_at: Instant | None = None


class Removal(BaseModel):
    id: ItemId
    updated_at: Instant | None = None


class Event(ForCustomer):
    event_key: str = Field(min_length=1, max_length=200)
    integration: str = Field(default="api", pattern=r"^[a-z][a-z0-9_]{1,39}$")
    upserts: list[Upsert] = Field(default=[], max_length=MAX_ITEMS_AT_ONCE)
    removals: list[Removal] = Field(default=[], max_length=MAX_ITEMS_AT_ONCE)

    @model_validator(mode="after")
    def _check_items(self) -> Self:
        ids = [item.id for item in self.upserts] + [item.id for item in self.removals]
        if not 1 <= len(ids) <= MAX_ITEMS_AT_ONCE:
            raise ValueError(f"an event has 1 to {MAX_ITEMS_AT_ONCE} upserts and removals in all")
        _refuse_repeats(ids)
        return self


class Outcome(BaseModel):
    changed: int = 0
    removed: int = 0
    unchanged: int = 0
    stale: int = 0
    missing: int = 0
    items: int = 0
    reindex_queued: bool = False
    emptied: bool = False
    reactivated: bool = False


class EventResult(Outcome):
    source_id: UUID
    revision: Revision
    active: bool
    status: SourceStatus
    replayed: bool


class ItemOut(Out):
    id: str
    hash: str
    updated_at: datetime
    source_updated_at: datetime | None


class EventOut(Out):
    event_key: str
    integration: str
    created_at: datetime
    result: Outcome


class CatalogOut(BaseModel):
    items: list[ItemOut]
    last_events: list[EventOut]


class _Import(Target):
    name: Name


class ProductsImport(_Import):
    kind: Literal["products"]
    products: list[Product] = Field(min_length=1, max_length=MAX_ITEMS_AT_ONCE)

    @model_validator(mode="after")
    def _check_ids(self) -> Self:
        _refuse_repeats(product.id for product in self.products)
        return self


class ServicesImport(_Import):
    kind: Literal["services"]


class StoreImport(_Import):
    """A catalogue that follows the store's own products."""

    kind: Literal["store"]


class ConversationImport(_Import):
    kind: Literal["conversation"]
    conversation_id: UUID
    permission_revision: Revision
    preview_hash: str = Field(pattern=r"^[0-9a-f]{64}$")
    reviewed: Literal[True]


CatalogImport = ProductsImport | ServicesImport | StoreImport
Import = CatalogImport | ConversationImport

_Minutes = Annotated[int, Field(ge=1, le=1440)]
_Buffer = Annotated[int, Field(ge=0, le=1440)]
_Notice = Annotated[int, Field(ge=0, le=525_600)]
_Days = Annotated[int, Field(ge=1, le=730)]
_Description = Annotated[str, Field(max_length=10_000)]


class ServiceFields(Out, NoFlags):
    name: Name
    description: _Description | None = None
    active: bool = True
    duration_minutes: _Minutes
    slot_minutes: _Minutes = 30
    buffer_before_minutes: _Buffer = 0
    buffer_after_minutes: _Buffer = 0
    minimum_notice_minutes: _Notice = 0
    booking_horizon_days: _Days = 60


class ServiceCreate(ServiceFields, ForCustomer):
    pass


class ServiceChanges(NoFlags):
    customer_id: UUID | None = Field(default=None, description="Needed with several stores.")
    expected_revision: Revision | None = None
    name: Name | None = None
    description: _Description | None = None
    active: bool | None = None
    duration_minutes: _Minutes | None = None
    slot_minutes: _Minutes | None = None
    buffer_before_minutes: _Buffer | None = None
    buffer_after_minutes: _Buffer | None = None
    minimum_notice_minutes: _Notice | None = None
    booking_horizon_days: _Days | None = None


class ServiceQuery(PageQuery):
    customer_id: UUID | None = Field(default=None, description="Needed with several stores.")


class ServiceOut(ServiceFields):
    id: UUID
    account_id: UUID
    customer_id: UUID
    revision: int

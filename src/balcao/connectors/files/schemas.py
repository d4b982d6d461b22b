"""What a merchant says about a file, and the report of its import."""

from datetime import datetime
from typing import Annotated, Literal, Self
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, TypeAdapter, model_validator

from balcao.commerce.models import OrderStatus, PaymentStatus
from balcao.commerce.schemas import Upserted
from balcao.connectors.files.fields import WORD_LISTS, word_labels
from balcao.connectors.files.layouts import Kind, Source, meaning_of
from balcao.connectors.files.row_errors import Code
from balcao.core.i18n import _

#: How many changed products, orders and doubtful totals a report shows.
SAMPLE = 100

_Text = Annotated[str, StringConstraints(max_length=200, pattern=r"^[^\x00]*$")]


class Choices(BaseModel):
    """What the merchant says that a sheet and its columns and words are."""

    model_config = ConfigDict(extra="forbid")

    sheet: _Text | None = Field(default=None, description="Its name. Null is every sheet.")
    kind: Literal[Kind, "ignored"] | None = None
    columns: dict[_Text, _Text | None] = Field(
        default={}, max_length=1000, description="A field for each header. Null leaves it unread."
    )
    words: dict[_Text, Annotated[dict[_Text, _Text], Field(max_length=1000)]] = Field(
        default={}, description="For each field, a known word for each unknown one."
    )

    @model_validator(mode="after")
    def _check_words(self) -> Self:
        for field, words in self.words.items():
            if field not in WORD_LISTS:
                fields = ", ".join(WORD_LISTS)
                raise ValueError(_("Words can be given for: {fields}.", fields=fields))
            if not all(meaning_of(word, WORD_LISTS[field]) for word in words.values()):
                known = ", ".join(word_labels(field))
                raise ValueError(_("For {field}, use one of: {words}.", field=field, words=known))
        return self


CHOICES = TypeAdapter(Annotated[list[Choices], Field(max_length=200)])


class SheetRead(BaseModel):
    name: str | None = Field(description="Null for a CSV.")
    platform: Source
    kind: Kind
    rows: int
    columns: dict[str, str] = Field(description="The column from which each field was read.")
    ignored_columns: list[str]
    unknown_words: dict[str, list[str]] = Field(
        description="By field. Their rows are rejected until a `mapping` says what they mean."
    )
    remembered: bool = Field(description="Whether an earlier import's mapping was used.")


class Rejection(BaseModel):
    sheet: str | None
    row: int = Field(description="As a spreadsheet numbers it.")
    item: str = Field(description="The row's order number, SKU or name.")
    code: Code
    reason: str


class Mismatch(BaseModel):
    """An order that was saved with the file's total, though its parts add up to another."""

    sheet: str | None
    row: int
    item: str = Field(description="The order's number.")
    code: Literal["total_mismatch"] = "total_mismatch"
    total_cents: int
    parts_cents: int
    reason: str


class ProductState(BaseModel):
    name: str
    price_cents: int
    sale_price_cents: int | None
    cost_cents: int | None
    stock: int | None
    active: bool
    brand: str | None
    supplier: str | None


class ProductChange(BaseModel):
    id: str
    before: ProductState | None = Field(description="Null for a new product.")
    after: ProductState


class OrderRead(BaseModel):
    id: str
    placed_at: datetime
    status: OrderStatus
    payment_status: PaymentStatus
    total_cents: int


class Preview(BaseModel):
    changed_fields: dict[str, int] = Field(
        default={}, description="How many of the store's products would change in each field."
    )
    changed_products: list[ProductChange] = Field(default=[], description="The first 100.")
    new_products: list[ProductChange] = Field(default=[], description="The first 100.")
    orders: list[OrderRead] = Field(default=[], description="The first 100 that were read anew.")


class ImportReport(BaseModel):
    store_id: UUID
    dry_run: bool = Field(default=False, description="If so, nothing was saved.")
    sheets: list[SheetRead]
    ignored_sheets: list[str] = Field(description="Those with no known header.")
    products: Upserted = Upserted()
    categories: Upserted = Upserted()
    promotions: Upserted = Upserted()
    promotions_removed: int = Field(
        default=0, description="Sale prices that the file no longer has."
    )
    waiting_kept: int = Field(
        default=0, description="Values of changes that are not in the shop yet, which were kept."
    )
    orders: Upserted = Upserted()
    skipped: int = Field(
        default=0, description="Rows that sell nothing: parents of variants, extra images, totals."
    )
    rejected: list[Rejection] = []
    mismatched_totals: int = 0
    warnings: list[Mismatch] = Field(default=[], description="The first 100 mismatched totals.")
    preview: Preview | None = Field(default=None, description="In a dry run.")

    @property
    def saves_any(self) -> bool:
        """Whether any product or order was read."""
        return self.products + self.orders != Upserted()

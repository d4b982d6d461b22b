"""The report of an import."""

from uuid import UUID

from pydantic import BaseModel, Field

from balcao.commerce.schemas import Upserted
from balcao.connectors.files.layouts import Kind, Platform
from balcao.connectors.files.row_errors import Code


class SheetRead(BaseModel):
    name: str | None = Field(description="Null for a CSV.")
    platform: Platform
    kind: Kind
    rows: int
    columns: dict[str, str] = Field(description="The column from which each field was read.")
    ignored_columns: list[str]


class Rejection(BaseModel):
    sheet: str | None
    row: int = Field(description="As a spreadsheet numbers it.")
    item: str = Field(description="The row's order number, SKU or name.")
    code: Code
    reason: str


class ImportReport(BaseModel):
    store_id: UUID
    sheets: list[SheetRead]
    ignored_sheets: list[str] = Field(description="Those with no known header.")
    products: Upserted = Upserted()
    categories: Upserted = Upserted()
    promotions: Upserted = Upserted()
    promotions_removed: int = Field(
        default=0, description="Sale prices that the file no longer has."
    )
    orders: Upserted = Upserted()
    skipped: int = Field(
        default=0, description="Rows that sell nothing: parents of variants, extra images, totals."
    )
    rejected: list[Rejection] = []

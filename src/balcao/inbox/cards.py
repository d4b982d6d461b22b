"""What a message shows beside its text."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field


class ProductCard(BaseModel):
    """A product as the shop had it when the message was written."""

    name: str
    sku: str = Field(description="Of the cheapest variant that fits what was asked.")
    price: str = Field(description="As a shopper reads it, in the store's language.")
    price_cents: int
    was: str | None = Field(description="The list price, when it is on sale.")
    in_stock: bool
    image_url: str | None
    link: str | None


#: A row keeps null for none.
Cards = Annotated[list[ProductCard], BeforeValidator(lambda stored: stored or [])]

"""The arguments that several of these tools take."""

from datetime import date
from typing import Annotated

from pydantic import Field
from sqlalchemy import select

from balcao.assistant.engine.tools import Arguments
from balcao.commerce.catalog.attributes import variant_ids
from balcao.commerce.catalog.selection import Conditions, check_names, product_conditions
from balcao.commerce.models import Product
from balcao.commerce.reports.periods import NamedPeriod, Period
from balcao.commerce.schemas import Selection
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _

Text = Annotated[str, Field(min_length=1, max_length=200)]
Day = Annotated[date, Field(ge=date(1990, 1, 1), le=date(2999, 1, 1))]


class Listing(Arguments):
    limit: int = Field(default=10, ge=0, le=50)
    offset: int = Field(default=0, ge=0, le=10**9)
    show: bool = True


def span(first: date | None, last: date | None, today: date) -> Period | None:
    """Both days are included. The last one is today when it is left out."""
    if not (first or last):
        return None
    first, last = first or date(1990, 1, 1), last or today
    if last < first:
        raise Invalid(_("The last day comes before the first."))
    return Period.between(first, last)


class Dates(Arguments):
    period: NamedPeriod | None = None
    first_day: Day | None = None
    last_day: Day | None = None

    def chosen_period(self, today: date) -> Period | None:
        if self.period and (self.first_day or self.last_day):
            raise Invalid(_("Give a period or dates, not both."))
        if self.period:
            return Period.named(self.period, today)
        return span(self.first_day, self.last_day, today)


class ProductFilter(Arguments):
    skus: list[Text] | None = Field(default=None, min_length=1, max_length=50)
    ids: list[Text] | None = Field(default=None, min_length=1, max_length=50)
    text: Text | None = None
    """Whole words of the name, SKU or option values: "bota 38"."""
    brand: Text | None = None
    category_id: Text | None = None
    """From store_overview."""
    tag: Text | None = None
    supplier: Text | None = None

    async def product_conditions(self, db: TenantDb) -> Conditions:
        chosen = Selection(**self.model_dump(include=set(ProductFilter.model_fields)))
        chosen.ids = chosen.ids and await variant_ids(db, chosen.ids)
        await check_names(db, Product, chosen)
        if self.text:  # Otherwise "preta" for Preto would read as no stock, or no sales.
            worded = await product_conditions(db, Selection(text=self.text))
            if not await db.scalar(select(Product.id).where(*worded).limit(1)):
                raise Invalid(
                    _(
                        "No product has all the words of “{text}”. Try fewer, or other forms.",
                        text=self.text,
                    )
                )
        return await product_conditions(db, chosen)

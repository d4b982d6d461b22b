"""How a store sells: its Pix discount, instalments, days to return and links to buy."""

from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field
from sqlalchemy import select

from balcao.commerce.links import web_link
from balcao.commerce.models import StoredTerms
from balcao.commerce.rules.amounts import (
    DiscountPercent,
    PositiveCents,
    refusal,
    to_percent,
    to_ppm,
)
from balcao.commerce.schemas import Link, Shape
from balcao.core.db import TenantDb
from balcao.core.i18n import _

#: Article 49 of the Consumer Code gives a buyer this long to give up an online purchase.
LEGAL_RETURN_DAYS = 7


def _holding(blank: str) -> AfterValidator:
    def check(address: str) -> str:
        if web_link(address) != address or blank not in address:
            message = _("Give an address that starts with https:// and holds {blank}.", blank=blank)
            raise refusal(message)
        return address

    return AfterValidator(check)


class SellingTerms(Shape):
    """Agents quote these. They change nothing in the shop itself."""

    model_config = ConfigDict(extra="forbid")

    pix_discount_pct: DiscountPercent | None = None
    max_instalments: int | None = Field(default=None, ge=1, le=36, description="Interest-free.")
    min_instalment_cents: PositiveCents | None = None
    return_days: int = Field(
        default=LEGAL_RETURN_DAYS, ge=LEGAL_RETURN_DAYS, le=365, description="From delivery."
    )
    product_url: Annotated[Link, _holding("{handle}")] | None = Field(
        default=None,
        description="For products with no `permalink`. `{handle}` becomes the `group_id` or `id`.",
    )
    cart_url: Annotated[Link, _holding("{items}")] | None = Field(
        default=None,
        description="`{items}` becomes `id:quantity,id:quantity`, and `{coupon}` the code.",
    )


async def selling_terms(db: TenantDb) -> SellingTerms:
    stored = await db.scalar(select(StoredTerms))
    if stored is None:
        return SellingTerms()
    ppm = stored.pix_discount_ppm
    terms = SellingTerms.model_validate(stored)
    return terms.model_copy(update={"pix_discount_pct": to_percent(ppm) if ppm else None})


async def save_selling_terms(db: TenantDb, terms: SellingTerms) -> None:
    row = terms.model_dump(exclude={"pix_discount_pct"})
    row["pix_discount_ppm"] = to_ppm(terms.pix_discount_pct) if terms.pix_discount_pct else None
    await db.upsert_many(StoredTerms, [row], update=row.keys())

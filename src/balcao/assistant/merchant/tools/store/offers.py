from datetime import time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from babel.numbers import format_decimal
from pydantic import Field

from balcao.assistant.engine.blocks import Column, Table
from balcao.assistant.engine.tools import ToolResult, tool
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.store.arguments import Listing, Text
from balcao.assistant.merchant.tools.store.wording import (
    for_model,
    listing_title,
    state_text,
    time_text,
)
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.selection import check_names, offer_conditions
from balcao.commerce.models import Coupon, Promotion
from balcao.commerce.offers import OfferModel
from balcao.commerce.reports import offers
from balcao.commerce.schemas import Selection
from balcao.core.i18n import _, format_money, locale, ngettext


class OfferArguments(Listing):
    kind: Literal["promotion", "coupon"]
    text: Text | None = None
    """A coupon's code, or words of a promotion's name."""
    brand: Text | None = None
    """Those aimed at it or listing its products. Store-wide and category offers are left out."""
    state: offers.State | None = None
    """`expired` is past its end but still switched on."""
    price_above_cents: int | None = Field(default=None, ge=0, le=10**12)
    """Only those under which some product still costs more than this."""


@tool
async def find_offers(context: MerchantContext, args: OfferArguments) -> ToolResult:
    """Count and list promotions or coupons, with their terms, dates and state right now.

    Only a `running` one works for shoppers. One with no brand, category or listed products covers
    the whole store. A coupon's `stacks` says whether it applies on top of promotions.
    """
    model: OfferModel = Coupon if args.kind == "coupon" else Promotion
    async with context.actor.read() as db:
        chosen = Selection(text=args.text, brand=args.brand)
        await check_names(db, model, chosen)
        conditions = await offer_conditions(db, model, chosen)
        if args.state:
            conditions.append(offers.state_of(model, context.started_at) == args.state)
        if args.price_above_cents is not None:
            dear = await offers.priced_above(db, model, conditions, args.price_above_cents)
            conditions = [one_of(db, model.id, dear)]
        found = await offers.find_offers(
            db, model, conditions, context.started_at, limit=args.limit
        )
    if model is Coupon:
        title = _("Coupons")
        text = ngettext("I found **{n} coupon**.", "I found **{n} coupons**.", found.count)
    else:
        title = _("Promotions")
        text = ngettext("I found **{n} promotion**.", "I found **{n} promotions**.", found.count)
    zone = context.store.zone
    for offer in found.offers:
        # Midnight reads as a day that is included.
        if offer.ends_at and offer.ends_at.astimezone(zone).time() == time():
            offer.ends_at -= timedelta(minutes=1)
    blocks = [_table(title, found, zone)] if found.offers and args.show else []
    return ToolResult(for_model(found, zone), text, blocks)


def _discount(offer: offers.OfferRow) -> str:
    if offer.discount_pct is not None:
        return f"{format_decimal(offer.discount_pct, locale=locale())}%"
    if offer.price_cents is not None:
        return _("Sale price of {price}", price=format_money(offer.price_cents))
    return format_money(offer.amount_cents) if offer.amount_cents else _("Free shipping")


def _table(title: str, found: offers.FoundOffers, zone: ZoneInfo) -> Table:
    return Table(
        title=listing_title(title, len(found.offers), found.count),
        columns=[Column(label=each) for each in (_("Name"), _("Discount"), _("State"), _("Ends"))],
        rows=[
            [
                offer.code or offer.name,
                _discount(offer),
                state_text(offer.state),
                time_text(offer.ends_at, zone),
            ]
            for offer in found.offers
        ],
    )

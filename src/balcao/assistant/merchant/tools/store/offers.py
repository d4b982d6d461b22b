from dataclasses import replace
from datetime import time, timedelta
from typing import Any, Literal
from zoneinfo import ZoneInfo

from babel.numbers import format_decimal
from pydantic import Field

from balcao.assistant.engine.tools import ToolResult, tool
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.store.arguments import Listing, Text
from balcao.assistant.merchant.tools.store.data_age import coverage_of, orders_age
from balcao.assistant.merchant.tools.store.listing import ListColumn, Listed, download_path
from balcao.assistant.merchant.tools.store.wording import for_model, state_text
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.selection import Conditions, check_names, offer_conditions
from balcao.commerce.models import Coupon, Promotion
from balcao.commerce.offers import OfferModel
from balcao.commerce.reports import offers
from balcao.commerce.reports.wording import time_text
from balcao.commerce.schemas import Selection
from balcao.core.db import TenantDb
from balcao.core.i18n import _, format_money, locale, ngettext


class OfferArguments(Listing):
    kind: Literal["promotion", "coupon"]
    text: Text | None = None
    """A code, or words of a name."""
    brand: Text | None = None
    """Leaves out store-wide and category offers."""
    state: offers.State | None = None
    price_above_cents: int | None = Field(default=None, ge=0, le=10**12)
    """Some product still costs more under it."""

    @property
    def model(self) -> OfferModel:
        return Coupon if self.kind == "coupon" else Promotion


@tool
async def find_offers(context: MerchantContext, args: OfferArguments) -> ToolResult:
    """Count and list promotions or coupons, with terms and state. One with no brand, category or \
listed products is store-wide. `stacks` is on top of promotions."""
    async with context.actor.read() as db:
        conditions = await _conditions(db, context, args)
        listed = _listed(db, context, args, conditions)
        by_state = await offers.count_by_state(db, args.model, conditions, context.started_at)
        page, count = await listed.rows.page(args.limit, args.offset), sum(by_state.values())
        data = {"count": count, "by_state": by_state, "offers": page}
        if args.model is Coupon:  # Its uses are counted from the orders.
            data |= orders_age(await coverage_of(db, context), "")
            text = ngettext("I found **{n} coupon**.", "I found **{n} coupons**.", count)
        else:
            text = ngettext("I found **{n} promotion**.", "I found **{n} promotions**.", count)
    path = download_path(context, "find_offers", args)
    blocks = [listed.table(page, count, args.offset, path)] if page and args.show else []
    return ToolResult(for_model(data, context.store.zone), text, blocks, raw=data)


async def listed_offers(
    db: TenantDb, context: MerchantContext, args: OfferArguments
) -> Listed[Any]:
    return _listed(db, context, args, await _conditions(db, context, args))


async def _conditions(db: TenantDb, context: MerchantContext, args: OfferArguments) -> Conditions:
    model, chosen = args.model, Selection(text=args.text, brand=args.brand)
    await check_names(db, model, chosen)
    conditions = await offer_conditions(db, model, chosen)
    if args.state:
        conditions.append(offers.state_of(model, context.started_at) == args.state)
    if args.price_above_cents is not None:
        dear = await offers.priced_above(db, model, conditions, args.price_above_cents)
        return [one_of(db, model.id, dear)]
    return conditions


def _listed(
    db: TenantDb, context: MerchantContext, args: OfferArguments, conditions: Conditions
) -> Listed[offers.OfferRow]:
    zone, rows = (
        context.store.zone,
        offers.list_offers(db, args.model, conditions, context.started_at),
    )

    async def read(found: Any) -> list[offers.OfferRow]:
        return [_with_last_minute(offer, zone) for offer in await rows.read(found)]

    columns = [
        ListColumn(_("Name"), lambda offer: offer.code or offer.name),
        ListColumn(_("Discount"), discount_text),
        ListColumn(_("State"), _state),
        ListColumn(_("Ends"), lambda offer: time_text(offer.ends_at, zone)),
    ]
    title = _("Coupons") if args.model is Coupon else _("Promotions")
    return Listed(title, replace(rows, read=read), columns)


def _with_last_minute(offer: offers.OfferRow, zone: ZoneInfo) -> offers.OfferRow:
    """An end at midnight would read as a day that is included."""
    if offer.ends_at and offer.ends_at.astimezone(zone).time() == time():
        offer.ends_at -= timedelta(minutes=1)
    return offer


def _state(offer: offers.OfferRow) -> str:
    return _("Not in the shop yet") if offer.not_in_shop_yet else state_text(offer.state)


def discount_text(offer: offers.OfferRow) -> str:
    if offer.discount_pct is not None:
        return f"{format_decimal(offer.discount_pct, locale=locale())}%"
    if offer.price_per_product:
        return _("A price for each product")
    if offer.price_cents is not None:
        return _("Sale price of {price}", price=format_money(offer.price_cents))
    return format_money(offer.amount_cents) if offer.amount_cents else _("Free shipping")

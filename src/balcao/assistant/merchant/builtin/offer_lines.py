"""The terms of a few promotions or coupons, in words."""

from collections.abc import Iterator, Sequence
from zoneinfo import ZoneInfo

from balcao.assistant.engine.plain_cells import plain
from balcao.assistant.merchant.tools.store.offers import discount_text
from balcao.assistant.merchant.tools.store.wording import state_text
from balcao.commerce.reports.offers import OfferRow
from balcao.commerce.reports.wording import time_text
from balcao.core.i18n import _, format_money, ngettext

_TOLD = 5


def offer_lines(offers: Sequence[OfferRow], zone: ZoneInfo) -> list[str]:
    """None for a longer list, which the table shows better."""
    lines = [
        f"- **{plain(offer.code or offer.name or '')}**: {', '.join(_terms(offer, zone))}."
        for offer in offers
    ]
    return ["\n".join(lines)] if 0 < len(lines) <= _TOLD else []


def _terms(offer: OfferRow, zone: ZoneInfo) -> Iterator[str]:
    listed = offer.listed_products
    reach = [
        offer.category,
        offer.brand,
        listed and ngettext("{n} product", "{n} products", listed),
    ]
    names = plain(" / ".join(str(each) for each in reach if each))
    where = _("on {products}", products=names) if names else _("in the whole store")
    yield f"{discount_text(offer)} {where}"
    if offer.state != "running":
        yield state_text(offer.state).lower()
    if offer.state == "scheduled":
        yield _("from {time}", time=time_text(offer.starts_at, zone))
    ends = time_text(offer.ends_at, zone)
    yield _("until {time}", time=ends) if offer.ends_at else _("with no end date")
    if offer.code is None:
        return
    least = offer.min_order_cents
    yield _("for orders from {amount}", amount=format_money(least)) if least else _("no minimum")
    if uses := offer.per_customer:
        yield ngettext("{n} use for each customer", "{n} uses for each customer", uses)
    yield _("on top of promotions") if offer.stacks else _("not on products that are on sale")
    yield _("public (agents offer it)") if offer.public else _("private (agents do not offer it)")
    if offer.times_used is not None:
        yield ngettext("used in {n} order", "used in {n} orders", offer.times_used)

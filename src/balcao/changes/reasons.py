"""Why an item is refused or warned about, in the reader's language."""

from collections.abc import Sequence
from decimal import Decimal

from sqlalchemy import select

from balcao.changes.models import Change, ChangeItem, Reason
from balcao.commerce.breaches import explain
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.models import Coupon, Promotion
from balcao.commerce.rules.amounts import format_percent
from balcao.core.db import TenantDb
from balcao.core.i18n import _, format_money


def reason_in_words(
    reason: Reason, rule: str, paid_cents: int | None = None, detail: str | None = None
) -> str:
    if rule and reason in ("rule", "unknown_cost"):
        return explain(rule, reason, paid_cents)
    return {
        "unknown_cost": _("Its cost is not known, so no price can be worked out from it."),
        "not_lower": _("The sale price would not be below its list price."),
        "no_limit": _("No rule limits its discount. Say how large the discount may be."),
        "not_positive": _("The price would be zero or less."),
        "too_high": _("The price would be too high to store."),
        "code_taken": _("An active coupon already has this code."),
        "unchanged": _("It is already like that."),
        "edited": _("It was edited in the meantime, and was left as it is."),
        "deleted": _("It was deleted in the meantime."),
        "shared_sale": _(
            "Its fixed sale price is shared with other products, or is one of several, so it "
            "cannot move. End that promotion, or change the list price alone."
        ),
        "untracked": _("Its stock is not counted, so there is nothing to add to."),
        "not_enough_stock": _("The stock would be below zero."),
        "sale_taken": _(
            "The platform holds one sale price for each product. End the other promotion first."
        ),
        "sale_not_lower": _(
            "The platform needs a sale price that is above zero and below the list price."
        ),
        "not_on_platform": _("This promotion does not exist on the platform. Create a new one."),
        "whole_product": _(
            "The platform can do this only to all of a product's variants, and one of them is "
            "left out or blocked."
        ),
        "stopped": _("The change was stopped before it was written."),
        "rejected": _("The platform refused it: {detail}", detail=detail),
        "not_kept": _("The platform answered with another value. Check it there."),
        "unreachable": _("The platform could not be written to. See the store's connection."),
        "unconfirmed": _("It was sent, but no answer came. Check it on the platform."),
    }[reason]


async def causes_of(db: TenantDb, change: Change, items: Sequence[ChangeItem]) -> dict[str, str]:
    """For each item that a rule blocks, the price that breaks it and the offers that give it."""
    blocked = [item for item in items if item.reason == "rule" and item.full_cents]
    if not blocked:
        return {}
    promotion_ids = {item.promotion_id or "" for item in blocked}
    coupon_ids = {item.coupon_id or "" for item in blocked}
    names = select(Promotion.id, Promotion.name).where(one_of(db, Promotion.id, promotion_ids))
    codes = select(Coupon.id, Coupon.code).where(one_of(db, Coupon.id, coupon_ids))
    own = {str(change.id): change.params.get("name") or change.params.get("code")}
    promotions = own | dict((await db.execute(names)).all())
    coupons = own | dict((await db.execute(codes)).all())
    return {
        item.id: _cause(
            item, promotions.get(item.promotion_id or ""), coupons.get(item.coupon_id or "")
        )
        for item in blocked
    }


def _cause(item: ChangeItem, promotion: str | None, coupon: str | None) -> str:
    paid, full = item.paid_cents or 0, item.full_cents or 0
    if paid >= full:
        return ""
    total = _(
        "{price}, which is {percent} off {full} in all.",
        price=format_money(paid),
        percent=format_percent(round(Decimal(full - paid) * 100 / full, 2)),
        full=format_money(full),
    )
    if promotion and coupon:
        return _(
            "With the coupon {code} on top of the promotion “{name}”, shoppers would pay {total}",
            code=coupon,
            name=promotion,
            total=total,
        )
    if coupon:
        return _("With the coupon {code}, shoppers would pay {total}", code=coupon, total=total)
    if promotion:
        return _(
            "With the promotion “{name}”, shoppers would pay {total}", name=promotion, total=total
        )
    return _("Shoppers would pay {total}", total=total)


def warning_of(item: ChangeItem) -> str | None:
    if item.recent_cents is None or item.reason:
        return None
    return _("It recently sold for {price}.", price=format_money(item.recent_cents))

"""Nuvemshop's coupons in our shape, and ours in its."""

from collections.abc import Mapping, Sequence
from datetime import datetime, time, timedelta
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

from balcao.changes.params import as_instant, day_or_time
from balcao.commerce.schemas import CouponIn
from balcao.connectors.interface import ListedCoupon, Page, Scope
from balcao.connectors.interface.values import Json, cents, money, reading, text
from balcao.core.i18n import _
from balcao.core.models import now


def refusal(params: Mapping[str, Any]) -> str | None:
    if not (params["code"].isascii() and params["code"].isalnum()):
        return _("A Nuvemshop coupon's code takes only digits and letters with no accents.")
    if Decimal(str(params.get("discount_pct", 0))) * 100 % 1:
        return _("A Nuvemshop coupon takes a percentage with at most two decimal places.")
    if params.get("free_shipping") and (params.get("discount_pct") or params.get("amount_cents")):
        return _("A Nuvemshop coupon gives either free shipping or a discount, not both.")
    # Parameters keep the offset of the store's time zone.
    moments = [datetime.fromisoformat(params[n]) for n in ("starts_at", "ends_at") if n in params]
    if any(moment > now() and moment.time() != time() for moment in moments):
        return _("A Nuvemshop coupon runs for whole days. Give its dates with no time.")
    return None


def coupon_page(rows: Sequence[Json], zone: ZoneInfo) -> Page:
    page = Page("coupon", [str(row["id"]) for row in rows])
    for row in rows:
        with reading(page, row["id"], row.get("code")):
            if not row.get("deleted_at"):
                page.coupons.append(coupon_of(row, zone))
    return page


def coupon_of(row: Json, zone: ZoneInfo) -> ListedCoupon:
    def moment(name: str, days_later: int) -> datetime | None:
        given = row.get(name)
        return as_instant(day_or_time(given), zone, days_later=days_later) if given else None

    coupon = CouponIn(
        id=row["id"],
        code=text(row["code"]),
        active=is_usable(row),
        discount_pct=Decimal(str(row["value"])) if row["type"] == "percentage" else None,
        amount_cents=cents(row["value"]) if row["type"] == "absolute" else None,
        free_shipping=row["type"] == "shipping",
        starts_at=moment("start_date", 0),
        ends_at=moment("end_date", 1),
        min_order_cents=cents(row.get("min_price")) or None,
        max_uses=row.get("max_uses") or None,
        per_customer=1 if row.get("first_consumer_purchase") else None,
        stacks=row.get("combines_with_other_discounts", True),
    )
    return ListedCoupon(coupon, Scope(_ids(row.get("products")), _ids(row.get("categories"))))


def is_usable(row: Json) -> bool:
    used_up = row.get("max_uses") and (row.get("used") or 0) >= row["max_uses"]
    return bool(row["valid"]) and not used_up


def _ids(things: Sequence[Any] | None) -> frozenset[str]:
    return frozenset(str(each["id"] if isinstance(each, dict) else each) for each in things or ())


def new_coupon(coupon: CouponIn, zone: ZoneInfo) -> Json:
    """Every default is spelled out: Nuvemshop's own is to apply on top of other discounts."""
    if coupon.discount_pct:
        discount = {"type": "percentage", "value": f"{coupon.discount_pct:.2f}"}
    elif coupon.amount_cents:
        discount = {"type": "absolute", "value": money(coupon.amount_cents)}
    else:
        discount = {"type": "shipping"}
    start, end = coupon.starts_at, coupon.ends_at
    last = end and end - timedelta(seconds=1)
    given = {
        "start_date": start and start > now() and start.astimezone(zone).date().isoformat(),
        "end_date": last and last.astimezone(zone).date().isoformat(),
        "min_price": coupon.min_order_cents and money(coupon.min_order_cents),
        "max_uses": coupon.max_uses,
    }
    return {
        "code": coupon.code,
        **discount,
        **{name: value for name, value in given.items() if value},
        "valid": True,
        "products": sorted(int(id) for id in coupon.product_ids or ()),
        "includes_shipping": False,
        "first_consumer_purchase": False,
        "combines_with_other_discounts": coupon.stacks,
    }

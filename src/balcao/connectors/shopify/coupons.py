"""Shopify's discount codes in our shape, and ours in its.

A code has no switch. Deactivating one overwrites its dates, and activating it removes its end. So
its dates are first saved in a tag, which marks it as switched off and is how they come back.
"""

import re
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from balcao.commerce.schemas import CouponIn
from balcao.connectors.interface import ListedCoupon, Page, Rejected, Scope
from balcao.connectors.interface.values import (
    Json,
    cents,
    instant,
    leave_out,
    money,
    readable,
    reading,
    text,
)
from balcao.connectors.shopify import queries
from balcao.connectors.shopify.client import Client, Mutation, gid, gids, id_of, next_cursor
from balcao.core.i18n import _
from balcao.core.models import now

_SHIPPING = "DiscountCodeFreeShipping"
_READABLE = ("DiscountCodeBasic", _SHIPPING)
#: With the start and any end, in seconds since 1970.
_SWITCHED_OFF = re.compile(r"balcao-off-([0-9]{1,11})(?:-([0-9]{1,11}))?")
#: An empty scope is the whole store, so a code whose products were all deleted names this instead.
_NOTHING = Scope(frozenset({"none"}))


def refusal(params: Mapping[str, Any]) -> str | None:
    if not params.get("stacks"):
        return _(
            "A Shopify coupon always applies on top of sale prices. Ask for one that adds to "
            "promotions."
        )
    if params.get("per_customer", 1) != 1:
        return _("A Shopify coupon can be limited only to one use for each customer.")
    if params.get("free_shipping") and (params.get("discount_pct") or params.get("amount_cents")):
        return _("A Shopify coupon gives either free shipping or a discount, not both.")
    return None


def coupon_page(rows: Sequence[Json]) -> Page:
    page = Page("coupon", [id_of(row) for row in rows])
    for row in rows:
        if "codes" in (discount := row["discount"]):
            code = next((each["code"] for each in discount["codes"]["nodes"]), "")
            if discount["__typename"] not in _READABLE:
                leave_out(page, id_of(row), code, "unreadable")
                continue
            with reading(page, id_of(row), code):
                page.coupons.append(coupon_of(row))
    return page


def coupon_of(row: Json) -> ListedCoupon:
    discount = row["discount"]
    gets, saved = discount.get("customerGets") or {}, _saved_dates(discount)
    value, most = gets.get("value") or {}, discount["usageLimit"]
    minimum = (discount["minimumRequirement"] or {}).get("greaterThanOrEqualToSubtotal") or {}
    starts_at, ends_at = saved or (instant(discount["startsAt"]), instant(discount["endsAt"]))
    share = value.get("percentage")
    coupon = CouponIn(
        id=id_of(row),
        code=text(discount["codes"]["nodes"][0]["code"]),
        active=not saved and not (most and discount["asyncUsageCount"] >= most),
        discount_pct=round(Decimal(str(share)) * 100, 4) if share else None,
        amount_cents=cents(value["amount"]["amount"]) if "amount" in value else None,
        free_shipping=discount["__typename"] == _SHIPPING,
        # One that was deactivated before its start has the same start and end.
        starts_at=None if starts_at and ends_at and starts_at >= ends_at else starts_at,
        ends_at=ends_at,
        min_order_cents=cents(minimum.get("amount")) or None,
        max_uses=most or None,
        per_customer=1 if discount["appliesOncePerCustomer"] else None,
        stacks=True,
    )
    return ListedCoupon(coupon, _scope(gets.get("items") or {}))


def _scope(items: Json) -> Scope:
    """A list that is too long to read counts as the whole store, which hides no breach."""
    if not items or any(map(next_cursor, items.values())):
        return Scope()
    ids = {name: frozenset(map(id_of, page["nodes"])) for name, page in items.items()}
    collections = ids.pop("collections", frozenset())
    scope = Scope(frozenset().union(*ids.values()), collections)
    return scope if any(scope) else _NOTHING


def _saved_dates(discount: Json) -> tuple[datetime | None, datetime | None] | None:
    """Nothing unless it is switched off. A person may have activated it and left the tag."""
    tag = next(filter(None, map(_SWITCHED_OFF.fullmatch, discount["tags"])), None)
    if not tag or discount["status"] != "EXPIRED":
        return None
    start, end = (datetime.fromtimestamp(int(each), UTC) if each else None for each in tag.groups())
    return start, end


def _iso(moment: datetime | None) -> str | None:
    return moment.astimezone(UTC).isoformat(timespec="seconds") if moment else None


def _mark(coupon: CouponIn) -> str:
    return f"balcao-{coupon.id.replace('-', '')}"


async def _write(api: Client, mutation: Mutation, *values: object) -> Json | Rejected:
    (reply,) = await api.mutate(mutation, [dict(zip(mutation.arguments, values, strict=True))])
    return reply if isinstance(reply, Rejected) else readable(lambda it: dict(it["coupon"]), reply)


async def add(api: Client, coupon: CouponIn) -> ListedCoupon | Rejected:
    """It combines with no other code or automatic discount, since the rules count none."""
    terms: Json = {
        "title": coupon.code,
        "code": coupon.code,
        "tags": [_mark(coupon)],
        "context": {"all": "ALL"},
        "startsAt": _iso(coupon.starts_at or now()),
        "endsAt": _iso(coupon.ends_at),
        "usageLimit": coupon.max_uses,
        "appliesOncePerCustomer": coupon.per_customer == 1,
        "combinesWith": {f"{it}Discounts": False for it in ("order", "product", "shipping")},
    }
    if minimum := coupon.min_order_cents:
        terms["minimumRequirement"] = {"subtotal": {"greaterThanOrEqualToSubtotal": money(minimum)}}
    if coupon.free_shipping:
        terms["destination"] = {"all": True}
    else:
        terms["customerGets"] = {"value": _value(coupon), "items": await _items(api, coupon)}
    made = await _write(api, queries.CREATE_COUPON[coupon.free_shipping], terms)
    if isinstance(made, Rejected):  # A request that timed out may have ended only now.
        return await find(api, coupon) or made
    return readable(coupon_of, made)


def _value(coupon: CouponIn) -> Json:
    if coupon.discount_pct:
        return {"percentage": float(coupon.discount_pct / 100)}
    amount = money(coupon.amount_cents or 0)
    return {"discountAmount": {"amount": amount, "appliesOnEachItem": False}}


async def _items(api: Client, coupon: CouponIn) -> Json:
    if coupon.product_ids is None:
        return {"all": True}
    found = await api.nodes(queries.PRODUCT_IDS, gids("Product", coupon.product_ids))
    products = {readable(id_of, row) for row in found}
    variants = gids("ProductVariant", set(coupon.product_ids) - products)
    return {
        "products": {"productsToAdd": gids("Product", products), "productVariantsToAdd": variants}
    }


async def find(api: Client, coupon: CouponIn) -> ListedCoupon | None:
    def ours(data: Json) -> ListedCoupon | None:
        row = data["coupon"]
        return coupon_of(row) if row and _mark(coupon) in row["discount"].get("tags", ()) else None

    return readable(ours, await api.query(queries.COUPON_BY_CODE, code=coupon.code))


async def switch(api: Client, ids: Sequence[str], active: bool) -> dict[str, bool | Rejected]:
    results: dict[str, bool | Rejected] = dict.fromkeys(ids, Rejected("", is_gone=True))
    for row in await api.nodes(queries.COUPONS_BY_ID, gids("DiscountCodeNode", ids)):
        coupon, tags = readable(coupon_of, row).coupon, row["discount"]["tags"]
        tags = [tag for tag in tags if not _SWITCHED_OFF.fullmatch(tag)]
        id, start = gid("DiscountCodeNode", coupon.id), coupon.starts_at or coupon.ends_at
        if active:
            terms = {"tags": tags, "startsAt": _iso(start), "endsAt": _iso(coupon.ends_at)}
        else:
            dates = "".join(f"-{int(at.timestamp())}" for at in (start, coupon.ends_at) if at)
            terms = {"tags": [*tags, f"balcao-off{dates}"]}
        reply = await _write(api, queries.UPDATE_COUPON[coupon.free_shipping], terms, id)
        if not (active or isinstance(reply, Rejected)) and row["discount"]["status"] != "EXPIRED":
            reply = await _write(api, queries.DEACTIVATE_COUPON, id)
        results[coupon.id] = (
            reply if isinstance(reply, Rejected) else readable(coupon_of, reply).coupon.active
        )
    return results

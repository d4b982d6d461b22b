"""Nuvemshop's orders in our shape."""

import asyncio
from collections.abc import Sequence
from typing import Any

from balcao.commerce.schemas import Buyer, OrderIn, OrderItemIn, Shipment
from balcao.connectors.interface import Page, PlatformError
from balcao.connectors.interface.values import (
    CURRENCY,
    Json,
    cents,
    instant,
    leave_out,
    link,
    payment_method,
    readable,
    reading,
    text,
)
from balcao.connectors.nuvemshop.catalogue import in_portuguese
from balcao.connectors.nuvemshop.client import Client

#: Without it, an order names its parcels only by their ids.
WITH_PARCELS: Json = {"aggregates": "fulfillment_orders"}

_STATUSES = {"closed": "completed", "cancelled": "cancelled"}
#: Any other, such as `authorized` or `partially_paid`, is still to be paid.
_PAYMENTS = {
    **dict.fromkeys(("paid", "partially_refunded"), "paid"),
    **dict.fromkeys(("refunded", "chargeback"), "refunded"),
    **dict.fromkeys(("abandoned", "expired"), "expired"),
    "voided": "failed",
}
_FULFILMENTS = {
    **dict.fromkeys(("shipped", "fulfilled", "partially_fulfilled"), "shipped"),
    "delivered": "delivered",
}
_CHANNELS = {"store": "site", "mobile": "site", "meli": "Mercado Livre", "form": "admin"}


async def order_page(api: Client, rows: Sequence[Json]) -> Page:
    """A few orders need a request of their own, for what a list does not say."""
    refunds = {}
    for row in rows:
        parcels = row.get("fulfillments")
        is_expanded = isinstance(parcels, list) and all(isinstance(p, dict) for p in parcels)
        if row.get("shipping_status") in _FULFILMENTS and not is_expanded:
            row["fulfillments"] = await _extra(api, f"orders/{row['id']}/fulfillment-orders")
        if row.get("payment_status") == "partially_refunded":
            refunds[row["id"]] = await _refunded(api, row["id"])
    return await asyncio.to_thread(_page, rows, refunds)


async def _extra(api: Client, path: str) -> Any:
    """An order is still worth having when the app may not read this part of it."""
    try:
        return await api.find(path) or []
    except PlatformError as error:
        if error.code != "no_permission" and error.detail != "404":
            raise
        return []


async def _refunded(api: Client, id: int) -> int:
    """The order's own history misses a refund that was made at the gateway."""
    changes = readable(
        lambda history: [cents(entry.get("total_paid_diff")) for entry in history],
        await _extra(api, f"orders/{id}/history/values"),
    )
    return -sum(min(0, each) for each in changes) or readable(
        lambda found: sum(
            cents((each.get("refunded_amount") or {}).get("value")) for each in found
        ),
        await _extra(api, f"orders/{id}/transactions"),
    )


def _page(rows: Sequence[Json], refunds: dict[int, int]) -> Page:
    page = Page("order", [str(row["id"]) for row in rows])
    for row in rows:
        with reading(page, row["id"], row.get("number")):
            if (row.get("currency") or CURRENCY) == CURRENCY:
                page.orders.append(_order(row, refunds.get(row["id"], 0)))
            else:
                leave_out(page, row["id"], row["number"], "foreign_currency")
    return page


def _order(row: Json, refunded: int) -> OrderIn:
    subtotal, discount = cents(row["subtotal"]), cents(row["discount"])
    summed = subtotal - discount + cents(row.get("shipping_cost_customer"))
    total = cents(row["total"]) if "total" in row else summed
    customer, origin = row.get("customer") or {}, text(row.get("storefront"))
    method = (row.get("payment_details") or {}).get("method")
    return OrderIn.model_validate(
        {
            "id": row["id"],
            "number": text(row["number"]),
            "status": _STATUSES.get(row["status"], "open"),
            "placed_at": instant(row["created_at"]),
            "payment_method": payment_method(method, row.get("gateway_name")),
            "payment_status": _PAYMENTS.get(row["payment_status"], "pending"),
            "paid_at": instant(row.get("paid_at")),
            "region": text((row.get("shipping_address") or {}).get("province")) or None,
            "coupon_code": next((text(each["code"]) for each in row.get("coupon") or ()), None),
            "subtotal_cents": subtotal,
            "discount_cents": discount,
            # A list of orders does not give what each parcel cost.
            "shipping_cents": max(0, total - subtotal + discount),
            "total_cents": total,
            "refunded_cents": min(refunded, total),
            "channel": _CHANNELS.get(origin, origin),
            "buyer": Buyer(
                email=text(row.get("contact_email") or customer.get("email"), 320),
                phone=text(row.get("contact_phone") or customer.get("phone")),
                document=text(row.get("contact_identification") or customer.get("identification")),
            ),
            "items": [_item(line) for line in row["products"] if int(line["quantity"]) > 0],
        }
        | _delivery(row)
    )


def _delivery(row: Json) -> Json:
    parcels = [each for each in row.get("fulfillments") or () if isinstance(each, dict)]
    shipments, estimates = [], []
    for parcel in parcels:
        tracking, shipping = parcel.get("tracking_info") or {}, parcel.get("shipping") or {}
        if code := text(tracking.get("code")):
            carrier = text((shipping.get("carrier") or {}).get("name")) or None
            shipments.append(Shipment(code=code, carrier=carrier, url=link(tracking.get("url"))))
        updates = [
            each.get("estimated_delivery_at") for each in parcel.get("tracking_events") or ()
        ]
        estimates += [*filter(None, [shipping.get("max_delivery_date"), *updates])][-1:]
    # Orders from before there were parcels have one code of their own.
    if not shipments and (code := text(row.get("shipping_tracking_number"))):
        carrier = text(row.get("shipping_carrier_name")) or None
        url = link(row.get("shipping_tracking_url"))
        shipments.append(Shipment(code=code, carrier=carrier, url=url))
    delivery: Json = {
        "fulfilment_status": _FULFILMENTS.get(row.get("shipping_status", ""), "unfulfilled"),
        "shipped_at": instant(row.get("shipped_at")),
        "estimated_delivery_at": max(filter(None, map(instant, estimates)), default=None),
        "shipments": shipments[:100],
    }
    if parcels and all(each.get("status") == "DELIVERED" for each in parcels):
        times = filter(None, (instant(each.get("fulfilled_at")) for each in parcels))
        delivery |= {"fulfilment_status": "delivered", "delivered_at": max(times, default=None)}
    return delivery


def _item(line: Json) -> OrderItemIn:
    return OrderItemIn(
        product_id=line.get("variant_id") or None,
        sku=text(line.get("sku")) or None,
        name=text(in_portuguese(line.get("name")), 500),
        quantity=int(line["quantity"]),
        price_cents=cents(line["price"]),
        cost_cents=cents(line.get("cost")) or None,
    )

"""Shopify's orders in our shape."""

import asyncio
from collections.abc import Sequence

from balcao.commerce.schemas import MAX_SHIPMENTS, Buyer, OrderIn, OrderItemIn, Shipment
from balcao.connectors.interface import Page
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
from balcao.connectors.shopify import queries
from balcao.connectors.shopify.client import Client, id_of

#: Any other, such as `AUTHORIZED` or `PARTIALLY_PAID`, is still to be paid.
_PAYMENTS = {
    **dict.fromkeys(("PAID", "PARTIALLY_REFUNDED"), "paid"),
    "REFUNDED": "refunded",
    "EXPIRED": "expired",
    "VOIDED": "failed",
}
_CHANNELS = {"web": "site", "pos": "pos", "shopify_draft_order": "admin"}


async def order_page(api: Client, rows: Sequence[Json]) -> Page:
    for row in rows:
        await api.complete(row, "lineItems", queries.MORE_LINES)
    return await asyncio.to_thread(readable, _page, rows)


def _page(rows: Sequence[Json]) -> Page:
    page = Page("order", [id_of(row) for row in rows])
    for row in rows:
        with reading(page, id_of(row), row.get("name")):
            if row["currencyCode"] != CURRENCY:
                leave_out(page, id_of(row), row["name"], "foreign_currency")
            elif not row["test"]:
                page.orders.append(_order(row))
    return page


def _amount(both_currencies: Json | None) -> int:
    """In the store's currency, whichever the buyer paid in."""
    return cents(both_currencies["shopMoney"]["amount"]) if both_currencies else 0


def _order(row: Json) -> OrderIn:
    """The subtotal is left to be the items' sum, since Shopify's has the discount taken off."""
    total, address = _amount(row["totalPriceSet"]), row["shippingAddress"] or {}
    payment, source = _PAYMENTS.get(row["displayFinancialStatus"], "pending"), row["sourceName"]
    payments = [
        instant(each["processedAt"])
        for each in row["transactions"]
        if each["status"] == "SUCCESS" and each["kind"] in ("SALE", "CAPTURE")
    ]
    is_paid = payment in ("paid", "refunded")
    app = (row["attribution"] or {}).get("displayName")
    documents = (each["value"] for each in row["localizedFields"]["nodes"])
    return OrderIn.model_validate(
        {
            "id": id_of(row),
            "number": text(row["name"]),
            "status": "cancelled"
            if row["cancelledAt"]
            else "completed"
            if row["closed"]
            else "open",
            "placed_at": instant(row["processedAt"]),
            "payment_method": payment_method(*reversed(row["paymentGatewayNames"])),
            "payment_status": payment,
            "paid_at": max(filter(None, payments), default=None) if is_paid else None,
            "region": text(address.get("provinceCode")) or None,
            "coupon_code": text(row["discountCode"]) or None,
            "discount_cents": _amount(row["totalDiscountsSet"]),
            "shipping_cents": _amount(row["totalShippingPriceSet"]),
            "total_cents": total,
            "refunded_cents": min(_amount(row["totalRefundedSet"]), total),
            "channel": _CHANNELS.get(source) or text(app or source),
            "buyer": Buyer(
                email=text(row["email"], 320),
                phone=text(row["phone"] or address.get("phone")),
                document=text(next(documents, None)),
            ),
            "items": [_item(line) for line in row["lineItems"]["nodes"] if line["quantity"] > 0],
        }
        | _delivery(row)
    )


def _delivery(row: Json) -> Json:
    parcels = [each for each in row["fulfillments"] if each["status"] == "SUCCESS"]
    sent, arrived, expected = (
        [moment for each in parcels if (moment := instant(each[name]))]
        for name in ("createdAt", "deliveredAt", "estimatedDeliveryAt")
    )
    shipments = [
        Shipment(code=code, carrier=text(each["company"]) or None, url=link(each["url"]))
        for parcel in parcels
        for each in parcel["trackingInfo"]
        if (code := text(each["number"]))
    ]
    delivery: Json = {
        "fulfilment_status": "shipped" if parcels else "unfulfilled",
        "shipped_at": min(sent, default=None),
        "estimated_delivery_at": max(expected, default=None),
        "shipments": shipments[:MAX_SHIPMENTS],
    }
    state = row["displayFulfillmentStatus"]
    all_arrived = state == "FULFILLED" and arrived and len(arrived) == len(parcels)
    if all_arrived or state == "FULFILLMENT_NOT_REQUIRED":
        delivery |= {"fulfilment_status": "delivered", "delivered_at": max(arrived, default=None)}
    return delivery


def _item(line: Json) -> OrderItemIn:
    return OrderItemIn(
        product_id=id_of(line["variant"]) if line["variant"] else None,
        sku=text(line["sku"]) or None,
        name=text(line["name"], 500),
        quantity=line["quantity"],
        price_cents=_amount(line["originalUnitPriceSet"]),
    )

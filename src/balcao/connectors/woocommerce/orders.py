"""WooCommerce's orders in our shape."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from balcao.commerce.schemas import Buyer, OrderIn, OrderItemIn, Shipment
from balcao.connectors.interface import Page
from balcao.connectors.interface.values import (
    CURRENCY,
    Json,
    cents,
    instant,
    leave_out,
    link,
    payment_method,
    reading,
    text,
)

#: The buyer's name and street are not asked for. Plugins keep a CPF and tracking in `meta_data`.
ORDER_FIELDS = (
    "id,number,status,currency,created_via,date_created_gmt,date_paid_gmt,date_completed_gmt,"
    "payment_method,payment_method_title,shipping.state,billing.state,billing.email,billing.phone,"
    "discount_total,shipping_total,total,coupon_lines,fee_lines,refunds,line_items,meta_data"
)

_SHIPPED = {"payment_status": "paid", "fulfilment_status": "shipped"}
_DELIVERED = {"status": "completed", "payment_status": "paid", "fulfilment_status": "delivered"}
#: In any other status an order is open, and paid if it has a date of payment.
_STATES: dict[str, dict[str, Any]] = {
    "completed": _SHIPPED | {"status": "completed"},
    "cancelled": {"status": "cancelled"},
    "failed": {"status": "cancelled", "payment_status": "failed"},
    "refunded": {"status": "cancelled", "payment_status": "refunded"},
    # Added by shipping plugins.
    **dict.fromkeys(("shipped", "partial-shipped", "enviado"), _SHIPPED),
    **dict.fromkeys(("in-transit", "em-transito", "waiting-pickup"), _SHIPPED),
    **dict.fromkeys(("delivered", "entregue"), _DELIVERED),
    **dict.fromkeys(("returning", "returned"), _SHIPPED | {"fulfilment_status": "returned"}),
}
_NOT_PLACED = ("checkout-draft", "auto-draft", "trash")
#: The classic checkout and the one made of blocks.
_CHECKOUTS = ("checkout", "store-api")


def order_page(rows: Sequence[Json]) -> Page:
    page = Page("order", [str(row["id"]) for row in rows])
    for row in rows:
        with reading(page, row["id"], row.get("number")):
            if row["status"] in _NOT_PLACED:
                continue
            if (row.get("currency") or CURRENCY) == CURRENCY:
                page.orders.append(_order(row))
            else:
                leave_out(page, row["id"], row["number"], "foreign_currency")
    return page


def _order(row: Json) -> OrderIn:
    lines = [line for line in row["line_items"] if line["quantity"] > 0]
    meta = {each["key"]: each["value"] for each in row.get("meta_data") or ()}
    # A gateway gives its discount, as for Pix, as a fee below zero.
    rebates = sum(max(0, -cents(fee["total"])) for fee in row.get("fee_lines") or ())
    refunded = sum(abs(cents(refund["total"])) for refund in row.get("refunds") or ())
    total, origin = cents(row["total"]), text(row.get("created_via"))
    return OrderIn.model_validate(
        {
            "id": row["id"],
            "number": text(row["number"]),
            "placed_at": instant(row["date_created_gmt"]),
            "payment_method": payment_method(row["payment_method"], row["payment_method_title"]),
            "paid_at": instant(row["date_paid_gmt"]),
            "shipped_at": instant(row["date_completed_gmt"]),
            "region": text(row["shipping"]["state"] or row["billing"]["state"]) or None,
            "coupon_code": next((text(line["code"]) for line in row["coupon_lines"]), None),
            "subtotal_cents": sum(cents(line["subtotal"]) for line in lines),
            "discount_cents": cents(row["discount_total"]) + rebates,
            "shipping_cents": cents(row["shipping_total"]),
            "total_cents": total,
            "refunded_cents": total if row["status"] == "refunded" else min(refunded, total),
            "channel": "site" if origin in _CHECKOUTS else origin,
            "shipments": _shipments(meta)[:100],
            "buyer": Buyer(
                email=text(row["billing"].get("email"), 320),
                phone=text(row["billing"].get("phone") or meta.get("_billing_cellphone")),
                document=text(meta.get("_billing_cpf") or meta.get("_billing_cnpj")),
            ),
            "items": list(map(_item, lines)),
        }
        | _STATES.get(row["status"], {})
    )


def _shipments(meta: Json) -> list[Shipment]:
    """As the Correios plugins and WooCommerce's Shipment Tracking keep them."""
    codes = meta.get("_correios_tracking_code") or ""
    found = [
        Shipment(code=text(code), carrier="Correios")
        for code in (codes if isinstance(codes, list) else str(codes).split(","))
        if text(code)
    ]
    for item in meta.get("_wc_shipment_tracking_items") or ():
        if isinstance(item, dict) and (code := text(item.get("tracking_number"))):
            carrier = text(item.get("custom_tracking_provider") or item.get("tracking_provider"))
            url = link(item.get("custom_tracking_link"))
            found.append(Shipment(code=code, carrier=carrier or None, url=url))
    return found


def _item(line: Json) -> OrderItemIn:
    quantity = max(1, round(line["quantity"]))  # Goods sold by weight come in fractions.
    cost = Decimal(str((line.get("cost_of_goods_sold") or {}).get("value") or 0))
    return OrderItemIn(
        product_id=line["variation_id"] or line["product_id"] or None,
        sku=text(line["sku"]) or None,
        name=text(line["name"], 500),
        quantity=quantity,
        price_cents=cents(Decimal(line["subtotal"]) / quantity),
        cost_cents=cents(cost / quantity) or None,
    )

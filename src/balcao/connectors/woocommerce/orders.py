"""WooCommerce's orders in our shape."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from balcao.commerce.models import PaymentMethod
from balcao.commerce.schemas import OrderIn, OrderItemIn
from balcao.connectors.interface import Page
from balcao.connectors.woocommerce.catalogue import cents, instant, reading, text
from balcao.connectors.woocommerce.client import Json
from balcao.text.folding import fold

#: Of the buyer, only the state is asked for.
ORDER_FIELDS = (
    "id,number,status,date_created_gmt,date_paid_gmt,date_completed_gmt,payment_method,"
    "payment_method_title,shipping.state,billing.state,discount_total,shipping_total,total,"
    "coupon_lines,line_items"
)

#: Each gateway plugin names its own methods. The first word found wins.
_METHODS: dict[PaymentMethod, tuple[str, ...]] = {
    "pix": ("pix",),
    "boleto": ("boleto", "ticket", "billet"),
    "debit_card": ("debit",),
    "credit_card": ("credit", "cartao", "card"),
}
_SHIPPED = {"payment_status": "paid", "fulfilment_status": "shipped"}
_DELIVERED = {"status": "completed", "payment_status": "paid", "fulfilment_status": "delivered"}
#: In any other status an order is open, and paid if it has a date of payment.
_STATES: dict[str, dict[str, Any]] = {
    "completed": _SHIPPED | {"status": "completed"},
    "cancelled": {"status": "cancelled"},
    "failed": {"status": "cancelled", "payment_status": "failed"},
    "refunded": {"status": "cancelled", "payment_status": "refunded"},
    # Added by shipping plugins.
    "shipped": _SHIPPED,
    "enviado": _SHIPPED,
    "delivered": _DELIVERED,
    "entregue": _DELIVERED,
}
_NOT_PLACED = ("checkout-draft", "auto-draft", "trash")


def order_page(rows: Sequence[Json]) -> Page:
    page = Page("order", [str(row["id"]) for row in rows])
    for row in rows:
        with reading(page, row, row.get("number")):
            if row["status"] not in _NOT_PLACED:
                page.orders.append(_order(row))
    return page


def _order(row: Json) -> OrderIn:
    lines = [line for line in row["line_items"] if line["quantity"] > 0]
    return OrderIn.model_validate(
        {
            "id": row["id"],
            "number": text(row["number"]),
            "placed_at": instant(row["date_created_gmt"]),
            "payment_method": _method(row),
            "paid_at": instant(row["date_paid_gmt"]),
            "shipped_at": instant(row["date_completed_gmt"]),
            "region": text(row["shipping"]["state"] or row["billing"]["state"]) or None,
            "coupon_code": next((text(line["code"]) for line in row["coupon_lines"]), None),
            "subtotal_cents": sum(cents(line["subtotal"]) for line in lines),
            "discount_cents": cents(row["discount_total"]),
            "shipping_cents": cents(row["shipping_total"]),
            "total_cents": cents(row["total"]),
            "items": list(map(_item, lines)),
        }
        | _STATES.get(row["status"], {})
    )


def _item(line: Json) -> OrderItemIn:
    quantity = max(1, round(line["quantity"]))  # Goods sold by weight come in fractions.
    return OrderItemIn(
        product_id=line["variation_id"] or line["product_id"] or None,
        sku=text(line["sku"]) or None,
        name=text(line["name"], 500),
        quantity=quantity,
        price_cents=cents(Decimal(line["subtotal"]) / quantity),
    )


def _method(row: Json) -> PaymentMethod | None:
    names = [fold(text(row[field])) for field in ("payment_method", "payment_method_title")]
    for name in names:
        for method, words in _METHODS.items():
            if any(word in name for word in words):
                return method
    return "other" if any(names) else None

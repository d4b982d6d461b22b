"""The fields that a column may hold and the words that a status may be, as merchants read them."""

from balcao.connectors.files.layouts import Kind
from balcao.core.i18n import _

#: The fields that hold words, each with its list in `words.yaml`.
WORD_LISTS = {
    "status": "status",
    "payment_status": "payment_status",
    "fulfilment_status": "fulfilment_status",
    "active": "active",
    "published": "active",
    "visibility": "active",
    "in_stock": "in_stock",
}


def field_labels(kind: Kind) -> dict[str, str]:
    """What a merchant may say that a column is."""
    if kind == "products":
        return {
            "id": _("ID"),
            "sku": _("SKU"),
            "name": _("Name"),
            "price": _("Price"),
            "sale_price": _("Sale price"),
            "cost": _("Cost"),
            "stock": _("Stock"),
            "in_stock": _("Availability"),
            "active": _("Active"),
            "brand": _("Brand"),
            "categories": _("Category"),
            "supplier": _("Supplier"),
            "barcode": _("Barcode"),
            "description": _("Description"),
            "tags": _("Tags"),
            "image": _("Image link"),
            "link": _("Product link"),
        }
    return {
        "number": _("Order number"),
        "placed_at": _("Order date"),
        "status": _("Order status"),
        "total": _("Order total"),
        "subtotal": _("Subtotal"),
        "discount": _("Discount"),
        "shipping": _("Shipping charge"),
        "charges": _("Other charges"),
        "refunded": _("Amount refunded"),
        "name": _("Item's name"),
        "sku": _("Item's SKU"),
        "quantity": _("Quantity"),
        "price": _("Unit price"),
        "line_total": _("Item's total"),
        "item_discount": _("Item's discount"),
        "item_cost": _("Unit cost"),
        "payment_method": _("Payment method"),
        "payment_status": _("Payment status"),
        "payment_due_at": _("Due date"),
        "paid_at": _("Payment date"),
        "fulfilment_status": _("Shipping status"),
        "shipped_at": _("Shipping date"),
        "estimated_delivery_at": _("Estimated delivery"),
        "delivered_at": _("Delivery date"),
        "cancelled_at": _("Cancellation date"),
        "tracking_code": _("Tracking code"),
        "tracking_url": _("Tracking link"),
        "carrier": _("Carrier"),
        "region": _("Delivery state"),
        "coupon_code": _("Coupon"),
        "channel": _("Sales channel"),
        "currency": _("Currency"),
        "email": _("Buyer's e-mail"),
        "phone": _("Buyer's phone"),
        "document": _("Buyer's CPF or CNPJ"),
    }


def word_labels(field: str) -> dict[str, str]:
    """One known word for each thing that a word in this field may mean."""
    payment = {
        "pending": _("awaiting payment"),
        "paid": _("paid"),
        "expired": _("expired"),
        "failed": _("declined"),
        "refunded": _("refunded"),
    }
    shipping = {"shipped": _("shipped"), "delivered": _("delivered"), "returned": _("returned")}
    return {
        "status": payment | shipping | {"cancelled": _("cancelled")},
        "payment_status": payment,
        "fulfilment_status": {"unfulfilled": _("not shipped")} | shipping,
    }.get(field, {"yes": _("yes"), "no": _("no")})

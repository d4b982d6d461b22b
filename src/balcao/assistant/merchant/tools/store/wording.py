"""Figures as people and models read them."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from balcao.core.i18n import _, format_money


def for_model(value: Any, zone: ZoneInfo) -> Any:
    """A result with money written out and times on the store's clock, so nothing is converted."""
    if isinstance(value, BaseModel):
        value = value.model_dump()
    if isinstance(value, list):
        return [for_model(item, zone) for item in value]
    if isinstance(value, datetime):
        return f"{value.astimezone(zone):%Y-%m-%d %H:%M}"
    if not isinstance(value, dict):
        return value
    return {
        name.removesuffix("_cents"): format_money(item)
        if name.endswith("_cents") and isinstance(item, int)
        else for_model(item, zone)
        for name, item in value.items()
        if item is not None
    }


def state_text(code: str | None) -> str:
    """The name of a payment method, or of a state of an order or offer."""
    return {
        "pix": "Pix",
        "boleto": "Boleto",
        "credit_card": _("Credit card"),
        "debit_card": _("Debit card"),
        "voucher": _("Voucher"),
        "other": _("Other"),
        "pending": _("Awaiting payment"),
        "paid": _("Paid"),
        "expired": _("Past its date"),
        "failed": _("Declined"),
        "refunded": _("Refunded"),
        "unfulfilled": _("Not shipped"),
        "shipped": _("Shipped"),
        "delivered": _("Delivered"),
        "returned": _("Returned"),
        "cancelled": _("Order cancelled"),
        "running": _("In effect"),
        "scheduled": _("Yet to start"),
        "switched_off": _("Switched off"),
    }.get(code or "", "—")

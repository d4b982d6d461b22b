"""Puts the figure that was asked for before a tool's own summary."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from balcao.assistant.engine.plain_cells import plain
from balcao.assistant.engine.tools import ToolResult
from balcao.assistant.merchant.builtin.offer_lines import offer_lines
from balcao.assistant.merchant.builtin.product_lines import product_lines
from balcao.assistant.merchant.builtin.sales_lines import sales_lines
from balcao.assistant.merchant.tools.store.wording import state_text
from balcao.assistant.understanding.plans import Step
from balcao.commerce.reports.wording import time_text
from balcao.core.i18n import _, ngettext

Row = Mapping[str, Any]


def headline(step: Step, about: Row, result: ToolResult, zone: ZoneInfo) -> str:
    data = result.data
    if step.tool == "change_history":
        return _changes(data["changes"], zone)
    if step.tool == "sales_report" and "totals" in data:
        return "\n\n".join([*sales_lines(step.arguments, about, result), result.text])
    if step.tool == "find_products" and "models" in about and "group_count" in data:
        models = ngettext("I found **{n} model**.", "I found **{n} models**.", data["group_count"])
        variants = _("Variants in all: {n}.", n=data["count"])
        return f"{models} {variants} {result.notice}".strip()
    if step.tool == "find_products" and data["count"]:
        return " ".join([result.text, *product_lines(step, about, result.raw)])
    if step.tool == "find_offers":
        return "\n\n".join([result.text, *offer_lines(result.raw["offers"], zone)])
    if step.tool == "find_orders":
        return _orders(step.arguments, about, result, zone)
    return result.text


def _orders(arguments: Row, about: Row, result: ToolResult, zone: ZoneInfo) -> str:
    orders = result.data.get("orders", [])
    if not orders:
        return _("I have no such order on record.")
    first, day = orders[0], time_text(result.raw["orders"][0]["placed_at"], zone)
    if "items" in first:
        names = (plain(item.get("name") or item.get("sku", "")) for item in first["items"])
        lines = (
            f"- {i['quantity']} x {name}" for i, name in zip(first["items"], names, strict=True)
        )
        return "\n".join([_order(first, day), "", *lines, "", result.notice or ""]).strip()
    if about.keys() & {"largest", "smallest", "oldest", "latest", "order_list"}:
        return _(
            "First on the list is order **{number}**, of {total}, placed on {day}.",
            number=plain(first["number"]),
            total=first["total"],
            day=day,
        )
    return result.text


def _order(order: Row, day: str | None) -> str:
    states = [order["payment_status"], order["fulfilment_status"]]
    if order["status"] == "cancelled":
        states = ["cancelled", *(each for each in states if each == "refunded")]
    text = _(
        "Order **{number}**, of {total}: {states}.",
        number=plain(order["number"]),
        total=order["total"],
        states=", ".join(state_text(state).lower() for state in states),
    )
    codes = ", ".join(plain(shipment["code"]) for shipment in order.get("shipments", ()))
    method, region = order.get("payment_method"), order.get("region")
    channel, coupon = order.get("channel"), order.get("coupon_code")
    details = [
        _("Placed on {day}.", day=day),
        channel and _("Channel: {channel}.", channel=plain(channel)),
        method and _("Payment: {method}.", method=state_text(method)),
        region and _("Ships to {state}.", state=plain(region)),
        _("Freight: {amount}.", amount=order["shipping"]),
        _("Coupon: {code}.", code=plain(coupon)) if coupon else _("No coupon was used."),
        codes and _("Tracking: {code}", code=codes),
    ]
    return " ".join([text, *filter(None, details)])


def _changes(changes: Sequence[Row], zone: ZoneInfo) -> str:
    lines = []
    for change in (each for each in changes if "confirmed_at" in each):
        moment = datetime.fromisoformat(change["confirmed_at"]).replace(tzinfo=zone)
        parts = (time_text(moment, zone), change["summary"], change.get("confirmed_by"))
        lines.append("- " + plain(" · ".join(filter(None, parts))))
    return "\n".join(lines) or _("No such change was made through Balcão.")

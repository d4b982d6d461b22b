"""Saying how old the store's data is, to the merchant and to a model."""

from typing import Any

from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.store.wording import for_model
from balcao.commerce.freshness import FedBy, Freshness
from balcao.commerce.reports.coverage import Coverage, order_coverage
from balcao.commerce.reports.periods import DAY
from balcao.core.db import TenantDb

#: For a model, in the chat or over MCP.
LIMITS = (
    "There is no data on visits, carts, conversion, ads, fees, taxes or what carriers charge, and "
    "no buyer's name or address. No tool creates products, edits orders or writes to shoppers. "
    "Say so when asked."
)
_FEEDS: dict[FedBy, str] = {
    "connected": "The store is connected to its platform, which gets confirmed changes.",
    "pushed": "The store's own system sends its data, and reads confirmed changes.",
    "files": "The store is not connected: its data comes from imported files, and a confirmed "
    "change reaches the shop only once the merchant takes it there.",
    "demo": "This is a demo store, with made-up data.",
}


async def coverage_of(db: TenantDb, context: MerchantContext) -> Coverage:
    return await order_coverage(db, context.store.zone, context.started_at)


def describe_data(context: MerchantContext, fresh: Freshness) -> str:
    """For a model. It names no time while the data is current, so that prompts stay the same."""
    zone, moment, lines = context.store.zone, context.started_at, [_FEEDS[fresh.fed_by]]
    if (end := fresh.orders_end(moment)) is None:
        lines.append("No orders have come yet.")
    elif end < moment:
        lines.append(f"Orders are known only until {for_model(end, zone)}.")
    if fresh.products_at and (fresh.fed_by == "files" or moment - fresh.products_at > DAY):
        lines.append(f"Prices and stock are from {for_model(fresh.products_at, zone)}.")
    return " ".join(lines)


def orders_age(coverage: Coverage, notice: str) -> dict[str, Any]:
    return {"orders_known_until": coverage.end or "none have come", "notice": notice or None}

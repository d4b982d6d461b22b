"""An agent's tools, as a merchant reads them."""

from balcao.core.i18n import _


def tool_names() -> dict[str, str]:
    return {
        "knowledge.search": _("Search its sources"),
        "knowledge.sources.read": _("List its sources"),
        "catalog.products.search": _("Look up products, prices and stock"),
        "orders.status": _("Tell buyers where their order is"),
        "offers.check": _("Check coupons and promotions"),
        "cart.quote": _("Quote a cart, with Pix and instalments"),
        "stock.notify": _("Tell shoppers when an item is back"),
        "handoff": _("Pass the conversation to a person"),
        "memory.read": _("Search the agents' notes"),
        "memory.propose": _("Propose notes for you to approve"),
        "skills.read": _("Open its skills when needed"),
        "crm.stages.read": _("See the contact's stage"),
        "crm.stages.write": _("Move the contact to another stage"),
    }

"""An agent's tools, as a merchant reads them."""

from balcao.core.i18n import _


def tool_names() -> dict[str, str]:
    return {
        "knowledge.search": _("Search its sources"),
        "knowledge.sources.read": _("List its sources"),
        "catalog.products.search": _("Look up products, prices and stock"),
        "handoff": _("Pass the conversation to a person"),
        "memory.read": _("Search the agents' notes"),
        "memory.propose": _("Propose notes for you to approve"),
        "skills.read": _("Open its skills when needed"),
        "crm.stages.read": _("See the contact's stage"),
        "crm.stages.write": _("Move the contact to another stage"),
    }

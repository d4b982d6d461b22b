"""Every tool and shortcut of a merchant's turn."""

from balcao.assistant.engine.knowledge_tool import search_tool
from balcao.assistant.engine.tools import Tool
from balcao.assistant.merchant.schemas import ShortcutOut
from balcao.assistant.merchant.tools import (
    briefing,
    changes,
    memories,
    routines,
    store,
    store_shortcuts,
)
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.shoppers import shopper_report
from balcao.assistant.merchant.tools.shortcut import Shortcut
from balcao.core.i18n import _

knowledge_search = search_tool()

TOOLS: list[Tool[MerchantContext]] = [
    knowledge_search,
    *store.TOOLS,
    shopper_report,
    changes.propose_prices,
    changes.propose_product_update,
    changes.propose_promotion,
    changes.propose_coupon,
    changes.propose_offer_switch,
    changes.change_history,
    changes.propose_undo,
    memories.propose_memory,
    memories.propose_forgetting,
    briefing.briefing,
    routines.propose_routine,
]
SHORTCUTS: list[Shortcut] = [
    *store_shortcuts.SHORTCUTS,
    Shortcut(
        "deactivate_expired_promotions",
        lambda: _("Deactivate the expired promotions"),
        changes.propose_offer_switch,
        {"kind": "promotion", "active": False, "select": {"expired": True, "active": True}},
        also=("desativa as promoções vencidas", "desativar promoções vencidas"),
    ),
    Shortcut(
        "memories",
        lambda: _("What do you remember about the store?"),
        memories.list_memories,
        also=("quais são as regras da loja", "quais são as minhas regras"),
    ),
]


def list_shortcuts() -> list[ShortcutOut]:
    return [ShortcutOut(id=shortcut.id, text=shortcut.text()) for shortcut in SHORTCUTS]

"""Every tool of a merchant's turn."""

from balcao.assistant.engine.knowledge_tool import search_tool
from balcao.assistant.engine.tools import Tool
from balcao.assistant.merchant.tools import briefing, changes, memories, routines, store
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.shoppers import shopper_report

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

from balcao.accounts.auth import ChatUser
from balcao.assistant.merchant.briefing.schemas import Briefing
from balcao.assistant.merchant.briefing.service import get_briefing
from balcao.core.routing import venddor_router

router = venddor_router("/intelligence/briefing", tag="Briefing")


@router.get("")
async def read_briefing(actor: ChatUser, fresh: bool = False) -> Briefing:
    """Sales against the period before, and what needs attention, largest impact first.

    A large store's is kept for a while. With `fresh`, an outdated one is worked out again first.
    """
    return await get_briefing(actor, fresh=fresh)

"""What messages cost. Meta says which ones it charges for, and its price list gives the rest."""

from sqlalchemy import func, select

from balcao.accounts.stores import get_store
from balcao.channels.whatsapp.events import Pricing
from balcao.channels.whatsapp.schemas import MonthOut
from balcao.commerce.reports.periods import midnight
from balcao.core.db import TenantDb
from balcao.core.models import now
from balcao.inbox.models import Message
from balcao.llm.cost import to_centavos

#: Meta's list prices for a message delivered in Brazil, in millionths of a real.
MARKETING_MICROS, OTHER_MICROS = 320_000, 35_000


def list_price_micros(category: str) -> int:
    return MARKETING_MICROS if category.lower().startswith("marketing") else OTHER_MICROS


def price_micros(pricing: Pricing) -> int:
    billable = pricing.type == "regular" if pricing.billable is None else pricing.billable
    return list_price_micros(pricing.category) if billable else 0


async def this_month(db: TenantDb) -> MonthOut:
    """Meta charges for a message only once it is delivered."""
    zone = (await get_store(db)).zone
    start = midnight(now().astimezone(zone).date().replace(day=1), zone)
    charged = func.count(Message.id).filter(Message.cost_micros > 0)
    totals = select(func.count(Message.id), charged, func.sum(Message.cost_micros)).where(
        Message.channel == "whatsapp",
        Message.status.in_(("delivered", "read")),
        Message.created_at >= start,
    )
    delivered, billed, micros = (await db.execute(totals)).one()
    return MonthOut(delivered=delivered, charged=billed, cost_cents=to_centavos(int(micros or 0)))

from balcao.accounts.auth import Manager
from balcao.commerce.schemas import Buyer
from balcao.core.routing import venddor_router
from balcao.privacy.export import BuyerExport, export_orders

router = venddor_router("/store", tag="Store data")


@router.post("/buyers/export")
async def export_buyer(actor: Manager, body: Buyer) -> BuyerExport:
    """The orders that have any of the three values, for a request under the LGPD."""
    async with actor.read() as db:
        return BuyerExport(orders=await export_orders(db, body))

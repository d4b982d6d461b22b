from balcao.accounts.auth import Admin, Reader
from balcao.agency.copying import StoreAdded, StoreWanted, add_store
from balcao.agency.overview import StoreOverview, overview
from balcao.core.api_shapes import Data
from balcao.core.routing import botozap_router

router = botozap_router("", tag="Accounts")


@router.post("/customers", status_code=201)
async def create_customer(caller: Admin, body: StoreWanted) -> Data[StoreAdded]:
    """Add a store to the account. Needs an owner's token that is not pinned to a store."""
    return Data(data=await add_store(caller, body))


@router.get("/overview")
async def get_overview(caller: Reader) -> Data[list[StoreOverview]]:
    """What waits in each store that this token reaches, with its spend, health and outcomes."""
    return Data(data=await overview(caller))

from uuid import UUID

from balcao.accounts.auth import Admin, Reader
from balcao.channels.widget import keys
from balcao.channels.widget.schemas import KeyChanges, KeyCreate, KeyOut
from balcao.core.api_shapes import Data, ForCustomer
from balcao.core.routing import botozap_router

router = botozap_router("/ai/widget-keys", tag="Widget")


@router.get("")
async def list_widget_keys(
    caller: Reader, customer_id: UUID, agent_id: UUID | None = None
) -> Data[list[KeyOut]]:
    async with (await caller.at(customer_id)).read() as db:
        found = await keys.list_keys(db, agent_id)
    return Data(data=[keys.describe_key(caller.runtime.settings, key) for key in found])


@router.post("", status_code=201)
async def create_widget_key(caller: Admin, body: KeyCreate) -> Data[KeyOut]:
    """Open an agent to the visitors of these sites."""
    async with (await caller.at(body.customer_id)).write() as db:
        return Data(
            data=keys.describe_key(caller.runtime.settings, await keys.create_key(db, body))
        )


@router.patch("/{id}")
async def update_widget_key(caller: Admin, id: UUID, body: KeyChanges) -> Data[KeyOut]:
    async with (await caller.at(body.customer_id)).write() as db:
        key = await keys.update_key(db, id, body)
    return Data(data=keys.describe_key(caller.runtime.settings, key))


@router.delete("/{id}", status_code=204)
async def revoke_widget_key(caller: Admin, id: UUID, body: ForCustomer) -> None:
    async with (await caller.at(body.customer_id)).write() as db:
        await keys.revoke_key(db, id)

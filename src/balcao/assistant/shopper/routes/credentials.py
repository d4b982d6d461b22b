"""A store's model keys and limits. These routes are here because each looks at agents' models."""

from uuid import UUID

from balcao.accounts.auth import Admin
from balcao.assistant.shopper.editing.usages import chosen_targets, credential_usages
from balcao.core.api_shapes import AtRevision, Data
from balcao.core.routing import botozap_router
from balcao.llm import bindings, credentials, limits, prices, usage
from balcao.llm.schemas import (
    BudgetOut,
    BudgetPut,
    CredentialChanges,
    CredentialCreate,
    CredentialOut,
    ProvidersOut,
)

router = botozap_router("/ai", tag="Models")


@router.get("/credentials")
async def list_credentials(caller: Admin, customer_id: UUID) -> Data[list[CredentialOut]]:
    async with (await caller.at(customer_id)).read() as db:
        return Data(data=await credentials.list_credentials(db, credential_usages))


@router.post("/credentials", status_code=201)
async def create_credential(caller: Admin, body: CredentialCreate) -> Data[CredentialOut]:
    """Save a provider's key, encrypted, and check it. The key is never returned."""
    return Data(data=await credentials.create_credential(await caller.at(body.customer_id), body))


@router.get("/credentials/{id}")
async def get_credential(caller: Admin, id: UUID, customer_id: UUID) -> Data[CredentialOut]:
    async with (await caller.at(customer_id)).read() as db:
        return Data(data=await credentials.get_credential(db, id, credential_usages))


@router.patch("/credentials/{id}")
async def update_credential(
    caller: Admin, id: UUID, body: CredentialChanges
) -> Data[CredentialOut]:
    """Replace the key, rename it, or switch it on or off."""
    actor = await caller.at(body.customer_id)
    return Data(data=await credentials.update_credential(actor, id, body, credential_usages))


@router.post("/credentials/{id}/revalidate")
async def revalidate_credential(caller: Admin, id: UUID, body: AtRevision) -> Data[CredentialOut]:
    """Check the key again, and resume the work that waited for it."""
    actor = await caller.at(body.customer_id)
    return Data(
        data=await credentials.revalidate_credential(
            actor, id, body.expected_revision, credential_usages
        )
    )


@router.delete("/credentials/{id}", status_code=204)
async def delete_credential(caller: Admin, id: UUID, body: AtRevision) -> None:
    """Refused with `in_use` while a binding or a published agent needs the key."""
    async with (await caller.at(body.customer_id)).write() as db:
        await credentials.delete_credential(db, id, body.expected_revision, credential_usages)


@router.get("/providers")
async def get_providers(caller: Admin, customer_id: UUID) -> Data[ProvidersOut]:
    async with (await caller.at(customer_id)).read() as db:
        return Data(data=await bindings.overview(db, caller.runtime.settings, credential_usages))


@router.get("/budget")
async def get_budget(caller: Admin, customer_id: UUID) -> Data[BudgetOut]:
    async with (await caller.at(customer_id)).read() as db:
        month, also = await usage.this_month(db), await chosen_targets(db, caller.runtime)
        return Data(data=await prices.describe_limits(db, caller.runtime, month, also))


@router.put("/budget")
async def set_budget(caller: Admin, body: BudgetPut) -> Data[BudgetOut]:
    """Set both monthly limits. One that is null or left out does not apply."""
    actor = await caller.at(body.customer_id)
    async with actor.write() as db:
        await limits.save_budget(db, actor, body)
    return await get_budget(caller, body.customer_id)


@router.get("/quota")
async def get_quota(caller: Admin, customer_id: UUID) -> Data[BudgetOut]:
    async with (await caller.at(customer_id)).read() as db:
        month = await usage.this_month_under_quota(db)
        also = await chosen_targets(db, caller.runtime)
        return Data(data=await prices.describe_limits(db, caller.runtime, month, also))


@router.put("/quota")
async def set_quota(caller: Admin, body: BudgetPut) -> Data[BudgetOut]:
    """Set limits that the store cannot raise. Needs an owner's token for the whole account."""
    actor = await caller.at(body.customer_id)
    caller.require_owner()
    async with actor.write() as db:
        await limits.save_quota(db, body)
    return await get_quota(caller, body.customer_id)

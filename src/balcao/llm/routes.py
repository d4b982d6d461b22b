from typing import Annotated
from uuid import UUID

from fastapi import Query

from balcao.accounts.auth import Admin
from balcao.core.api_shapes import AtRevision, Data
from balcao.core.routing import botozap_router
from balcao.llm import bindings, credentials, usage
from balcao.llm.schemas import (
    BindingDelete,
    BindingOut,
    BindingPut,
    BudgetOut,
    BudgetPut,
    CredentialChanges,
    CredentialCreate,
    CredentialOut,
    ProvidersOut,
    UsageOut,
    UsageQuery,
)

router = botozap_router("/ai", tag="Models")


@router.get("/credentials")
async def list_credentials(caller: Admin, customer_id: UUID) -> Data[list[CredentialOut]]:
    async with (await caller.at(customer_id)).read() as db:
        return Data(data=await credentials.list_credentials(db))


@router.post("/credentials", status_code=201)
async def create_credential(caller: Admin, body: CredentialCreate) -> Data[CredentialOut]:
    """Save a provider's key, encrypted, and check it. The key is never returned."""
    return Data(data=await credentials.create_credential(await caller.at(body.customer_id), body))


@router.get("/credentials/{id}")
async def get_credential(caller: Admin, id: UUID, customer_id: UUID) -> Data[CredentialOut]:
    async with (await caller.at(customer_id)).read() as db:
        return Data(data=await credentials.get_credential(db, id))


@router.patch("/credentials/{id}")
async def update_credential(
    caller: Admin, id: UUID, body: CredentialChanges
) -> Data[CredentialOut]:
    """Replace the key, rename it, or switch it on or off."""
    actor = await caller.at(body.customer_id)
    return Data(data=await credentials.update_credential(actor, id, body))


@router.post("/credentials/{id}/revalidate")
async def revalidate_credential(caller: Admin, id: UUID, body: AtRevision) -> Data[CredentialOut]:
    """Check the key again, and resume the work that waited for it."""
    actor = await caller.at(body.customer_id)
    return Data(data=await credentials.revalidate_credential(actor, id, body.expected_revision))


@router.delete("/credentials/{id}", status_code=204)
async def delete_credential(caller: Admin, id: UUID, body: AtRevision) -> None:
    """Refused with `in_use` while a binding or a published agent needs the key."""
    async with (await caller.at(body.customer_id)).write() as db:
        await credentials.delete_credential(db, id, body.expected_revision)


@router.get("/providers")
async def get_providers(caller: Admin, customer_id: UUID) -> Data[ProvidersOut]:
    async with (await caller.at(customer_id)).read() as db:
        return Data(data=await bindings.overview(db, caller.runtime.settings))


@router.put("/providers")
async def bind_purpose(caller: Admin, body: BindingPut) -> Data[BindingOut]:
    async with (await caller.at(body.customer_id)).write() as db:
        return Data(data=await bindings.bind(db, body))


@router.delete("/providers", status_code=204)
async def unbind_purpose(caller: Admin, body: BindingDelete) -> None:
    async with (await caller.at(body.customer_id)).write() as db:
        await bindings.unbind(db, body.purpose)


@router.get("/usage")
async def list_usage(caller: Admin, query: Annotated[UsageQuery, Query()]) -> Data[list[UsageOut]]:
    """Tokens and cost by day, purpose and model."""
    async with (await caller.at(query.customer_id)).read() as db:
        rows = await usage.daily_usage(db, query.since, query.until)
        return Data(data=[UsageOut.model_validate(row) for row in rows])


@router.get("/budget")
async def get_budget(caller: Admin, customer_id: UUID) -> Data[BudgetOut]:
    async with (await caller.at(customer_id)).read() as db:
        return Data(data=BudgetOut.model_validate(await usage.this_month(db)))


@router.put("/budget")
async def set_budget(caller: Admin, body: BudgetPut) -> Data[BudgetOut]:
    """Set both monthly limits. One that is null or left out does not apply."""
    async with (await caller.at(body.customer_id)).write() as db:
        month = await usage.set_budget(
            db, centavos=body.monthly_centavos, tokens=body.monthly_tokens
        )
    return Data(data=BudgetOut.model_validate(month))

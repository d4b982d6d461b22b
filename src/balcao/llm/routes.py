from typing import Annotated

from fastapi import Query

from balcao.accounts.auth import Admin
from balcao.core.api_shapes import Data
from balcao.core.routing import botozap_router
from balcao.llm import bindings, usage
from balcao.llm.schemas import (
    BindingDelete,
    BindingOut,
    BindingPut,
    UsageOut,
    UsageQuery,
)

router = botozap_router("/ai", tag="Models")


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

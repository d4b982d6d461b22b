from typing import Annotated, Any
from uuid import UUID

from fastapi import Query, Request

from balcao.accounts.auth import Writer
from balcao.core.api_shapes import Data, ForCustomer
from balcao.core.routing import CurrentRuntime, botozap_router
from balcao.knowledge.uploads import service, staging
from balcao.knowledge.uploads.schemas import UploadCreate, UploadOut
from balcao.text.documents import MAX_BYTES

router = botozap_router("/ai/uploads", tag="Uploads")


@router.post("", status_code=201)
async def start_upload(caller: Writer, body: UploadCreate) -> Data[UploadOut]:
    """Get a URL that takes a document or a skill's zip for the next 15 minutes."""
    return Data(data=await service.start_upload(await caller.at(body.customer_id), body))


@router.put("/{id}/content", status_code=204, max_body_size=MAX_BYTES, include_in_schema=False)
async def receive_upload(
    request: Request,
    runtime: CurrentRuntime,
    id: UUID,
    store: UUID,
    signature: Annotated[str, Query(max_length=64)],
) -> None:
    await staging.receive(runtime, store, id, signature, request.body)


@router.post("/{id}/complete")
async def complete_upload(caller: Writer, id: UUID, body: ForCustomer) -> Data[dict[str, Any]]:
    """Check the size, hash and type, and give the new source or skill. It is safe to repeat."""
    made = await service.complete_upload(await caller.at(body.customer_id), id)
    return Data(data=made.model_dump(mode="json"))

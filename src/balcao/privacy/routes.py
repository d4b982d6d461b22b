from typing import Annotated
from uuid import UUID

from fastapi import Query, Response

from balcao.accounts.auth import Admin, Reader
from balcao.core.api_shapes import Data, Page
from balcao.core.routing import botozap_router
from balcao.erasure.models import Receipt
from balcao.inbox.models import Contact
from balcao.inbox.store_lookup import in_store_of
from balcao.privacy.export import ContactExport, export_contact
from balcao.privacy.receipts import ReceiptOut, ReceiptQuery, select_receipts
from balcao.privacy.stores import delete_store

router = botozap_router("", tag="Privacy")


@router.delete(
    "/customers/{id}",
    status_code=204,
    responses={200: {"model": Data[ReceiptOut], "description": "With `receipt=true`"}},
)
async def delete_customer(caller: Admin, id: UUID, receipt: bool = False) -> Response:
    """Erase a store and all that it holds. No receipt is kept: ask for it with `receipt=true`."""
    proof = Data[ReceiptOut](
        data=ReceiptOut.model_validate(await delete_store(await caller.at(id)))
    )
    if receipt:
        return Response(proof.model_dump_json(), media_type="application/json")
    return Response(status_code=204)


@router.get("/contacts/{id}/export")
async def export_contact_data(caller: Admin, id: UUID, response: Response) -> Data[ContactExport]:
    """All that the store holds about a contact, for a request under the LGPD."""
    response.headers["Content-Disposition"] = f'attachment; filename="contact-{id}.json"'
    async with (await in_store_of(caller, Contact, id)).read() as db:
        return Data(data=await export_contact(db, id))


@router.get("/ai/erasures")
async def list_erasures(
    caller: Reader, where: Annotated[ReceiptQuery, Query()]
) -> Page[ReceiptOut]:
    """The receipts of what this store has erased, newest first. They hold no text."""
    async with (await caller.at(where.customer_id)).read() as db:
        receipts = select_receipts(kind=where.kind, subject_id=where.subject_id)
        return await Page[ReceiptOut].fetch(db, receipts, where)


@router.get("/ai/erasures/{id}")
async def get_erasure(caller: Reader, id: UUID, customer_id: UUID) -> Data[ReceiptOut]:
    async with (await caller.at(customer_id)).read() as db:
        return Data(data=ReceiptOut.model_validate(await db.require(Receipt, id)))

from typing import Annotated
from uuid import UUID

from fastapi import Query, Response

from balcao.accounts.auth import Admin, Reader, Writer
from balcao.core.api_shapes import Data, Page
from balcao.core.routing import botozap_router
from balcao.erasure.models import Receipt
from balcao.inbox.models import Contact
from balcao.inbox.store_lookup import in_store_of
from balcao.privacy.export import ContactExport, export_contact
from balcao.privacy.messages import erase_listed, select_listed
from balcao.privacy.receipts import (
    ListedMessage,
    ListQuery,
    MessageChoice,
    ReceiptOut,
    ReceiptQuery,
    select_receipts,
)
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
    return Data(data=await export_contact(await in_store_of(caller, Contact, id), id))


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


@router.get("/ai/erasures/{id}/messages")
async def list_remaining_messages(
    caller: Reader, id: UUID, where: Annotated[ListQuery, Query()]
) -> Page[ListedMessage]:
    """The messages that repeat what was erased, drew on it, or were written with it in sight."""
    async with (await caller.at(where.customer_id)).read() as db:
        await db.require(Receipt, id)
        return await Page[ListedMessage].fetch(db, select_listed(id), where)


@router.post("/ai/erasures/{id}/messages/erase")
async def erase_remaining_messages(
    caller: Writer, id: UUID, body: MessageChoice
) -> Data[ReceiptOut]:
    """Erase the listed messages, and give the receipt as it then is.

    Someone who is not an administrator erases only the messages of their own chats.
    """
    actor = await caller.at(body.customer_id)
    receipt = await erase_listed(actor, id, ids=body.message_ids, exposed=body.exposed)
    return Data(data=ReceiptOut.model_validate(receipt))

from uuid import UUID

from balcao.accounts.auth import Admin, Reader, Writer
from balcao.channels.whatsapp import connection, outreach, sending
from balcao.channels.whatsapp.schemas import (
    NoticeTemplate,
    NumberOut,
    NumberSave,
    Template,
    TemplateMessage,
    TestMessage,
)
from balcao.core.api_shapes import Data, ForCustomer
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.routing import botozap_router
from balcao.inbox.models import Conversation, Message
from balcao.inbox.schemas import MessageOut
from balcao.inbox.store_lookup import in_store_of

PATH = "/ai/channels/whatsapp"

router = botozap_router("", tag="WhatsApp")


@router.put(PATH)
async def connect_whatsapp(caller: Admin, body: NumberSave) -> Data[NumberOut]:
    """Check the number with Meta, subscribe the app to its account, and save it."""
    return Data(data=await connection.connect(await caller.at(body.customer_id), body))


@router.get(PATH)
async def get_whatsapp(caller: Reader, customer_id: UUID) -> Data[NumberOut]:
    async with (await caller.at(customer_id)).read() as db:
        number = await connection.require_number(db)
        return Data(data=await connection.describe(caller.runtime, db, number))


@router.delete(PATH, status_code=204)
async def disconnect_whatsapp(
    caller: Admin, body: ForCustomer | None = None, customer_id: UUID | None = None
) -> None:
    """`customer_id` may be in the body or in the query."""
    if (store_id := body.customer_id if body else customer_id) is None:
        raise Invalid(_("Name the store in customer_id."))
    await connection.disconnect(await caller.at(store_id))


@router.post(f"{PATH}/test")
async def send_test_message(caller: Admin, body: TestMessage) -> Data[NumberOut]:
    return Data(data=await outreach.send_test(await caller.at(body.customer_id), body.to))


@router.get(f"{PATH}/templates")
async def list_templates(caller: Reader, customer_id: UUID) -> Data[list[Template]]:
    """The approved templates that need no values outside their body."""
    return Data(data=await outreach.list_templates(await caller.at(customer_id)))


@router.put(f"{PATH}/notice-template")
async def choose_notice_template(caller: Admin, body: NoticeTemplate) -> Data[NumberOut]:
    """The template for a back-in-stock notice that falls outside the reply window."""
    actor = await caller.at(body.customer_id)
    return Data(data=await outreach.choose_notice_template(actor, body.template))


@router.post("/conversations/{id}/template", status_code=201)
async def send_template(caller: Writer, id: UUID, body: TemplateMessage) -> Data[MessageOut]:
    """Answer as a person with an approved template, which needs no open window."""
    actor = await in_store_of(caller, Conversation, id)
    return Data(data=MessageOut.model_validate(await outreach.send_template(actor, id, body)))


@router.post("/messages/{id}/resend")
async def resend_message(caller: Writer, id: UUID) -> Data[MessageOut]:
    """Send a `failed` or `unconfirmed` message again. The second kind may then arrive twice."""
    async with (await in_store_of(caller, Message, id)).write() as db:
        return Data(data=MessageOut.model_validate(await sending.send_again(db, id)))
